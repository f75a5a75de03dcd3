import { type Entity, TeamComponent, type World } from "../index.ts";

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
  /** Every side that has been seen, in that order. */
  readonly sides = new Set<string>();
  readonly #world: World;
  #hasBegun = false;

  constructor(world: World) {
    this.#world = world;
    this.isDecided();
  }

  get hasBegun(): boolean {
    return this.#hasBegun;
  }

  isDecided(): boolean {
    const left = sidesLeftIn(this.#world);
    for (const side of left) this.sides.add(side);
    this.#hasBegun ||= left.length > 1;
    return this.#hasBegun && left.length <= 1;
  }

  /** The one side that is left, if there was a contest. */
  winner(): string | undefined {
    return this.isDecided() ? sidesLeftIn(this.#world)[0] : undefined;
  }

  /** A sentence that names the winner, if there was a contest and it is over. */
  verdict(): string | undefined {
    if (!this.isDecided()) return undefined;
    const winner = this.winner();
    return winner === undefined ? "No side is left." : `Won by ${winner}.`;
  }

  whyUndecided(): string {
    return this.#hasBegun
      ? `the sides left are ${new Intl.ListFormat("en").format(sidesLeftIn(this.#world))}`
      : 'the scene never had two sides; give its entities a Team each, or tag one "player"';
  }
}
