// Makes up props, entities and scenes from the JSON Schema, so that a new component is stressed with no word here.
import { checkScene, LIMITS, sceneSchema } from "gunnery";
import { bulletml } from "../../src/patterns/index.ts";

export const PLUGINS = [bulletml];
export const SCHEMAS = sceneSchema(PLUGINS).definitions.entity.properties.components.properties;

export const IDS = ["A", "B", "C", "D", "E", "F", "G", "H"];
export const POOLS = ["Bullets", "rock", "P"];
export const TAGS = ["player", "enemy", "enemy", "debris", "dead"];
export const PARTS = ["cockpit", "lwing", "body", "cargo"];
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
];

/** Components that do something only in company. Any other is added to these at random. */
const ROUND = ["Ballistic", "Range", "Ricochet", "Homing", "Splash", "Pierce", "Mass", "Lifetime", "GravityBody"];
const ARMS = ["Mount", "Magazine", "Heat", "Turret", "Gunner", "Team"];
const HULL = ["Velocity6DOF", "Shield", "Team", "Mass", "Pilot", "Kinematic"];
const ROUNDS = { cores: ["SpaceShooterBullet", "Bullet", "GravityBody"], extras: ROUND };
const ROLES = [
  ROUNDS,
  { cores: ["MachineGun", "Cannon", "MassDriver", "Beam", "Pattern"], extras: ARMS },
  { cores: ["MachineGun", "Cannon", "Beam"], extras: [...ARMS, "ShipLoadout"] },
  { cores: ["ShipLoadout", "Parts", "Health"], extras: HULL },
  { cores: ["ShipLoadout", "Parts", "Health"], extras: HULL },
  { cores: ["Obstacle", "GravityMass", "CaptureZone"], extras: ["Velocity6DOF", "Health"] },
];
export const COMPONENTS = Object.keys(SCHEMAS).filter((name) => name !== "Pool");

export class Inventor {
  /** `wildness` is the chance that a number is at one of its legal extremes. */
  constructor(dice, wildness) {
    this.dice = dice;
    this.wildness = wildness;
  }

  number({ type, minimum, exclusiveMinimum, maximum = LIMITS.magnitude, default: usual }) {
    const { dice } = this;
    const min = minimum ?? exclusiveMinimum ?? -LIMITS.magnitude;
    const size = dice.chance(this.wildness)
      ? dice.pick([0, Number.MIN_VALUE, 1e-30, 1e-9, 1e-4, 1e3, 1e7, 1e15, LIMITS.magnitude])
      : dice.pick([
          0,
          1,
          dice.between(0, 1),
          dice.between(0, 8),
          dice.between(0, 8),
          dice.between(0, 2) * (usual || 5),
        ]);
    const value = Math.min(maximum, Math.max(min, min < 0 && dice.chance(0.5) ? -size : size));
    return type === "integer" ? Math.round(value) : value;
  }

  value(schema, name) {
    const { dice } = this;
    if (schema.anyOf) return this.value(schema.anyOf[0], name);
    if (schema.enum) return dice.pick(schema.enum);
    if (schema.type === "boolean") return dice.chance(name === "isFiring" ? 0.9 : 0.5);
    if (schema.type === "string") return dice.pick(WORDS.find(([pattern]) => pattern.test(name))?.[1] ?? ["a", "b"]);
    if (schema.type === "object") return this.props(schema);
    if (schema.type !== "array") return this.number(schema);
    return Array.from({ length: schema.minItems ?? dice.below(4) }, () => this.value(schema.items, name));
  }

  props({ properties }) {
    const isGiven = (name) =>
      this.dice.chance(/^(isFiring|name|halfExtents|radius|bulletml|parent)$/.test(name) ? 0.95 : 0.45);
    const given = Object.keys(properties).filter(isGiven);
    return Object.fromEntries(given.map((name) => [name, this.value(properties[name], name)]));
  }

  components(names) {
    return Object.fromEntries(names.map((name) => [name, this.props(SCHEMAS[name])]));
  }

  entity({ cores, extras } = this.dice.pick(ROLES)) {
    const { dice } = this;
    const names = [
      dice.pick(cores),
      ...dice.some(4, () => dice.pick(extras)),
      ...dice.some(1, () => dice.pick(COMPONENTS)),
    ];
    return { tags: dice.some(1, () => dice.pick(TAGS)), components: this.components(["Transform6DOF", ...names]) };
  }

  blueprint() {
    const { dice } = this;
    const entity = dice.chance(0.8) ? this.entity(ROUNDS) : this.entity();
    entity.components.Pool = {
      size: dice.pick([0, 1, 2, 5, 12, 40]),
      whenFull: dice.pick([undefined, "skip", "recycle"]),
    };
    return entity;
  }

  /** A scene that loads: props that contradict each other are taken out until it does. */
  scene() {
    const scene = Object.fromEntries([
      ...POOLS.map((id) => [id, this.blueprint()]),
      ...IDS.map((id) => [id, this.entity()]),
    ]);
    for (;;) {
      const { errors } = checkScene(scene, { plugins: PLUGINS });
      if (errors.length === 0) return scene;
      for (const { entity, component, field = "" } of errors) {
        const { components } = scene[entity];
        if (component === "Health") delete components.SpaceShooterHealth;
        const [prop] = field.split(/[.[]/);
        if (components[component]?.[prop] === undefined) delete components[component];
        else delete components[component][prop];
      }
    }
  }
}
