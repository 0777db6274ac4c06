// What people type into a cell. Each reader gives undefined for text that it can't make out.
import { headingKey } from "../../platform/sheets/sheet.ts";
import type { Gender } from "../rules/series.ts";

/** Spreadsheets often show a whole number as 180.0 or 180,00. Three zeros could be thousands. */
export const readWhole = (cell: string): number | undefined =>
  /^\d{1,9}([.,]00?)?$/.test(cell) ? Number.parseInt(cell, 10) : undefined;

/** An average's fraction is dropped. */
export const readAverage = (cell: string): number | undefined =>
  /^(bk ?)?\d{1,3}([.,]\d+)?$/i.test(cell) ? Number.parseInt(cell.replace(/^\D+/, ""), 10) : undefined;

export const isBlank = (cell: string): boolean => /^([-–—−]*|n\/?a|none|null)$/i.test(cell);

const ABSENCE = "a|ab|abs|absent|absentee|b|bl|blind|v|vac|vacant|vacancy|dnb|dnp";
const NOT_BOWLED = new RegExp(`^(?:(?:${ABSENCE})[. -]*(\\d{1,3})?|(\\d{1,3}) ?(?:${ABSENCE}))$`, "i");

/** For a game that was not bowled, the blind score that stood in for it, or 0. */
export function readAbsence(cell: string): number | undefined {
  if (isBlank(cell)) return 0;
  const match = NOT_BOWLED.exec(cell);
  return match ? Number(match[1] ?? match[2] ?? 0) : undefined;
}

const GENDER_WORDS: Record<Gender, RegExp> = {
  female: /^(f|w|female|woman|women|girl|lady|femme|feminin|femenino|mujer|weiblich|frau)$/,
  male: /^(m|male|man|men|boy|homme|masculin|masculino|hombre|mannlich|mann)$/,
  other: /^(o|x|d|nb|other|nonbinary|autre|otro|divers)$/,
};

export const readGender = (cell: string): Gender | undefined =>
  (Object.keys(GENDER_WORDS) as Gender[]).find((gender) => GENDER_WORDS[gender].test(headingKey(cell)));

export function readYesNo(cell: string): boolean | undefined {
  const word = headingKey(cell);
  if (/^(y|yes|true|x|1|si|oui|ja|wahr|vrai|verdadero)$/.test(word)) return true;
  return /^(n|no|false|0|non|nein|falsch|faux|falso)$/.test(word) ? false : undefined;
}
