export const SHUTTLECOCK_PARTS = ["base", "feathers"] as const;
export type ShuttlecockPart = (typeof SHUTTLECOCK_PARTS)[number];

export const BODY_PARTS = ["head", "torso", "arms", "legs", "hands", "feet"] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export interface BattleEvent {
  maxSpeedMph: number;
  /** The parts of the shuttlecock that score. */
  shuttlecockParts: readonly ShuttlecockPart[];
  /** The parts of the body that are on target. */
  targets: readonly BodyPart[];
}

export const EVENTS = {
  glider: { maxSpeedMph: 30, shuttlecockParts: ["base", "feathers"], targets: ["arms", "head", "torso"] },
  propeller: { maxSpeedMph: 90, shuttlecockParts: ["base"], targets: BODY_PARTS },
  jet: { maxSpeedMph: 120, shuttlecockParts: ["base"], targets: ["head", "torso"] },
} as const satisfies Record<string, BattleEvent>;

export type EventId = keyof typeof EVENTS;
