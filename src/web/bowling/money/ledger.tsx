import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LEDGER_KINDS, type LedgerKind } from "../../../bowling/rules/money/accounts.ts";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { Pager, usePlace } from "../../ui/place.tsx";
import { answerOf, api, at } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { today } from "../../ui/words.ts";
import { AmountField, amountIn, type MoneyProps } from "./amounts.tsx";
import { Entries } from "./entries.tsx";
import { MoneyDownload } from "./statement.tsx";

const KINDS: LedgerKind[] = ["lineage", "expense", "income", "payment", "payout", "opening"];

const HINTS: Partial<Record<LedgerKind, string>> = {
  payment: "For a refund, put a minus sign before the amount.",
  opening:
    "Only for money from weeks whose scores are not here: the league's cash, or a bowler's balance, with a minus sign if they owe. Weeks whose scores are here have been charged, so record their payments under Collect.",
};

export function Ledger(props: MoneyProps): VNode {
  const { league, members, teams, fees, money } = props;
  const [{ page: cursor }] = usePlace();
  const [kind, setKind] = useState<LedgerKind>("lineage");
  const loading = useLoad(
    () => answerOf(api.GET("/v1/leagues/{id}/ledger", at(league.id, { cursor, order: "newestFirst" as const }))),
    [cursor],
  );
  const { needsAccount, mayBeNegative } = LEDGER_KINDS[kind];
  async function add(form: FormValues): Promise<string> {
    const [field, id] = form.text("bowlerId").split(" ");
    const amount = amountIn(form.text("amount"), fees.currency, "amount");
    const body = { kind, date: form.text("date"), amount, note: form.optional("note"), ...(field && { [field]: id }) };
    await answerOf(api.POST("/v1/leagues/{id}/ledger", { ...at(league.id), body }));
    return `Recorded ${money(amount)}.`;
  }
  const accounts = [
    ...members.map(({ bowlerId, name }) => [`bowlerId ${bowlerId}`, name]),
    ...teams.map(({ id, name }) => [`teamId ${id}`, `Team: ${name}`]),
  ];
  return (
    <>
      <Card title="Record money">
        <Form submit="Record" onSubmit={add}>
          <Choice
            label="What"
            name="kind"
            initial="lineage"
            options={KINDS.map((each) => [each, LEDGER_KINDS[each].name])}
            onChoose={(chosen) => setKind(chosen as LedgerKind)}
          />
          {(needsAccount || kind === "opening") && (
            <Choice
              label="Whose"
              name="bowlerId"
              required={needsAccount}
              options={[["", needsAccount ? "" : "The league's cash"], ...accounts]}
            />
          )}
          <AmountField label="Amount" name="amount" signed={mayBeNegative} />
          <Field label="Date" name="date" type="date" initial={today()} required />
          <Field label="Note" name="note" maxLength={200} />
        </Form>
        {HINTS[kind] && <p class="hint">{HINTS[kind]}</p>}
      </Card>
      <Loaded from={loading}>
        {({ items, nextCursor }) => (
          <>
            <Entries {...props} caption="Ledger, newest first" entries={items} />
            <Pager nextCursor={nextCursor} />
          </>
        )}
      </Loaded>
      <MoneyDownload leagueId={league.id} sheet="ledger" />
    </>
  );
}
