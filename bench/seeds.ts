// Made-up data for the workloads.
import { addDays } from "../src/bowling/rules/season/calendar.ts";
import { BOARD_AUDITS } from "../src/leaderboards/audits.ts";
import { PERIODS } from "../src/leaderboards/rules/periods.ts";
import { chunks } from "../src/platform/collections.ts";
import { withDatabase } from "../src/platform/database/open.ts";
import { newId } from "../src/platform/ids.ts";
import { times } from "./figures.ts";
import type { Server } from "./rig.ts";

export const CONTACT = { scorer: "west", shuttlecockPart: "base", bodyPart: "head" };

/** Scattered, but the same in every run. */
export const scatter = (index: number, range: number): number => (Math.imul(index + 1, 0x9e37_79b1) >>> 4) % range;

export const gamesFor = (index: number): number[] => times(3, (game) => 110 + scatter(3 * index + game, 100));

export const newKey = async (server: Server, role: string, leagueId?: string): Promise<string> =>
  (await server.call<{ key: string }>("/v1/keys", { name: "Bench", role, leagueId })).key;

export const newBattle = async (server: Server): Promise<string> =>
  `/v1/battles/${(await server.call("/v1/battles", { event: "propeller", west: "Ann", east: "Bo" })).id}`;

export const seasonFile = (bowlers: number, weeks: number, firstNight = "2026-09-08"): string =>
  [
    "Name,Member number,Date,Game 1,Game 2,Game 3",
    ...times(bowlers * weeks, (row) => [
      `Bowler ${row % bowlers}`,
      1 + (row % bowlers),
      addDays(firstNight, 7 * Math.floor(row / bowlers)),
      ...gamesFor(row),
    ]),
  ].join("\n");

export async function newLeague(server: Server, file: string): Promise<{ id: string; bowlerIds: string[] }> {
  const { id } = await server.call("/v1/leagues", { name: "Bench" });
  await server.call(`/v1/leagues/${id}/imports`, file);
  const bowlerIds: string[] = [];
  for (let cursor: string | null = ""; cursor !== null; ) {
    const page: { items: { bowlerId: string }[]; nextCursor: string | null } = await server.call(
      `/v1/leagues/${id}/members?limit=200${cursor && `&cursor=${cursor}`}`,
    );
    bowlerIds.push(...page.items.map(({ bowlerId }) => bowlerId));
    cursor = page.nextCursor;
  }
  return { id, bowlerIds };
}

/** Fills the board `bench` straight through the database, and has its ranks counted as `check --repair` would. */
export function fillBoard(url: string, count: number): Promise<{ id: string; score: number }[]> {
  const scores = times(count, (index) => scatter(index, 1_000_000))
    .sort((a, b) => b - a)
    .map((score, index) => ({ id: newId(), score, arrival: index + 1 }));
  const time = Date.now();
  const common = {
    boardId: "bench",
    name: "Zoë",
    playerId: null,
    playerKey: "name zoë",
    sessionId: null,
    createdAt: new Date(time).toISOString(),
    all: "all",
    week: PERIODS.week(time).name,
    day: PERIODS.day(time).name,
  };
  return withDatabase(url, async (database) => {
    await database.write(async (write) =>
      write.put("Board", { id: "bench", name: "Bench", order: "desc", keep: "all", verified: false, arrivals: count }),
    );
    for (const some of chunks(scores, 20_000)) {
      await database.write(async (write) => {
        for (const { id, score, arrival } of some)
          write.put("Score", { id, score, arrival, sortKey: 0 - score, ...common });
      });
    }
    for (const audit of BOARD_AUDITS) await database.write((write) => audit.repair(write, "bench"));
    return scores;
  });
}
