/** A league with one bowler, and short ways to bowl in it. */
export async function leagueWithBowler(service, { league: settings, bowler: details, enteringAverage } = {}) {
  const league = await service.post("/leagues", { name: "Tuesday Mixed", ...settings });
  const bowler = await service.post("/bowlers", { name: "Pat Quill", ...details });
  await service.put(`/leagues/${league.id}/members/${bowler.id}`, { enteringAverage });
  return {
    league,
    bowler,
    bowl: (contestDate, games, more) =>
      service.post(`/leagues/${league.id}/series`, { bowlerId: bowler.id, contestDate, games, ...more }),
    awards: (query = "") => service.all(`/leagues/${league.id}/awards${query}`),
  };
}

export const codesOf = (awards) => awards.map(({ code }) => code).sort();
