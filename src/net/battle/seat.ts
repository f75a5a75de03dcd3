import type { Entity } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import type { Handle } from "../../world/handle.ts";
import type { InputFormat } from "./input.ts";
import type { Order, SeatState, Setup } from "./protocol.ts";
import type { Rules } from "./rules.ts";
import { setOnLaunchers } from "./weapons.ts";

/** What flies and fires a ship while it has no player. */
function crewOf(ship: Handle): string[] {
  const crew = ship.sheet.archetype.definitions.filter(
    ({ automates }) => automates === "flight" || automates === "trigger",
  );
  return crew.map(({ name }) => name).sort();
}

const MOTION = ["Transform6DOF", "Velocity6DOF"];

type Saved = [component: string, props: Record<string, unknown>][];

const save = (ship: Entity, names: string[]): Saved =>
  names.flatMap((name): Saved => (ship.has(name) ? [[name, ship.get(name)?.serialize() ?? {}]] : []));

/** One ship that a player may take. */
export class Seat {
  state: SeatState = { order: null, stepsDead: 0 };
  private readonly crew: Saved;
  private readonly start: Saved;

  /** The world must be as its scene made it. */
  constructor(
    readonly shipId: string,
    private readonly world: World,
    private readonly setup: Setup,
    private readonly rules: Rules,
    private readonly format: InputFormat,
  ) {
    const ship = world.getEntity(shipId) as Entity;
    this.crew = save(ship, crewOf(world.requireHandle(ship)));
    this.start = save(ship, MOTION);
  }

  /** Undefined if the game has removed it. */
  get ship(): Entity | undefined {
    const ship = this.world.getEntity(this.shipId);
    return ship?.active ? ship : undefined;
  }

  give(order: Order | null): void {
    const { ship } = this;
    const wasTaken = this.state.order !== null;
    this.state.order = order;
    if (!ship || wasTaken === (order !== null)) return;
    if (wasTaken) this.obey(ship, [0, this.format.idle]);
    for (const [name, props] of this.crew) {
      if (wasTaken) ship.add(name, props);
      else ship.remove(name);
    }
  }

  beforeStep(): void {
    const { ship, state } = this;
    if (!ship) return;
    const { hz, respawnSeconds = Number.POSITIVE_INFINITY } = this.setup;
    state.stepsDead = ship.hasTag("dead") ? state.stepsDead + 1 : 0;
    if (state.stepsDead > respawnSeconds * hz) this.respawn(ship);
    if (state.order) this.obey(ship, state.order);
  }

  private obey(ship: Entity, [delay, input]: Order): void {
    const { hz, maxLatency } = this.setup;
    setOnLaunchers(ship, () => "latency", Math.min(delay / hz, maxLatency));
    if (!ship.hasTag("dead")) this.rules.control(ship, this.format.unpack(input), 1 / hz);
  }

  private respawn(ship: Entity): void {
    for (const [name, props] of this.start) {
      if (name === "Transform6DOF") this.world.teleport(ship, props);
      else ship.add(name, props);
    }
    this.world.revive(ship);
    this.state.stepsDead = 0;
  }
}
