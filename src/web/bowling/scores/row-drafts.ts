// What is typed in the score grid and not saved yet. It stays on the device, so it outlasts a closed tab. Each game has
// an entry of its own, so that two tabs don't overwrite each other's.
import { isSame } from "../../ui/forms/edits.ts";
import { stored } from "../../ui/storage.ts";
import type { Row, Typed } from "./row-saving.ts";

export interface DraftCell extends Pick<Row, "date" | "squad" | "subFor"> {
  bowlerId: string;
  game: number;
  cell: Typed[number];
}

const entry = (leagueId: string, name = "") => stored<DraftCell | null>(`score ${leagueId} ${name}`, null);

const nameOf = ({ date, bowlerId, squad, game }: Omit<DraftCell, "cell">): string =>
  `${date} ${bowlerId} ${squad} ${game}`;

export function draftsIn(leagueId: string): DraftCell[] {
  const { key: prefix } = entry(leagueId);
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => entry(leagueId, key.slice(prefix.length)).get() ?? []);
}

export const draftOf = ({ member, date, squad }: Row): Typed =>
  Object.fromEntries(
    draftsIn(member.leagueId)
      .filter((draft) => draft.bowlerId === member.bowlerId && draft.date === date && draft.squad === squad)
      .map(({ game, cell }) => [game, cell]),
  );

/** Writes only the games that differ from `before`. */
export function keepDraft({ member: { leagueId, bowlerId }, date, squad, subFor }: Row, before: Typed, typed: Typed) {
  for (const game of Object.keys({ ...before, ...typed }).map(Number)) {
    const cell = typed[game];
    if (!isSame(cell, before[game]))
      entry(leagueId, nameOf({ date, bowlerId, squad, game })).set(
        cell ? { bowlerId, date, squad, subFor, game, cell } : null,
      );
  }
}

/** When a night's scores move, so does what is typed over them. What was typed for the new date already stays. */
export function moveDrafts(leagueId: string, from: string, to: string): void {
  for (const draft of draftsIn(leagueId).filter(({ date }) => date === from)) {
    const moved = { ...draft, date: to };
    const there = entry(leagueId, nameOf(moved));
    if (!there.get()) there.set(moved);
    entry(leagueId, nameOf(draft)).set(null);
  }
}
