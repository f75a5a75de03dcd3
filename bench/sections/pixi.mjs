import { createWorld } from "gunnery";
import { bytesAllocatedBy } from "../support/memory.mjs";
import { printTable, printTarget, rounded, whole } from "../support/output.mjs";
import { randomSource, STEP } from "../support/workload.mjs";

const ENEMIES = 10_000;
const GUNS = 100;
const SIDE = 4000;
const WARM_UP_FRAMES = 180;
const TIMED_FRAMES = 120;
const ALPHA = 0.5;

export const title = `handing ${whole(ENEMIES)} enemies and their rounds to PixiJS; no GPU, so no upload`;

// PixiJS reads it as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: "" };
const { Container, ParticleBuffer, Texture } = await import("pixi.js");
const { attachPixi } = await import("gunnery/pixi");

const texture = Texture.EMPTY;
const tints = new Int32Array(ENEMIES).fill(0xffffff);
const LOOKS = {
  "upright enemies": { texture, rotates: false },
  "turning enemies": { texture },
  "turning, with a tint each": {
    texture,
    update(particle, slot) {
      particle.tint = tints[slot];
    },
  },
};

/** The world moves the enemies, and no round hits one: the cheapest step, and the most to draw. */
function crowd() {
  const between = randomSource(1);
  const anywhere = () => ({ x: between(0, SIDE), z: between(0, SIDE), yaw: between(0, 360) });
  const Team = { name: "horde" };
  const world = createWorld({
    Enemies: { components: { Pool: { size: ENEMIES }, Velocity6DOF: {}, Team, Health: { hp: 3, radius: 12 } } },
    Rounds: { components: { Pool: { size: 64 * GUNS }, Bullet: { radius: 4, lifetime: 1 } } },
  });
  for (let gun = 0; gun < GUNS; gun++) {
    const MachineGun = { isFiring: true, fireRate: 60, spread: 0, pool: "Rounds" };
    const Velocity6DOF = { wy: between(5, 10) };
    world.createEntity(`Gun${gun}`, { components: { Transform6DOF: anywhere(), Velocity6DOF, Team, MachineGun } });
  }
  for (let enemy = 0; enemy < ENEMIES; enemy++) {
    const Velocity6DOF = { vx: between(-40, 40), vz: between(-40, 40) };
    world.acquire("Enemies", { components: { Transform6DOF: anywhere(), Velocity6DOF } });
  }
  return world;
}

/** What PixiJS does with a container at a render, short of the GPU. */
function packerOf(container) {
  const buffer = new ParticleBuffer({ size: 1, properties: container._properties });
  return () => {
    buffer.update(container.particleChildren, container._childrenDirty);
    container._childrenDirty = false;
  };
}

function millisecondsOf(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Steps, draws and packs by turns, as a game does, so that none finds the caches as it left them. */
function measure(look) {
  const world = crowd();
  const stage = new Container();
  const view = attachPixi(world, stage, { pools: { Enemies: look, Rounds: texture } });
  const packers = stage.children.map(packerOf);
  const draw = () => view.draw(ALPHA);
  const parts = [() => world.update(STEP), draw, () => packers.map((pack) => pack())];
  const frames = Array.from({ length: WARM_UP_FRAMES + TIMED_FRAMES }, () => parts.map(millisecondsOf));
  const [stepMs, drawMs, packMs] = parts.map(
    (_, part) => Float64Array.from(frames.slice(WARM_UP_FRAMES), (frame) => frame[part]).sort()[TIMED_FRAMES / 2],
  );
  const bytes = bytesAllocatedBy(draw, TIMED_FRAMES);
  const sprites = stage.children.reduce((sum, { particleChildren }) => sum + particleChildren.length, 0);
  view.dispose();
  return { stepMs, drawMs, packMs, bytes, sprites };
}

export function run() {
  const results = Object.entries(LOOKS).map(([subject, look]) => ({ subject, ...measure(look) }));
  printTable(
    results.map(({ subject, stepMs, drawMs, packMs, bytes, sprites }) => ({
      drawn: subject,
      "ms a step": rounded(stepMs),
      "ms a draw": rounded(drawMs),
      "bytes a draw": whole(bytes),
      "ms in PixiJS after": rounded(packMs),
      sprites: whole(sprites),
    })),
  );
  const worst = (of) => Math.max(...results.map(of));
  const share = worst(({ drawMs, stepMs }) => drawMs / stepMs);
  const [drawMs, bytes] = ["drawMs", "bytes"].map((name) => worst((result) => result[name]));
  printTarget("the slowest draw, against the step", share, { atMost: 1, unit: "×" });
  printTarget("the slowest draw", drawMs, { atMost: 1, unit: " ms" });
  printTarget("allocated in a draw", bytes, { atMost: 1000, unit: " bytes" });
}
