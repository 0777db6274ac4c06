import { MAX_NAME_LENGTH } from "../../../platform/names.ts";
import { isBlank } from "../../rules/scoring/marks.ts";
import { type FileAdjustment, readAdjustment } from "./adjustment.ts";
import { readGender, readWhole } from "./cells.ts";
import { type Listing, readListing } from "./listing.ts";
import { type Outing, readOuting } from "./outing.ts";
import { type FilePairing, readPairing } from "./pairing.ts";
import { nameIn, type Person, readPerson } from "./person.ts";
import type { Place, Row } from "./row.ts";
import { hasRuling, type Ruling, readRuling } from "./ruling.ts";

interface Entry extends Place {
  team?: string;
  listing?: Listing;
  adjustment?: FileAdjustment;
}

export interface BowlerLine extends Entry {
  about: "bowler";
  person: Person;
  outing?: Outing;
}

export interface TeamLine extends Entry {
  about: "team";
  outing?: Outing;
  ruling?: Ruling;
}

/** A position that nobody held. */
export interface VacancyLine extends Entry {
  about: "vacancy";
  /** One of `VACANCIES`. */
  vacancy: string;
  outing: Outing;
}

export interface PairingLine extends Place, FilePairing {
  about: "pairing";
}

/** A row, as read. */
export type Line = BowlerLine | TeamLine | VacancyLine | PairingLine;

export const linesAbout = <A extends Line["about"]>(lines: Line[], about: A): Extract<Line, { about: A }>[] =>
  lines.filter((line): line is Extract<Line, { about: A }> => line.about === about);

const SUMMARY = /^((team|grand|league|weekly|scratch|handicap) )?(totals?|averages?|sum|summe|gesamt):?$/i;
const NIGHT_OFF = /^no (bowling|league)\b/i;
const EMPTY_PLACE = /^(?:vacant|vacancy|blind)(?: \d| \((\p{L}+)\))?$/iu;

function reasonToPassOver(row: Row): string | undefined {
  const { shape } = row.place.layout;
  const name = nameIn(row);
  const filled = row.cells.filter(Boolean);
  const isKnownKind = name || shape === "schedule" || row.cell("reason") || hasRuling(row);
  const labels = isKnownKind ? [name, row.cell("contestDate"), row.cell("week")] : filled;
  if (shape === "schedule" && filled.some((cell) => NIGHT_OFF.test(cell))) return "the league does not bowl that night";
  if (labels.some((cell) => SUMMARY.test(cell))) return "it is a row of totals";
  if (!filled.some((cell) => /[\p{L}\p{N}]/u.test(cell))) return "it has no name";
  if (shape === "roster" || filled.length > 1 || readWhole(String(filled)) !== undefined) return undefined;
  if (shape !== "schedule") return shape === "adjustments" ? "it has no pins or points" : "it has no scores";
  return row.cell("firstSide") || row.cell("secondSide") || row.isDate("contestDate") ? undefined : "it has no teams";
}

function readVacancy(row: Row, team: string | undefined, [name, note = ""]: RegExpExecArray): VacancyLine | undefined {
  if (!team || isBlank(row.cell("position")) || /^blind/i.test(name))
    return row.warn(undefined, "this row was passed over: the league's settings score an empty place.");
  const gender = readGender(note);
  const vacancy = gender ? `vacancy-${gender}` : "vacancy";
  return { about: "vacancy", ...row.place, team, vacancy, outing: readOuting(row) };
}

/** Undefined for a row that is passed over, or can't be read at all. */
export function readLine(row: Row, averageIsEntering: boolean): Line | undefined {
  const { shape, header } = row.place.layout;
  const reason = reasonToPassOver(row);
  if (reason) return row.warn(undefined, `this row was passed over: ${reason}.`);
  if (row.cells.slice(header.cells.length).some(Boolean))
    return row.refuse(
      undefined,
      "the row has more cells than the header. Put quotes around a name with a comma in it.",
    );
  if (shape === "schedule") return { about: "pairing", ...row.place, ...readPairing(row) };

  const team = row.text("team", MAX_NAME_LENGTH);
  const emptyPlace = EMPTY_PLACE.exec(nameIn(row));
  if (emptyPlace) return readVacancy(row, team, emptyPlace);
  const entry = {
    ...row.place,
    team,
    listing: shape === "roster" ? readListing(row) : undefined,
    adjustment: shape === "adjustments" ? readAdjustment(row) : undefined,
  };
  const namesNobody = [nameIn(row), row.cell("memberNumber"), row.cell("enteringAverage")].every(isBlank);
  if (hasRuling(row)) {
    const outing = readOuting(row);
    if (team && namesNobody && outing.games.every((game) => game === null))
      return { about: "team", ...entry, outing, ruling: readRuling(row) };
    return row.refuse("team", "a forfeit or an override needs a row of its own, with the team and no name or games.");
  }
  if (team && namesNobody && (entry.adjustment || entry.listing?.teamNumber)) return { about: "team", ...entry };
  if (entry.adjustment && namesNobody) return row.refuse("name", "the row names neither a bowler nor a team.");
  return {
    about: "bowler",
    ...entry,
    person: readPerson(row, averageIsEntering),
    outing: shape === "series" || shape === "game" ? readOuting(row) : undefined,
  };
}
