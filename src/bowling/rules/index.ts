export { AWARD_TYPES, type AwardType } from "./awards/award-types.ts";
export { type Evaluation, evaluate } from "./awards/awards.ts";
export { type Criterion, criteriaFaults, type Program } from "./awards/program.ts";
export { STANDARD_PROGRAM } from "./awards/standard-program.ts";
export { ImpossibleGame } from "./scoring/frames.ts";
export { type Bowler, type GameEntry, gameOf, type Series } from "./scoring/series.ts";
export { averageGoingIn } from "./season/averages.ts";
export { ageOn, seasonOf } from "./season/calendar.ts";
export { handicapFor } from "./season/handicaps.ts";
