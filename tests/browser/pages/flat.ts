// One flat host in a page of 200 by 200 pixels, whose frames come when a test asks.
import * as gunnery from "gunnery";
import * as phaserHost from "../../../src/hosts/phaser.ts";
import * as pixiHost from "../../../src/hosts/pixi.ts";

const SIDE = 200;

/** 20 by 4: its back half is red and its front half green. */
function arrow(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: 20, height: 4 });
  const context = canvas.getContext("2d");
  for (const [half, color] of ["#f00", "#0f0"].entries()) {
    context.fillStyle = color;
    context.fillRect(10 * half, 0, 10, 4);
  }
  return canvas;
}

async function inPhaser(Phaser) {
  const game = await new Promise((resolve) => {
    const callbacks = { postBoot: resolve };
    const [fps, audio] = [{ smoothStep: false }, { noAudio: true }];
    new Phaser.Game({
      width: SIDE,
      height: SIDE,
      physics: { default: "arcade" },
      banner: false,
      fps,
      audio,
      callbacks,
    });
  });
  game.textures.addCanvas("arrow", arrow());
  const studio = {
    ...phaserHost,
    game,
    texture: "arrow",
    /** Starts an empty scene in place of the last. */
    reset() {
      if (studio.scene) game.scene.remove("test");
      studio.scene = game.scene.add("test", { create() {} }, true);
      nextFrame(0.001);
      nextFrame(0.001);
    },
    attach: (world, options) => phaserHost.attachPhaser(world, studio.scene, options),
    sprite: (x, y) => studio.scene.add.image(x, y, "arrow"),
    group: (x, y, child) => studio.scene.add.container(x, y, [child]),
    scroll: (x, y) => studio.scene.cameras.main.setScroll(x, y),
    setSpeed: (timeScale) => Object.assign(studio.scene.time, { timeScale }),
    pause: () => game.scene.pause("test"),
    resume: () => game.scene.resume("test"),
    end: () => game.scene.stop("test"),
    census: ({ children, events } = studio.scene) => [
      children.length,
      ...["postupdate", "shutdown", "destroy"].map((name) => events.listenerCount(name)),
    ],
  };
  return studio;
}

async function inPixi(pixi) {
  const app = new pixi.Application();
  await app.init({ width: SIDE, height: SIDE });
  document.body.append(app.canvas);
  const texture = pixi.Texture.from(arrow());
  const studio = {
    ...pixiHost,
    pixi,
    app,
    texture,
    reset() {
      studio.scene?.destroy({ children: true });
      studio.scene = app.stage.addChild(new pixi.Container());
      app.ticker.speed = 1;
    },
    attach: (world, options) => pixiHost.attachPixi(world, studio.scene, { ticker: app.ticker, ...options }),
    sprite: (x, y) => studio.scene.addChild(new pixi.Sprite({ texture, x, y, anchor: 0.5 })),
    group: (x, y, child) => studio.scene.addChild(new pixi.Container({ x, y, children: [child] })),
    scroll: (x, y) => studio.scene.position.set(-x, -y),
    setSpeed: (speed) => Object.assign(app.ticker, { speed }),
    pause: () => app.stop(),
    resume: () => app.start(),
    end: () => studio.scene.destroy(),
    census: () => [studio.scene.children.length, app.ticker.count, studio.scene.listenerCount("destroyed")],
  };
  return studio;
}

const HOSTS = {
  "Phaser 3": async () => inPhaser((await import("phaser3")).default),
  "Phaser 4": async () => inPhaser(await import("phaser")),
  PixiJS: async () => inPixi(await import("pixi.js")),
};

window.studio = HOSTS[new URLSearchParams(location.search).get("host")]().then((host) =>
  Object.assign(host, gunnery, {
    play(seconds) {
      for (let frame = 0; frame < Math.round(20 * seconds); frame++) nextFrame(0.05);
    },
  }),
);
