// How a battle is stored, and how the rules and the API see it.

import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Where } from "../../platform/database/query.ts";
import type { Source } from "../../platform/database/source.ts";
import { nameKey } from "../../platform/names.ts";
import { found } from "../../platform/problem.ts";
import {
  type BattleState,
  endingOf,
  isFinished,
  SIDES,
  type Side,
  scoresOf,
  summaryOf,
  winnerOf,
} from "../rules/battle.ts";
import { type Clock, isUnstarted } from "../rules/clock.ts";
import { DEFAULT_POINTS, type PointsTable, pointsFor } from "../rules/contact.ts";
import { EVENTS, type EventId } from "../rules/events.ts";
import type { Result } from "../rules/records.ts";
import type { Battle, Contact } from "./battles.schemas.ts";

export type BattleRow = Row<"Battle">;

export const battleRow = async (source: Source, id: string): Promise<BattleRow> =>
  found(await source.get("Battle", id), "battle", id);

export const toJson = (value: object | null | undefined): string | null => (value ? JSON.stringify(value) : null);
export const fromJson = <T>(json: string | null): T | null => (json === null ? null : (JSON.parse(json) as T));

interface BattleSettings {
  event: string;
  playTo?: number | null;
  points?: Partial<PointsTable>;
  timeLimitSeconds?: number | null;
}

export const newBattleRow = (
  id: string,
  settings: BattleSettings,
  west: { id: string; name: string },
  east: { id: string; name: string },
): BattleRow => ({
  id,
  event: settings.event,
  westId: west.id,
  westName: west.name,
  eastId: east.id,
  eastName: east.name,
  points: JSON.stringify({ ...DEFAULT_POINTS, ...settings.points }),
  playTo: settings.playTo ?? null,
  called: false,
  forfeitedBy: null,
  walkover: false,
  paper: null,
  needsWinner: false,
  clock: settings.timeLimitSeconds
    ? toJson({ limitSeconds: settings.timeLimitSeconds, elapsedMs: 0, runningSince: null })
    : null,
  tournamentId: null,
  matchNumber: null,
  set: null,
  waitsFor: null,
  court: null,
  formerCourt: null,
  calledAt: null,
  putBackAt: null,
  version: 1,
  createdAt: now(),
  createdBy: null,
  finishedAt: null,
  contactCount: 0,
  westScore: 0,
  eastScore: 0,
  lastContact: null,
  commitNumber: null,
});

const STATE_COLUMNS = [
  "westScore",
  "eastScore",
  "playTo",
  "called",
  "forfeitedBy",
  "walkover",
  "paper",
  "needsWinner",
  "clock",
] as const;

export const stateOf = (battle: Pick<BattleRow, (typeof STATE_COLUMNS)[number]>): BattleState => ({
  scores: { west: battle.westScore, east: battle.eastScore },
  playTo: battle.playTo,
  called: battle.called,
  forfeitedBy: battle.forfeitedBy,
  walkover: battle.walkover,
  paper: fromJson(battle.paper),
  needsWinner: battle.needsWinner,
  clock: fromJson(battle.clock),
});

export const withState = (battle: BattleRow, state: BattleState): BattleRow => ({
  ...battle,
  westScore: state.scores.west,
  eastScore: state.scores.east,
  called: state.called,
  forfeitedBy: state.forfeitedBy,
  walkover: Boolean(state.walkover),
  paper: toJson(state.paper),
  clock: toJson(state.clock),
  finishedAt: isFinished(state) ? (battle.finishedAt ?? now()) : null,
});

/** Whether the battle has a contact, a result or a started clock. */
export function hasBegun(battle: BattleRow): boolean {
  if (battle.lastContact !== null || (battle.finishedAt !== null && !battle.walkover)) return true;
  const clock = fromJson<Clock>(battle.clock);
  return Boolean(clock && !isUnstarted(clock));
}

export const pairingOf = ({ westName, eastName }: BattleRow): string => `${westName} against ${eastName}`;

/** `player` is a name or an id. Undefined for someone who is on neither side. */
export function sideOf(battle: BattleRow, { scorer, player }: { scorer?: Side; player?: string }): Side | undefined {
  if (!player) return scorer;
  const side = SIDES.find(
    (each) => battle[`${each}Id`] === player || nameKey(battle[`${each}Name`]) === nameKey(player),
  );
  return scorer && scorer !== side ? undefined : side;
}

export function viewBattle(battle: BattleRow): Battle {
  const state = stateOf(battle);
  const scores = scoresOf(state);
  const ending = endingOf(state);
  return {
    id: battle.id,
    event: battle.event as EventId,
    west: { name: battle.westName, score: scores.west, playerId: battle.westId },
    east: { name: battle.eastName, score: scores.east, playerId: battle.eastId },
    status: ending ? "finished" : "live",
    winner: winnerOf(state),
    summary: summaryOf({ west: battle.westName, east: battle.eastName }, scores),
    version: battle.version,
    points: JSON.parse(battle.points) as PointsTable,
    playTo: battle.playTo,
    forfeitedBy: state.forfeitedBy === "both" ? null : state.forfeitedBy,
    lastContact: fromJson(battle.lastContact),
    tournamentId: battle.tournamentId,
    createdAt: battle.createdAt,
    finishedAt: battle.finishedAt,
    court: battle.waitsFor ? null : battle.court,
    ending,
    tally: state.paper ? state.scores : undefined,
    needsWinner: battle.needsWinner || undefined,
    clock: state.clock ?? undefined,
    set: fromJson<Battle["set"]>(battle.set) ?? undefined,
    waitsFor: battle.waitsFor ?? undefined,
  };
}

const worthOf = (battle: BattleRow, contact: Pick<Contact, "shuttlecockPart" | "bodyPart">): number =>
  pointsFor(EVENTS[battle.event as EventId], contact, JSON.parse(battle.points) as PointsTable);

export function viewContact(battle: BattleRow, row: Row<"Contact">): Contact {
  const { id, number, scorer, shuttlecockPart, bodyPart, voided, createdAt } = row as Row<"Contact"> &
    Pick<Contact, "shuttlecockPart" | "bodyPart">;
  return {
    id,
    number,
    scorer,
    shuttlecockPart,
    bodyPart,
    points: worthOf(battle, { shuttlecockPart, bodyPart }),
    voided,
    createdAt,
    occurredAt: row.occurredAt ?? undefined,
    source: row.source ?? undefined,
    hitId: row.hitId ?? undefined,
  };
}

export const playedBy = (playerId: string) => ({ OR: [{ westId: playerId }, { eastId: playerId }] });

const RESULT_COLUMNS = ["event", "westId", "eastId", "finishedAt", ...STATE_COLUMNS] as const;

export type FinishedBattle = Pick<BattleRow, "id" | (typeof RESULT_COLUMNS)[number]>;

export const finishedBattles = (source: Source, where: Where<"Battle">): Promise<FinishedBattle[]> =>
  source.find("Battle", { where, select: [...RESULT_COLUMNS] }).then(inFinishingOrder);

export const finishOf = ({ finishedAt, id }: FinishedBattle): string => `${finishedAt} ${id}`;

/** Leaves out the battles that have not finished. */
export const inFinishingOrder = (battles: FinishedBattle[]): FinishedBattle[] =>
  battles.filter(({ finishedAt }) => finishedAt).sort((a, b) => (finishOf(a) < finishOf(b) ? -1 : 1));

export function resultOf(battle: FinishedBattle): Result {
  const state = stateOf(battle);
  return {
    players: { west: battle.westId, east: battle.eastId },
    scores: scoresOf(state),
    winner: winnerOf(state),
    forfeited: state.forfeitedBy !== null,
  };
}
