import { asState, boolean, choice, number, text, type ValuesOf } from "../../schema/field.ts";

export const TURRET_FIELDS = {
  /** Degrees a second. */
  turnRate: number({ default: 90, min: 0, max: 1e6 }),
  /** Degrees above its parent's deck, or the horizon. */
  minPitch: number({ default: -90, min: -90, max: 90 }),
  /** The highest that it points. */
  maxPitch: number({ default: 90, min: -90, max: 90 }),
  /** Degrees from its parent's nose, or from +Z; 90 faces +X. From 90 to 270 covers the stern. */
  minYaw: number({ default: -180, min: -360, max: 360 }),
  /** The other limit of its yaw. It never turns past either. */
  maxYaw: number({ default: 180, min: -360, max: 360 }),
  /** Shoots at this tag, in place of the other teams. */
  targetTag: text(),
  /** The game's own choice. While that lives and is not on its side, it shoots at nothing else. */
  targetId: text(),
  /** "nearest", "weakest" or "strongest" by HP, or a number prop such as "Creep.progress", highest first. */
  priority: text({ default: "nearest" }),
  /** If false, it fires though a wall or the level is in the way. */
  lineOfSight: boolean({ default: true }),
  /** Which of a falling round's two arcs it uses. */
  arc: choice({ choices: ["low", "high"] }),
  /** Where it points, for drawing: degrees from -180 to 180, measured as its limits are. */
  yaw: asState(number()),
  /** How high it points, for drawing. */
  pitch: asState(number()),
};

export const TURRET_STATE = {
  // The target that it keeps.
  keptId: text(),
  // Whether `yaw` and `pitch` have been taken from the launcher yet.
  hasBearing: boolean(),
};

export type Turret = ValuesOf<typeof TURRET_FIELDS & typeof TURRET_STATE>;
