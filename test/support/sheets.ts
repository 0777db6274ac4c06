import { choicesIn } from "../../src/bowling/import/parse/choices.ts";
import { isHeading } from "../../src/bowling/import/parse/columns/header.ts";
import { previewsOf } from "../../src/bowling/import/parse/preview.ts";
import { LeagueFile } from "../../src/bowling/import/parse/read-file.ts";
import { readCsv } from "../../src/platform/sheets/read-csv.ts";

const shown = (game) =>
  game?.teamOnly ? `i${game.teamOnly}` : (game?.frames ?? game?.rolls?.join("+") ?? game ?? "-");

/** A line as "Ann, Owls, 2026-09-08, 150 160", with only the parts that it has. */
function inWords(line) {
  const { about, person, team, rowGames, totals, sides, date } = line;
  const games = rowGames?.games.map((game, index) => (rowGames.standIns[index] === "absentee" ? "abs" : shown(game)));
  return [
    person?.name ?? person?.memberNumber ?? `(${about})`,
    team,
    sides?.map(({ name }) => name).join(" v "),
    date ?? rowGames?.contestDate,
    rowGames?.week && `week ${rowGames.week}`,
    line.layout.shape === "game" && rowGames?.firstGame && `game ${rowGames.firstGame}`,
    games?.join(" "),
    totals && `${totals.pins}/${totals.games}`,
    person?.enteringAverage && `avg ${person.enteringAverage}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Reads CSV text, or sheets as `{ name: text }`, as an import does before it looks anything up. `options` are the query's.
 * `answers` has each fault's answers, as a query would spell them.
 */
export function readSheet(text, options = {}, { bowlers = [], teams = [], ...memory } = {}) {
  const sheets = Object.entries(typeof text === "string" ? { "": text } : text).map(([name, own]) => ({
    ...readCsv(Buffer.from(own), "utf-8", isHeading),
    ...(name && { name }),
  }));
  const file = new LeagueFile(sheets, choicesIn(options), {
    layouts: new Map(),
    answers: {},
    dateOrders: [],
    ...memory,
  });
  const known = { isBowler: (name) => bowlers.includes(name), isTeam: (name) => teams.includes(name) };
  let [lines, faults] = [[], file.findings.faults];
  try {
    lines = file.read(known, "2026-12-01");
  } catch (error) {
    if (!error.faults) throw error;
    faults = error.faults;
  }
  const [preview] = previewsOf(file);
  return {
    file,
    preview,
    faults,
    raw: lines,
    lines: lines.map(inWords),
    kinds: preview.rows.map(({ kind }) => kind).join(" "),
    messages: faults.map(({ row, message }) => `${row}: ${message}`).join("\n"),
    answers: faults.map(({ answers = [] }) =>
      answers.map(({ parameter, values }) => `${parameter}=${values.join("&")}`).join(" "),
    ),
    learnt: Object.fromEntries(file.findings.learnt),
  };
}
