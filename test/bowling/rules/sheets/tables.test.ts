// A sheet's header, columns and cells. The sheets are made up.
import { describe, expect, it } from "vitest";
import { signatureOf } from "../../../../src/bowling/import/parse/columns/header.ts";
import { readSheet } from "../../../support/sheets.ts";

const withColumn = (heading, first, second) =>
  `Name,G1,G2,Total,${heading}\nAnn,120,131,251,${first}\nBo,110,127,237,${second}`;
const BY_LETTER = { column: ["name:Column A", "game1:Column B", "game2:Column C"] };

describe("a column that is not read", () => {
  it.each([
    ["Here", "TRUE", "FALSE"],
    ["Here", "x", ""],
    ["Here", "1", "0"],
    ["Here", "nein", "nein"],
  ])("is asked about where %s has %j and %j", (...column) => {
    expect(readSheet(withColumn(...column)).answers).toEqual([
      "column=present:Here column=blind:Here column=ignore:Here",
    ]);
    expect(readSheet(withColumn(...column), { column: ["ignore:Here"] }).faults).toEqual([]);
  });

  it.each([
    ["Strikes", "0", "4"],
    ["Flight", "1", "1"],
    ["Won", "1", "0"],
    ["Season", "2026", "2026"],
    ["Notes", "late", "no"],
    ["Kitty", "", ""],
    ["Best", "131", "127"],
  ])("is no question where %s has %j and %j", (...column) => {
    expect(readSheet(withColumn(...column))).toMatchObject({ lines: ["Ann, 120 131", "Bo, 110 127"], faults: [] });
  });

  it.each([
    [withColumn("Season", "1", "2"), "column=ignore:Season"],
    [withColumn("League name", "Mon", "Tue"), "column=ignore:League name"],
    ["Name,Team,Active\nAnn,Owls,yes\nBo,Owls,no", "column=ignore:Active"],
    ["Name,G1,G2,Last go\nAnn,120,131,145", "column=game3:Last go column=ignore:Last go"],
    [
      "Name,Rd 1,Rd 2,Avg\nAnn,180,190,185",
      "column=game1:Rd 1&game2:Rd 2 column=score:<heading> column=ignore:Rd 1&ignore:Rd 2",
    ],
    ["Name,Avg,Score\nAnn,180,190", "column=score:Score column=score:<heading> column=ignore:Score"],
    ["Name,Team,Date\nAnn,Owls,2026-09-08", "column=score:<heading> column=ignore:Date"],
    ["Name,Date,Points\nAnn,2026-09-08,3", "column=score:<heading>"],
    [
      "Name,Pins,Games,Final average\nAnn,900,6,150",
      "column=enteringAverage:Final average column=ignore:Final average",
    ],
    ["Name,G1,Game 1\nAnn,120,131", "column=ignore:Game 1 column=ignore:G1"],
  ])("in %j is asked about, and each answer settles it", (sheet, answers) => {
    const asked = readSheet(sheet);
    expect(asked.answers).toEqual([answers]);
    for (const { values } of asked.faults[0].answers.filter(({ fillIn }) => !fillIn))
      expect(readSheet(sheet, { column: values })).toMatchObject({
        faults: [],
        lines: expect.arrayContaining([expect.any(String)]),
      });
  });

  it("is no question where it only says which rows have scores", () => {
    expect(readSheet("Name,Team,G1,Here\nAnn,Owls,120,yes\nBo,Owls,,no").faults).toEqual([]);
  });

  it("is no question where it only repeats another", () => {
    expect(readSheet("Name,Full name,G1\nAnn,Ann,120")).toMatchObject({ lines: ["Ann, 120"], faults: [] });
  });
});

it.each([
  ["Name,Avg,Score\nAnn,180,190", ["score:Score"], "Ann, 190"],
  ["Name,Pins,Games,Final average\nAnn,900,6,150", ["enteringAverage:Final average"], "Ann, avg 150"],
  ["Name,Pins,Games,Final average\nAnn,900,6,150", ["ignore:Final average"], "Ann"],
  ["name,games,pinfall,frames\nAnn,5,760,51", [], "Ann, 760/5"],
])("reads %j with %j", (sheet, column, line) => {
  expect(readSheet(sheet, { column }).lines).toEqual([line]);
});

it.each([
  ["NAME,PINS,GM,NAME,PINS,GM\nAnn,900,6,Di,960,6", "side by side"],
  ["Name,Name\nAnn,Di", "side by side"],
  ["Owls,Avg,Gms,Pins\nAnn,150,3,450\nFoxes,Avg,Gms,Pins\nDi,160,3,480", "in a row of headings"],
  ["Name,G1,G13\nAnn,120,130", "at most 12 games"],
  ["Team,Points\nOwls,12", "teams' totals"],
])("names the layout of %j, and offers no answer that would lose a part", (sheet, cause) => {
  expect(readSheet(sheet)).toMatchObject({ messages: expect.stringContaining(cause), answers: [""] });
});

describe("the header", () => {
  it.each(["Ann,120,131\nBo,110,127", "Ann,120,131\nBo,110,127\nCy,abs,abs\nTotal,230,258"])(
    "is never a bowler's row, as in %j",
    (sheet) => {
      expect(readSheet(sheet).preview.headerRows).toEqual([]);
      expect(readSheet(sheet, BY_LETTER).lines.slice(0, 2)).toEqual(["Ann, 120 131", "Bo, 110 127"]);
    },
  );

  it("is a row of unknown words that stands over the first figures", () => {
    const { preview, lines } = readSheet("Ilta,14\nKuka,Eka,Toka\nAnn,120,131", BY_LETTER);
    expect([preview.headerRows, lines]).toEqual([[2], ["Ann, 120 131"]]);
  });

  it("is asked about where nothing tells it from the rows", () => {
    const [sheet, column] = ["Ann,Owls\nBo,Owls", ["name:Column A", "team:Column B"]];
    expect(readSheet(sheet, { column }).answers).toEqual(["headerRow=1 headerRow=0"]);
    expect(readSheet(sheet, { column, headerRow: ["0"] }).lines).toEqual(["Ann, Owls", "Bo, Owls"]);
    expect(readSheet(sheet, { column, headerRow: ["1"] }).lines).toEqual(["Bo, Owls"]);
  });

  it("is asked about where scores stand above it", () => {
    const sheet = "Cy,150,160\nName,G1,G2\nAnn,120,131";
    expect(readSheet(sheet).answers).toEqual(["headerRow=2 headerRow=<row>"]);
    for (const options of [{ headerRow: ["2"] }, { skipRow: ["1"] }])
      expect(readSheet(sheet, options)).toMatchObject({ lines: ["Ann, 120 131"], kinds: "nothing headings bowler" });
  });

  it("is asked about where another table follows", () => {
    const sheet = "Name,G1,G2\nAnn,120,131\nNAME,G1,G2\nName,Pins,Games\nBo,240,2";
    expect(readSheet(sheet)).toMatchObject({
      messages: expect.stringMatching(/^4: another table/),
      answers: ["row=nothing:4"],
    });
  });

  it("is known again with a column more, wherever that is, but not in another table", () => {
    const { header } = readSheet("Wer,Eins\nAnn,120").file.tables[0].layout;
    const layout = {
      columns: [
        ["Wer", "name"],
        ["Eins", "game1"],
      ],
      sheets: [],
      headings: ["wer", "eins"],
    };
    const read = (sheet) => readSheet(sheet, {}, { layouts: new Map([[signatureOf(header), layout]]) });
    for (const sheet of ["Eins,Wer\n120,Ann", "Kasse,Wer,Eins\n2,Ann,120"])
      expect(read(sheet).lines).toEqual(["Ann, 120"]);
    for (const sheet of ["Wer,Zwei\nAnn,120", "Wer,Eins,Zwei,Drei\nAnn,1,2,120"])
      expect(read(sheet).preview.remembered).toBe(false);
  });
});

describe("another sheet", () => {
  const Scores = "Name,G1,G2\nAnn,120,131";

  it.each(["Wer,Eins\nBo,150", "Name,Score\nAnn,131"])("with %j is asked about", (Other) => {
    expect(readSheet({ Scores, Other }).answers).toEqual(["useSheet=Other skipSheet=Other"]);
    expect(readSheet({ Scores, Other }, { skipSheet: ["other"] })).toMatchObject({
      lines: ["Ann, 120 131"],
      faults: [],
    });
  });

  it.each([{ Notes: "Bring cake\nLane 3" }, { Highs: "Name,Score\nAnn,131" }])("such as %j is passed over", (other) => {
    expect(readSheet({ Scores, ...other })).toMatchObject({ lines: ["Ann, 120 131"], faults: [] });
  });
});

describe("a 0", () => {
  const sheet = "Name,G1,G2\nAnn,120,0\nBo,0,0";

  it("is asked about among other games, and the answer is remembered", () => {
    expect(readSheet(sheet).answers).toEqual(["answer=zeros:notBowled answer=zeros:bowled"]);
    expect(readSheet(sheet, { answer: ["zeros:bowled"] }).lines).toEqual(["Ann, 120 0", "Bo, - -"]);
    const { learnt } = readSheet(sheet, { answer: ["zeros:notBowled"] });
    expect(readSheet(sheet, {}, { answers: learnt }).lines).toEqual(["Ann, 120 -", "Bo, - -"]);
  });
});

describe("game numbers", () => {
  const numbered = (...games) =>
    [
      "Name,Date,Game,Score",
      ...games.map((game, index) => `Ann,2026-09-${index < 2 ? 15 : 22},${game},${150 + index}`),
    ].join("\n");
  const gamesIn = (...args) => readSheet(...args).raw.map(({ rowGames }) => rowGames.firstGame);

  it.each([
    [
      [11, 12, 13, 14],
      [1, 2, 1, 2],
    ],
    [
      [1, 2, 1, 4],
      [1, 2, 1, 4],
    ],
    [
      [1, 2, 3],
      [1, 2, 3],
    ],
    [
      [1, 2, 1, 22],
      [1, 2, 1, 22],
    ],
  ])("%j are taken as %j", (given, games) => {
    expect([gamesIn(numbered(...given)), readSheet(numbered(...given)).faults]).toEqual([games, []]);
  });

  it("are asked about where a night starts late", () => {
    expect(readSheet(numbered(1, 2, 3, 4)).answers).toEqual(["runningGames=true runningGames=false"]);
    expect(gamesIn(numbered(1, 2, 3, 4), { runningGames: true })).toEqual([1, 2, 1, 2]);
    expect(gamesIn(numbered(1, 2, 3, 4), { runningGames: false })).toEqual([1, 2, 3, 4]);
  });
});

describe("a date such as 3/4/26", () => {
  const sheet = "Name,Date,G1\nAnn,3/4/26,120";

  it("goes by the file, then by the league's earlier files if they agree", () => {
    expect(readSheet(`${sheet}\nBo,3/14/26,130`, {}, { dateOrders: ["dmy"] }).lines[0]).toBe("Ann, 2026-03-04, 120");
    expect(readSheet(sheet, {}, { dateOrders: ["dmy"] }).lines).toEqual(["Ann, 2026-04-03, 120"]);
    for (const dateOrders of [[], ["dmy", "mdy"]])
      expect(readSheet(sheet, {}, { dateOrders }).answers).toEqual(["dateOrder=mdy dateOrder=dmy"]);
  });
});

describe("a table that was copied from a PDF or a web page", () => {
  it.each([
    "Tuesday Mixed\nName Avg Game 1 Game 2\n1 - Owls\nAnn Lee 150 120 131\nLee, Bo 140 - a127\nTotal - 120 258",
    "Name  Team  Game 1  Game 2\nAnn Lee  Owls  120  131\nLee, Bo  Owls  -  a127",
    "     Recap\nName     Avg HDCP   -1-   -2-\n1 - Owls\nAnn Lee  150   45   120   131\nLee, Bo   99  108        a127",
    "| Name | Team | G1 | G2 |\n|---|---|---|---|\n| Ann Lee | Owls | 120 | 131 |\n| Lee, Bo | Owls | | a127 |",
  ])("is split into its cells: %j", (text) => {
    expect(readSheet(text)).toMatchObject({ lines: ["Ann Lee, Owls, 120 131", "Lee, Bo, Owls, - abs"], faults: [] });
  });

  it.each([
    ["Name Game 1 Game 2\nAnn Lee 120 131\nBo Tan 127", 3],
    ["Name  G1  G2  G3\nAnn  120  131  140\nBo Tan  110  127", 3],
    ["Name Team Game 1\nAnn Lee Owls 120", 2],
    ["Name Team\nAnn Lee Owls", 2],
  ])("is refused where spaces do not show the cells: %j", (text, row) => {
    expect(() => readSheet(text)).toThrow(`Row ${row}: spaces alone`);
  });
});
