// The fields of a league's rules, in groups. Each group has only the fields that apply, given what is in the others.
import { type LeagueRules, PRIZE_LIST_IDS } from "../../../bowling/rules/season/by-laws.ts";
import { HANDICAP_METHODS } from "../../../bowling/rules/season/handicaps.ts";
import { PRIZE_LISTS } from "../../../bowling/rules/season/prizes.ts";
import { capitalised } from "../../ui/words.ts";
import { filledRows, type Texts } from "./rule-texts.ts";

/** A choice, or else a number. The server checks a number's limits, unless its error could not name the field. */
interface Input {
  label: string;
  options?: Record<string, string> | string[][];
  optional?: true;
  limits?: { min: number; max: number; step?: number };
}

/** By name. */
export type Inputs = Record<string, Input>;

export interface Situation {
  texts: Texts;
  stored: Texts;
  teams: { id: string; name: string }[];
  programs: { id: string; name: string }[];
}

const NO_YES = { no: "No", yes: "Yes" };
const POINTS = { min: 0, max: 100, step: 0.5 };
const WALKOVERS: Record<LeagueRules["onBye"], string> = { given: "Given", earned: "Earned", none: "None" };

const when = (applies: unknown, inputs: Inputs): Inputs => (applies ? inputs : {});
const pairsOf = (things: Situation["teams"]): string[][] => things.map(({ id, name }) => [id, name]);

/** The rows that are stored or filled in, and an empty one to go on in. */
function rows({ texts, stored }: Situation, name: string, inputsOf: (row: number) => Inputs, most = Infinity): Inputs {
  const count = Math.min(most, Math.max(0, ...filledRows(texts, name), ...filledRows(stored, name)) + 1);
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => inputsOf(index + 1)));
}

export const mainInputs = ({ texts }: Situation): Inputs => ({
  teamSize: { label: "Bowlers per team" },
  gamesPerNight: { label: "Games a night" },
  percent: { label: "Handicap % (blank for scratch)", optional: true },
  ...when(texts.percent, { base: { label: "Handicap base" } }),
});

export const INPUT_GROUPS: Record<string, (situation: Situation) => Inputs> = {
  Points: ({ texts, stored }) => ({
    pointsPerGame: { label: "Points for a game", limits: POINTS },
    pointsForTotal: { label: "Points for the total", limits: POINTS },
    matchPlay: { label: "Match play", options: NO_YES },
    ...when(texts.matchPlay === "yes", {
      positionGame: { label: "A position's points for a game", limits: POINTS },
      positionSeries: { label: "A position's points for the series", limits: POINTS },
      bothAbsent: {
        label: "Where neither position is bowled",
        options: { team: "Follow the teams' result", split: "Split the points", none: "Nobody gets the points" },
      },
      againstAbsentee: {
        label: "An absentee's points",
        options: {
          contest: "The absentee can win them",
          beat: "None: the opponent must beat the absent score",
          earned: "None: the opponent must earn them",
          given: "None: the opponent is given them",
        },
      },
      ...when(stored.moveUp === "yes", { moveUp: { label: "Bowlers move up past an absentee", options: NO_YES } }),
    }),
    petersonPins: { label: "Pins for a Peterson point (optional)", optional: true },
    rollOffBy: { label: "A roll-off is decided on", options: { points: "Points", pins: "Pins" } },
  }),
  Handicap: ({ texts }) =>
    when(texts.percent, {
      method: {
        label: "A percentage of",
        options: Object.entries(HANDICAP_METHODS).map(([id, { inWords }]) => [
          id,
          capitalised(inWords(Number(texts.base))),
        ]),
      },
      cap: { label: "Handicap cap (optional)", optional: true },
      dropLimit: { label: "Drop below the entering average (optional limit)", optional: true },
      negative: { label: "Take pins away above the base", options: NO_YES },
    }),
  Averages: () => ({
    establishGames: { label: "Games to establish an average" },
    carryOverGames: { label: "Games to carry it into next season (blank for the same)", optional: true },
    preBowlsCount: {
      label: "A pre-bowl enters the average",
      options: { whenBowled: "When it is bowled", inOwnWeek: "In its own week" },
    },
  }),
  "Absentees and vacancies": (situation) => ({
    ...when(!situation.texts.absenteePercent, { absenteePenalty: { label: "Absent: average less" } }),
    absenteePercent: { label: "Absent: average less % instead (optional)", optional: true },
    absenteeTieBreak: {
      label: "Of absentees with as many games",
      options: { lowestAverage: "The lowest average counts", rosterOrder: "The first on the roster counts" },
    },
    vacancyScore: { label: "Vacancy score" },
    ...rows(situation, "score", (row) => ({
      [`score${row}`]: {
        label: `Special vacancy ${row}: score (optional)`,
        optional: true,
        limits: { min: 0, max: 300 },
      },
      ...when(situation.texts[`score${row}`], {
        [`teamId${row}`]: {
          label: `Special vacancy ${row}: team`,
          options: [["", "Any"], ...pairsOf(situation.teams)],
        },
        [`gender${row}`]: {
          label: `Special vacancy ${row}: gender`,
          options: { "": "Any", female: "Female", male: "Male", other: "Other" },
        },
      }),
    })),
  }),
  "Forfeits and byes": ({ texts }) => ({
    ...when(texts.teamSize !== "1", {
      legalLineup: { label: "Bowlers for a legal lineup (blank for half the team)", optional: true },
    }),
    againstForfeit: { label: "Points against a forfeit", options: WALKOVERS },
    againstLateForfeit: { label: "If both teams had bowled", options: { "": "The same", ...WALKOVERS } },
    onBye: { label: "Points on a bye", options: WALKOVERS },
    ...when([texts.againstForfeit, texts.againstLateForfeit, texts.onBye, texts.againstAbsentee].includes("earned"), {
      earningMargin: { label: "To earn them: each average less" },
    }),
  }),
  Prizes: (situation) => ({
    length: { label: "Places in a list" },
    divisions: { label: "Divisions", options: { none: "None", gender: "Men and women", own: "As on the roster" } },
    withoutSubstitutes: { label: "Leave out substitutes", options: NO_YES },
    onePerBowler: { label: "One prize to a bowler", options: NO_YES },
    gamesForAverage: { label: "Games needed for an average prize (optional)", optional: true },
    ...when(situation.texts.gamesForAverage, { averageOutOf: { label: "In every" } }),
    gamesNeeded: { label: "Games needed for any prize (optional)", optional: true },
    ...when(situation.texts.gamesNeeded, { outOf: { label: "Out of every" } }),
    seriesGames: { label: "Games in a high series (blank for a night's)", optional: true },
    lists: { label: "Prize lists", options: { usual: "The usual ones", own: "Our own, in order" } },
    ...when(situation.texts.lists === "own", rows(situation, "list", prizeList, PRIZE_LIST_IDS.length)),
  }),
  Awards: ({ texts, programs }) => ({
    noTap: { label: "No-tap, which earns no awards", options: NO_YES },
    ...when(texts.noTap !== "yes", { programId: { label: "Award rules", options: pairsOf(programs) } }),
  }),
};

const prizeList = (row: number): Inputs => ({
  [`list${row}`]: {
    label: `Prize list ${row}`,
    options: [["", "None"], ...PRIZE_LIST_IDS.map((id) => [id, PRIZE_LISTS[id].name])],
  },
});
