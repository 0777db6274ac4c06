// A court that is renamed keeps its battles, and answers to its old names too.
import { isSameCourt } from "./courts.ts";

export interface Renaming {
  from: string;
  to: string;
}

const MAX_RENAMINGS = 64;

/** As the tournament spells it. */
export const courtAmong = (courts: string[], court: string | null): string | undefined =>
  court === null ? undefined : courts.find((each) => isSameCourt(each, court));

/** A new name at the position of a removed name renames that court, unless the list has changed too much to tell. */
export function renamingsAfter(before: string[], after: string[], earlier: Renaming[] = []): Renaming[] {
  const isClear = before.length === after.length || before.filter((name) => !courtAmong(after, name)).length === 1;
  const latest = (isClear ? before : []).flatMap((from, index) => {
    const to = after[index];
    return to && !courtAmong(after, from) && !courtAmong(before, to) ? [{ from, to }] : [];
  });
  return [...earlier.map(({ from, to }) => ({ from, to: presentName(latest, to) })), ...latest]
    .filter(({ from }) => !courtAmong(after, from))
    .slice(-MAX_RENAMINGS);
}

export const presentName = (renamings: Renaming[] | undefined, court: string): string =>
  renamings?.find(({ from }) => isSameCourt(from, court))?.to ?? court;

export const formerNamesOf = (renamings: Renaming[] | undefined, court: string | null | undefined): string[] =>
  (renamings ?? []).flatMap(({ from, to }) => (court && isSameCourt(to, court) ? from : []));
