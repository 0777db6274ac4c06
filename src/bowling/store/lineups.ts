import { groupBy } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { replaceRows } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { VACANCIES } from "../rules/season/lineups.ts";
import type { Lineup } from "../rules/season/season.ts";
import { lineupId, saysNothing } from "../rules/season/season.ts";

/** One team's night. */
export interface Slot {
  teamId: string;
  date: string;
  squad: number;
}

export interface StatedLineup extends Slot {
  stated: Lineup;
}

type Place = Row<"LineupPlace">;

export const slotId = ({ teamId, date, squad }: Slot): string => lineupId(teamId, date, squad);

/** A place whose bowler has been deleted is a vacancy. */
const holderOf = ({ bowlerId, isOpen, vacancy }: Place): string | null =>
  isOpen ? null : (bowlerId ?? vacancy ?? "vacancy");

function statedIn(row: Row<"Lineup">, places: Place[]): Lineup {
  const { forfeitReason, forfeitedGames, overridePoints, overrideReason } = row;
  const inGame = (game: number | null): Place[] => places.filter((place) => place.game === game);
  return {
    positions: Array.from({ length: row.games }, (_, game) => inGame(game).map(holderOf)),
    absentees: [...new Set(inGame(null).flatMap(({ bowlerId }) => bowlerId ?? []))],
    forfeit:
      forfeitReason === null
        ? null
        : { reason: forfeitReason, ...(forfeitedGames && { games: JSON.parse(forfeitedGames) as number[] }) },
    override: overrideReason === null ? null : { points: overridePoints ?? 0, reason: overrideReason },
  };
}

async function rowsOf(source: Source, leagueId: string, date?: string) {
  const lineups = await source.find("Lineup", { where: { leagueId, ...(date && { date }) }, orderBy: { id: "asc" } });
  const where = { lineupId: { in: lineups.map(({ id }) => id) } };
  const places = lineups.length > 0 ? await source.find("LineupPlace", { where, orderBy: { position: "asc" } }) : [];
  return { lineups, placesBy: groupBy(places, (place) => place.lineupId) };
}

/** Of a season, or of one of its nights, by `slotId`. */
export async function lineupsIn(source: Source, leagueId: string, date?: string): Promise<Map<string, StatedLineup>> {
  const { lineups, placesBy } = await rowsOf(source, leagueId, date);
  return new Map(
    lineups.map((row) => {
      const { teamId, date, squad } = row;
      return [slotId(row), { teamId, date, squad, stated: statedIn(row, placesBy.get(row.id) ?? []) }];
    }),
  );
}

function placesOf(leagueId: string, lineupId: string, { positions, absentees }: Lineup): Place[] {
  const placesIn = (holders: (string | null)[], game: number | null): Place[] =>
    holders.map((holder, position) => ({
      id: `${lineupId}.${game ?? "absent"}.${position}`,
      leagueId,
      lineupId,
      game,
      position,
      isOpen: holder === null,
      ...(holder && VACANCIES.has(holder) ? { bowlerId: null, vacancy: holder } : { bowlerId: holder, vacancy: null }),
    }));
  return [...positions.flatMap(placesIn), ...placesIn(absentees, null)];
}

/** An empty lineup is not stored. */
export async function saveLineups(write: Write, leagueId: string, all: StatedLineup[]): Promise<void> {
  const { lineups, placesBy } = await rowsOf(write, leagueId, all.length === 1 ? all[0]?.date : undefined);
  const stored = groupBy(lineups, slotId);
  for (const { stated, ...slot } of all) {
    const old = stored.get(slotId(slot)) ?? [];
    const [id, { positions, forfeit, override }] = [old.at(-1)?.id ?? newId(), stated];
    const row = {
      id,
      leagueId,
      ...slot,
      games: positions.length,
      forfeitReason: forfeit?.reason ?? null,
      forfeitedGames: forfeit?.games ? JSON.stringify(forfeit.games) : null,
      overridePoints: override?.points ?? null,
      overrideReason: override?.reason ?? null,
    };
    replaceRows(write, "Lineup", old, saysNothing(stated) ? [] : [row]);
    replaceRows(
      write,
      "LineupPlace",
      placesBy.get(id) ?? [],
      saysNothing(stated) ? [] : placesOf(leagueId, id, stated),
    );
  }
}
