import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { askInDialog } from "../../ui/dialog.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { mayLeave } from "../../ui/forms/unsaved.ts";
import { usePlace } from "../../ui/place.tsx";
import { api, at, type Schemas } from "../../ui/server/api.ts";
import { Cancelled } from "../../ui/server/errors.ts";
import { counted, longDate } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { Consequences } from "../saving/consequences.tsx";
import { showAndSave } from "../saving/saving.ts";
import { moveDrafts } from "./row-drafts.ts";

interface Props {
  data: TabProps;
  weeks: Schemas["Week"][];
  date: string;
}

function askToMove(
  { data, weeks }: Props,
  { from, to }: Schemas["NightMove"],
  moved: Schemas["MovedNight"],
): Promise<void> {
  const week = weeks.find(({ date }) => date === to)?.number;
  const things = [
    counted(moved.series, "series", "series"),
    moved.lineups > 0 && counted(moved.lineups, "lineup or ruling", "lineups or rulings"),
    moved.recordedAwards > 0 && counted(moved.recordedAwards, "recorded award"),
  ];
  return askInDialog(
    `Move the scores of ${longDate(from)}?`,
    <>
      <p>
        This moves {things.filter(Boolean).join(", ")} to {longDate(to)}
        {week && `, which is week ${week}`}.
      </p>
      {!week && weeks.length > 0 && <p class="notice warn">No week has that date, so they would count in no match.</p>}
      <Consequences changes={moved.changes} names={data} />
    </>,
    "Move the scores",
    "Don't move",
  );
}

/** For a night that was entered under the wrong date. The page follows the scores to their new one. */
export function MoveNight(props: Props): VNode {
  const { data, date } = props;
  const [movedTo, setMovedTo] = useState<string>();
  const [, go] = usePlace();
  async function move(form: FormValues): Promise<void> {
    if (!(await mayLeave())) throw new Cancelled();
    const body = { from: date, to: form.text("to") };
    await showAndSave(
      (query) => api.POST("/v1/leagues/{id}/series/move", { ...at(data.league.id, query), body }),
      (moved) => askToMove(props, body, moved),
    );
    moveDrafts(data.league.id, date, body.to);
    go({ date: body.to }, true);
    setMovedTo(body.to);
  }
  return (
    <Disclosure title="Wrong date? Move this night's scores">
      <Form submit="Move scores" noDraft onSubmit={move}>
        <Field label="The right date" name="to" type="date" required />
      </Form>
      <p role="status" class={movedTo === date ? "notice" : undefined}>
        {movedTo === date && `The scores have moved to ${longDate(date)}.`}
      </p>
    </Disclosure>
  );
}
