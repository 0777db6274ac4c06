// The draw: each group's table beside its matches, and each knockout as a connected bracket.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { stageOf } from "../../../battleminton/rules/tournament/labels.ts";
import { Choice } from "../../ui/forms/fields.tsx";
import { groupBy } from "../../ui/grouping.ts";
import { usePlace } from "../../ui/place.tsx";
import { PrintButton } from "../../ui/print-button.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Scroller } from "../../ui/table.tsx";
import type { Layout, Placed } from "./bracket-layout.ts";
import { layOutBracket } from "./bracket-layout.ts";
import type { Tournament } from "./following.ts";
import type { DrawView } from "./match-card.tsx";
import { isPlayedBy, MatchCard } from "./match-card.tsx";
import { MatchDialog } from "./match-dialog.tsx";
import { GroupTable } from "./standings.tsx";

/** The room under the heading on both A4 and Letter, in millimetres. */
const PORTRAIT = { width: 180, height: 225 };
const LANDSCAPE = { width: 250, height: 155 };

/** The largest text, in millimetres, at which a bracket fits. A match is 13 letters wide and 5 high. */
const printedSize = ({ width, height }: typeof PORTRAIT, rows: number, columns: number): number =>
  Math.min(height / (rows * 5), width / (columns * 13));

type Match = Schemas["Match"];

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

/** `last` is the draw's last match. */
function nameOfRound({ section, round }: Match, column: number, last: Match | undefined): string {
  if (section === "final") return round === 1 ? "Grand final" : "Decider, if needed";
  if (section === "thirdPlace") return "Play-off";
  return (
    (section === "winners" && last?.section === section && LAST_ROUNDS[last.round - round]) || `Round ${column + 1}`
  );
}

/** As shares of a column and a row: a card's width, and the height of the line between its two players. */
const [CARD_WIDTH, CARD_MIDDLE] = [0.88, 0.58];

function lineBetween(from: Placed, to: Placed): string {
  const bend = to.column - (1 - CARD_WIDTH) / 2;
  return `M${from.column + CARD_WIDTH} ${from.row + CARD_MIDDLE}H${bend}V${to.row + CARD_MIDDLE}H${to.column}`;
}

function Knockout({
  name,
  layout: { placed, columns, rows },
  view,
}: {
  name: string;
  layout: Layout;
  view: DrawView;
}): VNode {
  const lines = placed.flatMap((to) =>
    to.earlier.map((from) => ({
      path: lineBetween(from, to),
      isLit: [from, to].every(({ match }) => isPlayedBy(match, view.litId)),
    })),
  );
  return (
    <div>
      <h2>{name}</h2>
      <Scroller label={name}>
        <div class="rounds" style={{ "--columns": columns.length, "--rows": rows, "--card": CARD_WIDTH }}>
          {columns.map((first, column) => (
            <h3 key={first.number}>{nameOfRound(first, column, view.matches.at(-1))}</h3>
          ))}
          <div class="tree">
            <svg viewBox={`0 0 ${columns.length} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
              {lines
                .toSorted((a, b) => Number(a.isLit) - Number(b.isLit))
                .map(({ path, isLit }) => (
                  <path key={path} d={path} class={isLit ? "lit" : undefined} />
                ))}
            </svg>
            {placed.map(({ match, column, row }) => (
              <div key={match.number} style={{ "--column": column, "--row": row }}>
                <MatchCard match={match} view={view} />
              </div>
            ))}
          </div>
        </div>
      </Scroller>
    </div>
  );
}

export function Bracket({
  matches,
  standings,
  tournament,
}: {
  matches: Match[];
  standings: Schemas["TournamentStanding"][];
  tournament: Tournament;
}): VNode {
  const [{ player }, go] = usePlace();
  const [pointedAt, onPoint] = useState<string>();
  const [openNumber, setOpenNumber] = useState<number>();
  const view: DrawView = {
    tournament,
    matches,
    litId: pointedAt ?? player,
    onPoint,
    onOpen: ({ number }) => setOpenNumber(number),
  };
  const open = matches.find(({ number, battleId }) => number === openNumber && battleId);
  // A decider that was not needed is no match either.
  const real = matches.filter(
    ({ shownNumber, section, status }) => shownNumber && !(section === "final" && status === "bye"),
  );
  const isInTable = ({ section }: Match): boolean => section === "group" || section === "roundRobin";
  const tables = [...groupBy(real.filter(isInTable), (match) => stageOf(match, matches))];
  const knockouts = Array.from(
    groupBy(
      real.filter((match) => !isInTable(match)),
      (match) => stageOf(match.section === "final" ? { section: "winners" } : match, matches),
    ),
    ([name, own]) => ({ name, layout: layOutBracket(own) }),
  );
  const rowsOnPaper =
    knockouts.reduce((sum, { layout }) => sum + layout.rows + 1.2, 0) +
    tables.reduce((sum, [, own]) => sum + Math.max(Math.ceil(own.length / 3), Math.sqrt(own.length) * 0.7) + 1.2, 0);
  const columnsOnPaper = Math.max(4, ...knockouts.map(({ layout }) => layout.columns.length));
  const sizeOn = (paper: typeof PORTRAIT): number => printedSize(paper, rowsOnPaper, columnsOnPaper);
  const paper = tables.length === 0 && sizeOn(LANDSCAPE) > sizeOn(PORTRAIT) ? LANDSCAPE : PORTRAIT;
  return (
    <>
      <div class="fields screen-only">
        <Choice
          label="Light up the path of"
          value={player ?? ""}
          onChoose={(chosen) => go({ player: chosen }, true)}
          options={[
            ["", "Nobody"],
            ...standings.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ playerId, name }) => [playerId, name]),
          ]}
        />
        <PrintButton />
      </div>
      <div
        class={paper === LANDSCAPE ? "bracket landscape" : "bracket"}
        style={{ "--printed-size": `${sizeOn(paper)}mm` }}
      >
        {tables.map(([name, own]) => (
          <section key={name} class="group" aria-label={name}>
            <h2>{name}</h2>
            <GroupTable name={name} group={own[0]?.group ?? null} standings={standings} litId={view.litId} />
            <div class="group-matches">
              {own.map((match) => (
                <MatchCard key={match.number} match={match} view={view} />
              ))}
            </div>
          </section>
        ))}
        {knockouts.map((knockout) => (
          <Knockout key={knockout.name} {...knockout} view={view} />
        ))}
      </div>
      {open && <MatchDialog match={open} bestOf={tournament.bestOf} onClose={() => setOpenNumber(undefined)} />}
    </>
  );
}
