// Saves what was typed in one row of the score grid, on top of whatever the server has by now.
import { readAbsence, readStandIn, TEAM_ONLY } from "../../../bowling/rules/scoring/marks.ts";
import { isAllZeros, PERFECT_GAME } from "../../../bowling/rules/scoring/series.ts";
import { isSame, ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { ask, Refusal } from "../../ui/server/errors.ts";
import { counted, longDate } from "../../ui/words.ts";
import { type LeagueData, latestNight } from "../league.ts";
import { markedGames } from "../marks.tsx";
import type { Names } from "../saving/consequences.tsx";
import { type Attempt, changesResults, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { checkMarks, type Seat, saveMarks } from "./row-marks.ts";

type Series = Schemas["Series"];
type Game = Series["games"][number];
type Facts = Schemas["NewSeries"];
type Changes = Schemas["AwardChanges"];

export interface Row {
  member: Schemas["Member"];
  date: string;
  squad: number;
  games: number;
  data: LeagueData;
  /** For a new series: when it was bowled, if not on the night, and for which team, if not the bowler's own. */
  bowledOn?: string;
  subFor?: string;
  seat?: Seat;
}

interface TypedCell {
  text: string;
  /** What it was typed over. */
  was: string;
  /** Whether the typist has gone on from it. */
  isEntered?: boolean;
  /** Each score that was sent for this game and got no answer. The server may hold one of them, which is then no clash. */
  unanswered?: Game[];
}

/** By game, counted from 0. */
export type Typed = Record<number, TypedCell>;

export interface Saved {
  series: Series | undefined;
  /** What each game shows while it has no score. */
  marks?: string[];
  changes?: Schemas["AwardChanges"];
}

export const cellOf = (series: Series | undefined, game: number): string => (series && markedGames(series)[game]) ?? "";

/**
 * The row waits for the secretary to review it. A dialog that opened by itself would swallow the typing of the next
 * row.
 */
export class NeedsReview extends Refusal {
  constructor({ matchCount, lostCount }: Changes) {
    const effects = [
      matchCount > 0 && `change ${counted(matchCount, "bowled match", "bowled matches")}`,
      lostCount > 0 && `take away ${counted(lostCount, "award")}`,
    ];
    super(`This would ${effects.filter(Boolean).join(" and ")}.`);
  }
}

/** Someone else has changed games that were typed here too. They are counted from 0. */
export class Clash extends Refusal {
  constructor(
    readonly games: number[],
    readonly current: Series | undefined,
  ) {
    const theirs = (game: number): string =>
      `Game ${game + 1}: Someone else has changed this to ${cellOf(current, game) || "not bowled"} meanwhile.`;
    super(games.map(theirs).join(" "));
  }
}

const factsOf = ({ bowlerId, contestDate, bowledOn, squad, unopposed, teamId, games }: Series): Facts => ({
  bowlerId,
  contestDate,
  bowledOn,
  squad,
  unopposed,
  teamId,
  games,
});

/** A score that still matches the stored game keeps that game's balls. */
function gameIn(cell: string, game: number, stored: Series | undefined): Game {
  const text = cell.trim();
  if (readAbsence(text) !== undefined) return null;
  const digits = text.replace(TEAM_ONLY, "$1$2");
  const isNumber = /^\d+$/.test(digits);
  if (!isNumber && /[ ,|]/.test(text)) return { frames: text };
  if (!isNumber || Number(digits) > PERFECT_GAME)
    throw new Refusal(`${text} is not a bowling score (0 to 300).`, `games[${game}]`);
  if (TEAM_ONLY.test(text)) return { teamOnly: Number(digits) };
  return Number(text) === stored?.scores[game] ? (stored.games[game] ?? null) : Number(text);
}

/** The games in which an unanswered score did arrive, and someone has replaced it since, perhaps with the old one. */
async function replacedGames(typed: Typed, current: Series | undefined): Promise<number[]> {
  const inDoubt = Object.keys(typed)
    .map(Number)
    .filter((game) => typed[game]?.unanswered);
  if (!current || inDoubt.length === 0) return [];
  const history = await allItems((page) => api.GET("/v1/series/{id}/history", at(current.id, page)));
  return inDoubt.filter((game) => {
    const last = history.findLast(({ before, after }) => !isSame(before.games[game], after?.games[game]));
    return last && typed[game]?.unanswered?.some((sent) => isSame(sent, last.before.games[game]));
  });
}

function merged(typed: Typed, count: number, current: Series | undefined, replaced: number[]): Game[] {
  const clashes: number[] = [];
  const games = Array.from({ length: Math.max(count, current?.games.length ?? 0) }, (_, game) => {
    const [cell, stored] = [typed[game], current?.games[game] ?? null];
    if (!cell) return stored;
    const entry = gameIn(cell.text, game, current);
    const isMine = [entry, ...(cell.unanswered ?? [])].some((mine) => isSame(mine, stored));
    const hasChanged = replaced.includes(game) || (readStandIn(cell.was) ? "" : cell.was) !== cellOf(current, game);
    if (hasChanged && !isMine) clashes.push(game);
    return entry;
  });
  if (clashes.length > 0) throw new Clash(clashes, current);
  // As in an import, a row of zeros was not bowled.
  return isAllZeros(games) ? games.map(() => null) : games;
}

type NeedsAsking = (changes: Changes) => boolean;

async function saveSeries(
  { member, date, squad, data, bowledOn, subFor }: Row,
  games: Series["games"],
  [current, ifUnchanged]: Awaited<ReturnType<typeof readToEdit<"/v1/series/{id}">>> | [],
  needsAsking: NeedsAsking,
  beforeWriting: (games: Game[]) => void,
): Promise<Saved> {
  function announced(query: Attempt): Attempt {
    if (!query.dryRun) beforeWriting(games);
    return query;
  }
  const isBlank = games.every((game) => game === null);
  if (!current || !ifUnchanged) {
    if (isBlank) return { series: undefined };
    const { leagueId, bowlerId } = member;
    const body = { bowlerId, contestDate: date, bowledOn, teamId: subFor, squad, games };
    const submit = (query: Attempt) => api.POST("/v1/leagues/{id}/series", { ...at(leagueId, announced(query)), body });
    const series = await saveWithConfirmation(data, submit, needsAsking);
    return { series, changes: series.changes };
  }
  if (isBlank) {
    const scores = current.games.map((_, game) => cellOf(current, game) || "–").join(", ");
    let wasShown = false;
    const remove = (query: Attempt) => {
      if (!query.dryRun && !wasShown) ask(`Delete ${member.name}'s series of ${longDate(date)} (${scores})?`);
      return api.DELETE("/v1/series/{id}", withQuery(ifUnchanged, announced(query)));
    };
    const removed = await saveWithConfirmation(data, remove, (changes) => {
      const needs = needsAsking(changes);
      wasShown ||= needs;
      return needs;
    });
    return { series: undefined, ...removed };
  }
  if (isSame(games, current.games)) return { series: current };
  const body = { ...factsOf(current), games };
  const correct = (query: Attempt) => api.PUT("/v1/series/{id}", { ...withQuery(ifUnchanged, announced(query)), body });
  const series = await saveWithConfirmation(data, correct, needsAsking);
  return { series, changes: series.changes };
}

/** A match of the latest night whose other team has no pins yet. It counts as a forfeit so far, but nothing is settled. */
const isHalfTyped = ({ data, date }: Row, match: Changes["matches"][number]): boolean =>
  match.date === date &&
  date >= (latestNight(data)?.date ?? date) &&
  match.before.teams.some(({ total }) => total === 0);

/** The scores go to the series, and then the marks to the lineup. Sending the same again does only what is left. */
export async function saveGames(
  row: Row,
  typed: Typed,
  isReview: boolean,
  beforeWriting: (games: Game[]) => void,
): Promise<Saved> {
  const { member, date, squad, seat } = row;
  const { leagueId, bowlerId } = member;
  const night = await allItems((page) =>
    api.GET("/v1/leagues/{id}/series", at(leagueId, { ...page, bowlerId, from: date, to: date })),
  );
  const id = night.find((series) => series.squad === squad)?.id;
  const reading = id ? await readToEdit("/v1/series/{id}", { id }) : ([] as []);
  const [current] = reading;
  const games = merged(typed, row.games, current, await replacedGames(typed, current));
  const cells = Object.values(typed);

  const isCorrection =
    current?.games.some((game, index) => game !== null && !isSame(game, games[index])) ||
    cells.some(({ was }) => readStandIn(was));
  // Every game that is entered changes its own night's match, so that alone needs no confirming.
  function needsAsking(changes: Changes): boolean {
    const matchCount = changes.matchCount - changes.matches.filter((match) => isHalfTyped(row, match)).length;
    const needs = isCorrection
      ? changesResults({ ...changes, matchCount })
      : changes.matches.some((match) => match.date !== date);
    if (needs && !isReview) throw new NeedsReview(changes);
    return needs;
  }

  if (!seat || !cells.some(({ text, was }) => readStandIn(text.trim()) || readStandIn(was)))
    return saveSeries(row, games, reading, needsAsking, beforeWriting);
  const cellsOver = (marks: string[]): string[] =>
    games.map((entry, game) => {
      const text = typed[game]?.text.trim() ?? (cellOf(current, game) || (marks[game] ?? ""));
      return entry !== null || readStandIn(text) ? text : "";
    });
  await checkMarks(row, seat, cellsOver);
  const saved = await saveSeries(row, games, reading, needsAsking, beforeWriting);
  return { ...saved, marks: await saveMarks(row, seat, cellsOver, needsAsking) };
}

export async function saveDetails(
  names: Names,
  seen: Series,
  wanted: Partial<Facts>,
  onRead: (current: Series) => void,
): Promise<Schemas["SavedSeries"]> {
  const [current, ifUnchanged] = await readToEdit("/v1/series/{id}", seen);
  onRead(current);
  const body = { ...factsOf(current), ...ownChanges<Partial<Facts>>(seen, wanted, current) };
  return saveWithConfirmation(names, (query) => api.PUT("/v1/series/{id}", { ...withQuery(ifUnchanged, query), body }));
}
