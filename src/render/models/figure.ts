import type { PartDef } from "../../damage/part-defs.ts";
import { isIdentity, isReflection, matrixOf, product } from "../drawing/matrix.ts";
import type { Streak } from "../drawing/tracers.ts";
import type { Library } from "./library.ts";
import { HITBOXES, type Look } from "./look.ts";
import { type Piece, partOf } from "./model.ts";

/** For each shape of streak: its radius, and the seconds of flight that its tail covers. */
const STREAKS = new Map([
  ["tracer", [0.34, 0.04]],
  ["bullet", [0.55, 0.02]],
]);

/** A mesh in its place on an entity. */
export interface Member {
  readonly piece: Piece;
  readonly matrix: Float64Array;
  readonly mirrored: boolean;
  /** Whether `matrix` does nothing, as for each mesh of a built-in ship at its own size. */
  readonly isUnmoved: boolean;
  /** The part that takes it along when lost, or -1. */
  readonly part: number;
}

/** A look made ready to draw: either meshes or a streak. */
export interface Figure {
  readonly members: readonly Member[];
  readonly streak: Streak | undefined;
  /** How it looks as a line of light: its streak, or else its tint and its width. */
  readonly glow?: Streak;
  readonly tint: Float64Array;
}

export const NOTHING: Figure = { members: [], streak: undefined, tint: new Float64Array(4) };

function membersOf(piece: Piece, place: Float64Array, part: number): Member[] {
  return piece.mesh.matrices.map((own) => {
    const matrix = product(place, Float64Array.from(own));
    return { piece, matrix, mirrored: isReflection(matrix), isUnmoved: isIdentity(matrix), part };
  });
}

function hitbox(library: Library, def: PartDef, part: number): Member {
  const { shape = "box", halfExtents, radius = 0, halfHeight = 0 } = def;
  const proportions = shape === "capsule" && radius > 0 ? [1 + halfHeight / radius] : [];
  const [piece] = library.builtIn({ shape, glows: false, sides: 16, proportions });
  const size = halfExtents.map((half) => 2 * (shape === "box" ? half : radius));
  return membersOf(piece, matrixOf(def.center, size, def.q), part)[0];
}

const colorOf = (tint: readonly number[]): number =>
  tint.slice(0, 3).reduce((rgb, channel) => 256 * rgb + Math.round(255 * Math.min(1, channel)), 0);

function streakOf({ shape, size, tint }: Look): Streak | undefined {
  const [radius, seconds] = STREAKS.get(shape) ?? [];
  if (radius === undefined) return undefined;
  const color = colorOf(tint);
  return { radius: radius * Math.abs(size[0]), seconds: seconds * Math.abs(size[2]), color, opacity: tint[3] };
}

export function figureOf(library: Library, look: Look): Figure {
  if (look.tint[3] === 0) return NOTHING;
  const tint = Float64Array.from(look.tint);
  const model = library.model(look.model);
  const streak = model ? undefined : streakOf(look);
  if (streak) return { members: [], streak, glow: streak, tint };
  const place = matrixOf([0, 0, 0], look.size);
  const members =
    look.shape === HITBOXES
      ? look.parts.map((def, part) => hitbox(library, def, part))
      : (model ?? library.builtIn(look)).flatMap((piece) =>
          membersOf(piece, place, partOf(piece.mesh.names, look.parts)),
        );
  const glow = { radius: Math.abs(look.size[0]) / 2, seconds: 0, color: colorOf(look.tint), opacity: look.tint[3] };
  return { members, streak, glow, tint };
}

/** One part of a hull, scorched and about its own centre. A part with no meshes of its own is its hitbox. */
export function wreckOf(library: Library, look: Look, part: number): Figure {
  const whole = figureOf(library, look);
  if (whole === NOTHING) return NOTHING;
  const def = look.parts[part];
  const toCenter = matrixOf(def.center.map((value) => -value));
  const own = whole.members.filter((each) => each.part === part);
  const members = (own.length > 0 ? own : [hitbox(library, def, part)]).map((each) => ({
    ...each,
    matrix: product(toCenter, each.matrix),
    isUnmoved: false,
    part: -1,
  }));
  return { members, streak: undefined, tint: whole.tint.map((value, channel) => (channel < 3 ? 0.72 * value : value)) };
}
