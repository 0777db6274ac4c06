// The contacts that could not be counted, for a referee to accept or dismiss.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { HOLD_REASONS } from "../../battleminton/rules/hold-reasons.ts";
import { courtName } from "../../identity/rules/courts.ts";
import { Action } from "../ui/forms/action.tsx";
import { Choice } from "../ui/forms/fields.tsx";
import { groupBy } from "../ui/grouping.ts";
import { Card } from "../ui/page.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { useLoad } from "../ui/server/loading.tsx";
import { Table } from "../ui/table.tsx";
import { counted } from "../ui/words.ts";
import { pairingIn } from "./tournament/following.ts";

type Held = Schemas["HeldContact"];

const scorerOf = (held: Held): string =>
  (held.scorer && held[held.scorer]) ?? held.player ?? `The ${held.scorer} player`;

function Group({ rows, matches }: { rows: Held[]; matches: Schemas["Match"][] }): VNode {
  const { reason, west, east, court } = rows[0] as Held;
  const [battleId, setBattleId] = useState("");
  const choices = matches.flatMap((match) =>
    match.battleId
      ? [[match.battleId, pairingIn(match) + (match.sets.length > 1 ? `, set ${match.sets.length}` : "")]]
      : [],
  );
  const inTurn = (own: Held[], call: (id: string) => Promise<unknown>) => async (): Promise<void> => {
    for (const { id } of own) await call(id);
  };
  const accept = (id: string) =>
    answerOf(api.POST("/v1/held-contacts/{id}/accept", { ...at(id), body: battleId ? { battleId } : {} }));
  const dismiss = (id: string) => answerOf(api.POST("/v1/held-contacts/{id}/dismiss", at(id)));
  const actions = (own: Held[], suffix = ""): VNode => (
    <span class="row" key={own[0]?.id}>
      <Action
        confirm={reason === "laterBattle" ? "This may change who plays a later battle. Go on?" : undefined}
        run={inTurn(own, accept)}
      >
        Accept{suffix}
      </Action>
      <Action confirm={`Dismiss ${counted(own.length, "contact")}, uncounted?`} run={inTurn(own, dismiss)}>
        Dismiss{suffix}
      </Action>
    </span>
  );
  return (
    <>
      <Table
        caption={`${[west && `${west} v ${east}`, court && courtName(court)].filter(Boolean).join(", ")}: ${HOLD_REASONS[reason]}`}
        rows={rows}
        columns={{
          Contact: (row) =>
            `${scorerOf(row)}: ${row.shuttlecockPart === "feathers" ? "feathers on " : ""}${row.bodyPart}`,
          When: (row) => new Date(row.occurredAt ?? row.createdAt).toLocaleTimeString(),
          From: (row) => row.source ?? null,
          Actions: (row) => actions([row]),
        }}
      />
      {reason !== "laterBattle" && choices.length > 0 && (
        <div class="fields">
          <Choice
            label="Count them in"
            value={battleId}
            onChoose={setBattleId}
            options={[["", west ? `${west} v ${east}` : "Choose…"], ...choices]}
          />
        </div>
      )}
      {rows.length > 1 && <p>{actions(rows, " all")}</p>}
    </>
  );
}

export function HeldContacts({
  of,
  version,
  matches = [],
}: {
  of: { tournamentId: string } | { battleId: string };
  version: number;
  matches?: Schemas["Match"][];
}): VNode | null {
  const held = useLoad(
    () =>
      "battleId" in of
        ? allItems((page) => api.GET("/v1/battles/{id}/held-contacts", at(of.battleId, page)))
        : allItems((page) => api.GET("/v1/tournaments/{id}/held-contacts", at(of.tournamentId, page))),
    [version],
  );
  if (!held.data?.length) return null;
  const groups = groupBy(held.data, ({ battleId, court, reason }) => `${battleId} ${court} ${reason}`);
  return (
    <Card title="Contacts that were not counted">
      {Array.from(groups, ([key, rows]) => (
        <Group key={key} rows={rows} matches={matches} />
      ))}
    </Card>
  );
}
