// How a domain adds to the feed. src/feed/ reads it and delivers it.
import { now } from "./clock.ts";
import type { Row } from "./database/model.ts";
import type { Source, Write } from "./database/source.ts";
import { newId } from "./ids.ts";

/** The league, tournament or board that readers can filter by. */
export type Places = Partial<Pick<Row<"FeedEntry">, "leagueId" | "tournamentId" | "boardId">>;

/** Anything older than this is history, and is not announced. It is well within the time that entries are kept. */
export const RECENT_DAYS = 14;

export interface Shown {
  text: string;
  data: { id: string };
}

/** One type of entry. `Data` is what an entry stores. */
export interface FeedType<Data extends { id: string } = never> {
  description: string;
  /** Too frequent for a chat channel, so Discord and Slack get it only if they ask. */
  isRoutine?: true;
  /** When it happened, if that can be long before its entry. Discord and Slack are spared history that is brought in. */
  dateOf?(data: Data): string | null;
  /** The entry as the public may see it now. Undefined once its subject is erased or hidden. */
  show(source: Source, data: Data): Promise<Shown | undefined> | Shown;
}

export interface DomainFeed {
  types: Record<string, FeedType>;
  /** Adds the entries that a write's changes call for. Every write runs it, so none can forget. */
  announceChanges(write: Write): Promise<void>;
}

/** Returns a function that adds an entry of one of these types. It is committed with the write, or not at all. */
export const announcer =
  <Types extends Record<string, FeedType>>() =>
  <Type extends keyof Types & string>(
    write: Write,
    type: Type,
    data: Parameters<Types[Type]["show"]>[1],
    places: Places,
  ): void =>
    write.put("FeedEntry", {
      id: newId(),
      commitNumber: null,
      type,
      at: now(),
      subjectId: (data as { id: string }).id,
      leagueId: null,
      tournamentId: null,
      boardId: null,
      ...places,
      data: JSON.stringify(data),
    });

/** The earlier entries of what was deleted are no longer shown, so its name is gone too. */
export const deletion = (text: string): FeedType<{ id: string }> => ({
  description: `${text} \`data\` has only its id.`,
  isRoutine: true,
  show: (_source, data) => ({ text, data }),
});
