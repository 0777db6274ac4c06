import { rulesWith } from "./games.ts";
import { playOut } from "./invaders.ts";

const HIT = { scorer: "west", shuttlecockPart: "base", bodyPart: "head" };

/**
 * `targetOf` gives a request that an operation would carry out, for a caller who may: its path, and the body from its
 * own documentation. What a write uses up is made afresh each time, by the organiser or the secretary.
 */
export async function targetsIn(world, admin, organiser, secretary) {
  let made = 0;
  const unique = () => `n${++made}`;
  const newDate = () => new Date(Date.UTC(2020, 0, ++made)).toISOString().slice(0, 10);
  const at = world.pathFor;
  const id = async (created) => (await created).id;

  const draw = (count, more) =>
    id(
      organiser.post("/tournaments", {
        name: "Own",
        event: "jet",
        format: "roundRobin",
        players: Array.from({ length: count }, unique),
        ...more,
      }),
    );
  const tournamentId = await draw(18, { timeLimitSeconds: 3600 });
  const battles = await admin.all(`/battles?tournamentId=${tournamentId}`);
  const battleOnCourt = () => id(organiser.patch(`/battles/${battles.pop().id}`, { court: "Centre" }));
  const start = () => organiser.post("/battles", { event: "jet", west: unique(), east: unique(), court: "Centre" });
  async function idlePlayer() {
    const battle = await start();
    await admin.delete(`/battles/${battle.id}`);
    return battle.west.playerId;
  }
  async function entrant() {
    const tournaments = await draw(2);
    return { ids: { tournaments, players: (await admin.all(`/tournaments/${tournaments}/standings`))[0].playerId } };
  }
  async function signedUp() {
    const planned = await organiser.post("/planned-tournaments", { name: "Own", date: "2027-04-10", event: "jet" });
    const signUp = await id(organiser.post(`/planned-tournaments/${planned.id}/sign-ups`, { name: "Gil" }));
    return { ids: { "planned-tournaments": planned.id, "sign-ups": signUp } };
  }
  const referee = { name: "Helper", role: "referee", tournamentId };
  const invitation = async () => ({ ids: { invitations: await id(organiser.post("/invitations", referee)) } });
  const bowler = () => id(secretary.post("/bowlers", { name: unique() }));
  const series = () => ({ bowlerId: world.ids.bowlers, contestDate: newDate(), games: [100] });
  const award = () => ({ bowlerId: world.ids.bowlers, code: "split", name: "Split", bowledOn: newDate() });
  const ownSeries = async () => ({ series: await id(secretary.post(at("/leagues/{id}/series"), series())) });
  const adjustment = () => ({ date: newDate(), teamId: world.ids.teams, points: 1, reason: "Late fee" });
  // Deleting the schedule is one of the operations.
  const scheduled = async () =>
    void (await secretary.put(at("/leagues/{id}/schedule"), { startDate: "2026-09-08", weeks: 2 }));
  const named = () => ({ body: { name: unique() } });

  const secretaryKey = { name: "Deputy", role: "secretary", leagueId: world.ids.leagues };
  const managedKey = async () => ({ ids: { keys: await id(admin.post("/keys", secretaryKey)) } });

  const pausedWebhook = { url: `${admin.url}/nowhere`, paused: true };

  const SPECIAL = {
    ruleOnContact: () => ({ query: "?shuttlecockPart=base&bodyPart=head" }),
    getHighScore: () => ({ query: "?board=arcade-stepped" }),
    correctBattle: async () => ({ ids: { battles: await battleOnCourt() }, body: { court: "Centre" } }),
    deleteBattle: async () => ({ ids: { battles: await id(start()) } }),
    async voidContact() {
      const battle = await battleOnCourt();
      return { ids: { battles: battle, contacts: await id(admin.post(`/battles/${battle}/contacts`, HIT)) } };
    },
    restoreContact: () => SPECIAL.voidContact(),
    async postCourtContact() {
      // No later operation needs a court to be only a label.
      await organiser.patch(`/tournaments/${tournamentId}?confirm=true`, { courts: ["Centre"] });
      return { ids: { tournaments: tournamentId } };
    },
    async acceptHeldContact() {
      const { id: battle } = await admin.post(`/battles/${await battleOnCourt()}/finish`);
      await admin.refused(409, "POST", `/battles/${battle}/contacts`, HIT);
      await admin.post(`/battles/${battle}/reopen`);
      return { ids: { "held-contacts": (await admin.all(`/battles/${battle}/held-contacts`))[0].id } };
    },
    dismissHeldContact: () => SPECIAL.acceptHeldContact(),
    postCourtContacts: () => SPECIAL.postCourtContact(),
    changePlannedTournament: signedUp,
    deletePlannedTournament: signedUp,
    changeSignUp: signedUp,
    deleteSignUp: signedUp,
    async signUp() {
      const { ids } = await signedUp();
      const { signUpCode: code } = await organiser.get(`/planned-tournaments/${ids["planned-tournaments"]}`);
      return { ids, body: { name: unique(), code } };
    },
    reorderMembers: () => ({ body: { bowlerIds: [world.ids.bowlers] } }),
    withdrawPlayer: entrant,
    disqualifyPlayer: entrant,
    reinstatePlayer: entrant,
    changeTournament: () => ({ ids: { tournaments: tournamentId } }),
    deleteTournament: async () => ({ ids: { tournaments: await draw(2) } }),
    changePlayer: async () => ({ ...named(), ids: { players: (await start()).west.playerId } }),
    mergePlayers: async () => ({ body: { playerId: await idlePlayer() } }),
    deletePlayer: async () => ({ ids: { players: await idlePlayer() } }),

    invite: () => ({ body: referee }),
    acceptInvitation: async () => ({ body: { code: (await organiser.post("/invitations", referee)).code } }),
    getInvitation: invitation,
    withdrawInvitation: invitation,

    deleteProgram: async () => ({
      ids: { "award-programs": await id(secretary.post("/award-programs", { name: "Spare", criteria: [] })) },
    }),
    deleteSchedule: () => ({ query: "?from=start" }),
    importCriteria: () => ({ query: "?from=start", body: "code,name,type\nt,T,Triplicate" }),
    importFile: () => ({ body: "Name\nPat" }),
    undoImport: async () => ({
      ids: { imports: await id(secretary.importFile(world.ids.leagues, `Name\n${unique()}`)) },
    }),
    mergeBowlers: async () => ({ body: { bowlerId: await bowler() } }),
    deleteBowler: async () => ({ ids: { bowlers: await bowler() } }),
    deleteLeague: async () => ({ ids: { leagues: await id(admin.post("/leagues", { name: "Spare" })) } }),
    startNextSeason: named,
    async removeMember() {
      const members = await bowler();
      await secretary.put(at(`/leagues/{id}/members/${members}`));
      return { ids: { members } };
    },
    createTeam: named,
    changeTeam: named,
    deleteTeam: async () => ({
      ids: { teams: await id(secretary.post(at("/leagues/{id}/teams"), { name: unique() })) },
    }),
    putCarriedTotals: () => ({ body: { date: "2026-01-06", totals: [{ teamId: world.ids.teams, points: 8 }] } }),
    createKey: () => ({ body: secretaryKey }),
    getKey: managedKey,
    renameKey: managedKey,
    revokeKey: managedKey,
    postGames: () => ({
      body: { contestDate: newDate(), games: [{ bowlerId: world.ids.bowlers, game: 1, score: 100 }] },
    }),
    handOutAwards: async () => ({ body: { ids: [await id(secretary.post(at("/leagues/{id}/awards"), award()))] } }),
    addAdjustment: () => ({ body: adjustment() }),
    deleteAdjustment: async () => ({
      ids: { adjustments: await id(secretary.post(at("/leagues/{id}/adjustments"), adjustment())) },
    }),
    submitSeries: () => ({ body: series() }),
    correctSeries: async () => ({ ids: await ownSeries(), body: series() }),
    deleteSeries: async () => ({ ids: await ownSeries() }),
    async moveNight() {
      const { contestDate } = await secretary.post(at("/leagues/{id}/series"), series());
      return { body: { from: contestDate, to: newDate() } };
    },
    recordAward: () => ({ body: award() }),
    markHandedOut: async () => ({ ids: { awards: await id(secretary.post(at("/leagues/{id}/awards"), award())) } }),
    deleteAward: () => SPECIAL.markHandedOut(),

    playLive: async () => ({ ids: { sessions: await id(admin.post("/invaders/sessions", { mode: "live" })) } }),
    async stepSession() {
      const session = await admin.post("/invaders/sessions");
      return { ids: { sessions: session.id }, token: session.token };
    },
    async reportScore() {
      const session = await admin.post("/invaders/sessions", { ruleset: "arcade" });
      await playOut(admin, session);
      return { ids: { sessions: session.id }, token: session.token };
    },
    postScore: () => ({ body: { name: "Zoë", score: 1 } }),
    async erasePlayer() {
      const { playerId } = await admin.post(at("/boards/{id}/scores"), { name: "Pat", score: 1, playerId: unique() });
      return { ids: { playerId } };
    },
    async changeGamer() {
      const { id: gamers, token } = await admin.post("/gamers", { name: unique() });
      return { ids: { gamers }, gamer: token };
    },
    eraseGamer: () => SPECIAL.changeGamer(),
    async transferGamer() {
      const { code } = await admin.post(`/gamers/${(await SPECIAL.changeGamer()).ids.gamers}/transfer-code`);
      return { body: { code } };
    },
    deleteGame: async () => ({
      ids: { games: await id(admin.post("/games", { id: unique(), name: "Spare", source: rulesWith() })) },
    }),
    startRun: () => ({ ids: world.idsFor.startRun }),
    finishRun: async () => ({
      ids: { runs: await id(admin.as(world.gamerToken).post(`/boards/${world.ids.games}/runs`)) },
      body: { inputs: [{ input: 1, ticks: 3 }] },
    }),
    putFees: () => ({ query: "?from=start" }),
    putMemberFees: () => ({ query: "?from=start" }),
    deleteMemberFees: () => ({ query: "?from=start" }),
    recordEnvelope: () => ({ body: { teamId: world.ids.teams, amount: 100 } }),
    carryOverBalances: async () => ({
      ids: { leagues: await id(admin.post(at("/leagues/{id}/next-season"), named().body)) },
      query: "?withPrizeFund=true",
    }),
    createPlayer: named,
    createWebhook: () => ({ body: pausedWebhook }),
    deleteWebhook: async () => ({ ids: { webhooks: await id(admin.post("/webhooks", pausedWebhook)) } }),
    createGamerToken: async () => ({
      ids: { gamers: await id(admin.post("/gamers", { name: "Max", externalId: unique() })) },
    }),
    downloadBackup: async () => ({ ids: { backups: await id(admin.post("/backups")) } }),
    createBoard: () => ({ body: { id: unique(), name: "Spare" } }),
    deleteBoard: async () => ({ ids: { boards: await id(admin.post("/boards", { id: unique(), name: "Spare" })) } }),
    removeScore: async () => ({
      ids: { scores: await id(admin.post(at("/boards/{id}/scores"), { name: unique(), score: 1 })) },
    }),
  };
  const onCourt = async () => ({ ids: { battles: await battleOnCourt() } });
  for (const name of [
    "finishBattle",
    "forfeitBattle",
    "reopenBattle",
    "enterResult",
    "runClock",
    "postContact",
    "postContacts",
    "listDecisions",
    "getBattleOwner",
  ])
    SPECIAL[name] = onCourt;
  for (const name of [
    "getWeek",
    "changeWeek",
    "deleteWeek",
    "pairWeek",
    "listWeekMatches",
    "getTeamMatch",
    "changeLineup",
  ])
    SPECIAL[name] = scheduled;

  async function targetOf({ operationId, path, requestBody }) {
    const { ids, query = "", ...special } = (await SPECIAL[operationId]?.()) ?? {};
    return {
      path: (path.startsWith("/v1") ? "/v1" : "") + at(path, ids) + query,
      body: requestBody?.content["application/json"]?.example,
      ...special,
    };
  }
  return { tournamentId, targetOf };
}
