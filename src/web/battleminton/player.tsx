import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { refereesAt } from "../../identity/rules/reach.ts";
import { Action } from "../ui/forms/action.tsx";
import { patch } from "../ui/forms/edits.ts";
import { Field } from "../ui/forms/fields.tsx";
import { Form } from "../ui/forms/form.tsx";
import { BATTLEMINTON_TABS, Card, Figures, Page } from "../ui/page.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { ask, Refusal } from "../ui/server/errors.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { useCaller, useIsAdmin } from "../ui/server/session.ts";
import { Table } from "../ui/table.tsx";
import { capitalised, counted } from "../ui/words.ts";
import { Figure } from "./figure.tsx";
import { shownRating } from "./ranking-table.tsx";
import { RECORD_COLUMNS } from "./rankings.tsx";

type Named = Schemas["Player"];

async function mergeInto(player: Named, name: string): Promise<string> {
  const [duplicate] = (await answerOf(api.GET("/v1/players", { params: { query: { name } } }))).items;
  if (!duplicate) throw new Refusal(`There is no player called ${name}.`, "name");
  if (duplicate.id === player.id) throw new Refusal("That is this player.", "name");
  const merge = (dryRun?: true) =>
    answerOf(api.POST("/v1/players/{id}/merge", { ...at(player.id, { dryRun }), body: { playerId: duplicate.id } }));
  const { battlesMoved, tournamentsMoved } = await merge(true);
  const moved = `${counted(battlesMoved, "battle")} and ${counted(tournamentsMoved, "tournament")}`;
  ask(`Merge ${duplicate.name} into ${player.name}? Their ${moved} become ${player.name}'s. This can't be undone.`);
  await merge();
  return `${duplicate.name} is merged into this player.`;
}

function Corrections({ player }: { player: Named }): VNode {
  const { route } = useLocation();
  const isAdmin = useIsAdmin();
  return (
    <Card title="Correct this player">
      <Form submit="Rename" onSubmit={(form) => patch("/v1/players/{id}", player, player, { name: form.text("name") })}>
        <Field label="New name" name="name" required />
      </Form>
      {isAdmin && (
        <>
          <Form submit="Merge into this player" onSubmit={(form) => mergeInto(player, form.text("name"))}>
            <Field label="The same person's other name" name="name" required />
          </Form>
          <Action
            confirm={`Delete the player ${player.name}?`}
            run={() => answerOf(api.DELETE("/v1/players/{id}", at(player.id))).then(() => route("/players", true))}
          >
            Delete player
          </Action>
        </>
      )}
    </Card>
  );
}

export function Player({ id }: { id: string }): VNode {
  const mayCorrect = refereesAt(useCaller(), { tournamentId: null });
  const loading = useLoad(
    () =>
      Promise.all([
        answerOf(api.GET("/v1/players/{id}", at(id))),
        allItems((page) => api.GET("/v1/players/{id}/opponents", at(id, page))),
      ]),
    [id],
  );
  return (
    <Page help="rankings" title={loading.data?.[0].name ?? "Player"} tabs={BATTLEMINTON_TABS}>
      <Loaded from={loading}>
        {([{ record, accuracy, hits, ratings, ...player }, opponents]) => (
          <>
            <Figures
              of={{
                Won: record.wins,
                Drawn: record.draws,
                Lost: record.losses,
                Accuracy: accuracy === null ? null : `${Math.round(accuracy * 100)}%`,
                ...Object.fromEntries(
                  ratings.map(({ event, rating, rank }) => [
                    `${capitalised(event)} rating`,
                    `${shownRating(rating)} (no. ${rank})`,
                  ]),
                ),
              }}
            />
            <div class="columns">
              <Card title="Where the hits land">
                <Figure
                  label="Hits by body part"
                  numberOn={(part) => hits[part]}
                  weightOf={(part) => hits[part] / Math.max(1, ...Object.values(hits))}
                />
              </Card>
              <Table
                caption="Head to head"
                rows={opponents}
                columns={RECORD_COLUMNS}
                empty="No finished battles yet."
              />
            </div>
            {mayCorrect && <Corrections player={player} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
