import type { VNode } from "preact";
import { Action, Rename } from "../ui/forms/action.tsx";
import { patch } from "../ui/forms/edits.ts";
import { allItems, answerOf, api, at, problemIn, type Schemas } from "../ui/server/api.ts";
import { ask, Refusal } from "../ui/server/errors.ts";
import { useLoad } from "../ui/server/loading.tsx";
import { type Columns, Table } from "../ui/table.tsx";
import { type Score, shown } from "./score-table.tsx";

const SCORE = "/v1/boards/{board}/scores/{id}";
const GAMER = "/v1/gamers/{id}";

/** Undefined for a player whose id comes from a game's own server. */
const gamerWith = (id: string): Promise<Schemas["Gamer"] | undefined> =>
  answerOf(api.GET(GAMER, at(id))).catch((error: unknown) => {
    if (problemIn(error)?.status !== 404) throw error;
    return undefined;
  });

const setBanned = (id: string, banned: boolean): Promise<unknown> =>
  answerOf(api.PATCH(GAMER, { ...at(id), body: { banned } }));

async function ban(playerId: string, name: string): Promise<void> {
  if (!(await gamerWith(playerId))) throw new Refusal("A game's server reported this player, so only it can ban them.");
  ask(`Ban ${name}? Their scores are hidden on every board until you lift the ban.`);
  await setBanned(playerId, true);
}

async function erase(board: string, playerId: string, name: string): Promise<void> {
  const gamer = await gamerWith(playerId);
  ask(`Erase ${name}, with all their scores on ${gamer ? "every" : "this"} board? This can't be undone.`);
  await answerOf(
    gamer
      ? api.DELETE(GAMER, at(playerId))
      : api.DELETE("/v1/boards/{board}/players/{playerId}", { params: { path: { board, playerId } } }),
  );
}

export const moderation = ({ id, keep }: Schemas["Board"]): Columns<Score> => ({
  Actions(score) {
    const { playerId, name } = score;
    const what = keep === "total" ? `total of ${shown(score)}, with every score in it` : `score of ${shown(score)}`;
    return (
      <span class="row">
        <Rename name={name} to={(chosen) => patch(SCORE, score, score, { name: chosen })} />
        <Action
          confirm={`Remove ${name}'s ${what}? This can't be undone.`}
          run={() => answerOf(api.DELETE(SCORE, { params: { path: score } }))}
        >
          Remove
        </Action>
        {playerId && <Action run={() => ban(playerId, name)}>Ban</Action>}
        {playerId && <Action run={() => erase(id, playerId, name)}>Erase</Action>}
      </span>
    );
  },
});

/** It loads again when the board's `version` changes. */
export function BannedGamers({ board, version }: { board: string; version?: string }): VNode {
  const { data = [] } = useLoad(
    () => allItems((paging) => api.GET("/v1/gamers", { params: { query: { ...paging, banned: true } } })),
    [version],
  );
  return (
    <Table
      caption="Banned gamers"
      rows={data}
      columns={{
        Name: ({ name }) => <bdi>{name}</bdi>,
        Actions: ({ id, name }) => (
          <span class="row">
            <Action run={() => setBanned(id, false)}>Lift ban</Action>
            <Action run={() => erase(board, id, name)}>Erase</Action>
          </span>
        ),
      }}
    />
  );
}
