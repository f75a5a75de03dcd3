// Makes up props, entities and scenes from the JSON Schema, so that a new component is stressed with no word here.
import { checkScene, createWorld, defineComponent, LIMITS, sceneSchema } from "gunnery";
import { findModifiable } from "../../src/features/effects/paths.ts";
import { bulletml } from "../../src/patterns/index.ts";

export const PLUGINS = [bulletml, defineComponent("Creep", { progress: 1 })];
const SCENE = sceneSchema(PLUGINS);
export const SCHEMAS = SCENE.definitions.entity.properties.components.properties;

export const IDS = ["A", "B", "C", "D", "E", "F", "G", "H"];
export const POOLS = ["Bullets", "rock", "P"];
export const TAGS = ["player", "enemy", "enemy", "debris", "dead", "burning"];
export const PARTS = ["cockpit", "lwing", "body", "cargo"];
export const EFFECTS = ["burn", "boon", "curse"];
export const MATERIALS = ["wood", "steel"];
const TYPES = ["kinetic", "fire"];
const ANY_ID = [...IDS, ...IDS, "P-0", "rock-1", "Bullets", ""];

const shot = (body = "") => `<fire><direction type="sequence">47</direction><bullet>${body}</bullet></fire>`;
const top = (body) => `<bulletml><action label="top">${body}</action></bulletml>`;
const PATTERNS = [
  top(`<repeat><times>40</times><action>${shot()}<wait>9*$rand</wait></action></repeat>`),
  top(`${shot(`<action><wait>3</wait>${shot()}${shot()}<vanish/></action>`)}<wait>20</wait>`),
  top(`<changeSpeed><speed>0.2</speed><term>5</term></changeSpeed><wait>30</wait>${shot()}<vanish/>`),
  top(`${shot("<action><accel><vertical>$rank</vertical><term>9</term></accel></action>")}<wait>12</wait>`),
];

/** Text that names something, by the name of its field. */
const WORDS = [
  [/^pool$/, [...POOLS, ""]],
  [/Id$|^parent$/, ANY_ID],
  [/Tag$/, [...TAGS, ""]],
  [/^part$|^name$/, PARTS],
  [/^bulletml$/, PATTERNS],
  [/^file$/, [""]],
  [/^effects?$/, EFFECTS],
  [/[tT]ags$/, ["player", "enemy", "burning"]],
  [/^material$/, [...MATERIALS, ""]],
  [/^type$/, TYPES],
  [/^priority$/, ["nearest", "weakest", "strongest", "Creep.progress", "Shield.hp"]],
  [/^loadout$/, ["spaceplane", "kilrathi", "raider"]],
];

/** Props without which a component does little, so that they are nearly always given. */
const VITAL = /^(isFiring|name|halfExtents|radius|bulletml|parent|defs|damage|effects?|seconds|pool|material|power)$/;

/** Props that must be large for much to happen in the second or two that a world lasts. */
const LARGE = /^(speed|bulletSpeed|fireRate|range|hp|maxHp|acceleration|power|turnRate|maxAngle)$/;

/** Components that do something only in company. Any other is added to these at random. */
const FLIGHT = ["Ballistic", "Range", "Homing", "Mass", "Lifetime", "GravityBody", "Thrust", "Hitscan", "Fuse"];
const IMPACT = ["Ricochet", "Splash", "Pierce", "Damage", "Damage", "Submunition", "Chain", "Penetration", "Hazard"];
const ARMS = ["Mount", "Magazine", "Heat", "Turret", "Gunner", "Team", "Trigger", "Recoil", "Damage", "Kinematic"];
const HULL = ["Velocity6DOF", "Shield", "Team", "Mass", "Pilot", "Kinematic", "Defense", "Steering", "Creep"];
const ROUNDS = {
  cores: ["SpaceShooterBullet", "SpaceShooterBullet", "Bullet", "GravityBody"],
  extras: [...FLIGHT, ...IMPACT],
};
const HULLS = { cores: ["ShipLoadout", "Parts", "Health"], extras: HULL };
const ROLES = [
  ROUNDS,
  { cores: ["MachineGun", "Cannon", "MassDriver", "Beam", "Pattern"], extras: ARMS },
  { cores: ["MachineGun", "Cannon", "MassDriver", "Beam"], extras: [...ARMS, "ShipLoadout"] },
  { cores: ["MachineGun", "Beam"], extras: [...ARMS, "Turret", "Health"] },
  HULLS,
  HULLS,
  { cores: ["Hazard"], extras: ["Mount", "Damage", "Team", "Velocity6DOF", "Kinematic", "Health", "Lifetime"] },
  { cores: ["Obstacle", "Obstacle", "GravityMass", "CaptureZone"], extras: ["Velocity6DOF", "Health", "Kinematic"] },
];
/** They stop what misses. */
const WALLS = { North: { z: 9 }, South: { z: -9 }, East: { x: 9, yaw: 80 } };
export const COMPONENTS = Object.keys(SCHEMAS).filter((name) => name !== "Pool");

/** The path of each number prop of these components. */
export const pathsOf = (names) =>
  names.flatMap((name) =>
    Object.entries(SCHEMAS[name]?.properties ?? {}).flatMap(([prop, { type, additionalProperties }]) => {
      if (additionalProperties) return TYPES.map((key) => `${name}.${prop}.${key}`);
      return type === "number" || type === "integer" ? [`${name}.${prop}`] : [];
    }),
  );

const { registry } = createWorld({}, { plugins: PLUGINS }).simulation;
const MODIFIABLE = pathsOf(Object.keys(SCHEMAS))
  .flatMap((path) => [path, `round.${path}`])
  .filter((path) => typeof findModifiable(registry, path) !== "string");

export class Inventor {
  /** The components that it has given to anything, so that modifiers mostly find something to change. */
  used = new Set();

  /** `wildness` is the chance that a number is at one of its legal extremes. */
  constructor(dice, wildness) {
    this.dice = dice;
    this.wildness = wildness;
  }

  number({ type, minimum, exclusiveMinimum, maximum = LIMITS.magnitude, default: usual }, name = "") {
    const { dice } = this;
    const min = minimum ?? exclusiveMinimum ?? -LIMITS.magnitude;
    const size = dice.chance(this.wildness)
      ? dice.pick([0, Number.MIN_VALUE, 1e-30, 1e-9, 1e-4, 1e3, 1e7, 1e15, LIMITS.magnitude])
      : dice.pick([
          dice.below(2),
          dice.between(0, 1),
          ...Array(3).fill(dice.between(0, LARGE.test(name) ? 60 : 8)),
          dice.between(0, 2) * (usual || 5),
        ]);
    const value = Math.min(maximum, Math.max(min, min < 0 && dice.chance(0.5) ? -size : size));
    return type === "integer" ? Math.round(value) : value;
  }

  value(schema, name) {
    const { dice } = this;
    if (schema.anyOf)
      return this.value(dice.pick(schema.anyOf.slice(0, /^(effects|loadout)$/.test(name) ? 2 : 1)), name);
    if (name === "modifiers") return this.modifiers(schema.additionalProperties);
    if (name === "resist") return { [dice.pick(TYPES)]: this.number(schema.additionalProperties) };
    if (schema.enum) return dice.pick(schema.enum);
    if (schema.type === "boolean")
      return dice.chance(/^(isFiring|isActive|active|blocksBullets)$/.test(name) ? 0.9 : 0.5);
    if (schema.type === "string") return dice.pick(WORDS.find(([pattern]) => pattern.test(name))?.[1] ?? ["a", "b"]);
    if (schema.type === "object") return this.props(schema);
    if (schema.type !== "array") return this.number(schema, name);
    return Array.from({ length: schema.minItems ?? dice.below(4) }, () => this.value(schema.items, name));
  }

  modifiers(schema) {
    const apt = MODIFIABLE.filter((path) => this.used.has(path.replace(/^round\./, "").split(".")[0]));
    const paths = apt.length > 0 ? apt : MODIFIABLE;
    return Object.fromEntries(this.dice.some(12, () => [this.dice.pick(paths), this.props(schema)]));
  }

  /** An entry of one of a scene's tables. */
  entry(table) {
    return this.value(SCENE.properties[table].additionalProperties);
  }

  props({ properties, required = [] }) {
    const isGiven = (name) =>
      required.includes(name) || this.dice.chance(VITAL.test(name) || name === "modifiers" ? 0.9 : 0.45);
    const chosen = Object.keys(properties).filter(isGiven);
    // An orientation is given in one way or the other.
    const given = chosen.filter((name) => !(chosen.includes("q") && /^(yaw|pitch|roll)$/.test(name)));
    return Object.fromEntries(given.map((name) => [name, this.value(properties[name], name)]));
  }

  components(names) {
    for (const name of names) this.used.add(name);
    return Object.fromEntries(names.map((name) => [name, this.props(SCHEMAS[name])]));
  }

  entity({ cores, extras } = this.dice.pick(ROLES)) {
    const { dice } = this;
    const share = dice.pick([0.1, 0.3, 0.3, 0.5]);
    const names = [
      dice.pick(cores),
      ...extras.filter(() => dice.chance(share)),
      ...dice.some(1, () => dice.pick(COMPONENTS)),
    ];
    return { tags: dice.some(1, () => dice.pick(TAGS)), components: this.components(["Transform6DOF", ...names]) };
  }

  blueprint() {
    const { dice } = this;
    const entity = this.entity(dice.pick([ROUNDS, ROUNDS, ROUNDS, ROUNDS, HULLS, undefined]));
    entity.components.Pool = {
      size: dice.pick([0, 1, 2, 5, 5, 12, 12, 24]),
      whenFull: dice.pick([undefined, "skip", "recycle"]),
    };
    return entity;
  }

  /** Turns half of the entities toward another, or most shots would meet nothing. */
  face(entities) {
    const poses = entities.map(({ components }) => components.Transform6DOF);
    for (const pose of poses.filter(() => this.dice.chance(0.5))) {
      const mark = this.dice.pick(poses);
      const [x, y, z] = ["x", "y", "z"].map((axis) => (mark[axis] ?? 0) - (pose[axis] ?? 0));
      const degrees = (sine, cosine) => Math.round((Math.atan2(sine, cosine) * 180) / Math.PI);
      delete pose.q;
      Object.assign(pose, { yaw: degrees(x, z), pitch: degrees(y, Math.hypot(x, z)) });
    }
  }

  scene() {
    const named = (names, make) => Object.fromEntries(names.map((name) => [name, make()]));
    const entities = { ...named(POOLS, () => this.blueprint()), ...named(IDS, () => this.entity()) };
    this.face(IDS.map((id) => entities[id]));
    for (const [id, Transform6DOF] of Object.entries(WALLS).filter(() => this.dice.chance(0.6))) {
      const Obstacle = { halfWidth: 30, halfDepth: 0.4, material: this.dice.pick(MATERIALS) };
      entities[id] = { components: { Transform6DOF, Obstacle } };
    }
    this.tables = {
      effects: named(EFFECTS, () => this.entry("effects")),
      materials: named(MATERIALS, () => this.entry("materials")),
      loadouts: { raider: [{ name: "body", halfExtents: [2, 2, 2], maxHp: 9 }] },
    };
    return { ...this.tables, entities: this.mended(entities) };
  }

  /** Takes out props that contradict each other, until the entities load. */
  mended(entities) {
    for (;;) {
      const { errors } = checkScene({ ...this.tables, entities }, { plugins: PLUGINS });
      if (errors.length === 0) return entities;
      for (const { entity, component, field = "" } of errors) {
        const { components } = entities[entity];
        if (component === "Health") delete components.SpaceShooterHealth;
        const [prop] = field.split(/[.[]/);
        if (components[component]?.[prop] === undefined) delete components[component];
        else delete components[component][prop];
      }
    }
  }
}
