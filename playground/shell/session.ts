import type { Controls } from "./controls.ts";
import type { AnyGame, GameFile, Match, Outcome } from "./game.ts";

export type Phase = "attract" | "playing" | "won" | "lost";

/** Ahead of pilots, gunners and launchers, so that a press acts in the step that reads it. */
const RULES_PRIORITY = 100;
const SECONDS_BETWEEN_DEMOS = 3;

/** One match after another: the attract mode until someone starts, then a win or a loss, then a restart. */
export class Session {
  readonly switches: Set<string>;
  match: Match;
  outcome: Outcome | undefined;
  /** What each match is made from, if the player gave the game one. */
  file: GameFile | undefined;
  private readonly game: AnyGame;
  private readonly readControls: () => Controls;
  private isAttract = true;
  private seed = 0;
  private endedAt = 0;
  private finalReadouts: Record<string, string> | undefined;
  /** What the player chose while waiting to start. */
  private choice: number | undefined;

  constructor(game: AnyGame, readControls: () => Controls) {
    this.game = game;
    this.readControls = readControls;
    this.switches = new Set(game.switches?.filter((rule) => rule.isOnAtFirst).map((rule) => rule.id));
    this.match = this.createMatch();
  }

  get phase(): Phase {
    if (this.isAttract) return "attract";
    if (!this.outcome) return "playing";
    return this.outcome.won ? "won" : "lost";
  }

  /** They stop with the outcome, which may quote them, although the world runs on. */
  get readouts(): Record<string, string> {
    return this.finalReadouts ?? this.match.readouts();
  }

  /** Hands a fresh match to the player. */
  start(): void {
    this.isAttract = false;
    this.replaceMatch();
    if (this.choice !== undefined) this.match.choose?.(this.choice);
    this.choice = undefined;
  }

  attract(): void {
    this.isAttract = true;
    this.replaceMatch();
  }

  choose(index: number): void {
    if (this.phase !== "playing") this.choice = index;
    this.match.choose?.(index);
  }

  toggle(id: string): void {
    if (!this.switches.delete(id)) this.switches.add(id);
    this.match.setSwitches?.(this.switches);
  }

  advance(seconds: number): void {
    const { world } = this.match;
    if (world.paused) this.match.whilePaused?.(this.readControls(), seconds);
    if (this.match.advance) this.match.advance(seconds);
    else world.advance(seconds);
    if (this.isAttract && this.outcome && world.time > this.endedAt + SECONDS_BETWEEN_DEMOS) this.replaceMatch();
  }

  private replaceMatch(): void {
    this.match.world.dispose();
    this.outcome = this.finalReadouts = undefined;
    this.match = this.createMatch();
  }

  private createMatch(): Match {
    const match = this.game.createMatch(++this.seed, this.file);
    match.setSwitches?.(this.switches);
    match.world.addSystem({
      name: "Rules",
      priority: RULES_PRIORITY,
      onUpdate: (world, dt) => {
        if (this.outcome) return;
        match.step(this.isAttract ? match.autopilot() : this.readControls(), dt);
        this.outcome = match.outcome();
        if (this.outcome) this.finalReadouts = match.readouts();
        this.endedAt = world.time;
      },
    });
    return match;
  }
}
