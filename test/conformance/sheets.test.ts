import { describe, expect, it } from "vitest";
import { emptyDatabase, PROVIDERS } from "../support/databases.ts";
import { ownService } from "../support/service.ts";
import { read } from "./data.ts";

const BOTH = ["Ann Lee 09-08 150,160,170", "Bo Tan 09-08 120,130,140"];
const twoNights = (name) => [`${name} 09-08 150,160,170`, `${name} 09-15 120,130,140`];
const named = (...columns) => `?${columns.map((column) => `column=${encodeURIComponent(column)}`).join("&")}`;

describe.each(PROVIDERS)("the small sheets on %s", (provider) => {
  async function newLeague() {
    const api = await ownService({ DATABASE_URL: await emptyDatabase(provider) });
    const { id } = await api.post("/leagues", { name: "Sheets" });
    const all = (what) => api.all(`/leagues/${id}/${what}`);
    async function series() {
      const names = new Map((await all("members")).map(({ bowlerId, name }) => [bowlerId, name]));
      return (await all("series"))
        .map(
          ({ bowlerId, contestDate, scores }) => `${names.get(bowlerId)} ${contestDate.replace("2026-", "")} ${scores}`,
        )
        .sort();
    }
    return {
      all,
      series,
      take: (file, query) => api.importFile(id, read(`sheets/${file}`), query),
      refusal: async (file) => (await api.sendFile(id, read(`sheets/${file}`)).expect(400)).body.detail,
    };
  }

  it.each([
    ["dates-from-1904.xlsx", "", BOTH, []],
    ["high-games-tab.xlsx", "", BOTH, ["Highs"]],
    ["hidden-sheet.xlsx", "", BOTH, ["Template"]],
    ["chart-tab.xlsx", "", BOTH, ["Chart"]],
    ["two-row-header.xlsx", "", BOTH, []],
    ["running-game-numbers.csv", "", ["Ann Lee 09-08 150,160", "Ann Lee 09-15 170,140"], []],
    ["spanish-headings.xlsx", "", ["Ana Rey 09-08 150,160", "Beto Paz 09-08 120,"], []],
    ["unmarked-blinds.csv", "?unmarkedBlinds=true", ["Ann Lee 09-08 150,160,170", "Ann Lee 09-15 155,145,"], []],
    ["one-bowler.csv", "?bowlerName=Ann", twoNights("Ann"), []],
    [
      "own-headings.csv",
      named("name:nickname", "date:game_date", "game:match_id", "score:win_points"),
      ["Annie 09-08 150,160", "Bobo 09-08 120,130"],
      [],
    ],
    ["sheet-per-night.xlsx", named("name:이 름", "game1:1 G", "game2:2 G", "game3:3 G"), twoNights("가 나 다"), []],
  ])("%s%s gives its series, once", async (file, query, series, passedOver) => {
    const league = await newLeague();
    const { sheets } = await league.take(file, query);
    expect(await league.series()).toEqual(series);
    expect(sheets.filter((sheet) => sheet.passedOver).map(({ name }) => name)).toEqual(passedOver);
    expect(await league.take(file, query)).toMatchObject({ created: 0, updated: 0, newBowlers: [] });
  });

  it.each([
    ["skipped-frame.csv", "frame 2"],
    ["unclosed-quote.csv", "Row 2"],
    ["unmarked-blinds.csv", "unmarkedBlinds=true"],
    ["one-bowler.csv", "bowlerName="],
    ["own-headings.csv", "column=score:"],
    ["sheet-per-night.xlsx", "column=name:"],
  ])("%s is refused, naming %s", async (file, cause) => {
    expect(await (await newLeague()).refusal(file)).toContain(cause);
  });

  it("merged-cells.xlsx puts each bowler on their team", async () => {
    const league = await newLeague();
    await league.take("merged-cells.xlsx");
    expect((await league.all("averages")).map(({ name, teamName }) => `${name}, ${teamName}`).sort()).toEqual([
      "Ann Lee, Owls",
      "Bo Tan, Owls",
      "Cy Ng, Foxes",
      "Di Fox, Foxes",
    ]);
  });

  it("team-blocks.xlsx opens each bowler's season, once", async () => {
    const league = await newLeague();
    await league.take("team-blocks.xlsx");
    await league.take("team-blocks.xlsx");
    expect(await league.all("averages")).toMatchObject([
      { name: "ANN LEE", teamName: "OWLS", pins: 1240, games: 8 },
      { name: "BO TAN", teamName: "FOXES", pins: 520, games: 4 },
    ]);
  });
});
