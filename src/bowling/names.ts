// What two spellings of a bowler's name, or of their member number, have in common.
import { nameKey } from "../platform/names.ts";

/** Spreadsheets drop leading zeros. */
export const numberKey = (memberNumber: string): string => nameKey(memberNumber).replace(/^0+(?=.)/, "");

/** "Lee, Ann" is Ann Lee, and a typed apostrophe is a curly one. */
export const personKey = (name: string): string =>
  nameKey(name.replace(/^([^,]+),(?! *(jr|sr|ii|iii|iv)\b)([^,]+)$/i, "$3 $1").replaceAll("’", "'"));

const MAX_OWN_NUMBER_LENGTH = 3;

/** A number as short as this is one league's own, and another league may give it to someone else. */
export const isLeaguesOwnNumber = (memberNumber: string): boolean =>
  numberKey(memberNumber).length <= MAX_OWN_NUMBER_LENGTH;

/** The message names nobody, since the other bowler may be in a league that the caller has no access to. */
export const numberTaken = (memberNumber: string): string =>
  `the member number ${memberNumber} is on record under another name. Check the number, and spell the name as on the member's card`;
