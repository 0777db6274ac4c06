import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allItems, api, at, type Schemas } from "../ui/api.ts";
import { Choice, Field } from "../ui/forms.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Scroller } from "../ui/table.tsx";
import { counted, longDate, today } from "../ui/words.ts";
import { latestNight, type TabProps } from "./league.ts";
import { ScoreRow } from "./score-row.tsx";

/** Enter goes to the next game, and the arrows go up and down a column. */
function moveFocus(event: KeyboardEvent, games: number): void {
  const cells = [...document.querySelectorAll<HTMLInputElement>("input.game")];
  const from = cells.indexOf(event.target as HTMLInputElement);
  const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: games, ArrowUp: -games }[event.key];
  if (from < 0 || !step) return;
  event.preventDefault();
  const next = cells[from + step];
  if (next) next.focus();
  else if (event.key === "Enter") document.querySelector<HTMLElement>(".grid-end")?.focus();
  next?.select();
}

function Night({ data, date }: { data: TabProps; date: string }): VNode {
  const { league, teams, members } = data;
  const night = useLoad(
    () => allItems((page) => api.GET("/v1/leagues/{id}/series", at(league.id, { ...page, from: date, to: date }))),
    [],
  );
  const groups = [...teams, { id: null, name: teams.length > 0 ? "Substitutes" : "Bowlers" }]
    .map(({ id, name }) => ({ name, members: members.filter(({ teamId }) => teamId === id) }))
    .filter((group) => group.members.length > 0);

  const grid = (series: Schemas["Series"][]): VNode => {
    const games = Math.max(league.gamesPerNight, ...series.map(({ scores }) => scores.length));
    return (
      <Scroller label="Score grid">
        <table class="grid" onKeyDown={(event) => moveFocus(event, games)}>
          <thead>
            <tr>
              <th scope="col">Bowler</th>
              {Array.from({ length: games }, (_, game) => (
                <th key={game} scope="col">
                  Game {game + 1}
                </th>
              ))}
              <th scope="col" class="number">
                Total
              </th>
              <th scope="col">Awards</th>
            </tr>
          </thead>
          {groups.map((group) => (
            <tbody key={group.name}>
              <tr>
                <th scope="rowgroup" colSpan={games + 3} class="team">
                  {group.name}
                </th>
              </tr>
              {group.members.map((member) => (
                <ScoreRow
                  key={member.bowlerId}
                  data={data}
                  member={member}
                  date={date}
                  games={games}
                  initial={series.find(({ bowlerId }) => bowlerId === member.bowlerId)}
                />
              ))}
            </tbody>
          ))}
        </table>
      </Scroller>
    );
  };
  return <Loaded from={night}>{grid}</Loaded>;
}

export function ScoreGrid(data: TabProps): VNode {
  const { league, nights, members } = data;
  const upcoming = nights[latestNight(data)?.week ?? 0];
  const [date, setDate] = useState(upcoming?.date ?? today());
  if (members.length === 0)
    return (
      <p class="empty">
        There are no bowlers yet. <a href={`/leagues/${league.id}/import`}>Import a roster</a>, or{" "}
        <a href={`/leagues/${league.id}/roster`}>add them by hand</a>.
      </p>
    );
  return (
    <>
      <div class="fields">
        {nights.length > 0 && (
          <Choice
            label="Week"
            value={nights.some((night) => night.date === date) ? date : ""}
            onChoose={(chosen) => chosen && setDate(chosen)}
            options={[
              ["", "Another date"],
              ...nights.map((night) => [
                night.date,
                `Week ${night.week}, ${longDate(night.date)} (${counted(night.series, "series", "series")})`,
              ]),
            ]}
          />
        )}
        <Field
          label="League night"
          type="date"
          value={date}
          onChange={({ currentTarget }) => currentTarget.value >= "1900" && setDate(currentTarget.value)}
        />
      </div>
      <p class="hint">
        Type a score and press Enter. Leave a game blank if it was not bowled. Each row is saved when you leave it.
      </p>
      <Night key={date} data={data} date={date} />
      <p>
        <a class="button grid-end" href={`/leagues/${league.id}`}>
          See the standings
        </a>
      </p>
    </>
  );
}
