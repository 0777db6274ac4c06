import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import {
  allItems,
  answerOf,
  createClient,
  createRecorder,
  type GameRules,
  type Schemas,
  type TallyhouseClient,
} from "tallyhouse/client";

const fileBody = (name: string) => ({
  body: readFileSync(new URL(`../league/${name}`, import.meta.url), "utf8"),
  bodySerializer: (text: unknown) => text,
  headers: { "content-type": "text/csv" },
});

/** Pages to look at, by what they are. */
type Sights = Record<string, string>;

async function bowlHalfASeason(api: TallyhouseClient): Promise<Sights> {
  const program = await answerOf(
    api.POST("/v1/award-programs", { body: { name: "Lantern Lanes awards", criteria: [] } }),
  );
  await answerOf(
    api.PUT("/v1/award-programs/{id}/criteria", { params: { path: program }, ...fileBody("program.csv") }),
  );
  const league = await answerOf(
    api.POST("/v1/leagues", {
      body: {
        name: "Lantern Lanes Tuesday Mixed",
        centre: "Lantern Lanes",
        notice: "No bowling on 22 and 29 December. Fees are due by week 16, please.",
        programId: program.id,
        handicap: { base: 220, percent: 80 },
      },
    }),
  );
  const params = { path: league };
  await answerOf(api.POST("/v1/leagues/{id}/imports", { params, ...fileBody("roster.csv") }));
  const plan = {
    startDate: "2026-09-08",
    weeks: 30,
    skipDates: ["2026-12-22", "2026-12-29"],
    positionRounds: [30],
    partsFrom: [16],
  };
  await answerOf(api.PUT("/v1/leagues/{id}/schedule", { params, body: plan }));
  await answerOf(api.POST("/v1/leagues/{id}/imports", { params, ...fileBody("scores.csv") }));
  await keepTheBook(api, league.id);
  return {
    "A league in mid-season": `/leagues/${league.id}`,
    "Its treasurer's book": `/leagues/${league.id}/money`,
    ...(await addASecondLeague(api, program.id)),
  };
}

/** Everyone has paid for the first fourteen weeks, but for two who are behind. */
async function keepTheBook(api: TallyhouseClient, id: string): Promise<void> {
  const params = { path: { id } };
  await answerOf(api.PUT("/v1/leagues/{id}/fees", { params, body: { currency: "USD", weekly: 1700, lineage: 1025 } }));
  const { date, accounts } = await answerOf(
    api.GET("/v1/leagues/{id}/collection", { params: { ...params, query: { week: 14 } } }),
  );
  const entries: Schemas["NewLedgerEntry"][] = [
    ...accounts.flatMap(({ bowlerId, owes }, index) =>
      bowlerId && owes > 0
        ? { kind: "payment" as const, date, bowlerId, amount: index % 23 === 2 ? owes - 3400 : owes }
        : [],
    ),
    { kind: "lineage", date, amount: 14 * 48 * 1025 },
    { kind: "income", date: "2026-09-08", amount: 40_000, note: "Sponsor" },
    { kind: "expense", date: "2026-09-15", amount: 8450, note: "Printing" },
  ];
  for (const body of entries) await answerOf(api.POST("/v1/leagues/{id}/ledger", { params, body }));
}

/** The first eight of Tuesday's bowlers also bowl on Thursdays, and their member numbers say who they are. */
async function addASecondLeague(api: TallyhouseClient, programId: string): Promise<Sights> {
  const body = { name: "Lantern Lanes Thursday Doubles", programId, teamSize: 2 };
  const params = { path: await answerOf(api.POST("/v1/leagues", { body })) };
  const file = fileBody("roster.csv");
  const bowlers = file.body
    .split(/\r?\n/)
    .slice(1, 9)
    .map((row) => row.split(","));
  const rows = ["2026-09-10", "2026-09-17", "2026-09-24", "2026-10-01"].flatMap((date, week) =>
    bowlers.map(([name, , average, , , number], place) => {
      const games = [0, 1, 2].map((game) => Number(average) + ((place * 31 + week * 17 + game * 43) % 70) - 25);
      return [
        name,
        number,
        `Pair ${1 + Math.floor(place / 2)}`,
        date,
        ...(week + place === 9 ? games.with(1, 300) : games),
      ];
    }),
  );
  const scores = ["Name,Member number,Team,Date,Game 1,Game 2,Game 3", ...rows].join("\n");
  await answerOf(api.POST("/v1/leagues/{id}/imports", { params, ...file, body: scores }));
  await answerOf(api.PUT("/v1/leagues/{id}/schedule", { params, body: { startDate: "2026-09-10", weeks: 30 } }));
  return {
    "A league with shared bowlers": `/leagues/${params.path.id}`,
    "The manager's page": "/association",
  };
}

const RALLY = [
  ["west", "torso"],
  ["east", "arms"],
  ["east", "feet"],
  ["west", "legs"],
  ["east", "head"],
  ["east", "legs"],
  ["west", "head"],
  ["west", "hands"],
  ["east", "torso"],
] as const;

async function startATournament(api: TallyhouseClient): Promise<Sights> {
  const players = [
    "Ann Marlow",
    "Bo Tanaka",
    "Cy Okafor",
    "Dee Lindqvist",
    "Eli Navarro",
    "Fay Duval",
    "Gus Petrov",
    "Hana Reyes",
  ];
  const { id: tournamentId } = await answerOf(
    api.POST("/v1/tournaments", {
      body: {
        name: "Winter Open",
        event: "propeller",
        format: "groupsThenKnockout",
        players,
        playTo: 21,
        courts: ["1", "2"],
      },
    }),
  );
  for (let hit = 0; hit < 62; hit++) {
    const live = await allItems((page) =>
      api.GET("/v1/battles", { params: { query: { ...page, tournamentId, status: "live" } } }),
    );
    const [scorer, bodyPart] = RALLY[hit % RALLY.length] as (typeof RALLY)[number];
    await answerOf(
      api.POST("/v1/battles/{id}/contacts", {
        params: { path: live[hit % live.length] as Schemas["Battle"] },
        body: { scorer, bodyPart, shuttlecockPart: hit % 7 === 3 ? "feathers" : "base" },
      }),
    );
  }
  const page = `/tournaments/${tournamentId}`;
  return { "Groups on two courts": page, "Its hall screen": `${page}/hall`, "A court's pad": `${page}/courts/1/pad` };
}

/** The example game, played by three programs that take their time over each dot. */
async function playAVerifiedGame(api: TallyhouseClient, baseUrl: string): Promise<Sights> {
  const [id, name, file] = ["ten-dots", "Ten Dots", new URL("../browser-game/rules.js", import.meta.url)];
  await answerOf(api.POST("/v1/games", { body: { id, name, source: readFileSync(file, "utf8") } }));
  await answerOf(
    api.POST("/v1/boards", { body: { id, name, gameId: id, keep: "best", order: "asc", format: "milliseconds" } }),
  );
  const rules = (await import(file.href)) as GameRules<{ dot: object }, object | null>;
  await Promise.all(
    Object.entries({ "Bot Wren": 4, "Bot Heron": 5, "Bot Moth": 7 }).map(async ([bot, ticksPerDot]) => {
      const { token } = await answerOf(api.POST("/v1/gamers", { body: { name: bot } }));
      const recording = await createRecorder({ baseUrl, token, board: id, rules }).start();
      while (!recording.isOver) {
        recording.step(recording.tick % ticksPerDot === 0 ? recording.state.dot : null);
        await sleep(1000 / (recording.run.ticksPerSecond ?? 1));
      }
      await recording.finish();
    }),
  );
  return { "A verified game's board": `/boards/${id}` };
}

async function planATournament(api: TallyhouseClient): Promise<Sights> {
  const date = new Date(Date.now() + 14 * 86_400_000).toISOString().slice(0, 10);
  const { id } = await answerOf(
    api.POST("/v1/planned-tournaments", { body: { name: "Club Night Cup", date, event: "jet" } }),
  );
  for (const name of ["Ann Marlow", "Cy Okafor", "Ivo Brandt", "Jo Amari", "Kit Sorel"])
    await answerOf(api.POST("/v1/planned-tournaments/{id}/sign-ups", { params: { path: { id } }, body: { name } }));
  return { "A tournament to sign up for": `/planned/${id}` };
}

export async function fillDemo(baseUrl: string, key: string): Promise<Sights> {
  const api = createClient({ baseUrl, key });
  return {
    ...(await bowlHalfASeason(api)),
    ...(await startATournament(api)),
    ...(await planATournament(api)),
    ...(await playAVerifiedGame(api, baseUrl)),
    "Invaders, with a daily challenge": "/play",
  };
}
