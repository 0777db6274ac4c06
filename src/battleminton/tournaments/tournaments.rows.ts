// How a tournament and its entrants are stored.
import { groupBy } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import { getMany, type Source } from "../../platform/database/source.ts";
import { found } from "../../platform/problem.ts";
import { fromJson } from "../battles/battles.rows.ts";
import type { FormatId } from "../rules/tournament/formats.ts";
import type { Departure, Slot } from "../rules/tournament/progress.ts";
import type { Settings } from "./tournaments.schemas.ts";

export type TournamentRow = Row<"Tournament">;

export const tournamentRow = async (source: Source, id: string): Promise<TournamentRow> =>
  found(await source.get("Tournament", id), "tournament", id);

export const settingsOf = ({ settings }: TournamentRow): Settings => JSON.parse(settings) as Settings;

export const drawSettingsOf = (tournament: TournamentRow): Settings & { format: FormatId } => ({
  ...settingsOf(tournament),
  format: tournament.format as FormatId,
});

export interface Entrant {
  /** The player's id. */
  id: string;
  name: string;
  departure: Departure | null;
}

export const entrantRows = (source: Source, ids: string[]): Promise<Row<"Entrant">[]> =>
  source.find("Entrant", { where: { tournamentId: { in: ids } }, orderBy: { seed: "asc" } });

/** Each tournament's entrants, best seed first. */
export async function entrantsOfEach(source: Source, ids: string[]): Promise<(id: string) => Entrant[]> {
  const rows = await entrantRows(source, ids);
  const players = await getMany(
    source,
    "Player",
    rows.map(({ playerId }) => playerId),
  );
  const byTournament = groupBy(rows, ({ tournamentId }) => tournamentId);
  return (id) =>
    (byTournament.get(id) ?? []).map(({ playerId, departure }) => ({
      id: playerId,
      name: players.get(playerId)?.name ?? "",
      departure: fromJson(departure),
    }));
}

export const entrantsOf = async (source: Source, id: string): Promise<Entrant[]> =>
  (await entrantsOfEach(source, [id]))(id);

export const entrantIn = (entrants: Entrant[], slot: Slot): Entrant | undefined =>
  typeof slot === "number" ? entrants[slot - 1] : undefined;

export const departuresOf = (entrants: Entrant[]): (Departure | null)[] => entrants.map(({ departure }) => departure);
