import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Action } from "../../ui/forms/action.tsx";
import { andRefresh, useAttempt } from "../../ui/forms/attempt.ts";
import { isSame, ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import { Field, FileDrop, focusField } from "../../ui/forms/fields.tsx";
import { FileFaults, faultsInFile } from "../../ui/forms/file-faults.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { mayLeave } from "../../ui/forms/unsaved.ts";
import { Card } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { api, fileBody, problemIn, type Schemas } from "../../ui/server/api.ts";
import { ask, Refusal } from "../../ui/server/errors.ts";
import { ErrorNotice } from "../../ui/server/loading.tsx";
import { longDate } from "../../ui/words.ts";
import { describeChanges } from "../league.ts";
import type { Names } from "../saving/consequences.tsx";
import { type Attempt, movesAwards, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { CriteriaTable } from "./criteria-table.tsx";
import { CriterionForm } from "./criterion-form.tsx";

type Criterion = Schemas["Criterion"];

const PROGRAM = "/v1/award-programs/{id}";

// Each change is made to the list as it is now, and finds its award by the code.

function placeOf({ code, name }: Criterion, criteria: Criterion[]): number {
  const index = criteria.findIndex((each) => each.code === code);
  if (index < 0) throw new Refusal(`Someone else has removed ${name} meanwhile.`);
  return index;
}

function added(criterion: Criterion, criteria: Criterion[], beside: Criterion[]): Criterion[] {
  const given = beside.find(({ code }) => code === criterion.code);
  if (given) throw new Refusal(`This is too like the association's ${given.name}. Choose another name.`, "name");
  const namesake = criteria.find(({ code }) => code === criterion.code);
  if (namesake && namesake.name === criterion.name && isSame(ownChanges(namesake, criterion, namesake), {}))
    return criteria;
  if (namesake)
    throw new Refusal(`This is too like ${namesake.name}, which is in the list. Choose another name.`, "name");
  return [...criteria, criterion];
}

function edited(seen: Criterion, wanted: Criterion, criteria: Criterion[]): Criterion[] {
  const index = placeOf(seen, criteria);
  const current = criteria[index] as Criterion;
  return criteria.with(index, { ...current, ...ownChanges(seen, wanted, current) });
}

function raised(criterion: Criterion, criteria: Criterion[]): Criterion[] {
  const index = placeOf(criterion, criteria);
  return index === 0 ? criteria : criteria.toSpliced(index - 1, 2, ...criteria.slice(index - 1, index + 1).reverse());
}

export function ProgramEditor({
  program,
  types,
  data,
  leagueId,
  from,
  laterDates,
  beside = [],
}: {
  program: Schemas["AwardProgram"];
  types: Schemas["AwardType"][];
  data: Names;
  /** The season whose criteria these are, unless the edit is for every league. */
  leagueId?: string;
  /** The weeks before it keep the program as it was. */
  from: string;
  /** Of the amendments that come after `from`, in this season. */
  laterDates: string[];
  /** The association's awards, where these are a league's own. */
  beside?: Criterion[];
}): VNode {
  const [place, go] = usePlace();
  const editing = program.criteria.find(({ code }) => code === place.edit);
  const [changes, setChanges] = useState<Schemas["AwardChanges"]>();
  const upload = useAttempt();

  async function save(bodyFor: (current: Schemas["AwardProgram"]) => Schemas["AwardProgramChanges"]) {
    const [current, ifUnchanged] = await readToEdit(PROGRAM, program, { leagueId });
    const body = bodyFor(current);
    const send = (query: Attempt) =>
      api.PATCH(PROGRAM, { ...withQuery(ifUnchanged, { ...query, from, leagueId }), body });
    return (await saveWithConfirmation(data, send, movesAwards)).changes;
  }
  async function change(list: (current: Criterion[]) => Criterion[]): Promise<void> {
    setChanges(undefined);
    setChanges(
      await save((current) =>
        ownChanges<{ criteria: Criterion[] }>(current, { criteria: list(current.criteria) }, current),
      ),
    );
  }
  async function backdate(): Promise<void> {
    setChanges(await save(({ criteria, seasonStart }) => ({ criteria, seasonStart })));
  }
  const lastFile = useRef<File>(undefined);
  const uploadFile = (file: File, charset?: string) => upload.attempt(() => andRefresh(replaceWith(file, charset)));
  const faults = faultsInFile(problemIn(upload.error));
  async function replaceWith(file: File, charset: string | undefined): Promise<void> {
    lastFile.current = file;
    if (!charset) ask(`Replace all ${program.criteria.length} awards of ${program.name} with those in ${file.name}?`);
    const [current, { params, headers }] = await readToEdit(PROGRAM, program, { leagueId });
    if (!isSame(current.criteria, program.criteria))
      throw new Refusal("Someone else has changed these rules meanwhile. Look them over, and choose the file again.");
    const sent = fileBody(file);
    const send = (query: Attempt) =>
      api.PUT("/v1/award-programs/{id}/criteria", {
        ...sent,
        ...withQuery({ params, headers: { ...sent.headers, ...headers } }, { ...query, from, leagueId, charset }),
      });
    setChanges((await saveWithConfirmation(data, send, movesAwards)).changes);
  }
  async function open(form: { edit?: string; add?: string }): Promise<void> {
    const replacesForm = (editing || place.add) && form.edit !== place.edit;
    if (replacesForm && !(await mayLeave())) return;
    go({ edit: undefined, add: undefined, ...form }, true);
    focusField("name");
  }

  const actions = (row: Criterion): VNode => (
    <span class="row">
      <button type="button" aria-label={`Edit ${row.name}`} onClick={() => open({ edit: row.code })}>
        Edit
      </button>
      {row.code !== program.criteria[0]?.code && <Action run={() => change((now) => raised(row, now))}>Up</Action>}
      <Action
        confirm={`Remove ${row.name} from the award rules?`}
        run={() => change((now) => now.filter(({ code }) => code !== row.code))}
      >
        Remove
      </Action>
    </span>
  );

  return (
    <>
      {laterDates.length > 0 && (
        <p class="row">
          The list below includes changes from {laterDates.map(longDate).join(" and ")}.
          <Action run={() => backdate()}>Use it for the earlier weeks too</Action>
        </p>
      )}
      <p>
        <button type="button" class="primary" onClick={() => open({ add: "award" })}>
          Add an award
        </button>
      </p>
      {changes && (
        <p class="notice" role="status">
          Saved. {describeChanges(changes)}
        </p>
      )}
      {(editing || place.add) && (
        <Card title={editing?.name ?? "New award"}>
          <CriterionForm
            key={editing?.code}
            criterion={editing}
            types={types}
            onSave={(wanted) =>
              change((now) => (editing ? edited(editing, wanted, now) : added(wanted, now, beside))).then(() =>
                go({ edit: undefined, add: undefined }, true),
              )
            }
          />
          <button type="button" onClick={() => open({})}>
            Cancel
          </button>
        </Card>
      )}
      <CriteriaTable program={program} leagueId={leagueId} types={types} more={{ Actions: actions }} />
      <FileDrop label="Or replace all of it from a CSV file" onFile={uploadFile} />
      {upload.busy && <p role="status">Saving…</p>}
      {faults && (
        <FileFaults
          faults={faults}
          onAnswer={({ values }) => lastFile.current && uploadFile(lastFile.current, values[0])}
        />
      )}
      {upload.error && !faults ? <ErrorNotice error={upload.error} /> : null}
      <Card title="Name and season">
        <Form
          submit="Save name and season"
          onSubmit={async (form) => {
            const wanted = { name: form.text("name"), seasonStart: form.text("seasonStart") };
            const saving = save((current) => ownChanges<typeof wanted>(program, wanted, current));
            return `Saved. ${describeChanges(await saving)}`;
          }}
        >
          <Field label="Name of these rules" name="name" initial={program.name} required />
          <Field label="A season starts on (MM-DD)" name="seasonStart" initial={program.seasonStart} required />
        </Form>
      </Card>
    </>
  );
}
