import { report, times } from "../figures.ts";
import { ADMIN_KEY, type Rig } from "../rig.ts";
import { CONTACT, fillBoard, gamesFor, newBattle, newLeague, scatter, seasonFile } from "../seeds.ts";
import { Load } from "../wrk.ts";

/** Ten minutes of mixed reads and writes, with the memory noted after each. */
export async function soak(rig: Rig): Promise<void> {
  const database = await rig.database("SQLite");
  const scores = await fillBoard(database, 100_000);
  const server = await rig.tallyhouse(database);
  const battles = await Promise.all(times(100, () => newBattle(server)));
  const { id } = await newLeague(server, seasonFile(48, 29));
  const requests = times(20_000, (index): [string, object?][] => [
    [`${battles[index % 100]}/contacts`, CONTACT],
    [`${battles[index % 100]}`],
    [`/v1/boards/bench/scores/${scores[scatter(index, scores.length)]?.id}`],
    index % 10 === 0
      ? ["/v1/boards/bench/scores", { name: "Bo", score: scatter(index, 1e6) }]
      : ["/v1/boards/bench/scores?limit=10"],
    index % 50 === 0
      ? [`/v1/leagues/${id}/averages`]
      : index % 50 === 1
        ? ["/v1/invaders/sessions", {}]
        : ["/v1/awards/evaluate", { bowledOn: "2026-09-08", average: 140, games: gamesFor(index) }],
  ]).flat();
  const load = new Load(rig, "Tallyhouse", server, requests, ADMIN_KEY);
  const megabytes: number[] = [];
  for (let minute = 0; minute < 10; minute++) megabytes.push(await load.run(32, 60).then(() => server.memory()));
  report(
    `Memory after each minute of a mixed load (${load.answered.toLocaleString("en")} requests)`,
    `${megabytes.join(", ")} MB`,
    "",
    "",
  );
}
