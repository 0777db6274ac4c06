import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allItems, api, at, type Schemas } from "../ui/api.ts";
import { Choice, Field } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { usePlace } from "../ui/place.tsx";
import { Scroller } from "../ui/table.tsx";
import { mayLeave } from "../ui/unsaved.ts";
import { counted, longDate, today } from "../ui/words.ts";
import { realDate } from "./holds-from.tsx";
import { latestNight, rulesAt, type TabProps } from "./league.ts";
import { ScoreRow, teamThatNight } from "./score-row.tsx";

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

function Night({ data, date, onMoved }: { data: TabProps; date: string; onMoved(): void }): VNode {
  const { league, teams, members } = data;
  const night = useLoad(
    () => allItems((page) => api.GET("/v1/leagues/{id}/series", at(league.id, { ...page, from: date, to: date }))),
    [],
  );
  const groups = [...teams, { id: null, name: teams.length > 0 ? "Substitutes" : "Bowlers" }]
    .map(({ id, name }) => ({ name, members: members.filter((member) => teamThatNight(member, date) === id) }))
    .filter((group) => group.members.length > 0);

  const grid = (series: Schemas["Series"][]): VNode => {
    const games = Math.max(rulesAt(data, date).gamesPerNight, ...series.map(({ scores }) => scores.length));
    return (
      <Scroller label="Score grid" width={24 + 5 * games}>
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
              {group.members.flatMap((member) => {
                const own = series.filter(({ bowlerId }) => bowlerId === member.bowlerId);
                return (own.length > 0 ? own : [undefined]).map((initial) => {
                  const squad = initial?.squad ?? 1;
                  return (
                    <ScoreRow
                      key={`${member.bowlerId} ${squad}`}
                      data={data}
                      row={{ member, date, squad, games, names: data }}
                      initial={initial}
                      onMoved={onMoved}
                    />
                  );
                });
              })}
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
  const [place, go] = usePlace();
  const date = realDate(place.date) ?? upcoming?.date ?? today();
  // Entering scores moves the upcoming night on, and a reload must not follow it.
  useEffect(() => {
    if (place.date !== date) go({ date }, true);
  }, [place.date]);
  const [moves, setMoves] = useState(0);
  const [, render] = useState({});
  const setDate = async (chosen: string): Promise<void> => ((await mayLeave()) ? go({ date: chosen }) : render({}));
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
        Type a score and press Enter. Leave a game blank if it was not bowled. Each row is saved when you leave it. Type
        i173 for a 173 that counts for the team and in no average.
      </p>
      <Night key={`${date} ${moves}`} data={data} date={date} onMoved={() => setMoves(moves + 1)} />
      <p>
        <a class="button grid-end" href={`/leagues/${league.id}`}>
          See the standings
        </a>
      </p>
    </>
  );
}
