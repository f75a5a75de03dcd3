// Each is the least scene that shows a fault which the random worlds found.
import { createWorld, openReplay, predictPath, registerEffect, startRecording } from "gunnery";
import { describe, expect, test } from "vitest";
import { Trajectory } from "../../src/flight/trajectory.ts";
import { expectNear } from "../support/assertions.ts";
import { play, position, simulate, view } from "../support/running.ts";
import { block, blueprint, body, fighter, shooter, shot, shotPool, sphere } from "../support/scenes.ts";
import { assertFinite } from "./watch.ts";

const copyOf = (world) => createWorld(JSON.stringify(world.serialize()));

/** How many chords of flight are planned in a call: a measure of work that is the same on any machine. */
function chordsIn(call) {
  const { plan } = Trajectory.prototype;
  let chords = 0;
  Trajectory.prototype.plan = function () {
    chords++;
    plan.call(this);
  };
  try {
    call();
  } finally {
    Trajectory.prototype.plan = plan;
  }
  return chords;
}

describe("numbers stay finite", () => {
  test("a Range of no radius that slows its round ends it at once", () => {
    const { heard } = play({ R: shot({ velocity: [0, 0, 9], Range: { radius: 0, endSpeed: 0.5 } }) }, { seconds: 0.1 });
    expect(heard("bullet.ended")).toMatchObject([{ reason: "range", x: 0, y: 0, z: 0 }]);
  });

  test("statOf refuses a prop that was left out and stands for no number", () => {
    const world = createWorld({ R: shot({ Submunition: {} }) });
    expect(() => world.statOf("R", "Submunition.fan")).toThrow('"R" leaves out Submunition.fan');
  });

  test("a speed too small to square", () => {
    const crawler = { velocity: [1e-170, 0, 1e-170], Homing: { targetId: "Sun" } };
    const { world } = play({
      Sun: body({ at: [9, 0, 0], GravityMass: {} }),
      Held: body({ velocity: crawler.velocity, GravityBody: { maxSpeed: 0 } }),
      Missile: shot(crawler),
    });
    expectNear(position(world, "Held"), [0, 0, 0]);
    assertFinite(view(world, "Missile", "Transform6DOF").serialize(), "Missile");
  });

  test("a Pilot that can all but not turn flies straight", () => {
    const { world } = play({ A: body({ Pilot: { speed: 10, turnRate: Number.MIN_VALUE } }) });
    expectNear(position(world, "A"), [0, 0, 10]);
  });

  test("damage that grows with each part pierced", () => {
    const plates = Array.from({ length: 12 }, (_, at) => [`P${at}`, block({ at: [0, 0, 5 + 5 * at] })]);
    const R = shot({ velocity: [0, 0, 99], Pierce: { count: 20, damageKept: 1e30 } });
    const hits = play({ ...Object.fromEntries(plates), R }, { hz: 1 }).heard("bullet.hit");
    expect(hits).toHaveLength(12);
    assertFinite(hits, "hits");
  });
});

describe("work stays bounded", () => {
  test("a step that is cut into passes takes no more chords than a whole one", () => {
    const world = createWorld({
      R: shot({ velocity: [0, 0, 9], Ballistic: { model: "G1", drag: 1e9 } }),
      Watcher: body({ Turret: {} }),
    });
    expect(chordsIn(() => world.update(1))).toBeLessThan(101_000);
  });

  test("a body that is all but pinned by its maxSpeed", () => {
    const world = createWorld({
      Sun: body({ at: [9, 0, 0], GravityMass: {} }),
      R: body({ GravityBody: { maxSpeed: 1e-9 } }),
    });
    expect(chordsIn(() => world.update(1 / 60))).toBeLessThan(10);
  });

  test("a turret tries no flights at a target beyond its round's Range", () => {
    const world = createWorld({
      Bullets: shotPool({}, { Range: { radius: 10, endSpeed: 0 } }),
      Gun: shooter({ Turret: { targetTag: "enemy" } }),
      T: sphere({ at: [0, 0, 50], tags: ["enemy"] }),
    });
    expect(chordsIn(() => world.update(1 / 60))).toBe(0);
  });
});

describe("a copy is the same world", () => {
  test("a step too short for anything to be due moves no round, near a hull or far from one", () => {
    const world = createWorld({ Bullets: shotPool({}), T: block({ at: [0, 0, 3] }) });
    const rounds = [0, 1000].map((x) => world.fire("Bullets", { position: [x, 0, 0], velocity: [0, 0, 1] }).id);
    world.update(1);
    world.update(1e-9);
    expect(rounds.map((id) => position(world, id)[2])).toEqual([1, 1]);
  });

  test("a preview from a cannon that has yet to make its own pool changes nothing", () => {
    const world = createWorld({ Towers: blueprint({}, { Cannon: {} }) });
    const before = world.hash();
    expectNear(predictPath(world, "Towers", 1).at(-1).z, 18);
    expect(world.hash()).toBe(before);
  });

  test("a weapon mounted on a parked slot", () => {
    const scene = { Ships: blueprint({ size: 1 }), Gun: shooter({ Mount: { parent: "Ships-0", offset: [1, 0, 0] } }) };
    const world = createWorld(scene);
    const ship = world.acquire("Ships", { x: 50 });
    simulate(world, 0.1);
    world.removeEntity(ship);
    const copy = createWorld(scene);
    copy.restore(world.snapshot());
    for (const each of [world, copy]) simulate(each, 0.1);
    expect([position(world, "Gun"), position(copy, "Gun")]).toEqual([
      [51, 0, 0],
      [51, 0, 0],
    ]);
  });

  test("a mount that was turned after its launcher aimed it", () => {
    const world = createWorld({ A: fighter(), Gun: body({ MassDriver: { pool: "" }, Mount: { parent: "A" } }) });
    Object.assign(view(world, "Gun", "Mount"), { yaw: 12, pitch: 34 });
    expect(view(copyOf(world), "Gun", "Mount")).toMatchObject({ yaw: 12, pitch: 34 });
  });

  test("a mount that was told to ride itself is silent, and its save loads", () => {
    const world = createWorld({ A: fighter(), Gun: shooter({ Mount: { parent: "A" } }) });
    view(world, "Gun", "Mount").parent = "Gun";
    expect(play(world.serialize(), { strict: true }).heard("weapon.fired")).toEqual([]);
  });

  test.each(["Bullet", "Ricochet"])("a blueprint that has lost its %s", (name) => {
    const world = createWorld({ Shots: blueprint({}, { Bullet: {}, Ricochet: {} }) });
    world.getEntity("Shots").remove(name);
    const copy = copyOf(world);
    for (const each of [world, copy]) each.acquire("Shots");
    expect(copy.hash()).toBe(world.hash());
  });
});

describe("a replay", () => {
  /** Records a tenth of a second of a world, and says where its replay differs. */
  function mismatchOf(world) {
    const recording = startRecording(world);
    simulate(world, 0.1);
    const replay = openReplay(recording.toBytes());
    replay.seek(replay.steps);
    return replay.mismatch;
  }

  test("keeps the shot on hearing of which a listener removed its gun, and takes back those that came after", () => {
    const world = createWorld({ Trap: shooter({ gun: { cooldown: 0.005, fireRate: 200 } }) });
    world.on("weapon.fired", () => world.removeEntity("Trap"));
    expect(mismatchOf(world)).toBeUndefined();
    expect(world.query(["SpaceShooterBullet"])).toHaveLength(1);
  });
});

test.each(["Turret.yaw", "Turret.pitch"])("%s is state, which no modifier may change", (path) => {
  expect(() => registerEffect(createWorld({}), "odd", { modifiers: { [path]: { add: 1 } } })).toThrow(
    `${path} is state`,
  );
});
