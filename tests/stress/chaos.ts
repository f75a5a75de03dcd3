import assert from "node:assert/strict";
import { createWorld, LIMITS, openReplay, startRecording, tileRaycast } from "gunnery";
import { Inventor, MATERIALS, PLUGINS } from "./inventor.ts";
import { CHANGES, MEDDLINGS, QUESTIONS } from "./meddling.ts";
import { assertClear, doneOrRefused } from "./refusals.ts";
import { assertFinite, Watch } from "./watch.ts";

/** A step takes as long as the rounds that it is asked for, and the limits allow 600 million from one gun. */
const MOST_ROUNDS = 1500;

function chooseStep(world, dice) {
  const usual = [1 / 60, 1 / 60, 1 / 60, 1 / 60, 1 / 7, dice.between(0, 0.05), dice.between(0, 0.3), 0, 1e-12, 2e-9];
  const long = dice.chance(0.03) ? LIMITS.stepSeconds : 2;
  const dt = dice.chance(0.01) ? long : dice.pick(usual);
  const carriers = [...world.query({}), ...world.pools.map(({ blueprint }) => blueprint)];
  const rateOf = (entity, gun) =>
    entity.has(gun) ? world.statOf(entity, `${gun}.fireRate`) * world.statOf(entity, `${gun}.pellets`) : 0;
  return Math.min(
    dt,
    MOST_ROUNDS / carriers.reduce((sum, each) => sum + rateOf(each, "MachineGun") + rateOf(each, "Cannon"), 0),
  );
}

/** A floor of some material, at y = −3. */
function floor(from, to) {
  if (from.y > -3 === to.y > -3) return null;
  return {
    fraction: (from.y + 3) / (from.y - to.y),
    normal: [0, Math.sign(from.y + 3) || -1, 0],
    id: "floor",
    material: MATERIALS[0],
  };
}

const TILES = tileRaycast({
  columns: 9,
  rows: 9,
  tileSize: 3,
  origin: [-13, -13],
  isSolid: (column, row) => (column * 5 + row * 3) % 7 === 0,
});

function halveFire(damage) {
  assertFinite(damage, "what a hook hears");
  if (damage.type === "fire") damage.amount /= 2;
}

/** Only a pattern that breaks its limits may make a step throw. */
function toleratingPatterns(takeStep) {
  try {
    takeStep();
  } catch (error) {
    if (!/pattern/i.test(error.message)) throw error;
    assertClear(error);
  }
}

export const step = (world, dt) => toleratingPatterns(() => world.update(dt));

/** A save does not load if something in it has flown past the largest number that a scene may hold. */
function unlessPastLimit(load) {
  try {
    return load();
  } catch (error) {
    if (!error.problems?.every(({ message }) => message.includes(`${LIMITS.magnitude}, not`))) throw error;
  }
}

/** One random world, meddled with between its steps, from its listeners and from a system of the game's. */
export class Chaos {
  /** How many more things may be done from within, so that listeners do not feed each other for ever. */
  allowance = 0;
  /** The meddlings that were not refused. */
  done = new Set();

  constructor(dice, wildness) {
    this.dice = dice;
    this.inventor = new Inventor(dice, wildness);
    this.scene = this.inventor.scene();
    // Only a world with thousands of slots takes up the vector kernel.
    if (dice.chance(0.5)) this.scene.entities.Ballast = { components: { Pool: { size: 4096 } } };
    this.options = {
      plugins: PLUGINS,
      history: dice.pick([0, 0, 0.5]),
      raycast: dice.pick([undefined, undefined, floor, TILES]),
      onWarning() {},
    };
    this.isHooked = dice.chance(0.3);
    this.world = this.open(this.scene, {
      seed: dice.below(99),
      kernel: dice.chance(0.8),
      staticLevel: dice.chance(0.5),
    });
    this.watch = new Watch(this.world);
    this.recording = startRecording(this.world);
    this.known = [];
    const meddleWithin = (payload) =>
      this.allowance > 0 && dice.chance(0.3) && this.allowance-- && this.meddle(payload);
    this.world.on("*", meddleWithin);
    this.world.addSystem({ priority: dice.between(30, 100), onUpdate: () => meddleWithin() });
  }

  open(scene, options) {
    const world = createWorld(scene, { ...this.options, ...options });
    if (this.isHooked) world.onDamage(halveFire);
    return world;
  }

  /** Often it is done to an entity that an event names, and sometimes to one that has long gone. */
  meddle(payload) {
    const { world, dice, inventor, watch } = this;
    const named = Object.values(payload ?? {}).flatMap((id) => world.getEntity(id) ?? []);
    const present = [...world.query({}).slice(0, 30), ...world.pools.map(({ blueprint }) => blueprint)];
    const entity = dice.pick(
      dice.pick([named, named, present, present, this.known].filter(({ length }) => length > 0)) ?? [],
    );
    if (!entity?.components.length) return;
    this.known.push(entity);
    const name = dice.pick(MEDDLINGS);
    const before = name in QUESTIONS && world.hash();
    const deed = () => assertFinite((QUESTIONS[name] ?? CHANGES[name])({ world, entity, dice, inventor }), name);
    if (watch.allowing(entity, () => doneOrRefused(world, deed))) this.done.add(name);
    if (before) assert.equal(world.hash(), before, `${name} changed the world`);
  }

  /** Now and then it keeps a snapshot, from inside a step, or goes back to the last. */
  travel() {
    const { world, dice } = this;
    if (this.kept && dice.chance(0.05)) {
      world.restore(this.kept.snapshot);
      assert.equal(world.hash(), this.kept.hash, "a snapshot came back changed");
    }
    if (!dice.chance(0.1)) return;
    const keep = () => Object.assign(this, { kept: { snapshot: world.snapshot(), hash: world.hash() } });
    const remove = world.addSystem({
      onUpdate() {
        world.afterStep(keep);
        remove();
      },
    });
  }

  run(steps = 20) {
    const { world, dice, watch } = this;
    for (let count = 0; count < steps; count++) {
      this.travel();
      for (let deeds = dice.below(5); deeds > 0; deeds--) this.meddle();
      watch.check();
      this.allowance = dice.below(5);
      const dt = chooseStep(world, dice);
      if (dice.chance(0.3)) toleratingPatterns(() => world.advance(dt));
      else step(world, dt);
      this.allowance = 0;
      watch.check();
    }
    return world;
  }

  checkReplay() {
    const replay = unlessPastLimit(() => openReplay(this.recording.toBytes(), { plugins: PLUGINS }));
    if (!replay) return;
    while (replay.step < replay.steps) toleratingPatterns(() => replay.next());
    assert.equal(replay.mismatch, undefined, `the replay differs: ${JSON.stringify(replay.mismatch)}`);
    for (const to of [this.dice.below(replay.steps), replay.steps]) toleratingPatterns(() => replay.seek(to));
    assert.equal(replay.world.hash(), this.world.hash(), "a replay that was wound back went its own way");
  }

  /** A save and a snapshot of it go on as it does, though nothing listens to them and one has no vector kernel. */
  checkCopies() {
    const { world, dice } = this;
    // A pause is no part of the state.
    Object.assign(world, { paused: false, timeScale: 1 });
    const loaded = unlessPastLimit(() => this.open(JSON.stringify(world.serialize())));
    if (!loaded) return;
    const restored = this.open(this.scene, { kernel: false });
    restored.restore(world.snapshot());
    assert.deepEqual([loaded.hash(), restored.hash()], [world.hash(), world.hash()], "a copy is not the same");
    world.dispose();
    for (let count = 0; count < 5; count++) {
      const dt = Math.min(0.5, chooseStep(world, dice));
      for (const each of [world, loaded, restored]) step(each, dt);
      assert.equal(restored.hash(), world.hash(), "a snapshot went its own way");
      assert.equal(loaded.hash(), world.hash(), "a save went its own way");
    }
  }
}
