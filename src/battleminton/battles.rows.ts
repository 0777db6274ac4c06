// How a battle is stored, and how the rules and the API see it.
import { now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import type { Where } from "../platform/database/query.ts";
import type { Source } from "../platform/database/source.ts";
import { found } from "../platform/problem.ts";
import type { Battle, Contact, NewContact } from "./battles.schemas.ts";
import { type BattleState, isFinished, type Side, summaryOf, winnerOf } from "./rules/battle.ts";
import { DEFAULT_POINTS, type PointsTable, pointsFor } from "./rules/contact.ts";
import { EVENTS, type EventId } from "./rules/events.ts";
import type { Result } from "./rules/records.ts";

export type BattleRow = Row<"Battle">;

export const battleRow = async (source: Source, id: string): Promise<BattleRow> =>
  found(await source.get("Battle", id), "battle", id);

export const newBattleRow = (
  id: string,
  terms: { event: string; playTo?: number | null; points?: Partial<PointsTable> },
  west: Row<"Player">,
  east: Row<"Player">,
): BattleRow => ({
  id,
  event: terms.event,
  westId: west.id,
  westName: west.name,
  eastId: east.id,
  eastName: east.name,
  points: JSON.stringify({ ...DEFAULT_POINTS, ...terms.points }),
  playTo: terms.playTo ?? null,
  called: false,
  forfeitedBy: null,
  tournamentId: null,
  matchNumber: null,
  court: null,
  version: 1,
  createdAt: now(),
  createdBy: null,
  finishedAt: null,
  contactCount: 0,
  westScore: 0,
  eastScore: 0,
  lastContact: null,
});

const STATE_COLUMNS = ["westScore", "eastScore", "playTo", "called", "forfeitedBy"] as const;

export const stateOf = ({
  westScore,
  eastScore,
  playTo,
  called,
  forfeitedBy,
}: Pick<BattleRow, (typeof STATE_COLUMNS)[number]>): BattleState => ({
  scores: { west: westScore, east: eastScore },
  playTo,
  called,
  forfeitedBy: forfeitedBy as Side | null,
});

export const withPoints = (battle: BattleRow, scorer: Side, points: number): BattleRow =>
  scorer === "west"
    ? { ...battle, westScore: battle.westScore + points }
    : { ...battle, eastScore: battle.eastScore + points };

/** Keeps `finishedAt` true to the rest of the row. */
export function withFinishTime(battle: BattleRow): BattleRow {
  const finishedAt = isFinished(stateOf(battle)) ? (battle.finishedAt ?? now()) : null;
  return finishedAt === battle.finishedAt ? battle : { ...battle, finishedAt };
}

export function viewBattle(battle: BattleRow): Battle {
  const state = stateOf(battle);
  return {
    id: battle.id,
    event: battle.event as EventId,
    west: { name: battle.westName, score: battle.westScore, playerId: battle.westId },
    east: { name: battle.eastName, score: battle.eastScore, playerId: battle.eastId },
    status: isFinished(state) ? "finished" : "live",
    winner: winnerOf(state),
    summary: summaryOf({ west: battle.westName, east: battle.eastName }, state.scores),
    version: battle.version,
    points: JSON.parse(battle.points) as PointsTable,
    playTo: battle.playTo,
    forfeitedBy: state.forfeitedBy,
    lastContact: battle.lastContact === null ? null : (JSON.parse(battle.lastContact) as Contact),
    tournamentId: battle.tournamentId,
    createdAt: battle.createdAt,
    finishedAt: battle.finishedAt,
    court: battle.court,
  };
}

export function viewContact(battle: BattleRow, row: Row<"Contact">): Contact {
  const { id, number, scorer, shuttlecockPart, bodyPart, voided, createdAt } = row as Row<"Contact"> & NewContact;
  const points = pointsFor(
    EVENTS[battle.event as EventId],
    { shuttlecockPart, bodyPart },
    JSON.parse(battle.points) as PointsTable,
  );
  return { id, number, scorer, shuttlecockPart, bodyPart, points, voided, createdAt };
}

export const playedBy = (playerId: string) => ({ OR: [{ westId: playerId }, { eastId: playerId }] });

/** The finished battles among these, in the order that they finished. */
export async function resultsOf(source: Source, where: Where<"Battle">): Promise<Result[]> {
  const battles = await source.find("Battle", {
    where: { ...where, finishedAt: { not: null } },
    orderBy: { finishedAt: "asc", id: "asc" },
    select: ["westId", "eastId", ...STATE_COLUMNS],
  });
  return battles.map((battle) => {
    const state = stateOf(battle);
    return {
      players: { west: battle.westId, east: battle.eastId },
      scores: state.scores,
      winner: winnerOf(state),
      forfeited: state.forfeitedBy !== null,
    };
  });
}
