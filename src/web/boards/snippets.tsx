// What to paste into another site, to show a board there or to have a game report to it.
import type { VNode } from "preact";
import { takesGamers } from "../../leaderboards/rules/gamers.ts";
import { Disclosure } from "../ui/forms/disclosure.tsx";
import type { Schemas } from "../ui/server/api.ts";
import { useIsAdmin } from "../ui/server/session.ts";
import { Snippet } from "../ui/snippet.tsx";
import { DifferingRuns } from "./differing-runs.tsx";

type Board = Schemas["Board"];

const frameFor = ({ id }: Board): string =>
  `<iframe src="${location.origin}/embed/boards/${id}" title="High scores" width="360" height="560"></iframe>`;

const gameFor = ({
  id,
  gameId,
}: Board): string => `import { answerOf, createClient${gameId ? ", createRecorder" : ""} } from "${location.origin}/client.js";
${gameId ? 'import * as rules from "./rules.js";\n' : ""}
const baseUrl = "${location.origin}";
const board = "${id}";

// People share a device, so each name has a gamer of its own.
async function withToken(name, use) {
  const place = \`token of \${name.toLowerCase()} at \${baseUrl}\`;
  localStorage[place] ??= (await answerOf(createClient({ baseUrl }).POST("/v1/gamers", { body: { name } }))).token;
  return use(localStorage[place]).catch((error) => {
    if (error.problem?.status === 401) delete localStorage[place]; // The gamer was erased.
    throw error;
  });
}

${
  gameId
    ? `// Call step(input) on the result until its isOver, and then finish().
export const startRun = (name) => withToken(name, (token) => {
  const recorder = createRecorder({ baseUrl, token, board, rules, storage: localStorage });
  recorder.finishKept();
  return recorder.start();
});`
    : `export const report = (name, score) => withToken(name, (key) => {
  const api = createClient({ baseUrl, key });
  return answerOf(api.POST("/v1/boards/{board}/scores", { params: { path: { board } }, body: { score } }));
});`
}`;

export function ForDevelopers({ board }: { board: Board }): VNode | null {
  const isAdmin = useIsAdmin();
  if (!takesGamers(board))
    return isAdmin && !board.verified ? (
      <p class="hint">To let any site show this board, or a browser game report to it, take scores from gamers too.</p>
    ) : null;
  return (
    <>
      {isAdmin && board.gameId && <DifferingRuns gameId={board.gameId} />}
      <Disclosure title="Use this board on your site">
        <Snippet title="To show it, in any page:" text={frameFor(board)} />
        <Snippet title="To play on it, as a module of your game:" text={gameFor(board)} />
      </Disclosure>
    </>
  );
}
