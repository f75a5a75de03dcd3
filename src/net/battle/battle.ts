import { createWorld } from "../../api/all-features.ts";
import { QUIET } from "../../api/create-world.ts";
import type { World } from "../../api/world.ts";
import { InputFormat } from "./input.ts";
import type { BattleState, Setup, Step } from "./protocol.ts";
import type { Rules } from "./rules.ts";
import { Seat } from "./seat.ts";

/** A world and its seats. The room and every client each run one: given the same steps, they hold the same bits. */
export class Battle {
  readonly world: World;
  readonly seats: readonly Seat[];
  readonly format: InputFormat;
  tick = 0;

  /** `onHint` hears each warning that arises from here on, once. */
  constructor(setup: Setup, rules: Rules, onHint?: (text: string) => void) {
    const { scene, hz, seed, maxLatency } = setup;
    // The scene's warnings were given once, as the server started.
    this.world = createWorld(scene, {
      ...QUIET,
      hz,
      seed,
      history: maxLatency,
      plugins: rules.plugins,
      raycast: rules.raycast,
      staticLevel: rules.staticLevel,
    });
    if (onHint) this.world.simulation.onWarning = onHint;
    if (rules.onDamage) this.world.onDamage((damage) => rules.onDamage?.(damage, this.world));
    this.format = new InputFormat(rules.controls);
    this.seats = setup.seats.map((shipId) => new Seat(shipId, this.world, setup, rules, this.format));
  }

  step({ orders = [], events = [] }: Step): void {
    this.tick++;
    for (const [seat, order] of orders) this.seats[seat].give(order);
    for (const event of events) this.world.emit(...(JSON.parse(event) as [string, unknown]));
    for (const seat of this.seats) seat.beforeStep();
    this.world.update(1 / this.world.hz);
  }

  save(): BattleState {
    return { tick: this.tick, seats: this.seats.map(({ state }) => ({ ...state })), snapshot: this.world.snapshot() };
  }

  load({ tick, seats, snapshot }: BattleState): void {
    this.tick = tick;
    for (const [at, seat] of this.seats.entries()) seat.state = { ...seats[at] };
    this.world.restore(snapshot);
  }
}
