export { PatternEvents } from "./events.ts";
export { PATTERN_LIMITS } from "./limits.ts";
export { PatternComponent, PatternSystem } from "./pattern.ts";
export { bulletml, bulletmlWith, checkPattern, type PatternFiles } from "./plugin.ts";
export { sceneAround } from "./scene-around.ts";
