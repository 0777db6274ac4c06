import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { DEFAULT_RULES, withRuleBook } from "../../../bowling/rules/season/by-laws.ts";
import { FORMATS } from "../../../bowling/rules/season/formats.ts";
import { POINTS_SYSTEMS } from "../../../bowling/rules/season/points.ts";
import { Choice, Field, focusField } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { ownTimeZone } from "../../ui/forms/time-zone.tsx";
import { Card } from "../../ui/page.tsx";
import { allItems, answerOf, api } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { RuleFields, textsIn } from "./rule-fields.tsx";
import { rulesIn, textsOf } from "./rule-texts.ts";

export function NewLeague({ isFirst }: { isFirst: boolean }): VNode {
  const { route } = useLocation();
  const loading = useLoad(() => allItems((query) => api.GET("/v1/award-programs", { params: { query } })));
  useEffect(() => void (isFirst && loading.data && focusField("name")), [loading.data !== undefined]);
  const [format, setFormat] = useState<keyof typeof FORMATS>("handicap");
  const rules = { ...DEFAULT_RULES, ...withRuleBook(FORMATS[format].rules) };
  const stored = textsOf(rules);
  async function create(form: FormValues): Promise<void> {
    const { prizes, programId, ...typed } = rulesIn(textsIn(form, stored));
    const body = {
      name: form.text("name"),
      centre: form.optional("centre"),
      timeZone: ownTimeZone(),
      ...typed,
      ...(programId !== DEFAULT_RULES.programId && { programId }),
      prizes: { ...prizes, gamesForAverage: prizes?.gamesForAverage ?? null },
    };
    const { id } = await answerOf(api.POST("/v1/leagues", { body }));
    route(`/leagues/${id}/setup`);
  }
  const points = Object.values(POINTS_SYSTEMS).flatMap((system) => system.inWords(rules) ?? []);
  return (
    <Card title="Set up a league">
      <Loaded from={loading}>
        {(programs) => (
          <Form submit="Create league" onSubmit={create}>
            <Field label="Name" name="name" placeholder="Tuesday Mixed" required />
            <Field label="Bowling centre (optional)" name="centre" />
            <Choice
              label="Format"
              name="format"
              options={Object.entries(FORMATS).map(([id, { name }]) => [id, name])}
              onChoose={(chosen) => setFormat(chosen as typeof format)}
            />
            <p class="hint line">In this format: {points.join(" ")} Any rule can be changed later.</p>
            <RuleFields
              key={format}
              isNew
              stored={stored}
              teams={[]}
              programs={programs.filter(({ ownerId }) => ownerId === null)}
            />
          </Form>
        )}
      </Loaded>
    </Card>
  );
}
