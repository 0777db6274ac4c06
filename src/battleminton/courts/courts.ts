import { courtName } from "../../identity/rules/courts.ts";
import type { Source } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { type BattleRow, viewBattle } from "../battles/battles.rows.ts";
import type { NewContact } from "../battles/battles.schemas.ts";
import { earlierReports } from "../battles/posting.ts";
import { instantOf } from "../battles/refereeing.ts";
import { COURT_EMPTY } from "../problems.ts";
import { settingsOf, type TournamentRow, tournamentRow } from "../tournaments/tournaments.rows.ts";
import { courtAmong } from "./calling.ts";
import type { Court } from "./courts.schemas.ts";

interface Address {
  id: string;
  court: string;
}

async function courtAt(source: Source, { id, court }: Address): Promise<[TournamentRow, string]> {
  const tournament = await tournamentRow(source, id);
  const name = courtAmong(settingsOf(tournament).courts, court);
  if (!name) throw new Problem("not-found", `${tournament.name} has no court "${court}". Check its list of courts.`);
  return [tournament, name];
}

/** The battle that is on a court, and the last to finish there. */
async function battlesOn(
  source: Source,
  { id: tournamentId }: TournamentRow,
  court: string,
): Promise<(BattleRow | undefined)[]> {
  const found = await Promise.all([
    source.find("Battle", { where: { tournamentId, court, finishedAt: null, waitsFor: null }, take: 1 }),
    source.find("Battle", {
      where: { tournamentId, court, finishedAt: { not: null } },
      orderBy: { finishedAt: "desc", id: "desc" },
      take: 1,
    }),
  ]);
  return found.map(([battle]) => battle);
}

async function viewCourt(source: Source, tournament: TournamentRow, name: string): Promise<Court> {
  const [battle = null, previous = null] = (await battlesOn(source, tournament, name)).map(
    (row) => row && viewBattle(row),
  );
  return { tournamentId: tournament.id, name, version: tournament.version, battle, previous };
}

export const getCourt = async (source: Source, address: Address): Promise<Court> =>
  viewCourt(source, ...(await courtAt(source, address)));

export async function listCourts(source: Source, id: string): Promise<Court[]> {
  const tournament = await tournamentRow(source, id);
  return Promise.all(settingsOf(tournament).courts.map((name) => viewCourt(source, tournament, name)));
}

/** A late report of the last battle, such as a second sensor's of its winning hit, must not score in the next. */
async function isAbout(source: Source, finished: BattleRow, contact: NewContact): Promise<boolean> {
  const occurredAt = instantOf(contact.occurredAt);
  return (
    (occurredAt !== undefined && occurredAt <= (finished.finishedAt ?? "")) ||
    (await earlierReports(source, finished, [contact])).length > 0
  );
}

/** The battle that contacts posted to a court are for, going by the first of them. */
export async function battleAt(source: Source, address: Address, [first]: NewContact[]): Promise<BattleRow> {
  const [tournament, name] = await courtAt(source, address);
  const [battle, previous] = await battlesOn(source, tournament, name);
  if (previous && first && (await isAbout(source, previous, first))) return previous;
  if (!battle) throw new Problem(COURT_EMPTY, `No battle is on ${courtName(name)}, so nothing was recorded.`);
  return battle;
}
