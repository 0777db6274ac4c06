import type { VNode } from "preact";
import { LEDGER_KINDS } from "../../../bowling/rules/money/accounts.ts";
import { Action } from "../../ui/forms/action.tsx";
import { answerOf, api, type Schemas } from "../../ui/server/api.ts";
import { Cancelled } from "../../ui/server/errors.ts";
import { Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import type { MoneyProps } from "./amounts.tsx";

type Entry = Schemas["LedgerEntry"];

export function Entries({
  league,
  money,
  caption,
  entries,
}: MoneyProps & { caption: string; entries: Entry[] }): VNode {
  async function voidOne({ id: entryId, amount, batchId }: Entry): Promise<void> {
    const reason = prompt(
      `Why is this entry of ${money(amount)} void? It stays in the ledger, with the reason.${batchId ? " The entries that were made with it are voided too." : ""}`,
    )?.trim();
    if (!reason) throw new Cancelled();
    const params = { path: { id: league.id, entryId } };
    await answerOf(api.POST("/v1/leagues/{id}/ledger/{entryId}/void", { params, body: { reason } }));
  }
  return (
    <Table
      caption={caption}
      rows={entries}
      empty="No payment has been recorded yet."
      columns={{
        Date: ({ date }) => longDate(date),
        What: ({ kind, name, note }) => [LEDGER_KINDS[kind].name, name, note].filter(Boolean).join(" · "),
        "#Amount": ({ amount, voidedAt }) => (voidedAt ? <s>{money(amount)}</s> : money(amount)),
        "Entered by": ({ createdBy }) => createdBy,
        Actions: (entry) =>
          entry.voidedAt ? (
            `Voided by ${entry.voidedBy}: ${entry.voidReason}`
          ) : (
            <Action run={() => voidOne(entry)}>Void</Action>
          ),
      }}
    />
  );
}
