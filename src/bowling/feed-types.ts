// Bowling's types of entry. None stores a name, so each is shown as the league shows its names now.

import { today } from "../platform/clock.ts";
import { Memo } from "../platform/database/memo.ts";
import type { Source } from "../platform/database/source.ts";
import { announcer, deletion, type FeedType } from "../platform/feed.ts";
import type { Award } from "./awards/awards.schemas.ts";
import { viewerOf, winnerNames } from "./privacy.ts";
import type { Series } from "./series/series.schemas.ts";
import { reportScopes } from "./store/scopes.ts";

interface Night {
  id: string;
  leagueId: string;
  date: string;
  week: number | null;
}

interface LeagueUpdate {
  id: string;
  leagueId: string;
  seriesSaved: number;
  seriesDeleted: number;
  awardsEarned: number;
  awardsRevoked: number;
}

/** When a league is deleted, its entries disappear. */
const ofLeague = <Data extends { id: string; leagueId: string }>(
  description: string,
  say: (data: Data, source: Source) => string | Promise<string>,
): FeedType<Data> => ({
  description,
  async show(source, data) {
    const league = await source.get("League", data.leagueId);
    return league ? { text: `${league.name}: ${await say(data, source)}`.replace(/\.?$/, "."), data } : undefined;
  },
});

const VIEWERS = new Memo<Awaited<ReturnType<typeof viewerOf>>>(1000);

/** After a merge, the series or award belongs to the bowler who stayed. */
async function presentBowlerId(source: Source, data: Series | Award): Promise<string | undefined> {
  if (await source.get("Bowler", data.bowlerId)) return data.bowlerId;
  const seriesId = "scores" in data ? data.id : data.seriesId;
  return (seriesId ? await source.get("Series", seriesId) : await source.get("Award", data.id))?.bowlerId;
}

async function publicName(source: Source, data: Series | Award): Promise<string> {
  const { leagueId } = data;
  const viewer = await source.remember(VIEWERS, `${leagueId} ${today()}`, reportScopes(leagueId), () =>
    viewerOf(source, null, leagueId),
  );
  const bowlerId = await presentBowlerId(source, data);
  if (!bowlerId) return "a former member";
  return (await winnerNames(source, viewer, [{ leagueId, bowlerId }]))({ leagueId, bowlerId });
}

const ofBowler = <Data extends Series | Award>(
  description: string,
  say: (name: string, data: Data) => string,
): FeedType<Data> => ({
  ...ofLeague(description, async (data: Data, source) => say(await publicName(source, data), data)),
  dateOf: (data: Series | Award) => ("scores" in data ? data.contestDate : data.bowledOn),
});

export const BOWLING_TYPES = {
  "series.saved": {
    ...ofBowler<Series>(
      "A series was added or corrected. `data` is the series.",
      (name, { scores, total, contestDate }) =>
        `${name} bowled ${scores.map((score) => score ?? "–").join(", ")} for ${total} on ${contestDate}`,
    ),
    isRoutine: true,
  },
  "series.deleted": {
    ...ofBowler<Series>(
      "A series was deleted.",
      (name, { contestDate }) => `the series of ${name} on ${contestDate} was deleted`,
    ),
    isRoutine: true,
  },
  "award.earned": ofBowler<Award>(
    "An award was earned or recorded. `data` is the award.",
    (name, award) => `${name} earned the award “${award.name}” on ${award.bowledOn}`,
  ),
  "award.revoked": ofBowler<Award>(
    "A correction has taken an award away.",
    (name, award) => `the award “${award.name}” of ${name} on ${award.bowledOn} no longer stands`,
  ),
  "night.finished": ofLeague<Night>(
    "A league night's last score is in, its secretary has ended it, or its day is over. `data` has `leagueId`, `date` and `week`.",
    ({ date, week }) => `the scores of ${week === null ? date : `week ${week} (${date})`} are in`,
  ),
  "league.updated": {
    ...ofLeague<LeagueUpdate>(
      "One write changed too many series and awards to list, as an import of a season does. `data` counts them.",
      (data) =>
        `many scores were updated at once (series saved: ${data.seriesSaved}, deleted: ${data.seriesDeleted}; awards earned: ${data.awardsEarned}, taken away: ${data.awardsRevoked})`,
    ),
    isRoutine: true,
  },
  "league.deleted": deletion("A league was deleted, with its scores and awards."),
} satisfies Record<string, FeedType>;

export const announce = announcer<typeof BOWLING_TYPES>();
