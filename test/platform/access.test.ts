// Every route, against every kind of key. Each resource belongs to the organiser or to the secretary's league.

import { beforeAll, describe, expect, it } from "vitest";
import { ADMIN_KEY } from "../support/caller.ts";
import { OPERATIONS } from "../support/contract.ts";
import { scratchFolder } from "../support/databases.ts";
import { useService } from "../support/service.ts";
import { targetsIn } from "../support/targets.ts";
import { oneOfEverything } from "../support/world.ts";

const EVERY_KEY = `admin organiser referee ownTournament otherTournament ownCourt otherCourt secretary nextSeason stranger
  game ownBoard otherBoard manager lanes otherLanes ownSensor otherSensor`;

/**
 * Who is let in, and succeeds. "referee" and "game" are unlimited keys that made nothing, "nextSeason" is a secretary
 * whose key was made for the league's next season, and "stranger" is another league's.
 */
const ACCESS = {
  [`nobody token gamer otherGamer ${EVERY_KEY}`]: `getHealth getReadiness listEvents getEvent listBodyParts ruleOnContact listBattles getBattle
    watchBattle listContacts getContact listTournaments getTournament watchTournament listMatches listTournamentStandings
    listQueue exportTournament listCourts getCourt watchCourt listHeldContacts listTournamentHeldContacts
    listPlayers getPlayer listOpponents listRankings listAwardTypes listPrograms getProgram exportCriteria listBowlers
    getBowler listLeagues getLeague listMembers getMember listTeams getTeam listWeeks listSeries getSeries evaluateAwards
    listAwards getAward listNights listTeamStandings listAverages getHighs listTeamMatches exportReport getTeamCalendar startSession
    getSession playLive getReplay getHighScore verifyReplay listBoards getBoard listScores getScore listScoresAround
    acceptInvitation getWeek listWeekMatches getTeamMatch listQuestions listAdjustments getAdjustment getCarriedTotals listPrizes getTitle
    watchBoard getPlayerScore listScoresAroundPlayer listBoardPeriods createGamer transferGamer listGames getGame
    getGameVersion getRunReplay getLeagueVersion watchLeague listBowlerAverages readFeed watchFeed getSite
    listPlannedTournaments getPlannedTournament signUp listSignUps getSignUp`,
  [EVERY_KEY]: "getCaller listInvitations",
  "admin organiser referee ownCourt otherCourt": "startBattle",
  "admin organiser referee": "createTournament planTournament",
  "admin organiser ownTournament ownCourt": `correctBattle finishBattle forfeitBattle reopenBattle
    voidContact listDecisions getBattleOwner restoreContact enterResult runClock acceptHeldContact dismissHeldContact`,
  "admin organiser ownTournament ownCourt ownSensor": "postContact postContacts postCourtContact postCourtContacts",
  "admin organiser ownTournament": "invite",
  "admin organiser": `deleteBattle changeTournament deleteTournament getInvitation withdrawInvitation withdrawPlayer
    disqualifyPlayer reinstatePlayer changePlayer changePlannedTournament deletePlannedTournament changeSignUp deleteSignUp`,
  "admin manager secretary nextSeason stranger": "createProgram copyProgram createBowler",
  "admin manager": `createKey listKeys getKey renameKey revokeKey createLeague deleteLeague listAllAwards listHonorScores
    listYearbook listScoresSent exportAssociationList listDuplicates mergeDuplicates listDisagreements`,
  "admin manager secretary nextSeason lanes": "postGames",
  "admin manager secretary nextSeason": `changeProgram deleteProgram importCriteria changeBowler deleteBowler changeLeague
    startNextSeason putMember removeMember createTeam changeTeam deleteTeam drawSchedule deleteSchedule submitSeries
    correctSeries deleteSeries listChecks listCorrections recordAward markHandedOut deleteAward importFile
    addWeek changeWeek deleteWeek pairWeek changeLineup addAdjustment deleteAdjustment putCarriedTotals listImports undoImport
    moveNight listLeagueBowlers mergeBowlers handOutAwards takeEnteringAverages getFees putFees getMemberFees putMemberFees
    deleteMemberFees addLedgerEntry listLedger voidLedgerEntry recordEnvelope carryOverBalances listCharges listBalances
    getCollection getStatement exportMoney getPrizePlan putPrizePlan listPayouts listPayoutSlips payOut reorderMembers`,
  "admin game ownBoard gamer otherGamer": "postScore",
  "admin gamer": "getGamer changeGamer eraseGamer createTransferCode",
  admin: `getMetrics mergePlayers deletePlayer
    createBoard changeBoard deleteBoard renameScore removeScore erasePlayer listGamers uploadGame deleteGame getDifferingRuns
    listBackups takeBackup downloadBackup createPlayer createWebhook listWebhooks getWebhook changeWebhook deleteWebhook
    replaceWebhookSecret testWebhook listWebhookDeliveries resendWebhookDelivery changeSite`,
  "admin game": "createGamerToken",
  "gamer otherGamer": "startRun getOwnGamer",
  gamer: "finishRun",
  token: "stepSession reportScore",
};
const ALLOWED = new Map(
  Object.entries(ACCESS).flatMap(([callers, ids]) => ids.split(/\s+/).map((id) => [id, callers.split(/\s+/)])),
);

const api = useService({ TALLYHOUSE_BACKUP_DIR: scratchFolder() });
let world: object;
let keys: object;
let targetOf: (operation: object) => Promise<object>;

beforeAll(async () => {
  world = await oneOfEverything(api);
  const { leagues, tournaments, boards } = world.ids;
  const keyFor = async (role, limits) => (await api.post("/keys", { name: role, role, ...limits })).key;
  const organiser = await keyFor("referee");
  const secretary = await keyFor("secretary", { leagueId: leagues });
  const targets = await targetsIn(world, api, api.as(organiser), api.as(secretary));
  targetOf = targets.targetOf;
  keys = {
    nobody: null,
    token: world.token,
    gamer: world.gamerToken,
    otherGamer: (await api.post("/gamers", { name: "Other" })).token,
    admin: ADMIN_KEY,
    organiser,
    referee: await keyFor("referee"),
    ownTournament: await keyFor("referee", { tournamentId: targets.tournamentId }),
    otherTournament: await keyFor("referee", { tournamentId: tournaments }),
    ownCourt: await keyFor("referee", { court: "centre" }),
    otherCourt: await keyFor("referee", { court: "Annexe" }),
    secretary,
    nextSeason: await keyFor("secretary", {
      leagueId: (await api.post(`/leagues/${leagues}/next-season`, { name: "Next" })).id,
    }),
    stranger: await keyFor("secretary", { leagueId: (await api.post("/leagues", { name: "Thursday" })).id }),
    manager: await keyFor("manager"),
    ownSensor: await keyFor("sensor", { tournamentId: targets.tournamentId }),
    otherSensor: await keyFor("sensor", { court: "Side" }),
    lanes: await keyFor("lanes", { leagueId: leagues }),
    otherLanes: await keyFor("lanes", { leagueId: (await api.post("/leagues", { name: "Friday" })).id }),
    game: await keyFor("game"),
    ownBoard: await keyFor("game", { boards: [boards] }),
    otherBoard: await keyFor("game", { boards: [(await api.post("/boards", { id: "other", name: "Other" })).id] }),
  };
});

async function attempt({ method }, { path, body }, key) {
  const isFile = typeof body === "string";
  const response = await fetch(api.url + path, {
    method,
    headers: {
      "content-type": isFile ? "text/csv" : "application/json",
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: isFile ? body : JSON.stringify(body),
  });
  if (path.endsWith("/stream")) await response.body.cancel();
  return { status: response.status, text: path.endsWith("/stream") ? "" : await response.text() };
}

describe("another league's secretary", () => {
  it("sees no private field through any read, just as the public does not", async () => {
    const leaks = async (key) =>
      (
        await Promise.all(
          OPERATIONS.filter(({ method, path }) => method === "GET" && path.startsWith("/v1")).map((operation) =>
            attempt(operation, { path: `/v1${world.pathFor(operation.path)}` }, key),
          ),
        )
      ).filter(({ text }) => /1961-07-23|77001|"female"|age 65|555 0199|pat@example/.test(text)).length;
    for (const caller of ["stranger", "nobody", "referee", "lanes"]) expect(await leaks(keys[caller]), caller).toBe(0);
    expect(await leaks(keys.secretary)).toBe(6);
  });

  it("reaches a bowler by no id, and sees none of their details even once an admin has enrolled them", async () => {
    const stranger = api.as(keys.stranger);
    const own = `/leagues/${(await stranger.get("/me")).leagueId}`;
    const bowlerId = world.ids.bowlers;
    const series = { bowlerId, contestDate: "2026-09-10", games: [100] };
    await stranger.refused(403, "PUT", `${own}/members/${bowlerId}`, {});
    await stranger.refused(403, "POST", `${own}/series`, series);
    await stranger.refused(403, "POST", `${own}/awards`, { bowlerId, code: "game-300", bowledOn: "2026-09-10" });
    const {
      newBowlers: [twin],
    } = await stranger.importFile(own.slice(9), "Name,Date,Game 1\nPat,2026-09-10,100");
    expect(await stranger.all(`${own}/members`)).toMatchObject([{ bowlerId: twin.id, birthDate: null }]);
    await stranger.refused(403, "PUT", `/series/${(await stranger.all(`${own}/series`))[0].id}`, series);
    await stranger.refused(400, "PUT", `${own}/members/${twin.id}`, { teamId: world.ids.teams });

    await api.put(`${own}/members/${bowlerId}`);
    expect((await stranger.get(`/bowlers/${bowlerId}`)).birthDate).toBe(null);
    await stranger.refused(403, "DELETE", `/bowlers/${bowlerId}`);
    await stranger.delete(`${own}/members/${bowlerId}`);
    await stranger.delete(`/series/${(await stranger.all(`${own}/series`))[0].id}`);
    await stranger.delete(`/bowlers/${twin.id}`);
  });
});

describe("every route", () => {
  it("is in the table", () => {
    expect(OPERATIONS.map(({ operationId }) => operationId).sort()).toEqual([...ALLOWED.keys()].sort());
  });

  it.each(OPERATIONS)("$method $path works for exactly those that it should", async (operation) => {
    const { operationId, method } = operation;
    const allowed = ALLOWED.get(operationId);
    // The socket's own tests open it. Asking for the upgrade is as far as plain HTTP goes.
    const works = (status) => status < 300 || (operationId === "playLive" && status === 426);
    let target = await targetOf(operation);
    const outcomes = {};
    for (const [caller, key] of Object.entries(keys)) {
      const { status, text } = await attempt(operation, target, target[caller] ?? key);
      outcomes[caller] = works(status) ? "works" : status === 401 || status === 403 ? "refused" : text;
      if (works(status) && method !== "GET") target = await targetOf(operation);
    }
    expect(outcomes).toEqual(
      Object.fromEntries(Object.keys(keys).map((caller) => [caller, allowed.includes(caller) ? "works" : "refused"])),
    );
  });
});
