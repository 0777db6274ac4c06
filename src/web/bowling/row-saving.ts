// Saves what was typed in one row of the score grid, on top of whatever the server has by now.
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { ownChanges, readToEdit } from "../ui/edits.ts";
import { ask, Refusal } from "../ui/errors.ts";
import { longDate } from "../ui/words.ts";

type Series = Schemas["Series"];
type Facts = Schemas["NewSeries"];

export interface Row {
  member: Schemas["Member"];
  date: string;
  squad: number;
  games: number;
}

/** By game, counted from 0: what was typed, and the score that it was typed over. */
export type Typed = Record<number, { text: string; was: number | null }>;

export interface Saved {
  series: Series | undefined;
  changes?: Schemas["AwardChanges"];
}

/** Someone else has changed games that were typed here too. They are counted from 0. */
export class Clash extends Refusal {
  constructor(
    readonly games: number[],
    readonly current: Series | undefined,
  ) {
    const theirs = (game: number): string =>
      `Game ${game + 1}: Someone else has changed this to ${current?.scores[game] ?? "not bowled"} meanwhile.`;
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
  if (/[ ,|]/.test(text)) return { frames: text };
  if (!/^\d+$/.test(text) || Number(text) > 300)
    throw new Refusal(`${text} is not a bowling score (0 to 300).`, `games[${game}]`);
  return Number(text) === stored?.scores[game] ? (stored.games[game] ?? null) : Number(text);
}

function merged(typed: Typed, count: number, current: Series | undefined): Series["games"] {
  const clashes: number[] = [];
  const games = Array.from({ length: Math.max(count, current?.games.length ?? 0) }, (_, game) => {
    const [cell, stored] = [typed[game], current?.games[game] ?? null];
    if (!cell) return stored;
    const entry = gameIn(cell.text, game, current);
    const isMine = JSON.stringify(entry) === JSON.stringify(stored);
    if (!isMine && cell.was !== (current?.scores[game] ?? null)) clashes.push(game);
    return entry;
  });
  if (clashes.length > 0) throw new Clash(clashes, current);
  return games;
}

export async function saveGames({ member, date, squad, games: count }: Row, typed: Typed): Promise<Saved> {
  const { leagueId, bowlerId } = member;
  const night = await allItems((page) =>
    api.GET("/v1/leagues/{id}/series", at(leagueId, { ...page, bowlerId, from: date, to: date })),
  );
  const id = night.find((series) => series.squad === squad)?.id;
  const [current, ifUnchanged] = id ? await readToEdit("/v1/series/{id}", { id }) : [];
  const games = merged(typed, count, current);
  const isBlank = games.every((game) => game === null);

  if (!current || !ifUnchanged) {
    const body = { bowlerId, contestDate: date, squad, games };
    const series = isBlank ? undefined : await answerOf(api.POST("/v1/leagues/{id}/series", { ...at(leagueId), body }));
    return { series, changes: series?.changes };
  }
  if (isBlank) {
    const scores = current.scores.map((score) => score ?? "–").join(", ");
    ask(`Delete ${member.name}'s series of ${longDate(date)} (${scores}), and the awards that it earned?`);
    return { series: undefined, ...(await answerOf(api.DELETE("/v1/series/{id}", ifUnchanged))) };
  }
  const series = await answerOf(api.PUT("/v1/series/{id}", { ...ifUnchanged, body: { ...factsOf(current), games } }));
  return { series, changes: series.changes };
}

export async function saveDetails(
  seen: Series,
  wanted: Partial<Facts>,
  onRead: (current: Series) => void,
): Promise<Schemas["SavedSeries"]> {
  const [current, ifUnchanged] = await readToEdit("/v1/series/{id}", seen);
  onRead(current);
  const body = { ...factsOf(current), ...ownChanges<Partial<Facts>>(seen, wanted, current) };
  return answerOf(api.PUT("/v1/series/{id}", { ...ifUnchanged, body }));
}
