export const PatternEvents = Object.freeze({ FIRED: "pattern.fired", ENDED: "pattern.ended" } as const);

export interface PatternEventMap {
  /** A bullet that another bullet fires still names the emitter that they both came from. */
  "pattern.fired": { emitterId: string; bulletId: string };
  /** The top actions are over. The bullets go on. */
  "pattern.ended": { emitterId: string };
}
