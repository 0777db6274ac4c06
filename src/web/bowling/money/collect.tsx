// A league night: who owes what, and recording that they have paid.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { accountKey } from "../../../bowling/rules/money/accounts.ts";
import { sum } from "../../../bowling/rules/scoring/frames.ts";
import { Action } from "../../ui/forms/action.tsx";
import { Choice, focusField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { Figures } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { answerOf, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import { ask } from "../../ui/server/errors.ts";
import { ErrorNotice, Loaded, useLoad } from "../../ui/server/loading.tsx";
import { weekName } from "../weeks.tsx";
import { accountPath } from "./account.tsx";
import { AmountField, amountIn, type MoneyProps } from "./amounts.tsx";
import { Reminders } from "./reminders.tsx";

type Account = Schemas["CollectionAccount"];

interface NightProps extends MoneyProps {
  night: Schemas["Collection"];
}

interface RowProps extends NightProps {
  account: Account;
  pay(amount: number): Promise<void>;
  onOther(): void;
}

function AccountRow({ account, league, night, money, pay, onOther }: RowProps): VNode {
  const { bowlerId, name, owes, behind, paid, balance, paidByWeek } = account;
  return (
    <tr>
      <th scope="row">
        <a href={accountPath(league.id, account)}>{bowlerId ? name : "The team itself"}</a>
        {behind > 0 && <span class="behind">{money(behind)} behind</span>}
      </th>
      {paidByWeek.map((amount, index) => (
        <td key={night.weeks[index]?.week} class={index < paidByWeek.length - 1 ? "number earlier" : "number"}>
          {amount === 0 ? "–" : money(amount)}
        </td>
      ))}
      <td class="paying">
        {owes > 0 ? (
          <Action primary run={() => pay(owes)}>
            Pays {money(owes)}
          </Action>
        ) : (
          <span class="hint">
            {balance > 0 && !paidByWeek.at(-1) ? "Paid ahead" : paid > 0 ? "Paid up" : "Owes nothing"}
          </span>
        )}
        <button type="button" class="quiet" aria-label={`Other amount from ${name}`} onClick={onOther}>
          Other
        </button>
      </td>
    </tr>
  );
}

/** A missing decimal point makes an amount a hundred times too large. */
const USUAL_AT_MOST_WEEKS = 50;

function TeamCard({
  teamId,
  name,
  accounts,
  ...props
}: NightProps & { teamId: string | null; name: string; accounts: Account[] }): VNode {
  const { league, night, fees, money } = props;
  const [typingFor, setTypingFor] = useState<string>();
  /** Kept here, since the button that was refused has gone by the time that the new balance shows. */
  const [refusal, setRefusal] = useState<unknown>();
  const other = accounts.find((account) => accountKey(account) === typingFor);
  function checked(amount: number, owes: number, payers: number): number {
    if (amount > owes + USUAL_AT_MOST_WEEKS * payers * fees.weekly)
      ask(`${money(amount)} is far more than is owed. Record it?`);
    return amount;
  }
  async function pay({ bowlerId, teamId, paid }: Account, amount: number): Promise<void> {
    const payer = bowlerId ? { bowlerId } : { teamId: String(teamId) };
    const body = { kind: "payment", date: night.date, amount, ...payer, ifPaid: paid } as const;
    setRefusal(undefined);
    await answerOf(api.POST("/v1/leagues/{id}/ledger", { ...at(league.id), body })).catch((error: unknown) =>
      problemIn(error)?.code === "amount-changed" ? setRefusal(error) : Promise.reject(error),
    );
    setTypingFor(undefined);
  }
  const owed = sum(accounts.map(({ owes }) => owes));
  async function recordEnvelope(typed: string): Promise<string> {
    const amount = checked(amountIn(typed, night.currency, "envelope"), owed, accounts.length);
    const body = {
      teamId: String(teamId),
      amount,
      week: night.week ?? undefined,
      ifPaid: sum(accounts.map(({ paid }) => paid)),
    };
    await answerOf(api.POST("/v1/leagues/{id}/envelopes", { ...at(league.id), body }));
    return `Recorded ${money(amount)}.`;
  }
  return (
    <section class="card collecting" aria-label={name}>
      <table>
        <caption>
          {name} <span class="hint">{owed > 0 ? `owes ${money(owed)}` : "owes nothing"}</span>
        </caption>
        <thead>
          <tr>
            <th scope="col">Bowler</th>
            {night.weeks.map(({ week }) => (
              <th key={week} scope="col" class={week === night.week ? "number" : "number earlier"}>
                Week {week}
              </th>
            ))}
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>
          {accounts.map((account) => (
            <AccountRow
              key={accountKey(account)}
              {...props}
              account={account}
              pay={(amount) => pay(account, amount)}
              onOther={() => {
                setTypingFor(account === other ? undefined : accountKey(account));
                focusField("amount");
              }}
            />
          ))}
        </tbody>
      </table>
      {refusal ? <ErrorNotice error={refusal} /> : null}
      {other && (
        <Form
          key={typingFor}
          submit="Record payment"
          noDraft
          onSubmit={(form) =>
            pay(other, checked(amountIn(form.text("amount"), night.currency, "amount"), other.owes, 1))
          }
        >
          <AmountField label={`From ${other.name}`} name="amount" />
        </Form>
      )}
      {teamId && (
        <Form
          submit="Record envelope"
          subject={`${teamId} ${night.week}`}
          onSubmit={(form) => recordEnvelope(form.text("envelope"))}
        >
          <AmountField label={`Envelope of ${name}`} name="envelope" />
        </Form>
      )}
    </section>
  );
}

export function Collect(props: MoneyProps): VNode {
  const { league, teams, nights, money } = props;
  const [place, go] = usePlace();
  const week = Number(place.week) || undefined;
  const loading = useLoad(() => answerOf(api.GET("/v1/leagues/{id}/collection", at(league.id, { week }))), [week]);
  return (
    <Loaded from={loading}>
      {(night) => {
        const groups = [...teams, { id: null, name: teams.length > 0 ? "Substitutes and others" : "Bowlers" }];
        const charged = nights.filter(({ isCarried }) => !isCarried);
        return (
          <>
            {night.week !== null && (
              <div class="fields">
                <Choice
                  label="Collecting for"
                  value={String(night.week)}
                  options={charged.map((each) => [String(each.week), weekName(each)])}
                  onChoose={(chosen) => go({ week: chosen })}
                />
              </div>
            )}
            <Figures
              of={{
                "Taken this week": money(night.takings),
                "Still to collect": money(sum(night.accounts.map(({ owes }) => owes))),
                "This week's lineage": money(night.lineageTonight),
                "Owed to the centre": money(night.lineageOwed),
              }}
            />
            {night.accounts.length === 0 && (
              <p class="empty">Add the bowlers under Roster, and their fees appear here.</p>
            )}
            {groups.map(({ id, name }) => {
              const accounts = night.accounts.filter(({ onTeamId }) => onTeamId === id);
              return accounts.length > 0 && <TeamCard key={id} {...props} {...{ night, name, accounts }} teamId={id} />;
            })}
            <Reminders {...props} accounts={night.accounts} />
          </>
        );
      }}
    </Loaded>
  );
}
