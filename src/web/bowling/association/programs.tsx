import type { VNode } from "preact";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { answerOf, api, at } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { counted } from "../../ui/words.ts";
import { CriteriaTable } from "../awards/criteria-table.tsx";
import { ProgramEditor } from "../awards/program-editor.tsx";
import { loadProgramLists } from "../awards/program-lists.ts";

/** The programs that no one league owns. */
export function Programs(): VNode {
  const [place, go] = usePlace();
  const from = place.from === "start" ? "start" : "next";
  const loading = useLoad(loadProgramLists);
  return (
    <Loaded from={loading}>
      {([all, types, leagues]) => {
        const shared = all.filter(({ ownerId }) => ownerId === null);
        const program = shared.find(({ id }) => id === place.program) ?? shared.at(-1);
        if (!program) return null;
        const followed = new Set(leagues.flatMap(({ earlierSeasons }) => earlierSeasons));
        const users = leagues.filter(({ id, programId }) => programId === program.id && !followed.has(id));
        async function copy(name: string): Promise<void> {
          const { id } = await answerOf(
            api.POST("/v1/award-programs/{id}/copies", { ...at(program?.id ?? ""), body: { name } }),
          );
          go({ program: id });
        }
        return (
          <>
            <div class="fields">
              <Choice
                label="Award rules"
                value={program.id}
                onChoose={(id) => go({ program: id, add: undefined, edit: undefined })}
                options={shared.map(({ id, name }) => [id, name])}
              />
              {program.id !== "standard" && (
                <Choice
                  label="Apply this change"
                  value={from}
                  onChoose={(chosen) => go({ from: chosen }, true)}
                  options={{ next: "For scores still to be bowled", start: "For the whole season" }}
                />
              )}
            </div>
            <p class="hint">
              It is used by {counted(users.length, "league")}. To give it to a league, open that league's Awards, and
              then Award rules.
            </p>
            {program.id === "standard" ? (
              <CriteriaTable program={program} leagueId={undefined} types={types} />
            ) : (
              <ProgramEditor
                key={program.id}
                program={program}
                types={types}
                data={{ teams: [], members: [] }}
                from={from}
                laterDates={[]}
              />
            )}
            <Card title={`Start new award rules from ${program.name}`}>
              <Form submit="Copy these rules" onSubmit={(form) => copy(form.text("name"))}>
                <Field label="Name of the copy" name="name" required />
              </Form>
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}
