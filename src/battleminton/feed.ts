// What Battleminton adds to the feed.

import { isDeepStrictEqual } from "node:util";
import { courtName } from "../identity/rules/courts.ts";
import type { Change, Source, Write } from "../platform/database/source.ts";
import { announcer, type DomainFeed, deletion, type FeedType } from "../platform/feed.ts";
import { type BattleRow, resultOf, viewBattle } from "./battles/battles.rows.ts";
import type { Battle } from "./battles/battles.schemas.ts";
import { isPlaying } from "./courts/calling.ts";
import { opponentOf, type Side, summaryOf } from "./rules/battle.ts";
import { entrantIn, entrantsOf } from "./tournaments/tournaments.rows.ts";
import type { Tournament } from "./tournaments/tournaments.schemas.ts";
import { getTournament } from "./tournaments/tournaments.ts";

/** A player may have been renamed, merged or deleted since, as when the name was rude. The battle then says who played. */
async function withPresentNames(source: Source, battle: Battle, row: BattleRow): Promise<Battle> {
  async function present(side: Side): Promise<Battle[Side]> {
    const { playerId } = battle[side];
    const other = playerId && playerId !== row[`${side}Id`] ? await source.get("Player", playerId) : null;
    return { ...battle[side], playerId: other?.id ?? row[`${side}Id`], name: other?.name ?? row[`${side}Name`] };
  }
  const [west, east] = [await present("west"), await present("east")];
  return {
    ...battle,
    west,
    east,
    summary: summaryOf({ west: west.name, east: east.name }, { west: west.score, east: east.score }),
  };
}

function resultInWords(battle: Battle): string {
  const { west, east, winner, ending, forfeitedBy, set } = battle;
  if (!ending) return `The result of ${west.name} against ${east.name} was taken back`;
  if (ending === "neitherCame") return `Neither ${west.name} nor ${east.name} came`;
  if (!winner) return `${west.name} and ${east.name} drew ${west.score}–${east.score}`;
  const [won, lost] = [battle[winner], battle[opponentOf(winner)]];
  return `${won.name} beat ${lost.name} ${forfeitedBy ? "by forfeit" : `${won.score}–${lost.score}`}${set ? ` in set ${set.number}` : ""}`;
}

/** A result that was entered on a later day says when it was played. */
const playedOn = ({ finishedAt, createdAt }: Battle): string =>
  finishedAt && finishedAt < createdAt ? ` on ${finishedAt.slice(0, 10)}` : "";

/** When a battle or tournament is deleted, its entries disappear, and so do the names in them. */
const ofBattle = (description: string, say: (battle: Battle) => string): FeedType<Battle> => ({
  description,
  dateOf: ({ finishedAt }) => finishedAt,
  async show(source, stored) {
    const row = await source.get("Battle", stored.id);
    if (!row) return undefined;
    const data = await withPresentNames(source, stored, row);
    const tournament = data.tournamentId && (await source.get("Tournament", data.tournamentId));
    return { text: `${tournament ? `${tournament.name}: ` : ""}${say(data)}.`, data };
  },
});

const TYPES = {
  "battle.finished": ofBattle(
    "A battle has a result. `data` is the battle.",
    (battle) => resultInWords(battle) + playedOn(battle),
  ),
  "battle.corrected": ofBattle(
    "A result has changed, or was taken back.",
    (battle) => `${resultInWords(battle)}${playedOn(battle)} (a correction)`,
  ),
  "battle.deleted": deletion("A battle that had a result was deleted."),
  "match.called": {
    ...ofBattle(
      "A tournament's match was called to a court. `data` is its battle.",
      ({ west, east, court }) => `${west.name} against ${east.name} is called to ${courtName(court ?? "")}`,
    ),
    isRoutine: true,
  },
  "tournament.finished": {
    description:
      "A tournament is over. It comes again if a correction changes the winner, or after its last result was taken back.",
    async show(source: Source, { winnerId, ...stored }: Tournament & { winnerId?: string }) {
      if (!(await source.get("Tournament", stored.id))) return undefined;
      const { name, players } = await getTournament(source, stored.id);
      const winner = (winnerId && (await source.get("Player", winnerId))?.name) || stored.winner;
      return {
        text: winner ? `${winner} has won ${name}.` : `${name} has finished.`,
        data: { ...stored, name, players, winner },
      };
    },
  },
  "tournament.deleted": deletion("A tournament was deleted, with its results."),
} satisfies Record<string, FeedType>;

const announce = announcer<typeof TYPES>();

/** `isMerge` says that players' ids change without any result changing. */
function typeOf(
  { before, after }: Change<BattleRow>,
  isMerge: boolean,
): Exclude<keyof typeof TYPES, `tournament.${string}`> | undefined {
  if (!after) return before?.finishedAt ? "battle.deleted" : undefined;
  if (before?.finishedAt) {
    const outcomeOf = (row: BattleRow) =>
      row.finishedAt && { ...resultOf(row), ...(isMerge && { players: null }), day: row.finishedAt.slice(0, 10) };
    return isDeepStrictEqual(outcomeOf(before), outcomeOf(after)) ? undefined : "battle.corrected";
  }
  if (after.finishedAt) return "battle.finished";
  const isNextSet = !before && (viewBattle(after).set?.number ?? 1) > 1;
  return after.calledAt && after.calledAt !== before?.calledAt && isPlaying(after) && !isNextSet
    ? "match.called"
    : undefined;
}

async function announceChanges(write: Write): Promise<void> {
  const tournaments = write.changesTo("Tournament");
  const deleted = tournaments.find(({ after }) => !after)?.before;
  if (deleted) return announce(write, "tournament.deleted", { id: deleted.id }, { tournamentId: deleted.id });
  const isMerge = write.changesTo("Player").some(({ after }) => !after);
  const entries = write.changesTo("Battle").flatMap((change) => {
    const type = typeOf(change, isMerge);
    return type ? [{ type, row: (change.after ?? change.before) as BattleRow }] : [];
  });
  // A result comes before the calls that it leads to.
  entries.sort((a, b) => Number(a.type === "match.called") - Number(b.type === "match.called"));
  for (const { type, row } of entries)
    announce(write, type, type === "battle.deleted" ? { id: row.id } : viewBattle(row), {
      tournamentId: row.tournamentId,
    });
  for (const { before, after } of tournaments) {
    if (after?.status !== "finished" || (before?.status === "finished" && before.winnerSeed === after.winnerSeed))
      continue;
    const winnerId = entrantIn(await entrantsOf(write, after.id), after.winnerSeed)?.id;
    announce(
      write,
      "tournament.finished",
      { ...(await getTournament(write, after.id)), winnerId },
      { tournamentId: after.id },
    );
  }
}

export const BATTLEMINTON_FEED: DomainFeed = { types: TYPES, announceChanges };
