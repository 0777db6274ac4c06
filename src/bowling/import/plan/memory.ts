// A league remembers what was said of its files, so that next week's needs no questions.
import { now } from "../../../platform/clock.ts";
import type { Source, Write } from "../../../platform/database/source.ts";
import { leagueRow } from "../../store/leagues.ts";
import { labelKey, type SheetChoices, savedOptionsIn } from "../parse/choices.ts";
import { headingsOf, labelOf, signatureOf } from "../parse/columns/header.ts";
import type { LeagueFile, Memory } from "../parse/read-file.ts";
import type { Table } from "../parse/table.ts";

const MAX_LAYOUTS = 100;
const MAX_ANSWERS = 2000;
/** The key, in place of a header's signature, for answers that apply to any headings. */
const WHOLE_LEAGUE = "league";

/** Falls back on the league's earlier seasons, where this one has nothing for the same headings. */
export async function memoryOf(source: Source, leagueId: string): Promise<Memory> {
  const seasons = [...(JSON.parse((await leagueRow(source, leagueId)).earlierSeasons) as string[]), leagueId];
  const rows = await source.find("SheetLayout", { where: { leagueId: { in: seasons } } });
  const layouts = new Map(
    rows
      .toSorted((a, b) => seasons.indexOf(a.leagueId) - seasons.indexOf(b.leagueId))
      .map(({ id, leagueId: owner, choices }) => [id.slice(owner.length + 1), JSON.parse(choices) as SheetChoices]),
  );
  const ofLeague = layouts.get(WHOLE_LEAGUE);
  layouts.delete(WHOLE_LEAGUE);
  return { answers: {}, dateOrders: [], ...ofLeague, layouts };
}

/** The bowler's name and the date are not kept, since they would be wrong for the next file. */
function layoutsIn(tables: Table[]): [string, SheetChoices][] {
  const names = new Set(tables.map(({ sheet }) => labelKey(sheet.name ?? "")));
  return tables.flatMap(({ layout: { header, chosen }, choices, isRemembered, isHeaderChosen, isWanted }) => {
    const options = savedOptionsIn(choices);
    const isTaught =
      isRemembered || isHeaderChosen || isWanted !== undefined || chosen.size + Object.keys(options).length > 0;
    if (!isTaught || header.number === 0) return [];
    const kept: SheetChoices = {
      ...options,
      // Columns are remembered by their headings, since a new column would move their letters.
      columns: Array.from(chosen, ([column, field]) => [labelOf(header, column), field]),
      sheets: choices.sheets.filter(([name]) => names.has(labelKey(name))),
      headings: headingsOf(header, Math.max(-1, ...chosen.keys())),
    };
    return [[signatureOf(header), kept]];
  });
}

export async function remember(
  write: Write,
  leagueId: string,
  memory: Memory,
  file: LeagueFile,
  charset = memory.charset,
): Promise<void> {
  const answers = Object.entries({ ...memory.answers, ...Object.fromEntries(file.findings.learnt) }).slice(
    -MAX_ANSWERS,
  );
  const dateOrders = [...new Set([...memory.dateOrders, file.dateOrder ?? []].flat())];
  const taught = new Map<string, object>(layoutsIn(file.tables).slice(0, MAX_LAYOUTS - 1));
  if (charset || answers.length + dateOrders.length > 0)
    taught.set(WHOLE_LEAGUE, { answers: Object.fromEntries(answers), dateOrders, charset });
  if (taught.size === 0) return;
  const stored = await write.find("SheetLayout", { where: { leagueId }, orderBy: { usedAt: "desc" } });
  for (const row of stored
    .filter(({ id }) => !taught.has(id.slice(leagueId.length + 1)))
    .slice(MAX_LAYOUTS - taught.size))
    write.delete("SheetLayout", row);
  for (const [key, choices] of taught)
    write.put("SheetLayout", { id: `${leagueId}.${key}`, leagueId, choices: JSON.stringify(choices), usedAt: now() });
}
