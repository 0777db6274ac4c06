// What a write does to the charges of the weeks that have been bowled.
import { runsLeague } from "../../identity/grants.ts";
import type { Write } from "../../platform/database/source.ts";
import type { ChangeOptions } from "../change.ts";
import { chargesOf, movedCharges } from "../rules/money/charges.ts";
import type { Season } from "../rules/season/season.ts";
import { feesOf } from "../store/fees.ts";
import type { LeagueRow } from "../store/leagues.ts";
import type { MovedCharge } from "./changes.schemas.ts";

export const leaguesWithEditedFees = (write: Write): string[] => [
  ...write
    .changesTo("Book")
    .flatMap(({ before, after }) => (before && after && before.fees !== after.fees ? after.id : [])),
  ...write.changesTo("OwnFee").flatMap(({ before, after }) => (after ?? before)?.leagueId ?? []),
];

/** `dated` gives the season with only the edits that have a date. Without it, anything may move. */
export async function compareCharges(
  write: Write,
  options: ChangeOptions,
  league: LeagueRow,
  { before, after, dated }: { before: Season; after: Season; dated?(): Season },
): Promise<{ charges: MovedCharge[]; needsDate: boolean }> {
  const [oldFees, fees] = await Promise.all([feesOf(write.before, league.id), feesOf(write.uncached, league.id)]);
  if (!oldFees || !fees) return { charges: [], needsDate: false };
  const charged = chargesOf(after, fees);
  const moved = movedCharges(chargesOf(before, oldFees), charged);
  const dates = new Set(moved.map(({ date }) => date));
  // If the dated edits alone do not explain the new charges, an undated edit has changed the past. That needs
  // `from=start`.
  const explained = dated && moved.length > 0 ? chargesOf(dated(), options.from ? fees : oldFees) : charged;
  const names = new Map(
    [before, after].flatMap(({ teams, members }) => [
      ...teams.map(({ id, name }) => [id, name] as const),
      ...members.map(({ bowlerId, name }) => [bowlerId, name] as const),
    ]),
  );
  // A change to a bowler or a program can reach leagues whose money is not the caller's to see.
  const shown = runsLeague(options.caller ?? null, league) ? moved : [];
  return {
    charges: shown.map((move) => ({
      leagueId: league.id,
      currency: fees.currency,
      ...move,
      name: names.get(move.bowlerId ?? move.teamId ?? "") ?? "",
    })),
    needsDate: movedCharges(explained, charged).some(({ date }) => dates.has(date)),
  };
}
