// A board or a ladder for another site's frame. It has no key, no storage and no link, so the site around it can do
// nothing with it.
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, createClient, type Schemas, TallyhouseError } from "../client/index.ts";
import { RankingTable } from "./battleminton/ranking-table.tsx";
import { ScoreTable } from "./boards/score-table.tsx";
import { capitalised, longDate } from "./ui/words.ts";
import "./styles/base.css";
import "./styles/components.css";

/** It polls rather than streams, since a browser opens only six connections to a server however many frames it has. */
const AGAIN_MS = 5000;

const api = createClient({ baseUrl: location.origin, retries: 0 });
const [, , kind, id = ""] = location.pathname.split("/");
const given = new URLSearchParams(location.search);
const query: object = { limit: 10, ...Object.fromEntries([...given.keys()].map((name) => [name, given.getAll(name)])) };

interface Content {
  title: string;
  table?: VNode;
}

async function loadBoard(signal: AbortSignal): Promise<Content> {
  const path = { board: id };
  const [{ name, verified }, { items }] = await Promise.all([
    answerOf(api.GET("/v1/boards/{board}", { params: { path }, signal })),
    answerOf(api.GET("/v1/boards/{board}/scores", { params: { path, query }, signal })),
  ]);
  return {
    title: name,
    table: <ScoreTable caption={verified ? "Verified scores" : "Unverified scores"} scores={items} more={{}} />,
  };
}

async function loadRankings(signal: AbortSignal): Promise<Content> {
  const path = { event: id as Schemas["EventId"] };
  const { items } = await answerOf(
    api.GET("/v1/battleminton/events/{event}/rankings", { params: { path, query }, signal }),
  );
  const dates = ["from", "to"].flatMap((end) => given.getAll(end).map((date) => `${end} ${longDate(date)}`));
  return {
    title: `${capitalised(id)} rankings`,
    table: (
      <RankingTable
        caption={capitalised(dates.join(" ") || "all time")}
        rows={items}
        empty="No battle has finished yet."
        player={({ name }) => <bdi>{name}</bdi>}
      />
    ),
  };
}

const [loadContent, WITHOUT_CONTENT] =
  kind === "rankings" ? [loadRankings, { title: "Rankings" }] : [loadBoard, { title: "High scores" }];

function Embed(): VNode {
  const [{ title, table }, setContent] = useState<Content>(WITHOUT_CONTENT);
  const [fault, setFault] = useState<string>();
  async function load(): Promise<void> {
    try {
      setContent(await loadContent(AbortSignal.timeout(AGAIN_MS)));
      setFault(undefined);
    } catch (error) {
      const isRefused = error instanceof TallyhouseError && [400, 404].includes(error.problem.status);
      if (isRefused) setContent(WITHOUT_CONTENT);
      setFault(isRefused ? error.message : "The server can't be reached, so this may be out of date.");
    }
  }
  useEffect(() => {
    void load();
    setInterval(() => document.hidden || load(), AGAIN_MS);
  }, []);
  return (
    <main class="embedded">
      <h1>{title}</h1>
      {fault && <p class="notice warn">{fault}</p>}
      {table}
    </main>
  );
}

document.title = `${WITHOUT_CONTENT.title} · Tallyhouse`;
render(<Embed />, document.body);
