import type { Bowler, Series } from "../scoring/series.ts";
import { ageOn } from "../season/calendar.ts";
import { isBounded, notMet, type Terms, type Verdict, verdict, within } from "./criterion.ts";

/** Null where the criterion does not set the condition. */
type Condition = (series: Series, bowler: Bowler, criterion: Terms) => Verdict | null;

const average: Condition = (_series, { average }, { minAverage, maxAverage }) => {
  if (!isBounded(minAverage, maxAverage)) return null;
  return average === null
    ? notMet("the bowler has no average yet")
    : within("average", average, minAverage, maxAverage);
};

const age: Condition = ({ bowledOn }, { birthDate }, { minAge, maxAge }) => {
  if (!isBounded(minAge, maxAge)) return null;
  return birthDate === null
    ? notMet("the bowler's birth date is not known")
    : within("age", ageOn(bowledOn, birthDate), minAge, maxAge);
};

const gender: Condition = (_series, bowler, criterion) => {
  if (!criterion.gender) return null;
  if (!bowler.gender) return notMet("the bowler's gender is not known");
  return verdict(
    bowler.gender === criterion.gender,
    `gender is ${bowler.gender}`,
    `gender is ${bowler.gender}, not ${criterion.gender}`,
  );
};

const opposed: Condition = ({ unopposed }, _bowler, { opposedOnly }) =>
  opposedOnly ? verdict(!unopposed, "the series was opposed", "the series was bowled unopposed") : null;

const CONDITIONS = [average, age, gender, opposed];

/** A verdict on each condition that the criterion sets. */
export const conditionsOf = (series: Series, bowler: Bowler, criterion: Terms): Verdict[] =>
  CONDITIONS.map((condition) => condition(series, bowler, criterion)).filter((each) => each !== null);
