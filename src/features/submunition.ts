import { Luck } from "../damage/hit.ts";
import { Flyer } from "../flight/flyer.ts";
import { fanAngle } from "../launchers/salvo.ts";
import { Shot } from "../launchers/shot.ts";
import { cosDegrees, sinDegrees } from "../math/elementary.ts";
import { Quat } from "../math/quaternion.ts";
import { draw, drawFraction } from "../math/random.ts";
import { Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import type { Impact } from "../rounds/impact.ts";
import { latencyOf } from "../rounds/round-filter.ts";
import { frozenList } from "../schema/compound.ts";
import { amount, choice, type Field, number, optional, text } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { quote } from "../schema/problems.ts";
import { sourceOfRound } from "../space/sides.ts";
import { Targets } from "../space/targets.ts";
import { define, type RecordOf } from "../world/definition.ts";
import { BODY, CURVED, ENDS_ON_TIME } from "../world/flags.ts";
import type { Pool } from "../world/pool.ts";
import { Signal } from "../world/signal.ts";
import type { Simulation } from "../world/simulation.ts";
import { makeSource, NO_SOURCE } from "../world/source.ts";
import { DamageComponent } from "./damage/damage.ts";
import { senderOf, takeSeed } from "./damage/seeds.ts";
import { hintUnlessRound } from "./misuse.ts";
import { liftClear } from "./splash/cover.ts";

const REASON = choice({ choices: ["hit", "blocked", "fused", "contact", "range", "expired"] });
type Reason = typeof REASON.default;

const reasons: Field<readonly Reason[]> = {
  ...frozenList<Reason, Reason>(REASON.schema, REASON.read),
  default: Object.freeze(["hit", "blocked", "fused"]),
};

/** A round that is this many splits away from a launcher splits no further. */
const MOST_GENERATIONS = 16;

/** When its round ends, launches more from there: shrapnel, bomblets, or a Hazard left behind. */
export const SubmunitionComponent = define({
  name: "Submunition",
  fields: {
    /** Where they come from. They may be rounds, or any other entities. */
    pool: text(),
    /** The reasons for the round's end that set it off, out of "hit", "blocked", "fused", "contact", "range" and "expired". */
    on: reasons,
    /** How many it launches. */
    count: number({ default: 1, min: 0, max: LIMITS.pellets, isWhole: true }),
    /** Their speed. They inherit none. */
    speed: amount(0),
    /** They are scattered within this many degrees of its flight. */
    cone: number({ default: 180, min: 0, max: 180 }),
    /** If given, they fly level instead, spread evenly over this many degrees about +Y. 360 is a ring. */
    fan: optional(number({ min: 0, max: 360 })),
  },
  // The seed is taken at the launch, whose instant is the same at any step length.
  columns: { splitSeed: "private", generation: "private" },
  traits: ENDS_ON_TIME,
  takesFromPool: true,
  extensions: [
    RoundBehaviours.add({
      onEnd: ({ sim, round }) => sim.use(Splitter).note(round),
      afterEnd: (impact, reason) => impact.sim.use(Splitter).split(impact, reason),
    }),
  ],
  // Damage keeps the world's seeds in saves.
  install: (sim) => sim.registry.add(DamageComponent),
  onEnter(sim, index): void {
    sim.store.extraColumns.splitSeed[index] = takeSeed(sim, draw(senderOf(sim, index), 1));
  },
  prepare(_given, reading): void {
    hintUnlessRound(reading);
  },
});

type Submunition = RecordOf<typeof SubmunitionComponent>;

/** Tells a report of each child as it is launched: its index, and the id that its parent had. */
export class Splits extends Signal<number, string> {}

/** Launches a round's children once it is gone, so that they can have its slot. */
class Splitter {
  private readonly sim: Simulation;
  private readonly shot: Shot;
  private readonly flyer: Flyer;
  private readonly splits: Splits;
  private readonly heading = new Vec3();
  private readonly frame = new Quat();
  // What is kept of the parent.
  private id = "";
  private source = NO_SOURCE;
  private seed = 0;
  private generation = 0;
  private latency = 0;
  private radius = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.shot = new Shot(sim);
    this.flyer = new Flyer(sim);
    this.splits = sim.use(Splits);
  }

  note(round: number): void {
    const { sim } = this;
    const { columns, extraColumns } = sim.store;
    if (this.splits.size > 0) this.id = sim.entities.idOf(round);
    this.source = sourceOfRound(sim, round);
    this.seed = extraColumns.splitSeed[round];
    this.generation = extraColumns.generation[round];
    this.latency = latencyOf(sim, round);
    this.radius = columns.radius[round];
  }

  split(impact: Impact, reason: string): void {
    const { sim, shot } = this;
    const props = impact.sheet.find(SubmunitionComponent) as Submunition;
    const pool = props.on.includes(reason as Reason) ? this.poolOf(props) : undefined;
    if (pool === undefined) return;
    const passedLife = impact.victim?.life;
    const source = passedLife === this.source.passedLife ? this.source : makeSource({ ...this.source, passedLife });
    const key = draw(this.seed, sim.use(Luck).key);
    const room = Math.max(0, pool.blueprint.column("radius") - this.radius);

    this.face(impact.arrival, props);
    for (let nth = 0; nth < props.count; nth++) {
      const index = shot.take(pool, "spareLiving");
      if (index < 0) return;
      shot.startAt(liftClear(shot.muzzle.copy(impact.point), impact.contact, room));
      shot.orientation.fromForward(this.frame.rotate(scatter(shot.velocity, props, key, nth)));
      shot.velocity.scale(props.speed);
      shot.latency = this.latency;
      shot.releaseQuietly(index, source);
      this.splits.emit(index, this.id);
      if (sim.store.flags[index] & BODY) this.catchUp(index);
      if (!sim.store.sheets[index].has(SubmunitionComponent)) continue;
      sim.store.extraColumns.generation[index] = this.generation + 1;
      sim.store.extraColumns.splitSeed[index] = draw(this.seed, nth);
    }
  }

  private poolOf({ pool: name }: Submunition): Pool | undefined {
    const { sim } = this;
    const pool = sim.pools.named(name);
    if (pool === undefined) sim.hint(`A Submunition launched nothing, because there is no pool ${quote(name)}.`);
    else if (this.generation < MOST_GENERATIONS) return pool;
    else sim.hint(`Rounds split ${MOST_GENERATIONS} times in a row, so the next from ${quote(name)} were dropped.`);
    return undefined;
  }

  /** A fan is level whatever the flight. A round at rest scatters about +Y. */
  private face(flight: Vec3, { fan }: Submunition): void {
    const heading = this.heading.copy(flight);
    if (fan !== undefined) heading.y = 0;
    if (heading.isZero()) heading.set(0, fan === undefined ? 1 : 0, fan === undefined ? 0 : 1);
    this.frame.fromForward(heading);
  }

  /** The other bodies have already moved to the end of the pass. */
  private catchUp(index: number): void {
    const { sim, flyer } = this;
    flyer.load(index);
    flyer.path.model.prepare();
    flyer.path.time = sim.instant;
    if ((sim.store.flags[index] & (CURVED | ENDS_ON_TIME)) !== (CURVED | ENDS_ON_TIME))
      flyer.path.coastTo(sim.poseInstant);
    else sim.use(Targets).trails.set(sim.entities.handle(index), flyer.path.trailTo(sim.poseInstant));
    flyer.path.save();
  }
}

/** Writes the direction of one child, with the parent's flight along +Z. */
function scatter(out: Vec3, { fan, cone, count }: Submunition, key: number, nth: number): Vec3 {
  if (fan !== undefined) {
    const yaw = fanAngle(fan, nth, count);
    return out.set(sinDegrees(yaw), 0, cosDegrees(yaw));
  }
  const ahead = 1 - drawFraction(key, 2 * nth) * (1 - cosDegrees(cone));
  const aside = Math.sqrt(1 - ahead * ahead);
  const around = 360 * drawFraction(key, 2 * nth + 1);
  return out.set(aside * cosDegrees(around), aside * sinDegrees(around), ahead);
}
