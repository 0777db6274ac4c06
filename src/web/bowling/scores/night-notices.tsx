// What suggests that the score grid is on the wrong night.
import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { useLoad } from "../../ui/server/loading.tsx";
import { longDate } from "../../ui/words.ts";
import type { LeagueData } from "../league.ts";
import { weekName } from "../weeks.tsx";
import { gapsBefore } from "./opening-night.ts";
import { draftsIn } from "./row-drafts.ts";

interface NoticeProps {
  data: LeagueData;
  weeks: Schemas["Week"][];
  date: string;
}

const gridOf = ({ league }: LeagueData, date: string): string => `/leagues/${league.id}/scores?date=${date}`;

export function OffSchedule({ data, weeks, date }: NoticeProps): VNode | null {
  const distanceOf = (week: Schemas["Week"]): number => Math.abs(Date.parse(week.date) - Date.parse(date));
  const [nearest] = weeks.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  if (!nearest || nearest.date === date) return null;
  const postponed = weeks.find(({ pairings }) => pairings.some(({ postponedTo }) => postponedTo === date));
  const meant = postponed ?? nearest;
  return (
    <p class="notice warn" role="status">
      {longDate(date)} is not on the schedule, so its scores count in averages but in no match.{" "}
      {postponed ? "The match that was postponed to it is typed under" : "The nearest night is"}{" "}
      <a href={gridOf(data, meant.date)}>{weekName({ week: meant.number, date: meant.date })}</a>.
    </p>
  );
}

/** Other nights that have rows typed and not saved, and the night before where it has gaps. */
export function UnfinishedNights({ data, weeks, date }: NoticeProps): VNode {
  const { data: gaps } = useLoad(async () => (weeks.length > 0 ? gapsBefore(data, date) : null));
  const drafted = new Set(
    draftsIn(data.league.id)
      .filter((draft) => draft.date !== date && data.members.some(({ bowlerId }) => bowlerId === draft.bowlerId))
      .map((draft) => draft.date),
  );
  return (
    <>
      {[...drafted].sort().map((each) => (
        <p key={each} class="notice warn">
          Some scores that were typed for <a href={gridOf(data, each)}>{longDate(each)}</a> are not saved.
        </p>
      ))}
      {gaps && (
        <p class="notice warn">
          <a href={gridOf(data, gaps.date)}>{longDate(gaps.date)}</a> still has games with no score or mark, for{" "}
          {gaps.names.join(", ")}.
        </p>
      )}
    </>
  );
}
