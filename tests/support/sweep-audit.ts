// Runs a trial, { targets, rounds, seconds, steps }, in the engine and holds every hit and miss against the oracle.
import { createWorld } from "gunnery";
import { normalOf, pointOf, record } from "./running.ts";
import { hull, partDef, shot, sphere } from "./scenes.ts";
import { faceGaps, follow, gapAt, offsetAt, placeAt, TOLERANCE, toLocalAxes } from "./sweep-oracle.ts";
import { distance, quaternionOf, subtract, unit } from "./vectors.ts";

const TOUGH = 1e6;
const ROUNDING = 1e-6;

function entityOf({ rotation, parts, ...motion }) {
  const options = { ...motion, facing: { q: quaternionOf(rotation) } };
  if (!parts[0].half) return sphere({ radius: parts[0].radius, hp: parts[0].maxHp ?? TOUGH, ...options });
  const defs = parts.map(({ name, ...part }) => partDef(name, { maxHp: TOUGH, ...part }));
  return hull(defs, options);
}

function hitsOf({ targets, rounds, seconds, steps }) {
  const world = createWorld(
    Object.fromEntries([
      ...targets.map((target, index) => [`T${index}`, entityOf(target)]),
      ...rounds.map((round, index) => [`R${index}`, shot(round)]),
    ]),
  );
  const hits = record(world, "bullet.hit");
  for (let step = 0; step < steps; step++) world.update(seconds / steps);
  return hits.map((hit) => {
    const target = targets[hit.targetId.slice(1)];
    const part = target.parts.find(({ name }) => name === hit.part);
    return { hit, target, part, round: rounds[hit.bulletId.slice(1)] };
  });
}

function demand(holds, fault, evidence) {
  if (!holds) throw new Error(`${fault}: ${JSON.stringify(evidence)}`);
}

function hasOutwardNormal({ hit, round, target, part }) {
  const offset = offsetAt(round, target, hit.time);
  if (!part.half) return distance(normalOf(hit), unit(offset)) < 1e-3;
  const normal = toLocalAxes(target, normalOf(hit), hit.time);
  const axis = normal.findIndex((value) => Math.abs(Math.abs(value) - 1) < ROUNDING);
  const side = subtract(toLocalAxes(target, offset, hit.time), part.center)[axis];
  return side * normal[axis] > 0 && faceGaps(round, target, part, hit.time)[axis] >= -2 * TOLERANCE;
}

function auditContact(contact) {
  const { hit, round, target, part } = contact;
  const gap = gapAt(round, target, part, hit.time);
  demand(gap <= TOLERANCE + ROUNDING, `A hit ${gap} u clear of its part`, contact);
  demand(hit.time >= 0 && hit.time <= (round.life ?? hit.time), "A hit outside the round's life", contact);
  demand(distance(pointOf(hit), placeAt(round, hit.time)) < TOLERANCE, "A hit off the round's path", contact);
  const startedInside = gapAt(round, target, part, 0) <= TOLERANCE;
  demand(startedInside || hasOutwardNormal(contact), "A wrong normal", contact);
}

/** Keeps its own account of the damage, and gives the instant at which each lost part went. */
function auditDamage(contacts) {
  const hp = new Map();
  const lostAt = new Map();
  let now = 0;
  for (const contact of contacts) {
    const { hit, round, target, part } = contact;
    demand(hit.time >= now, `A hit heard after one at ${now} s`, contact);
    now = hit.time;
    demand(!lostAt.has(part), "A hit on a part that was gone", contact);
    hp.set(part, Math.max(0, (hp.get(part) ?? part.maxHp ?? TOUGH) - (round.damage ?? 1)));
    demand(hit.partHp === hp.get(part), `A part that should have ${hp.get(part)} HP`, contact);
    if (hp.get(part) > 0) continue;
    for (const lost of part.critical ? target.parts : [part]) if (!lostAt.has(lost)) lostAt.set(lost, now);
  }
  return lostAt;
}

/** Throws at the first fault. Adds to `tally`, so that a test can show that its cases were hard ones. */
export function audit(trial, tally) {
  const contacts = hitsOf(trial);
  contacts.forEach(auditContact);
  const lostAt = auditDamage(contacts);
  tally.partsLost += lostAt.size;
  for (const round of trial.rounds) {
    const hits = contacts.filter((contact) => contact.round === round).map(({ hit }) => hit);
    demand(hits.length <= 1, "A round that hit twice", hits);
    tally[hits.length ? "hits" : "misses"]++;
    const flight = Math.min(hits[0]?.time ?? trial.seconds, round.life ?? trial.seconds);
    for (const target of trial.targets) {
      for (const part of target.parts) {
        const horizon = Math.min(flight, lostAt.get(part) ?? flight);
        const { overdue, closest } = follow(round, target, part, horizon);
        demand(overdue >= horizon, `No hit on ${part.name} by ${overdue} s`, { round, target, hits });
        if (hits.length === 0 && closest < 3 * TOLERANCE) tally.nearMisses++;
      }
    }
  }
}

export const emptyTally = () => ({ hits: 0, misses: 0, nearMisses: 0, partsLost: 0 });
