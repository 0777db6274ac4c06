// A patch is handed out once, however often the scores that earned it are deleted, entered again or moved.

import { groupBy } from "../../platform/collections.ts";
import type { AwardRow } from "../store/awards.ts";
import type { SameOnceOnly } from "../store/careers.ts";

/** An award that a series earns, and the stored one that it continues. */
export interface Earning {
  award: AwardRow;
  before: AwardRow | undefined;
}

/** A stored award that its series does not earn, whether it is revoked already or is about to be. */
export interface Loss {
  award: AwardRow;
  /** Null where it is not known, since the series is from before the date that is derived from. */
  reason: string | null;
  seriesIsGone: boolean;
}

const sameNight = (a: AwardRow, b: AwardRow): boolean => a.contestDate === b.contestDate;
const sameScore = (a: AwardRow, b: AwardRow): boolean => a.game === b.game && a.score === b.score;

/**
 * The signs that a lost award and an earned one, with the same league and code, are for the same games. The surest sign
 * is first.
 */
const SIGNS: ((loss: Loss, earning: Earning) => boolean)[] = [
  (loss, { award }) => sameNight(loss.award, award) && sameScore(loss.award, award),
  // Entered again, with a score corrected.
  (loss, { award, before }) =>
    !before && loss.seriesIsGone && sameNight(loss.award, award) && loss.award.game === award.game,
  (loss, { award, before }) => !before && loss.seriesIsGone && sameNight(loss.award, award),
  // Entered again under another date.
  (loss, { award }) => loss.seriesIsGone && sameScore(loss.award, award),
];

const handedOutByCode = (losses: Loss[]): Map<string, Loss[]> =>
  groupBy(
    losses.filter(({ award }) => award.handedOutAt),
    ({ award }) => award.code,
  );

/** Moves each lost award that was handed out to the series that now has its games. Returns the remaining losses. */
function followBowling(earnings: Earning[], losses: Loss[]): Loss[] {
  const handedOut = handedOutByCode(losses);
  const followed = new Set<Loss>();
  const doubles: Loss[] = [];
  for (const fits of SIGNS) {
    for (const earning of earnings) {
      const { award, before } = earning;
      if (award.handedOutAt) continue;
      const loss = handedOut.get(award.code)?.find(
        (each) =>
          !followed.has(each) &&
          each.award.leagueId === award.leagueId &&
          // Where both were stored as they are now, nothing has happened that makes them one.
          !(before && each.award.revokedAt) &&
          fits(each, earning),
      );
      if (!loss) continue;
      followed.add(loss);
      // The games were entered twice, and one entry has been deleted. Its award is deleted too, and is not revoked.
      if (before) doubles.push({ ...loss, award: { ...loss.award, handedOutAt: null } });
      earning.before = before ?? loss.award;
      earning.award = { ...award, id: earning.before.id, handedOutAt: loss.award.handedOutAt };
    }
  }
  return [...losses.filter((loss) => !followed.has(loss)), ...doubles];
}

/** Marks as handed out each earning whose patch the bowler already has. Returns the awards that are still lost. */
export function carryHandOuts(earnings: Earning[], losses: Loss[], isSame: SameOnceOnly): Loss[] {
  if (!losses.some(({ award }) => award.handedOutAt)) return losses;
  const stored = [...losses.map(({ award }) => award), ...earnings.flatMap(({ before }) => before ?? [])];
  const revoked = groupBy(
    stored.filter(({ revokedAt }) => revokedAt),
    ({ code }) => code,
  );
  const lost = followBowling(earnings, losses);

  // A once-only award that moves to another series is revoked on the first, and is not due again on the second.
  const handedOut = handedOutByCode(lost);
  for (const earning of earnings) {
    const { award, before } = earning;
    if (award.handedOutAt) continue;
    // One that was stored as due takes over only a hand-out that is lost just now, as when two bowlers are merged.
    const held = handedOut
      .get(award.code)
      ?.find((loss) => !(before && loss.award.revokedAt) && isSame(loss.award, award));
    if (held) earning.award = { ...award, handedOutAt: held.award.handedOutAt };
  }
  // When the award moves again, only the first record of its hand-out is kept.
  return lost.map((loss) => {
    const { award } = loss;
    const isCopy = revoked
      .get(award.code)
      ?.some((first) => !award.revokedAt && first.handedOutAt === award.handedOutAt && isSame(first, award));
    return isCopy ? { ...loss, award: { ...award, handedOutAt: null } } : loss;
  });
}
