// A league night: who owes what, and recording that they have paid.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../bowling/rules/scoring/frames.ts";
import { Action } from "../../ui/action.tsx";
import { answerOf, api, at, type Schemas } from "../../ui/api.ts";
import { Choice, focusField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Loaded, useLoad } from "../../ui/loading.tsx";
import { Figures } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { weekName } from "../weeks.tsx";
import { accountPath } from "./account.tsx";
import { AmountField, amountIn, type MoneyProps } from "./amounts.tsx";
import { Reminders } from "./reminders.tsx";

type Account = Schemas["CollectionAccount"];

interface NightProps extends MoneyProps {
  night: Schemas["Collection"];
  reloadNight(): Promise<void>;
}

function AccountRow({ account, league, night, money, reloadNight }: NightProps & { account: Account }): VNode {
  const [isTyping, setTyping] = useState(false);
  const { bowlerId, teamId, name, owes, behind, paid, balance, paidByWeek } = account;
  async function pay(amount: number): Promise<void> {
    const body = {
      kind: "payment",
      date: night.date,
      amount,
      bowlerId: bowlerId ?? undefined,
      teamId: teamId ?? undefined,
      ifPaid: paid,
    } as const;
    await answerOf(api.POST("/v1/leagues/{id}/ledger", { ...at(league.id), body })).finally(reloadNight);
    setTyping(false);
  }
  return (
    <>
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
          <button
            type="button"
            class="quiet"
            aria-expanded={isTyping}
            aria-label={`Other amount from ${name}`}
            onClick={() => {
              setTyping(!isTyping);
              focusField("amount");
            }}
          >
            Other
          </button>
        </td>
      </tr>
      {isTyping && (
        <tr>
          <td colSpan={paidByWeek.length + 2}>
            <Form
              submit="Record payment"
              passing
              onSubmit={(form) => pay(amountIn(form.text("amount"), night.currency, "amount"))}
            >
              <AmountField label={`From ${name}`} name="amount" />
            </Form>
          </td>
        </tr>
      )}
    </>
  );
}

function TeamCard({
  teamId,
  name,
  accounts,
  ...props
}: NightProps & { teamId: string | null; name: string; accounts: Account[] }): VNode {
  const { league, night, money, reloadNight } = props;
  const owed = sum(accounts.map(({ owes }) => owes));
  async function recordEnvelope(typed: string): Promise<string> {
    const amount = amountIn(typed, night.currency, "envelope");
    const body = {
      teamId: String(teamId),
      amount,
      week: night.week ?? undefined,
      ifPaid: sum(accounts.map(({ paid }) => paid)),
    };
    await answerOf(api.POST("/v1/leagues/{id}/envelopes", { ...at(league.id), body })).finally(reloadNight);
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
            <AccountRow key={account.bowlerId ?? account.teamId} {...props} account={account} />
          ))}
        </tbody>
      </table>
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
              return (
                accounts.length > 0 && (
                  <TeamCard
                    key={id}
                    {...props}
                    {...{ night, name, accounts }}
                    teamId={id}
                    reloadNight={loading.reload}
                  />
                )
              );
            })}
            <Reminders {...props} accounts={night.accounts} />
          </>
        );
      }}
    </Loaded>
  );
}
