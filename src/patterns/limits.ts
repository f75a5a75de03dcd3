/** A pattern past any of these is refused or stopped. */
export const PATTERN_LIMITS = Object.freeze({
  /** Characters of XML. */
  textLength: 4 * 1024 * 1024,
  /** Characters in one expression, white space apart. */
  expressionLength: 1000,
  /** Of elements, and of actions that wait for another to return. */
  nesting: 1000,
  /** For one top action or one bullet. */
  commandsPerTick: 100_000,
});
