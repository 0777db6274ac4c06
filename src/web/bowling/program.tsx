import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allItems, answerOf, api, at, fileBody, problemIn, type Schemas } from "../ui/api.ts";
import { Action, FileDrop, focusField } from "../ui/forms.tsx";
import { ErrorNotice, Loaded, useLoad } from "../ui/loading.tsx";
import { Card } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import { CriterionForm, FIGURES, FREQUENCIES } from "./criterion-form.tsx";
import { Faults } from "./import.tsx";
import { describeChanges, type TabProps } from "./league.ts";

type Criterion = Schemas["Criterion"];

const conditionsOf = (criterion: Criterion): string =>
  [
    ...Object.entries(FIGURES).map(
      ([field, label]) => field in criterion && `${label.toLowerCase()} ${criterion[field as keyof typeof FIGURES]}`,
    ),
    criterion.gender,
    criterion.opposedOnly && "opposed only",
  ]
    .filter(Boolean)
    .join(", ");

function Editor({
  program,
  types,
  reload,
}: {
  program: Schemas["AwardProgram"];
  types: Schemas["AwardType"][];
  reload(): void;
}): VNode {
  const { id, criteria } = program;
  const [editing, setEditing] = useState<Criterion | "new">();
  const [outcome, setOutcome] = useState<{ changes?: Schemas["AwardChanges"]; error?: unknown }>({});
  const done = ({ changes }: Schemas["ChangedAwardProgram"]): void => {
    setOutcome({ changes });
    setEditing(undefined);
    reload();
  };
  const save = (changed: Criterion[]): Promise<void> =>
    answerOf(api.PATCH("/v1/award-programs/{id}", { ...at(id), body: { criteria: changed } })).then(done);
  const raise = (index: number): Promise<void> =>
    save(criteria.toSpliced(index - 1, 2, ...criteria.slice(index - 1, index + 1).reverse()));
  const edit = (criterion: Criterion | "new"): void => {
    setEditing(criterion);
    focusField("name");
  };
  const isEditable = id !== "standard";

  return (
    <>
      <p class="row">
        {isEditable && (
          <button type="button" class="primary" onClick={() => edit("new")}>
            Add an award
          </button>
        )}
        <a download href={`/v1/award-programs/${id}/criteria`}>
          Download as CSV
        </a>
      </p>
      {outcome.changes && (
        <p class="notice" role="status">
          Saved. {describeChanges(outcome.changes)}
        </p>
      )}
      {editing && (
        <Card title={editing === "new" ? "New award" : editing.name}>
          <CriterionForm
            key={editing}
            criterion={editing === "new" ? undefined : editing}
            types={types}
            onSave={(changed) =>
              save(
                editing === "new"
                  ? [...criteria, changed]
                  : criteria.map((each) => (each.code === editing.code ? changed : each)),
              )
            }
          />
        </Card>
      )}
      <Table
        caption={program.name}
        rows={criteria}
        empty="This program has no awards yet."
        columns={{
          Award: (row) => row.name,
          Type: (row) => types.find((type) => type.id === row.type)?.name,
          Conditions: conditionsOf,
          Given: (row) => FREQUENCIES[row.frequency ?? "everyTime"],
          "Tier group": (row) => row.group,
          ...(isEditable && {
            Actions: (row: Criterion) => (
              <span class="row">
                <button type="button" aria-label={`Edit ${row.name}`} onClick={() => edit(row)}>
                  Edit
                </button>
                {row !== criteria[0] && <Action run={() => raise(criteria.indexOf(row))}>Up</Action>}
                <Action
                  confirm={`Remove ${row.name}, and take it from those who have it?`}
                  run={() => save(criteria.filter((each) => each !== row))}
                >
                  Remove
                </Action>
              </span>
            ),
          }),
        }}
      />
      <p class="hint">
        Within a tier group, a game or series counts only toward the first award in this list that it qualifies for.
      </p>
      {isEditable && (
        <FileDrop
          label="Or replace all of it from a CSV file"
          onFile={(file) =>
            confirm(`Replace the program with ${file.name}?`) &&
            answerOf(api.PUT("/v1/award-programs/{id}/criteria", { ...at(id), ...fileBody(file) })).then(
              done,
              (error: unknown) => setOutcome({ error }),
            )
          }
        />
      )}
      {outcome.error ? <ErrorNotice error={outcome.error} /> : null}
      <Faults caption="To put right in the file" faults={problemIn(outcome.error)?.errors ?? []} />
    </>
  );
}

export function Program({ league, reload }: TabProps): VNode {
  const loading = useLoad(
    () =>
      Promise.all([
        answerOf(api.GET("/v1/award-programs/{id}", at(league.programId))),
        allItems((query) => api.GET("/v1/award-types", { params: { query } })),
      ]),
    [league.programId],
  );
  async function takeCopy(): Promise<void> {
    const copy = await answerOf(
      api.POST("/v1/award-programs/{id}/copies", {
        ...at(league.programId),
        body: { name: `${league.name.slice(0, 90)} awards` },
      }),
    );
    await answerOf(api.PATCH("/v1/leagues/{id}", { ...at(league.id), body: { programId: copy.id } })).then(reload);
  }
  return (
    <>
      {league.programId === "standard" && (
        <p class="notice row">
          This league uses the standard program, which can't be changed.{" "}
          <Action primary run={takeCopy}>
            Make our own copy to edit
          </Action>
        </p>
      )}
      <Loaded from={loading}>
        {([program, types]) => <Editor program={program} types={types} reload={loading.reload} />}
      </Loaded>
    </>
  );
}
