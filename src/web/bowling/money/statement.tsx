import type { VNode } from "preact";
import { statementLines } from "../../../bowling/rules/money/accounts.ts";
import { Action } from "../../ui/forms/action.tsx";
import { PrintButton } from "../../ui/print-button.tsx";
import { saveAs } from "../../ui/save-as.ts";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate, today } from "../../ui/words.ts";
import { accountPath } from "./account.tsx";
import type { MoneyProps } from "./amounts.tsx";

export function MoneyDownload({ leagueId: id, sheet }: { leagueId: string; sheet: Schemas["MoneySheet"] }): VNode {
  const download = async (format: Schemas["SheetFormat"]): Promise<void> =>
    saveAs(
      `${sheet}.${format}`,
      await answerOf(
        api.GET("/v1/leagues/{id}/money-exports/{sheet}", {
          params: { path: { id, sheet }, query: { format } },
          parseAs: "blob",
        }),
      ),
    );
  return (
    <div class="row screen-only">
      Download the {sheet}: <Action run={() => download("xlsx")}>Excel</Action>
      <Action run={() => download("csv")}>CSV</Action>
    </div>
  );
}

export function StatementPage({ league, money }: MoneyProps): VNode {
  const loading = useLoad(
    () =>
      Promise.all([
        answerOf(api.GET("/v1/leagues/{id}/statement", at(league.id))),
        allItems((page) => api.GET("/v1/leagues/{id}/balances", at(league.id, page))),
        allItems((page) => api.GET("/v1/leagues/{id}/ledger", at(league.id, page))),
      ]),
    [],
  );
  return (
    <Loaded from={loading}>
      {([totals, balances, ledger]) => (
        <>
          <h2>Treasurer's statement, {longDate(today())}</h2>
          <p class="screen-only">
            <PrintButton />
          </p>
          <div class="columns statement">
            {statementLines(totals).map(({ title, lines }) => (
              <Table
                key={title}
                caption={title}
                rows={lines}
                highlight={(line) => line === lines.at(-1)}
                columns={{ Item: ([label]) => label, "#Amount": ([, amount]) => money(amount) }}
              />
            ))}
          </div>
          <Table
            caption="Other income and expenses"
            rows={ledger.filter(({ kind, voidedAt }) => !voidedAt && (kind === "income" || kind === "expense"))}
            columns={{
              Date: ({ date }) => longDate(date),
              For: ({ note }) => note,
              "#Amount": ({ kind, amount }) => money(kind === "expense" ? -amount : amount),
            }}
          />
          <Table
            caption="Balances that are not settled"
            rows={balances.filter(({ balance }) => balance !== 0)}
            columns={{
              Name: (account) => <a href={accountPath(league.id, account)}>{account.name}</a>,
              "#Charged": ({ charged }) => money(charged),
              "#Paid": ({ paid }) => money(paid),
              "#Balance": ({ balance }) => money(balance),
            }}
          />
          <MoneyDownload leagueId={league.id} sheet="statement" />
          <MoneyDownload leagueId={league.id} sheet="balances" />
        </>
      )}
    </Loaded>
  );
}
