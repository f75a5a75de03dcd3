import type { ContactHandler } from "../../flight/flyer.ts";
import { type Point, Vec3 } from "../../math/vector.ts";
import { RoundBehaviours } from "../../rounds/behaviour.ts";
import type { Impact } from "../../rounds/impact.ts";
import { BulletEvents } from "../../rounds/round.ts";
import { vector } from "../../schema/compound.ts";
import { amount, boolean, text } from "../../schema/field.ts";
import { deepFreeze, suggest } from "../../schema/names.ts";
import { quote } from "../../schema/problems.ts";
import { listOf, recordOf } from "../../schema/records.ts";
import type { Collider } from "../../space/collider.ts";
import type { Contact, Segment } from "../../space/contact.ts";
import { ObstacleComponent } from "../../space/obstacle.ts";
import { define, type RecordOf } from "../../world/definition.ts";
import type { SceneDrafts } from "../../world/draft.ts";
import { FLIES_EXACTLY } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";
import { defineTable, entriesIn, entryOf } from "../../world/tables.ts";
import { hintIfLeftOut, hintUnlessRound } from "../misuse.ts";
import { WallPassers } from "../ricochet.ts";
import { Gauge } from "./gauge.ts";

export const PenetrationEvents = Object.freeze({ PENETRATED: "bullet.penetrated" } as const);

export interface PenetrationEventMap {
  /** The place is the round's centre as it comes out. */
  "bullet.penetrated": Point & { bulletId: string; obstacleId: string; material: string; thickness: number };
}

/** What walls are made of, by the name in an Obstacle's or a level's `material`. */
const MATERIALS = defineTable({
  name: "materials",
  entry: entryOf({
    /** The power that a round spends on each unit of thickness. */
    hardness: amount(1),
  }),
});

/** A wall that a round is inside. It has been paid for, and the passage ends where the round crosses a plane. */
const PASSAGE = recordOf({
  obstacleId: text(),
  isLevel: boolean(),
  material: text(),
  thickness: amount(0),
  comesOut: boolean(),
  end: vector(),
  heading: vector(),
});

type Passage = (typeof PASSAGE)["default"];

const NOWHERE: readonly Passage[] = Object.freeze([]);

/** Lets a round pass through walls of a known material, for as long as its power lasts. */
export const PenetrationComponent = define({
  name: "Penetration",
  fields: {
    /** Each unit of thickness costs its material's hardness. Damage falls by the share that is spent. */
    power: amount(0),
  },
  // A round shares its blueprint's sheet until its first passage.
  state: { spent: amount(0), passages: { ...listOf(PASSAGE), default: NOWHERE as Passage[] } },
  traits: FLIES_EXACTLY,
  tables: [MATERIALS],
  events: PenetrationEvents,
  extensions: [
    RoundBehaviours.add({ narrow: unlessInside, passesLevel, findContact: findEnd, onContact: enter }, 1),
    WallPassers.add((impact) => measure(impact)?.comesOut === true),
  ],
  checkScene: checkMaterials,
  prepare(given, reading): void {
    hintUnlessRound(reading);
    hintIfLeftOut(given, reading, "power");
  },
});

const stateOf = (sim: Simulation, round: number): RecordOf<typeof PenetrationComponent> =>
  sim.store.sheets[round].find(PenetrationComponent) ?? PenetrationComponent.defaults;

function setPassages(sim: Simulation, round: number, passages: readonly Passage[]): void {
  sim.entities
    .handle(round)
    .store(PenetrationComponent, "passages", passages.length > 0 ? deepFreeze(passages) : NOWHERE);
}

function unlessInside(round: number, wall: Handle, collider: Collider): Collider | undefined {
  const { passages } = stateOf(wall.sim, round);
  for (let at = 0; collider.isWall && at < passages.length; at++)
    if (passages[at].obstacleId === wall.id) return undefined;
  return collider;
}

function passesLevel(sim: Simulation, round: number): boolean {
  return stateOf(sim, round).passages.some(({ isLevel }) => isLevel);
}

const isMovingIn = ({ arrival, contact }: Impact): boolean =>
  !arrival.isZero() && arrival.distanceTo(contact.surfaceVelocity) > 0;

/** The wall that a round has met, if it can go in. */
function measure(impact: Impact): Gauge | undefined {
  const { sim, round, contact } = impact;
  const { power, spent } = stateOf(sim, round);
  const hardness = impact.victim ? undefined : sim.tables.of(MATERIALS).get(contact.material)?.hardness;
  if (hardness === undefined || spent >= power || !isMovingIn(impact)) return undefined;
  return sim.use(Gauge).measure(impact, power - spent, hardness);
}

function enter(impact: Impact): void {
  const { sim, round, contact } = impact;
  const { power, spent, passages } = stateOf(sim, round);
  if (spent > 0) impact.damage *= Math.max(0, 1 - spent / power);
  const wall = impact.outcome === "stops" ? measure(impact) : undefined;
  if (wall === undefined) return;
  const { material } = contact;
  const { lead, thickness, hardness, length, stretch, deepest, comesOut } = wall;
  const heading = new Vec3().copy(impact.arrival).normalize();
  const end = new Vec3().copy(impact.point).addScaled(heading, stretch * (comesOut ? length : lead + deepest));
  const passage = { obstacleId: contact.surfaceId, isLevel: contact.kind === "level", material, comesOut };
  setPassages(sim, round, [
    ...passages,
    { ...passage, thickness: Math.min(thickness, deepest), end: end.toTriple(), heading: heading.toTriple() },
  ]);
  sim.entities.handle(round).store(PenetrationComponent, "spent", comesOut ? spent + thickness * hardness : power);
  impact.outcome = "passes";
}

/** How far a point is short of the plane at which a passage ends. */
const shortOf = ({ end, heading }: Passage, { x, y, z }: Vec3): number =>
  (end[0] - x) * heading[0] + (end[1] - y) * heading[1] + (end[2] - z) * heading[2];

function findEnd(sim: Simulation, round: number, segment: Segment, contact: Contact): void {
  const { from, delta } = segment;
  const sag = segment.radius - segment.ownRadius;
  const { passages } = stateOf(sim, round);
  for (let at = 0; at < passages.length; at++) {
    const [x, y, z] = passages[at].heading;
    const gap = shortOf(passages[at], from) - sag;
    const advance = delta.x * x + delta.y * y + delta.z * z;
    // A round that turns back inside a wall would never reach the plane, so it is stuck there.
    const fraction = gap <= 0 || advance < 4 * sag ? 0 : gap / advance;
    if (fraction > 1 || fraction >= contact.fraction) continue;
    contact.claim(PASSAGE_END);
    contact.fraction = fraction;
    contact.part = at;
    contact.normal.set(-x, -y, -z);
  }
}

const PASSAGE_END: ContactHandler = {
  settle({ sim, path }, { part, normal }) {
    const { passages } = stateOf(sim, path.index);
    const { obstacleId, material, thickness } = passages[part];
    const comesOut = passages[part].comesOut && shortOf(passages[part], path.position) < 1e-6;
    const event = { bulletId: sim.entities.idOf(path.index), obstacleId, material, ...path.position.toPoint() };
    setPassages(sim, path.index, passages.toSpliced(part, 1));
    if (comesOut) sim.events.raise(PenetrationEvents.PENETRATED, { ...event, thickness });
    else sim.events.raise(BulletEvents.BLOCKED, { ...event, nx: normal.x, ny: normal.y, nz: normal.z });
    return comesOut ? undefined : "blocked";
  },
};

/** A scene with no table may use materials only to choose its sounds. */
function checkMaterials({ entries, tables }: SceneDrafts, sim: Simulation): void {
  const known = [...entriesIn(tables, MATERIALS).keys(), ...sim.tables.of(MATERIALS).keys()];
  for (const { draft } of known.length > 0 ? entries : []) {
    const material = draft.components.get(ObstacleComponent)?.material as string | undefined;
    if (!material || known.includes(material)) continue;
    const place = draft.places.get(ObstacleComponent)?.field("material");
    place?.warn(`unknown material ${quote(material)}, so no round passes${suggest(material, known)}`);
  }
}
