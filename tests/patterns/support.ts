import { createWorld } from "gunnery";
import { bulletml } from "../../src/patterns/index.ts";
import { motionOf, pointOf, simulate } from "../support/running.ts";
import { body } from "../support/scenes.ts";

export const plugins = [bulletml];

const tag = (name, content, type) => `<${name}${type ? ` type="${type}"` : ""}>${content}</${name}>`;
export const direction = (value, type = "absolute") => tag("direction", value, type);
export const speed = (value, type) => tag("speed", value, type);
export const wait = (ticks) => tag("wait", ticks);
export const action = (...commands) => tag("action", commands.join(""));
export const repeat = (times, ...commands) => tag("repeat", tag("times", times) + action(...commands));
export const turn = (to, term) => tag("changeDirection", to + tag("term", term));
export const pace = (to, term) => tag("changeSpeed", to + tag("term", term));
export const accel = (axes, term) => tag("accel", axes + tag("term", term));
/** `course` is the fire's own direction and speed, and `inner` what its bullet holds. */
export const fire = (course = "", ...inner) => tag("fire", course + tag("bullet", inner.join("")));
export const ref = (kind, label, ...values) =>
  `<${kind}Ref label="${label}">${values.map((value) => tag("param", value)).join("")}</${kind}Ref>`;
export const labelled = (kind, label, ...content) => `<${kind} label="${label}">${content.join("")}</${kind}>`;
export const top = (...commands) => labelled("action", "top", ...commands);
export const pattern = (...parts) => tag("bulletml", parts.join(""));

export const RIGHT = direction(90);

/** An emitter at the origin, and a player straight below it. A pixel is a unit. */
export function stage(xml, { props = {}, emitter = {}, shots = {}, others = {} } = {}) {
  return {
    Shots: body({ Pool: { size: 2000 }, Bullet: { lifetime: 60 }, ...shots }),
    Boss: body({ Pattern: { bulletml: xml, pool: "Shots", ...props }, ...emitter }),
    Player: body({ at: [0, 0, 200], tags: ["player"] }),
    ...others,
  };
}

/** Runs a pattern. Each of `shots` has its `entity`, the `tick` that fired it, and its first velocity in pixels a tick. */
export function perform(xml, ticks, { hz = 60, seed, ...options } = {}) {
  const world = createWorld(stage(xml, options), { plugins, seed });
  const shots = [];
  world.on("pattern.fired", ({ bulletId }) => {
    const entity = world.getEntity(bulletId);
    shots.push({ entity, tick: Math.round(world.eventTime * 60), velocity: paceOf(entity) });
  });
  simulate(world, ticks / 60, hz);
  return { world, shots, ticks: shots.map(({ tick }) => tick), velocities: shots.map(({ velocity }) => velocity) };
}

export const placeOf = (entity) => pointOf(entity.get("Transform6DOF")).toSpliced(1, 1);
export const paceOf = (entity) =>
  motionOf(entity.get("Velocity6DOF"))
    .toSpliced(1, 1)
    .map((perSecond) => perSecond / 60);

/** X and Z of a direction, clockwise from up the screen. */
export const toward = (degrees, length = 1) => [
  length * Math.sin((degrees * Math.PI) / 180),
  -length * Math.cos((degrees * Math.PI) / 180),
];

/** Uses every command, both kinds of call, parameters and chance, and keeps bullets busy. */
export const MEDLEY = pattern(
  top(repeat(40, ref("action", "volley", "$rand * 360"), wait(7))),
  labelled("action", "top2", pace(speed(0.5), 50), turn(direction(3, "sequence"), 200)),
  labelled(
    "action",
    "volley",
    repeat(2, `<fire>${direction("$1")}${ref("bullet", "seed", "1 + $rand")}</fire>`, wait(2)),
  ),
  labelled(
    "bullet",
    "seed",
    speed("$1"),
    action(
      turn(direction(0, "aim"), 25),
      accel("<vertical>$1</vertical>", 30),
      repeat(3, wait(9), fire(direction(40, "sequence") + speed("$rand", "relative"), action(pace(speed("$1"), 20)))),
      "<vanish/>",
    ),
  ),
);
