export { averageGoingIn, handicapFor } from "./averages.ts";
export { AWARD_TYPES, type AwardType } from "./award-types.ts";
export { type Evaluation, evaluate } from "./awards.ts";
export { ageOn, seasonOf } from "./calendar.ts";
export { ImpossibleGame } from "./frames.ts";
export { type Criterion, criteriaFaults, type Program } from "./program.ts";
export { type Bowler, type GameEntry, gameOf, type Series } from "./series.ts";
export { STANDARD_PROGRAM } from "./standard-program.ts";
