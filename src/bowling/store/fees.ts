import type { Source } from "../../platform/database/source.ts";
import type { Fees } from "../rules/money/charges.ts";

/** Undefined for a league that keeps no money here. */
export async function feesOf(source: Source, leagueId: string): Promise<(Fees & { currency: string }) | undefined> {
  const book = await source.get("Book", leagueId);
  if (!book) return undefined;
  const own = await source.find("OwnFee", { where: { leagueId } });
  return {
    currency: book.currency,
    league: JSON.parse(book.fees) as Fees["league"],
    own: new Map(own.map(({ bowlerId, fees }) => [bowlerId, JSON.parse(fees)])),
  };
}
