// The Scores tab: which night is typed, what to know of it first, and its grid.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { mayLeave } from "../../ui/forms/unsaved.ts";
import { groupBy } from "../../ui/grouping.ts";
import { usePlace } from "../../ui/place.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Loaded, refresh, useLoad } from "../../ui/server/loading.tsx";
import { counted, longDate, today } from "../../ui/words.ts";
import { latestNight, type TabProps } from "../league.ts";
import { realDate } from "../saving/holds-from.tsx";
import { loadWeeks } from "../weeks.tsx";
import { MoveNight } from "./move-night.tsx";
import { NightGrid } from "./night-grid.tsx";
import { OffSchedule, UnfinishedNights } from "./night-notices.tsx";
import { openingNight } from "./opening-night.ts";

type Weeks = Schemas["Week"][];

function NightChoice({ data: { nights }, date }: { data: TabProps; date: string }): VNode {
  const [, go] = usePlace();
  const [, render] = useState({});
  const setDate = async (chosen: string): Promise<void> =>
    (await mayLeave()) ? go({ date: chosen, bowledOn: undefined }) : render({});
  // The open night's count would fall behind its grid. It is read again when the night is left.
  const lastOpen = useRef(date);
  useEffect(() => {
    if (lastOpen.current !== date) void refresh();
    lastOpen.current = date;
  }, [date]);
  const countOf = (night: (typeof nights)[number] | undefined): string =>
    night && night.date !== date ? ` (${counted(night.series, "series", "series")})` : "";
  const options = [...groupBy(nights, (night) => night.date)].map(([each, weeks]) => [
    each,
    `Week ${weeks.map(({ week }) => week).join(" and ")}, ${longDate(each)}${countOf(weeks[0])}`,
  ]);
  return (
    <div class="fields">
      {nights.length > 0 && (
        <Choice
          label="Week"
          value={nights.some((night) => night.date === date) ? date : ""}
          onChoose={(chosen) => chosen && setDate(chosen)}
          options={[["", "Another date"], ...options]}
        />
      )}
      <Field
        label="League night"
        type="date"
        value={date}
        onChange={({ currentTarget }) => currentTarget.value >= "1900" && setDate(currentTarget.value)}
      />
    </div>
  );
}

function Night({ data, weeks, date }: { data: TabProps; weeks: Weeks; date: string }): VNode {
  const [moves, setMoves] = useState(0);
  const [place, go] = usePlace();
  const isToCome = date > today();
  // Where weeks that are still to come have been bowled already, the calendar says nothing about this one.
  const usual = (latestNight(data)?.date ?? "") > today() ? date : today();
  const chosen = realDate(place.bowledOn);
  const bowledOn = isToCome ? (chosen && chosen <= date ? chosen : usual) : undefined;
  return (
    <>
      <OffSchedule data={data} weeks={weeks} date={date} />
      {data.nights.some((night) => night.date === date && night.isCarried) && (
        <p class="notice warn">
          The totals that you carried in stand for this night, so its scores add nothing to averages or standings. To
          correct those totals, go to <a href={`/leagues/${data.league.id}/roster/moving-in`}>Moving in</a>.
        </p>
      )}
      <UnfinishedNights data={data} weeks={weeks} date={date} />
      {bowledOn && (
        <div class="notice warn row">
          <span>This night is still to come. A series that was bowled before it is a pre-bowl.</span>
          <Field
            label="New series were bowled on"
            type="date"
            initial={bowledOn}
            max={date}
            onChange={({ currentTarget: { value } }) => realDate(value) && go({ bowledOn: value }, true)}
            onBlur={({ currentTarget }) => {
              currentTarget.value = bowledOn;
            }}
          />
        </div>
      )}
      <p class="hint">
        Type a score and press Enter. Each row is saved as you leave it. Type <b>abs</b> for an absentee, and <b>vac</b>{" "}
        for a vacancy. <b>i173</b> is a 173 that counts for the team, but in no average.
      </p>
      <NightGrid
        key={moves}
        data={data}
        date={date}
        isScheduled={weeks.length > 0}
        bowledOn={bowledOn}
        onMoved={() => setMoves(moves + 1)}
      />
    </>
  );
}

export function ScoreGrid(data: TabProps): VNode {
  const { league, members } = data;
  const [place, go] = usePlace();
  const named = realDate(place.date);
  const opening = useLoad(async () => {
    const weeks = await loadWeeks(league.id);
    return { weeks, date: named ? undefined : await openingNight(data, weeks.length > 0) };
  }, [named === undefined]);
  const date = named ?? opening.data?.date;
  // The address names the night, so that a reload stays on it.
  useEffect(() => {
    if (date && !named) go({ date }, true);
  }, [date, named]);
  if (members.length === 0)
    return (
      <p class="empty">
        There are no bowlers yet. <a href={`/leagues/${league.id}/setup`}>Add your teams and bowlers</a> first.
      </p>
    );
  return (
    <Loaded from={opening}>
      {({ weeks }) =>
        date && (
          <>
            <NightChoice data={data} date={date} />
            <Night key={date} data={data} weeks={weeks} date={date} />
            <p class="row">
              <a class="button primary grid-end" href={`/leagues/${league.id}/sheet`}>
                Open the weekly sheet
              </a>
              <a class="button" href={`/leagues/${league.id}`}>
                See the standings
              </a>
            </p>
            <MoveNight data={data} weeks={weeks} date={date} />
          </>
        )
      }
    </Loaded>
  );
}
