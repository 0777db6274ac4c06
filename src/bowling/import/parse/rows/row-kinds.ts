// Decides each row's kind: by the user's choice, by what the sheet clearly shows, or else by asking.

import { nameKey } from "../../../../platform/names.ts";
import { answer, answerToFillIn, faultInCell } from "../../../../platform/sheets/sheet.ts";
import { isBlank } from "../../../rules/scoring/marks.ts";
import { PERFECT_GAME } from "../../../rules/scoring/series.ts";
import type { RowKind } from "../../../rules/sheets/row-kinds.ts";
import type { Choices } from "../choices.ts";
import { openColumns } from "../columns/columns.ts";
import {
  isBlind,
  isSummary,
  isSuspect,
  isVacancy,
  type KnownNames,
  namesTeam,
  teamHeadedBy,
} from "../columns/labels.ts";
import { holdsScores, listsBowlers } from "../columns/shapes.ts";
import { type Findings, rowAnswer } from "../findings.ts";
import { filledIn, type Table } from "../table.ts";
import { isAway } from "../values/blinds.ts";
import { Figures, figureColumns } from "../values/figures.ts";
import { nameIn } from "../values/person.ts";
import { hasRuling } from "../values/ruling.ts";
import { formOf, judgeLoneRows, LONE, loneTextIn } from "./lone-rows.ts";
import type { Row } from "./row.ts";
import { type Doubt, doubtsAbout, type NamedRow } from "./row-signs.ts";

/** What the sheets of one file share. */
export interface Judging {
  given: Choices;
  known: KnownNames;
  findings: Findings;
  /** By a row's subject: the kind that such a row was given, now or earlier. Undefined where there is none. */
  settled: Map<string, RowKind | undefined>;
}

const SAYS_ABSENT = /^\W*(?:blind|abs|absent(?:ee)?|vacant)\b\W*(?:score|game|g?\d|$)/i;

/** About whether a bowler's figures are blind scores. `unread` are the columns that are not read. */
function absenceDoubt(row: Row, unread: number[]): Doubt | undefined {
  const kinds: RowKind[] = ["absentee", "bowler"];
  const note = unread.map((column) => row.cell(column)).find((cell) => SAYS_ABSENT.test(cell));
  if (note && !isAway(row))
    return {
      reason: `has the note "${note.slice(0, 40)}". If only some games are blind scores, write those like a150`,
      kinds,
    };
  const isUnmarked = row.has("present") && isBlank(row.cell("present"));
  return isUnmarked
    ? { reason: "has scores, but the row does not say whether the bowler was there", kinds }
    : undefined;
}

/** Undefined for a row with a new name, which has yet to be looked at. */
function plainKindOf({ row, name, index }: NamedRow, figures: Figures, { given, known }: Judging): RowKind | undefined {
  const { shape } = row.place.layout;
  if (isVacancy(name)) return "vacancy";
  if (isBlind(name)) return "absentee";
  if ([name, row.cell("date"), row.cell("week"), row.cell("game")].some(isSummary)) return "sum";
  const isIdentified = !isBlank(row.cell("memberNumber")) || /\d/.test(row.cell("birthDate"));
  if (name ? known.isBowler(name) || faultInCell(name) : isIdentified) return "bowler";
  if (name && !isSuspect(name)) return isIdentified ? "bowler" : undefined;
  // A word such as "Sum" may be a name, but not where the figures agree with it.
  if (name) return figures.isSum(index) && !namesTeam(name, known) ? "sum" : undefined;

  if (
    hasRuling(row) ||
    (row.cell("team") && (row.cell("reason") || (row.cell("teamNumber") && !figures.of(index).some(Boolean))))
  )
    return "team";
  if (!row.cell("reason") && row.cells.some(isSummary)) return "sum";
  if (given.bowlerName) return "bowler";
  const isTooHigh = shape === "series" && figures.of(index).some((figure) => figure > PERFECT_GAME);
  return isTooHigh || figures.isSum(index) ? "sum" : shape === "adjustments" && row.cell("team") ? "team" : "bowler";
}

function judge(table: Table, rows: Row[], judging: Judging): Map<Row, RowKind | Doubt> {
  const figures = new Figures(rows, figureColumns(table.layout));
  const verdicts = judgeLoneRows(table, rows, judging.given, judging.known);
  const all = rows.flatMap((row, index) =>
    verdicts.has(row) ? [] : { row, index, name: isBlank(nameIn(row)) ? "" : nameIn(row) },
  );
  const newcomers: NamedRow[] = [];
  const unread = holdsScores(table.layout.shape) ? openColumns(table.layout, table.width) : [];
  for (const named of all) {
    const kind = plainKindOf(named, figures, judging);
    if (!kind) newcomers.push(named);
    else if (kind !== "bowler") figures.others.add(named.index);
    const hasScores = (kind ?? "bowler") === "bowler" && figures.of(named.index).some(Boolean);
    verdicts.set(named.row, (hasScores && absenceDoubt(named.row, unread)) || (kind ?? "bowler"));
  }
  const bowlers = all.filter(({ row }) => verdicts.get(row) === "bowler");
  return new Map([...verdicts, ...doubtsAbout(newcomers, bowlers, figures, judging.known)]);
}

function ask(row: Row, label: string, doubt: Doubt, isOneOfMany: boolean): void {
  const quoted = `"${label.slice(0, 60)}"`;
  if (doubt === LONE && isOneOfMany) {
    const others = listsBowlers(row.place.layout.shape) ? "All of these are bowlers" : "None of these heads a team";
    row.refuse(
      undefined,
      `${quoted} ${doubt.reason}.`,
      answer("All of these head teams", "teamRows", "true"),
      answer(others, "teamRows", "false"),
      answerToFillIn("Say what each row is", "row", "<kind>:<row>"),
    );
  } else {
    const kinds = doubt.kinds.filter(
      (kind) => kind !== "bowler" || doubt !== LONE || listsBowlers(row.place.layout.shape),
    );
    row.refuse(
      undefined,
      `${quoted} ${doubt.reason}. What is this row?`,
      ...kinds.map((kind) => rowAnswer(row.place, kind)),
    );
  }
}

/** `rows` are those that have no kind yet. `doubts` are about some that may head a night. */
export function giveKinds(table: Table, rows: Row[], doubts: Map<Row, Doubt>, judging: Judging): void {
  const { given, known, findings, settled } = judging;
  const { shape } = table.layout;
  const verdicts = new Map([
    ...judge(
      table,
      rows.filter((row) => !doubts.has(row)),
      judging,
    ),
    ...doubts,
  ]);
  const labelOf = (row: Row): string => loneTextIn(row) || nameIn(row) || row.cell("team") || (filledIn(row)[0] ?? "");
  /** An answer holds for the rows of that name which are in the same doubt, or were taken for the same kind. */
  function subjectOf(row: Row): string {
    const verdict = verdicts.get(row) ?? "nothing";
    const label = verdict === LONE || doubts.has(row) ? formOf(labelOf(row)) : nameKey(labelOf(row));
    return `row ${label} ${typeof verdict === "string" ? verdict : verdict.reason}`;
  }
  const saidOf = (row: Row): RowKind | undefined => {
    const ofLoneRows = given.teamRows ? "team" : listsBowlers(shape) ? "bowler" : "nothing";
    return (
      table.kinds.get(row.place.row) ??
      (verdicts.get(row) === LONE && given.teamRows !== undefined ? ofLoneRows : undefined)
    );
  };
  for (const row of rows) {
    const [said, verdict] = [saidOf(row), verdicts.get(row)];
    if (!said || said === verdict) continue;
    // A plain row that was skipped or absent this week may not be so next week, so that answer is not remembered.
    if (typeof verdict !== "string") settled.set(subjectOf(row), said);
    else if (said === "nothing" || said === "absentee" || !nameIn(row)) continue;
    findings.learn(subjectOf(row), said);
  }

  const open: [Row, Doubt][] = [];
  for (const row of rows) {
    const [verdict = "nothing", subject, said] = [verdicts.get(row), subjectOf(row), saidOf(row)];
    const isNew = !settled.has(subject);
    if (isNew) settled.set(subject, findings.recall(subject) as RowKind | undefined);
    if (said) row.kind = said;
    else if (typeof verdict !== "string") {
      row.kind = settled.get(subject);
      if (!row.kind && isNew) open.push([row, verdict]);
    } else {
      const earlier = settled.get(subject);
      row.kind = earlier && !(verdict === "bowler" && known.isBowler(nameIn(row))) ? earlier : verdict;
      if (row.kind === "bowler" && holdsScores(shape) && isAway(row)) row.kind = "absentee";
    }
    const isOwnLine = verdict === "team" && loneTextIn(row) === undefined;
    if (row.kind === "team" && !isOwnLine) row.heading = teamHeadedBy(labelOf(row), known);
  }
  const loneCount = open.filter(([, doubt]) => doubt === LONE).length;
  for (const [row, doubt] of open) ask(row, labelOf(row), doubt, loneCount > 1);
}
