import type { VNode } from "preact";
import { answerOf, api, at } from "../ui/server/api.ts";
import { useLoad } from "../ui/server/loading.tsx";
import { Table } from "../ui/table.tsx";
import { counted, dateAndTime } from "../ui/words.ts";

/** For an admin. There is nothing to see while every run of the game agrees with the server. */
export function DifferingRuns({ gameId }: { gameId: string }): VNode | null {
  const { data } = useLoad(() => answerOf(api.GET("/v1/games/{id}/differing-runs", at(gameId))), [gameId]);
  if (!data?.total) return null;
  return (
    <>
      <p class="notice warn">
        In the last 30 days, the server refused {counted(data.total, "run")} of {gameId} whose player saw another score.
      </p>
      <Table
        caption="Latest refused runs"
        rows={data.latest}
        columns={{ "Start and cause": ({ createdAt, difference }) => `${dateAndTime(createdAt)}. ${difference}` }}
      />
    </>
  );
}
