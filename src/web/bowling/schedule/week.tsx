import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { Action } from "../../ui/forms/action.tsx";
import { isSame, ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import { Card } from "../../ui/page.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { ask, Refusal } from "../../ui/server/errors.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { comingNight, type TabProps } from "../league.ts";
import { savedWith, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { WeekTitle, weekName } from "../weeks.tsx";
import { Fixtures } from "./fixtures.tsx";
import { WeekForm } from "./week-form.tsx";

type Week = Schemas["Week"];

const WEEK = "/v1/leagues/{id}/weeks/{week}";

function pairingQuestion(data: TabProps, { number, pairings }: Week): string | undefined {
  const bowled = (comingNight(data)?.week ?? number) - 1;
  const doubts = [
    bowled < number - 1 && `Week ${number - 1} has not been bowled, so the standings may still change.`,
    pairings.length > 0 && "This replaces the week's pairings.",
  ].filter(Boolean);
  return doubts.length > 0 ? `${doubts.join(" ")} Pair week ${number} now?` : undefined;
}

/**
 * How a change to a bowled week alters the standings even though each match keeps its result, so that the server lists
 * no change.
 */
const recountsOf = (was: Week, is: Week): string[] =>
  [
    was.kind !== "rollOff" && is.kind === "rollOff" && "As a roll-off, its points leave the standings.",
    was.kind === "rollOff" && is.kind !== "rollOff" && "Its points enter the standings.",
    was.number > 1 && !was.startsPart && is.startsPart && "The standings start again with it.",
    was.number > 1 && was.startsPart && !is.startsPart && "The points from before it carry on.",
  ].filter((effect) => effect !== false);

/** Scores may have come in since the page was opened. */
async function askOfRecount(id: string, was: Week, is: Week): Promise<void> {
  const effects = recountsOf(was, is);
  if (effects.length === 0) return;
  const nights = await allItems((page) => api.GET("/v1/leagues/{id}/nights", at(id, page)));
  if (nights.some(({ week, isBowled }) => isBowled && week >= was.number))
    ask(`Week ${was.number} has been bowled. ${effects.join(" ")} Save anyway?`);
}

function WeekEditor({ data, week }: { data: TabProps; week: Week }): VNode {
  const { route } = useLocation();
  const path = { id: data.league.id, week: week.number };
  const schedule = `/leagues/${path.id}/schedule`;

  /** Weeks are numbered by date, so after another's edit this number may be another night's. */
  async function readAgain(mustBeAsSeen: (week: Week) => unknown) {
    const [current, ifUnchanged] = await readToEdit(WEEK, path);
    if (!isSame(mustBeAsSeen(current), mustBeAsSeen(week)))
      throw new Refusal(`Someone else has changed week ${week.number} meanwhile. This is theirs.`);
    return { current, ifUnchanged };
  }

  async function save(wanted: Week): Promise<string> {
    const { current, ifUnchanged } = await readAgain(({ date }) => date);
    const body = ownChanges(week, wanted, current);
    await askOfRecount(path.id, current, { ...current, ...body });
    const saved = await saveWithConfirmation(data, (query) =>
      api.PATCH(WEEK, { ...withQuery(ifUnchanged, query), body }),
    );
    if (saved.number !== week.number) route(`${schedule}/${saved.number}`, true);
    return savedWith(saved.changes);
  }

  async function pair(): Promise<void> {
    await readAgain((whole) => whole);
    await saveWithConfirmation(data, (query) =>
      api.POST("/v1/leagues/{id}/weeks/{week}/pairings", { params: { path, query }, body: {} }),
    );
  }

  async function remove(): Promise<void> {
    const { ifUnchanged } = await readAgain((whole) => whole);
    await saveWithConfirmation(data, (query) => api.DELETE(WEEK, withQuery(ifUnchanged, query)));
    route(schedule, true);
  }

  return (
    <>
      <p class="row">
        <Action primary={week.pairings.length === 0} confirm={pairingQuestion(data, week)} run={() => pair()}>
          Pair from the standings
        </Action>
        <span class="hint">
          {week.kind === "rollOff" ? "The leaders meet." : "First meets second, and third meets fourth."} The pairings
          then stay, whatever is corrected later.
        </span>
      </p>
      <Card title="Edit this week">
        <p class="hint">
          A postponed match keeps its week: enter its series on this week's night, with the date that they were bowled
          on.
        </p>
        <WeekForm data={data} week={week} save={(wanted) => save(wanted)} />
      </Card>
      <Action
        confirm={`Take ${weekName({ week: week.number, date: week.date })} off the schedule? Its scores stay, and later weeks are numbered anew.`}
        run={() => remove()}
      >
        Delete this week
      </Action>
    </>
  );
}

export function WeekPage(data: TabProps): VNode {
  const path = { id: data.league.id, week: Number(data.item) };
  const loading = useLoad(async () => {
    const week = await answerOf(api.GET(WEEK, { params: { path } }));
    const results = await allItems((page) =>
      api.GET("/v1/leagues/{id}/matches", at(path.id, { ...page, week: path.week })),
    );
    return { week, results };
  }, []);
  return (
    <Loaded from={loading}>
      {({ week, results }) => (
        <>
          <h2>
            <WeekTitle data={data} week={week} />
          </h2>
          <Fixtures data={data} weeks={[week]} results={results} />
          <p class="screen-only">
            <a href={`/leagues/${path.id}/recaps?week=${week.number}`}>Recap sheets for week {week.number}</a>
          </p>
          {data.isSecretary && <WeekEditor data={data} week={week} />}
        </>
      )}
    </Loaded>
  );
}
