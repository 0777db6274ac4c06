import { signedInPage } from "./browser.ts";

export const NIGHT = "2026-09-08";

/** A league where Ann and Bo have bowled one night, and its secretary at one of its tabs. */
export async function secretaryAt(api, tab, device) {
  const { id } = await api.post("/leagues", { name: "Tuesday", handicap: { base: 220, percent: 80 } });
  await api.importFile(
    id,
    `Name,Team,Date,Game 1,Game 2,Game 3\nAnn,Red,${NIGHT},150,160,170\nBo,Blue,${NIGHT},110,120,131`,
  );
  const { key } = await api.post("/keys", { name: "Sam", role: "secretary", leagueId: id });
  const league = `/leagues/${id}`;
  return {
    league,
    page: await signedInPage(api.url, league + tab, key, device),
    scores: async () => (await api.all(`${league}/series`)).map((series) => series.scores),
  };
}
