import { playOut } from "./invaders.ts";

/** The address of each page, by a name for it, for a service that has a league and a tournament under way. */
export async function everyPageOf(api) {
  const session = await playOut(api, await api.post("/invaders/sessions", { ruleset: "arcade" }));
  const first = async (path) => (await api.get(path)).items[0];
  const league = `/leagues/${(await first("/leagues")).id}`;
  const award = await first(`${league}/awards`);
  const match = await first(`${league}/matches`);
  const battle = await first("/battles?status=live");
  const tournament = `/tournaments/${battle.tournamentId}`;
  const court = `${tournament}/courts/${battle.court}`;
  await api.put(`${league}/fees`, { currency: "USD", weekly: 1700, lineage: 1025 });
  await api.put(`${league}/prize-plan`, { places: [40_000, 30_000], lists: { highAverage: [5000] } });
  await api.post(`${league}/ledger`, { kind: "payment", bowlerId: award.bowlerId, amount: 3400 });
  const planned = await api.post("/planned-tournaments", {
    name: "Next".padEnd(100, "W"),
    date: "2199-01-01",
    event: "jet",
  });
  await api.post(`/planned-tournaments/${planned.id}/sign-ups`, { name: "Late".padEnd(100, "W") });
  const under = (base, names) => Object.fromEntries(names.map((name) => [name, `${base}/${name}`]));
  return {
    home: "/",
    ...under("", [
      "keys",
      "sections",
      "backups",
      "webhooks",
      "join",
      "leagues",
      "battles",
      "tournaments",
      "players",
      "play",
      "boards",
    ]),
    ...under(league, ["scores", "import", "awards", "roster", "schedule", "reports", "settings", "setup"]),
    "award-rules": `${league}/awards/rules`,
    ...Object.fromEntries(["results", "averages", "highs"].map((list) => [list, `${league}?show=${list}`])),
    share: `${league}/sheet?share=open`,
    "edit-bowler": `${league}/roster?edit=${award.bowlerId}`,
    ...under(`/battles/${battle.id}`, ["overlay", "pad", "log"]),
    ...under(league, ["prizes", "sheet", "recaps", "final-averages"]),
    money: `${league}/money`,
    ...under(`${league}/money`, ["ledger", "statement", "payouts", "fees"]),
    "prize-plan": `${league}/money/prizes`,
    account: `${league}/money/account?bowlerId=${award.bowlerId}`,
    "moving-in": `${league}/roster/moving-in`,
    association: "/association",
    ...under("/association", ["honor-scores", "yearbook", "duplicates", "programs"]),
    "scores-sent": "/association/leagues",
    standings: league,
    week: `${league}/schedule/${match.week}`,
    match: `${league}/schedule/${match.week}?team=${match.teams[0].teamId}`,
    team: `${league}/teams/${match.teams[0].teamId}`,
    bowler: `${league}/bowlers/${award.bowlerId}`,
    certificate: `${league}/certificates/${award.id}`,
    scoreboard: `/battles/${battle.id}`,
    planned: `/planned/${planned.id}`,
    tournament,
    bracket: `${tournament}/bracket`,
    entrants: `${tournament}/players`,
    "tournament-settings": `${tournament}/settings`,
    help: "/help/scores.html",
    hall: `${tournament}/hall`,
    "next-match": `${tournament}/next?player=${battle.west.playerId}`,
    "court-scoreboard": court,
    "court-pad": `${court}/pad`,
    player: `/players/${battle.west.playerId}`,
    "daily-board": "/boards/daily-live",
    embed: "/embed/boards/arcade-stepped",
    "embedded-rankings": "/embed/rankings/glider",
    replay: `/replays/${session.id}`,
    missing: "/leagues/none",
  };
}
