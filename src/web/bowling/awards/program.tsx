import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { byLawsOf, programsIn } from "../../../bowling/rules/season/by-laws.ts";
import { THE_END } from "../../../bowling/rules/season/calendar.ts";
import { actsForLeague, runsBowling } from "../../../identity/rules/ownership.ts";
import { Action } from "../../ui/forms/action.tsx";
import { ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import { Choice } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { mayLeave } from "../../ui/forms/unsaved.ts";
import { Card } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad, Waiting } from "../../ui/server/loading.tsx";
import { useCaller } from "../../ui/server/session.ts";
import { Table } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import { describeChanges, firstSeasonOf, programsOpenTo, type TabProps } from "../league.ts";
import { useHoldsFrom } from "../saving/holds-from.tsx";
import { type Attempt, movesAwards, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { CriteriaTable } from "./criteria-table.tsx";
import { ProgramEditor } from "./program-editor.tsx";
import { loadProgramLists } from "./program-lists.ts";

const describeOwner = ({ id }: Schemas["AwardProgram"]): string =>
  id === "standard"
    ? "This league uses the standard award rules, which can't be changed."
    : "These award rules are the association's, for every league that uses them.";

const MOST_SEASONS_NAMED = 5;

/** Which weeks and seasons an edit would reach, as the server works it out. */
function Reach({
  data: { league, nights },
  programId,
  from,
}: {
  data: TabProps;
  programId: string;
  from: string | undefined;
}): VNode | undefined {
  const query = { dryRun: true, leagueId: league.id, from: from ?? "start" };
  const { data: tried } = useLoad(
    () => answerOf(api.PATCH("/v1/award-programs/{id}", { ...at(programId, query), body: {} })),
    [from, programId],
  );
  function inWords({ leagueId, leagueName, from: first }: Schemas["ReachedSeason"]): string {
    if (!first) return `every week of ${leagueName}`;
    const week = leagueId === league.id && nights.find(({ date }) => date >= first)?.week;
    return `${leagueName} from ${week ? `week ${week} (${longDate(first)})` : longDate(first)}`;
  }
  const more = (tried?.reach.length ?? 0) - MOST_SEASONS_NAMED;
  return (
    tried && (
      <p class="notice">
        An edit here applies to {tried.reach.slice(0, MOST_SEASONS_NAMED).map(inWords).join("; ")}
        {more > 0 && `; and ${counted(more, "more season")}`}.
      </p>
    )
  );
}

/** Each holds until the next. */
const programsOver = ({ amendments }: Schemas["League"]): { from: string | null; programId: string }[] =>
  byLawsOf(amendments)
    .map(({ from, rules: { programId } }) => ({ from, programId }))
    .filter(({ programId }, index, all) => programId !== all[index - 1]?.programId);

export function Program(data: TabProps): VNode {
  const { league } = data;
  const [place, go] = usePlace();
  const isOwn = league.ownProgramId !== null && place.awards !== "association";
  const programId = (isOwn && league.ownProgramId) || league.programId;
  const since = programsOver(league).at(-1)?.from ?? undefined;
  const caller = useCaller();
  const loading = useLoad(
    () =>
      Promise.all([
        loadProgramLists(),
        answerOf(api.GET("/v1/award-programs/{id}", at(programId, { leagueId: league.id }))),
      ]),
    [programId],
  );
  const [, , allLeagues] = loading.data?.[0] ?? [];
  const hasNextSeason = allLeagues?.some(({ earlierSeasons }) => earlierSeasons.includes(league.id));
  const [from, holdsFrom] = useHoldsFrom(data, hasNextSeason && data.nights.at(-1)?.isBowled);
  async function switchTo(body: Schemas["LeagueChanges"], date: string | undefined): Promise<string> {
    const [current, ifUnchanged] = await readToEdit("/v1/leagues/{id}", league);
    ownChanges<Schemas["LeagueChanges"]>(league, body, current);
    const send = (query: Attempt) =>
      api.PATCH("/v1/leagues/{id}", { ...withQuery(ifUnchanged, { ...query, from: date ?? "start" }), body });
    return `Saved. ${describeChanges((await saveWithConfirmation(data, send, movesAwards)).changes)}`;
  }
  const name = `${[...league.name].slice(0, 90).join("")} awards`;
  /** Kept so that trying again after a failure halfway makes no second program. */
  const made = useRef<{ copy?: { id: string }; own?: { id: string } }>({}).current;
  async function takeCopy(): Promise<void> {
    made.copy ??= await answerOf(
      api.POST("/v1/award-programs/{id}/copies", { ...at(league.programId), body: { name } }),
    );
    // The copy is alike, so it takes over every week that has the original.
    await switchTo({ programId: made.copy.id, programLocked: false }, since);
    made.copy = undefined;
  }
  async function addOwnAwards(): Promise<void> {
    made.own ??= await answerOf(api.POST("/v1/award-programs", { body: { name, criteria: [] } }));
    await switchTo({ ownProgramId: made.own.id }, undefined);
    made.own = undefined;
    go({ awards: undefined, add: "award" }, true);
  }
  const mayMove = runsBowling(caller) || !league.programLocked;
  const mayChange = ({ id, ownerId }: Schemas["AwardProgram"]): boolean =>
    id !== "standard" && actsForLeague(caller, ownerId);
  const deletion = ({ id, name }: Schemas["AwardProgram"]): VNode => (
    <Action
      confirm={`Delete the award rules ${name}? This can't be undone.`}
      run={() => answerOf(api.DELETE("/v1/award-programs/{id}", at(id)))}
    >
      Delete
    </Action>
  );

  return (
    <Loaded from={loading}>
      {([[programs, types, leagues], program]) => {
        if (program.id !== programId) return <Waiting />;
        const used = new Set(
          leagues.flatMap(({ amendments }) => byLawsOf(amendments).flatMap(({ rules }) => programsIn(rules))),
        );
        const first = from ?? data.nights[0]?.date ?? THE_END;
        const laterDates = program.amendments.map((each) => each.from).filter((date) => date > first);
        const unused = programs.filter((each) => mayChange(each) && !used.has(each.id));
        return (
          <>
            {league.ownProgramId && (
              <div class="fields">
                <Choice
                  label="Awards"
                  value={isOwn ? "own" : "association"}
                  onChoose={async (awards) => (await mayLeave()) && go({ awards, add: undefined, edit: undefined })}
                  options={{ own: "The league's own", association: "The association's" }}
                />
              </div>
            )}
            {program.ownerId !== firstSeasonOf(league) && (
              <p class="notice row">
                {describeOwner(program)}{" "}
                {!league.ownProgramId && (
                  <Action primary run={addOwnAwards}>
                    Add our own awards beside it
                  </Action>
                )}
              </p>
            )}
            {(mayChange(program) || mayMove) && <div class="fields">{holdsFrom}</div>}
            {mayChange(program) && <Reach data={data} programId={programId} from={from} />}
            {since && !isOwn && (
              <p class="hint">
                These rules apply from {longDate(since)}, and editing them leaves earlier weeks as they are. To use them
                for those weeks too, choose them below for the whole season.
              </p>
            )}
            {mayChange(program) ? (
              <ProgramEditor
                key={programId}
                leagueId={league.id}
                program={program}
                types={types}
                data={data}
                from={from ?? "start"}
                laterDates={laterDates}
                beside={isOwn ? programs.find(({ id }) => id === league.programId)?.criteria : []}
              />
            ) : (
              <CriteriaTable program={program} leagueId={league.id} types={types} />
            )}
            {mayMove && !isOwn && (
              <Card title="Use other award rules">
                <Form
                  submit="Use these rules"
                  onSubmit={(form) => switchTo({ programId: form.text("programId") }, from)}
                >
                  <Choice
                    label={from ? `From ${longDate(from)}, use` : "For the whole season, use"}
                    name="programId"
                    initial={program.id}
                    options={programsOpenTo(league, programs).map(({ id, name }) => [id, name])}
                  />
                </Form>
                {program.ownerId !== firstSeasonOf(league) && (
                  <p class="row">
                    <Action run={takeCopy}>Make our own copy to edit</Action>
                    <span class="hint">The league then leaves the shared rules, and counts its awards apart.</span>
                  </p>
                )}
              </Card>
            )}
            <Table
              caption="Award rules that no league uses"
              rows={unused}
              columns={{ Name: ({ name }) => name, Actions: deletion }}
            />
          </>
        );
      }}
    </Loaded>
  );
}
