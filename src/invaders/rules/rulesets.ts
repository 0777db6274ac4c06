import { arcadeV1 } from "./arcade.ts";
import { classicV1 } from "./classic.ts";
import type { Ruleset } from "./ruleset.ts";

/** Every version of each ruleset, from version 1. New games get the last, and old replays keep theirs. */
const VERSIONS = {
  classic: [classicV1],
  arcade: [arcadeV1],
};

export type RulesetId = keyof typeof VERSIONS;

export const RULESETS: Record<RulesetId, readonly Ruleset[]> = VERSIONS;

export const latestVersion = (id: RulesetId): number => RULESETS[id].length;

export function rulesetFor({ ruleset, rulesetVersion }: { ruleset: string; rulesetVersion: number }): Ruleset {
  const rules = RULESETS[ruleset as RulesetId]?.[rulesetVersion - 1];
  if (!rules) throw new RangeError(`There is no version ${rulesetVersion} of the ruleset ${ruleset}`);
  return rules;
}
