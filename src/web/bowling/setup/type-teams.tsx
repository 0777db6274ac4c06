import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice, focusField, Lines } from "../../ui/forms/fields.tsx";
import { faultsInFile } from "../../ui/forms/file-faults.tsx";
import type { FormValues } from "../../ui/forms/form.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { answerOf, api, at, fileBody, problemIn } from "../../ui/server/api.ts";
import { Cancelled, Refusal } from "../../ui/server/errors.ts";
import { Preview } from "../import/preview.tsx";
import type { TabProps } from "../league.ts";
import type { TypedTeam } from "./typed-teams.ts";
import { rosterFileOf, teamsIn } from "./typed-teams.ts";

const EXAMPLE = "Split Happens\nAnn Lee 152\nBo Diaz\n\nSpare Parts\nCy Young 168\nDi Park 140";

/** The teams and their bowlers in one go. They are saved as an import, which can be undone. */
export function TypeTeams(data: TabProps): VNode {
  const { league } = data;
  const [teams, setTeams] = useState<TypedTeam[]>([]);
  /** What the import has questions about. */
  const [doubtful, setDoubtful] = useState<File>();
  const largest = Math.max(0, ...teams.map(({ bowlers }) => bowlers.length));
  const shrinks = largest > 0 && largest < league.teamSize;
  useEffect(() => focusField("teams"), []);

  async function save(form: FormValues): Promise<void> {
    const typed = teamsIn(form.text("teams"));
    const empty = typed.find(({ bowlers }) => bowlers.length === 0);
    if (empty)
      throw new Refusal(
        `“${empty.name}” has no bowlers under it. Leave an empty line only between two teams.`,
        "teams",
      );
    if (form.optional("teamSize"))
      await answerOf(
        api.PATCH("/v1/leagues/{id}", {
          ...at(league.id, { from: "start" }),
          body: { teamSize: form.number("teamSize") },
        }),
      );
    const file = rosterFileOf(typed);
    await answerOf(
      api.POST("/v1/leagues/{id}/imports", { ...at(league.id, { fileName: file.name }), ...fileBody(file) }),
    ).catch((error: unknown) => {
      if (!faultsInFile(problemIn(error))) throw error;
      // The preview below asks its questions, so the form shows no error of its own.
      setDoubtful(file);
      throw new Cancelled();
    });
  }

  return (
    <>
      <Form submit="Save teams" onSubmit={save}>
        <div
          class="columns line"
          onInput={({ target }) => target instanceof HTMLTextAreaElement && setTeams(teamsIn(target.value))}
        >
          <Lines
            label="Each team's name, then its bowlers. Leave an empty line between teams"
            name="teams"
            rows={12}
            placeholder={EXAMPLE}
          />
          <div class="typed-teams">
            {teams.length === 0 && (
              <p class="hint">
                If you know a bowler's average, type it after their name. Your teams appear here as you type.
              </p>
            )}
            {teams.map(({ name, bowlers }, index) => (
              <p key={index}>
                <b>{name}:</b>{" "}
                {bowlers.map((each) => each.name + (each.average ? ` (average ${each.average})` : "")).join(" · ") ||
                  "no bowlers yet"}
              </p>
            ))}
          </div>
        </div>
        {shrinks && (
          <Choice
            key={largest}
            label="Bowlers who bowl for a team each night"
            name="teamSize"
            options={[
              [String(largest), String(largest)],
              ["", `${league.teamSize}, with the rest vacant for now`],
            ]}
          />
        )}
      </Form>
      {doubtful && (
        <Preview key={doubtful.lastModified} data={data} file={doubtful} startOver={() => setDoubtful(undefined)} />
      )}
      <p>
        Have them in a spreadsheet? <a href={`/leagues/${league.id}/import`}>Import your roster</a> instead.
      </p>
    </>
  );
}
