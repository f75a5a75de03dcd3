import type { Definition } from "./definition.ts";
import { BODY, HAS_COLUMNS, IS_DEAD, MOVES, ROUND } from "./flags.ts";
import type { Roster } from "./roster.ts";

/** All that follows from which tags and components a sheet has. Copies of a sheet share it. */
export class Archetype {
  readonly definitions: readonly Definition[];
  readonly tags: readonly string[];
  /** Bits of `TRAITS`. */
  readonly traits: number;
  readonly entering: readonly Definition[];
  readonly leaving: readonly Definition[];
  readonly extensions = new Map<object, readonly object[]>();
  /** The rosters that it belongs on, and the list that they were picked from. */
  rosters: readonly Roster[] = [];
  pickedFrom: readonly Roster[] | undefined = undefined;

  /** Itself and others that sheets have had before or after it. They all share this list. */
  readonly family: Archetype[];

  constructor(definitions: readonly Definition[], tags: readonly string[], family: Archetype[]) {
    this.family = family;
    let traits = tags.includes(DEAD) ? IS_DEAD : 0;
    for (const definition of definitions) traits |= (definition.traits ?? 0) | (definition.columns ? HAS_COLUMNS : 0);
    this.definitions = definitions;
    this.tags = tags;
    this.traits = traits | ((traits & (MOVES | ROUND)) === MOVES ? BODY : 0);
    this.entering = definitions.filter(({ onEnter }) => onEnter);
    this.leaving = definitions.filter(({ onLeave }) => onLeave);
  }
}

/** The tag of an entity that is out of the fight. */
export const DEAD = "dead";
