import { type Entity, HealthComponent, TeamComponent, type World } from "../../index.ts";

export interface Target {
  id: string;
  hp: number;
  maxHp: number;
  dead: boolean;
}

/** Everything in play that has health, wreckage aside. */
export function targetsIn(world: World): Target[] {
  return world.query({ required: [HealthComponent], excludedTags: ["debris"] }).map((entity) => {
    const { hp, maxHp } = entity.get(HealthComponent) ?? { hp: 0, maxHp: 0 };
    return { id: entity.id, hp, maxHp, dead: entity.hasTag("dead") };
  });
}

function sideOf(entity: Entity): string {
  return entity.get(TeamComponent)?.name || (entity.hasTag("player") ? "the player" : "the rest");
}

/** The sides that still have someone alive. A gunner that cannot be hurt counts, unless it rides another. */
function sidesLeftIn(world: World): string[] {
  const living = world.query({
    anyOf: ["Health", "Gunner", "Turret"],
    excluded: ["Mount"],
    excludedTags: ["dead", "debris"],
  });
  const players = world.query({ tags: ["player"], excludedTags: ["dead"] });
  return [...new Set([...living, ...players].map(sideOf))];
}

/** Follows who is left in a world. A contest begins once it has two sides, which may be after the first step. */
export class Contest {
  readonly #world: World;
  #hasBegun: boolean;

  constructor(world: World) {
    this.#world = world;
    this.#hasBegun = sidesLeftIn(world).length > 1;
  }

  isDecided(): boolean {
    const isOpen = sidesLeftIn(this.#world).length > 1;
    this.#hasBegun ||= isOpen;
    return this.#hasBegun && !isOpen;
  }

  /** A sentence that names the winner, if there was a contest and it is over. */
  verdict(): string | undefined {
    if (!this.isDecided()) return undefined;
    const [winner] = sidesLeftIn(this.#world);
    return winner === undefined ? "No side is left." : `Won by ${winner}.`;
  }

  whyUndecided(): string {
    return this.#hasBegun
      ? `the sides left are ${new Intl.ListFormat("en").format(sidesLeftIn(this.#world))}`
      : 'the scene never had two sides; give its entities a Team each, or tag one "player"';
  }
}
