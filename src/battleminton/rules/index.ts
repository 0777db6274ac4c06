export { type BattleState, isFinished, type Side, summaryOf, tally, winnerOf } from "./battle.ts";
export {
  type Contact,
  DEFAULT_POINTS,
  isOnTarget,
  isScoringContact,
  isScoringShuttlecockPart,
  pointsFor,
} from "./contact.ts";
export {
  type BattleEvent,
  BODY_PARTS,
  type BodyPart,
  EVENTS,
  SHUTTLECOCK_PARTS,
  type ShuttlecockPart,
} from "./events.ts";
