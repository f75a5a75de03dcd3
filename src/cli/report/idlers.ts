import type { World } from "../../api/world.ts";
import { BeamComponent } from "../../features/beam/beam.ts";
import type { Contest } from "../../lab/contest.ts";
import { onHarm } from "../../lab/harm.ts";
import { LAUNCHERS, livingWith } from "../../launchers/launcher.ts";
import { diagnose } from "../../tuning/diagnose.ts";
import type { Handle } from "../../world/handle.ts";
import { figure, printable } from "../terminal.ts";
import { MOST_ROWS } from "./table.ts";

const SECONDS_BETWEEN_LOOKS = 1;
const BEAMS = livingWith(BeamComponent);
const PAUSES = ["reloading", "overheated", "empty", "pool"];

interface Story {
  hasFired: boolean;
  hasHit: boolean;
  hasHurt: boolean;
  /** The last time that something held it back. */
  finding?: { time: number; texts: string[] };
}

/**
 * Finds why launchers never fired or never hit. It looks while the battle lasts, since at its end a launcher or all its
 * enemies may be dead, which explains nothing.
 */
export class Idlers {
  readonly #world: World;
  readonly #contest: Contest;
  readonly #stories = new Map<string, Story>();
  #nextLook = Number.NEGATIVE_INFINITY;

  constructor(world: World, contest: Contest) {
    this.#world = world;
    this.#contest = contest;
    world.on("weapon.fired", ({ launcherId }) => this.#note(launcherId, { hasFired: true }));
    onHarm(world, ({ entityId, shooterId, weaponId, damage }) => {
      if (entityId === shooterId || !this.#stories.has(weaponId)) return;
      this.#note(weaponId, { hasFired: true, hasHit: true, ...(damage > 0 && { hasHurt: true }) });
    });
    for (const { id } of this.#launchers()) this.#note(id, {});
  }

  /** Call after each step. */
  watch(): void {
    for (const { id, sheet } of this.#world.simulation.matching(BEAMS)) {
      if (sheet.find(BeamComponent)?.length) this.#note(id, { hasFired: true });
    }
    if (this.#world.time >= this.#nextLook) this.#look();
  }

  lines(hasTargets: boolean): string[] {
    this.#look();
    const told = [...this.#stories]
      .map(([id, story]) => tell(id, story, hasTargets))
      .filter(({ length }) => length > 0);
    const rest = told.length > MOST_ROWS ? [`and ${figure(told.length - MOST_ROWS)} more`] : [];
    return told.length > 0 ? ["", ...told.slice(0, MOST_ROWS).flat(), ...rest].map(printable) : [];
  }

  #launchers(): readonly Handle[] {
    return this.#world.simulation.matching(LAUNCHERS);
  }

  #note(id: string, facts: Partial<Story>): void {
    const story = this.#stories.get(id) ?? { hasFired: false, hasHit: false, hasHurt: false };
    this.#stories.set(id, Object.assign(story, facts));
  }

  #look(): void {
    const world = this.#world;
    this.#nextLook = world.time + SECONDS_BETWEEN_LOOKS;
    const idle = this.#launchers().filter(({ id }) => !this.#stories.get(id)?.hasHurt);
    for (const { id } of idle) this.#note(id, {});
    if (this.#contest.isDecided()) return;
    for (const launcher of idle.slice(0, MOST_ROWS)) {
      const story = this.#stories.get(launcher.id) as Story;
      // A pause between shots does not say why the shots that left did nothing.
      const texts = diagnose(world, launcher)
        .filter(({ reason }) => (story.hasHit ? reason === "immune" : !story.hasFired || !PAUSES.includes(reason)))
        .map(({ text }) => text);
      if (texts.length > 0) story.finding = { time: world.time, texts };
    }
  }
}

function tell(id: string, { hasFired, hasHit, hasHurt, finding }: Story, hasTargets: boolean): string[] {
  if (hasHurt || (hasHit && !finding) || (hasFired && !hasTargets)) return [];
  const fault = `${id} ${hasHit ? "did no damage" : hasFired ? "never hit" : "never fired"}.`;
  if (!finding) return [`${fault} Check ${hasFired ? "its aim" : "that its trigger is pulled"}.`];
  return [`${fault} At ${finding.time.toFixed(2)} s:`, ...finding.texts.map((text) => `  ${text}`)];
}
