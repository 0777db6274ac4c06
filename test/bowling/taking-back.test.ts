// Undoing an import, moving a night, and merging two records of a bowler.
import { afterAll, describe, expect, it } from "vitest";
import { MAX_UNDOABLE } from "../../src/bowling/import/history/history.schemas.ts";
import { codesOf } from "../support/bowling.ts";
import { emptyDatabase, scratchFolder } from "../support/databases.ts";
import { tallyhouse } from "../support/processes.ts";
import { ownService, useService } from "../support/service.ts";
import { everyRow } from "../support/world.ts";

const api = useService();
afterAll(async () => expect(await api.audit()).toEqual([]));

const [WEEK_1, WEEK_2, WEEK_3] = ["2026-09-08", "2026-09-15", "2026-09-22"];
const ROSTER = "Name,Team,Entering average\nAnn,Red,130\nBo,Blue,150";
const SCHEDULE = `Date,Team 1,Team 2\n${WEEK_1},Red,Blue\n${WEEK_2},Blue,Red`;
const scores = (...rows) => ["Name,Date,Game 1,Game 2,Game 3", ...rows].join("\n");
const night = (date) => scores(`Ann,${date},210,150,150`, `Bo,${date},140,141,143`);

async function leagueWith(files = [], rules = {}, service = api) {
  const { id } = await service.post("/leagues", { name: "Tuesday", teamSize: 2, ...rules });
  const desk = await service.withRole("secretary", id);
  const path = `/leagues/${id}`;
  const imports = [];
  for (const file of files) imports.push((await desk.importAsWritten(id, file)).id);
  const all = (what) => desk.all(`${path}/${what}`);
  return {
    ...desk,
    id,
    path,
    imports,
    all,
    import: async (file, query) => (await desk.importAsWritten(id, file, query)).id,
    undo: (importId, query = "") => desk.post(`/imports/${importId}/undo${query}`),
    blocked: async (importId) =>
      (await desk.refused(409, "POST", `/imports/${importId}/undo`)).errors.map(({ message }) => message),
    bowler: async (name) => (await all("bowlers")).find((bowler) => bowler.name === name).id,
    team: async (name) => (await all("teams")).find((team) => team.name === name).id,
    points: async () => Object.fromEntries((await all("standings")).map(({ name, pointsWon }) => [name, pointsWon])),
  };
}

/** Without the records of what happened, and the ids of awards, which are new each time that one is earned. */
const facts = async (service = api) =>
  (await everyRow(service.database))
    .filter((row) => !/^(Import|ImportPart|Correction|Key|FeedEntry|CommitCounter|Task) /.test(row))
    .map((row) => row.replace(/^Award \{"id":"\w+"/, "Award").replace(/"usedAt":"[^"]*"/, ""))
    .sort();

describe("undoing imports", () => {
  it("leaves every row as it was before each, newest first", async () => {
    const league = await leagueWith();
    const files = [
      ROSTER,
      SCHEDULE,
      night(WEEK_1),
      `Name,Team,Date,Position,Game 1,Game 2,Game 3\nAnn,Red,${WEEK_1},2,110,150,150\nCy,Red,${WEEK_1},1,200,200,200`,
      `Name,Team,Date,Position,Game 1,Game 2,Game 3\nAnn,Red,${WEEK_1},1,110,150,150\nCy,Red,${WEEK_1},2,200,200,200`,
      "Name,Team,Entering average,Birth date,Member number\nAnn,Green,170,1960-02-03,77",
      `Date,Team 1,Team 2\n2026-09-01,Green,Red\n${WEEK_2},Green,Blue`,
      `Name,Date,Pins,Games,Reason\nBo,2026-08-01,1800,12,Brought forward`,
      `Name,Date,Pins,Games,Reason\nBo,2026-08-01,1200,12,Brought forward`,
    ];
    const history = [];
    for (const file of files) history.unshift({ before: await facts(), id: await league.import(file, "?from=start") });
    expect((await league.all("imports")).map(({ id, status }) => [id, status])).toEqual(
      history.map(({ id }) => [id, "applied"]),
    );
    for (const { id, before } of history) {
      await league.undo(id, "?from=start");
      expect(await facts()).toEqual(before);
    }
  });

  it("lists what each did, shows first what an undo changes, and undoes once", async () => {
    const league = await leagueWith([ROSTER, SCHEDULE, night(WEEK_1), night(WEEK_1)]);
    const [, , id, repeat] = league.imports;
    await league.importAsWritten(league.id, night(WEEK_2), "?dryRun=true");
    expect(await league.all("imports")).toMatchObject([
      { id: repeat, status: "unchanged" },
      { id, keyName: "A secretary", added: { series: 2, bowlers: 0 }, firstDate: WEEK_1, lastDate: WEEK_1 },
      { added: { weeks: 2 }, firstDate: null },
      { added: { bowlers: 2, members: 2, teams: 2 } },
    ]);
    expect((await league.undo(repeat)).removed.series).toBe(0);

    const before = await everyRow(api.database);
    const tried = await league.undo(id, "?dryRun=true");
    expect(tried).toMatchObject({ dryRun: true, removed: { series: 2 }, changes: { matches: [{ after: null }] } });
    expect(codesOf(tried.changes.lost)).toContain("game-200");
    expect(await everyRow(api.database)).toEqual(before);

    const [series] = await league.all("series");
    expect((await league.undo(id)).changes).toEqual(tried.changes);
    expect((await league.all("imports"))[1]).toMatchObject({ status: "undone", undoneBy: "A secretary" });
    expect((await league.get(`/series/${series.id}/history`)).items).toMatchObject([{ after: null }]);
    expect((await league.refused(409, "POST", `/imports/${id}/undo`)).code).toBe("already-undone");
  });

  it("is not blocked by other nights, other weeks, other details, or what is deleted already", async () => {
    const league = await leagueWith([ROSTER, SCHEDULE, night(WEEK_2), "Name,Gender\nAnn,F"], { establishGames: 3 });
    const [, schedule, second, gender] = league.imports;
    await league.import(night(WEEK_1));
    const later = await league.all(`series?from=${WEEK_2}`);
    expect(later.map(({ average }) => average)).toEqual([170, 141]);
    await league.delete(`/series/${later[1].id}`);
    await league.post(`${league.path}/weeks`, { date: "2026-09-01" });
    await league.patch(`/bowlers/${await league.bowler("Ann")}`, { name: "Anne" });
    for (const id of [second, schedule, gender]) await league.undo(id);
    expect((await league.all("series")).map(({ contestDate }) => contestDate)).toEqual([WEEK_1, WEEK_1]);
    expect(await league.all("schedule")).toMatchObject([{ number: 1, date: "2026-09-01" }]);
    expect((await league.all("members"))[0]).toMatchObject({ name: "Anne", gender: null });
  });

  it("names each thing that a later write has changed, and changes nothing", async () => {
    const league = await leagueWith([ROSTER, SCHEDULE, night(WEEK_1)]);
    const [, schedule, first] = league.imports;
    const [ann, bo] = await league.all("series");
    const entry = ({ bowlerId, contestDate }, games) => ({ bowlerId, contestDate, games });
    await league.put(`/series/${ann.id}`, entry(ann, [211, 150, 150]));
    await league.delete(`/series/${bo.id}`);
    await league.post(`${league.path}/series`, entry(bo, [99]));
    await league.patch(`${league.path}/weeks/2`, { startsPart: true });
    await league.patch(`${league.path}/weeks/1`, { date: "2026-09-09" });
    const correction = await league.import(scores(`Ann,${WEEK_1},100,100,101`));
    const before = await facts();
    expect(await league.blocked(first)).toEqual([
      `Ann's series of ${WEEK_1} has been changed since`,
      `Bo's series of ${WEEK_1} has been entered again since`,
    ]);
    expect(await league.blocked(schedule)).toEqual([
      `the schedule's week of ${WEEK_1} is no longer there`,
      `the schedule's week of ${WEEK_2} has been changed since`,
    ]);
    expect(await facts()).toEqual(before);
    await league.delete(`/series/${ann.id}`);
    expect(await league.blocked(correction)).toEqual([`Ann's series of ${WEEK_1} has been deleted since`]);
  });

  it("names what has since come to need its bowlers and teams", async () => {
    const league = await leagueWith([ROSTER]);
    const [ann, bo, red] = [await league.bowler("Ann"), await league.bowler("Bo"), await league.team("Red")];
    await league.post(`${league.path}/series`, { bowlerId: ann, contestDate: WEEK_1, games: [100] });
    await league.post(`${league.path}/awards`, { bowlerId: bo, code: "split", name: "Split", bowledOn: WEEK_1 });
    await league.post(`${league.path}/adjustments`, { teamId: red, date: WEEK_1, points: 1, reason: "Fee" });
    await league.import(`Date,Team 1,Team 2\n${WEEK_1},Red,Blue`);
    await league.import("Name,Team\nCy,Blue");
    await league.patch(league.path, { vacancies: [{ teamId: red, score: 100 }] });
    await api.put(`/leagues/${(await api.post("/leagues", { name: "Friday" })).id}/members/${bo}`);
    expect(await league.blocked(league.imports[0])).toEqual([
      `the schedule's week of ${WEEK_1} came later, and needs the team Red from this import`,
      "Cy's place on the roster came later, and needs the team Blue from this import",
      `the adjustment for Red of ${WEEK_1} came later, and needs the team Red from this import`,
      `Ann's series of ${WEEK_1} came later, and needs Ann from this import`,
      `the award Split of ${WEEK_1} came later, and needs Bo from this import`,
      "a vacancy score in the league's rules came later, and needs the team Red from this import",
    ]);
  });

  it("does not put a bowler back on a team that has been deleted", async () => {
    const league = await leagueWith([ROSTER, "Name,Team\nAnn,Blue"]);
    await league.delete(`/teams/${await league.team("Red")}`);
    expect(await league.blocked(league.imports[1])).toEqual([
      "Ann's place on the roster had a team or bowler that has been deleted since",
    ]);
  });

  it("revokes an award that was handed out, and keeps its new bowler on record for it", async () => {
    const league = await leagueWith([scores(`Ann,${WEEK_1},300,150,150`, `Bo,${WEEK_1},300,141,143`)]);
    const ann = await league.bowler("Ann");
    const award = (await league.all("awards")).find(({ bowlerId }) => bowlerId === ann);
    await league.patch(`/awards/${award.id}`, { handedOut: true });
    expect(await league.undo(league.imports[0])).toMatchObject({
      removed: { bowlers: 1, members: 2 },
      keptBowlers: [{ name: "Ann" }],
    });
    expect(await league.all("awards?status=revoked")).toMatchObject([{ id: award.id }]);
    expect(await league.all("bowlers")).toMatchObject([{ id: ann, onRoster: false }]);
  });

  it("forgets a layout that it taught, but not one that has been taught again", async () => {
    const league = await leagueWith([ROSTER]);
    const file = (date) => `Who,Aa,Date,Bb\nAnn,100,${date},101`;
    const teach = async (date, heading) =>
      (await league.importAsWritten(league.id, file(date), `?column=name:Who&column=game1:${heading}`)).id;
    const [first, second] = [await teach(WEEK_1, "Aa"), await teach(WEEK_2, "Bb")];
    await league.undo(second);
    const again = await league.import(file(WEEK_2));
    expect((await league.all("series")).map(({ scores }) => scores)).toEqual([[100], [100]]);
    for (const id of [again, first]) await league.undo(id);
    await league.sendFile(league.id, file(WEEK_3)).expect(400);

    const third = await teach(WEEK_1, "Aa");
    await teach(WEEK_2, "Bb");
    await league.undo(third);
    await league.import(file(WEEK_3));
    expect((await league.all("series")).map(({ scores }) => scores)).toEqual([[101], [101]]);
  });

  it("keeps no earlier details of a bowler who is deleted", async () => {
    const league = await leagueWith(["Name,Birth date\nZelda,1931-05-06", "Name,Birth date\nZelda,1932-05-06\nYan,"]);
    const mentions = async () => (await everyRow(api.database)).filter((row) => /Zelda|193\d-05-06/.test(row)).length;
    expect(await mentions()).toBe(2);
    await league.delete(`/bowlers/${await league.bowler("Zelda")}`);
    expect(await mentions()).toBe(0);
    expect((await league.undo(league.imports[1])).removed.bowlers).toBe(1);
  });

  it(`works for a league's last ${MAX_UNDOABLE}`, async () => {
    const league = await leagueWith([ROSTER]);
    await api.database.write(["bowling"], async (write) => {
      const row = await write.get("Import", league.imports[0]);
      for (let n = 1; n < MAX_UNDOABLE; n++) write.put("Import", { ...row, id: `${row.id}-${n}` });
    });
    await league.import(ROSTER);
    expect((await league.undo(league.imports[0], "?dryRun=true")).removed.bowlers).toBe(2);
    await league.import(night(WEEK_1));
    expect((await league.refused(409, "POST", `/imports/${league.imports[0]}/undo`)).code).toBe("import-expired");
    const parts = (source) => source.find("ImportPart", { where: { importId: league.imports[0] } });
    expect(await api.database.read(parts)).toEqual([]);
  });

  it("works for an import by command, and after an export has been loaded elsewhere", async () => {
    const first = await ownService();
    const { id } = await leagueWith([], {}, first);
    const before = await facts(first);
    const [exported, DATABASE_URL] = [`${scratchFolder()}/export`, await emptyDatabase()];
    await tallyhouse(first.settings.DATABASE_URL, "import", "examples/league/roster.csv", "--league", id);
    await tallyhouse(first.settings.DATABASE_URL, "export", exported);
    await tallyhouse(DATABASE_URL, "import-all", exported);
    const second = await ownService({ DATABASE_URL });
    const [listed] = await second.all(`/leagues/${id}/imports`);
    expect([listed.fileName, listed.added.bowlers > 0]).toEqual(["roster.csv", true]);
    await second.post(`/imports/${listed.id}/undo`);
    expect(await facts(second)).toEqual(before);
  });
});

describe("moving a night", () => {
  it("takes its series, rulings and recorded awards along, and keeps what was handed out", async () => {
    const league = await leagueWith([ROSTER, SCHEDULE, night(WEEK_2)]);
    const [[ann, bo], [award]] = [await league.all("series"), await league.all("awards")];
    const { bowlerId, contestDate, games } = bo;
    await league.put(`/series/${bo.id}`, { bowlerId, contestDate, games, bowledOn: "2026-09-05" });
    await league.patch(`/awards/${award.id}`, { handedOut: true });
    const split = await league.post(`${league.path}/awards`, { bowlerId, code: "s", name: "Split", bowledOn: WEEK_2 });
    const override = { points: 2.5, reason: "Agreed" };
    await league.patch(`${league.path}/weeks/2/matches/${await league.team("Blue")}`, { override });
    const points = await league.points();

    const move = (query = "") => league.post(`${league.path}/series/move${query}`, { from: WEEK_2, to: WEEK_1 });
    const before = await everyRow(api.database);
    const tried = await move("?dryRun=true");
    expect(await everyRow(api.database)).toEqual(before);
    expect(tried).toMatchObject({
      series: 2,
      lineups: 1,
      recordedAwards: 1,
      changes: { lostCount: 0, gainedCount: 0 },
    });
    expect(tried.changes.matches).toMatchObject([{ week: 2, after: null }]);
    expect(await move()).toEqual(tried);

    expect(await league.all("series")).toMatchObject([
      { id: ann.id, contestDate: WEEK_1, bowledOn: WEEK_1 },
      { id: bo.id, contestDate: WEEK_1, bowledOn: "2026-09-05" },
    ]);
    expect([await league.points(), points.Blue]).toEqual([points, 2.5]);
    expect((await league.all("matches")).map(({ week }) => week)).toEqual([1]);
    expect(await league.get(`/awards/${award.id}`)).toMatchObject({
      bowledOn: WEEK_1,
      handedOutAt: expect.any(String),
      revokedAt: null,
    });
    expect((await league.get(`/awards/${split.id}`)).bowledOn).toBe(WEEK_1);
    expect((await league.get(`/series/${ann.id}/history`)).items).toMatchObject([
      { before: { contestDate: WEEK_2 }, after: { contestDate: WEEK_1 } },
    ]);
    expect(
      (await league.refused(400, "POST", `${league.path}/series/move`, { from: WEEK_2, to: WEEK_1 })).detail,
    ).toMatch(/no scores/);
  });

  it("does not make a series late that was typed as a pre-bowl after its right night", async () => {
    const league = await leagueWith([ROSTER, SCHEDULE]);
    const bowl = async (name, bowledOn) =>
      league.post(`${league.path}/series`, {
        bowlerId: await league.bowler(name),
        contestDate: WEEK_2,
        bowledOn,
        games: [100],
      });
    const [early, late] = [await bowl("Ann", "2026-09-09"), await bowl("Bo", "2026-09-17")];
    await league.post(`${league.path}/series/move`, { from: WEEK_2, to: WEEK_1 });
    expect((await league.get(`/series/${early.id}`)).bowledOn).toBe(WEEK_1);
    expect((await league.get(`/series/${late.id}`)).bowledOn).toBe("2026-09-17");
  });

  it("joins the rest of a night, but names whoever would have two series or two rulings", async () => {
    const league = await leagueWith([
      ROSTER,
      SCHEDULE,
      scores(`Ann,${WEEK_1},1,2,3`, `Bo,${WEEK_3},4,5,6`),
      night(WEEK_2),
    ]);
    await league.post(`${league.path}/series/move`, { from: WEEK_3, to: WEEK_1 });
    for (const week of [1, 2])
      await league.patch(`${league.path}/weeks/${week}/matches/${await league.team("Red")}`, {
        override: { points: week, reason: "Agreed" },
      });
    const problem = await league.refused(409, "POST", `${league.path}/series/move`, { from: WEEK_2, to: WEEK_1 });
    expect(problem.detail).toMatch(/Ann has a series there; Bo has a series there; Red has another lineup or ruling/);
  });
});

describe("merging two bowlers", () => {
  const merging = async (league, kept, other) => [
    `/bowlers/${await league.bowler(kept)}/merge`,
    { bowlerId: await league.bowler(other) },
  ];

  it("does not leave a once-a-season award due that the other record was handed", async () => {
    const league = await leagueWith([scores(`Ann,${WEEK_1},50,50,50`, `Anne,${WEEK_2},40,40,40`)]);
    const [due, given] = await league.all("awards");
    await league.patch(`/awards/${given.id}`, { handedOut: true });
    await league.post(...(await merging(league, "Ann", "Anne")));
    expect(await league.all("awards")).toMatchObject([{ id: due.id, handedOutAt: expect.any(String) }]);

    await league.patch(`/awards/${due.id}`, { handedOut: false });
    await league.import(scores("Ann,2026-09-01,41,42,43"));
    expect(await league.all("awards")).toMatchObject([{ id: due.id, handedOutAt: null }]);
  });

  it("gives one all that the other had, and says which details are lost", async () => {
    const league = await leagueWith(
      [
        "Name,Team,Entering average,Birth date,Member number\nAnn,Red,130,,1\nAnne,Red,135,1960-02-03,2\nBo,Blue,150,,",
        SCHEDULE,
        `Name,Team,Date,Position,Game 1,Game 2,Game 3\nAnne,Red,${WEEK_1},2,210,150,150\nBo,Blue,${WEEK_1},1,140,141,143`,
        night(WEEK_2),
        "Name,Date,Pins,Games,Reason\nAnne,2026-08-01,360,3,Brought forward",
      ],
      { establishGames: 6 },
    );
    const [path, body] = await merging(league, "Ann", "Anne");
    const ann = await league.bowler("Ann");
    const [award] = await league.all(`awards?bowlerId=${body.bowlerId}`);
    await league.patch(`/awards/${award.id}`, { handedOut: true });
    const before = await everyRow(api.database);
    const tried = await league.post(`${path}?dryRun=true`, body);
    expect([await everyRow(api.database), tried.changes.matches.map(({ week }) => week)]).toEqual([before, [2]]);
    expect(await league.refused(409, "POST", path, body)).toMatchObject({
      code: "details-differ",
      errors: [{ message: "one has the member number 1, and the other 2" }],
    });
    expect(await league.post(path, { ...body, samePerson: true })).toMatchObject({
      birthDate: "1960-02-03",
      memberNumber: "1",
      series: 1,
      dropped: [
        { field: "memberNumber", kept: "1", dropped: "2" },
        { field: "enteringAverage", kept: "130", dropped: "135" },
      ],
    });
    // (360 + 510) ÷ 6 going into the second night.
    expect((await league.all(`series?bowlerId=${ann}`)).map(({ average }) => average)).toEqual([130, 145]);
    expect(await league.get(`/awards/${award.id}`)).toMatchObject({ bowlerId: ann, revokedAt: null });
    const left = (await facts()).filter((row) => row.includes(body.bowlerId));
    expect([left, (await league.all("members")).length]).toEqual([[], 2]);
    await league.refused(400, "POST", path, body);
  });

  it("keeps each series with its team, and the earlier of two times on one team", async () => {
    const league = await leagueWith([ROSTER, SCHEDULE, night(WEEK_1), "Name,Team\nAnne,Red\nBob,Red"]);
    const points = await league.points();
    await league.post(...(await merging(league, "Anne", "Ann")));
    await league.post(...(await merging(league, "Bob", "Bo")));
    const [red, blue] = [await league.team("Red"), await league.team("Blue")];
    expect((await league.all("members")).map(({ teams }) => teams)).toEqual([
      [{ teamId: red, from: null }],
      [
        { teamId: blue, from: null },
        { teamId: red, from: WEEK_2 },
      ],
    ]);
    expect(await league.points()).toEqual(points);

    await league.import("Name,Team,From\nAnnie,Blue,2026-08-01");
    await league.import(scores(`Annie,${WEEK_2},100,101,103`));
    const { dropped } = await league.post(...(await merging(league, "Anne", "Annie")));
    expect(dropped).toEqual([{ field: "team", kept: "Red", dropped: "Blue" }]);
    expect(await league.all(`series?from=${WEEK_2}`)).toMatchObject([{ teamId: blue }]);
  });

  it("hands over a singles bowler's matches", async () => {
    const league = await leagueWith(["Name\nAnn\nBo"], { teamSize: 1 });
    await league.put(`${league.path}/schedule`, { startDate: WEEK_1, weeks: 2 });
    await league.import(night(WEEK_1));
    const { detail } = await league.refused(409, "POST", ...(await merging(league, "Ann", "Bo")));
    expect(detail).toMatch(/both have singles matches/);
    await league.post("/bowlers", { name: "Anne" });
    await league.post(...(await merging(league, "Anne", "Ann")));
    expect(await league.points()).toEqual({ Anne: 4, Bo: 0 });
  });

  it("names what would count twice", async () => {
    const league = await leagueWith([
      ROSTER,
      SCHEDULE,
      `Name,Team,Date,Position,Game 1\nAnn,Red,${WEEK_1},1,100\nAnne,Red,${WEEK_1},2,100`,
      "Name,Date,Pins,Games,Reason\nAnn,2026-08-01,360,3,Opening\nAnne,2026-08-01,360,3,Opening",
    ]);
    const { errors } = await league.refused(409, "POST", ...(await merging(league, "Ann", "Anne")));
    expect(errors.map(({ message }) => message)).toEqual([
      `both have a series on ${WEEK_1} in Tuesday`,
      'both have the adjustment "Opening" of 2026-08-01 in Tuesday',
      `both have a position for Red on ${WEEK_1} in Tuesday`,
    ]);
    await league.refused(400, "POST", ...(await merging(league, "Ann", "Ann")));
  });

  it("lets a secretary delete no record that another league has", async () => {
    const [ours, theirs] = [await leagueWith(["Name\nAnn\nAnne"]), await leagueWith(["Name\nCy"])];
    const [ann, cy] = [await ours.bowler("Ann"), await theirs.bowler("Cy")];
    await ours.refused(403, "POST", `/bowlers/${ann}/merge`, { bowlerId: cy });
    await api.put(`${theirs.path}/members/${ann}`);
    await ours.refused(403, "POST", ...(await merging(ours, "Anne", "Ann")));
    await ours.post(...(await merging(ours, "Ann", "Anne")));
    await api.post(`/bowlers/${cy}/merge`, { bowlerId: ann });
    expect([await ours.all("members"), await theirs.all("members")]).toMatchObject([
      [{ name: "Cy" }],
      [{ name: "Cy" }],
    ]);
  });
});

describe("a league's bowlers", () => {
  it("are found by name or number, also once removed from the roster", async () => {
    const [league, other] = [await leagueWith(["Name,Member number\nAnn Lee,0077\nBo,5"]), await leagueWith()];
    const { id } = await api.post(`/bowlers?leagueId=${league.id}`, { name: "Cy" });
    await league.put(`${league.path}/members/${id}`);
    await league.delete(`${league.path}/members/${id}`);
    const names = async (query) => (await league.all(`bowlers?${query}`)).map(({ name }) => name);
    expect([
      await names("name=lee, ann"),
      await names("name=cy&memberNumber=77"),
      await names("onRoster=false"),
    ]).toEqual([["Ann Lee"], ["Ann Lee", "Cy"], ["Cy"]]);
    await other.refused(403, "POST", `/bowlers?leagueId=${league.id}`, { name: "Di" });
  });

  it("are not born in the future", async () => {
    const birthDate = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
    const { id } = await api.post("/bowlers", { name: "Ann" });
    for (const request of [
      ["POST", "/bowlers", { name: "Bo", birthDate }],
      ["PATCH", `/bowlers/${id}`, { birthDate }],
      ["POST", "/awards/evaluate", { bowler: { birthDate }, bowledOn: WEEK_1, games: [100] }],
    ])
      expect((await api.refused(400, ...request)).detail).toMatch(/birthDate can't be in the future/);
  });
});
