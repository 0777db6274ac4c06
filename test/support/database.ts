import { onTestFinished } from "vitest";
import { DATA_RULES } from "../../src/domains.ts";
import { openDatabase } from "../../src/platform/database-setup/open.ts";
import { emptyDatabase } from "./databases.ts";

/** For the database layer's own tests, each player is a scope. */
const RULES = { ...DATA_RULES, scopes: { ...DATA_RULES.scopes, Player: ({ id }) => [`players/${id}`] } };
export const ALL_PLAYERS = ["players"];

export const player = (id, name = id) => ({ id, name, nameKey: id, externalId: null });

export async function open(url) {
  const database = await openDatabase(url ?? (await emptyDatabase()), RULES);
  onTestFinished(() => database.close());
  return database;
}

/** Adds the player, or renames them. */
export async function name(write, id, to = id) {
  write.put("Player", { ...(await write.get("Player", id)), ...player(id, to) });
}

export const save = (database, id, to) => database.write([`players/${id}`], (write) => name(write, id, to));

export const namesIn = (database) =>
  database.read(async ({ prisma }) =>
    (await prisma.player.findMany({ orderBy: { id: "asc" } })).map(({ name }) => name),
  );

export const outcomes = async (writes) => (await Promise.allSettled(writes)).map(({ status }) => status);

/** A point that `work` stops at until the test lets it pass. */
export function barrier() {
  let [arrive, release] = [];
  const reached = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  onTestFinished(() => release());
  return { reached, release, wait: () => arrive() ?? released };
}
