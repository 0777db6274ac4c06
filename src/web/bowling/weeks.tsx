// A season's weeks, lanes and parts, as the pages load, name and choose them.
import type { VNode } from "preact";
import { pairingsOf } from "../../bowling/rules/season/schedule.ts";
import { Choice } from "../ui/forms/fields.tsx";
import { usePlace } from "../ui/place.tsx";
import { allItems, api, type Schemas } from "../ui/server/api.ts";
import { longDate } from "../ui/words.ts";
import { type LeagueData, nightNumbered } from "./league.ts";

type Night = Schemas["LeagueNight"];

export const KIND_NAMES: Record<Schemas["Week"]["kind"], string> = {
  regular: "Regular",
  position: "Position round",
  rollOff: "Roll-off",
};

export const weekName = ({ week, date }: Pick<Night, "week" | "date">): string => `Week ${week}, ${longDate(date)}`;

export const lanesName = (lane: number): string => (lane === 0 ? "Bye" : `${lane}–${lane + 1}`);

export const partCount = ({ nights }: LeagueData): number => nights.at(-1)?.part ?? 1;

export function partName(data: LeagueData, part: number): string {
  const word = { 2: "half", 3: "third", 4: "quarter" }[partCount(data)];
  if (part === 0) return "Whole season";
  return word ? `${["First", "Second", "Third", "Fourth"][part - 1]} ${word}` : `Part ${part}`;
}

export const loadWeeks = (id: string): Promise<Schemas["Week"][]> =>
  allItems((query) => api.GET("/v1/leagues/{id}/schedule", { params: { path: { id }, query } }));

export const loadMatches = (id: string, week: number): Promise<Schemas["ExplainedMatch"][]> =>
  allItems((query) => api.GET("/v1/leagues/{id}/weeks/{week}/matches", { params: { path: { id, week }, query } }));

/** The night that the address names. */
export function useChosenNight({ nights }: LeagueData): Night | undefined {
  const [{ week }] = usePlace();
  return nights.find((night) => String(night.week) === week);
}

/** `none` names the choice of no week, where there is one. */
export function WeekChoice({
  label,
  nights,
  night,
  none,
}: {
  label: string;
  nights: Night[];
  night: Night | undefined;
  none?: string;
}): VNode | false {
  const [, go] = usePlace();
  return (
    nights.length > 0 && (
      <Choice
        label={label}
        value={String(night?.week ?? "")}
        onChoose={(week) => go({ week })}
        options={[...(none ? [["", none]] : []), ...nights.map((each) => [String(each.week), weekName(each)])]}
      />
    )
  );
}

/** With the bye, and without the teams that have withdrawn, whose opponents then have one. */
export function fixturesOf({ teams }: LeagueData, week: Schemas["Week"]): Schemas["Pairing"][] {
  const gone = teams.filter(({ withdrawnFrom }) => withdrawnFrom && withdrawnFrom <= week.date).map(({ id }) => id);
  return pairingsOf(week)
    .map((pairing) => ({ ...pairing, teamIds: pairing.teamIds.filter((id) => !gone.includes(id)) }))
    .filter(({ teamIds }) => teamIds.length > 0);
}

export function WeekTitle({
  data,
  week: { number, date, kind, startsPart },
}: {
  data: LeagueData;
  week: Schemas["Week"];
}): VNode {
  return (
    <>
      {weekName({ week: number, date })} {kind !== "regular" && <span class="chip">{KIND_NAMES[kind]}</span>}
      {startsPart && number !== data.nights[0]?.week && (
        <span class="chip">{partName(data, nightNumbered(data, number)?.part ?? 1)} starts</span>
      )}
    </>
  );
}
