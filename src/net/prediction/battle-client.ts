import type { Entity } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import { requireNumber } from "../../api/world.ts";
import { Battle } from "../battle/battle.ts";
import { isSameInput, type PackedInput } from "../battle/input.ts";
import {
  KILLS_KEPT,
  type Kill,
  MESSAGES,
  type Score,
  type SentInput,
  type Step,
  type Welcome,
} from "../battle/protocol.ts";
import type { Controls, Input, Rules } from "../battle/rules.ts";
import { addKills, NO_SCORE } from "../battle/score.ts";
import { Playback } from "./playback.ts";
import { Predictor, type Shot } from "./predictor.ts";

/** Seconds. An input that has not changed is sent again this often, so that the room can time it. */
const HEARTBEAT = 0.1;
/** Seconds of steps that may pile up, as they do in a hidden tab, before a fresh welcome is cheaper. */
const LONGEST_PILE = 10;

/** One player's view of a room. Make one with `joinBattle`. */
export class BattleClient<C extends Controls = Controls> {
  /** For drawing and listening; writes to it are lost. Each of its events happened in the room too. */
  readonly world: World;
  readonly shipId: string;

  readonly #battle: Battle;
  readonly #seat: number;
  readonly #maxLatency: number;
  readonly #predictor: Predictor;
  readonly #playback: Playback<Step | Welcome>;
  readonly #send: (type: string, message?: SentInput) => void;
  readonly #shotListeners = new Set<(shot: Shot) => void>();
  #kills: Kill[] = [];
  #score = NO_SCORE;
  #corrections = 0;
  /** "astray" has asked for a welcome and plays on meanwhile; "lost" has thrown steps away, and has yet to ask. */
  #standing: "following" | "astray" | "lost" = "following";
  /** Whether the steps that arrive carry on from those in hand. */
  #isUnbroken = true;
  #pressed: PackedInput | undefined;
  #lastSent: SentInput | undefined;

  /** @internal */
  constructor(welcome: Welcome, rules: Rules, send: (type: string, message?: SentInput) => void) {
    const { setup, seat } = welcome;
    this.#battle = new Battle(setup, rules);
    this.#seat = seat;
    this.#maxLatency = setup.maxLatency;
    this.#predictor = new Predictor(this.#battle, seat, setup, rules);
    this.#playback = new Playback(setup.hz);
    this.#send = send;
    this.world = this.#battle.world;
    this.shipId = setup.seats[seat];
    this.#startFrom(welcome);
  }

  /** The player's own. Undefined if the game has removed it. */
  get ship(): Entity | undefined {
    return this.#battle.seats[this.#seat].ship;
  }

  /** The ids of the ships that have players now. */
  get players(): string[] {
    return this.#battle.seats.filter(({ state }) => state.order).map(({ shipId }) => shipId);
  }

  /** The room's latest thousand, oldest first, those from before joining or during a drop included. */
  get kills(): readonly Kill[] {
    return this.#kills;
  }

  /** This player's kills and deaths: none from before they took the ship, or from while the computer flew it. */
  get score(): Score {
    return this.#score;
  }

  /** The seconds that this player's rounds look back: the room's measure of their delay, up to its cap. */
  get latency(): number {
    const delay = this.#battle.seats[this.#seat].state.order?.[0] ?? 0;
    return Math.min(delay / this.world.hz, this.#maxLatency);
  }

  /** How often this client's battle has been found to differ from the room's. With sound rules it stays 0. */
  get corrections(): number {
    return this.#corrections;
  }

  /** Hears each of the player's own shots as it is predicted, ahead of its `weapon.fired`. Returns what stops it. */
  onShot(listener: (shot: Shot) => void): () => void {
    this.#shotListeners.add(listener);
    return () => void this.#shotListeners.delete(listener);
  }

  /** Call once a frame, in place of `world.advance`, with what the player holds. Returns the number of steps taken. */
  advance(frameSeconds: number, input: Partial<Input<C>> = {}): number {
    requireNumber("frameSeconds", frameSeconds, Number.MAX_VALUE);
    const { format } = this.#battle;
    const pressed = format.merge(this.#pressed, format.pack(input as Input<Controls>));
    if (this.#standing === "lost") this.#askForWelcome();
    const entries = this.#playback.take(frameSeconds);
    this.#pressed = entries.length > 0 ? undefined : pressed;
    if (entries.length > 0) this.#play(entries, pressed);
    this.world.carry = this.#playback.alpha / this.world.hz;
    return entries.length;
  }

  /** @internal */
  receiveSteps(steps: readonly Step[]): void {
    if (this.#playback.secondsInHand > LONGEST_PILE) {
      this.#playback.clear();
      this.#isUnbroken = false;
      this.#standing = "lost";
    }
    if (this.#isUnbroken) for (const step of steps) this.#playback.add(step);
  }

  /** @internal */
  receiveWelcome(welcome: Welcome): void {
    this.#isUnbroken = true;
    this.#playback.add(welcome);
  }

  #play(entries: readonly (Step | Welcome)[], input: PackedInput): void {
    // As in a world, a listener that throws leaves nothing half done, and its error then reaches the caller.
    const failures: unknown[] = [];
    const attempt = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        failures.push(error);
      }
    };
    this.#predictor.hide();
    for (const entry of entries) attempt(() => ("state" in entry ? this.#startFrom(entry) : this.#follow(entry)));
    this.#submit(input);
    for (const shot of this.#predictor.show()) {
      for (const listener of this.#shotListeners) attempt(() => listener(shot));
    }
    if (failures.length > 0) throw failures[0];
  }

  #startFrom({ state, kills, score }: Welcome): void {
    this.#score = score;
    this.#kills = [...kills];
    this.#standing = "following";
    this.#battle.load(state);
  }

  #follow(step: Step): void {
    if (step.kills) this.#kills = [...this.#kills, ...step.kills].slice(-KILLS_KEPT);
    try {
      this.#battle.step(step);
    } finally {
      // The step has been taken even if a listener threw.
      if (step.kills) this.#score = addKills(this.#score, this.#battle.seats[this.#seat], step.kills);
    }
    if (step.hash === undefined || this.#standing !== "following" || step.hash === this.world.hash()) return;
    this.#corrections++;
    this.#askForWelcome();
  }

  #askForWelcome(): void {
    this.#standing = "astray";
    this.#send(MESSAGES.HELLO);
  }

  #submit(input: PackedInput): void {
    const { tick } = this.#battle;
    const last = this.#lastSent;
    // The room takes one input for each tick, and a welcome may repeat a tick.
    if (last && (tick <= last[0] || (isSameInput(input, last[1]) && tick < last[0] + HEARTBEAT * this.world.hz)))
      return;
    this.#lastSent = [tick, input];
    this.#predictor.record(input);
    this.#send(MESSAGES.INPUT, this.#lastSent);
  }
}
