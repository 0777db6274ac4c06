import { expect, it } from "vitest";
import {
  BALL,
  BLIND_IN_GAME,
  COLUMN_FIELDS,
  FIELDS,
  FRAMES_OF_GAME,
  fieldsFor,
  gameNumberOf,
  isKnown,
  numberBy,
  shortGameNumberOf,
} from "../../../src/bowling/rules/sheets/headings.ts";

/** Each field's headings, from the surest to the least sure. A bar parts those that give way to the ones before. */
const SPELLINGS = {
  name: "name bowlername nombrecompleto | bowler jugadora spielerin",
  firstName: "firstname prenom",
  middleName: "middleinitial mi",
  lastName: "surname apellidos",
  suffix: "suffix",
  memberNumber: "memberno usbc | bowlerid | numerodelicence passnr",
  birthDate: "dob geburtsdatum",
  gender: "sex geschlecht",
  team: "teamname | team equipe | teamno numerodequipe",
  enteringAverage: "enteringavg | bookaverage | promedioinicial",
  average: "avg durchschnitt",
  date: "contestdate | date fecha | leaguenight day",
  bowledOn: "datebowled prebowldate",
  week: "week wkno | jornada",
  squad: "squad shiftno",
  unopposed: "unopposed",
  game: "gameno nodepartie | game spiel",
  score: "score | pins ergebnis | puntaje holz | points punkte",
  blind: "isblind ausente",
  present: "ispresent attended anwesend",
  frames: "frames linescore",
  total: "scratchseries | total summe | series",
  handicap: "hdcp handicap",
  position: "pos lineupposition",
  forfeitReason: "forfeitreason",
  forfeitedGames: "forfeitedgames",
  overridePoints: "overridepoints",
  overrideReason: "overridereason",
  from: "from startdate",
  until: "until enddate",
  division: "division",
  teamNumber: "teamno mannschaftsnummer",
  teamDivision: "teamdivision",
  withdrawnFrom: "withdrawnon",
  finalAverage: "finalavg",
  lane: "lanes bahnnr",
  team1: "team1 teama home oddlane",
  team2: "team2 playerb visitors",
  kind: "weektype",
  startsPart: "startsapart",
  postponedTo: "postponedto",
  phone: "phone telephone phonenumber | cell mobilephone | homephone",
  email: "email emailaddress courriel",
  captain: "captain teamcaptain capitaine",
  pins: "totalpins | quilles",
  games: "gamesbowled | lineas",
  handicapPins: "hdcppins",
  points: "ptswon puntos",
  pointsLost: "pointslost lost",
  pointsUnearned: "pointsunearned unearned",
  carried: "carried carriedtotals",
  highGame: "highgame hiscratchgm hsg",
  highSeries: "highseries bestscratchser hss",
  highHandicapGame: "highhandicapgame hhg",
  highHandicapSeries: "hihdcpseries hhs",
  reason: "reason grund",
  ignore: "hdcptotal hcpg2 serieswithhandicap",
};

it.each(FIELDS)("knows the headings of %s, and which of them count first", (field) => {
  for (const [rank, keys] of SPELLINGS[field].split(" | ").entries())
    for (const key of keys.split(" ")) expect(fieldsFor(key), key).toContainEqual([field, rank]);
});

it("gives every meaning of a heading, and none to one that only has a known word in it", () => {
  const meanings = (key) => fieldsFor(key).map(([field]) => field);
  expect(["name", "pins", "teamno", "teamid"].map(meanings)).toEqual([
    ["name"],
    ["score", "pins"],
    ["team", "teamNumber"],
    ["team"],
  ]);
  const unknown = ["", "nickname", "names", "handicapbase", "7"];
  expect([unknown.flatMap(fieldsFor), [...unknown, "name", "game2"].filter(isKnown)]).toEqual([[], ["name", "game2"]]);
});

it.each([
  [1, "game1 g1 1st 1stgame 1erepartie gameone firstgame"],
  [2, "gm2 score2 scratchgame2 2apartida gametwo secondgame"],
  [3, "spiel3 game3scratch gamethree thirdgame"],
  [4, "gamefour fourthgame"],
  [12, "gameno12 12thgame"],
  [0, "game one gamefive teamone 1 j1 game123 hdcpgame1"],
])("finds the game's number %i in %s", (number, keys) => {
  expect(new Set(keys.split(" ").map(gameNumberOf))).toEqual(new Set([number]));
});

it("knows the short forms that may name a game", () => {
  expect(["1", "j2", "sp3", "lignes4", "5g"].map(shortGameNumberOf)).toEqual([1, 2, 3, 4, 5]);
  expect(["0", "10", "x1", "j12", "1gx", "jj", "gg"].filter(shortGameNumberOf)).toEqual([]);
});

it.each([
  [FRAMES_OF_GAME, { frames2: 2, frames12: 12, game3frames: 3, game11frames: 11, frames123: 0, oldframes1: 0 }],
  [BLIND_IN_GAME, { blind1: 1, isabsentgame2: 2, g3blind: 3, game4isabsent: 4, blind1score: 0, notblind1: 0 }],
  [BALL, { f1b1: 1, frame10roll3: 10, f2t2: 2, f1b4: 0, f1b11: 0, of1b1: 0 }],
])("reads the number in %s", (form, numbers) => {
  expect(Object.keys(numbers).map((key) => numberBy(form, key))).toEqual(Object.values(numbers));
});

it("lets a column be said to hold any field, or one of twelve games", () => {
  const games = COLUMN_FIELDS.slice(FIELDS.length);
  expect([COLUMN_FIELDS[0], games.length, games[0], games.at(-1)]).toEqual(["name", 12, "game1", "game12"]);
});
