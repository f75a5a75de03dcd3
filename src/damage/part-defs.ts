import { type Quaternion, quatOf } from "../math/quaternion.ts";
import { type Triple, Vec3, type VectorLike } from "../math/vector.ts";
import { quaternion, vector } from "../schema/compound.ts";
import {
  amount,
  boolean,
  choice,
  type Field,
  number,
  objectSchema,
  readGiven,
  readText,
  text,
} from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { type Place, quote } from "../schema/problems.ts";
import { Shape } from "../space/shape.ts";

/** One hitbox of a hull, in the hull's own frame. */
export interface PartDef {
  readonly name: string;
  readonly center: Triple;
  /** For a sphere or a capsule, those of the box around it. */
  readonly halfExtents: Triple;
  readonly maxHp: number;
  /** Whether losing it destroys the ship. */
  readonly critical: boolean;
  /** The meshes of a model that belong to this part are those whose names end in one of these. */
  readonly meshSuffixes: readonly string[];
  /** What it starts with, if not `maxHp`. */
  readonly hp?: number;
  /** Comes off the damage of each hit. */
  readonly armor?: number;
  /** The factor on the damage that it takes; 1 if left out. */
  readonly multiplier?: number;
  /** A box if left out. */
  readonly shape?: "box" | "sphere" | "capsule";
  readonly radius?: number;
  /** Half of a capsule's straight part, which lies along its own Y. */
  readonly halfHeight?: number;
  readonly q?: Readonly<Quaternion>;
  /** The bone that `follow` ties it to. */
  readonly bone?: string;
  /** Its place in that bone's frame. */
  readonly boneCenter?: Triple;
  /** Its turn in that bone's frame. */
  readonly boneQ?: Readonly<Quaternion>;
}

/** A part as users may write it. */
export type PartInput = Partial<Omit<PartDef, "center" | "halfExtents" | "q" | "boneCenter" | "boneQ">> & {
  readonly name: string;
  readonly center?: VectorLike;
  readonly halfExtents?: VectorLike;
  readonly q?: Readonly<Quaternion> | readonly number[];
  readonly boneCenter?: VectorLike;
  readonly boneQ?: Readonly<Quaternion> | readonly number[];
};

const meshSuffixes: Field<readonly string[]> = {
  kind: "data",
  default: Object.freeze([]),
  schema: { type: "array", items: { type: "string" } },
  read: (raw, place) =>
    Object.freeze((Array.isArray(raw) ? raw : [raw]).map((suffix, at) => readText(suffix, place.field(at)) ?? "")),
};

/** One hitbox of a hull. */
const PART_FIELDS = {
  /** Required, and unique in the hull. */
  name: text(),
  /** In the hull's frame. */
  center: vector(),
  /** Of a box. */
  halfExtents: vector({ min: 0 }),
  /** Equal to hp if left out. The parts of a character have none of their own. */
  maxHp: number({ default: 1, min: 0, isAboveMin: true }),
  /** Whether losing this part destroys the ship. */
  critical: boolean(),
  /** The endings of the names of the meshes that belong to this part. */
  meshSuffixes,
  /** What it starts with, if not maxHp. */
  hp: amount(1),
  /** Comes off the damage of each hit, and off each second of a beam. */
  armor: amount(0),
  /** The factor on the damage that it takes. A blast on a character skips it. */
  multiplier: amount(1),
  /** A box needs halfExtents, and the others a radius. */
  shape: choice({ choices: ["box", "sphere", "capsule"] }),
  /** Of a sphere or a capsule. */
  radius: amount(0),
  /** Half of a capsule's straight part, along its own Y. */
  halfHeight: amount(0),
  /** Turns the part within the hull. */
  q: quaternion(),
  /** The bone of a followed model that carries it. */
  bone: text(),
  /** Its place in its bone's frame. If left out, it keeps the place that it has when `follow` is called. */
  boneCenter: vector(),
  /** Its turn in its bone's frame, beside boneCenter. */
  boneQ: quaternion(),
};

/** The defs that gave neither hp nor maxHp. */
const withoutHp = new WeakSet<PartDef>();

/** Whether a table that was just read leaves HP to Health. */
export const givesNoHp = (defs: readonly PartDef[]): boolean =>
  defs.length > 0 && defs.every((def) => withoutHp.has(def));

export function checkHp(hp: number, maxHp: number, place: Place): void {
  if (hp > maxHp) place.error(`must be at most maxHp, ${maxHp}, not ${hp}`);
}

function readPart(raw: unknown, place: Place): PartDef | undefined {
  const errors = place.report.errors.length;
  const given = readGiven(PART_FIELDS, raw, place);
  if (place.report.errors.length > errors) return undefined;
  const { name = "", shape = "box", hp, maxHp = hp || 1, radius = 0, halfHeight = 0 } = given;
  const size = shape === "box" ? "halfExtents" : "radius";
  if (!name) place.field("name").error("is required");
  if (!(size in given)) place.field(size).error(`is required for a ${shape}`);
  if (hp !== undefined) checkHp(hp, maxHp, place.field("hp"));
  const around = Object.freeze([radius, radius + (shape === "capsule" ? halfHeight : 0), radius] as const);
  const def = Object.freeze({
    ...{ name, center: PART_FIELDS.center.default, halfExtents: around, maxHp, critical: false },
    ...{ meshSuffixes: meshSuffixes.default, ...given, ...(shape === "box" ? {} : { halfExtents: around }) },
  });
  if (hp === undefined && given.maxHp === undefined) withoutHp.add(def);
  return def;
}

export const partTable: Field<readonly PartDef[], readonly PartInput[]> = {
  kind: "data",
  default: Object.freeze([]),
  schema: { type: "array", maxItems: LIMITS.partsInHull, items: { ...objectSchema(PART_FIELDS), required: ["name"] } },
  read(raw, place) {
    if (!Array.isArray(raw)) return place.error(`must be a list of parts, not ${quote(raw)}`);
    if (raw.length > LIMITS.partsInHull) {
      return place.error(`has ${raw.length} parts, past the limit of ${LIMITS.partsInHull} parts in a hull`);
    }
    const defs = Array.from(raw, (part, at) => readPart(part, place.field(at)));
    for (const [at, def] of defs.entries()) {
      const isRepeat = def?.name && defs.findIndex((other) => other?.name === def.name) < at;
      if (isRepeat)
        place
          .field(at)
          .field("name")
          .error(`another part is already named ${quote(def.name)}`);
    }
    return Object.freeze(defs as PartDef[]);
  },
};

export function shapeOf(def: PartDef): Shape {
  const { shape: kind = "box", radius = 0, halfHeight = 0 } = def;
  const shape =
    kind === "box"
      ? Shape.box(new Vec3().fromTriple(def.halfExtents))
      : Shape.capsule(radius, kind === "capsule" ? halfHeight : 0);
  shape.center.fromTriple(def.center);
  if (def.q) shape.orientation = quatOf(def.q);
  return shape;
}
