import { askInDialog } from "../../ui/dialog.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Table } from "../../ui/table.tsx";
import { counted } from "../../ui/words.ts";
import { Consequences, type Names } from "../saving/consequences.tsx";

type Merged = Schemas["MergedBowler"];

const FIELDS: Record<Merged["dropped"][number]["field"], string> = {
  birthDate: "Birth date",
  gender: "Gender",
  memberNumber: "Member number",
  enteringAverage: "Entering average",
  division: "Division",
  team: "Team",
  phone: "Phone",
  email: "Email",
};

export const askToMerge = (data: Names, [kept, other]: (string | undefined)[], merged: Merged): Promise<void> =>
  askInDialog(
    "Merge these two?",
    <>
      <p>
        The record of {other} goes into that of {kept}
        {merged.series > 0 && `, with its ${counted(merged.series, "series", "series")}`}. This can't be undone.
      </p>
      {merged.dropped.some(({ field }) => field === "birthDate" || field === "memberNumber") && (
        <p class="notice warn">These look like two people. Merge them only if one record is wrong.</p>
      )}
      <Table
        caption="Where the two differ"
        rows={merged.dropped}
        columns={{ Detail: ({ field }) => FIELDS[field], Stays: (row) => row.kept, Goes: (row) => row.dropped }}
      />
      <Consequences changes={merged.changes} names={data} />
    </>,
    "Merge them",
    "Don't merge",
  );
