// Each fixture is the export of made-up leagues as a released version stored them, with what the last release answered.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it, vi } from "vitest";
import { openUpgraded } from "../../src/commands/upgrade.ts";
import { migrate } from "../../src/platform/database-setup/migrate.ts";
import { engineFor } from "../../src/platform/database-setup/open.ts";
import { emptyDatabase } from "../support/databases.ts";
import { RELEASED_FORMATS } from "../support/formats.ts";
import { ownService } from "../support/service.ts";

const fixture = (format, name) => String(gunzipSync(readFileSync(`test/bowling/fixtures/${format}.${name}.gz`)));
const literal = (value) => (typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value));

/** The rows go into a database of their own format, so that it is this kind of database that migrates them. */
async function upgraded(format, edit) {
  const DATABASE_URL = await emptyDatabase();
  const engine = await engineFor(DATABASE_URL);
  await migrate(engine, { to: format });
  const blocks = fixture(format, "export").trim().split("\n").slice(1, -1).map(JSON.parse);
  edit?.((name) => blocks.find(({ table }) => table === name).rows);
  await engine.migrating(async (connection) => {
    for (const { table, rows } of blocks) {
      const values = rows.map((row) => `(${Object.values(row).map(literal)})`);
      await connection.run(`INSERT INTO "${table}" ("${Object.keys(rows[0]).join('","')}") VALUES ${values}`);
    }
  });
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await (await openUpgraded(engine)).close();
  expect(log.mock.calls.flat().filter((line) => line.startsWith("Repaired"))).toEqual([]);
  log.mockRestore();
  const api = await ownService({ DATABASE_URL });
  const leagues = Object.fromEntries((await api.all("/leagues")).map((league) => [league.name, league]));
  return { api, leagues };
}

/**
 * A place of a bowler who has been deleted was a vacancy already, and now says so. A bye, and a match that does not count
 * yet, are no longer put as forfeits.
 */
function asWordedNow(answers, members) {
  const known = (holder) => !holder || holder.startsWith("vacancy") || members.includes(holder);
  return JSON.parse(answers, (field, value) => {
    if (field === "positions") return value.map((game) => game.map((holder) => (known(holder) ? holder : "vacancy")));
    if (value?.hasTakenPlace === false) return { ...value, teams: value.teams.map(({ teamId }) => ({ teamId })) };
    if (!value?.week || value.teams?.length !== 1) return value;
    return { ...value, teams: value.teams.map(({ forfeited, remarks, pointLines, ...figures }) => figures) };
  });
}

it.each(RELEASED_FORMATS)("keeps every match, standing, average and award of the format %s", async (format) => {
  const { api } = await upgraded(format);
  const bowlers = (await api.all("/bowlers")).map(({ id }) => id);
  const answers = Object.entries(asWordedNow(fixture(format, "answers"), bowlers));
  for (const [path, answer] of answers) expect(await api.get(path), path).toMatchObject(answer);
  expect([answers.length > 15, await api.audit()]).toEqual([true, []]);
});

it("makes a program's copies its amendments, and shares one that two leagues use", async () => {
  const { api, leagues } = await upgraded("0008_games");
  const [, house, borrowed, ...others] = await api.all("/award-programs");
  expect([house.name, house.ownerId, borrowed.ownerId, others]).toEqual(["House", leagues.Doubles.id, null, []]);
  const amendmentsIn = async (name) => {
    const { amendments, criteria } = await api.get(`/award-programs/${house.id}?leagueId=${leagues[name].id}`);
    return [...amendments.map(({ from }) => from), criteria[0].minScore];
  };
  expect([await amendmentsIn("Doubles"), (await amendmentsIn("Doubles 2")).at(-1)]).toEqual([
    ["2025-09-16", "2025-09-30", 190],
    180,
  ]);
  expect(leagues.Doubles.amendments).toMatchObject([{ from: null, rules: { programId: house.id } }]);
});

it("can still undo each import from before the upgrade", async () => {
  const { api, leagues } = await upgraded("0008_games");
  const path = `/leagues/${leagues.Follower.id}`;
  const imports = await api.all(`${path}/imports`);
  for (const { id } of imports) await api.post(`/imports/${id}/undo?from=start`);
  const left = await Promise.all(["members", "teams", "schedule", "series"].map((what) => api.all(`${path}/${what}`)));
  expect([imports.length, left.flat(), await api.audit()]).toEqual([5, [], []]);
});

it("lets both leagues of a shared bowler go on seeing their details, and merges no duplicates", async () => {
  const details = { birthDate: "1990-05-01", memberNumber: "41000" };
  const { api, leagues } = await upgraded("0008_games", (rowsOf) => {
    const [kit, nan, ann] = ["Kit", "Nan", "Ann"].map((name) => rowsOf("Bowler").find((row) => row.name === name));
    Object.assign(kit, details);
    Object.assign(ann, details, { name: "Kit" });
    const member = rowsOf("Member").find(({ bowlerId }) => bowlerId === nan.id);
    rowsOf("Member").push({ ...member, id: member.id.replace(nan.id, kit.id), bowlerId: kit.id });
  });
  for (const { id } of [leagues.Singles, leagues.Follower]) {
    const secretary = await api.withRole("secretary", id);
    expect(await secretary.all(`/leagues/${id}/members`)).toContainEqual(expect.objectContaining(details));
  }
  expect(await api.all("/bowlers/duplicates")).toMatchObject([{ bowlers: [{ name: "Kit" }, { name: "Kit" }] }]);
  expect([leagues.Doubles.programLocked, leagues.Follower.programLocked]).toEqual([false, true]);
});
