import { follow, tileRaycast } from "gunnery";
import { attachPixi } from "gunnery/pixi";
import { Application, Container, Graphics, Point, Sprite, Texture } from "pixi.js";
import { ART } from "./art";
import { startGame, WALKING_SPEED } from "./game";
import { HEIGHT, MAP, placesOf, TILE, WIDTH } from "./map";

const isSolid = (column: number, row: number): boolean => MAP[row][column] === "#";

/** Whether the player, as a square of 24 pixels, can stand at a place. */
const isClear = (x: number, y: number): boolean =>
  [-12, 12].every((dx) => [-12, 12].every((dy) => !isSolid(Math.floor((x + dx) / TILE), Math.floor((y + dy) / TILE))));

function play(app: Application): void {
  // The world's coordinates are this container's, however it is moved and scaled.
  const arena = app.stage.addChild(new Container());
  arena.addChild(new Graphics().rect(0, 0, WIDTH, HEIGHT).fill("#121a30"));
  const texture = (name: keyof typeof ART) => Texture.from(ART[name]);
  for (const place of placesOf("#")) arena.addChild(new Sprite({ texture: texture("wall"), anchor: 0.5, ...place }));
  const hero = arena.addChild(new Sprite({ texture: texture("player"), anchor: 0.5, ...placesOf("P")[0] }));

  // The view advances the world at each tick, after the listener below has moved the hero.
  const walls = tileRaycast({ columns: MAP[0].length, rows: MAP.length, tileSize: TILE, isSolid });
  const { world, player, holdTrigger } = startGame(walls);
  const pools = { Drones: texture("drone"), Shots: texture("shot"), Bolts: texture("bolt") };
  const view = attachPixi(world, arena, { ticker: app.ticker, pools });
  follow(player, hero);
  view.on("health.died", ({ entityId }) => {
    if (entityId === player.id) hero.visible = false;
  });

  const held = new Set<string>();
  addEventListener("keydown", ({ code, target }) => {
    if (target instanceof HTMLInputElement) return;
    if (code === "KeyR") location.reload();
    if (code === "KeyH") view.debug = !view.debug;
    held.add(code);
  });
  addEventListener("keyup", ({ code }) => held.delete(code));
  addEventListener("blur", () => held.clear());

  const aim = new Point(WIDTH, hero.y);
  Object.assign(app.stage, { eventMode: "static", hitArea: app.screen });
  for (const name of ["pointermove", "pointerdown"] as const)
    app.stage.on(name, (event) => event.getLocalPosition(arena, aim));
  app.stage.on("pointerdown", () => holdTrigger(true));
  for (const name of ["pointerup", "pointerupoutside"] as const) app.stage.on(name, () => holdTrigger(false));

  app.ticker.add(({ deltaMS }) => {
    const [right, down] = [
      Number(held.has("KeyD")) - Number(held.has("KeyA")),
      Number(held.has("KeyS")) - Number(held.has("KeyW")),
    ];
    const stride = (WALKING_SPEED * deltaMS) / 1000 / (Math.hypot(right, down) || 1);
    if (isClear(hero.x + right * stride, hero.y)) hero.x += right * stride;
    if (isClear(hero.x, hero.y + down * stride)) hero.y += down * stride;
    hero.rotation = Math.atan2(aim.y - hero.y, aim.x - hero.x);

    const { width, height } = app.screen;
    const scale = Math.min(width / WIDTH, height / HEIGHT);
    arena.scale.set(scale);
    arena.position.set((width - scale * WIDTH) / 2, (height - scale * HEIGHT) / 2);
  });
}

const main = document.querySelector("main") as HTMLElement;
const app = new Application();
app.init({ resizeTo: main, background: "#0b1020", resolution: devicePixelRatio, autoDensity: true }).then(() => {
  main.append(app.canvas);
  play(app);
});
