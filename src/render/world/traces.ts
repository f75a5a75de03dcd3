import type { World } from "../../api/world.ts";
import { HitscanComponent, Leaps } from "../../features/hitscan.ts";
import type { Trajectory } from "../../flight/trajectory.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Contact } from "../../space/contact.ts";
import { CURVED, ROUND } from "../../world/flags.ts";
import { newMatrix } from "../drawing/matrix.ts";
import type { Wires } from "../drawing/wires.ts";
import type { Moment } from "./moment.ts";

const [PATH, NORMAL] = [0x40e0ff, 0xff50e0];
const SECONDS_SHOWN = 1.5;
const SECONDS_BETWEEN_POINTS = 1 / 40;
const NORMAL_LENGTH = 2;
/** Paths and normals past this many would only hide each other. */
const MOST_SHOWN = 400;

interface Mark {
  time: number;
  at: number[];
}

/** The overlay's memory: where rounds have been, and the normals where they struck. */
export class Traces {
  /** By the life of what flew them. */
  private readonly paths = new Map<number, Mark[]>();
  private normals: (Mark & { to: number[] })[] = [];
  private readonly stops: (() => void)[];

  constructor(
    private readonly world: World,
    private readonly wires: Wires,
    private readonly moment: Moment,
  ) {
    this.stops = (["bullet.hit", "bullet.blocked", "bullet.ricochet"] as const).map((name) =>
      world.on(name, ({ bulletId, x, y, z, nx, ny, nz }) => {
        const mark = { time: world.eventTime, at: [x, y, z] };
        const to = [x + NORMAL_LENGTH * nx, y + NORMAL_LENGTH * ny, z + NORMAL_LENGTH * nz];
        if (this.normals.length < MOST_SHOWN) this.normals.push({ ...mark, to });
        const round = world.handleOf(bulletId);
        // A Hitscan round's path has its contacts already.
        if (round && !round.sheet.has(HitscanComponent)) this.paths.get(round.life)?.push(mark);
      }),
    );
    this.stops.push(
      world.simulation.use(Leaps).add((path, contact) => this.leap(path, contact)),
      world.on("world.restored", () => {
        this.paths.clear();
        this.normals = [];
      }),
    );
  }

  draw(): void {
    const { wires, paths } = this;
    const strength = ({ time }: Mark) => 1 - Math.abs(this.moment.now - time) / SECONDS_SHOWN;
    wires.frame.set(newMatrix());
    for (const index of this.inFlight()) this.extend(index);
    for (const [life, path] of paths) {
      while (path.length > 0 && strength(path[0]) <= 0) path.shift();
      if (path.length === 0) paths.delete(life);
      for (let at = 1; at < path.length; at++) {
        wires.ink(PATH, 0.6 * Math.max(0, strength(path[at])));
        wires.line(path[at - 1].at, path[at].at);
      }
    }
    this.normals = this.normals.filter((normal) => strength(normal) > 0);
    for (const normal of this.normals) {
      wires.ink(NORMAL, Math.min(1, 3 * strength(normal)));
      wires.line(normal.at, normal.to);
    }
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private leap({ index, position, delta, time: instant }: Trajectory, { fraction }: Contact): void {
    const time = this.world.simulation.time + instant;
    const start = new Vec3().copy(position).addScaled(delta, -fraction);
    this.pathOf(index)?.push({ time, at: [...start.toTriple()] }, { time, at: [...position.toTriple()] });
  }

  private pathOf(index: number): Mark[] | undefined {
    const { paths } = this;
    const life = this.world.simulation.store.columns.life[index];
    if (!paths.has(life) && paths.size < MOST_SHOWN) paths.set(life, []);
    return paths.get(life);
  }

  private inFlight(): number[] {
    const { entities, pools, store } = this.world.simulation;
    const named = [...entities.byId.values()].filter(({ active }) => active).map(({ index }) => index);
    const indexes = named.concat(...pools.all.map((pool) => pool.indexes()));
    return indexes.filter((index) => store.flags[index] & (ROUND | CURVED));
  }

  private extend(index: number): void {
    const { moment } = this;
    const path = this.pathOf(index);
    if (!path || moment.now < (path.at(-1)?.time ?? moment.now - SECONDS_SHOWN) + SECONDS_BETWEEN_POINTS) return;
    moment.visit(index);
    path.push({ time: moment.now, at: [...moment.pose.subarray(0, 3)] });
  }
}
