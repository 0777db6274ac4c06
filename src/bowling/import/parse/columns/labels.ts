// What the words in a row's name cell say of it.
import { headingKey } from "../../../../platform/sheets/sheet.ts";
import type { Implied } from "../rows/row.ts";
import { isHeading } from "./header.ts";

/** The names that the league already has. */
export interface KnownNames {
  isBowler(name: string): boolean;
  isTeam(name: string): boolean;
}

const SUM_WORDS = "(?:sub|grand)?totals?|totales|totaux|handicap|hdcp|hcp|averages?|avg|gesamt|scratch";
const SUMMARY = new RegExp(`^(?:team|grand|league|weekly|sub)?(?:(?:${SUM_WORDS})(?:with|plus|pins|series)?)+$`);
const VACANCY = /^(?:vacant|vacancy|vacante)(?:\d|male|female|[mf])?$/;
const BLIND = /^(?:blind|absent|absentee)\d?$/;
/** Any of these may be a name, or part of one. */
const SUSPECT = new RegExp(
  `\\b(?:${SUM_WORDS}|sum|suma|summe|mean|high(?:est)?|low(?:est)?|team|vacant|vacancy|blind|absent(?:ee)?)\\b|` +
    "^\\W*(?:best|max|tb[acd]|open|ghost|dummy|bye|subs?|substitutes?|guest|pacer|unknown|empty|none|nobody|n/?a|x+)\\W*\\d*$",
  "i",
);
const NAME_SHAPE = /^[\p{L}\p{M}.,'’"()-]+(?: [\p{L}\p{M}.,'’"()-]+){0,4}$/u;

const TEAM = "(?:team|equipo|équipe|mannschaft)";
const NUMBERED = new RegExp(`^(?:${TEAM} ?)?#?(\\d{1,3}) ?(?:[-–:] |\\. )(.+)$`, "i");
const LABELLED = new RegExp(`^${TEAM} ?: ?(.+)$`, "i");
const LANES = / ?\(lanes? [^)]*\)$/i;
const NAMELESS = new RegExp(`^${TEAM} ?#?\\d{1,3}$`, "i");
const SUBSTITUTES = /^(?:\p{L}+ )?(?:subs|substitutes?):?$/iu;
/** Words of the headings and notes that name neither a team nor a bowler. */
const REMARK =
  /\b(?:lanes?|division|squad|shift|group|page|youth|juniors?|seniors?|ladies|boys|girls|(?:wo)?men'?s?|notes?|league|roster|secretary|printed|updated|continued|draft|end)\b/i;
const CAPITALISED = /^(?:(?:\P{Ll}\S*|van|von|der?|del|la|di|da)(?: |$)){1,4}$/u;

export const isSummary = (text: string): boolean => SUMMARY.test(headingKey(text.slice(0, 40)));
export const isVacancy = (text: string): boolean => VACANCY.test(headingKey(text));
export const isBlind = (text: string): boolean => BLIND.test(headingKey(text));
export const isSuspect = (text: string): boolean =>
  SUSPECT.test(text) || (isHeading(text) && !/^(bowler|player) ./i.test(text));
export const looksLikeName = (text: string): boolean => /\p{L}/u.test(text) && NAME_SHAPE.test(text);
/** A stricter test, for a text that has nothing beside it to show what it is. */
export const isPlainName = (text: string): boolean =>
  looksLikeName(text) && CAPITALISED.test(text) && !REMARK.test(text) && !isSuspect(text);

/** Whether a text names a team in so many words: "3 - Owls", "Team: Owls", "Team 3", or a team that the league has. */
export const namesTeam = (text: string, known: KnownNames): boolean =>
  known.isTeam(text) ||
  CAPITALISED.test(NUMBERED.exec(text.replace(LANES, ""))?.[2] ?? "") ||
  [LABELLED, NAMELESS, SUBSTITUTES].some((form) => form.test(text));

/** What a team's heading says of the rows below it. */
export function teamHeadedBy(heading: string, known: KnownNames): Implied {
  if (known.isTeam(heading)) return { team: heading };
  const text = heading.replace(LANES, "");
  const [, teamNumber, name] = NUMBERED.exec(text) ?? [];
  const team = name ?? LABELLED.exec(text)?.[1] ?? text;
  return SUBSTITUTES.test(team) ? { team: "Sub" } : { team, ...(teamNumber && { teamNumber }) };
}
