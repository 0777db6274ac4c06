import type { VNode } from "preact";
import { byLawsOf, DEFAULT_RULES, type LeagueRules, ruleBook } from "../../../bowling/rules/season/by-laws.ts";
import { amendmentInWords, byLawsInWords, type Names } from "../../../bowling/rules/season/by-laws-in-words.ts";
import { Action } from "../../ui/forms/action.tsx";
import { isSame, readToEdit } from "../../ui/forms/edits.ts";
import { Card } from "../../ui/page.tsx";
import { api } from "../../ui/server/api.ts";
import { Refusal } from "../../ui/server/errors.ts";
import { longDate } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { firstOpenDate } from "../saving/holds-from.tsx";
import { saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { patchBetween } from "./rule-texts.ts";

export const ByLaws = ({ rules, names }: { rules: LeagueRules; names: Names }): VNode => (
  <dl class="by-laws">
    {Object.entries(byLawsInWords(rules, names)).map(([heading, sentences]) => (
      <div key={heading}>
        <dt>{heading}</dt>
        <dd>{sentences.join(" ")}</dd>
      </div>
    ))}
  </dl>
);

/** Where a league's rules are not the ones that a new league starts with. */
export function RuleBookDifferences({ data }: { data: TabProps }): VNode | false {
  const { league } = data;
  const usual = { ...league, ...ruleBook(league) };
  const { now, was } = amendmentInWords(league, usual, {});
  const from = firstOpenDate(data);
  async function adopt(): Promise<void> {
    const [current, ifUnchanged] = await readToEdit("/v1/leagues/{id}", league);
    const body = patchBetween(current, { ...current, ...ruleBook(current) });
    await saveWithConfirmation(data, (query) =>
      api.PATCH("/v1/leagues/{id}", { ...withQuery(ifUnchanged, { ...query, from: "next" }), body }),
    );
  }
  return (
    now.length > 0 && (
      <Card title="Where these differ from the usual rules">
        {was.length > 0 && <p>This league: {was.join(" ")}</p>}
        <p>Usual: {now.join(" ")}</p>
        <Action run={() => adopt()}>Use the usual rules{from && ` from ${longDate(from)}`}</Action>
      </Card>
    )
  );
}

export function Amendments({ data, names }: { data: TabProps; names: Names }): VNode | false {
  const { league } = data;
  const byLaws = byLawsOf(league.amendments);

  async function repeal(from: string, body: object): Promise<void> {
    const [current, ifUnchanged] = await readToEdit("/v1/leagues/{id}", league);
    if (!isSame(current.amendments, league.amendments))
      throw new Refusal("Someone else has changed the rules meanwhile. Look them over, and try again.");
    await saveWithConfirmation(data, (query) =>
      api.PATCH("/v1/leagues/{id}", { ...withQuery(ifUnchanged, { ...query, from }), body }),
    );
  }

  const items = league.amendments.flatMap(({ from }, index) => {
    if (from === null) return [];
    const [before = DEFAULT_RULES, after = DEFAULT_RULES] = [byLaws[index - 1]?.rules, byLaws[index]?.rules];
    const { now, was } = amendmentInWords(before, after, names);
    return (
      <li key={from}>
        <b>From {longDate(from)}:</b> {now.join(" ")}
        {was.length > 0 && <p class="hint">Until then: {was.join(" ")}</p>}
        <Action
          confirm={`Repeal the amendment of ${longDate(from)}?`}
          run={() => repeal(from, patchBetween(after, before))}
        >
          Repeal
        </Action>
      </li>
    );
  });
  return (
    items.length > 0 && (
      <Card title="Amendments">
        <ul class="amendments">{items}</ul>
      </Card>
    )
  );
}
