import { beforeAll, describe, expect, it } from "vitest";
import { ADMIN_KEY } from "../support/caller.ts";
import { OPERATIONS } from "../support/contract.ts";
import { useService } from "../support/service.ts";
import { oneOfEverything } from "../support/world.ts";

/** Who gets past the door of each operation. "secretary" is the league's own, and "stranger" another league's. */
const ACCESS = {
  "nobody admin referee secretary stranger game": `getHealth getReadiness listEvents getEvent listBodyParts ruleOnContact listBattles getBattle watchBattle
    listContacts getContact listTournaments getTournament watchTournament listMatches listTournamentStandings listPlayers
    getPlayer listOpponents listRankings listAwardTypes listPrograms getProgram exportCriteria listBowlers getBowler
    listLeagues getLeague listMembers getMember listTeams getTeam listWeeks listSeries getSeries evaluateAwards listAwards
    getAward listNights listTeamStandings listAverages getHighs listTeamMatches exportReport startSession getSession
    playLive getReplay getHighScore verifyReplay listBoards getBoard listScores getScore listScoresAround`,
  "admin referee secretary stranger game": "getCaller",
  "admin referee": `startBattle correctBattle deleteBattle finishBattle forfeitBattle reopenBattle postContact postContacts
    voidContact createTournament renameTournament`,
  "admin secretary stranger": "createProgram copyProgram createBowler",
  "admin secretary": `changeProgram deleteProgram importCriteria changeBowler deleteBowler changeLeague startNextSeason putMember
    removeMember createTeam renameTeam deleteTeam drawSchedule deleteSchedule submitSeries correctSeries deleteSeries
    listChecks listCorrections recordAward markHandedOut deleteAward importFile`,
  "admin game": "postScore",
  admin: `getMetrics createKey listKeys getKey renameKey revokeKey deleteTournament renamePlayer mergePlayers deletePlayer
    createLeague deleteLeague createBoard renameBoard deleteBoard renameScore removeScore`,
  token: "stepSession reportScore",
};
const ALLOWED = new Map(
  Object.entries(ACCESS).flatMap(([callers, ids]) => ids.split(/\s+/).map((id) => [id, callers.split(" ")])),
);
const FILES = { importFile: "Name\nPat", importCriteria: "code,name,type\nt,T,Triplicate" };

const api = useService();
let world: object;
let keys: object;

beforeAll(async () => {
  world = await oneOfEverything(api);
  const keyFor = async (role, leagueId) => (await api.post("/keys", { name: role, role, leagueId })).key;
  const stranger = await keyFor("secretary", (await api.post("/leagues", { name: "Thursday" })).id);
  keys = {
    nobody: null,
    stranger,
    referee: await keyFor("referee"),
    game: await keyFor("game"),
    secretary: await keyFor("secretary", world.ids.leagues),
    token: world.token,
    admin: ADMIN_KEY,
  };
});

/** Tries an operation with the example from its own documentation. */
async function attempt({ operationId, method, path, requestBody }, key) {
  const json = requestBody?.content["application/json"];
  const body =
    FILES[operationId] ?? (json && JSON.stringify(json.example).replace("0mjl8x2k40000f3k9q1z7d", world.ids.bowlers));
  const headers = {
    "content-type": FILES[operationId] ? "text/csv" : "application/json",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const response = await fetch(api.url + (path.startsWith("/v1") ? "/v1" : "") + world.pathFor(path), {
    method,
    headers,
    body,
  });
  if (path.endsWith("/stream")) await response.body.cancel();
  return { status: response.status, text: path.endsWith("/stream") ? "" : await response.text() };
}

describe("another league's secretary", () => {
  it("sees no private field through any read, just as the public does not", async () => {
    const leaks = async (key) =>
      (
        await Promise.all(
          OPERATIONS.filter(({ method }) => method === "GET").map((operation) => attempt(operation, key)),
        )
      ).filter(({ text }) => /1961-07-23|77001|"female"|age 65/.test(text)).length;
    expect([await leaks(keys.stranger), await leaks(keys.nobody), await leaks(keys.referee)]).toEqual([0, 0, 0]);
    expect(await leaks(keys.secretary)).toBe(5);
  });

  it("reaches a bowler neither by enrolling, a series, an award nor an import, but only once an admin has enrolled them", async () => {
    const stranger = api.as(keys.stranger);
    const own = `/leagues/${(await stranger.get("/me")).leagueId}`;
    const bowlerId = world.ids.bowlers;
    const series = { bowlerId, contestDate: "2026-09-10", games: [100] };
    await stranger.refused(403, "PUT", `${own}/members/${bowlerId}`, {});
    await stranger.refused(403, "POST", `${own}/series`, series);
    await stranger.refused(403, "POST", `${own}/awards`, { bowlerId, code: "game-300", bowledOn: "2026-09-10" });
    const {
      newBowlers: [twin],
    } = await stranger.importFile(own.slice(9), "Name,Member number,Date,Game 1\nPat,77001,2026-09-10,100");
    expect(await stranger.all(`${own}/members`)).toMatchObject([{ bowlerId: twin.id, birthDate: null }]);
    await stranger.refused(403, "PUT", `/series/${(await stranger.all(`${own}/series`))[0].id}`, series);
    await stranger.refused(400, "PUT", `${own}/members/${twin.id}`, { teamId: world.ids.teams });

    await api.put(`${own}/members/${bowlerId}`);
    expect((await stranger.get(`/bowlers/${bowlerId}`)).birthDate).toBe("1961-07-23");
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

  // Deleting comes last, and the league last of all, so that each route still has something to work on.
  const lateness = ({ method, operationId }) =>
    method === "DELETE" ? 2 + ["deleteSeries", "deleteLeague"].indexOf(operationId) : 0;
  it.each(OPERATIONS.toSorted((a, b) => lateness(a) - lateness(b)))(
    "$method $path lets in exactly those that it should",
    async (operation) => {
      const allowed = ALLOWED.get(operation.operationId);
      const expected = (caller) => allowed.includes(caller) || (caller === "token" && allowed.includes("nobody"));
      for (const caller of Object.keys(keys).sort((a, b) => expected(a) - expected(b))) {
        const { status } = await attempt(operation, keys[caller]);
        expect({ caller, letIn: status !== 401 && status !== 403, failed: status >= 500 }).toEqual({
          caller,
          letIn: expected(caller),
          failed: false,
        });
      }
    },
  );
});
