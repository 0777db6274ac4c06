// The date from which a change holds, so that the weeks before it stay as they were bowled.
import type { VNode } from "preact";
import { addDays } from "../../../bowling/rules/season/calendar.ts";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { usePlace } from "../../ui/place.tsx";
import { today } from "../../ui/words.ts";
import { type LeagueData, latestNight } from "../league.ts";

/** The date of the first week that has not been bowled. There is none until one has. */
export function firstOpenDate(data: LeagueData): string | undefined {
  const last = latestNight(data);
  return last && (data.nights.find(({ date }) => date > last.date)?.date ?? addDays(last.date, 1));
}

export const realDate = (text = ""): string | undefined =>
  /^(19|20|21)\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : undefined;

/** The date, or none for the whole season, and the fields that choose it. The choice is kept in the address. */
export function useHoldsFrom(data: LeagueData, hasEnded = false): [string | undefined, VNode] {
  const [place, go] = usePlace();
  const from =
    place.from === "always" ? undefined : (realDate(place.from) ?? (hasEnded ? undefined : firstOpenDate(data)));
  const span = from ? "dated" : "always";
  const choose = (chosen: string): void =>
    go(
      { from: chosen === "always" ? chosen : ((hasEnded ? latestNight(data)?.date : firstOpenDate(data)) ?? today()) },
      true,
    );
  return [
    from,
    <>
      <Choice
        label="Apply this change"
        value={span}
        initial={span}
        onChoose={(chosen) => chosen !== span && choose(chosen)}
        options={{ dated: "From a date", always: "For the whole season" }}
      />
      {from && (
        <Field
          label="From"
          type="date"
          initial={from}
          required
          onChange={({ currentTarget: { value } }) => realDate(value) && go({ from: value }, true)}
          onBlur={({ currentTarget }) => {
            if (!realDate(currentTarget.value)) currentTarget.value = from;
          }}
        />
      )}
    </>,
  ];
}
