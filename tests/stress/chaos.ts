import assert from "node:assert/strict";
import { createWorld, LIMITS, openReplay, startRecording } from "gunnery";
import { Inventor, PLUGINS } from "./inventor.ts";
import { MEDDLINGS } from "./meddling.ts";
import { assertClear, doneOrRefused } from "./refusals.ts";
import { assertFinite, Watch } from "./watch.ts";

/** A step takes as long as the rounds that it is asked for, and the limits allow 600 million from one gun. */
const MOST_ROUNDS = 1500;

function chooseStep(world, dice) {
  const usual = [1 / 60, 1 / 60, 1 / 60, 1 / 7, dice.between(0, 0.5), dice.between(0, 0.5), 0, 1e-12, 2e-9];
  const dt = dice.chance(0.015) ? dice.pick([5, LIMITS.stepSeconds]) : dice.pick(usual);
  const carriers = [...world.query({}), ...world.pools.map(({ blueprint }) => blueprint)];
  const guns = carriers.flatMap((entity) => [entity.get("MachineGun") ?? [], entity.get("Cannon") ?? []].flat());
  return Math.min(dt, MOST_ROUNDS / guns.reduce((sum, { fireRate, pellets }) => sum + fireRate * pellets, 0));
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

  constructor(dice, wildness) {
    this.dice = dice;
    this.inventor = new Inventor(dice, wildness);
    this.scene = this.inventor.scene();
    // Only a world with thousands of slots takes up the vector kernel.
    if (dice.chance(0.5)) this.scene.Ballast = { components: { Pool: { size: 4096 } } };
    this.options = { plugins: PLUGINS, history: dice.pick([0, 0, 0.5]) };
    this.world = createWorld(this.scene, { ...this.options, seed: dice.below(99) });
    this.watch = new Watch(this.world);
    this.recording = startRecording(this.world);
    this.known = [];
    const meddleWithin = (payload) =>
      this.allowance > 0 && dice.chance(0.3) && this.allowance-- && this.meddle(payload);
    this.world.on("*", meddleWithin);
    this.world.addSystem({ priority: dice.between(30, 100), onUpdate: () => meddleWithin() });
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
    const meddling = dice.pick(MEDDLINGS);
    const deed = () => assertFinite(meddling({ world, entity, dice, inventor }), meddling.name);
    watch.allowing(entity, () => doneOrRefused(world, deed));
  }

  run(steps = 16) {
    const { world, dice, watch } = this;
    for (let count = 0; count < steps; count++) {
      for (let deeds = dice.below(4); deeds > 0; deeds--) this.meddle();
      watch.check();
      this.allowance = dice.below(5);
      step(world, chooseStep(world, dice));
      this.allowance = 0;
      watch.check();
    }
    return world;
  }

  checkReplay() {
    const replay = unlessPastLimit(() => openReplay(this.recording.toBytes(), { plugins: PLUGINS }));
    if (!replay) return;
    while (replay.step < replay.steps) toleratingPatterns(() => replay.next());
    assert.equal(replay.mismatch?.reason, undefined);
  }

  /** A save and a snapshot of it go on as it does, though nothing listens to them and one has no vector kernel. */
  checkCopies() {
    const { world, dice } = this;
    const loaded = unlessPastLimit(() => createWorld(JSON.stringify(world.serialize()), this.options));
    if (!loaded) return;
    const restored = createWorld(this.scene, { ...this.options, kernel: false });
    restored.restore(world.snapshot());
    for (let count = 0; count < 3; count++) {
      const dt = Math.min(0.5, chooseStep(world, dice));
      for (const each of [world, loaded, restored]) step(each, dt);
      assert.equal(restored.hash(), world.hash(), "a snapshot went its own way");
      assert.equal(loaded.hash(), world.hash(), "a save went its own way");
    }
  }
}
