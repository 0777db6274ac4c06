import { revokeKeysFor } from "../../identity/revoking.ts";
import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import type { Snapshot, Source, Write } from "../../platform/database/source.ts";
import { type Page, type Paging, pageById } from "../../platform/http/paging.ts";
import { Problem, referenced } from "../../platform/problem.ts";
import { hasBegun } from "../battles/battles.rows.ts";
import { refuseUnlessOrganiser } from "../planning/planning.ts";
import type { EventId } from "../rules/events.ts";
import { tournamentScope } from "../scopes.ts";
import { enterPlayers } from "./entrants.ts";
import { SEEDINGS } from "./seeding.ts";
import { checkSettings, chosenSettings } from "./settings.ts";
import { syncBattles } from "./sync-battles.ts";
import {
  drawSettingsOf,
  type Entrant,
  entrantIn,
  entrantsOf,
  entrantsOfEach,
  type TournamentRow,
  tournamentRow,
} from "./tournaments.rows.ts";
import type { NewTournament, Tournament } from "./tournaments.schemas.ts";

function viewTournament(tournament: TournamentRow, entrants: Entrant[]): Tournament {
  const { id, name, event, playTo, status, winnerSeed, version, createdAt, createdBy, invitedOnly } = tournament;
  return {
    id,
    name,
    date: tournament.date,
    event: event as EventId,
    players: entrants.map((entrant) => entrant.name),
    playTo,
    status,
    winner: entrantIn(entrants, winnerSeed)?.name ?? null,
    version,
    createdAt,
    finishedAt: tournament.finishedAt,
    createdBy,
    invitedOnly,
    ...drawSettingsOf(tournament),
  };
}

export const getTournament = async (source: Source, id: string): Promise<Tournament> =>
  viewTournament(await tournamentRow(source, id), await entrantsOf(source, id));

export async function listTournaments(
  source: Snapshot,
  { status, ...paging }: Paging & { status?: Tournament["status"] },
): Promise<Page<Tournament>> {
  const { items, nextCursor } = await pageById(
    paging,
    (page) => source.prisma.tournament.findMany({ ...page, where: { ...page.where, status } }),
    (row) => row,
  );
  const playersOf = await entrantsOfEach(
    source,
    items.map(({ id }) => id),
  );
  return { items: items.map((row) => viewTournament(row, playersOf(row.id))), nextCursor };
}

export async function createTournament(
  write: Write,
  caller: Caller,
  newTournament: NewTournament,
): Promise<Tournament> {
  const { name, event, playTo = null, date, seeding = "listed", plannedId, ...chosen } = newTournament;
  const { format, players } = chosen;
  const settings = chosenSettings(chosen);
  checkSettings(settings, players);
  const planned = plannedId
    ? referenced(await write.get("PlannedTournament", plannedId), "planned tournament", "plannedId")
    : null;
  if (planned) {
    await refuseUnlessOrganiser(write, caller, planned.id);
    write.delete("PlannedTournament", planned);
  }
  const organiser = planned && planned.createdBy !== caller.id ? await write.get("Key", planned.createdBy) : caller;
  const tournament: TournamentRow = {
    id: planned?.id ?? write.claimNewId(tournamentScope),
    name,
    date: date ?? planned?.date ?? null,
    event,
    format,
    playTo,
    settings: JSON.stringify(settings),
    version: 0,
    createdAt: now(),
    createdBy: planned?.createdBy ?? caller.id,
    invitedOnly: organiser?.role === "referee",
    status: "live",
    winnerSeed: null,
    finishedAt: null,
  };
  write.put("Tournament", tournament);
  await enterPlayers(write, tournament.id, await SEEDINGS[seeding](players, write.before, event));
  await syncBattles(write, tournament, { restartAsHeavy() {} });
  return getTournament(write, tournament.id);
}

export async function deleteTournament(write: Write, id: string, withScores: boolean): Promise<void> {
  const tournament = await tournamentRow(write, id);
  const battles = await write.find("Battle", { where: { tournamentId: id } });
  if (!withScores && battles.some(hasBegun))
    throw new Problem("in-use", `${tournament.name} has results. To delete them with it, add ?withScores=true.`);
  write.delete("Tournament", tournament);
  // The database would delete the battles by cascade, but each has a scope that needs a new version.
  for (const battle of battles) write.delete("Battle", battle);
  await revokeKeysFor(write, { tournamentId: id });
}
