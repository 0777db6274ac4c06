// A league's imports, each of which can be undone.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { askInDialog } from "../../ui/dialog.tsx";
import { Action } from "../../ui/forms/action.tsx";
import { NameList } from "../../ui/name-list.tsx";
import { Pager, usePlace } from "../../ui/place.tsx";
import { answerOf, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { counted, dateAndTime, longDate } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { Clashes } from "../saving/clashes.tsx";
import { Consequences } from "../saving/consequences.tsx";
import { showAndSave } from "../saving/saving.ts";

type Import = Schemas["Import"];
type Counts = Schemas["ImportCounts"];

const NOUNS: Record<keyof Counts, [one: string, many?: string]> = {
  series: ["series", "series"],
  bowlers: ["bowler"],
  members: ["place on the roster", "places on the roster"],
  teams: ["team"],
  weeks: ["week"],
  lineups: ["lineup"],
  adjustments: ["adjustment"],
};

/** Empty where there is nothing to count. A new bowler's place on the roster goes without saying. */
function sentence(verb: string, counts: Counts): string {
  const said = { ...counts, members: counts.members === counts.bowlers ? 0 : counts.members };
  const kinds = (Object.keys(NOUNS) as (keyof Counts)[]).filter((kind) => said[kind] > 0);
  return kinds.length > 0 ? `${verb} ${kinds.map((kind) => counted(said[kind], ...NOUNS[kind])).join(", ")}. ` : "";
}

const nightsOf = ({ firstDate, lastDate }: Import): string =>
  firstDate && lastDate ? `Scores of ${[...new Set([firstDate, lastDate])].map(longDate).join(" to ")}. ` : "";

const titleOf = ({ fileName, at: when }: Import): string => fileName ?? `the import of ${dateAndTime(when)}`;

const askToUndo = (data: TabProps, undone: Schemas["UndoneImport"]): Promise<void> =>
  askInDialog(
    `Undo ${titleOf(undone)}?`,
    <>
      <p>
        {sentence("This removes", undone.removed) + sentence("This takes back the changes to", undone.restored) ||
          "This changes no scores and nobody on the roster."}
      </p>
      <NameList
        label="Off the roster but still on record, for an award that was handed out"
        names={undone.keptBowlers.map(({ name }) => name)}
      />
      <Consequences changes={undone.changes} names={data} />
    </>,
    "Undo the import",
    "Keep it",
  );

/** It loads again whenever the league does, as after an import. */
export function ImportHistory({ data, onUndone }: { data: TabProps; onUndone(): void }): VNode {
  const [{ page: cursor }] = usePlace();
  const [outcome, setOutcome] = useState<{ words: string } | { error: unknown }>();
  const imports = useLoad(
    () => answerOf(api.GET("/v1/leagues/{id}/imports", at(data.league.id, { cursor, limit: 10 }))),
    [cursor, data.league],
  );

  async function undo(row: Import): Promise<void> {
    setOutcome(undefined);
    try {
      await showAndSave(
        (query) => api.POST("/v1/imports/{id}/undo", at(row.id, query)),
        (undone) => askToUndo(data, undone),
      );
      setOutcome({ words: `You have undone ${titleOf(row)}.` });
      onUndone();
    } catch (error) {
      if (problemIn(error)?.status !== 409) throw error;
      setOutcome({ error });
    }
  }

  const standing = (row: Import): VNode | string | null => {
    if (row.status === "applied") return <Action run={() => undo(row)}>Undo</Action>;
    if (row.undoneAt) return `Undone by ${row.undoneBy}, ${dateAndTime(row.undoneAt)}`;
    return row.status === "expired" ? "Too long ago to undo" : null;
  };
  return (
    <Loaded from={imports}>
      {({ items, nextCursor }) => (
        <>
          {outcome && "error" in outcome && <Clashes error={outcome.error} />}
          <p role="status" class={outcome && "words" in outcome ? "notice" : undefined}>
            {outcome && "words" in outcome && outcome.words}
          </p>
          <Table
            caption="Imports so far"
            rows={items}
            columns={{
              When: (row) => `${dateAndTime(row.at)}, by ${row.keyName}`,
              File: (row) => row.fileName,
              "What it did": (row) =>
                nightsOf(row) + sentence("Added", row.added) + sentence("Changed", row.changed) || "Nothing.",
              Actions: standing,
            }}
          />
          <Pager nextCursor={nextCursor} />
        </>
      )}
    </Loaded>
  );
}
