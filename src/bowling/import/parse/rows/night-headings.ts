// The date or the week that stands over a night's scores, in place of a column.
import { readDate } from "../../../../platform/sheets/dates.ts";
import { readWhole } from "../../../cells.ts";
import { fieldsFor } from "../../../rules/sheets/headings.ts";
import { isHeading, keyOf } from "../columns/header.ts";

/** The date and week as they are written. */
export interface Night {
  date?: string;
  week?: string;
}

const MAX_HEADING_LENGTH = 300;
/** Only whether a text is a date matters here, and not its century. */
const ANY_YEAR = 2099;

const DATE =
  /(?<!\d)\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}(?!\d)|(?<![\d\p{L}])(?:\p{L}{3,10}\.? \d{1,2}(?:st|nd|rd|th)?,? \d{4}|\d{1,2}(?:\.|er|st|nd|rd|th)?[ -](?:de |of )?\p{L}{3,10}\.?,?(?: (?:del? )?\d{4}|-\d{2,4}))(?!\d)/giu;
const WEEK = /\b(?:week|wk|semana|jornada|semaine|woche|spieltag)(?: no\.?)?[ :#]{0,3}(\d{1,2})(?![\d/-]|\.\d)/gi;
/** A date that follows one of these in its cell, or in the cell before, is not the night's. */
const OTHER_DATE =
  /print|updat|export|creat|generat|start|begin|next|\bends?\b|as of|impres|imprim|actualiz|mis à jour|druck|\bstand\b/i;

function datesIn(cells: string[]): string[] {
  return cells.flatMap((cell, index) =>
    Array.from(cell.matchAll(DATE)).flatMap(({ 0: text, index: start }) => {
      const { mdy, dmy } = readDate(text, ANY_YEAR);
      const lead = start > 0 ? cell.slice(0, start) : (cells[index - 1] ?? "");
      return (mdy || dmy) && !OTHER_DATE.test(lead) ? [text] : [];
    }),
  );
}

const theOnly = (texts: string[]): string | undefined => (new Set(texts).size === 1 ? texts[0] : undefined);

/** What these rows say of the night. Two dates or two weeks say nothing. */
export function nightIn(rows: string[][]): Night {
  const texts = rows.map((cells) => cells.filter(Boolean).map((cell) => cell.slice(0, MAX_HEADING_LENGTH)));
  const date = theOnly(texts.flatMap(datesIn));
  const week = theOnly(
    texts.flatMap((cells) => Array.from(cells.join(" ").matchAll(WEEK), ([, number = ""]) => number)),
  );
  return { ...(date && { date }), ...(week && { week }) };
}

/** The night that a row among the scores starts, if it is such a row. */
export function nightHeadedBy(cells: string[], isAboveHeader: boolean): Night | undefined {
  const filled = cells.filter(Boolean);
  const isLabelled = (): boolean =>
    fieldsFor(keyOf(filled[0] ?? "")).some(([field]) => field === "date" || field === "week");
  const hasNumbers = filled.some((cell) => readWhole(cell) !== undefined);
  if (!(hasNumbers ? filled.length <= 4 && isLabelled() : filled.length <= 2 || isAboveHeader)) return undefined;
  // A bowler without scores may have a date beside their name.
  if (filled.length === 2 && !hasNumbers && !isAboveHeader && !isLabelled() && !nightIn([filled.slice(0, 1)]).week)
    return undefined;
  const night = nightIn([filled]);
  return night.date || night.week ? night : undefined;
}

/** Such as "9/22" or "September 22". */
export function isDateWithoutYear([text, more]: string[]): boolean {
  const readings = more ? [] : [" ", "/", "."].map((separator) => readDate(`${text}${separator}${ANY_YEAR}`, ANY_YEAR));
  return readings.some(({ mdy, dmy }) => mdy || dmy);
}

const NIGHT_WORD = /^(?:\p{L}+(?:day|tag|di)|mon|tues?|wed|thur?s?|fri|sat|sun|night|scores|results|of|for|on)$/iu;

/** Whether a row starts with its week, or says nothing but the night. "Banquet 12/15/2026" may be a note. */
export function saysOnlyNight(cells: string[]): boolean {
  const text = cells.filter(Boolean).join(" ").slice(0, MAX_HEADING_LENGTH);
  const words =
    text
      .replace(DATE, " ")
      .replace(WEEK, " ")
      .match(/\p{L}+/gu) ?? [];
  return text.search(WEEK) === 0 || words.every((word) => NIGHT_WORD.test(word) || isHeading(word));
}
