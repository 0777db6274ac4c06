import type { VNode } from "preact";
import type { LeagueRules } from "../../../bowling/rules/season/by-laws.ts";
import { methodOf } from "../../../bowling/rules/season/handicaps.ts";
import { seatsOf, VACANCIES } from "../../../bowling/rules/season/lineups.ts";
import { givesPositionsPoints } from "../../../bowling/rules/season/points.ts";
import { groupBy } from "../../ui/grouping.ts";
import { PrintButton } from "../../ui/print-button.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Scroller } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { comingNight, rulesAt, type TabProps } from "../league.ts";
import { lanesName, loadMatches, loadWeeks, useChosenNight, WeekChoice, weekName } from "../weeks.tsx";

type Side = Schemas["ExplainedSide"];
type Line = { name: string; average?: number | null; handicap?: number | null };

const LINES_FOR_SUBSTITUTES = 2;

/** Each position's bowler or vacancy, and then the rest of the roster. */
function linesOf(side: Side, { teamSize }: LeagueRules): Line[] {
  const { positions, bowlers, lineups } = side;
  const seats = seatsOf(side, bowlers, teamSize);
  const others = bowlers.filter(({ bowlerId }) => !seats.includes(bowlerId));
  const placed = seats.map((seat, position) =>
    VACANCIES.has(positions[0]?.[position] ?? "")
      ? { ...lineups[0]?.[position], name: "Vacancy" }
      : bowlers.find(({ bowlerId }) => bowlerId === seat),
  );
  const lines = [...placed, ...others];
  const length = Math.max(lines.findLastIndex(Boolean) + 2, teamSize + Math.min(teamSize, LINES_FOR_SUBSTITUTES));
  return Array.from({ length }, (_, index) => lines[index] ?? { name: "" });
}

const sumsOf = ({ handicap }: LeagueRules): string[] => [
  ...(handicap ? ["Scratch", "Handicap"] : []),
  "Total",
  "Points",
];

function TeamBoxes({ side, rules }: { side: Side; rules: LeagueRules }): VNode {
  const hasHandicaps = rules.handicap !== null && !methodOf(rules.handicap).isShared;
  const games = Array.from({ length: rules.gamesPerNight }, (_, game) => `Game ${game + 1}`);
  const boxes = [...games, "Total", ...(givesPositionsPoints(rules) ? ["Points"] : [])];
  const empty = boxes.map((box) => <td key={box} class="box" />);
  return (
    <div>
      <Scroller label={side.name} width={16 + 5.5 * boxes.length}>
        <table>
          <caption>{side.name === `Team ${side.number}` ? side.name : `Team ${side.number}: ${side.name}`}</caption>
          <thead>
            <tr>
              {["Bowler", "Avg", ...(hasHandicaps ? ["Hdcp"] : []), ...boxes].map((heading) => (
                <th key={heading} scope="col" class={heading === "Bowler" ? undefined : "number"}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {linesOf(side, rules).map(({ name, average, handicap }, index) => (
              <tr key={index} class={name ? undefined : "blank"}>
                <td data-heading="Bowler">{name}</td>
                <td class="number" data-heading="Avg">
                  {average}
                </td>
                {hasHandicaps && (
                  <td class="number" data-heading="Hdcp">
                    {handicap}
                  </td>
                )}
                {empty}
              </tr>
            ))}
            {sumsOf(rules).map((sum) => (
              <tr key={sum} class="blank">
                <th scope="row" colSpan={hasHandicaps ? 3 : 2} class="number">
                  {sum}
                </th>
                {empty}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="sign-here">Captain of {side.name}</p>
    </div>
  );
}

/** A roll-off has several matches on one pair of lanes, and each team is on its page once. */
function Recap({ data, matches }: { data: TabProps; matches: Schemas["ExplainedMatch"][] }): VNode {
  const [match] = matches as [Schemas["ExplainedMatch"]];
  const rules = rulesAt(data, match.date);
  const sides = [...new Map(matches.flatMap(({ teams }) => teams.map((side) => [side.teamId, side]))).values()];
  // Each team's caption, headings and signature take about as much room as four lines.
  const lines = sides.reduce((count, side) => count + linesOf(side, rules).length + sumsOf(rules).length + 4, 0);
  return (
    <article class="recap" style={{ "--lines": lines }}>
      <h2>{match.lane ? `Lanes ${lanesName(match.lane)}` : "Bye"}</h2>
      <p>
        {data.league.name} · {weekName(match)}
        {match.postponedTo && `, postponed to ${longDate(match.postponedTo)}`}
      </p>
      {sides.map((side) => (
        <TeamBoxes key={side.teamId} side={side} rules={rules} />
      ))}
    </article>
  );
}

/** A page for each pair of lanes, for the captains to fill in. It opens on the coming week. */
export function Recaps(data: TabProps): VNode {
  const { league, nights } = data;
  const night = useChosenNight(data) ?? comingNight(data) ?? nights.at(-1);
  const pairs = useLoad(async () => {
    if (!night || (await loadWeeks(league.id)).length === 0) return [];
    const mustBowlAlone = rulesAt(data, night.date).onBye === "earned";
    const matches = (await loadMatches(league.id, night.week)).filter(({ teams }) => teams.length > 1 || mustBowlAlone);
    return [...groupBy(matches, ({ lane }) => String(lane))];
  }, [night?.week]);
  return (
    <div class="recaps">
      <div class="fields screen-only">
        <WeekChoice label="Recaps for" nights={nights} night={night} />
        <PrintButton />
      </div>
      <Loaded from={pairs}>
        {(all) =>
          all.length === 0 ? (
            <p class="empty">
              There are no recaps until the <a href={`/leagues/${league.id}/schedule`}>schedule</a> has this week's
              pairings.
            </p>
          ) : (
            all.map(([lane, matches]) => <Recap key={lane} data={data} matches={matches} />)
          )
        }
      </Loaded>
    </div>
  );
}
