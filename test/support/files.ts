import { strToU8, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const escaped = (text) => String(text).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const relationships = (links) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links
    .map(([kind, target], index) => `<Relationship Id="r${index}" Type="${OFFICE}/${kind}" Target="${target}"/>`)
    .join("")}</Relationships>`;

function cellXml(cell) {
  if (cell == null || cell === "") return "<c/>";
  if (typeof cell === "number") return `<c><v>${cell}</v></c>`;
  if (cell instanceof Date) return `<c s="1"><v>${(cell.getTime() - Date.UTC(1899, 11, 30)) / 86_400_000}</v></c>`;
  if (cell.error) return `<c t="e"><v>${cell.error}</v></c>`;
  if (cell.formula) return `<c><f>${escaped(cell.formula)}</f>${"value" in cell ? `<v>${cell.value}</v>` : ""}</c>`;
  return cell.xml ?? `<c t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
}

/**
 * An xlsx file of sheets such as `{ name, hidden, chart, rows, merges: ["A2:A3"] }`, each part of which is optional.
 * A cell is text, a number, a Date, null, `{ error: "#REF!" }`, `{ formula, value }` or `{ xml }`, and a row is a list
 * of cells or its own XML. `settings` is XML for the workbook, `strings` for its shared strings, and `formats` are the
 * number formats of the cell styles from 2 on.
 */
export function workbook(sheets, { settings = "", strings = "", formats = [] } = {}) {
  const tabs = sheets.map(
    ({ name, hidden }, index) =>
      `<sheet name="${escaped(name ?? `Sheet${index + 1}`)}" sheetId="${index + 1}" state="${hidden ? "hidden" : "visible"}" r:id="r${index}"/>`,
  );
  const spelt = formats.map((code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${escaped(code)}"/>`);
  const styles = [0, 14, ...formats.map((_, index) => 164 + index)].map((id) => `<xf numFmtId="${id}"/>`);
  const parts = {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}">${settings}<sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...sheets.map(({ chart }, index) => [chart ? "chartsheet" : "worksheet", `sheet${index}.xml`]),
      ["styles", "/xl/styles.xml"],
      ["sharedStrings", "strings.xml"],
    ]),
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${spelt.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/strings.xml": `<sst ${MAIN}>${strings}</sst>`,
  };
  for (const [index, { chart, rows = [], merges = [] }] of sheets.entries()) {
    const data = rows.map((row) => (typeof row === "string" ? row : `<row>${row.map(cellXml).join("")}</row>`));
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`);
    parts[`xl/sheet${index}.xml`] = chart
      ? `<chartsheet ${MAIN}/>`
      : `<worksheet ${MAIN}><sheetData>${data.join("")}</sheetData><mergeCells>${merged.join("")}</mergeCells></worksheet>`;
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}

/** An export's bytes. */
export const download = async (caller, leagueId, report, format = "csv") =>
  (await caller.send("GET", `/leagues/${leagueId}/exports/${report}?format=${format}`).responseType("blob").expect(200))
    .body;

/** What an import's answer says it changed, leaving out whatever it did not. */
export function changesIn(answer) {
  const written = ({ created, updated }) => created + updated;
  const counts = {
    series: written(answer),
    weeks: written(answer.weeks),
    lineups: written(answer.lineups),
    adjustments: written(answer.adjustments),
    bowlers: answer.newBowlers.length + answer.updatedBowlers.length,
    teams: answer.newTeams.length + answer.updatedTeams.length,
    matches: answer.changes.matchCount,
    awards: answer.changes.gainedCount + answer.changes.lostCount,
  };
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count));
}
