import type { WorldEvents } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import { Battle } from "../battle/battle.ts";
import type { PackedInput } from "../battle/input.ts";
import type { BattleState, SentInput, Setup } from "../battle/protocol.ts";
import type { Rules } from "../battle/rules.ts";
import { overlay, removeRounds } from "./overlay.ts";

export type Shot = WorldEvents["weapon.fired"];

/** Seconds for which inputs are remembered: more than any room delays them. */
const MEMORY = 2;

/** Changes a world without its listeners hearing of it. */
function quietly({ simulation }: World, change: () => void): void {
  const { events } = simulation;
  const { isHeard } = events;
  events.isHeard = () => false;
  try {
    change();
  } finally {
    events.isHeard = isHeard;
  }
}

/**
 * Shows a player's own ship and rounds as they will be once the room has obeyed all that the player has pressed. Each
 * prediction starts afresh from the confirmed battle, so a wrong one lasts only until the truth arrives.
 */
export class Predictor {
  private readonly ahead: Battle;
  private readonly inputs: SentInput[] = [];
  /** The confirmed battle as it was before the prediction was laid over it. */
  private clean: BattleState | undefined;
  private shots: Shot[] = [];
  /** The last step whose shots have been told. */
  private told = 0;

  constructor(
    private readonly confirmed: Battle,
    private readonly seat: number,
    setup: Setup,
    rules: Rules,
  ) {
    this.ahead = new Battle(setup, rules);
    this.ahead.world.on("weapon.fired", (shot) => {
      if (shot.ownerId === setup.seats[seat] && this.ahead.tick > this.told) this.shots.push(shot);
    });
  }

  /** Notes what the player holds from the confirmed tick on. */
  record(input: PackedInput): void {
    const { inputs, confirmed } = this;
    inputs.push([confirmed.tick, input]);
    while (inputs.length > 1 && inputs[1][0] < confirmed.tick - MEMORY * confirmed.world.hz) inputs.shift();
  }

  /** Lays the prediction over the confirmed world, and returns the player's shots that it is the first to show. */
  show(): Shot[] {
    const { ahead, confirmed, seat } = this;
    const { shipId, state } = confirmed.seats[seat];
    const delay = state.order?.[0] ?? 1;
    this.clean = confirmed.save();
    this.shots = [];
    this.startAhead(this.clean, shipId);
    while (ahead.tick < confirmed.tick + delay) {
      const input = this.inputs.findLast(([seen]) => seen + delay <= ahead.tick + 1)?.[1] ?? ahead.format.idle;
      ahead.step({ orders: [[seat, [delay, input]]] });
    }
    this.told = Math.max(this.told, ahead.tick);
    const shown = confirmed.world.simulation;
    quietly(confirmed.world, () => shown.act(() => overlay(ahead.world.simulation, shown, shipId), undefined));
    return this.shots;
  }

  /** Takes the prediction off again. */
  hide(): void {
    const { clean, confirmed } = this;
    this.clean = undefined;
    if (clean) quietly(confirmed.world, () => confirmed.load(clean));
  }

  /** Other players' controls and rounds are never shown from the world ahead, so it is spared the work of them. */
  private startAhead(state: BattleState, shipId: string): void {
    const seats = state.seats.map((each, at) => (at === this.seat ? each : { ...each, order: null }));
    this.ahead.load({ ...state, seats });
    const sim = this.ahead.world.simulation;
    sim.act(() => removeRounds(sim, (ownerId) => ownerId !== shipId), undefined);
  }
}
