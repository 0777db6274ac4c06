// The whole schedule as one grid of weeks by lanes.

import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { Scroller } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import type { LeagueData } from "../league.ts";
import { comingNight, matchPath, nightNumbered, teamPath } from "../league.ts";
import { myTeamIn } from "../standings/my-team.tsx";
import { fixturesOf, KIND_NAMES, lanesName, partName, weekName } from "../weeks.tsx";

/** With more pairs of lanes than this, the grid has teams' numbers on every screen. A phone and paper always do. */
const MOST_PAIRS_WITH_NAMES = 6;

function Pairing({
  data,
  week,
  pairing: { teamIds, postponedTo },
}: {
  data: LeagueData;
  week: number;
  pairing: Schemas["Pairing"];
}): VNode {
  const teams = teamIds.flatMap((id) => data.teams.find((team) => team.id === id) ?? []);
  const names = teams.map(({ name }) => name).join(" v ");
  const numbers = teams.map(({ number }) => number).join("–");
  const words = postponedTo ? `${names}, postponed to ${longDate(postponedTo)}` : names;
  return (
    <a
      href={matchPath(
        data.league.id,
        week,
        teamIds.map((teamId) => ({ teamId })),
      )}
      class={teamIds.includes(myTeamIn(data.league.id) ?? "") ? "mine" : undefined}
      aria-label={`${numbers}, ${words}`}
      title={words}
    >
      <span class="names">{names}</span>
      <span class="numbers">{numbers}</span>
      {postponedTo && "*"}
    </a>
  );
}

const shortDate = (date: string): string =>
  new Date(date).toLocaleDateString(undefined, { day: "numeric", month: "short", timeZone: "UTC" });

export function ScheduleGrid({ data, weeks }: { data: LeagueData; weeks: Schemas["Week"][] }): VNode {
  const rows = weeks.map((week) => ({ week, pairings: fixturesOf(data, week) }));
  // A bye has lane 0, and goes last.
  const lanes = [...new Set(rows.flatMap(({ pairings }) => pairings.map(({ lane }) => lane)))].sort(
    (a, b) => (a || Infinity) - (b || Infinity),
  );
  const notes = weeks.flatMap(({ number, kind, startsPart, pairings }, index) =>
    [
      kind !== "regular" && pairings.length > 0 && KIND_NAMES[kind].toLowerCase(),
      startsPart && index > 0 && `${partName(data, nightNumbered(data, number)?.part ?? 1).toLowerCase()} starts`,
      ...pairings.map(({ postponedTo }) => postponedTo && `* postponed to ${longDate(postponedTo)}`),
    ].flatMap((note) => (note ? `Week ${number}: ${note}.` : [])),
  );
  return (
    <div
      class={lanes.length > MOST_PAIRS_WITH_NAMES ? "schedule by-number" : "schedule"}
      style={{ "--lines": weeks.length + data.teams.length / 4 + 8 }}
    >
      <Scroller label="Schedule">
        <table>
          <caption>
            {counted(weeks.length, "week")}, {longDate(weeks[0]?.date ?? "")} to {longDate(weeks.at(-1)?.date ?? "")}
          </caption>
          <thead>
            <tr>
              <th scope="col">Week</th>
              {lanes.map((lane) => (
                <th key={lane} scope="col">
                  {lane > 0 && <span>Lanes </span>}
                  {lanesName(lane)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ week, pairings }) => (
              <tr key={week.number} class={week.number === comingNight(data)?.week ? "highlight" : undefined}>
                <th scope="row">
                  <a
                    href={`/leagues/${data.league.id}/schedule/${week.number}`}
                    aria-label={weekName({ week: week.number, date: week.date })}
                  >
                    <b>{week.number}</b> {shortDate(week.date)}
                  </a>
                </th>
                {pairings.length === 0 ? (
                  <td colSpan={Math.max(1, lanes.length)}>{KIND_NAMES[week.kind]}, not paired yet</td>
                ) : (
                  lanes.map((lane) => (
                    <td key={lane}>
                      {pairings
                        .filter((pairing) => pairing.lane === lane)
                        .map((pairing) => (
                          <Pairing key={String(pairing.teamIds)} data={data} week={week.number} pairing={pairing} />
                        ))}
                    </td>
                  ))
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      <ul class="team-key" aria-label="Teams">
        {data.teams.map(({ id, number, name }) => (
          <li key={id}>
            <b>{number}</b> <a href={teamPath(data, id)}>{name}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}
