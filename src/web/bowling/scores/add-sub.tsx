// One more row in the score grid: for a substitute, someone who has just walked in, or a bowler's second series.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { andRefresh } from "../../ui/forms/attempt.ts";
import { Choice, Field, focusField } from "../../ui/forms/fields.tsx";
import type { FormValues } from "../../ui/forms/form.tsx";
import { Form } from "../../ui/forms/form.tsx";
import type { TabProps } from "../league.ts";
import { nameOf } from "../league.ts";
import { useAddBowler } from "../roster/enrolling.ts";
import type { Block, ExtraRow, NightScores } from "./night-layout.ts";
import { hasSquads } from "./night-layout.ts";

/** Those who can have one more row in a block. A bowler who has a series already gets one in the next squad. */
function rowsToAdd(data: TabProps, { date, series }: NightScores, { teamId, match, lines }: Block): ExtraRow[] {
  return data.members.flatMap(({ bowlerId }) => {
    const taken = series.filter((each) => each.bowlerId === bowlerId).map(({ squad }) => squad);
    const here = lines.filter(({ member }) => member.bowlerId === bowlerId);
    const squad = match && hasSquads(data, date) ? match.squad : Math.max(0, ...taken) + 1;
    const hasRow = taken.includes(squad) || here.some((line) => line.squad === squad);
    // Only a team can take a substitute.
    if (hasRow || (!teamId && here.length === 0)) return [];
    return [{ bowlerId, squad, subFor: here.length > 0 ? here[0]?.subFor : (teamId ?? undefined) }];
  });
}

const WALK_IN = "new";

export function AddSub({
  data,
  night,
  block,
  onAdd,
}: {
  data: TabProps;
  night: NightScores;
  block: Block;
  onAdd(row: ExtraRow): void;
}): VNode {
  /** Undefined while the list is closed. Then "" until a bowler's id or `WALK_IN` is chosen. */
  const [chosen, choose] = useState<string>();
  const opener = useRef<HTMLButtonElement>(null);
  const walkIn = useAddBowler(data);
  if (chosen === undefined)
    return (
      <button
        ref={opener}
        type="button"
        class="quiet"
        aria-label={`Add a sub to ${block.name}`}
        onClick={() => {
          choose("");
          focusField(`sub-${block.teamId}`);
        }}
      >
        Add a sub
      </button>
    );
  const rows = rowsToAdd(data, night, block);
  function add(row: ExtraRow | undefined): void {
    choose(undefined);
    if (row) onAdd(row);
    else requestAnimationFrame(() => opener.current?.focus());
  }
  async function addWalkIn(form: FormValues): Promise<void> {
    const { bowlerId, wasOnRoster } = await andRefresh(walkIn.add(form));
    const squad = block.match && hasSquads(data, night.date) ? block.match.squad : 1;
    add(
      wasOnRoster
        ? rows.find((row) => row.bowlerId === bowlerId)
        : { bowlerId, squad, subFor: block.teamId ?? undefined },
    );
  }
  const labelOf = ({ bowlerId }: ExtraRow): string =>
    nameOf(data, bowlerId) + (night.series.some((each) => each.bowlerId === bowlerId) ? ", a second series" : "");
  return (
    <>
      <div class="fields">
        <Choice
          label="A substitute, or a second series"
          name={`sub-${block.teamId}`}
          value={chosen}
          onChoose={choose}
          options={[
            ["", "Choose a bowler"],
            [WALK_IN, "Someone new…"],
            ...rows.map((row) => [row.bowlerId, labelOf(row)]),
          ]}
        />
        <button type="button" onClick={() => add(rows.find(({ bowlerId }) => bowlerId === chosen))}>
          {chosen && chosen !== WALK_IN ? "Add" : "Cancel"}
        </button>
      </div>
      {chosen === WALK_IN && (
        <Form submit="Add to the league" noDraft onSubmit={addWalkIn}>
          <Field label="Their name" name="name" required />
          <Field label="Their average, if known" name="enteringAverage" type="number" min="0" max="300" />
        </Form>
      )}
    </>
  );
}
