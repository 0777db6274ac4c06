// The signs that a row with a new name is no bowler's. None is proof, so each leads to a question.
import { groupBy } from "../../../../platform/collections.ts";
import { nameKey } from "../../../../platform/names.ts";
import { faultInCell } from "../../../../platform/sheets/sheet.ts";
import { readWhole } from "../../../cells.ts";
import { readAbsence } from "../../../rules/scoring/marks.ts";
import { PERFECT_GAME } from "../../../rules/scoring/series.ts";
import type { RowKind } from "../../../rules/sheets/row-kinds.ts";
import { isSuspect, type KnownNames, looksLikeName, namesTeam } from "../columns/labels.ts";
import { isAway } from "../values/blinds.ts";
import { type Figures, figureColumns } from "../values/figures.ts";
import type { Row } from "./row.ts";

/** A row of points, of handicaps or of pins over average stays below this share of the sheet's middle score. */
const LOWEST_LIKELY_SHARE = 0.4;
/** How many rows are sampled from a sheet, and for each name. */
const [ROWS_SAMPLED, ROWS_SAMPLED_PER_NAME] = [1000, 10];

export interface NamedRow {
  row: Row;
  name: string;
  /** Its place in `Figures`. */
  index: number;
}

export interface Doubt {
  /** Follows the row's name in a sentence. */
  reason: string;
  /** What it may be, the likeliest first. */
  kinds: RowKind[];
}

interface Sign extends Doubt {
  shows(named: NamedRow): boolean;
  /** If nearly all rows show this sign, it is just how this sheet writes its bowlers. */
  mayBeUsual?: true;
}

const isWords = (cell: string): boolean =>
  /\p{L}{3}/u.test(cell) && readAbsence(cell) === undefined && !faultInCell(cell) && !/^[\dxf/ ,|-]+$/i.test(cell);

function signsFor(first: Row, figures: Figures, lowest: number, isTeam: (name: string) => boolean): Sign[] {
  const { shape } = first.place.layout;
  const columns = figureColumns(first.place.layout);
  const allFigures = (index: number, test: (figure: number) => boolean): boolean =>
    shape !== "totals" &&
    figures.of(index).some(Boolean) &&
    figures.of(index).every((figure) => !figure || test(figure));
  return [
    {
      reason: "its figures add up those of other rows",
      kinds: ["sum", "team"],
      shows: ({ index }) => figures.isSum(index),
    },
    { reason: "that is a team's name", kinds: ["team", "sum"], shows: ({ name }) => isTeam(name), mayBeUsual: true },
    {
      reason: "it has words where the scores belong",
      kinds: ["nothing", "team"],
      shows: ({ row, index }) =>
        !figures.of(index).some(Boolean) && columns.some((column) => isWords(row.cell(column))),
    },
    {
      reason: "it has the same number in every game",
      kinds: ["absentee", "vacancy", "sum"],
      shows: ({ row, index }) =>
        columns.length > 1 &&
        // Either of these says already that the number is a blind score.
        !isAway(row) &&
        readWhole(row.cell("total")) !== 0 &&
        allFigures(index, () => columns.every((column) => readWhole(row.cell(column)) === figures.of(index)[0])),
      mayBeUsual: true,
    },
    {
      reason: "that is a word for a sum or an empty place",
      kinds: ["sum", "vacancy", "nothing"],
      shows: ({ name }) => isSuspect(name),
    },
    {
      reason: "its figures are unlike the other rows'",
      kinds: ["sum", "nothing"],
      shows: ({ index }) =>
        allFigures(index, (figure) => figure > PERFECT_GAME) || allFigures(index, (figure) => figure < lowest),
      mayBeUsual: true,
    },
    {
      reason: "its figures follow from the rows above",
      kinds: ["sum"],
      shows: ({ index }) => figures.isDerived(index),
      mayBeUsual: true,
    },
    {
      reason: "that does not look like a name",
      kinds: ["nothing", "team", "vacancy"],
      shows: ({ name }) => !looksLikeName(name),
      mayBeUsual: true,
    },
  ];
}

/** The doubts about `newcomers`, who are some of `all`. A name is in doubt only if at least half of its rows are. */
export function doubtsAbout(
  newcomers: NamedRow[],
  all: NamedRow[],
  figures: Figures,
  known: KnownNames,
): Map<Row, Doubt> {
  const [first] = newcomers;
  if (!first) return new Map();
  const teams = new Set(all.map(({ row }) => nameKey(row.cell("team"))));
  const sample = all.slice(0, ROWS_SAMPLED);
  const isUsual = ({ shows }: Sign): boolean => sample.filter(shows).length * 4 > sample.length * 3;
  const scores = sample.flatMap(({ index }) => figures.of(index).filter((figure) => figure && figure <= PERFECT_GAME));
  const lowest = (scores.sort((a, b) => a - b)[scores.length >> 1] ?? 0) * LOWEST_LIKELY_SHARE;
  const isTeam = (name: string): boolean => /\p{L}/u.test(name) && (teams.has(nameKey(name)) || namesTeam(name, known));
  const signs = signsFor(first.row, figures, lowest, isTeam).filter((sign) => !sign.mayBeUsual || !isUsual(sign));
  const rowsByName = groupBy(newcomers, ({ name }) => name);
  const soundRows = new Map<string, number>();
  const isLikelyBowler = ({ name }: NamedRow): boolean =>
    (soundRows.get(name) ?? 0) * 2 > Math.min(rowsByName.get(name)?.length ?? 0, ROWS_SAMPLED_PER_NAME);
  const doubts = new Map<NamedRow, Doubt>();
  for (const named of newcomers) {
    if (isLikelyBowler(named)) continue;
    const sign = signs.find(({ shows }) => shows(named));
    if (sign) {
      doubts.set(named, { reason: `may not be a bowler: ${sign.reason}`, kinds: [...sign.kinds, "bowler"] });
      figures.others.add(named.index);
    } else soundRows.set(named.name, (soundRows.get(named.name) ?? 0) + 1);
  }
  return new Map([...doubts].flatMap(([named, doubt]) => (isLikelyBowler(named) ? [] : [[named.row, doubt]])));
}
