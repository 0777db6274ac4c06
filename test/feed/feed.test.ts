import { describe, expect, it, onTestFinished } from "vitest";
import { createClient, followFeed } from "../../src/client/index.ts";
import { OLD_ENTRIES } from "../../src/feed/entries.ts";
import { cleanUp } from "../../src/platform/housekeeping.ts";
import { newId, timeOf } from "../../src/platform/ids.ts";
import { finishDueTasks } from "../../src/platform/tasks.ts";
import { boardOn, gamerOn, ownCalendar } from "../support/boards.ts";
import { soon } from "../support/invaders.ts";
import { ownService } from "../support/service.ts";
import { watch } from "../support/stream.ts";
import { everyRow } from "../support/world.ts";

const HIT = { scorer: "west", shuttlecockPart: "base", bodyPart: "head" };
const DAY = 86_400_000;

async function win(api, west, east = "Bo") {
  const { id } = await api.post("/battles", { event: "jet", west, east, playTo: 10 });
  return { id, contact: await api.post(`/battles/${id}/contacts`, HIT) };
}

/** Returns a function that gives what is new since it was last called. */
async function newsOf(api, query = "") {
  let { cursor } = await api.anyone.get("/feed?after=now");
  return async (show = ({ type, text }) => `${type}: ${text}`) => {
    const page = await api.anyone.get(`/feed?after=${cursor}&limit=200${query}`);
    cursor = page.cursor;
    return page.items.map(show);
  };
}

describe("Battleminton", () => {
  it("tells of a result and its corrections, and not of a dry run, a refusal or a repeat", async () => {
    const api = await ownService();
    const news = await newsOf(api);
    const { id } = await api.post("/battles", { event: "jet", west: "Ann", east: "Bo" });
    await api.post(`/battles/${id}/contacts`, HIT);
    for (const _ of [1, 2]) await api.send("POST", `/battles/${id}/finish`).set("idempotency-key", "once").expect(200);
    await api.post(`/battles/${id}/reopen?dryRun=true`);
    await api.refused(409, "POST", `/battles/${id}/contacts`, HIT);
    const battle = await api.get(`/battles/${id}`);
    expect(await news((item) => item)).toMatchObject([
      { type: "battle.finished", text: "Ann beat Bo 10–0.", data: battle },
    ]);
    await api.post(`/battles/${id}/result`, { west: 3, east: 5 });
    await api.patch(`/players/${battle.east.playerId}`, { name: "Bob" });
    expect(await news()).toEqual(["battle.corrected: Bob beat Ann 5–3 (a correction)."]);
    await api.delete(`/battles/${id}`);
    expect(await api.all("/feed")).toMatchObject([{ type: "battle.deleted", data: { id } }]);
  });

  it("keeps no name of a player who was merged into another", async () => {
    const api = await ownService();
    const { contact } = await win(api, "Rude");
    const { id } = await api.post("/players", { name: "Polite" });
    await api.post(`/players/${id}/merge`, { playerId: contact.battle.west.playerId });
    expect(await api.all("/feed")).toMatchObject([{ text: "Polite beat Bo 10–0.", data: { west: { playerId: id } } }]);
  });

  it("tells of a tournament's calls and winner, and of no other when it is narrowed to one", async () => {
    const api = await ownService();
    const terms = {
      name: "Open",
      event: "jet",
      format: "singleElimination",
      players: ["Cy", "Di"],
      playTo: 10,
      courts: ["1"],
    };
    const { id } = await api.post("/tournaments", terms);
    await win(api, "Ann");
    const { battle } = await api.post(`/tournaments/${id}/courts/1/contacts`, HIT);
    expect((await api.all(`/feed?tournamentId=${id}`, 1)).map(({ text }) => text)).toEqual([
      "Open: Cy against Di is called to Court 1.",
      "Open: Cy beat Di 10–0.",
      "Cy has won Open.",
    ]);
    expect((await api.get(`/tournaments/${id}`)).finishedAt).toBe(battle.finishedAt);
  });
});

describe("bowling", () => {
  const today = () => new Date().toISOString().slice(0, 10);

  async function league(api) {
    const { id } = await api.post("/leagues", { name: "Tuesday", teamSize: 1, timeZone: "UTC" });
    await api.importFile(id, "Name,Team\nPat Smith,Red\nSam Jones,Blue");
    await api.put(`/leagues/${id}/schedule`, { startDate: today(), weeks: 2 });
    const members = await api.all(`/leagues/${id}/members`);
    const bowl = (name, games) =>
      api.post(`/leagues/${id}/series`, {
        bowlerId: members.find((each) => each.name.startsWith(name)).bowlerId,
        contestDate: today(),
        games,
      });
    return { id, bowl };
  }

  it("tells of series, awards and the night's end, by the names that the public may see now", async () => {
    const api = await ownService();
    const { id, bowl } = await league(api);
    const news = await newsOf(api, `&leagueId=${id}`);
    const series = await bowl("Pat", [100, 100, 100]);
    expect(await news()).toEqual([
      `series.saved: Tuesday: Pat Smith bowled 100, 100, 100 for 300 on ${today()}.`,
      `award.earned: Tuesday: Pat Smith earned the award “Triplicate” on ${today()}.`,
    ]);
    await bowl("Sam", [90, 91, 92]);
    await api.put(`/series/${series.id}`, { games: [100, 100, 101] });
    await api.delete(`/series/${series.id}`);
    await bowl("Pat", [100, 100, 102]);
    expect(await news(({ type }) => type)).toEqual([
      "series.saved",
      "night.finished",
      "series.saved",
      "award.revoked",
      "series.deleted",
      "series.saved",
    ]);
    await api.patch(`/leagues/${id}`, { publicNames: "short" });
    expect(JSON.stringify(await api.anyone.all("/feed"))).toMatch(/^(?!.*(Smith|Jones)).*Pat S\./);
  });

  it("ends a night that lacks scores once its day is over", async () => {
    const api = await ownService();
    const { id, bowl } = await league(api);
    await bowl("Pat", [100, 101, 102]);
    await bowl("Sam", [100, 101]);
    const [news, date] = [await newsOf(api), today()];
    await finishDueTasks(api.database);
    expect(await news()).toEqual([]);
    ownCalendar()(Date.now() + 2 * DAY);
    await finishDueTasks(api.database);
    expect(await news(({ data }) => data)).toEqual([{ id: `${id}.${date}`, leagueId: id, date, week: 1 }]);
  });

  it("waits an hour after the last score that is typed in late, and not for one that is bowled ahead", async () => {
    const api = await ownService();
    const { id } = await api.post("/leagues", { name: "Casual", timeZone: "UTC" });
    await api.importFile(id, "Name\nPat Smith\nSam Jones");
    const [pat, sam] = await api.all(`/leagues/${id}/members`);
    const [start, setTime] = [Date.now(), ownCalendar()];
    const bowl = ({ bowlerId }, days) =>
      api.post(`/leagues/${id}/series`, {
        bowlerId,
        contestDate: new Date(start + days * DAY).toISOString().slice(0, 10),
        games: [90, 91, 92],
      });
    const news = await newsOf(api, "&type=night.finished");
    const nightsAfter = async (minutes) => {
      setTime(start + minutes * 60_000);
      await finishDueTasks(api.database);
      return (await news()).length;
    };
    await bowl(pat, 1);
    await bowl(pat, -2);
    expect(await nightsAfter(50)).toBe(0);
    await bowl(sam, -2);
    expect([await nightsAfter(100), await nightsAfter(115), await nightsAfter(3 * 24 * 60)]).toEqual([0, 1, 0]);
  });

  it("names a merged bowler by the record that stayed, and tells of a league's deletion", async () => {
    const api = await ownService();
    const { id } = await api.post("/leagues", { name: "Casual" });
    await api.importFile(id, "Name\nPat Smith\nSam Jones");
    const [pat, sam] = await api.all(`/leagues/${id}/members`);
    await api.post(`/leagues/${id}/series`, { bowlerId: sam.bowlerId, contestDate: today(), games: [90, 91, 92] });
    await api.post(`/bowlers/${pat.bowlerId}/merge`, { bowlerId: sam.bowlerId });
    expect((await api.all("/feed"))[0].text).toContain(`${pat.name} bowled`);
    await api.delete(`/leagues/${id}?withScores=true`);
    expect(await api.all(`/feed?leagueId=${id}`)).toMatchObject([{ type: "league.deleted", data: { id } }]);
  });

  it("has one entry for an import of a whole season", async () => {
    const api = await ownService();
    const { id } = await api.post("/leagues", { name: "Tuesday" });
    const rows = Array.from(
      { length: 600 },
      (_, row) => `Bowler ${row % 30},${1 + (row % 30)},2020-01-${10 + Math.floor(row / 30)},${90 + (row % 7)}`,
    );
    await api.importAsWritten(id, ["Name,Member number,Date,Game 1", ...rows].join("\n"));
    expect(await api.all("/feed")).toMatchObject([{ type: "league.updated", data: { id, seriesSaved: 600 } }]);
  });
});

describe("a board", () => {
  it("tells of each record, and keeps nothing of a gamer who is erased", async () => {
    const api = await ownService();
    const [board, gamer] = [await boardOn(api, { openToGamers: true }), await gamerOn(api, "Maxine")];
    await board.post("Ann", 5);
    await board.post("Bo", 5);
    await gamer.post(board.path, { score: 7, metadata: { town: "Leeds" } });
    const texts = async () => (await api.anyone.all(`/feed?board=${board.id}`)).map(({ text }) => text);
    expect(await texts()).toEqual(["Ann set a record on A game: 5.", "Maxine set a record on A game: 7."]);
    await gamer.delete(gamer.path);
    expect(await texts()).toEqual(["Ann set a record on A game: 5."]);
    expect((await everyRow(api.database)).filter((row) => /Maxine|Leeds/.test(row))).toEqual([]);
  });

  it("has no record for a leader's worse score, and shows what came before a banned gamer's many", async () => {
    const api = await ownService();
    const [latest, open] = [await boardOn(api, { keep: "latest" }), await boardOn(api, { openToGamers: true })];
    for (const score of [100, 50, 60]) await latest.post("Ann", score);
    const gamer = await gamerOn(api, "Cheat");
    for (const score of [1, 2, 3, 4, 5]) await gamer.post(open.path, { score });
    await api.patch(gamer.path, { banned: true });
    await api.delete(`/boards/${open.id}?withScores=true`);
    expect((await api.get("/feed?order=newestFirst&limit=2")).items.map(({ text }) => text)).toEqual([
      "A board was deleted, with its scores.",
      "Ann set a record on A game: 100.",
    ]);
    await api.refused(400, "GET", "/feed?after=now&board=mistyped");
  });

  it("tells once of a period's winner, however many instances see it end", async () => {
    const api = await ownService();
    const other = await ownService(api.settings);
    const setTime = ownCalendar();
    const year = new Date().getUTCFullYear() + 1;
    setTime(`${year}-03-10T12:00:00Z`);
    const board = await boardOn(api, { period: "month" });
    await board.post("Ann", 5);
    await board.post("Bo", 9);
    const news = await newsOf(api);
    setTime(`${year}-04-01T00:00:01Z`);
    await Promise.all([api, other].map(({ database }) => finishDueTasks(database)));
    expect(await news()).toEqual([`board.periodEnded: A game: the month of ${year}-03 has ended. Bo won with 9.`]);
  });
});

describe("a cursor", () => {
  it("passes no entry while several instances commit at once", async () => {
    const first = await ownService();
    const instances = [first, await ownService(first.settings), await ownService(first.settings)];
    const news = await newsOf(first);
    const battles = [];
    for (let index = 0; index < 60; index++)
      battles.push((await first.post("/battles", { event: "jet", west: "Ann", east: "Bo", playTo: 10 })).id);
    const seen = [];
    const finishing = Promise.all(
      instances.map(async (api, at) => {
        for (const id of battles.slice(20 * at, 20 * at + 20)) await api.post(`/battles/${id}/contacts`, HIT);
      }),
    );
    await soon(async () => expect(seen.push(...(await news(({ data }) => data.id)))).toBe(60));
    await finishing;
    expect(seen.toSorted()).toEqual(battles.toSorted());
    expect((await first.all("/feed")).map(({ data }) => data.id)).toEqual(seen);
  });

  it("outlasts a quiet month, but is refused once an entry after it has expired, or after a restore", async () => {
    const api = await ownService();
    const cursorNow = async () => (await api.get("/feed?after=now")).cursor;
    const empty = await cursorNow();
    await win(api, "Ann");
    const early = await cursorNow();
    await win(api, "Cy");
    await win(api, "Di");
    const late = await cursorNow();
    // Ids never go back in time, and the tests above have moved the clock ahead.
    ownCalendar()(timeOf(newId()) + 31 * DAY);
    await win(api, "Eli");
    await cleanUp(api.database, [OLD_ENTRIES]);
    expect((await api.get(`/feed?after=${late}`)).items).toMatchObject([{ text: "Eli beat Bo 10–0." }]);
    for (const cursor of [empty, early])
      expect((await api.refused(410, "GET", `/feed?after=${cursor}`)).detail).toContain("30 days");
    await api.database.rewrite(async () => {});
    expect((await api.refused(410, "GET", `/feed/stream?after=${late}`)).detail).toContain("restored");
    await api.refused(400, "GET", "/feed?after=17");
  });
});

it("streams from Last-Event-ID, with what another instance commits", async () => {
  const api = await ownService();
  const other = await ownService(api.settings);
  await win(api, "Ann");
  await win(api, "Cy");
  const [{ cursor }] = await api.all("/feed");
  const viewer = await watch(`${api.url}/v1/feed/stream?type=battle.finished`, { "last-event-id": cursor });
  await win(other, "Di");
  await soon(() =>
    expect(viewer.events.map(({ data }) => data.text)).toEqual(["Cy beat Bo 10–0.", "Di beat Bo 10–0."]),
  );
});

it("is followed by the client, which goes on from its saved cursor after both have restarted", async () => {
  const api = await ownService();
  let saved = (await api.get("/feed?after=now")).cursor;
  async function take(count, { url }) {
    const [texts, stop] = [[], new AbortController()];
    onTestFinished(() => stop.abort());
    const options = { after: saved, signal: stop.signal, saveCursor: (cursor) => (saved = cursor) };
    for await (const { text } of followFeed(createClient({ baseUrl: url }), options))
      if (texts.push(text) === count) stop.abort();
    return texts;
  }
  for (const name of ["Ann", "Cy"]) await win(api, name);
  expect(await take(1, api)).toEqual(["Ann beat Bo 10–0."]);
  await api.stop();
  const restarted = await ownService(api.settings);
  const [texts] = await Promise.all([take(2, restarted), win(restarted, "Di")]);
  expect(texts).toEqual(["Cy beat Bo 10–0.", "Di beat Bo 10–0."]);
});
