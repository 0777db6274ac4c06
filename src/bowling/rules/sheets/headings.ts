// What people write at the head of a column. A heading's key is its letters and digits, in lower case and unaccented.
import { MAX_GAMES } from "../scoring/series.ts";

const NUMBER = "(no|nr|num|number|numero|nummer|id)";
const SIDE = "(team|bowler|player|equipo|equipe|mannschaft)(no)?";
const GAME_WORD = "(game|gm|partida|juego|linea|partie|ligne|spiel|durchgang)";
const HANDICAP = "(handicap|hdcp|hcp|hdc)";
const HIGH = "(high|hi|best)";
const TEAM_NUMBER = `(team|equipo|equipe|mannschafts?)${NUMBER}|${NUMBER}(de|d)?(equipo|equipe)`;

/** Some languages have one word for a game's pins and for a match's points. */
export const POINTS = "puntos|points|punkte";

/** The spellings of each heading. A later pattern counts only where no column has an earlier one. */
const HEADINGS = {
  name: [
    "(bowler|player|member|full)s?(full)?name|name|nombre(completo|del?jugador)?|nom(complet|dujoueur)?|spielername",
    "bowlers?|players?|jugador(a|es)?|joueurs?|joueuses?|spieler(in)?",
  ],
  firstName: ["(bowler|player)?(first|given|fore)name|first|fname|prenom|vorname"],
  middleName: ["middle(name|initial)?|mi"],
  lastName: ["(bowler|player)?(last|family|sur)name|last|lname|apellidos?|nomdefamille|nachname"],
  suffix: ["suffix"],
  memberNumber: [
    `(member(ship)?|usbc|usbcmember|card|sanction|national|licen[cs]e|mitglieds)${NUMBER}|usbc`,
    `(bowler|player)${NUMBER}`,
    `(${NUMBER}(de)?)?(licence|licencia)|(pass|lizenz)${NUMBER}`,
  ],
  birthDate: ["birth(date|day)|dateofbirth|dob|born|fechadenacimiento|datedenaissance|geburts(datum|tag)"],
  gender: ["gender|gndr|sex|mf|sexo|genero|sexe|geschlecht"],
  team: ["teamname|nombredel?equipo|nomdel?equipe|mannschaftsname", "team|equipo|equipe|mannschaft", TEAM_NUMBER],
  enteringAverage: [
    "(entering|entry|ent|enter|starting|start)(average|avg|ave)",
    "(book|lastseasons?)(average|avg|ave)",
    "promedioinicial|moyenne(dedepart|initiale)|(start|anfangs)schnitt",
  ],
  average: ["average|avg|ave|promedio|moyenne|(durch)?schnitt"],
  date: [
    "(contest|league|match|scheduled?)date",
    "date|(game|bowling|series|week)date|dateplayed|fecha|(spiel)?datum",
    "(league)?night|day",
  ],
  bowledOn: ["bowledon|datebowled|bowleddate|prebowl(ed)?(date|on)"],
  week: [`(week|wk)${NUMBER}?`, "semana|jornada|semaine|journee|woche"],
  squad: [`(squad|shift)${NUMBER}?`],
  unopposed: ["unopposed"],
  game: [`${GAME_WORD}${NUMBER}|${NUMBER}(de)?${GAME_WORD}`, GAME_WORD],
  score: [
    "(game|scratch|final)?score",
    "pins|pinfall|scratch|result|puntuacion|ergebnis",
    "puntaje|resultado|pinos|palos|bolos|resultat|pointage|quilles|holz",
    POINTS,
  ],
  blind: ["(is)?(blind|absent)(flag)?|ciego|ausente|aveugle|abwesend"],
  present: ["(is|was)?presente?|attended|attendance|anwesend"],
  frames: ["frames|scoresheet|linescore"],
  total: [
    "scratch(total|series)|(total|series)scratch",
    "(series)?total|totalpins|totalscore|tot|sum|summe|gesamt",
    "series|ser|serie",
  ],
  handicap: [HANDICAP],
  position: ["(lineup)?(position|pos)|posicion"],
  forfeitReason: ["forfeitreason"],
  forfeitedGames: ["forfeit(ed)?games"],
  overridePoints: ["overridepoints"],
  overrideReason: ["overridereason"],
  from: ["(team)?from|(from|start)date|firstnight|desde|depuis|von"],
  until: ["(team)?until|to|through|(until|to|end)date|lastnight|hasta|jusquau|bis"],
  division: ["(bowler|player)?division"],
  phone: [
    `(tele)?phone${NUMBER}?1?|tel|telefono?`,
    `(cell|mobile)(phone)?${NUMBER}?|movil|portable|handy`,
    `homephone${NUMBER}?`,
  ],
  email: ["email(address)?1?|correo(electronico)?|courriel"],
  captain: ["(is|team)?captain|capt|capitan|capitaine|kapitan"],
  teamNumber: [`(?!teamid)(${TEAM_NUMBER})`],
  teamDivision: ["teamdivision"],
  withdrawnFrom: ["(team)?withdrawn(from|on)?"],
  finalAverage: ["final(average|avg|ave)"],
  lane: [`(lanes?|pair|pistas?|pistes?|bahn(en)?)${NUMBER}?`],
  team1: [`${SIDE}(1|a|one)|(home|odd(lane)?)(team)?`],
  team2: [`${SIDE}(2|b|two)|(away|visiting|even(lane)?)(team)?|visitors?`],
  kind: ["(week)?(kind|type)"],
  startsPart: ["startsa?part"],
  postponedTo: ["postponed(to|until)?"],
  pins: ["(scratch|total|season)?(pins|pinfall)", "pinos|palos|bolos|quilles|holz"],
  games: ["(total|season)?games(bowled)?|gms|partidas|parties|spiele", "lineas|juegos|lignes"],
  handicapPins: ["(handicap|hdcp|hcp)pins"],
  points: ["(points|pts)(won)?|won|puntos|punkte"],
  pointsLost: ["(points|pts)?lost"],
  pointsUnearned: ["(points|pts)unearned|unearned(points|pts)?"],
  carried: ["carried(totals)?"],
  highGame: [`${HIGH}(scratch)?(game|gm)|hsg`],
  highSeries: [`${HIGH}(scratch)?(series|sers?)|hss`],
  highHandicapGame: [`${HIGH}${HANDICAP}(game|gm)|hhg`],
  highHandicapSeries: [`${HIGH}${HANDICAP}(series|sers?)|hhs`],
  reason: ["reason|motivo|motif|raison|grund"],
  ignore: [`${HANDICAP}(total|series|(game|gm|g)?\\d\\d?)|(total|series)(with)?${HANDICAP}`],
};

/** `ignore` is for the headings that would be mistaken for a score or a total if half of them were read. */
export type Field = keyof typeof HEADINGS;

export const FIELDS = Object.keys(HEADINGS) as Field[];

/** What a column can be said to hold. */
export type ColumnField = Field | `game${number}`;

export const COLUMN_FIELDS: ColumnField[] = [
  ...FIELDS,
  ...Array.from({ length: MAX_GAMES }, (_, index) => `game${index + 1}` as const),
];

const whole = (spelling: string): RegExp => new RegExp(`^(?:${spelling})$`);

const PATTERNS = FIELDS.map((field) => ({ field, patterns: HEADINGS[field].map(whole) }));
const ANY_FIELD = whole(Object.values(HEADINGS).flat().join("|"));

/** The fields that a heading may stand for, each with its rank among that field's spellings. */
export const fieldsFor = (key: string): [Field, number][] =>
  ANY_FIELD.test(key)
    ? PATTERNS.flatMap(({ field, patterns }) => {
        const rank = patterns.findIndex((pattern) => pattern.test(key));
        return rank < 0 ? [] : [[field, rank]];
      })
    : [];

const GAME = whole(
  `(?:scratch)?(?:${GAME_WORD}|games|g|scores?|scratch)(?:no)?\\d\\d?(?:score|scratch)?|\\d\\d?((st|nd|rd|th)(game)?|(a|e|ra|da|re|ere|eme|no)?${GAME_WORD})`,
);
/** These may mean other things, so they count only where no heading plainly names a game. */
const SHORT_GAME = /^(?:[1-9]|(?:j|l|p|sp|partidas|lineas|juegos|parties|lignes|spiele)\d|\dg)$/;
export const FRAMES_OF_GAME = /^(?:frames\d\d?|game\d\d?frames)$/;
export const BLIND_IN_GAME = /^(?:(?:is)?(?:blind|absent|ciego)(?:game|g)?\d|(?:game|g)\d(?:is)?(?:blind|absent))$/;
export const BALL = /^f(?:rame)?(\d\d?)(?:t|b|r|throw|ball|roll)([123])$/;
const SPELT_NUMBERS = [/one|first/, /two|second/, /three|third/, /four(th)?/];

/** The number in a key of this form, or 0. */
export const numberBy = (form: RegExp, key: string): number => (form.test(key) ? Number(/\d+/.exec(key)) : 0);

export const gameNumberOf = (key: string): number =>
  numberBy(GAME, key) || SPELT_NUMBERS.findIndex((word) => word.test(key) && key.replace(word, "") === "game") + 1;

export const shortGameNumberOf = (key: string): number => numberBy(SHORT_GAME, key);

export const isKnown = (key: string): boolean => ANY_FIELD.test(key) || gameNumberOf(key) > 0;
