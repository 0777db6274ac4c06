import type { Bowler, Series } from "../scoring/series.ts";
import { ageOn } from "../season/calendar.ts";
import { type AwardConditions, isBounded, notMet, type Verdict, verdict, within } from "./criterion.ts";

/** Null where the criterion does not set the condition. */
type Condition = (series: Series, bowler: Bowler, criterion: AwardConditions) => Verdict | null;

/** The same verdict, with a reason that says no more than the award itself would. */
const withoutRevealing = ({ met }: Verdict, detail: string): Verdict =>
  verdict(met, `the bowler's ${detail} qualifies`, `the bowler's ${detail} is not known to qualify`);

const average: Condition = (_series, { average }, { minAverage, maxAverage }) => {
  if (!isBounded(minAverage, maxAverage)) return null;
  return average === null
    ? notMet("the bowler has no average yet")
    : within("average", average, minAverage, maxAverage);
};

const age: Condition = ({ bowledOn }, { birthDate, shown }, { minAge, maxAge }) => {
  if (!isBounded(minAge, maxAge)) return null;
  const told =
    birthDate === null
      ? notMet("the bowler's birth date is not known")
      : within("age", ageOn(bowledOn, birthDate), minAge, maxAge);
  return shown?.includes("birthDate") === false ? withoutRevealing(told, "age") : told;
};

const gender: Condition = (_series, { gender, shown }, criterion) => {
  if (!criterion.gender) return null;
  const told = gender
    ? verdict(gender === criterion.gender, `gender is ${gender}`, `gender is ${gender}, not ${criterion.gender}`)
    : notMet("the bowler's gender is not known");
  return shown?.includes("gender") === false ? withoutRevealing(told, "gender") : told;
};

const opposed: Condition = ({ unopposed }, _bowler, { opposedOnly }) =>
  opposedOnly ? verdict(!unopposed, "the series was opposed", "the series was bowled unopposed") : null;

const CONDITIONS = [average, age, gender, opposed];

/** A verdict on each condition that the criterion sets. */
export const conditionsOf = (series: Series, bowler: Bowler, criterion: AwardConditions): Verdict[] =>
  CONDITIONS.map((condition) => condition(series, bowler, criterion)).filter((each) => each !== null);
