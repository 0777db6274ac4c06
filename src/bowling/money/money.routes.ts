import Type from "typebox";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { Id, keysOf, namedOneOf, TimeOrder, whole } from "../../platform/http/schemas.ts";
import { CSV, XLSX } from "../../platform/sheets/media-types.ts";
import { download, SHEET_FORMATS } from "../../platform/sheets/write.ts";
import { type BowlingApi, EDIT } from "../change/api.ts";
import { FROM } from "../change/changes.schemas.ts";
import { ownsLeague } from "../guards.ts";
import { AMOUNT_CHANGED, NO_FEES, NO_PRIZE_PLAN, PRIZES_UNPAID } from "../problems.ts";
import { type Account, accountKey, statementOf } from "../rules/money/accounts.ts";
import { accountsOf, loadBook } from "./book.ts";
import { carryOver } from "./carry-over.ts";
import { collectionOf, recordEnvelope } from "./collection.ts";
import { getFees, getOwnFees, putFees, putOwnFees } from "./fees.ts";
import { addEntry, viewEntry, voidEntry } from "./ledger.ts";
import * as schemas from "./money.schemas.ts";
import { getPrizePlan, listPayouts, listSlips, payOut, putPrizePlan, savedPlan } from "./payouts.ts";
import { moneySheet, SHEETS } from "./sheets.ts";

/** Nothing of a league's money is public. */
const TREASURER = { ...EDIT, guard: ownsLeague, problems: [NO_FEES] };
const RECORDING = { ...TREASURER, status: 201 as const, problems: [NO_FEES, AMOUNT_CHANGED] };

const OF_ACCOUNT = {
  ...PAGING,
  bowlerId: Type.Optional(Id),
  teamId: Type.Optional({ ...Id, description: "The team's own, without its bowlers'." }),
};

function onlyOf<T extends Account>(rows: T[], { bowlerId, teamId }: { bowlerId?: string; teamId?: string }): T[] {
  const key = accountKey({ bowlerId: bowlerId ?? null, teamId: teamId ?? null });
  return key ? rows.filter((row) => accountKey(row) === key) : rows;
}

export function feeRoutes(api: BowlingApi): void {
  api.resource(
    "GET /leagues/:id/fees",
    {
      id: "getFees",
      summary: "Get a league's currency and fees",
      ...TREASURER,
      answer: schemas.Fees,
    },
    (source, { params }) => getFees(source, params.id),
  );

  api.write(
    "PUT /leagues/:id/fees",
    {
      id: "putFees",
      summary: "Set the currency and the weekly fee",
      description: "The first fees hold from the season's start.",
      ...TREASURER,
      query: { from: FROM },
      body: schemas.NewFees,
      answer: schemas.SavedFees,
      problems: ["in-use"],
    },
    (write, { params, query, body }) => putFees(write, params.id, body, query.from),
  );

  api.resource(
    "GET /leagues/:id/members/:bowlerId/fees",
    { id: "getMemberFees", summary: "Get what a member pays each week", ...TREASURER, answer: schemas.OwnFees },
    (source, { params }) => getOwnFees(source, params),
  );

  api.write(
    "PUT /leagues/:id/members/:bowlerId/fees",
    {
      id: "putMemberFees",
      summary: "Give a member a fee and lineage of their own",
      ...TREASURER,
      query: { from: FROM },
      body: schemas.OwnFees,
      answer: schemas.SavedFees,
    },
    (write, { params, query, body }) => putOwnFees(write, params, body, query.from),
  );

  api.write(
    "DELETE /leagues/:id/members/:bowlerId/fees",
    {
      id: "deleteMemberFees",
      summary: "Have a member pay the league's fees again",
      ...TREASURER,
      query: { from: FROM },
      answer: schemas.SavedFees,
    },
    (write, { params, query }) => putOwnFees(write, params, null, query.from),
  );
}

export function ledgerRoutes(api: BowlingApi): void {
  api.write(
    "POST /leagues/:id/ledger",
    {
      id: "addLedgerEntry",
      summary: "Record money that has changed hands",
      ...RECORDING,
      body: schemas.NewEntry,
      answer: schemas.Entry,
    },
    (write, { caller, params, body }) => addEntry(write, caller, params.id, body),
  );

  api.read(
    "GET /leagues/:id/ledger",
    {
      id: "listLedger",
      summary: "List the ledger by date, with voided entries",
      ...TREASURER,
      query: { ...OF_ACCOUNT, order: Type.Optional(TimeOrder) },
      answer: listOf(schemas.Entry),
    },
    async (source, { params, query }) => {
      const book = await loadBook(source, params.id);
      const { items, nextCursor } = pageOf(
        onlyOf(query.order === "newestFirst" ? book.ledger.toReversed() : book.ledger, query),
        query,
      );
      return { items: items.map((row) => viewEntry(book, row)), nextCursor };
    },
  );

  api.write(
    "POST /leagues/:id/ledger/:entryId/void",
    {
      id: "voidLedgerEntry",
      summary: "Void an entry, which stays in the ledger",
      description: "The other entries with its `batchId` are voided too.",
      ...TREASURER,
      body: schemas.Voiding,
      answer: schemas.Entry,
    },
    (write, { caller, params, body }) => voidEntry(write, caller, params, body.reason),
  );

  api.write(
    "POST /leagues/:id/envelopes",
    {
      id: "recordEnvelope",
      summary: "Record a team's envelope as its bowlers' payments",
      description: "The sum is shared by what each owes. What is left over is paid ahead for them.",
      ...RECORDING,
      body: schemas.Envelope,
      answer: schemas.Entries,
    },
    async (write, { caller, params, body }) => ({ entries: await recordEnvelope(write, caller, params.id, body) }),
  );

  api.write(
    "POST /leagues/:id/carry-over",
    {
      id: "carryOverBalances",
      summary: "Move the balances and the cash of the season before into this one",
      description: "A season without fees takes those too. A team that has not come back keeps its balance there.",
      ...RECORDING,
      query: {
        withPrizeFund: Type.Optional(Type.Boolean({ description: "Needed while some of that fund is not paid out." })),
      },
      answer: schemas.Entries,
      problems: ["in-use", PRIZES_UNPAID],
    },
    async (write, { caller, params, query }) => ({
      entries: await carryOver(write, caller, params.id, query.withPrizeFund),
    }),
  );

  api.read(
    "GET /leagues/:id/charges",
    {
      id: "listCharges",
      summary: "List the charges, which follow from the lineups",
      description: "Where it is not known whom a substitute replaced, the team is charged.",
      ...TREASURER,
      query: OF_ACCOUNT,
      answer: listOf(schemas.Charge),
    },
    async (source, { params, query }) => pageOf(onlyOf((await loadBook(source, params.id)).charges, query), query),
  );

  api.read(
    "GET /leagues/:id/balances",
    {
      id: "listBalances",
      summary: "List each member's balance, and those of teams that have one",
      ...TREASURER,
      query: OF_ACCOUNT,
      answer: listOf(schemas.Balance),
    },
    async (source, { params, query }) => {
      const book = await loadBook(source, params.id);
      return pageOf(
        onlyOf(accountsOf(book), query).map((account) => ({ ...account, name: book.nameOf(account) })),
        query,
      );
    },
  );

  api.read(
    "GET /leagues/:id/collection",
    {
      id: "getCollection",
      summary: "Get who owes what for a league night",
      ...TREASURER,
      query: { week: Type.Optional(whole(1, 1000)) },
      answer: schemas.Collection,
    },
    async (source, { params, query }) => collectionOf(await loadBook(source, params.id), query.week),
  );

  api.read(
    "GET /leagues/:id/statement",
    {
      id: "getStatement",
      summary: "Get the totals, with the prize fund and the cash",
      ...TREASURER,
      answer: schemas.Statement,
    },
    async (source, { params }) => {
      const { fees, charges, entries } = await loadBook(source, params.id);
      return { currency: fees.currency, ...statementOf(charges, entries) };
    },
  );

  api.read(
    "GET /leagues/:id/money-exports/:sheet",
    {
      id: "exportMoney",
      summary: "Download the statement, balances, ledger or payouts as CSV or xlsx",
      ...TREASURER,
      params: { sheet: namedOneOf("MoneySheet", keysOf(SHEETS)) },
      query: { format: Type.Optional(namedOneOf("SheetFormat", SHEET_FORMATS)) },
      produces: [CSV, XLSX],
    },
    async (source, { params: { id, sheet }, query, setHeader }) =>
      download({ setHeader }, sheet, query.format ?? "csv", await moneySheet(source, id, sheet)),
  );
}

export function prizeRoutes(api: BowlingApi): void {
  api.resource(
    "GET /leagues/:id/prize-plan",
    {
      id: "getPrizePlan",
      summary: "Get the prize plan or, until one is saved, a proposal that spends the fund",
      ...TREASURER,
      query: { proposal: Type.Optional(Type.Boolean({ description: "A new proposal, though a plan is saved." })) },
      // A week's new charges are not an edit, so the tag leaves them out.
      tagOf: async (source, { params }) => [await savedPlan(source, params.id)],
      answer: schemas.PrizePlan,
    },
    (source, { params, query }) => getPrizePlan(source, params.id, query.proposal),
  );

  api.write(
    "PUT /leagues/:id/prize-plan",
    {
      id: "putPrizePlan",
      summary: "Save the prize plan",
      ...TREASURER,
      body: schemas.NewPrizePlan,
      answer: schemas.PrizePlan,
    },
    (write, { params, body }) => putPrizePlan(write, params.id, body),
  );

  api.read(
    "GET /leagues/:id/payouts",
    {
      id: "listPayouts",
      summary: "List each team and bowler that wins, as things stand",
      ...TREASURER,
      query: PAGING,
      answer: listOf(schemas.Payout),
    },
    async (source, { params, query }) => pageOf(await listPayouts(source, await loadBook(source, params.id)), query),
  );

  api.read(
    "GET /leagues/:id/payout-slips",
    {
      id: "listPayoutSlips",
      summary: "List what each bowler takes home, team by team",
      ...TREASURER,
      query: PAGING,
      answer: listOf(schemas.Slip),
    },
    async (source, { params, query }) => pageOf(await listSlips(source, await loadBook(source, params.id)), query),
  );

  api.write(
    "POST /leagues/:id/payouts",
    {
      id: "payOut",
      summary: "Record that the slips have been paid",
      description:
        "It records each prize, what is kept from it for arrears, and the refund of a credit. Done again, it records only what is new. A prize that was paid too much becomes a debt.",
      ...RECORDING,
      body: schemas.PayingOut,
      bodyOptional: true,
      answer: schemas.Entries,
      problems: [NO_FEES, NO_PRIZE_PLAN, AMOUNT_CHANGED],
    },
    async (write, { caller, params, body }) => ({ entries: await payOut(write, caller, params.id, body) }),
  );
}
