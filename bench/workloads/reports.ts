// Reports, rankings and profiles at ten times the data. Each is asked for after a write, so none is remembered.
import { figure, median, report, timed } from "../figures.ts";
import { PROVIDERS, type Provider, type Rig, type Server } from "../rig.ts";
import { playBattles, teamLeague } from "../seeds.ts";

const SAMPLES = 9;
const LEAGUE_REPORTS = [
  "standings",
  "averages",
  "highs",
  "matches",
  "nights",
  "prizes",
  "title",
  "questions",
  "exports/awards?format=xlsx",
];

type Case = { path: string; change(): Promise<unknown> };

async function casesAt(rig: Rig, provider: Provider, scale: 1 | 10): Promise<[Server, Record<string, Case>]> {
  const server = await rig.tallyhouse(await rig.database(provider));
  const leagues = { teams: await teamLeague(server, 20 * scale, 36), weeks: await teamLeague(server, 40, 10 * scale) };
  const { ann, playOne: change } = await playBattles(server, 1000 * scale);
  const cases: Record<string, Case> = {
    "battles: a player's page": { path: ann, change },
    "battles: their opponents": { path: `${ann}/opponents`, change },
    "battles: the rankings": { path: "/v1/battleminton/events/propeller/rankings", change },
  };
  for (const [what, { path, correct }] of Object.entries(leagues))
    for (const name of LEAGUE_REPORTS) cases[`${what}: ${name}`] = { path: `${path}/${name}`, change: correct };
  return [server, cases];
}

export async function reports(rig: Rig): Promise<void> {
  for (const provider of PROVIDERS) {
    const sides = await Promise.all([casesAt(rig, provider, 1), casesAt(rig, provider, 10)]);
    for (const name of Object.keys(sides[0][1])) {
      const samples: [number[], number[]] = [[], []];
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [index, [server, cases]] of sides.entries()) {
          const { path, change } = cases[name] as Case;
          await change();
          samples[index]?.push(await timed(() => server.visit(path)));
        }
      }
      const [small, large] = [median(samples[0]), median(samples[1])];
      report(
        `Ten times the ${name}, ${provider}`,
        `${figure(large)} ms`,
        `itself before: ${figure(small)} ms`,
        `${figure(large / small)}× the time`,
      );
    }
  }
}
