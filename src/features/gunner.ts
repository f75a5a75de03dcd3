import { type Aimer, Aimers, ceaseFire, letGo } from "../aiming/aimer.ts";
import { FireControl, type Limits, type Orders } from "../aiming/fire-control.ts";
import { type Launcher, launchersOf, livingWith } from "../launchers/launcher.ts";
import { cosDegrees } from "../math/elementary.ts";
import type { Vec3 } from "../math/vector.ts";
import { boolean, number, text } from "../schema/field.ts";
import { isSilenced } from "../world/carriers.ts";
import { type Definition, define, type RecordOf } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../world/system.ts";
import { hintUnlessLauncher } from "./misuse.ts";

const GUNNER: Aimer = {
  ordersOf: (entity): Gunner => entity.record(GunnerComponent),
  takeUp: (launcher) => launcher.entity.sim.use(Sight).takeUp(launcher),
};

/** Holds its launcher's trigger while an enemy is in range, in its cone and not behind a wall. It does not aim. */
export const GunnerComponent = define({
  name: "Gunner",
  fields: {
    /** The most degrees between where it points and where it would have to point to hit. */
    cone: number({ default: 3, min: 0, max: 180 }),
    /** Shoots at this tag, in place of the other teams. */
    targetTag: text(),
    /** If false, it fires though a wall or the level is in the way. */
    lineOfSight: boolean({ default: true }),
  },
  requires: [Transform6DOFComponent],
  automates: "trigger",
  extensions: [Aimers.add(GUNNER)],
  systems: (): CoreSystem[] => [GunnerSystem],
  onDetach: letGo,
  checkScene: ({ entries }): void => hintUnlessLauncher(GunnerComponent as Definition, entries),
});

type Gunner = RecordOf<typeof GunnerComponent>;

const GUNNERS = livingWith(GunnerComponent);

/** One gunner's orders and cone. */
class Sight implements Orders, Limits {
  targetTag = "";
  targetId = "";
  lineOfSight = true;
  readonly arc = "either";
  readonly canTurn = false;
  spread = 0;

  private readonly control: FireControl;
  private leastCosine = 1;

  constructor(sim: Simulation) {
    this.control = sim.use(FireControl);
  }

  /** What it is not told itself, it takes from whatever turns the launcher. */
  takeUp(launcher: Launcher): FireControl {
    const { entity } = launcher;
    const { cone, targetTag, lineOfSight } = entity.record(GunnerComponent);
    const turner = Aimers.of(entity.sheet).at(1)?.ordersOf(entity);
    this.targetTag = targetTag || (turner?.targetTag ?? "");
    this.targetId = turner?.targetId ?? "";
    this.lineOfSight = lineOfSight && turner?.lineOfSight !== false;
    this.leastCosine = cosDegrees(cone) - 1e-15;
    this.spread = Math.sqrt(2 - 2 * this.leastCosine);
    return this.control.takeUp(launcher, this, this);
  }

  /** With the lead outside the cone, a shot along the bore may still meet a big hull. */
  confine(direction: Vec3): void {
    const { bore } = this.control.lead;
    if (direction.dot(bore) < this.leastCosine) direction.copy(bore);
  }
}

function workTrigger(entity: Handle): void {
  const launcher = launchersOf(entity).at(0);
  if (launcher === undefined) return;
  if (!isSilenced(entity) && GUNNER.takeUp(launcher).hasShot()) launcher.setTrigger(true);
  else ceaseFire(launcher);
}

export const GunnerSystem: CoreSystem = {
  name: "Gunner",
  priority: 85,
  order: 3,
  query: GUNNERS,
  nextBreak: reactingWhile(GUNNERS),
  run(sim, entities) {
    if (entities.length > 0) sim.use(FireControl).survey();
    for (let at = 0; at < entities.length; at++) workTrigger(entities[at]);
  },
};
