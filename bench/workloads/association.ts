// Whether the leagues of one association wait for each other.
import { setTimeout as sleep } from "node:timers/promises";
import { addDays } from "../../src/bowling/rules/season/calendar.ts";
import { bystanders } from "../bystanders.ts";
import { figure, median, report, timed, times } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { gamesFor, seasonFile } from "../seeds.ts";
import { distantDatabase, LATENCY_MS } from "./instances.ts";

const LEAGUES = Number(process.env.BENCH_LEAGUES ?? 100);
const [TEAMS, BOWLERS, WEEKS] = [12, 48, 30];
const FIRST_NIGHTS = ["2024-09-03", "2025-09-02", "2026-09-01"] as const;
/** The current season has this many weeks still to bowl. */
const OPEN_WEEKS = 10;
const TYPING_EVERY_MS = 250;

interface League {
  path: string;
  bowlerIds: string[];
  typed: number;
}

async function leagueOfThreeSeasons(server: Server, programId: string, number: number): Promise<League> {
  const rules = { name: `League ${number}`, programId, handicap: { base: 220, percent: 80 } };
  let path = `/v1/leagues/${(await server.call("/v1/leagues", rules)).id}`;
  const roster = times(BOWLERS, (bowler) => `Bowler ${bowler},Team ${bowler % TEAMS}`);
  await server.call(`${path}/imports`, ["Name,Team", ...roster].join("\n"));
  for (const [season, startDate] of FIRST_NIGHTS.entries()) {
    if (season > 0) path = `/v1/leagues/${(await server.call(`${path}/next-season`, { name: startDate })).id}`;
    await server.call(`${path}/schedule`, { startDate, weeks: WEEKS }, "PUT");
    const scores = seasonFile(BOWLERS, season === 2 ? WEEKS - OPEN_WEEKS : WEEKS, startDate);
    await server.call(`${path}/imports?column=ignore:Member number`, scores);
  }
  const { items } = await server.call<{ items: { bowlerId: string }[] }>(`${path}/members?limit=200`);
  return { path, bowlerIds: items.map(({ bowlerId }) => bowlerId), typed: 0 };
}

/** The league's next series, night after night. */
function typeSeries(server: Server, league: League): Promise<{ id: string; bowlerId: string; contestDate: string }> {
  const index = league.typed++;
  const contestDate = addDays(FIRST_NIGHTS[2], 7 * (WEEKS - OPEN_WEEKS + Math.floor(index / BOWLERS)));
  const series = { bowlerId: league.bowlerIds[index % BOWLERS], contestDate, games: gamesFor(index) };
  return server.call(`${league.path}/series`, series);
}

/** How long `work` took, and the longest that a referee and a secretary who keeps sending `write` waited meanwhile. */
async function beside(server: Server, label: string, write: () => Promise<unknown>, work: () => Promise<unknown>) {
  const idle: number[] = [];
  for (const _ of times(5, Number)) idle.push(await timed(write));
  const waits: number[] = [];
  let took: number | undefined;
  const { contacts, failures } = await (await bystanders(server))(async () => {
    const working = timed(work).then((milliseconds) => (took = milliseconds));
    while (took === undefined)
      waits.push(await timed(write).finally(() => Promise.race([working, sleep(TYPING_EVERY_MS)])));
  });
  const longest = (all: number[]): string => `${figure(Math.max(...all))} ms`;
  report(
    label,
    `${figure((took ?? 0) / 1000)} s, peak ${server.memory("VmHWM")} MB`,
    `longest secretary ${longest(waits)} (idle ${figure(median(idle))} ms), longest contact ${longest(contacts)}, ${failures.length} failed`,
    "",
  );
}

async function twoInstances(rig: Rig, database: string, leagues: League[]): Promise<void> {
  const { url, close } = await distantDatabase(database);
  const servers = [await rig.tallyhouse(url), await rig.tallyhouse(url)];
  async function rateOf(some: Server[], secretaries: number): Promise<number> {
    const [began, own] = [performance.now(), [...leagues].sort((a, b) => a.typed - b.typed)];
    let answered = 0;
    const type = async (server: Server, league: League): Promise<void> => {
      for (; performance.now() - began < 5000; answered++) await typeSeries(server, league);
    };
    await Promise.all(some.flatMap((server) => own.splice(0, secretaries).map((league) => type(server, league))));
    return (1000 * answered) / (performance.now() - began);
  }
  await rateOf(servers, 4);
  for (const secretaries of [1, 8]) {
    const [one, two]: [number[], number[]] = [[], []];
    for (const _ of times(3, Number)) {
      one.push(await rateOf(servers.slice(0, 1), secretaries));
      two.push(await rateOf(servers, secretaries));
    }
    report(
      `Series into different leagues on two instances, ${LATENCY_MS} ms from PostgreSQL, ${secretaries} secretaries each`,
      `${figure(median(two))}/s`,
      `one instance: ${figure(median(one))}/s`,
      `${figure(median(two) / median(one))}×`,
    );
  }
  close();
}

async function onOneDatabase(rig: Rig, provider: Provider): Promise<void> {
  const seeding = await rig.tallyhouse(await rig.database(provider));
  const { id, criteria } = await seeding.call<{ id: string; criteria: { code: string }[] }>(
    "/v1/award-programs/standard/copies",
    { name: "Shared" },
  );
  const leagues: League[] = [];
  for (let number = 0; number < LEAGUES; number++) leagues.push(await leagueOfThreeSeasons(seeding, id, number));
  await seeding.process.stop();
  const server = await rig.tallyhouse(seeding.database);
  const [typist, corrector] = leagues as [League, League, ...League[]];
  const type = () => typeSeries(server, typist);
  const edit = (changes: object, query = "") => {
    Object.assign(criteria.find(({ code }) => code === "game-200") ?? {}, changes);
    return server.call(`/v1/award-programs/${id}${query}`, { criteria }, "PATCH");
  };

  await beside(server, `Rename a criterion of a shared program, ${provider}`, type, () => edit({ name: "Deuce" }));
  await beside(server, `Backdate an edit of that program by a season, ${provider}`, type, () =>
    edit({ minScore: 205 }, `?from=${FIRST_NIGHTS[1]}`),
  );
  const { id: seriesId, bowlerId, contestDate } = await typeSeries(server, corrector);
  let corrections = 0;
  const correct = () =>
    server.call(`/v1/series/${seriesId}`, { bowlerId, contestDate, games: gamesFor(corrections++) }, "PUT");
  const file = seasonFile(4000, 25);
  const importers = await Promise.all(times(3, () => server.call("/v1/leagues", { name: "New", programId: id })));
  await beside(server, `Three previews of 100,000 rows, ${provider}`, correct, () =>
    Promise.all(importers.map((league) => server.call(`/v1/leagues/${league.id}/imports?dryRun=true`, file))),
  );
  await server.process.stop();
  if (provider === "PostgreSQL") await twoInstances(rig, server.database, leagues);
}

const MANAGERS_LISTS = [
  "awards?handedOut=false",
  "honor-scores?",
  "yearbook?date=2026-10-01",
  "scores-sent?date=2026-10-01",
  "bowlers/duplicates?",
];

/** A season of a league of 48. Its first 12 are the last 12 of the league before, and two of those are on record twice. */
async function leagueSharingBowlers(server: Server, number: number): Promise<void> {
  const path = `/v1/leagues/${(await server.call("/v1/leagues", { name: `League ${number}` })).id}`;
  const bowlers = times(BOWLERS, (place) => ({ place, id: 10_000 + (BOWLERS - 12) * number + place }));
  const roster = (first: number): string =>
    [
      "Name,Team,Member number",
      ...bowlers.map(({ place, id }) => `B${id},Team ${place % TEAMS},${place < first ? "" : id}`),
    ].join("\n");
  for (const first of [2, 0]) await server.call(`${path}/imports`, roster(first));
  await server.call(`${path}/schedule`, { startDate: FIRST_NIGHTS[2], weeks: WEEKS }, "PUT");
  const rows = times(WEEKS - OPEN_WEEKS, (week) =>
    bowlers.map(({ id }) => `B${id},${addDays(FIRST_NIGHTS[2], 7 * week)},${gamesFor(id * WEEKS + week)}`),
  );
  await server.call(`${path}/imports`, ["Name,Date,G1,G2,G3", ...rows.flat()].join("\n"));
}

async function readWhole(server: Server, list: string): Promise<void> {
  for (let cursor: string | null = ""; cursor !== null; )
    ({ nextCursor: cursor } = await server.call<{ nextCursor: string | null }>(
      `/v1/${list}&limit=200${cursor && `&cursor=${cursor}`}`,
    ));
}

/** Every page of each of the manager's lists, with 10 leagues and with 100. */
export async function manager(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) {
    const servers = [
      await rig.tallyhouse(await rig.database(provider)),
      await rig.tallyhouse(await rig.database(provider)),
    ] as const;
    const [few, many] = servers;
    for (let number = 0; number < LEAGUES; number++)
      for (const server of number < LEAGUES / 10 ? servers : [many]) await leagueSharingBowlers(server, number);
    const besideAReferee = await bystanders(many);
    for (const list of MANAGERS_LISTS) {
      const [small, large]: [number[], number[]] = [[], []];
      for (const _ of times(7, Number)) {
        small.push(await timed(() => readWhole(few, list)));
        large.push(await timed(() => readWhole(many, list)));
      }
      const { contacts } = await besideAReferee(() => readWhole(many, list).then(() => sleep(100)));
      const costs = `${figure(median(large))} ms against ${figure(median(small))} ms, ${figure(median(large) / median(small))}×`;
      report(`${list}, ${provider}`, costs, `longest contact ${figure(Math.max(...contacts))} ms`, "");
    }
    let took = 0;
    const { contacts } = await besideAReferee(
      async () => (took = await timed(() => many.call("/v1/bowlers/duplicates/merge", {}))),
    );
    report(
      `Merge all duplicates, ${provider}`,
      `${figure(took)} ms`,
      `longest contact ${figure(Math.max(...contacts))} ms`,
      "",
    );
    for (const server of servers) await server.process.stop();
  }
}

export async function association(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) await onOneDatabase(rig, provider);
}
