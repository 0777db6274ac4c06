import { exists, type Source, type Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { unitOf } from "../rules/money/amounts.ts";
import type { LeagueFees, Rates } from "../rules/money/charges.ts";
import { amend, isSame, type Stretch } from "../rules/season/timeline.ts";
import { whenIn } from "../store/dates.ts";
import { feesOf } from "../store/fees.ts";
import { memberId } from "../store/members.ts";
import { noFees } from "./book.ts";
import type { Fees, NewFees } from "./money.schemas.ts";

const MAX_DATES = 200;

export async function getFees(source: Source, leagueId: string): Promise<Fees> {
  const fees = await feesOf(source, leagueId);
  if (!fees) throw new Problem("not-found", noFees().message);
  return {
    currency: fees.currency,
    ...(fees.league.at(-1)?.value as LeagueFees),
    history: fees.league.map(({ from, value }) => ({ from, ...value })),
    own: [...fees.own].flatMap(([bowlerId, timeline]) =>
      timeline.flatMap(({ from, value }) =>
        from || value ? { bowlerId, from, weekly: null, lineage: null, ...value } : [],
      ),
    ),
  };
}

/** The timeline with this value from the date that the request gives. Without one, it is for the whole season. */
async function amended<T>(
  write: Write,
  leagueId: string,
  timeline: Stretch<T>[],
  value: T,
  from: string | undefined,
): Promise<Stretch<T>[]> {
  if (!from && isSame(value, timeline.at(-1)?.value)) return timeline;
  // A later change of fees stands as it was entered.
  const result = amend(timeline, await whenIn(write, [leagueId], from), () => value, { redo: (_before, own) => own });
  if (result.length > MAX_DATES)
    throw invalidField("from", `would be one date too many: fees change on at most ${MAX_DATES}`);
  return result;
}

function checkRates({ weekly, lineage }: Rates): void {
  if (lineage > weekly) throw invalidField("lineage", "is more than the weekly fee, of which it is a part");
}

export async function putFees(write: Write, id: string, given: NewFees, from: string | undefined): Promise<Fees> {
  const [currency, book] = [given.currency.toUpperCase(), await write.get("Book", id)];
  if (!Intl.supportedValuesOf("currency").includes(currency))
    throw invalidField("currency", "is not a currency's code, such as USD, EUR or JPY");
  if (book && book.currency !== currency && (await exists(write, "LedgerEntry", { leagueId: id, voidedAt: null })))
    throw new Problem(
      "in-use",
      `The ledger has entries in ${book.currency}, so the currency can't change. Void them first.`,
    );
  const changesUnit = book !== null && unitOf(book.currency) !== unitOf(currency);
  if (changesUnit && (book.prizePlan || (await exists(write, "OwnFee", { leagueId: id }))))
    throw new Problem(
      "in-use",
      `The prize plan or bowlers' own fees are in ${book.currency}, which has other decimals than ${currency}. Clear them first.`,
    );
  checkRates(given);
  const timeline = book ? (JSON.parse(book.fees) as Stretch<LeagueFees>[]) : [];
  const { weekly, lineage, chargeSubstitutes = timeline.at(-1)?.value.chargeSubstitutes ?? false } = given;
  const value = { weekly, lineage, chargeSubstitutes };
  // An amount means nothing in another currency, so the new fees then hold for the whole season.
  const fees = book?.currency === currency ? await amended(write, id, timeline, value, from) : [{ from: null, value }];
  write.put("Book", { id, prizePlan: null, ...book, currency, fees: JSON.stringify(fees) });
  return getFees(write, id);
}

interface OfBowler {
  id: string;
  bowlerId: string;
}

/** A member's latest fees: their own, or else the league's. */
export async function getOwnFees(source: Source, { id, bowlerId }: OfBowler): Promise<Rates> {
  found(await source.get("Member", memberId(id, bowlerId)), "member of this league", bowlerId);
  const fees = await feesOf(source, id);
  if (!fees) throw noFees();
  return fees.own.get(bowlerId)?.at(-1)?.value ?? (fees.league.at(-1)?.value as Rates);
}

/** With null, the bowler pays the league's fees again. */
export async function putOwnFees(
  write: Write,
  { id, bowlerId }: OfBowler,
  rates: Rates | null,
  from: string | undefined,
): Promise<Fees> {
  await getOwnFees(write, { id, bowlerId });
  if (rates) checkRates(rates);
  const [row] = await write.find("OwnFee", { where: { bowlerId, leagueId: id } });
  const before = row ? (JSON.parse(row.fees) as Stretch<Rates | null>[]) : [{ from: null, value: null }];
  const fees = await amended(write, id, before, rates, from);
  if (fees.some(({ value }) => value))
    write.put("OwnFee", { id: row?.id ?? newId(), leagueId: id, bowlerId, fees: JSON.stringify(fees) });
  else if (row) write.delete("OwnFee", row);
  return getFees(write, id);
}
