import type { VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import { Choice } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { answerOf, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import { ask, describeError } from "../../ui/server/errors.ts";
import { Table } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import { nameOf, type TabProps } from "../league.ts";
import { useHoldsFrom } from "../saving/holds-from.tsx";
import { type Attempt, changesResults, savedWith, saveWithConfirmation } from "../saving/saving.ts";
import { AmountField, amountIn, type MoneyProps, plainAmount } from "./amounts.tsx";

const CURRENCY_NAMES = new Intl.DisplayNames(undefined, { type: "currency" });
const CURRENCIES = Intl.supportedValuesOf("currency").map((code) => [code, `${code}: ${CURRENCY_NAMES.of(code)}`]);

const ratesIn = (form: FormValues, currency: string) => ({
  weekly: amountIn(form.text("weekly"), currency, "weekly"),
  lineage: amountIn(form.text("lineage"), currency, "lineage"),
});

function feesIn(form: FormValues): Schemas["NewFees"] {
  const currency = form.text("currency");
  return { currency, ...ratesIn(form, currency), chargeSubstitutes: form.text("chargeSubstitutes") === "yes" };
}

const FeeFields = ({ fees }: { fees?: Schemas["Fees"] }): VNode => (
  <>
    <Choice label="Currency" name="currency" options={CURRENCIES} initial={fees?.currency ?? "USD"} />
    <AmountField
      label="Each bowler's weekly fee"
      name="weekly"
      initial={fees && plainAmount(fees.weekly, fees.currency)}
    />
    <AmountField
      label="Of that, lineage for the centre"
      name="lineage"
      initial={fees && plainAmount(fees.lineage, fees.currency)}
    />
    <Choice
      label="When a substitute bowls"
      name="chargeSubstitutes"
      initial={fees?.chargeSubstitutes ? "yes" : "no"}
      options={{ no: "The regular pays", yes: "The substitute pays" }}
    />
  </>
);

function CarryOver({ league }: TabProps): VNode | false {
  async function carry(): Promise<string> {
    const send = (withPrizeFund?: true) =>
      answerOf(api.POST("/v1/leagues/{id}/carry-over", at(league.id, { withPrizeFund })));
    const { entries } = await send().catch((error: unknown) => {
      if (problemIn(error)?.code !== "prizes-unpaid") throw error;
      ask(
        describeError(error).replace(
          /Pay that out first.*/,
          "Move that into this season's fund? Cancel to pay it out first.",
        ),
      );
      return send(true);
    });
    return `Carried over ${counted(entries.filter(({ name }) => name).length, "balance")}.`;
  }
  return (
    league.earlierSeasons.length > 0 && (
      <Card title="From last season">
        <p>Move the cash that is left, and what each bowler still owes or has paid ahead, into this season.</p>
        <Form submit="Carry over balances" onSubmit={carry}>
          {null}
        </Form>
      </Card>
    )
  );
}

export function FirstFees(props: TabProps): VNode {
  const save = (form: FormValues) =>
    answerOf(api.PUT("/v1/leagues/{id}/fees", { ...at(props.league.id), body: feesIn(form) }));
  return (
    <>
      <Card title="Keep the league's money here">
        <p>
          Each week that is bowled then charges its bowlers, from the start of the season, and you record who has paid.
          Only those who run this league can see any of it.
        </p>
        {props.nights.some(({ isCarried }) => isCarried) && (
          <p>
            The weeks that you carried in are not charged. Enter the money from them in the Ledger, as opening balances.
          </p>
        )}
        <Form submit="Save fees" onSubmit={save}>
          <FeeFields />
        </Form>
      </Card>
      <CarryOver {...props} />
    </>
  );
}

export function FeesPage(props: MoneyProps): VNode {
  const { league, members, fees, money } = props;
  const [from, holdsFrom] = useHoldsFrom(props);
  const { id } = league;
  type Send = (query: {
    dryRun: boolean;
    from: string;
  }) => ReturnType<Parameters<typeof saveWithConfirmation<Schemas["SavedFees"]>>[1]>;
  async function save(send: Send): Promise<string> {
    const dated = ({ dryRun }: Attempt) => send({ dryRun, from: from ?? "start" });
    const { changes } = await saveWithConfirmation(
      props,
      dated,
      (tried) => changesResults(tried) || Boolean(tried.chargeCount),
    );
    return savedWith(changes);
  }
  const saveOwn = (form: FormValues) => {
    const [path, body] = [{ id, bowlerId: form.text("bowlerId") }, ratesIn(form, fees.currency)];
    return save((query) => api.PUT("/v1/leagues/{id}/members/{bowlerId}/fees", { params: { path, query }, body }));
  };
  const since = (row: { from: string | null }): string => (row.from ? longDate(row.from) : "The start");
  const amount = (value: number | null): string => (value === null ? "The league's" : money(value));
  return (
    <>
      <div class="fields">{holdsFrom}</div>
      <Card title="The league's fees">
        <Form
          submit="Save fees"
          onSubmit={(form) =>
            save((query) => api.PUT("/v1/leagues/{id}/fees", { ...at(id, query), body: feesIn(form) }))
          }
        >
          <FeeFields fees={fees} />
        </Form>
        {fees.history.length > 1 && (
          <Table
            caption="Fees over the season"
            rows={fees.history}
            columns={{
              From: since,
              "#Weekly": ({ weekly }) => money(weekly),
              "#Lineage": ({ lineage }) => money(lineage),
            }}
          />
        )}
      </Card>
      <Card title="Bowlers with a fee of their own">
        <Table
          caption="Own fees"
          rows={fees.own}
          columns={{
            Bowler: ({ bowlerId }) => nameOf(props, bowlerId),
            From: since,
            "#Weekly": ({ weekly }) => amount(weekly),
            "#Lineage": ({ lineage }) => amount(lineage),
            Actions: ({ bowlerId, weekly }) =>
              weekly !== null && (
                <Action
                  run={() =>
                    save((query) =>
                      api.DELETE("/v1/leagues/{id}/members/{bowlerId}/fees", {
                        params: { path: { id, bowlerId }, query },
                      }),
                    )
                  }
                >
                  Use the league's fee
                </Action>
              ),
          }}
        />
        <Form submit="Save own fee" onSubmit={saveOwn}>
          <Choice
            label="Bowler"
            name="bowlerId"
            required
            options={[["", ""], ...members.map(({ bowlerId, name }) => [bowlerId, name])]}
          />
          <AmountField label="Their weekly fee" name="weekly" />
          <AmountField label="Their lineage" name="lineage" />
        </Form>
      </Card>
      <CarryOver {...props} />
    </>
  );
}
