// Saves what was typed in one row of the score grid, on top of whatever the server has by now.
import { allItems, api, at, type Schemas } from "../ui/api.ts";
import { isSame, ownChanges, readToEdit } from "../ui/edits.ts";
import { ask, Refusal } from "../ui/errors.ts";
import { counted, longDate } from "../ui/words.ts";
import type { Names } from "./consequences.tsx";
import { markedGames } from "./marks.tsx";
import { settled, unsettles, withQuery } from "./settled.tsx";

type Series = Schemas["Series"];
type Facts = Schemas["NewSeries"];
type Changes = Schemas["AwardChanges"];

export interface Row {
  member: Schemas["Member"];
  date: string;
  squad: number;
  games: number;
  names: Names;
}

/** By game, counted from 0: what was typed, and the score that it was typed over. */
export type Typed = Record<number, { text: string; was: string }>;

export interface Saved {
  series: Series | undefined;
  changes?: Schemas["AwardChanges"];
}

export const cellOf = (series: Series | undefined, game: number): string => (series && markedGames(series)[game]) ?? "";

/** The row waits to be looked over. A question that came up by itself would catch the typing of the next row. */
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
function gameIn(cell: string, game: number, stored: Series | undefined): Series["games"][number] {
  const text = cell.trim();
  if (/^(-|abs|b\d*)?$/i.test(text)) return null;
  const [, mark, digits] = /^(i?) *(\d+)$/i.exec(text) ?? [];
  if (!digits && /[ ,|]/.test(text)) return { frames: text };
  if (!digits || Number(digits) > 300)
    throw new Refusal(`${text} is not a bowling score (0 to 300).`, `games[${game}]`);
  if (mark) return { teamOnly: Number(digits) };
  return Number(text) === stored?.scores[game] ? (stored.games[game] ?? null) : Number(text);
}

function merged(typed: Typed, count: number, current: Series | undefined): Series["games"] {
  const clashes: number[] = [];
  const games = Array.from({ length: Math.max(count, current?.games.length ?? 0) }, (_, game) => {
    const [cell, stored] = [typed[game], current?.games[game] ?? null];
    if (!cell) return stored;
    const entry = gameIn(cell.text, game, current);
    const isMine = JSON.stringify(entry) === JSON.stringify(stored);
    if (!isMine && cell.was !== cellOf(current, game)) clashes.push(game);
    return entry;
  });
  if (clashes.length > 0) throw new Clash(clashes, current);
  return games;
}

export async function saveGames(row: Row, typed: Typed, isReview: boolean): Promise<Saved> {
  const { member, date, squad, games: count, names } = row;
  const { leagueId, bowlerId } = member;
  const night = await allItems((page) =>
    api.GET("/v1/leagues/{id}/series", at(leagueId, { ...page, bowlerId, from: date, to: date })),
  );
  const id = night.find((series) => series.squad === squad)?.id;
  const [current, ifUnchanged] = id ? await readToEdit("/v1/series/{id}", { id }) : [];
  const games = merged(typed, count, current);
  const isBlank = games.every((game) => game === null);

  const isCorrection = current?.games.some((game, index) => game !== null && !isSame(game, games[index]));
  let wasShown = false;
  // Every game that is entered moves its own night's match, which is no news.
  function needsAsking(changes: Changes): boolean {
    const needs = isCorrection ? unsettles(changes) : changes.matches.some((match) => match.date !== date);
    if (needs && !isReview) throw new NeedsReview(changes);
    wasShown ||= needs;
    return needs;
  }

  if (!current || !ifUnchanged) {
    if (isBlank) return { series: undefined };
    const body = { bowlerId, contestDate: date, squad, games };
    const submit = (dryRun: boolean) => api.POST("/v1/leagues/{id}/series", { ...at(leagueId, { dryRun }), body });
    const series = await settled(names, submit, needsAsking);
    return { series, changes: series.changes };
  }
  if (isBlank) {
    const scores = current.games.map((_, game) => cellOf(current, game) || "–").join(", ");
    const remove = (dryRun: boolean) => {
      if (!dryRun && !wasShown) ask(`Delete ${member.name}'s series of ${longDate(date)} (${scores})?`);
      return api.DELETE("/v1/series/{id}", withQuery(ifUnchanged, { dryRun }));
    };
    return { series: undefined, ...(await settled(names, remove, needsAsking)) };
  }
  const body = { ...factsOf(current), games };
  const correct = (dryRun: boolean) => api.PUT("/v1/series/{id}", { ...withQuery(ifUnchanged, { dryRun }), body });
  const series = await settled(names, correct, needsAsking);
  return { series, changes: series.changes };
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
  return settled(names, (dryRun) => api.PUT("/v1/series/{id}", { ...withQuery(ifUnchanged, { dryRun }), body }));
}
