// A board for another site's frame. It has no key, no storage and no link, so the site around it can do nothing with it.
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, createClient, type Schemas, TallyhouseError } from "../../client/index.ts";
import { ScoreTable } from "./score-table.tsx";
import "../styles/base.css";
import "../styles/components.css";

/** It asks rather than streams, since a browser opens only six connections to a server however many frames it has. */
const AGAIN_MS = 5000;

const api = createClient({ baseUrl: location.origin, retries: 0 });
const path = { board: location.pathname.split("/").at(-1) ?? "" };
const given = new URLSearchParams(location.search);
const query: object = { limit: 10, ...Object.fromEntries([...given.keys()].map((name) => [name, given.getAll(name)])) };

function Embed(): VNode {
  const [data, setData] = useState<[Schemas["Board"], Schemas["ScoreList"]]>();
  const [fault, setFault] = useState<string>();
  async function load(): Promise<void> {
    const signal = AbortSignal.timeout(AGAIN_MS);
    try {
      setData(
        await Promise.all([
          answerOf(api.GET("/v1/boards/{board}", { params: { path }, signal })),
          answerOf(api.GET("/v1/boards/{board}/scores", { params: { path, query }, signal })),
        ]),
      );
      setFault(undefined);
    } catch (error) {
      const isRefused = error instanceof TallyhouseError && [400, 404].includes(error.problem.status);
      if (isRefused) setData(undefined);
      setFault(isRefused ? error.message : "The server can't be reached, so this may be out of date.");
    }
  }
  useEffect(() => {
    void load();
    setInterval(() => document.hidden || load(), AGAIN_MS);
  }, []);
  const [board, scores] = data ?? [];
  return (
    <main class="embedded">
      <h1>{board?.name ?? "High scores"}</h1>
      {fault && <p class="notice warn">{fault}</p>}
      {scores && (
        <ScoreTable
          caption={board?.verified ? "Verified scores" : "Unverified scores"}
          scores={scores.items}
          more={{}}
        />
      )}
    </main>
  );
}

render(<Embed />, document.body);
