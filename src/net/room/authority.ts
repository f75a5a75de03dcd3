import { quote } from "../../schema/problems.ts";
import { Battle } from "../battle/battle.ts";
import { isSameInput } from "../battle/input.ts";
import {
  KILLS_KEPT,
  type Kill,
  type Order,
  PROTOCOL_VERSION,
  type Score,
  type Setup,
  SIMULATION_VERSION,
  type Step,
  type Welcome,
} from "../battle/protocol.ts";
import type { Rules } from "../battle/rules.ts";
import { addKills, NO_SCORE } from "../battle/score.ts";
import { InputQueue } from "./input-queue.ts";

/** Seconds between the hashes by which clients check themselves. */
const CHECK_INTERVAL = 1;

const isSameOrder = (a: Order | null, b: Order | null): boolean =>
  a && b ? a[0] === b[0] && isSameInput(a[1], b[1]) : a === b;

/** The battle that counts. It decides what goes into each step, and knows nothing of sockets or clocks. */
export class Authority {
  readonly battle: Battle;
  readonly kills: Kill[] = [];
  /** By seat, for those whose players are connected. */
  private readonly queues = new Map<number, InputQueue>();
  /** By seat. */
  private scores: Score[];
  private next: Step = {};
  private freshKills: Kill[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly rules: Rules,
    onHint: (text: string) => void,
  ) {
    this.battle = new Battle(setup, rules, onHint);
    this.scores = setup.seats.map(() => NO_SCORE);
    const { world } = this.battle;
    world.on("health.died", ({ entityId, killerId }) => {
      this.freshKills.push({ time: world.eventTime, entityId, killerId });
    });
  }

  /** Gives a seat to its player from the next step on, and returns all that their client needs to follow. */
  welcome(seat: number): Welcome {
    const { setup, battle, kills } = this;
    if (!this.queues.has(seat)) this.queues.set(seat, new InputQueue(battle.format, setup.hz));
    return {
      version: PROTOCOL_VERSION,
      simulation: SIMULATION_VERSION,
      controls: JSON.stringify(this.rules.controls),
      setup,
      seat,
      state: battle.save(),
      kills: [...kills],
      score: this.scores[seat],
    };
  }

  /** For a seat that goes to a new player. */
  resetScore(seat: number): void {
    this.scores[seat] = NO_SCORE;
  }

  vacate(seat: number): void {
    this.queues.delete(seat);
  }

  receive(seat: number, message: unknown): void {
    this.queues.get(seat)?.receive(message, this.battle.tick);
  }

  /** Checks an event now, and emits it at the start of the next step. */
  emit(name: string, payload: unknown): void {
    if (typeof name !== "string") throw new TypeError(`An event's name must be text, not ${quote(name)}.`);
    this.battle.world.simulation.readCommand(name, payload);
    this.next.events ??= [];
    this.next.events.push(JSON.stringify(payload === undefined ? [name] : [name, payload]));
  }

  /** Takes one step, and returns it as clients are to be told it. */
  step(): Step {
    const { battle, kills, next: step } = this;
    this.next = {};
    for (const [seat, { state }] of battle.seats.entries()) {
      const order = this.queues.get(seat)?.take(battle.tick + 1) ?? null;
      if (isSameOrder(order, state.order)) continue;
      step.orders ??= [];
      step.orders.push([seat, order]);
    }
    battle.step(step);
    if (this.freshKills.length > 0) {
      step.kills = this.freshKills;
      this.scores = this.scores.map((score, seat) => addKills(score, battle.seats[seat], this.freshKills));
      this.freshKills = [];
      for (const kill of step.kills) if (kills.push(kill) > KILLS_KEPT) kills.shift();
    }
    if (battle.tick % Math.ceil(CHECK_INTERVAL * this.setup.hz) === 0) step.hash = battle.world.hash();
    return step;
  }
}
