import { isObject, type Values } from "../schema/names.ts";
import { NAMED } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { Callbacks } from "./signal.ts";
import type { Simulation } from "./simulation.ts";

export type Listener = (payload: unknown, name: string) => void;

interface Notice {
  /** An event's name, or a call that must wait like an event. */
  what: string | (() => void);
  payload: unknown;
  time: number;
  serial: number;
}

const EVERYTHING = "*";
const FEW = 12;

/** Gathers events while a system runs, and delivers them after it in the order that they happened. */
export class Events {
  /** While true, listeners hear nothing. */
  isMuted = false;
  /** How many deliveries are over. All that listeners set off is heard within the same one. */
  deliveries = 0;
  /** The instant of the event being heard, or of the one to which a replay repeats the answer. */
  time: number | undefined = undefined;

  private readonly sim: Simulation;
  private readonly subscriptions = new Map<string, Callbacks<Listener>>();
  /** The keys of `subscriptions`, while they are few. Every shot asks, and a short search is quicker than a Map. */
  private heard: readonly string[] | undefined = [];
  private hearsEverything = false;
  private queue: Notice[] = [];
  private serial = 0;
  private current: Notice | undefined;
  private ended: number[] = [];
  /** Lives that are over, each readable by the events raised before `until`. */
  private readonly ghosts = new Map<string, { entity: Handle; until: number }[]>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  get isDelivering(): boolean {
    return this.current !== undefined;
  }

  /** Whether anything has yet to be heard. */
  get isWaiting(): boolean {
    return this.queue.length > 0;
  }

  on(name: string, listener: Listener): () => void {
    const listeners = this.subscriptions.get(name) ?? new Callbacks<Listener>();
    const remove = listeners.add(listener);
    this.subscriptions.set(name, listeners);
    this.listHeard();
    return () => {
      remove();
      if (this.subscriptions.get(name)?.size === 0) this.subscriptions.delete(name);
      this.listHeard();
    };
  }

  private listHeard(): void {
    this.heard = this.subscriptions.size > FEW ? undefined : [...this.subscriptions.keys()];
    this.hearsEverything = this.subscriptions.has(EVERYTHING);
  }

  /** Ask before building a payload. */
  isHeard(name: string): boolean {
    const { heard } = this;
    if (heard === undefined) return this.hearsEverything || this.subscriptions.has(name);
    for (let at = 0; at < heard.length; at++) if (heard[at] === name) return true;
    return this.hearsEverything;
  }

  /** Raises one of the engine's events, at some instant of the step or else the present one. */
  raise<Payload extends object>(name: string, payload: Payload, instant = this.sim.instant): void {
    if (!this.isHeard(name)) return;
    // A save turns −0 into 0, and a payload must not tell the difference.
    for (const key in payload) if (payload[key] === 0) (payload as Values)[key] = 0;
    this.enqueue(name, payload, instant);
  }

  enqueue(what: Notice["what"], payload?: unknown, instant = this.sim.instant): void {
    this.queue.push({ what, payload, time: this.sim.time + instant, serial: this.serial++ });
  }

  deliver(): void {
    if (this.queue.length === 0 || this.current) return;
    // What listeners raise joins the end of the queue, and is reached by this same loop.
    for (const notice of this.queue.sort((a, b) => a.time - b.time)) {
      this.current = notice;
      this.time = notice.time;
      if (typeof notice.what === "function") this.sim.guard(notice.what);
      else if (!this.isMuted) {
        if (notice.what !== EVERYTHING) this.notify(notice.what, notice);
        this.notify(EVERYTHING, notice);
      }
    }
    this.current = this.time = undefined;
    this.deliveries++;
    this.queue = [];
    for (const index of this.ended) this.sim.store.flags[index] &= ~NAMED;
    this.ended = [];
    this.ghosts.clear();
  }

  private notify(key: string, { what, payload }: Notice): void {
    for (const listener of this.subscriptions.get(key)?.all ?? []) {
      if (!listener.isRemoved) this.sim.guard(() => listener.call(payload, what as string));
    }
  }

  noteEnded(index: number): void {
    if (this.queue.length === 0) return;
    this.sim.store.flags[index] |= NAMED;
    this.ended.push(index);
  }

  keepReadable(entity: Handle): void {
    const lives = this.ghosts.get(entity.id) ?? [];
    lives.push({ entity, until: this.serial });
    this.ghosts.set(entity.id, lives);
  }

  /** The life that the event being heard means by an id, if that life is already gone. */
  ghost(id: string): Handle | undefined {
    const { current } = this;
    const lives = this.ghosts.get(id);
    if (!lives || !current || !isObject(current.payload) || !Object.values(current.payload).includes(id)) return;
    return lives.find(({ until }) => current.serial < until)?.entity;
  }
}
