// The payout slips, one for each team.
import type { VNode } from "preact";
import { sum } from "../../../bowling/rules/scoring/frames.ts";
import { Action } from "../../ui/forms/action.tsx";
import { PrintButton } from "../../ui/print-button.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { counted, today } from "../../ui/words.ts";
import { teamNameOf } from "../league.ts";
import type { MoneyProps } from "./amounts.tsx";
import { Difference } from "./prize-plan.tsx";
import { MoneyDownload } from "./statement.tsx";

type Slip = Schemas["PayoutSlip"];

const toHandOver = (slips: Slip[]): number => sum(slips.map(({ takeHome }) => Math.max(0, takeHome)));

/** A slip reads the same before and after it is recorded as paid. */
const inAll = ({ takeHome, handedOut }: Slip): number => takeHome + handedOut;

const inWords = (prizes: Schemas["Prize"][], money: MoneyProps["money"]): string =>
  prizes.map(({ name, amount }) => `${name} (${money(amount)})`).join("; ");

function TeamSlip({
  title,
  won,
  slips,
  money,
}: Pick<MoneyProps, "money"> & { title: string; won?: Schemas["Payout"]; slips: Slip[] }): VNode {
  const orOwed = (amount: number): string => (amount < 0 ? `Owes ${money(-amount)}` : money(amount));
  return (
    <section class="card slip">
      <h3>{title}</h3>
      {won && (
        <p>
          The team wins {money(won.amount)}: {inWords(won.prizes, money)}. Its bowlers share that by their weeks on the
          team.
        </p>
      )}
      <Table
        caption={`To hand to ${title}: ${money(sum(slips.map((slip) => Math.max(0, inAll(slip)))))}`}
        rows={slips}
        columns={{
          Name: ({ bowlerId, name }) => (bowlerId ? name : "The team itself"),
          For: ({ prizes }) => inWords(prizes, money) || null,
          "#Prizes": ({ prizeTotal }) => money(prizeTotal),
          "#Balance": (slip) => money(inAll(slip) - slip.prizeTotal),
          "#Takes home": (slip) => orOwed(inAll(slip)),
          ...(slips.some(({ handedOut }) => handedOut !== 0) && {
            "#Handed out": ({ handedOut }: Slip) => money(handedOut),
            "#Still to get": ({ takeHome }: Slip) => orOwed(takeHome),
          }),
        }}
      />
      <p class="sign-here print-only">Received by</p>
    </section>
  );
}

export function Slips(props: MoneyProps): VNode {
  const { league, nights, money } = props;
  const loading = useLoad(
    () =>
      Promise.all([
        answerOf(api.GET("/v1/leagues/{id}/prize-plan", at(league.id))),
        allItems((page) => api.GET("/v1/leagues/{id}/payouts", at(league.id, page))),
        allItems((page) => api.GET("/v1/leagues/{id}/payout-slips", at(league.id, page))),
      ]),
    [],
  );
  const weeksLeft = nights.filter(({ isBowled }) => !isBowled).length;
  return (
    <Loaded from={loading}>
      {([plan, payouts, slips]) => {
        if (plan.isProposal)
          return (
            <p class="empty">
              Payouts follow from the <a href={`/leagues/${league.id}/money/prizes`}>prize plan</a>. Save one first.
            </p>
          );
        const total = toHandOver(slips);
        const unclaimed = plan.total - sum(payouts.map(({ amount }) => amount));
        const isDue = total > 0 || slips.some(({ prizeTotal, paidOut }) => prizeTotal !== paidOut);
        const warning = weeksLeft > 0 ? ` The season still has ${counted(weeksLeft, "week")} to bowl.` : "";
        const payOut = () =>
          answerOf(api.POST("/v1/leagues/{id}/payouts", { ...at(league.id), body: { date: today(), ifTotal: total } }));
        return (
          <>
            <h2>Payout slips</h2>
            <div class="screen-only">
              <Difference money={money} difference={plan.difference} />
              {nights.some(({ isCarried }) => isCarried) && (
                <p class="hint">
                  Weeks from before you moved in count for those who were on the team then. If someone joined during
                  them, give the date on <a href={`/leagues/${league.id}/roster`}>Roster</a>.
                </p>
              )}
              {unclaimed > 0 && (
                <p class="notice warn">{money(unclaimed)} of the plan is for places that nobody holds.</p>
              )}
              <div class="row">
                <PrintButton />
                {isDue ? (
                  <Action
                    primary
                    run={payOut}
                    confirm={`Record that ${money(total)} has been handed out, as on these slips?${warning}`}
                  >
                    Record as paid out
                  </Action>
                ) : (
                  <span role="status">Nothing is left to pay out.</span>
                )}
              </div>
            </div>
            {[...new Set(slips.map(({ onTeamId }) => onTeamId))].map((teamId) => (
              <TeamSlip
                key={teamId}
                title={teamNameOf(props, teamId) ?? "Substitutes and others"}
                won={payouts.find((payout) => teamId && payout.teamId === teamId)}
                slips={slips.filter(({ onTeamId }) => onTeamId === teamId)}
                money={money}
              />
            ))}
            <MoneyDownload leagueId={league.id} sheet="payouts" />
          </>
        );
      }}
    </Loaded>
  );
}
