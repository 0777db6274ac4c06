// What each kind of long work costs everybody else.
import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DATA_RULES } from "../../src/domains.ts";
import { exists } from "../../src/platform/database/source.ts";
import { withDatabase } from "../../src/platform/database-setup/open.ts";
import { fingerprint } from "../../src/platform/secrets.ts";
import { bystanders, type Waits } from "../bystanders.ts";
import { figure, percentile, report, times } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { fillBoard, insertRows, playBattles, seasonFile, teamLeague } from "../seeds.ts";
import { RECORDED } from "./replay.ts";

const AT_LEAST_MS = 8000;
const OLD_ANSWERS = 100_000;

/** Sets itself up, and returns the work, which is then done again and again. */
type Scenario = () => Promise<(turn: number) => Promise<unknown>>;

/** Expired answers, which the next round of housekeeping finds. */
async function housekeeping({ database }: Server): ReturnType<Scenario> {
  const idOf = (index: number): string => fingerprint(String(index)).slice(0, 16);
  const old = { requestHash: "expired", minute: 0, sealed: null, answer: null, receipt: "x".repeat(80) };
  await insertRows(database, { IdempotentAnswer: times(OLD_ANSWERS, (index) => ({ id: idOf(index), ...old })) });
  const untilGone = (where: object): Promise<void> =>
    withDatabase(database, DATA_RULES, async (data) => {
      while (await data.read((snapshot) => exists(snapshot, "IdempotentAnswer", where))) await sleep(200);
    });
  await untilGone({ id: idOf(0) });
  return () => untilGone({ minute: 0 });
}

const UNRULY = `export const exampleInputs = [0], start = () => 0, isOver = () => false, score = () => 0;
  const faults = [
    () => 0,
    () => { for (;;); },
    () => { let all; for (;;) all = { all }; },
    () => { throw new Error("No"); },
    () => undefined,
    () => Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1),
  ];
  export const step = (_state, input) => faults[input]();`;

/** Each turn finishes a run with the next of these inputs, and is refused. */
async function unrulyRules(server: Server, id: string, inputs: number[]): ReturnType<Scenario> {
  await server.call("/v1/games", { id, name: "Unruly", source: UNRULY });
  await server.call("/v1/boards", { id, name: "Unruly", gameId: id });
  const { token } = await server.call<{ token: string }>("/v1/gamers", { name: "Ann" });
  async function post(path: string, body: object): Promise<{ id: string; code?: string }> {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    return (await (await fetch(server.url + path, { method: "POST", headers, body: JSON.stringify(body) })).json()) as {
      id: string;
    };
  }
  const run = await post(`/v1/boards/${id}/runs`, {});
  return async (turn) => {
    const { code } = await post(`/v1/runs/${run.id}/finish`, { inputs: [{ input: inputs[turn % inputs.length] }] });
    assert.equal(code, "rules-failed");
  };
}

async function scenariosOn(rig: Rig, server: Server, provider: Provider): Promise<Record<string, Scenario>> {
  const league = await teamLeague(server, 40, 36);
  const { ann, playOne } = await playBattles(server, 10_000);
  const { id: program } = await server.call("/v1/award-programs/standard/copies", { name: "Ours" });
  await server.call(league.path, { programId: program }, "PATCH");
  const { id: emptyLeague } = await server.call("/v1/leagues", { name: "Empty" });
  const [file, path] = [seasonFile(1200, 25), `${rig.folder}/season.csv`];
  writeFileSync(path, file);
  const players = times(128, (seed) => `Seed ${seed}`);
  const draw = (format: string) => server.call("/v1/tournaments", { name: "Open", event: "jet", format, players });

  return {
    "standings of 40 teams and 36 weeks, each after a correction": async () => () =>
      league.correct().then(() => server.visit(`${league.path}/standings`)),
    "a player's page among 10,000 battles, each after a result": async () => () =>
      playOne().then(() => server.visit(ann)),
    "a preview of 30,000 rows": async () => () => server.call(`/v1/leagues/${emptyLeague}/imports?dryRun=true`, file),
    "the same dry run by command": async () => () => rig.run(server, "import", path, "--league", "Empty", "--dry-run"),
    "renaming an award program": async () => (turn) =>
      server.call(`/v1/award-programs/${program}`, { name: `Ours ${turn}` }, "PATCH"),
    "an xlsx export, each after a correction": async () => () =>
      league.correct().then(() => server.visit(`${league.path}/exports/awards?format=xlsx`)),
    "`check`": async () => () => rig.run(server, "check"),
    async "the largest replay"() {
      // As text from the start, or collecting the garbage would stop this process while it times the others.
      const turns = ["left", "right"].map((move) => JSON.stringify({ ticks: 1, move, fire: true })).join();
      const inputs = `[${`${turns},`.repeat(432_000 / 2 - 1)}${turns}]`;
      const body = Buffer.from(JSON.stringify({ ...RECORDED.replay, inputs: [] }).replace("[]", inputs));
      const headers = { "content-type": "application/json" };
      return () => server.visit("/v1/invaders/replays/verify", { headers, body });
    },
    "uploaded rules that loop, fill memory, throw and return nothing": () =>
      unrulyRules(server, "unruly", [1, 2, 3, 4]),
    "uploaded rules that are stuck in a built-in function": () => unrulyRules(server, "stuck", [5]),
    "a knockout draw of 128 players": async () => (turn) => draw(turn % 2 ? "singleElimination" : "doubleElimination"),
    "a round robin draw of 128 players": async () => () => draw("roundRobin"),
    "housekeeping of 100,000 rows": () => housekeeping(server),
    ...(provider === "PostgreSQL" && {
      async "an import of 100,000 rows on another instance"() {
        const [other, season] = [await rig.tallyhouse(server.database), seasonFile(4000, 25)];
        return () => other.call(`/v1/leagues/${emptyLeague}/imports`, season);
      },
    }),
  };
}

async function repeat(work: (turn: number) => Promise<unknown>): Promise<void> {
  const until = performance.now() + AT_LEAST_MS;
  for (let turn = 0; performance.now() < until; turn++) await work(turn);
}

const p99 = (waits: number[]): number => percentile(waits, 0.99);

const describe = ({ contacts, reads, gaps, failures }: Waits): string =>
  `contact p99 ${figure(p99(contacts))} ms, read p99 ${figure(p99(reads))} ms, longest gap in a game ${figure(Math.max(...gaps))} ms, ${failures.length} failed`;

/** The bounds that docs/performance.md states. */
const holds = (waits: Waits, idle: Waits): boolean =>
  (["contacts", "reads"] as const).every((kind) => p99(waits[kind]) <= Math.max(50, 3 * p99(idle[kind]))) &&
  Math.max(...waits.gaps) < 200 &&
  waits.failures.length === 0;

export async function mixed(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) {
    const database = await rig.database(provider);
    await fillBoard(database, 10_000);
    const server = await rig.tallyhouse(database);
    const scenarios = await scenariosOn(rig, server, provider);
    const beside = await bystanders(server);
    await beside(() => sleep(2000));
    const idle = await beside(() => sleep(AT_LEAST_MS));
    assert.deepEqual(idle.failures, []);
    report(`Idle, ${provider}`, describe(idle), "", "");
    for (const [name, setUp] of Object.entries(scenarios)) {
      if (!new RegExp(process.env.BENCH_ONLY ?? "").test(name)) continue;
      const work = await setUp();
      const waits = await beside(() => repeat(work));
      report(
        `Beside ${name}, ${provider}`,
        describe(waits),
        waits.failures[0] ?? "",
        holds(waits, idle) ? "holds" : "**missed**",
      );
    }
  }
}
