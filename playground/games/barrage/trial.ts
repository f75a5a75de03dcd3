import { createWorld } from "gunnery";
import { bulletml, checkPattern } from "gunnery/bulletml";
import { messageOf } from "../../shell/dom.ts";
import type { GameFile } from "../../shell/game.ts";
import { emitterOnBoss, sceneWith } from "./scene.ts";
import { type Emitter, wavesOf } from "./waves.ts";

/** Longer than a good player takes over a wave. */
const TRIAL_SECONDS = 20;
const MILLISECONDS_AT_A_STRETCH = 30;

async function faultOf(emitter: Emitter): Promise<string | undefined> {
  const world = createWorld(sceneWith(1), { plugins: [bulletml] });
  try {
    world.createEntity("Emitter", emitterOnBoss(emitter));
    while (world.time < TRIAL_SECONDS) {
      const pauseAt = performance.now() + MILLISECONDS_AT_A_STRETCH;
      while (world.time < TRIAL_SECONDS && performance.now() < pauseAt) world.update(1 / world.hz);
      // A dense pattern takes a second or two, and the page must not freeze for it.
      await new Promise((resume) => setTimeout(resume));
    }
    return undefined;
  } catch (error) {
    return `At a $rank of ${emitter.rank}, ${messageOf(error)}`;
  } finally {
    world.dispose();
  }
}

/** Some faults show only as a pattern runs, so each wave is tried in a world of its own before a match is given up for it. */
export async function problemsOf(file: GameFile): Promise<string[]> {
  const { errors } = checkPattern(file.text);
  if (errors.length > 0) return errors.map(({ line, column, message }) => `${file.name}:${line}:${column}: ${message}`);
  for (const emitter of wavesOf(file).flatMap(({ emitters }) => emitters)) {
    const fault = await faultOf(emitter);
    if (fault) return [fault];
  }
  return [];
}
