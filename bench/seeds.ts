// Made-up data for the workloads.

import Sqlite from "better-sqlite3";
import { runSql } from "../scripts/postgres.ts";
import { addDays } from "../src/bowling/rules/season/calendar.ts";
import { newBoardRow } from "../src/leaderboards/boards/boards.rows.ts";
import { rankingsOn } from "../src/leaderboards/boards/calendar.ts";
import { place, UNLISTED } from "../src/leaderboards/rules/placings.ts";
import { countChanges } from "../src/leaderboards/scores/ranks.ts";
import { insertBlock } from "../src/platform/backup/rows.ts";
import { chunks } from "../src/platform/collections.ts";
import type { AnyRow, Table } from "../src/platform/database/model.ts";
import { withFile } from "../src/platform/database-setup/sqlite-file.ts";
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

const FIRST_NIGHT = "2026-09-08";

export const seasonFile = (bowlers: number, weeks: number, firstNight = FIRST_NIGHT): string =>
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

const EVERY_OPTION = {
  handicap: { base: 220, percent: 80, cap: 90, dropLimit: 10, negative: true },
  legalLineup: 2,
  absenteePercent: 10,
  vacancies: [{ gender: "male", score: 140 }],
  matchPlay: { pointsPerGame: 0.5, pointsForTotal: 1 },
  petersonPins: 50,
  againstForfeit: "earned",
  onBye: "earned",
  prizes: { divisions: "gender", withoutSubstitutes: true, gamesNeeded: { games: 2, outOf: 3 }, onePerBowler: true },
};

/** A league with every option on, whose teams of four have bowled both halves, but for some absences. */
export async function teamLeague(
  server: Server,
  teams: number,
  weeks: number,
): Promise<{ path: string /** Changes one of its scores. */; correct(): Promise<unknown> }> {
  const path = `/v1/leagues/${(await server.call("/v1/leagues", { name: "Teams", ...EVERY_OPTION })).id}`;
  const roster = times(4 * teams, (bowler) => `Bowler ${bowler},${1 + bowler},Team ${bowler % teams}`);
  await server.call(`${path}/imports`, ["Name,Member number,Team", ...roster].join("\n"));
  // Every season ends on the same night, since an import refuses dates that are far ahead.
  const startDate = addDays(FIRST_NIGHT, 7 * (36 - weeks));
  await server.call(`${path}/schedule`, { startDate, weeks, partsFrom: [1 + weeks / 2] }, "PUT");
  await server.call(`${path}?from=${addDays(startDate, 21)}`, { pointsForTotal: 2 }, "PATCH");
  const attended = seasonFile(4 * teams, weeks, startDate)
    .split("\n")
    .filter((_, row) => row % 23 !== 22);
  await server.call(`${path}/imports`, attended.join("\n"));
  const lastNight = addDays(startDate, 7 * (weeks - 1));
  const [{ id, bowlerId, contestDate }] = (
    await server.call<{ items: [Record<string, string>] }>(`${path}/series?from=${lastNight}`)
  ).items;
  let corrections = 0;
  const correct = () =>
    server.call(`/v1/series/${id}`, { bowlerId, contestDate, games: gamesFor(corrections++) }, "PUT");
  return { path, correct };
}

/** Finished battles, a tenth of them Ann's. `playOne` adds another. */
export async function playBattles(server: Server, count: number): Promise<{ ann: string; playOne(): Promise<string> }> {
  let played = 0;
  async function playOne(): Promise<string> {
    const index = played++;
    const [west, east] = [
      index % 10 === 0 ? "Ann" : `West ${scatter(index, count / 100)}`,
      `East ${index % (count / 100)}`,
    ];
    const battle = await server.call<{ id: string; west: { playerId: string } }>("/v1/battles", {
      event: "propeller",
      west,
      east,
      playTo: 30,
    });
    await server.call(`/v1/battles/${battle.id}/contacts/batch`, { contacts: times(3, () => CONTACT) });
    return battle.west.playerId;
  }
  const ann = await playOne();
  await Promise.all(
    times(32, async () => {
      while (played < count) await playOne();
    }),
  );
  return { ann: `/v1/players/${ann}`, playOne };
}

/** Straight into the tables of any build. Columns that it lacks are left out. */
export async function insertRows(url: string, tables: Partial<Record<Table, AnyRow[]>>): Promise<void> {
  for (const [table, rows] of Object.entries(tables) as [Table, AnyRow[]][]) {
    if (url.startsWith("file:"))
      withFile(new Sqlite(url.slice("file:".length)), (file) =>
        file.transaction(() => insertBlock(file, { table, rows }))(),
      );
    else
      for (const some of chunks(rows, 50_000))
        await runSql(
          url,
          `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $json$${JSON.stringify(some)}$json$)`,
        );
  }
  if (!url.startsWith("file:")) await runSql(url, "ANALYZE");
}

/** Fills the board `bench`. Its scores arrive in no order, and are returned best first. */
export async function fillBoard(url: string, count: number): Promise<{ id: string; score: number }[]> {
  const scores = times(count, (index) => scatter(index, 1_000_000)).map((score, index) => ({
    id: newId(),
    score,
    arrival: index + 1,
  }));
  const board = newBoardRow({ id: "bench", name: "Bench", arrivals: count });
  const player = { name: "Zoë", playerId: null, playerKey: "name zoë", sessionId: null, runId: null, metadata: null };
  const unplaced = { ...UNLISTED, ranked: false, reports: null, sortKey: 0, createdAt: new Date().toISOString() };
  const reports = scores.map((row) => ({ boardId: board.id, ...row, ...player, ...unplaced }));
  const rows = place(board, [], reports, rankingsOn(board));
  await insertRows(url, {
    Board: [board],
    Score: rows,
    RankNode: Array.from(countChanges(board.id, [], rows), ([id, counts]) => ({
      id,
      boardId: board.id,
      counts: JSON.stringify(counts),
    })),
  });
  return scores.sort((a, b) => b.score - a.score);
}
