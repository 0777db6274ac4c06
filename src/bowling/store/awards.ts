import type { Row } from "../../platform/database/model.ts";
import type { Columns } from "../../platform/sheets/write.ts";
import type { Award, AwardFilter, EarnedAward } from "../awards/awards.schemas.ts";
import type { Earned } from "../rules/awards/awards.ts";
import { seasonOf } from "../rules/season/calendar.ts";

export type AwardRow = Row<"Award">;

export const viewAward = (award: AwardRow, forSecretary = false): Award => ({
  id: award.id,
  code: award.code,
  name: award.name,
  type: award.type,
  contestDate: award.contestDate,
  bowledOn: award.bowledOn,
  season: award.season,
  game: award.game,
  score: award.score,
  average: award.average,
  bowlerId: award.bowlerId,
  leagueId: award.leagueId,
  seriesId: award.seriesId,
  source: award.source,
  handedOutAt: award.handedOutAt,
  revokedAt: award.revokedAt,
  ...(forSecretary && award.revokedReason !== null && { revokedReason: award.revokedReason }),
});

export const describeEarned = (
  { criterion: { code, name, type }, game, score }: Earned,
  { contestDate, bowledOn }: { contestDate: string; bowledOn: string },
  average: number | null,
  seasonStart: string,
): EarnedAward => ({
  code,
  name,
  type,
  contestDate,
  bowledOn,
  season: seasonOf(bowledOn, seasonStart),
  game,
  score,
  average,
});

/** Game by game, then the series' own. */
export const inGameOrder = (a: Pick<Award, "game" | "code">, b: Pick<Award, "game" | "code">): number =>
  (a.game ?? 99) - (b.game ?? 99) || Number(a.code > b.code) - Number(a.code < b.code);

const isSet = (wanted: boolean) => (wanted ? { not: null } : null);

/** The conditions of a list of awards. */
export const withStatus = (status: AwardFilter["status"], handedOut: boolean | undefined) => ({
  ...(status !== "all" && { revokedAt: isSet(status === "revoked") }),
  ...(handedOut !== undefined && { handedOutAt: isSet(handedOut) }),
});

/** What every file of awards says of each. */
export const AWARD_COLUMNS: Columns<
  Pick<Row<"Award">, "name" | "code" | "game" | "score" | "average" | "revokedAt" | "handedOutAt">
> = {
  Award: (award) => award.name,
  Code: (award) => award.code,
  Game: (award) => award.game,
  Score: (award) => award.score,
  Average: (award) => award.average,
  Status: (award) => (award.revokedAt ? "revoked" : award.handedOutAt ? "handed out" : "to hand out"),
};
