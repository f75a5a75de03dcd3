import { openReplay, type Replay } from "gunnery";
import { bulletml } from "gunnery/bulletml";

export interface Death {
  /** The step in which it happened. */
  readonly step: number;
  readonly entityId: string;
  readonly killerId: string;
}

/** Milliseconds of a frame for catching up with the slider, and for looking ahead. */
const SEEKING_TIME = 12;
const SCOUTING_TIME = 3;
const STEPS_IN_A_LEAP = 30;

/** Calls `work` until it returns false or the time is up. */
function within(milliseconds: number, work: () => boolean): void {
  const deadline = performance.now() + milliseconds;
  while (work() && performance.now() < deadline);
}

/** A replay that never holds up a frame for long. A second copy runs ahead to find the deaths and check the hashes. */
export class Reel {
  readonly bytes: Uint8Array;
  readonly replay: Replay;
  /** Those found so far. */
  readonly deaths: Death[] = [];
  private readonly scout: Replay;
  private wanted: number | undefined;
  private furthest = 0;

  /** Throws if the bytes are no replay. */
  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.replay = openReplay(bytes, { plugins: [bulletml] });
    this.scout = openReplay(bytes, { plugins: [bulletml] });
    this.scout.world.on("health.died", (death) => this.deaths.push({ ...death, step: this.scout.step + 1 }));
  }

  /** The step that is shown, or that is on its way. */
  get step(): number {
    return this.wanted ?? this.replay.step;
  }

  get isPlaying(): boolean {
    return !this.replay.world.paused && this.step < this.replay.steps;
  }

  /** Playing from the end starts again. */
  set isPlaying(isOn: boolean) {
    if (isOn && this.step === this.replay.steps) this.goTo(0);
    this.replay.world.paused = !isOn;
  }

  /** What a viewer should know before trusting what they see. */
  get doubts(): string[] {
    const { warnings, mismatch } = this.scout;
    return [
      ...warnings,
      ...(mismatch ? [`Step ${mismatch.step} differs from the recording: ${mismatch.reason}.`] : []),
    ];
  }

  goTo(step: number): void {
    this.wanted = Math.min(this.replay.steps, Math.max(0, Math.round(step)));
  }

  advance(seconds: number): void {
    if (this.wanted === undefined) this.replay.advance(seconds);
    else within(SEEKING_TIME, () => this.approach(this.step));
    within(SCOUTING_TIME, () => this.scout.next());
  }

  /** Steps that have been played once are quick to reach; the rest must each be played. Returns whether there is more. */
  private approach(step: number): boolean {
    const { replay } = this;
    this.furthest = Math.max(this.furthest, replay.step);
    // A seek is silent, and a single step should show its sparks.
    if (step === replay.step + 1) replay.next();
    replay.seek(Math.min(step, this.furthest + STEPS_IN_A_LEAP));
    if (replay.step === step) this.wanted = undefined;
    return this.wanted !== undefined;
  }
}
