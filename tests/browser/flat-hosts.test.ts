import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { findPixels, launchBrowser, openPage, readPixels, type Site, serveBundle } from "./support/index.ts";

const SCENE = {
  Gun: { components: { MachineGun: { pool: "Shots", bulletSpeed: 100, spread: 0, fireRate: 0.1, muzzle: [0, 0, 0] } } },
  Shots: { components: { Pool: {}, Bullet: { radius: 0, lifetime: 9 }, Ricochet: {} } },
  Enemies: { components: { Pool: { size: 600 }, Health: { hp: 1, radius: 20 } } },
};

const isRed = (red, green) => red > 150 && green < 100;
const isGreen = (red, green) => green > 150 && red < 100;
const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
const exactly = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 5)]));

/** As `takeOverFrames`, but a frame that a host has cancelled does not come. */
function holdFrames(): void {
  const waiting = new Map();
  let [now, made] = [0, 0];
  window.requestAnimationFrame = (callback) => waiting.set(++made, callback) && made;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  performance.now = () => now;
  window.nextFrame = (seconds) => {
    now += 1000 * seconds;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };
}

let browser: Browser;
let site: Site;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), serveBundle(new URL("pages/flat.ts", import.meta.url))]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

describe.each(["Phaser 3", "Phaser 4", "PixiJS"])("%s", (host) => {
  let page: Page;
  let errors: string[];
  /** Runs a function in the page, on the host's studio with a fresh `world` in it. */
  const run = (action, value) => page.evaluate(`studio.then((it) => (${action})(it, ${JSON.stringify(value)}))`);
  const halves = async () => {
    const picture = await readPixels(page);
    return { back: findPixels(picture, isRed), front: findPixels(picture, isGreen) };
  };

  beforeAll(async () => {
    ({ page, errors } = await openPage(browser, `${site.url}?host=${host}`, {
      width: 200,
      height: 200,
      prepare: holdFrames,
    }));
  });
  beforeEach(() =>
    run((it, scene) => {
      it.reset();
      it.makeWorld = (options) => it.createWorld(scene, { hz: 20, ...options });
      it.world = it.makeWorld();
      it.shoot = (from, velocity) =>
        it.world.fire("Shots", { position: it.toWorld(from), velocity: it.toWorld(velocity) });
    }, SCENE),
  );
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => page?.close());

  test("draws a round where it is, pointing along its flight before and after a bounce", async () => {
    await run((it) => {
      it.world = it.makeWorld({
        raycast: it.tileRaycast({ columns: 9, rows: 9, tileSize: 50, isSolid: (_, row) => row === 3 }),
      });
      it.attach(it.world, { pools: { Shots: it.texture } });
      it.scroll(30, 10);
      it.shoot({ x: 80, y: 50 }, { x: 0, y: 100 });
      // The picture is one step behind.
      it.play(0.55);
    });
    expect(await halves()).toMatchObject({ back: { count: 40, ...near(50, 85) }, front: near(50, 95) });
    await run((it) => it.play(0.8));
    expect(await halves()).toMatchObject({ back: near(50, 115), front: near(50, 105) });
  });

  test("draws the living of a pool as it grows and shrinks, each with its own slot's look", async () => {
    await run((it) => {
      it.spawn = (x, y) => it.world.acquire("Enemies", { components: { Transform6DOF: it.poseOf({ x, y }) } });
      it.view = it.attach(it.world, { pools: { Enemies: { texture: it.texture, scale: 2, forward: "-y" } } });
      it.spawn(20, 100);
      it.play(0.05);
      // Across more than one block of slots, with all but three gone again.
      const crowd = Array.from({ length: 400 }, () => it.spawn(-99, -99));
      it.play(0.05);
      for (const enemy of crowd) it.world.removeEntity(enemy);
      it.play(0.05);
      it.spawn(100, 100);
      it.spawn(180, 100);
      it.play(0.05);
    });
    // A picture that points up is turned a quarter, to face +X.
    expect(await halves()).toMatchObject({ back: { count: 480, ...near(100, 90) }, front: near(100, 110) });

    await run((it) => {
      it.world.emit("health.damage", { entityId: "Enemies-0", damage: 1 });
      const update = (sprite, slot) => Object.assign(sprite, { tint: slot === 401 ? 0x00ff00 : 0xff0000 });
      it.view.addPool("Enemies", { texture: it.texture, rotates: false, update });
      it.play(0.05);
    });
    expect(await halves()).toMatchObject({
      back: { count: 40, ...near(175, 100) },
      front: { count: 40, ...near(105, 100) },
    });
  });

  test("follows a nested sprite under a scrolled view, shoots the way it faces, and reports in x and y", async () => {
    const { place, hit, after } = await run((it) => {
      const view = it.attach(it.world);
      it.scroll(500, -70);
      const [gun, sprite] = [it.world.getEntity("Gun"), it.sprite(10, 0)];
      it.group(40, 30, sprite).rotation = Math.PI / 2;
      it.follow(gun, sprite);
      it.follow(it.world.acquire("Enemies"), it.sprite(40, 120));
      const seen = {};
      view.on("bullet.hit", (hit) => Object.assign(seen, { hit }));
      gun.get("MachineGun").isFiring = true;
      it.play(1);
      seen.place = it.placeOf(gun);
      sprite.destroy();
      it.play(0.1);
      return { ...seen, after: it.placeOf(gun) };
    });
    expect(place).toEqual(exactly({ x: 40, y: 40, rotation: Math.PI / 2 }));
    expect(hit).toMatchObject(exactly({ x: 40, y: 100, nx: 0, ny: -1 }));
    expect(hit).not.toHaveProperty("z");
    expect(after).toEqual(place);
  });

  test("keeps a bound sprite on its entity", async () => {
    const pose = await run((it) => {
      const sprite = it.sprite(0, 0);
      const ship = it.world.createEntity("Ship", {
        components: { Transform6DOF: it.poseOf({ x: 5, y: 9, rotation: -Math.PI / 2 }), Steering: { speed: 10 } },
      });
      it.attach(it.world).bind(ship, sprite);
      it.play(1.05);
      return { x: sprite.x, y: sprite.y, rotation: sprite.rotation };
    });
    expect(pose).toEqual(exactly({ x: 5, y: -1, rotation: -Math.PI / 2 }));
  });

  test("obeys the host's pause and time scale, and ends with its scene", async () => {
    const times = await run((it) => {
      it.attach(it.world, { pools: { Shots: it.texture }, debug: true });
      const changes = [
        () => {},
        () => it.setSpeed(0.5),
        it.pause,
        it.resume,
        () => it.setSpeed(0),
        () => it.setSpeed(2),
        it.end,
      ];
      return changes.map((change) => {
        change();
        it.play(0.5);
        return it.world.time;
      });
    });
    expect(times).toEqual([0.5, 0.75, 0.75, 1, 1, 2, 2].map((time) => expect.closeTo(time)));
  });

  test("outlines hulls and walls over the game's sprites", async () => {
    await run((it) => {
      const { world, poseOf, toOffset } = it;
      const defs = [{ name: "arm", center: toOffset({ x: 30, y: 20 }), shape: "sphere", radius: 10 }];
      const Transform6DOF = poseOf({ x: 100, y: 50, rotation: Math.PI / 2 });
      world.createEntity("Boss", { components: { Transform6DOF, Parts: { defs } } });
      world.createEntity("Wall", {
        components: { Transform6DOF: it.toWorld({ x: 50.5, y: 150.5 }), Obstacle: { halfWidth: 30, halfDepth: 10 } },
      });
      it.view = it.attach(world, { debug: true });
      Object.assign(it.sprite(100, 100), { scale: 60, tint: 0 });
      it.play(0.05);
    });
    const picture = await readPixels(page);
    const lit = (left, top, right, bottom) => {
      const data = picture.data.filter((_, at) => {
        const [x, y] = [(at >> 2) % 200, Math.floor(at / 800)];
        return x >= left && x < right && y >= top && y < bottom;
      });
      const { count, x, y } = findPixels({ width: right - left, data }, (_, green) => green > 60);
      return { count, x: x + left, y: y + top };
    };
    const [arm, wall] = [lit(60, 60, 95, 100), lit(0, 120, 200, 200)];
    expect(Math.hypot(arm.x - 80, arm.y - 80)).toBeLessThan(1);
    expect(arm.count).toBeGreaterThan(50);
    expect(Math.hypot(wall.x - 50.5, wall.y - 150.5)).toBeLessThan(1);
    expect(Math.abs(wall.count - 2 * (60 + 20))).toBeLessThan(8);

    await run((it) => {
      it.view.debug = false;
      it.play(0.05);
    });
    expect(findPixels(await readPixels(page), (_, green) => green > 60).count).toBe(0);
  });

  test("leaves nothing behind, when disposed of or when it refuses its options", async () => {
    const { censuses, messages, heard } = await run((it) => {
      const censuses = [it.census()];
      const heard = [];
      const view = it.attach(it.world, { pools: { Shots: it.texture }, debug: true });
      view.on("ping", (payload) => heard.push(payload));
      it.shoot({ x: 0, y: 0 }, { x: 1, y: 0 });
      it.play(0.1);
      it.world.emit("ping", 1);
      view.dispose();
      it.world.emit("ping", 2);
      const wrongs = [{ Enemys: it.texture }, { Enemies: "arow" }, { Enemies: { texture: it.texture, scal: 2 } }];
      const messages = wrongs.map((wrong) => {
        censuses.push(it.census());
        try {
          return it.attach(it.world, { pools: { Shots: it.texture, ...wrong } });
        } catch ({ message }) {
          return message;
        }
      });
      return { censuses: [...censuses, it.census()], messages, heard };
    });
    expect(censuses).toEqual(Array(5).fill(censuses[0]));
    expect(heard).toEqual([1]);
    expect(messages).toEqual(
      [/did you mean "Enemies"/, /loaded texture, not "arow"/i, /did you mean "scale"/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  });

  if (host === "PixiJS") {
    test("follows a sprite of another layer by its pivot, in the view's coordinates", async () => {
      const pose = await run((it) => {
        const { Container } = it.pixi;
        it.scene.scale.set(3);
        it.attachPixi(it.world, it.scene.addChild(new Container({ x: 7, y: 0 })));
        const sprite = it.sprite(20, 30);
        it.group(0, 5, Object.assign(sprite, { pivot: 9, scale: { x: -1, y: 1 } }));
        it.follow(it.world.getEntity("Gun"), sprite);
        return it.placeOf(it.world.getEntity("Gun"));
      });
      expect({ ...pose, rotation: Math.abs(pose.rotation) }).toEqual(exactly({ x: 13, y: 35, rotation: Math.PI }));
    });

    test("keeps an entity on the origin that its sprite turns about", async () => {
      const pose = await run((it) => {
        it.attach(it.world);
        const sprite = Object.assign(it.sprite(20, 30), { origin: { x: 10, y: 2 }, rotation: 1 });
        it.follow(it.world.getEntity("Gun"), sprite);
        return it.placeOf(it.world.getEntity("Gun"));
      });
      expect(pose).toEqual(exactly({ x: 30, y: 32, rotation: 1 }));
    });

    test("goes on outlining after the game has destroyed the container's children", async () => {
      const labels = await run((it) => {
        const view = it.attach(it.world, { debug: true });
        for (const child of it.scene.removeChildren()) child.destroy();
        view.draw();
        return it.scene.children.map(({ label }) => label);
      });
      expect(labels).toEqual(["hitboxes"]);
    });

    test("ends quietly with its Application, and spares the texture", async () => {
      const state = await run(async (it) => {
        const app = new it.pixi.Application();
        await app.init({ width: 8, height: 8 });
        const view = it.attachPixi(it.world, app.stage, { ticker: app.ticker, debug: true });
        const batch = view.addPool("Shots", it.texture);
        app.destroy();
        return [batch.destroyed, it.texture.destroyed];
      });
      expect(state).toEqual([true, false]);
    });
    return;
  }

  test("follows an Arcade body with no frame's delay, and a flipped sprite faces back", async () => {
    const { place, x } = await run((it) => {
      const sprite = it.scene.physics.add.image(100, 20, "arrow").setVelocity(-60, 0).setFlipX(true);
      it.attach(it.world);
      it.follow(it.world.getEntity("Gun"), sprite);
      it.play(0.5);
      return { place: it.placeOf(it.world.getEntity("Gun")), x: sprite.x };
    });
    expect(x).toBeLessThan(75);
    expect({ ...place, rotation: Math.abs(place.rotation) }).toEqual(exactly({ x, y: 20, rotation: Math.PI }));
  });

  test("refuses to follow an Arcade body, whose x and y are a corner and whose rotation is in degrees", async () => {
    const following = run((it) => it.follow(it.world.getEntity("Gun"), it.scene.physics.add.image(0, 0, "arrow").body));
    await expect(following).rejects.toThrow(/or a sprite/);
  });

  test("has a level of a layer's colliding tiles, where Phaser says that they are", async () => {
    const { corner, hits } = await run((it) => {
      const map = it.scene.make.tilemap({
        data: [
          [-1, 0, 1, 1],
          [-1, -1, -1, -1],
        ],
        tileWidth: 10,
        tileHeight: 4,
      });
      const layer = map.createLayer(0, map.addTilesetImage("arrow"), 30, 50).setScale(2, 3);
      layer.setCollisionByExclusion([0]);
      const world = it.makeWorld({ raycast: it.phaserRaycast(layer) });
      const cast = (from, along) => {
        const hit = world.raycast(it.toWorld(from), it.toWorld(along));
        return hit && it.toScene(hit);
      };
      const across = () => cast({ x: 0, y: 55 }, { x: 1, y: 0 });
      const corner = layer.tileToWorldXY(2, 1);
      const hits = [across(), cast({ x: 75, y: 200 }, { x: 0, y: -1 })];
      layer.removeTileAt(2, 0);
      hits.push(across());
      layer.x += 5;
      hits.push(across());
      layer.destroy();
      return { corner: { x: corner.x, y: corner.y }, hits: [...hits, across()] };
    });
    expect(hits).toMatchObject([
      { entityId: "2,0", ...exactly({ x: corner.x, nx: -1 }) },
      exactly({ y: corner.y, ny: 1 }),
      { entityId: "3,0", ...exactly({ x: corner.x + 20 }) },
      exactly({ x: corner.x + 25 }),
      null,
    ]);
  });
});
