// A league's rules as the texts of a form's fields, and back. A rule that is an object or a list has several fields.

import {
  type LeagueRules,
  type PrizeListId,
  type PrizeRules,
  usualLegalLineup,
} from "../../../bowling/rules/season/by-laws.ts";
import type { HandicapRule } from "../../../bowling/rules/season/handicaps.ts";
import { DEFAULT_LENGTH } from "../../../bowling/rules/season/prizes.ts";
import { hasFields } from "../../../bowling/rules/season/timeline.ts";
import { isSame } from "../../ui/forms/edits.ts";

/** By the field's name. */
export type Texts = Record<string, string>;

type Rule = keyof LeagueRules;

interface Spelling<Value> {
  write(value: Value, rule: string, rules: LeagueRules): Record<string, string | number | null | undefined>;
  read(texts: Texts, rule: string): Value;
}

const optional = (text: string | undefined): number | undefined => (text ? Number(text) : undefined);
const yesNo = (value: boolean | undefined): string => (value ? "yes" : "no");
const asItIs = (value: string | number | null, rule: string) => ({ [rule]: value });

const figure: Spelling<number> = { write: asItIs, read: (texts, rule) => Number(texts[rule]) };
const figureOrNone: Spelling<number | null> = { write: asItIs, read: (texts, rule) => optional(texts[rule]) ?? null };
const word = <Word extends string>(): Spelling<Word> => ({ write: asItIs, read: (texts, rule) => texts[rule] as Word });

/** The numbers of a list's rows that have something in the field `name`, which is followed by each row's number. */
export const filledRows = (texts: Texts, name: string): number[] =>
  Object.keys(texts)
    .filter((field) => texts[field] && field.replace(/\d+$/, "#") === `${name}#`)
    .map((field) => Number(field.slice(name.length)))
    .sort((a, b) => a - b);

/** The usual one is a blank, so that it goes with the team's size. */
const legalLineup: Spelling<number> = {
  write: (value, _rule, { teamSize }) => ({ legalLineup: value === usualLegalLineup(teamSize) ? null : value }),
  read: (texts) => optional(texts.legalLineup) ?? usualLegalLineup(Number(texts.teamSize)),
};

const handicap: Spelling<LeagueRules["handicap"]> = {
  write: (rule) => ({
    percent: rule?.percent,
    base: rule?.base ?? 220,
    method: rule?.method ?? "bowler",
    cap: rule?.cap,
    dropLimit: rule?.dropLimit,
    negative: yesNo(rule?.negative),
  }),
  read: ({ percent, base, method, cap, dropLimit, negative }) =>
    percent
      ? {
          base: Number(base),
          percent: Number(percent),
          method: method === "bowler" ? undefined : (method as HandicapRule["method"]),
          cap: optional(cap),
          dropLimit: optional(dropLimit),
          negative: negative === "yes" || undefined,
        }
      : null,
};

const matchPlay: Spelling<LeagueRules["matchPlay"]> = {
  write: (rule) => ({
    matchPlay: yesNo(rule !== null),
    positionGame: rule?.pointsPerGame ?? 1,
    positionSeries: rule?.pointsForTotal ?? 1,
    bothAbsent: rule?.bothAbsent ?? "team",
    againstAbsentee: rule?.againstAbsentee ?? "contest",
    moveUp: yesNo(rule?.moveUp),
  }),
  read: (texts) =>
    texts.matchPlay === "yes"
      ? {
          pointsPerGame: Number(texts.positionGame),
          pointsForTotal: Number(texts.positionSeries),
          bothAbsent: texts.bothAbsent as "team",
          againstAbsentee: texts.againstAbsentee === "contest" ? undefined : (texts.againstAbsentee as "beat"),
          moveUp: texts.moveUp === "yes" || undefined,
        }
      : null,
};

const vacancies: Spelling<LeagueRules["vacancies"]> = {
  write: (rows) =>
    Object.fromEntries(
      rows.flatMap((vacancy, row) => Object.entries(vacancy).map(([field, value]) => [field + (row + 1), value])),
    ),
  read: (texts) =>
    filledRows(texts, "score").map((row) => ({
      score: Number(texts[`score${row}`]),
      teamId: texts[`teamId${row}`] || undefined,
      gender: (texts[`gender${row}`] || undefined) as "female" | undefined,
    })),
};

const prizes: Spelling<PrizeRules> = {
  write: (rule) => ({
    lists: rule.lists ? "own" : "usual",
    ...Object.fromEntries((rule.lists ?? []).map((id, row) => [`list${row + 1}`, id])),
    length: rule.length ?? DEFAULT_LENGTH,
    divisions: rule.divisions ?? "none",
    withoutSubstitutes: yesNo(rule.withoutSubstitutes),
    gamesNeeded: rule.gamesNeeded?.games,
    outOf: rule.gamesNeeded?.outOf,
    gamesForAverage: rule.gamesForAverage?.games,
    averageOutOf: rule.gamesForAverage?.outOf,
    onePerBowler: yesNo(rule.onePerBowler),
  }),
  read: (texts) => ({
    lists:
      texts.lists === "own" ? filledRows(texts, "list").map((row) => texts[`list${row}`] as PrizeListId) : undefined,
    length: Number(texts.length),
    divisions: texts.divisions as PrizeRules["divisions"],
    withoutSubstitutes: texts.withoutSubstitutes === "yes",
    gamesNeeded: texts.gamesNeeded ? { games: Number(texts.gamesNeeded), outOf: Number(texts.outOf) } : undefined,
    gamesForAverage: texts.gamesForAverage
      ? { games: Number(texts.gamesForAverage), outOf: Number(texts.averageOutOf) }
      : undefined,
    onePerBowler: texts.onePerBowler === "yes",
  }),
};

/** A new rule does not compile until it is here. Its field goes in rule-inputs.ts. */
const SPELLINGS: { [R in Rule]: Spelling<LeagueRules[R]> } = {
  programId: word(),
  ownProgramId: { write: asItIs, read: ({ ownProgramId }) => ownProgramId || null },
  noTap: { write: (value) => ({ noTap: yesNo(value) }), read: ({ noTap }) => noTap === "yes" },
  establishGames: figure,
  carryOverGames: figureOrNone,
  preBowlsCount: word(),
  handicap,
  teamSize: figure,
  legalLineup,
  gamesPerNight: figure,
  seriesGames: figureOrNone,
  absenteePenalty: figure,
  absenteePercent: figureOrNone,
  absenteeTieBreak: word(),
  vacancyScore: figure,
  vacancies,
  pointsPerGame: figure,
  pointsForTotal: figure,
  matchPlay,
  petersonPins: figureOrNone,
  againstForfeit: word(),
  againstLateForfeit: { write: asItIs, read: ({ againstLateForfeit }) => (againstLateForfeit as "given") || null },
  onBye: word(),
  earningMargin: figure,
  rollOffBy: word(),
  prizes,
};

const RULES = Object.keys(SPELLINGS) as Rule[];

const written = <R extends Rule>(rules: LeagueRules, rule: R) =>
  Object.entries(SPELLINGS[rule].write(rules[rule], rule, rules));

/** A blank field is left out. */
export const textsOf = (rules: LeagueRules): Texts =>
  Object.fromEntries(
    RULES.flatMap((rule) => written(rules, rule)).flatMap(([name, value]) =>
      value === null || value === undefined ? [] : [[name, String(value)]],
    ),
  );

export const rulesIn = (texts: Texts): Partial<LeagueRules> =>
  Object.fromEntries(RULES.map((rule) => [rule, SPELLINGS[rule].read(texts, rule)]));

/** The rules that `after` spells otherwise than `before`. */
export function changedRules(before: Texts, after: Texts): Partial<LeagueRules> {
  const rules = rulesIn(after);
  const changed: Partial<LeagueRules> = patchBetween(rulesIn(before), rules);
  // Left out, a legal lineup would follow the team's size.
  return "teamSize" in changed ? { ...changed, legalLineup: rules.legalLineup } : changed;
}

/** The JSON Merge Patch that leads from the one to the other, so that a date applies only to what was changed. */
export const patchBetween = (before: object, after: object): object =>
  Object.fromEntries(
    Object.keys({ ...before, ...after }).flatMap((field) => {
      const [was, is] = [before, after].map((each) => (each as Record<string, unknown>)[field]);
      return isSame(was, is) ? [] : [[field, hasFields(was) && hasFields(is) ? patchBetween(was, is) : (is ?? null)]];
    }),
  );
