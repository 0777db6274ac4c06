// What a file would do, with whatever has to be answered first.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Action } from "../../ui/forms/action.tsx";
import { isSame } from "../../ui/forms/edits.ts";
import { FileFaults, faultsInFile, Questions } from "../../ui/forms/file-faults.tsx";
import { useUnsaved } from "../../ui/forms/unsaved.ts";
import { Card } from "../../ui/page.tsx";
import { answerOf, api, at, fileBody, newIdempotencyKey, problemIn, type Schemas } from "../../ui/server/api.ts";
import { isPassing, Refusal } from "../../ui/server/errors.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import type { TabProps } from "../league.ts";
import { type Attempt, saveAsShown } from "../saving/saving.ts";
import { Changes, headlineOf } from "./changes.tsx";
import { type Choosing, type ImportChoices, MoreChoices, withAnswer } from "./choices.tsx";
import { Sheets } from "./sheets.tsx";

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

export function Preview({ data, file, startOver }: { data: TabProps; file: File; startOver(): void }): VNode {
  const [choices, setChoices] = useState<ImportChoices>({});
  const [applied, setApplied] = useState<Result>();
  /** The Idempotency-Key of a try that got no answer. Sent again, it brings back the answer if the import was stored. */
  const [unanswered, setUnanswered] = useState<string>();
  const choosing: Choosing = { choices, choose: (answer) => setChoices((known) => withAnswer(known, answer)) };
  const send = (attempt: Attempt, key = newIdempotencyKey()) => {
    const { headers, ...body } = fileBody(file);
    const query = { ...choices, ...attempt, fileName: file.name.slice(0, 200) };
    return api.POST("/v1/leagues/{id}/imports", {
      ...at(data.league.id, query),
      ...body,
      headers: { ...headers, "idempotency-key": key },
    });
  };
  const tryOut = (): Promise<Result> => answerOf(send({ dryRun: true }));
  const preview = useLoad(tryOut, [choices], { once: true });
  const problem = problemIn(preview.error);
  const faults = faultsInFile(problem);
  // The sheets stay on show through a refusal that has none, since they hold the choice that may have caused it.
  const sheets = useRef<Result["sheets"]>([]);
  sheets.current = preview.data?.sheets ?? problem?.sheets ?? sheets.current;
  useUnsaved(!applied && (!preview.error || preview.data !== undefined));

  async function apply(shown: Result): Promise<void> {
    const tried = unanswered
      ? shown
      : await tryOut().catch((error) => (faultsInFile(problemIn(error)) ? undefined : Promise.reject(error)));
    if (!tried || !isSame(effectsOf(tried), effectsOf(shown))) {
      await preview.reload();
      throw new Refusal("That preview was out of date. Look over what the file would change now, and apply it again.");
    }
    const key = unanswered ?? newIdempotencyKey();
    try {
      setApplied(await saveAsShown((attempt) => send(attempt, key), shown.changes));
    } catch (error) {
      setUnanswered(isPassing(error) ? key : undefined);
      if (faultsInFile(problemIn(error))) await preview.reload();
      throw error;
    }
  }

  if (applied)
    return (
      <Card title={`${file.name} is imported`}>
        <p class="headline">{headlineOf(applied)}</p>
        <p class="row" role="status">
          Next: {data.nights.length === 0 && <a href={`/leagues/${data.league.id}/setup`}>draw the schedule</a>}{" "}
          <a href={`/leagues/${data.league.id}`}>see the standings</a>{" "}
          <a href={`/leagues/${data.league.id}/awards`}>see the awards</a>
        </p>
        <Changes data={data} result={applied} />
      </Card>
    );
  return (
    <Card title={`Preview of ${file.name}`}>
      {faults ? (
        <FileFaults faults={faults} onAnswer={choosing.choose} />
      ) : (
        <Loaded from={preview}>
          {(result) => (
            <>
              <p class="headline">{headlineOf(result)}</p>
              <p class="row">
                <Action primary run={() => apply(result)}>
                  Apply this import
                </Action>{" "}
                {unanswered
                  ? "No answer came, so the import may be stored already. Apply it again to find out. It can't count twice."
                  : "Nothing has been changed yet."}
              </p>
              <Changes data={data} result={result} />
            </>
          )}
        </Loaded>
      )}
      <div hidden={!!unanswered}>
        {preview.data && preview.data.warnings.length > 0 && (
          <details class="disclosure">
            <summary>Questions that you have answered</summary>
            <Questions faults={preview.data.warnings} isOpen={false} onAnswer={choosing.choose} />
          </details>
        )}
        {sheets.current.length > 0 && <Sheets sheets={sheets.current} faults={faults ?? []} {...choosing} />}
        {(sheets.current.length > 0 || choices.charset) && <MoreChoices {...choosing} />}
        {Object.keys(choices).length > 0 && (
          <p class="row">
            <button type="button" onClick={startOver}>
              Take back my choices
            </button>
          </p>
        )}
      </div>
    </Card>
  );
}
