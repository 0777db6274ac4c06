import { runsLeague } from "../../identity/grants.ts";
import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import { exists, getMany, type Snapshot, type Source, type Write } from "../../platform/database/source.ts";
import type { Page } from "../../platform/http/paging.ts";
import { newId } from "../../platform/ids.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { refuseClashes } from "../clashes.ts";
import { viewerOf, winnerNames } from "../privacy.ts";
import { AWARD_DERIVED, AWARD_REVOKED } from "../problems.ts";
import { isOnceOnly } from "../rules/awards/awards.ts";
import { usesUp } from "../rules/awards/career.ts";
import { seasonOf } from "../rules/season/calendar.ts";
import { loadAwardSettings } from "../store/award-settings.ts";
import { type AwardRow, viewAward, withStatus } from "../store/awards.ts";
import { pageByContest } from "../store/contest-paging.ts";
import { refuseFarAhead } from "../store/dates.ts";
import { leagueRow } from "../store/leagues.ts";
import { enrolIfNew } from "../store/members.ts";
import { lastDate, loadSeason } from "../store/season.ts";
import type { Award, AwardFilter, NewAward } from "./awards.schemas.ts";

const awardRow = async (source: Source, id: string): Promise<AwardRow> =>
  found(await source.get("Award", id), "award", id);

export async function getAward(source: Source, caller: Caller | null, id: string): Promise<Award> {
  const award = await awardRow(source, id);
  return viewAward(award, runsLeague(caller, await leagueRow(source, award.leagueId)));
}

export async function listAwards(
  source: Snapshot,
  caller: Caller | null,
  leagueId: string,
  { status, handedOut, week, ...filter }: AwardFilter,
): Promise<Page<Award>> {
  const viewer = await viewerOf(source, caller, leagueId);
  const date = week === undefined ? undefined : lastDate(await loadSeason(source, leagueId), { week });
  const where = { OR: date ? [{ contestDate: date }] : undefined, ...withStatus(status, handedOut) };
  const { items, nextCursor } = await pageByContest(leagueId, filter, (page) =>
    source.prisma.award.findMany({ ...page, where: { ...page.where, ...where } }),
  );
  const nameOf = await winnerNames(source, viewer, items);
  return {
    items: items.map((award) => ({ ...viewAward(award, viewer.runsLeague), bowlerName: nameOf(award) })),
    nextCursor,
  };
}

export async function recordAward(
  write: Write,
  caller: Caller,
  leagueId: string,
  { bowlerId, code, name, bowledOn, game, score, prior }: NewAward,
): Promise<Award> {
  refuseFarAhead("bowledOn", bowledOn);
  const awardSettings = (await loadAwardSettings(write, [leagueId])).on({ leagueId, contestDate: bowledOn });
  const { program } = awardSettings;
  await enrolIfNew(write, caller, leagueId, bowlerId);
  const criterion = program.criteria.find((each) => each.code === code);
  const title = name ?? criterion?.name;
  if (!title) throw invalidField("name", `is required, because the league's program has no award "${code}"`);

  if (criterion && isOnceOnly(criterion)) {
    const won = await write.find("Award", { where: { bowlerId, code, revokedAt: null }, orderBy: { bowledOn: "asc" } });
    const leagueIds = won.map((award) => award.leagueId);
    const leagues = await loadAwardSettings(write, leagueIds);
    // A later award from the scores is replaced by this recorded one, unless the bowler would then get a second patch.
    const first = won.find(
      (award) =>
        (award.source !== "scores" || award.bowledOn <= bowledOn || (award.handedOutAt && !prior)) &&
        usesUp({ ...leagues.on(award), code, bowledOn: award.bowledOn }, criterion, awardSettings, bowledOn),
    );
    if (first)
      throw new Problem(
        "already-exists",
        `${criterion.name} is given only once, and this bowler has it from ${first.bowledOn}${first.handedOutAt ? ", handed out" : ""}. If that one is wrong, ${first.source === "scores" ? "correct its series" : "delete it"} first.`,
      );
  }
  const same = { bowlerId, leagueId, code, name: title, bowledOn, game: game ?? null, score: score ?? null };
  if (await exists(write, "Award", { ...same, source: { not: "scores" } }))
    throw new Problem(
      "already-exists",
      `${title} is on record for this bowler on ${bowledOn} already. If it was earned twice, give the game.`,
    );
  const award: AwardRow = {
    id: newId(),
    source: prior ? "prior" : "recorded",
    code,
    name: title,
    type: criterion?.type ?? "recorded",
    bowlerId,
    leagueId,
    seriesId: null,
    contestDate: bowledOn,
    bowledOn,
    season: seasonOf(bowledOn, program.seasonStart),
    game: game ?? null,
    score: score ?? null,
    average: null,
    handedOutAt: prior ? now() : null,
    revokedAt: null,
    revokedReason: null,
  };
  write.put("Award", award);
  return viewAward(award);
}

export async function markHandedOut(write: Write, id: string, handedOut: boolean): Promise<Award> {
  const before = await awardRow(write, id);
  if (before.revokedAt) throw new Problem(AWARD_REVOKED, "This award was revoked. Delete it once it has been settled.");
  const award = { ...before, handedOutAt: handedOut ? (before.handedOutAt ?? now()) : null };
  write.put("Award", award);
  return viewAward(award);
}

/** Marks all the awards or none. An award that is already handed out keeps its time. */
export async function handOut(write: Write, caller: Caller, ids: string[]): Promise<{ handedOut: number }> {
  const awards = await getMany(write, "Award", ids);
  const leagues = await getMany(
    write,
    "League",
    Array.from(awards.values(), ({ leagueId }) => leagueId),
  );
  if (![...leagues.values()].every((league) => runsLeague(caller, league)))
    throw new Problem("forbidden", "Some of these awards are another league's. Use a manager or admin key.");
  refuseClashes(
    AWARD_REVOKED,
    "Nothing was marked as handed out",
    ids.flatMap((id) => {
      const award = awards.get(id);
      return award && !award.revokedAt
        ? []
        : award
          ? `${award.name} of ${award.contestDate} is no longer earned`
          : `there is no award ${id}`;
    }),
    "Scores may have been corrected since the list was made, so get it again.",
  );
  const due = [...awards.values()].filter(({ handedOutAt }) => !handedOutAt);
  for (const award of due) write.put("Award", { ...award, handedOutAt: now() });
  return { handedOut: due.length };
}

export async function deleteAward(write: Write, id: string): Promise<void> {
  const award = await awardRow(write, id);
  if (award.source === "scores" && !award.revokedAt)
    throw new Problem(AWARD_DERIVED, "This award follows from the scores. Correct the series or the program instead.");
  write.delete("Award", award);
}
