import { IDLE } from "../../playground/shell/controls.ts";
import { Session } from "../../playground/shell/session.ts";

/** A started session, and the controls that it reads: assign to them to play. */
export function startPlaying(game) {
  const controls = { ...IDLE };
  const session = new Session(game, () => controls);
  session.start();
  return { session, controls, match: session.match, world: session.match.world };
}

/** Plays frames of 1/60 s for so long, or until `isDone`. */
export function play(session, seconds: number, isDone = () => false): void {
  for (let frame = 0; frame < Math.round(seconds * 60) && !isDone(); frame++) session.advance(1 / 60);
}

export function heard(world, name: string) {
  const payloads = [];
  world.on(name, (payload) => payloads.push(payload));
  return payloads;
}

export const mouseAt = (x: number, z: number, isDown = false) => ({ x: 0, y: 0, ground: { x, y: 0, z }, isDown });
