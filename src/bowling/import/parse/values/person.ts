// What a row says of its bowler.

import { MAX_NAME_LENGTH, nameKey } from "../../../../platform/names.ts";
import { MAX_MEMBER_NUMBER_LENGTH } from "../../../bowlers/bowlers.schemas.ts";
import { BOOK_MARK, inRange, readAverage, readGender, readYesNo, ungrouped } from "../../../cells.ts";
import { type Gender, PERFECT_GAME } from "../../../rules/scoring/series.ts";
import { MAX_CONTACT_LENGTH } from "../../../rules/season/roster.ts";
import type { Field } from "../../../rules/sheets/headings.ts";
import { nameColumn } from "../columns/columns.ts";
import { rowAnswer } from "../findings.ts";
import type { Row } from "../rows/row.ts";

export interface Person {
  name?: string;
  memberNumber?: string;
  birthDate?: string;
  gender?: Gender;
  enteringAverage?: number;
  division?: string;
  phone?: string;
  email?: string;
  isCaptain?: boolean;
}

export function nameIn(row: Row): string {
  const joined = (...parts: Field[]): string =>
    parts
      .map((part) => row.cell(part))
      .filter(Boolean)
      .join(" ");
  const name = row.cell("name");
  if (row.has("firstName") && row.has("lastName"))
    return name || joined("firstName", "middleName", "lastName", "suffix");
  // Beside one part of a name, "Name" is the other part, unless it holds both.
  const isWhole = name.startsWith(`${row.cell("firstName")} `) || name.endsWith(` ${row.cell("lastName")}`);
  return isWhole ? name : joined("firstName", "name", "lastName");
}

/** The column has a mark in the captain's row, or else the captain's name. Another's name says nothing of this bowler. */
function isCaptainIn(row: Row): boolean | undefined {
  const cell = row.cell("captain");
  if (!cell) return undefined;
  return /^(c|capt(ain)?\.?|\*)$/i.test(cell) || nameKey(cell) === nameKey(nameIn(row)) || readYesNo(cell);
}

export function readPerson(row: Row, averageIsEntering: boolean): Person {
  const column = nameColumn(row.place.layout);
  const memberNumber = row.text("memberNumber", MAX_MEMBER_NUMBER_LENGTH, ungrouped(row.cell("memberNumber")));
  if (!/[^-–—]/.test(nameIn(row)) && !memberNumber)
    row.refuse(
      column,
      "the bowler's name is missing. Fill it in, unless this is no bowler's row.",
      rowAnswer(row.place, "sum"),
      rowAnswer(row.place, "vacancy"),
    );
  if (/^\d[.,]\d+E\+\d+$/i.test(row.cell("memberNumber")))
    row.refuse(
      "memberNumber",
      `the spreadsheet has shortened this to ${memberNumber}. Format the column as text and type it again.`,
    );
  const average = row.value(
    (averageIsEntering || BOOK_MARK.test(row.cell("average"))) && !row.has("enteringAverage")
      ? "average"
      : "enteringAverage",
    (cell) => inRange(readAverage(cell), 0, PERFECT_GAME),
    "is not an average (0 to 300).",
  );
  const birthDate = row.date("birthDate");
  if (birthDate && birthDate > row.dates.today) row.refuse("birthDate", `${birthDate} is in the future.`);
  return {
    name: row.text(column, MAX_NAME_LENGTH, nameIn(row)),
    memberNumber,
    birthDate,
    gender: row.value("gender", readGender, "is not a gender. Write female, male or other."),
    // Rosters show 0 for a bowler who has no average.
    enteringAverage: average || undefined,
    division: row.text("division", MAX_NAME_LENGTH),
    phone: row.text("phone", MAX_CONTACT_LENGTH),
    email: row.text("email", MAX_CONTACT_LENGTH),
    isCaptain: isCaptainIn(row),
  };
}
