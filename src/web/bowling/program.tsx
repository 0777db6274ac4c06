import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { actsForLeague } from "../../identity/rules/reach.ts";
import { Action } from "../ui/action.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { patch } from "../ui/edits.ts";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { useCaller } from "../ui/session.ts";
import { Table } from "../ui/table.tsx";
import { CriteriaTable } from "./criteria-table.tsx";
import { firstSeasonOf, type TabProps } from "./league.ts";
import { ProgramEditor } from "./program-editor.tsx";

function describeOwner({ id, ownerId }: Schemas["AwardProgram"]): string {
  if (id === "standard") return "This league uses the standard program, which can't be changed.";
  return ownerId
    ? "This program is another league's. If they change it, you keep it as it is now, as a copy of your own."
    : "This program is kept by the admins, for every league that uses it.";
}

export function Program({ league, reload }: TabProps): VNode {
  const caller = useCaller();
  const loading = useLoad(
    () =>
      Promise.all([
        allItems((query) => api.GET("/v1/award-programs", { params: { query } })),
        allItems((query) => api.GET("/v1/award-types", { params: { query } })),
        allItems((query) => api.GET("/v1/leagues", { params: { query } })),
      ]),
    [],
  );
  /** Kept so that trying again after a failure halfway makes no second copy. */
  const copy = useRef<Schemas["AwardProgram"]>(undefined);
  async function takeCopy(): Promise<void> {
    const body = { name: `${[...league.name].slice(0, 90).join("")} awards` };
    copy.current ??= await answerOf(api.POST("/v1/award-programs/{id}/copies", { ...at(league.programId), body }));
    await patch("/v1/leagues/{id}", league, league, { programId: copy.current.id }).finally(() =>
      Promise.all([loading.reload(), reload()]),
    );
    copy.current = undefined;
  }
  const mayChange = ({ id, ownerId }: Schemas["AwardProgram"]): boolean =>
    id !== "standard" && actsForLeague(caller, ownerId);
  const deletion = ({ id, name }: Schemas["AwardProgram"]): VNode => (
    <Action
      confirm={`Delete the program ${name}? This can't be undone.`}
      run={() => answerOf(api.DELETE("/v1/award-programs/{id}", at(id))).finally(loading.reload)}
    >
      Delete
    </Action>
  );

  return (
    <Loaded from={loading}>
      {([programs, types, leagues]) => {
        const { programId } = leagues.find(({ id }) => id === league.id) ?? league;
        const program = programs.find(({ id }) => id === programId) ?? (programs[0] as Schemas["AwardProgram"]);
        const unused = programs.filter(
          (each) => mayChange(each) && !leagues.some((user) => user.programId === each.id),
        );
        return (
          <>
            {program.ownerId !== firstSeasonOf(league) && (
              <p class="notice row">
                {describeOwner(program)}{" "}
                <Action primary run={takeCopy}>
                  Make our own copy to edit
                </Action>
              </p>
            )}
            {mayChange(program) ? (
              <ProgramEditor program={program} types={types} reload={loading.reload} />
            ) : (
              <CriteriaTable program={program} types={types} />
            )}
            <Table
              caption="Programs that no league uses"
              rows={unused}
              columns={{ Program: ({ name }) => name, Actions: deletion }}
            />
          </>
        );
      }}
    </Loaded>
  );
}
