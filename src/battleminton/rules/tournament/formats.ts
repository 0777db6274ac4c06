import { Draw, type DrawnMatch, oneTo, type Seed } from "./draw.ts";
import { dealGroups, drawRoundRobins, qualifiersOf } from "./groups.ts";
import { drawDoubleElimination, drawSingleElimination } from "./knockout.ts";

export interface FormatOptions {
  groups: number | null;
  /** How many players go through from each group. */
  qualifiers: number | null;
  thirdPlace: boolean;
  /** Defaults to 1. */
  drawVersion?: number;
}

type Phase = "table" | "knockout";

interface Format {
  name: string;
  phases: readonly Phase[];
  options: readonly (keyof FormatOptions)[];
  /** Adds its matches, and returns its groups. */
  draw(draw: Draw, players: number, options: FormatOptions): Seed[][];
}

export const FORMATS = {
  singleElimination: {
    name: "Single elimination",
    phases: ["knockout"],
    options: ["thirdPlace"],
    draw(draw, players, { thirdPlace }) {
      drawSingleElimination(draw, oneTo(players), thirdPlace);
      return [];
    },
  },
  doubleElimination: {
    name: "Double elimination",
    phases: ["knockout"],
    options: [],
    draw(draw, players, { drawVersion }) {
      drawDoubleElimination(draw, oneTo(players), drawVersion);
      return [];
    },
  },
  roundRobin: {
    name: "Round robin",
    phases: ["table"],
    options: [],
    draw(draw, players) {
      drawRoundRobins(draw, [oneTo(players)], "roundRobin");
      return [oneTo(players)];
    },
  },
  groupsThenKnockout: {
    name: "Groups, then a knockout",
    phases: ["table", "knockout"],
    options: ["groups", "qualifiers", "thirdPlace"],
    draw(draw, players, options) {
      const groups = dealGroups(players, options.groups ?? 1);
      drawRoundRobins(draw, groups, "group");
      drawSingleElimination(draw, qualifiersOf(groups.length, options.qualifiers ?? 2), options.thirdPlace);
      return groups;
    },
  },
} as const satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

export const takesOption = (format: FormatId, option: keyof FormatOptions): boolean =>
  (FORMATS[format] as Format).options.includes(option);

export const hasPhase = (format: FormatId, phase: Phase): boolean => (FORMATS[format] as Format).phases.includes(phase);

export function drawOf(
  options: FormatOptions & { format: FormatId },
  players: number,
): { matches: DrawnMatch[]; groups: Seed[][] } {
  const draw = new Draw();
  const groups = (FORMATS[options.format] as Format).draw(draw, players, options);
  return { matches: draw.matches, groups };
}

/** An estimate that is good enough to tell a large tournament from a small one without drawing it. */
export const mostMatches = ({ format, groups }: FormatOptions & { format: FormatId }, players: number): number =>
  2 * players + (hasPhase(format, "table") ? players ** 2 / (2 * (groups ?? 1)) : 0);
