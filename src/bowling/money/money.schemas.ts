import Type, { type Static } from "typebox";
import {
  CalendarDate,
  Id,
  Instant,
  keysOf,
  named,
  namedOneOf,
  nullable,
  object,
  text,
  whole,
} from "../../platform/http/schemas.ts";
import { withChanges } from "../change/changes.schemas.ts";
import { LEDGER_KINDS } from "../rules/money/accounts.ts";
import { MAX_AMOUNT } from "../rules/money/amounts.ts";
import { CHARGE_REASONS } from "../rules/money/charges.ts";
import { PRIZE_LIST_IDS } from "../rules/season/by-laws.ts";
import { MAX_TEAMS } from "../rules/season/schedule.ts";

const Amount = whole(0, MAX_AMOUNT, "In the currency's smallest unit, such as cents.");
const SignedAmount = whole(-MAX_AMOUNT, MAX_AMOUNT, "In the currency's smallest unit, such as cents.");
/** A sum of amounts, which can pass what 32 bits hold. */
const Total = Type.Integer({ format: "int64" });
const Currency = Type.String({ minLength: 3, maxLength: 3, description: "Its ISO 4217 code.", examples: ["USD"] });
const Note = text(200);
const ACCOUNT = { bowlerId: nullable(Id), teamId: nullable(Id), name: Type.String() };

const RATES = {
  weekly: Amount,
  lineage: { ...Amount, description: "The part of `weekly` that is owed to the centre." },
};
const ChargeSubstitutes = Type.Boolean({ description: "In place of the regulars whom they replace. False at first." });

export const Fees = named("Fees", {
  currency: Currency,
  ...RATES,
  chargeSubstitutes: ChargeSubstitutes,
  history: Type.Array(object({ from: nullable(CalendarDate), ...RATES, chargeSubstitutes: Type.Boolean() }), {
    description: "What has held from when. The fields above are the latest.",
  }),
  own: Type.Array(
    object({ bowlerId: Id, from: nullable(CalendarDate), weekly: nullable(Amount), lineage: nullable(Amount) }),
    {
      description: "The bowlers who have fees of their own, from when. Null is the league's again.",
    },
  ),
});
export type Fees = Static<typeof Fees>;
export const SavedFees = withChanges("SavedFees", Fees);

const IGNORED = Type.Optional(
  Type.Array(Type.Unsafe<object>({ type: "object", additionalProperties: true }), {
    maxItems: 10_000,
    description: "Ignored, so that what was read can be sent back.",
  }),
);

export const NewFees = named(
  "NewFees",
  { currency: Currency, ...RATES, chargeSubstitutes: Type.Optional(ChargeSubstitutes), history: IGNORED, own: IGNORED },
  { currency: "USD", weekly: 1700, lineage: 1025 },
);
export type NewFees = Static<typeof NewFees>;

export const OwnFees = named("OwnFees", RATES, { weekly: 500, lineage: 0 });

const Kind = namedOneOf(
  "LedgerKind",
  keysOf(LEDGER_KINDS),
  "A negative `payment` is a refund. `lineage` is paid to the centre. An `opening` is a bowler's or team's balance, negative if they owe, or without either the cash in hand.",
);

export const NewEntry = named(
  "NewLedgerEntry",
  {
    kind: Kind,
    date: Type.Optional({ ...CalendarDate, description: "Today by default." }),
    amount: SignedAmount,
    bowlerId: Type.Optional(Id),
    teamId: Type.Optional(Id),
    note: Type.Optional(Note),
    ifPaid: Type.Optional({
      ...Total,
      description:
        "It is refused unless this is still the bowler's or team's `paid`, so that two devices can't record one payment.",
    }),
  },
  { kind: "income", date: "2026-09-08", amount: 40_000, note: "Sponsor" },
);
export type NewEntry = Static<typeof NewEntry>;

export const Entry = named("LedgerEntry", {
  id: Id,
  kind: Kind,
  date: CalendarDate,
  amount: SignedAmount,
  ...ACCOUNT,
  note: nullable(Note),
  batchId: nullable({
    ...Id,
    description: "Shared by the entries of one envelope, one bowler's payout or one carrying over.",
  }),
  createdAt: Instant,
  createdBy: Type.String(),
  voidedAt: nullable(Instant),
  voidedBy: nullable(Type.String()),
  voidReason: nullable(Note),
});
export type Entry = Static<typeof Entry>;

export const Entries = named("LedgerEntries", { entries: Type.Array(Entry) });

export const Voiding = named("Voiding", { reason: Note }, { reason: "Entered twice" });

export const Envelope = named(
  "Envelope",
  {
    teamId: Id,
    amount: whole(1, MAX_AMOUNT),
    week: Type.Optional(
      whole(1, 1000, "The week that it is collected for. By default the one that `…/collection` gives."),
    ),
    ifPaid: Type.Optional({
      ...Total,
      description: "It is refused unless this is still the sum of `paid` of the team and its bowlers.",
    }),
  },
  { teamId: "0mjl8x2k40000f3k9q1z7d", amount: 6800 },
);
export type Envelope = Static<typeof Envelope>;

const BALANCE = {
  ...ACCOUNT,
  charged: Total,
  paid: Total,
  balance: { ...Total, description: "`paid` less `charged`." },
};

export const Balance = named("Balance", BALANCE);
export type Balance = Static<typeof Balance>;

export const Charge = named("Charge", {
  week: Type.Integer(),
  date: CalendarDate,
  bowlerId: nullable(Id),
  teamId: nullable(
    Type.String({ ...Id, description: "The team whose position it is. It pays where there is no bowler." }),
  ),
  reason: namedOneOf("ChargeReason", keysOf(CHARGE_REASONS)),
  amount: Amount,
  lineage: Amount,
});

export const Collection = named("Collection", {
  currency: Currency,
  week: nullable(Type.Integer()),
  date: { ...CalendarDate, description: "That of the week, or today where there is none." },
  weeks: Type.Array(object({ week: Type.Integer(), date: CalendarDate }), {
    description: "The last few, up to this one.",
  }),
  takings: { ...Total, description: "The payments from this week's date until the next week's." },
  lineageTonight: Total,
  lineageOwed: { ...Total, description: "With this week's, also before it is bowled." },
  accounts: Type.Array(
    named("CollectionAccount", {
      ...BALANCE,
      onTeamId: nullable(Id),
      owes: { ...Total, description: "Up to and with this week, also before it is bowled." },
      behind: { ...Total, description: "The part of that which is for earlier weeks." },
      paidByWeek: Type.Array(Total),
    }),
  ),
});
export type Collection = Static<typeof Collection>;

const totals = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, Total])) as Record<Name, typeof Total>;

export const Statement = named("Statement", {
  currency: Currency,
  ...totals("openingFund", "charged", "income", "lineage", "expenses", "prizeFund"),
  ...totals("openingCash", "payments", "lineagePaid", "paidOut", "cash", "lineageOwed", "arrears", "credits"),
});

const Amounts = Type.Array(Amount, { maxItems: MAX_TEAMS, description: "From first place down." });
const PLAN = {
  places: Amounts,
  partPlaces: { ...Amounts, description: "For each part of a season that has several." },
  perPoint: Amount,
  lists: named("PrizeListAmounts", Object.fromEntries(PRIZE_LIST_IDS.map((id) => [id, Type.Optional(Amounts)]))),
};
const PLAN_FIGURES = {
  isProposal: Type.Boolean({ description: "It is not saved, so nobody wins by it." }),
  prizeFund: Total,
  expectedFund: { ...Total, description: "Once the whole schedule has been bowled by today's teams." },
  total: Total,
  difference: { ...Total, description: "`total` less `prizeFund`, so above 0 the plan spends too much." },
  multiples: named("PrizeMultiples", {
    parts: Type.Integer(),
    points: Type.Array(Type.Number()),
    lists: named(
      "PrizeListDivisions",
      Object.fromEntries(PRIZE_LIST_IDS.map((id) => [id, Type.Optional(Type.Integer())])),
    ),
  }),
};

export const PrizePlan = named("PrizePlan", { ...PLAN, ...PLAN_FIGURES });
export type PrizePlan = Static<typeof PrizePlan>;

/** The figures are ignored, so that what was read can be sent back. */
export const NewPrizePlan = Type.Partial(Type.Object(PrizePlan.properties), {
  title: "NewPrizePlan",
  additionalProperties: false,
  examples: [{ places: [40_000, 25_000], perPoint: 100, lists: { highAverage: [5000] } }],
});
export type NewPrizePlan = Static<typeof NewPrizePlan>;

const Prize = named("Prize", { name: Type.String(), amount: Total });

export const Payout = named("Payout", {
  ...ACCOUNT,
  amount: Total,
  prizes: Type.Array(Prize),
  shares: Type.Array(named("PayoutShare", { ...ACCOUNT, weeks: Type.Integer(), amount: Total }), {
    description: "Of a team's amount.",
  }),
});
export type Payout = Static<typeof Payout>;

export const Slip = named("PayoutSlip", {
  ...BALANCE,
  onTeamId: nullable(Id),
  prizes: Type.Array(Prize),
  prizeTotal: Total,
  paidOut: Total,
  handedOut: { ...Total, description: "What paying out has recorded as handed over so far." },
  takeHome: { ...Total, description: "The prizes that have not been paid out, plus the balance." },
});
export type Slip = Static<typeof Slip>;

export const PayingOut = named(
  "PayingOut",
  {
    date: Type.Optional(CalendarDate),
    ifTotal: Type.Optional({
      ...Total,
      description: "It is refused unless this is still the sum of every `takeHome` above 0.",
    }),
  },
  { date: "2027-04-27" },
);
export type PayingOut = Static<typeof PayingOut>;
