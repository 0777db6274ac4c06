import { readBlocks, readContents } from "../../src/platform/backup/rows.ts";
import { columnsOf } from "../../src/platform/database/model.ts";
import { currentFormat } from "../../src/platform/database-setup/migrate.ts";
import { rulesWith } from "./games.ts";
import { playOut } from "./invaders.ts";

/** One of everything, so that every route has something to work on. */
export async function oneOfEverything(api) {
  const program = await api.post("/award-programs/standard/copies", { name: "Ours" });
  const league = await api.post("/leagues", {
    name: "Tuesday",
    programId: program.id,
    programLocked: false,
    handicap: { base: 220, percent: 80 },
  });
  const roster = await api.importFile(
    league.id,
    "Name,Team,Birth date,Gender,Member number,Entering average\nPat,Red,1961-07-23,F,77001,130\nSam,Blue,,,,",
  );
  await api.put(`/leagues/${league.id}/schedule`, { startDate: "2026-09-08", weeks: 2 });
  const [member] = await api.all(`/leagues/${league.id}/members`);
  const facts = {
    bowlerId: member.bowlerId,
    contestDate: "2026-09-08",
    games: [210, { frames: "X 7/ 9- X -8 8/ F6 X X X81" }, 201],
  };
  const series = await api.put(
    `/series/${(await api.post(`/leagues/${league.id}/series`, { ...facts, games: [1] })).id}`,
    facts,
  );
  await api.patch(`/awards/${series.awards[0].id}`, { handedOut: true });
  const adjustment = await api.post(`/leagues/${league.id}/adjustments`, {
    date: "2026-09-01",
    teamId: member.teamId,
    points: 2.5,
    reason: "Brought forward",
  });
  await api.patch(`/leagues/${league.id}/weeks/1/matches/${member.teamId}`, {
    override: { points: 3, reason: "Agreed" },
  });
  await api.patch(`/leagues/${league.id}?from=2026-09-15`, { legalLineup: 2 });

  await api.put(`/leagues/${league.id}/fees`, { currency: "USD", weekly: 1700, lineage: 1025 });
  await api.put(`/leagues/${league.id}/members/${member.bowlerId}/fees?from=start`, { weekly: 500, lineage: 0 });
  await api.put(`/leagues/${league.id}/prize-plan`, { places: [400, 200] });
  const entry = await api.post(`/leagues/${league.id}/ledger`, {
    kind: "payment",
    date: "2026-09-08",
    bowlerId: member.bowlerId,
    amount: 2000,
  });

  const tournament = await api.post("/tournaments", {
    name: "Open",
    event: "jet",
    format: "singleElimination",
    players: ["Cy", "Dee", "Eli"],
    courts: ["Centre"],
    bestOf: 3,
    timeLimitSeconds: 600,
  });
  const planned = await api.post("/planned-tournaments", { name: "Next", date: "2027-04-10", event: "jet" });
  const signUp = await api.post(`/planned-tournaments/${planned.id}/sign-ups`, { name: "Gil" });
  await api.patch("/site", { sections: ["bowling", "battleminton"] });
  await api.put(`/leagues/${league.id}/members/${member.bowlerId}`, { phone: "555 0199", email: "pat@example.org" });
  const battle = await api.post("/battles", { event: "jet", west: "Ann", east: "Bo" });
  const { body: contact } = await api
    .send("POST", `/battles/${battle.id}/contacts`, { scorer: "west", shuttlecockPart: "base", bodyPart: "head" })
    .set("idempotency-key", "first contact");

  const stray = { player: "Flo", shuttlecockPart: "base", bodyPart: "head" };
  await api.refused(409, "POST", `/tournaments/${tournament.id}/courts/Centre/contacts`, stray);
  const [held] = await api.all(`/tournaments/${tournament.id}/held-contacts`);
  const [onCourt] = await api.all(`/battles?tournamentId=${tournament.id}`);
  for (const court of [null, "Centre"]) await api.patch(`/battles/${onCourt.id}`, { court });

  const gamer = await api.post("/gamers", { name: "Max" });
  const [finished, session] = [
    await api.as(gamer.token).post("/invaders/sessions", { ruleset: "arcade" }),
    await api.post("/invaders/sessions"),
  ];
  await playOut(api, finished);
  await api.as(finished.token).post(`/invaders/sessions/${finished.id}/score`, { name: "Zoë" });
  const board = await api.post("/boards", { id: `race-${battle.id}`, name: "Race", keep: "best", openToGamers: true });
  await api.as(gamer.token).post(`/boards/${board.id}/scores`, { score: 7, metadata: { car: "red" } });
  const score = await api.post(`/boards/${board.id}/scores`, { name: "Zoë", score: Number.MAX_SAFE_INTEGER });
  const game = await api.post("/games", { id: `sum-${battle.id}`, name: "Sum", source: rulesWith() });
  const verified = await api.post("/boards", { id: game.id, name: "Sums", gameId: game.id, dailySeed: true });
  const run = await api.as(gamer.token).post(`/boards/${verified.id}/runs`);
  await api.as(gamer.token).post(`/runs/${run.id}/finish`, { inputs: [{ input: 2, ticks: 3 }] });
  const openRun = await api.as(gamer.token).post(`/boards/${verified.id}/runs`);
  const key = await api.post("/keys", { name: "Spare", role: "referee" });

  const invitation = await api.post("/invitations", {
    name: "Court 1",
    role: "referee",
    tournamentId: tournament.id,
    court: "1",
  });
  await api.as(null).post("/invitations/accept", { code: invitation.code });

  // Paused, and addressed to the service itself, which answers 404.
  const webhook = await api.post("/webhooks", { url: `${api.url}/nowhere`, paused: true });
  const delivery = await api.post(`/webhooks/${webhook.id}/test`);

  const ids = {
    ledger: entry.id,
    "money-exports": "statement",
    webhooks: webhook.id,
    deliveries: delivery.id,
    "award-programs": program.id,
    leagues: league.id,
    bowlers: member.bowlerId,
    members: member.bowlerId,
    teams: member.teamId,
    weeks: 1,
    matches: member.teamId,
    adjustments: adjustment.id,
    series: series.id,
    awards: series.awards[0].id,
    imports: roster.id,
    exports: "standings",
    courts: "Centre",
    tournaments: tournament.id,
    "planned-tournaments": planned.id,
    "sign-ups": signUp.id,
    battles: battle.id,
    contacts: contact.id,
    "held-contacts": held.id,
    players: battle.west.playerId,
    events: "jet",
    sessions: session.id,
    boards: board.id,
    scores: score.id,
    gamers: gamer.id,
    games: game.id,
    versions: 1,
    runs: run.id,
    keys: key.id,
    invitations: invitation.id,
  };
  return {
    ids,
    /** For the operations that need another resource than the usual one of its kind. */
    idsFor: { startRun: { boards: verified.id }, finishRun: { runs: openRun.id } },
    token: session.token,
    gamerToken: gamer.token,
    pathFor: (template, others = {}) =>
      template
        .replace(/^\/v1/, "")
        .replace(/(?<=^\/boards\/.*players\/)\{\w+\}/, others.playerId ?? gamer.id)
        .replace("{list}", "yearbook")
        .replace("{date}", "2026-01-06")
        .replace(/([\w-]+)\/\{\w+\}/g, (_, kind) => `${kind}/${others[kind] ?? ids[kind]}`),
  };
}

/** Every row that a backup would hold. */
export async function everyRow(database) {
  return readContents(database.engine, currentFormat(), async (data) => {
    const rows = [];
    for await (const block of readBlocks(data))
      rows.push(...block.rows.map((row) => `${block.table} ${JSON.stringify(row, columnsOf(block.table))}`));
    return rows.sort();
  });
}
