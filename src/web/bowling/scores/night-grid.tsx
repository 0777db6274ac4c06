// One night of the score grid: a table for each pair of lanes.

import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Scroller } from "../../ui/table.tsx";
import { today } from "../../ui/words.ts";
import { matchPath, rulesAt, type TabProps } from "../league.ts";
import { AddSub } from "./add-sub.tsx";
import { type Block, type ExtraRow, layOut, type NightScores, sideIn } from "./night-layout.ts";
import { NightOver } from "./night-over.tsx";
import { loadNight } from "./opening-night.ts";
import { draftsIn } from "./row-drafts.ts";
import { ScoreRow } from "./score-row.tsx";
import { TeamTotals } from "./team-totals.tsx";

interface GridProps {
  data: TabProps;
  /** For new series, where that is not the night's date. */
  bowledOn: string | undefined;
  /** A series now belongs in another row, or on another night. */
  onMoved(): void;
}

/** With the time at which it was asked for, by `performance.now`. */
type Reading = NightScores & { askedAt: number };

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

function Sheets({ data, bowledOn, onMoved, night, onSaved }: GridProps & { night: Reading; onSaved(): void }): VNode {
  const { date } = night;
  const { league } = data;
  const [added, setAdded] = useState<ExtraRow[]>([]);
  // Rows stay where they are while scores are typed, whatever those do to the lineups.
  const sheets = useMemo(
    () => layOut(data, night, [...draftsIn(league.id).filter((draft) => draft.date === date), ...added]),
    [added, data.members.length],
  );
  const games = Math.max(rulesAt(data, date).gamesPerNight, ...night.series.map(({ scores }) => scores.length));

  function add(row: ExtraRow): void {
    setAdded((earlier) => [...earlier, row]);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-row="${keyOf(row)}"] input`)?.focus());
  }

  function rowsOf(block: Block): VNode {
    const { teamId, name, match, lines } = block;
    const side = sideIn(night, match?.week, teamId);
    const page = match && side && matchPath(league.id, match.week, [side]);
    const bowledLate = match?.postponedTo && match.postponedTo <= today() ? match.postponedTo : undefined;
    return (
      <tbody key={teamId}>
        <tr>
          <td colSpan={games + 3} class="team">
            <div class="row">
              {teamId && <b>{page ? <a href={page}>{name}</a> : name}</b>}
              <AddSub data={data} night={night} block={block} onAdd={add} />
            </div>
          </td>
        </tr>
        {lines.map((line) => {
          const { member, squad } = line;
          const key = keyOf({ bowlerId: member.bowlerId, squad });
          return (
            <ScoreRow
              key={key}
              id={key}
              row={{ ...line, data, date, games, bowledOn: bowledLate ?? bowledOn }}
              stored={{
                series: night.series.find((each) => each.bowlerId === member.bowlerId && each.squad === squad),
                side,
                askedAt: night.askedAt,
              }}
              onSaved={onSaved}
              onMoved={onMoved}
            />
          );
        })}
        {teamId && <TeamTotals data={data} night={night} block={block} games={games} />}
      </tbody>
    );
  }

  return (
    <>
      {sheets.map(({ caption, blocks }) => (
        <Scroller key={caption} label={caption} width={24 + 5 * games}>
          <table class="grid" onKeyDown={(event) => moveFocus(event, games)}>
            <caption>{caption}</caption>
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
            {blocks.map(rowsOf)}
          </table>
        </Scroller>
      ))}
      {night.matches.length > 0 && <NightOver data={data} matches={night.matches} />}
    </>
  );
}

const keyOf = ({ bowlerId, squad }: ExtraRow): string => `${bowlerId} ${squad}`;

export function NightGrid({ date, isScheduled, ...grid }: GridProps & { date: string; isScheduled: boolean }): VNode {
  const night = useLoad(async () => {
    const askedAt = performance.now();
    return { ...(await loadNight(grid.data, isScheduled, date)), askedAt };
  }, []);
  // Rows that are saved while the night is being read share the next reading.
  const readings = useRef({ last: Promise.resolve(), isQueued: false }).current;
  function readAgain(): void {
    if (readings.isQueued) return;
    readings.isQueued = true;
    readings.last = readings.last.then(() => {
      readings.isQueued = false;
      return night.reload();
    });
  }
  return <Loaded from={night}>{(reading) => <Sheets {...grid} night={reading} onSaved={readAgain} />}</Loaded>;
}
