// Fights the golden battles. Each engine runs this same file, and must tell the same story.
import { createWorld, openReplay, startRecording } from "gunnery";
import { DEEDS, perform, startBattle } from "../replay/deeds.ts";
import { BATTLES, PLUGINS } from "./battles.ts";

const STEPS = 240;
const STEP_LENGTHS = [1 / 60, 1 / 60, 1 / 144, 1 / 20];

/** Undisturbed at first; then a game does every deed that it can, in turn. */
function fight(world) {
  const deeds = Object.keys(DEEDS);
  const lines = [];
  world.on("*", (payload, name) => lines.push(`${name} ${JSON.stringify(payload)}`));
  for (let step = 0; step < STEPS; step++) {
    if (step >= STEPS - deeds.length) perform(world, deeds[STEPS - 1 - step], step);
    world.update(STEP_LENGTHS[step % STEP_LENGTHS.length]);
    lines.push(`step ${step}: ${world.hash()}`);
  }
  return lines;
}

/** The story of each battle, and what it leaves for another engine to open. */
export function fightAll() {
  return Object.keys(BATTLES).map((name) => {
    const world = startBattle(name);
    const recording = startRecording(world);
    const story = fight(world);
    const left = { save: world.serialize(), snapshot: [...world.snapshot()], replay: [...recording.toBytes()] };
    return { name, story, hash: world.hash(), ...left };
  });
}

/** The hashes that this engine gets from what another one left. */
export function openAll(battles) {
  return battles.map(({ name, save, snapshot, replay }) => {
    const restored = startBattle(name);
    restored.restore(Uint8Array.from(snapshot));
    const played = openReplay(Uint8Array.from(replay), { plugins: PLUGINS });
    played.seek(played.steps);
    return {
      save: createWorld(save, { plugins: PLUGINS }).hash(),
      snapshot: restored.hash(),
      replay: played.mismatch ?? played.world.hash(),
    };
  });
}
