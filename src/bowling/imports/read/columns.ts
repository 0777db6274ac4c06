// Finds a sheet's header, and what each of its columns holds.
import type { Fault } from "../../../platform/problem.ts";
import { headingKey, MAX_TITLE_ROWS, type Sheet, type SheetRow } from "../../../platform/sheets/sheet.ts";

const NUMBER = "(no|nr|num|number|id)";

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
};

export type Field = keyof typeof HEADINGS;

const PATTERNS = Object.entries(HEADINGS).map(([field, spellings]) => ({
  field: field as Field,
  patterns: spellings.map((spelling) => new RegExp(`^(${spelling})$`)),
}));

const GAME =
  /^(?:(?:scratch)?(?:game|gm|g|score|juego|partida|partie|spiel)(?:no)?(\d\d?)(?:score|scratch)?|(\d\d?)(?:st|nd|rd|th)(?:game)?)$/;
const BALL = /^f(?:rame)?(\d\d?)(?:t|b|r|throw|ball|roll)([123])$/;
const SPELT_NUMBERS = [/one|first/, /two|second/, /three|third/, /four(th)?/];

/** "Member #" is a number where "Member" might not be, and a note in brackets, such as a date format, is not the heading. */
const keyOf = (heading: string): string =>
  headingKey(
    heading
      .slice(0, 100)
      .replace(/\((?!.*(hdcp|hcp|handicap)).*\)$/i, "")
      .replace(/#|°|º/g, "no"),
  );

function gameNumberOf(key: string): number {
  const spelt = SPELT_NUMBERS.findIndex((word) => word.test(key) && key.replace(word, "") === "game");
  const match = GAME.exec(key);
  return match ? Number(match[1] ?? match[2]) : spelt + 1;
}

export function isHeading(cell: string): boolean {
  const key = keyOf(cell);
  return gameNumberOf(key) > 0 || PATTERNS.some(({ patterns }) => patterns.some((pattern) => pattern.test(key)));
}

/** Column positions. */
export interface Layout {
  header: SheetRow;
  fields: Partial<Record<Field, number>>;
  /** Of Game 1, Game 2, … */
  games: Map<number, number>;
  /** Of one game's balls, frame by frame. */
  balls: number[][];
  faults: Fault[];
}

function layoutOf(header: SheetRow): Layout {
  const keys = header.cells.map(keyOf);
  const layout: Layout = { header, fields: {}, games: new Map(), balls: [], faults: [] };
  const refuseTwin = (column: number, first: number): void =>
    void layout.faults.push({
      row: header.number,
      column: header.cells[column],
      message: `this column and "${header.cells[first]}" seem to hold the same thing. Rename or remove one.`,
    });

  for (const { field, patterns } of PATTERNS) {
    const [first, twin] =
      patterns
        .map((pattern) => keys.flatMap((key, column) => (pattern.test(key) ? [column] : [])))
        .find((columns) => columns.length > 0) ?? [];
    if (first === undefined) continue;
    layout.fields[field] = first;
    if (twin !== undefined && !["total", "handicap", "average"].includes(field)) refuseTwin(twin, first);
  }

  // Bare numbers are games, unless there are enough of them to be frames or weeks.
  const bareNumbersAreGames = keys.includes("1") && !keys.includes("7") && !keys.some(gameNumberOf);
  for (const [column, key] of keys.entries()) {
    const game = bareNumbersAreGames && /^[1-6]$/.test(key) ? Number(key) : gameNumberOf(key);
    const first = layout.games.get(game);
    if (first !== undefined) refuseTwin(column, first);
    else if (game > 0) layout.games.set(game, column);
    const [, frame, ball] = BALL.exec(key) ?? [];
    if (!frame) continue;
    const balls = layout.balls[Number(frame)] ?? [];
    balls[Number(ball)] = column;
    layout.balls[Number(frame)] = balls;
  }
  return layout;
}

/** The column that says who a row is about. */
export const nameColumn = ({ fields }: Layout): number | undefined =>
  fields.name ?? fields.lastName ?? fields.firstName ?? fields.memberNumber;

const knownColumns = ({ fields, games }: Layout): number => Object.keys(fields).length + games.size;

/** The header is the row near the top that names the bowler and has the most known headings. */
export function findLayout({ rows }: Sheet): Layout | undefined {
  return rows
    .slice(0, MAX_TITLE_ROWS)
    .map(layoutOf)
    .filter((layout) => nameColumn(layout) !== undefined)
    .sort((a, b) => knownColumns(b) - knownColumns(a))[0];
}

/** Whether each row is a series, a game, or only a bowler. */
export function shapeOf({ fields, games, balls }: Layout): "series" | "game" | "roster" {
  if (games.size > 0) return "series";
  const hasScore =
    (fields.score ?? fields.frames) !== undefined ||
    balls.length > 0 ||
    (fields.gameNumber !== undefined && fields.total !== undefined);
  const isDated = (fields.contestDate ?? fields.bowledOn ?? fields.week ?? fields.gameNumber) !== undefined;
  // A table of averages has a "Pins" column too.
  return hasScore && (isDated || (fields.average ?? fields.enteringAverage) === undefined) ? "game" : "roster";
}

export function unusedHeadings({ header, fields, games, balls }: Layout): string[] {
  const used = new Set([...Object.values(fields), ...games.values(), ...balls.flat()]);
  return header.cells.filter((heading, column) => heading && !used.has(column));
}
