import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../ui/action.tsx";
import { answerOf, api, at, fileBody, problemIn, type Schemas } from "../ui/api.ts";
import { isSame } from "../ui/edits.ts";
import { Refusal } from "../ui/errors.ts";
import { Choice, Field, FileDrop } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card } from "../ui/page.tsx";
import { useUnsaved } from "../ui/unsaved.ts";
import { Changes, Faults } from "./import-changes.tsx";
import { ImportHistory } from "./import-history.tsx";
import type { TabProps } from "./league.ts";

type Result = Schemas["ImportResult"];

/** What a preview shows, without the ids and instants that each dry run makes afresh. */
function effectsOf({ newBowlers, changes, ...rest }: Result): object {
  const described = ({ bowlerId, name, contestDate }: Schemas["Award"]): string =>
    [newBowlers.find(({ id }) => id === bowlerId)?.name ?? bowlerId, name, contestDate].join();
  return {
    ...rest,
    ...changes,
    newBowlers: newBowlers.map(({ name }) => name),
    gained: changes.gained.map(described).sort(),
    lost: changes.lost.map(described).sort(),
  };
}

function Preview({ data, file }: { data: TabProps; file: File }): VNode {
  const [choices, setChoices] = useState<{ dateOrder?: string; contestDate?: string; charset?: string }>({});
  const [applied, setApplied] = useState<Result>();
  const send = (dryRun: boolean): Promise<Result> => {
    const query = {
      dryRun,
      dateOrder: (choices.dateOrder || undefined) as "mdy" | undefined,
      contestDate: choices.contestDate || undefined,
    };
    return answerOf(
      api.POST("/v1/leagues/{id}/imports", { ...at(data.league.id, query), ...fileBody(file, choices.charset) }),
    );
  };
  const preview = useLoad(() => send(true), [choices]);
  const problem = problemIn(preview.error);
  useUnsaved(!applied && (!preview.error || preview.data !== undefined));

  async function apply(shown: Result): Promise<void> {
    if (!isSame(effectsOf(await send(true)), effectsOf(shown))) {
      await preview.reload();
      throw new Refusal("That preview was out of date. Look over what the file would change now, and apply it again.");
    }
    setApplied(await send(false));
    await data.reload();
  }

  if (applied) {
    return (
      <Card title={`${file.name} is imported`}>
        <p class="row" role="status">
          Next: {data.nights.length === 0 && <a href={`/leagues/${data.league.id}/schedule`}>draw the schedule</a>}{" "}
          <a href={`/leagues/${data.league.id}`}>see the standings</a>{" "}
          <a href={`/leagues/${data.league.id}/awards`}>see the awards</a>
        </p>
        <Changes data={data} result={applied} />
      </Card>
    );
  }
  return (
    <Card title={`Preview of ${file.name}`}>
      <div class="fields">
        <Choice
          label="Dates such as 03/04 are"
          value={choices.dateOrder ?? ""}
          onChoose={(dateOrder) => setChoices({ ...choices, dateOrder })}
          options={{ "": "As the file shows", mdy: "Month first", dmy: "Day first" }}
        />
        <Field
          label="Date of rows without one"
          type="date"
          value={choices.contestDate ?? ""}
          onChange={({ currentTarget }) => setChoices({ ...choices, contestDate: currentTarget.value })}
        />
        <Choice
          label="CSV saved as"
          value={choices.charset ?? "utf-8"}
          onChoose={(charset) => setChoices({ ...choices, charset })}
          options={{ "utf-8": "UTF-8", "windows-1252": "Excel's plain CSV (windows-1252)", macintosh: "Mac Roman" }}
        />
      </div>
      <Loaded from={preview}>
        {(result) => (
          <>
            <p class="row">
              <Action primary run={() => apply(result)}>
                Apply this import
              </Action>{" "}
              Nothing has been changed yet.
            </p>
            <Changes data={data} result={result} />
          </>
        )}
      </Loaded>
      {problem && problem.errors.length > 1 && <Faults caption="To put right in the file" faults={problem.errors} />}
    </Card>
  );
}

export function Import(data: TabProps): VNode {
  const [chosen, setChosen] = useState<{ file: File; key: number }>();
  return (
    <>
      <FileDrop
        label="Drop scores, a roster, a schedule or adjustments here (CSV or Excel), or choose a file"
        onFile={(file) => setChosen({ file, key: Date.now() })}
      />
      {chosen ? (
        <Preview key={chosen.key} data={data} file={chosen.file} />
      ) : (
        <div class="hint">
          <p>You see what would change before anything does. A file is told by its columns:</p>
          <ul>
            <li>Scores need Name, Date, Game 1, Game 2, Game 3.</li>
            <li>
              A roster needs Name, and may have Team, From, Entering average, Birth date, Gender and Member number.
            </li>
            <li>A schedule needs Date, Team 1 and Team 2, and may have Lane.</li>
            <li>Adjustments need Name or Team, Date, Reason, and any of Pins, Games and Points.</li>
          </ul>
        </div>
      )}
      <ImportHistory data={data} onUndone={() => setChosen(undefined)} />
    </>
  );
}
