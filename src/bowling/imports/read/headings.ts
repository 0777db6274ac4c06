// What people write at the head of a column.
import { headingKey } from "../../../platform/sheets/sheet.ts";

const NUMBER = "(no|nr|num|number|id)";
const SIDE = "(team|bowler|player|equipo|equipe|mannschaft)(no)?";

/** The spellings of each heading. A later pattern counts only where no column has an earlier one. */
const HEADINGS = {
  name: [
    "(bowler|player|member|full)s?(full)?name|name|nombre(completo)?|nom(complet)?",
    "bowlers?|players?|jugador|joueur|spieler",
  ],
  firstName: ["(bowler|player)?(first|given|fore)name|first|fname|prenom|vorname"],
  middleName: ["middle(name|initial)?|mi"],
  lastName: ["(bowler|player)?(last|family|sur)name|last|lname|apellidos?|nomdefamille|nachname"],
  suffix: ["suffix"],
  memberNumber: [
    `(member(ship)?|usbc|usbcmember|card|sanction|national|licen[cs]e)${NUMBER}|usbc|mitglieds(nummer|nr)`,
    `(bowler|player)${NUMBER}`,
  ],
  birthDate: ["birth(date|day)|dateofbirth|dob|born|fechadenacimiento|datedenaissance|geburts(datum|tag)"],
  gender: ["gender|sex|mf|sexo|genero|sexe|geschlecht"],
  team: ["team(name)?|equipo|equipe|mannschaft", `team${NUMBER}`],
  enteringAverage: [
    "(entering|entry|ent|enter|starting|start)(average|avg|ave)",
    "(book|lastseasons?)(average|avg|ave)",
  ],
  average: ["average|avg|ave|promedio|moyenne|schnitt"],
  contestDate: [
    "(contest|league|match|scheduled?)date",
    "date|(game|bowling|series|week)date|dateplayed|fecha|datum",
    "(league)?night|day",
  ],
  bowledOn: ["bowledon|datebowled|bowleddate|prebowl(ed)?(date|on)"],
  week: [`(week|wk)${NUMBER}?`],
  squad: [`(squad|shift)${NUMBER}?`],
  unopposed: ["unopposed"],
  gameNumber: [`(game|gm|partida|partie|spiel)${NUMBER}`, "game|gm|partida|partie|spiel"],
  score: ["(game|scratch|final)?score", "pins|pinfall|scratch|result|puntuacion|ergebnis"],
  frames: ["frames|scoresheet|linescore"],
  total: [
    "scratch(total|series)|(total|series)scratch",
    "(series)?total|totalpins|totalscore|tot|sum|summe|gesamt",
    "series|ser|serie",
  ],
  handicap: ["handicap|hdcp|hcp|hdc"],
  position: ["(lineup)?(position|pos)|posicion"],
  forfeitReason: ["forfeitreason"],
  forfeitedGames: ["forfeit(ed)?games"],
  overridePoints: ["overridepoints"],
  overrideReason: ["overridereason"],
  from: ["(team)?from|(from|start)date|firstnight|desde|depuis|von"],
  until: ["(team)?until|to|through|(until|to|end)date|lastnight|hasta|jusquau|bis"],
  division: ["(bowler|player)?division"],
  teamNumber: ["team(no|nr|num|number)"],
  teamDivision: ["teamdivision"],
  withdrawnFrom: ["(team)?withdrawn(from|on)?"],
  finalAverage: ["final(average|avg|ave)"],
  lane: [`(lanes?|pair|pistas?|pistes?|bahn(en)?)${NUMBER}?`],
  firstSide: [`${SIDE}(1|a|one)|(home|odd(lane)?)(team)?`],
  secondSide: [`${SIDE}(2|b|two)|(away|visiting|even(lane)?)(team)?|visitors?`],
  kind: ["(week)?(kind|type)"],
  startsPart: ["startsa?part"],
  postponedTo: ["postponed(to|until)?"],
  pins: ["(scratch|total)?(pins|pinfall)"],
  gameCount: ["(total)?games(bowled)?|gms|partidas|parties|spiele"],
  handicapPins: ["(handicap|hdcp|hcp)pins"],
  points: ["(points|pts)(won)?|puntos|punkte"],
  pointsLost: ["(points|pts)lost"],
  reason: ["reason|motivo|motif|raison|grund"],
};

export type Field = keyof typeof HEADINGS;

export const PATTERNS = Object.entries(HEADINGS).map(([field, spellings]) => ({
  field: field as Field,
  patterns: spellings.map((spelling) => new RegExp(`^(${spelling})$`)),
}));

const GAME =
  /^(?:(?:scratch)?(?:game|gm|g|score|juego|partida|partie|spiel)(?:no)?(\d\d?)(?:score|scratch)?|(\d\d?)(?:st|nd|rd|th)(?:game)?)$/;
export const FRAMES_OF_GAME = /^(?:frames(\d\d?)|game(\d\d?)frames)$/;
export const BALL = /^f(?:rame)?(\d\d?)(?:t|b|r|throw|ball|roll)([123])$/;
const SPELT_NUMBERS = [/one|first/, /two|second/, /three|third/, /four(th)?/];

/** "Member #" is a number where "Member" might not be, and a note in brackets, such as a date format, is not the heading. */
export const keyOf = (heading: string): string =>
  headingKey(
    heading
      .slice(0, 100)
      .replace(/\((?!.*(hdcp|hcp|handicap)).*\)$/i, "")
      .replace(/#|°|º/g, "no"),
  );

export function gameNumberOf(key: string): number {
  const spelt = SPELT_NUMBERS.findIndex((word) => word.test(key) && key.replace(word, "") === "game");
  const match = GAME.exec(key);
  return match ? Number(match[1] ?? match[2]) : spelt + 1;
}

export function isHeading(cell: string): boolean {
  const key = keyOf(cell);
  return gameNumberOf(key) > 0 || PATTERNS.some(({ patterns }) => patterns.some((pattern) => pattern.test(key)));
}
