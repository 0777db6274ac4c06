import { MAX_NAME_LENGTH } from "../../../platform/names.ts";
import { faultInCell, NO_STORED_VALUE } from "../../../platform/sheets/sheet.ts";
import { readGender } from "../../cells.ts";
import { isBlank } from "../../rules/scoring/marks.ts";
import { usesOf } from "./columns/columns.ts";
import { isBlind } from "./columns/labels.ts";
import { holdsScores, listsBowlers } from "./columns/shapes.ts";
import type { Place } from "./findings.ts";
import type { Row } from "./rows/row.ts";
import type { Table } from "./table.ts";
import { type FileAdjustment, readAdjustment } from "./values/adjustment.ts";
import { type Listing, readListing } from "./values/listing.ts";
import { type FilePairing, readPairing } from "./values/pairing.ts";
import { nameIn, type Person, readPerson } from "./values/person.ts";
import { type RowGames, readRowGames } from "./values/row-games.ts";
import { hasRuling, type Ruling, readRuling } from "./values/ruling.ts";
import { readSeasonTotals, type SeasonTotals } from "./values/season-totals.ts";

interface Entry extends Place {
  team?: string;
  listing?: Listing;
  adjustment?: FileAdjustment;
}

export interface BowlerLine extends Entry {
  about: "bowler";
  person: Person;
  rowGames?: RowGames;
  totals?: SeasonTotals;
}

export interface TeamLine extends Entry {
  about: "team";
  rowGames?: RowGames;
  ruling?: Ruling;
}

/** A position that nobody held. */
export interface VacancyLine extends Entry {
  about: "vacancy";
  /** One of `VACANCIES`. */
  vacancy: string;
  rowGames: RowGames;
}

export interface PairingLine extends Place, FilePairing {
  about: "pairing";
}

/** A row after it has been read. */
export type Line = BowlerLine | TeamLine | VacancyLine | PairingLine;

export const linesAbout = <A extends Line["about"]>(lines: Line[], about: A): Extract<Line, { about: A }>[] =>
  lines.filter((line): line is Extract<Line, { about: A }> => line.about === about);

/** The league's rules score an empty place, so its row matters only if it says which position is empty. */
function readVacancy(row: Row, team: string | undefined, { choices }: Reading): VacancyLine | undefined {
  if (!team || isBlank(row.cell("position"))) return undefined;
  const gender = readGender(/\((\p{L}+)\)$/u.exec(nameIn(row))?.[1] ?? "");
  return {
    about: "vacancy",
    ...row.place,
    team,
    vacancy: gender ? `vacancy-${gender}` : "vacancy",
    rowGames: { ...readRowGames(row), checksBlinds: choices.blindScores !== "rules" },
  };
}

/** Whether a row has anything to import. A row named "Blind" names no absentee. */
export const isToBeRead = (row: Row): boolean =>
  !row.heading &&
  ["bowler", "team", "vacancy", "match", ...(isBlind(nameIn(row)) ? [] : ["absentee"])].includes(row.kind ?? "");

/** What holds for all the rows of a table. */
export function readingOf({ sheet, layout, choices }: Table, averageIsEntering: boolean) {
  const { header, fields, chosen } = layout;
  // A workbook's cells can't slip into the next column as those of CSV can.
  const width =
    sheet.name || header.number === 0
      ? Number.POSITIVE_INFINITY
      : Math.max(header.labels.length, ...Array.from(chosen.keys(), (column) => column + 1));
  // These only check or explain the scores, so nothing is lost where a formula in them has no result.
  const checks = new Set(holdsScores(layout.shape) ? [fields.handicap, fields.average, fields.pins, fields.games] : []);
  const valueColumns = [...usesOf(layout).keys()].filter((column) => !checks.has(column));
  return { width, valueColumns, averageIsEntering, choices };
}

type Reading = ReturnType<typeof readingOf>;

function hasFailedFormula(row: Row, { valueColumns }: Reading): boolean {
  const { total } = row.place.layout.fields;
  const failed = valueColumns.filter((column) => {
    const cell = row.cell(column);
    const isOnlyCheck =
      column === total && cell === NO_STORED_VALUE && (row.has("score") || row.place.layout.games.size > 0);
    const fault = isOnlyCheck ? undefined : faultInCell(cell);
    if (fault) row.refuse(column, fault);
    return fault;
  });
  return failed.length > 0;
}

/** Undefined for a row that says nothing, or can't be read at all. */
export function readLine(row: Row, reading: Reading): Line | undefined {
  const { shape } = row.place.layout;
  if (row.cells.slice(reading.width).some(Boolean))
    return row.refuse(
      undefined,
      "the row has more cells than the header. Put quotes around a name with a comma in it, or head the last column.",
    );
  if (hasFailedFormula(row, reading)) return undefined;
  if (shape === "schedule") return { about: "pairing", ...row.place, ...readPairing(row) };

  const team = row.text("team", MAX_NAME_LENGTH);
  if (row.kind === "vacancy") return readVacancy(row, team, reading);
  const entry = {
    ...row.place,
    team,
    listing: listsBowlers(shape) ? readListing(row) : undefined,
    adjustment: shape === "adjustments" ? readAdjustment(row) : undefined,
  };
  const namesNobody = [nameIn(row), row.cell("memberNumber"), row.cell("enteringAverage")].every(isBlank);
  if (hasRuling(row)) {
    const rowGames = readRowGames(row);
    if (team && namesNobody && rowGames.games.every((game) => game === null))
      return { about: "team", ...entry, rowGames, ruling: readRuling(row) };
    return row.refuse("team", "a forfeit or an override needs a row of its own, with the team and no name or games.");
  }
  if (row.kind === "team") return { about: "team", ...entry };
  if (entry.adjustment && namesNobody) return row.refuse("name", "the row names neither a bowler nor a team.");
  return {
    about: "bowler",
    ...entry,
    person: readPerson(row, reading.averageIsEntering),
    rowGames: holdsScores(shape) ? readRowGames(row, reading.choices) : undefined,
    totals: shape !== "adjustments" && row.has("pins") ? readSeasonTotals(row) : undefined,
  };
}
