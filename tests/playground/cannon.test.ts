import { describe, expect, test } from "vitest";
import { ARENA, BLOCKS } from "../../playground/games/cannon/arena.ts";
import { cannon } from "../../playground/games/cannon/index.ts";
import { RANGE, VARIATIONS } from "../../playground/games/cannon/variations.ts";
import { forwardOf, positionOf, velocityOf } from "../../playground/shell/entities.ts";
import { distance, length } from "../../playground/shell/vector.ts";
import { heard, mouseAt, play, startPlaying } from "./playing.ts";

/** The gunner at the origin, facing +X down a clear lane, with only these switches on. */
function yard(...on: string[]) {
  const playing = startPlaying(cannon);
  for (const { id } of VARIATIONS) if (playing.session.switches.has(id) !== on.includes(id)) playing.session.toggle(id);
  playing.match.gunner.get("Transform6DOF").z = 0;
  return playing;
}

function fireOne(...on: string[]) {
  const { session, world } = yard(...on);
  const [fired, ended, bounces] = ["cannon.fired", "bullet.ended", "bullet.ricochet"].map((name) => heard(world, name));
  world.emit("cannon.fire");
  const bullet = world.getEntity(fired[0].bulletId);
  const muzzle = positionOf(bullet);
  play(session, 0.4);
  const midway = {
    ...positionOf(bullet),
    speed: length(velocityOf(bullet)),
    opacity: bullet.get("Renderable").opacity,
  };
  play(session, 3, () => ended.length > 0);
  return { muzzle, midway, end: ended[0], bounces };
}

function shootBrute(...on: string[]) {
  const { session, world } = yard(...on);
  const brute = world.acquire("brute", { x: 14, y: 0, z: 0, components: { Steering: { speed: 0 } } });
  const { hp } = brute.get("Health");
  world.emit("cannon.fire");
  play(session, 0.8);
  return { damage: hp - brute.get("Health").hp, pushed: positionOf(brute).x - 14 };
}

describe("variations", () => {
  test("with none, a bullet flies straight and whole to the fence", () => {
    const { midway, end, bounces } = fireOne();
    expect(midway).toMatchObject({ z: expect.closeTo(0), speed: expect.closeTo(30), opacity: 1 });
    expect([end.reason, bounces]).toEqual(["blocked", []]);
    expect(shootBrute()).toEqual({ damage: 0, pushed: 0 });
  });

  test("hurt", () => expect(shootBrute("hurt").damage).toBe(1));
  test("weaken", () => expect(shootBrute("hurt", "weaken").damage).toSatisfy((damage) => damage > 0 && damage < 0.7));
  test("deflect", () => expect(shootBrute("deflect").pushed).toBeGreaterThan(0.2));
  test("fade", () => expect(fireOne("fade").midway.opacity).toBeLessThan(0.5));
  test("slow", () => expect(fireOne("slow").midway.speed).toBeLessThan(20));
  test("ricochet", () => expect(fireOne("ricochet").bounces[0].vx).toBeLessThan(0));
  test("gravity", () => expect(fireOne("gravity").midway.z).toBeCloseTo(0.5 * 22 * 0.4 ** 2));
  test("air friction", () => expect(fireOne("friction").midway.speed).toBeCloseTo(30 * Math.exp(-1.6 * 0.4)));

  test("circular range", () => {
    const { muzzle, end } = fireOne("range");
    expect(distance(end, muzzle)).toBeCloseTo(RANGE);
  });

  test("limited ammunition runs out, a crate refills it, and switching it off frees the gun", () => {
    const { session, world, match } = yard("ammo");
    const fired = heard(world, "cannon.fired");
    const volley = () => {
      fired.length = 0;
      for (let shot = 0; shot < 100; shot++) world.emit("cannon.fire");
      return fired.length;
    };
    expect([volley(), volley()]).toEqual([40, 0]);
    Object.assign(match.gunner.get("Transform6DOF"), match.crate);
    play(session, 0.1);
    expect(volley()).toBe(40);
    session.toggle("ammo");
    expect(volley()).toBe(100);
  });

  test("a turret stands still and turns in steps of ten degrees", () => {
    const { session, controls, match } = yard("turret");
    Object.assign(controls, { moveY: 1, moveX: 1 });
    play(session, 0.2);
    const { rotation } = match.gunner.get("Cannon");
    expect(rotation).toBeLessThan(90);
    expect(rotation / 10).toBeCloseTo(Math.round(rotation / 10));
    expect(positionOf(match.gunner)).toEqual({ x: 0, y: 0, z: 0 });
  });

  test("switches outlast a restart", () => {
    const { session } = yard("gravity");
    session.start();
    const { world } = session.match;
    expect(world.getEntity(world.getEntity("Gunner").get("Cannon").pool).has("Ballistic")).toBe(true);
  });
});

test("right turns clockwise on the screen, and the mouse turns the gunner to face it", () => {
  const { session, controls, match } = yard();
  controls.moveX = 1;
  play(session, 0.3);
  expect(forwardOf(match.gunner).z).toBeGreaterThan(0.8);
  controls.pointer = mouseAt(0, -9);
  play(session, 1.5);
  expect(forwardOf(match.gunner).z).toBeCloseTo(-1);
});

test.each(BLOCKS)("a biter finds its way round the block at $x, $z", ({ x, z }) => {
  const { session, world } = yard();
  const biter = world.acquire("biter", { x: 1.4 * x, y: 0, z: 1.4 * z });
  let nearest = Number.POSITIVE_INFINITY;
  play(session, 8, () => {
    if (biter.active) nearest = Math.min(nearest, Math.hypot(positionOf(biter).x, positionOf(biter).z));
    return !biter.active;
  });
  expect(nearest).toBeLessThan(3);
});

test("nobody walks through a wall", () => {
  const { session, controls, world } = yard("deflect");
  Object.assign(controls, { moveY: 1, moveX: 0.2, fire: true });
  const trespassers = [];
  play(session, 30, () => {
    for (const walker of [world.getEntity("Gunner"), ...world.getEntitiesByTag("biter")]) {
      const { x, z } = positionOf(walker);
      const isInBlock = BLOCKS.some(
        (block) => Math.abs(x - block.x) < block.halfWidth && Math.abs(z - block.z) < block.halfDepth,
      );
      if (isInBlock || Math.abs(x) > ARENA.halfWidth || Math.abs(z) > ARENA.halfDepth) trespassers.push(walker.id);
    }
    return false;
  });
  expect(world.getEntitiesByTag("biter").length).toBeGreaterThan(3);
  expect(trespassers).toEqual([]);
});
