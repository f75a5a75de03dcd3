export const PatternEvents = Object.freeze({ FIRED: "pattern.fired", ENDED: "pattern.ended" } as const);
