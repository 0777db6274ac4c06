import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { costOf, type PrizePlan } from "../../../bowling/rules/money/prize-plan.ts";
import { PRIZE_LIST_IDS } from "../../../bowling/rules/season/by-laws.ts";
import { PRIZE_LISTS } from "../../../bowling/rules/season/prizes.ts";
import { Form } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { AmountField, amountIn, type MoneyProps, plainAmount } from "./amounts.tsx";

type Shown = Schemas["PrizePlan"];

/** Each row of boxes: its name in the API, its title, how many places it has, and its amounts so far. */
function rowsOf({ teams, league }: MoneyProps, { places, partPlaces, lists, multiples }: Shown) {
  const teamCount = teams.filter(({ withdrawnFrom }) => !withdrawnFrom).length;
  const rows = [
    { name: "places", title: "Teams, over the season", count: teamCount, amounts: places },
    ...(multiples.parts > 0 || partPlaces.length > 0
      ? [
          {
            name: "partPlaces",
            title: `Teams, in each of ${multiples.parts} parts`,
            count: teamCount,
            amounts: partPlaces,
          },
        ]
      : []),
    ...PRIZE_LIST_IDS.filter((id) => multiples.lists[id] || lists[id]).map((id) => ({
      name: `lists.${id}`,
      title: `${PRIZE_LISTS[id].name}${(multiples.lists[id] ?? 1) > 1 ? `, in each of ${multiples.lists[id]} divisions` : ""}`,
      count: league.prizes.length ?? 3,
      amounts: lists[id] ?? [],
    })),
  ];
  return rows.map((row) => ({
    ...row,
    boxes: Array.from({ length: Math.max(row.count, row.amounts.length) }, (_, index) => `${row.name}[${index}]`),
  }));
}

export function Difference({ money, difference }: Pick<MoneyProps, "money"> & { difference: number }): VNode {
  return (
    <p class={difference > 0 ? "notice bad" : difference < 0 ? "notice warn" : "notice"} role="status">
      {difference === 0
        ? "The plan spends the prize fund exactly."
        : difference > 0
          ? `The plan spends ${money(difference)} more than the prize fund.`
          : `The plan leaves ${money(-difference)} of the prize fund unspent.`}
    </p>
  );
}

function PlanForm({
  shown,
  etag,
  onSaved,
  ...props
}: MoneyProps & { shown: Shown; etag: string; onSaved(): void }): VNode {
  const { league, fees, money } = props;
  const [total, setTotal] = useState(shown.total);
  const rows = rowsOf(props, shown);
  const plain = (amount = 0): string => (amount ? plainAmount(amount, fees.currency) : "");
  function planIn(typed: (name: string) => string): PrizePlan {
    const amount = (name: string): number => (typed(name) ? amountIn(typed(name), fees.currency, name) : 0);
    const amounts = Object.fromEntries(
      rows.map(({ name, boxes }) => {
        const all = boxes.map(amount);
        return [name, all.slice(0, all.findLastIndex(Boolean) + 1)];
      }),
    );
    const lists = PRIZE_LIST_IDS.flatMap((id) =>
      amounts[`lists.${id}`]?.length ? [[id, amounts[`lists.${id}`]]] : [],
    );
    return {
      places: amounts.places ?? [],
      partPlaces: amounts.partPlaces ?? [],
      perPoint: amount("perPoint"),
      lists: Object.fromEntries(lists),
    };
  }
  function addUp({ currentTarget }: { currentTarget: HTMLElement }): void {
    const typed = (name: string): string =>
      currentTarget.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value.trim() ?? "";
    try {
      setTotal(costOf(planIn(typed), shown.multiples));
    } catch {
      // Half of an amount has been typed. Saving says what is wrong with it.
    }
  }
  async function save(typed: (name: string) => string): Promise<void> {
    await answerOf(
      api.PUT("/v1/leagues/{id}/prize-plan", { ...at(league.id), headers: { "if-match": etag }, body: planIn(typed) }),
    );
    onSaved();
  }
  return (
    <div class="prize-plan" onInput={addUp} onChange={addUp} onReset={() => setTotal(shown.total)}>
      <div class="plan-total">
        <p>
          The prize fund is <b>{money(shown.prizeFund)}</b> so far, and the plan comes to <b>{money(total)}</b>.
          {shown.expectedFund !== shown.prizeFund &&
            ` With the weeks to come, the fund will be ${money(shown.expectedFund)}.`}
        </p>
        <Difference money={money} difference={total - shown.prizeFund} />
      </div>
      <Form submit="Save plan" onSubmit={(form) => save(form.text)}>
        {rows.map(({ name, title, boxes, amounts }) => (
          <fieldset key={name}>
            <legend>{title}</legend>
            {boxes.map((box, index) => (
              <AmountField
                key={box}
                label={`Place ${index + 1}`}
                name={box}
                initial={plain(amounts[index])}
                required={false}
              />
            ))}
          </fieldset>
        ))}
        <fieldset>
          <legend>Teams, by points</legend>
          <AmountField label="For each point won" name="perPoint" initial={plain(shown.perPoint)} required={false} />
        </fieldset>
      </Form>
    </div>
  );
}

export function PrizePlanPage(props: MoneyProps): VNode {
  const [{ proposal }, go] = usePlace();
  const loading = useLoad(async () => {
    const call = api.GET("/v1/leagues/{id}/prize-plan", at(props.league.id, { proposal: proposal ? true : undefined }));
    return { shown: await answerOf(call), etag: (await call).response.headers.get("etag") ?? "" };
  }, [proposal]);
  function onSaved(): void {
    go({ proposal: undefined }, true);
  }
  return (
    <Loaded from={loading}>
      {({ shown, etag }) => (
        <Card title="Prize plan">
          {shown.isProposal ? (
            <p>This is a proposal. Change what you like, and save it.</p>
          ) : (
            <p class="row">
              This plan is saved.
              <button type="button" onClick={() => go({ proposal: "new" })}>
                Start from a new proposal
              </button>
            </p>
          )}
          <PlanForm key={`${shown.isProposal} ${etag}`} {...props} {...{ shown, etag, onSaved }} />
        </Card>
      )}
    </Loaded>
  );
}
