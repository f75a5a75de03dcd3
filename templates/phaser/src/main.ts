import { follow } from "gunnery";
import { attachPhaser, phaserRaycast } from "gunnery/phaser";
import * as Phaser from "phaser";
import { ART } from "./art";
import { startGame, WALKING_SPEED } from "./game";
import { HEIGHT, MAP, placesOf, TILE, WIDTH } from "./map";

class Arena extends Phaser.Scene {
  private battle!: ReturnType<typeof startGame>;
  private hero!: Phaser.Physics.Arcade.Image;
  private keys!: Record<"W" | "A" | "S" | "D", Phaser.Input.Keyboard.Key>;

  preload(): void {
    for (const [key, canvas] of Object.entries(ART))
      if (!this.textures.exists(key)) this.textures.addCanvas(key, canvas);
  }

  create(): void {
    const data = MAP.map((line) => [...line].map((tile) => (tile === "#" ? 0 : -1)));
    const map = this.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
    map.addTilesetImage("wall");
    const walls = map.createLayer(0, "wall") as Phaser.Tilemaps.TilemapLayer;
    walls.setCollision(0);

    const [start] = placesOf("P");
    this.hero = this.physics.add.image(start.x, start.y, "player").setCircle(12, 8, 8);
    this.physics.add.collider(this.hero, walls);

    // The view advances the world after each update, and ends when the scene does.
    this.battle = startGame(phaserRaycast(walls));
    const { world, player, stop } = this.battle;
    const view = attachPhaser(world, this, { pools: { Drones: "drone", Shots: "shot", Bolts: "bolt" } });
    follow(player, this.hero);
    this.events.once("shutdown", stop);

    const spark = { speed: { min: 30, max: 140 }, lifespan: 250, scale: { start: 0.5, end: 0 }, emitting: false };
    const sparks = this.add.particles(0, 0, "shot", spark);
    view.on("bullet.hit", ({ x, y }) => sparks.explode(6, x, y));
    view.on("health.died", ({ entityId }) => entityId === player.id && this.hero.setVisible(false));

    const keyboard = this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin;
    this.keys = keyboard.addKeys("W,A,S,D", false) as Arena["keys"];
    keyboard.on("keydown-R", () => this.scene.restart());
    keyboard.on("keydown-H", () => {
      view.debug = !view.debug;
    });
  }

  override update(): void {
    const { hero, keys } = this;
    const [right, down] = [
      Number(keys.D.isDown) - Number(keys.A.isDown),
      Number(keys.S.isDown) - Number(keys.W.isDown),
    ];
    const speed = WALKING_SPEED / (Math.hypot(right, down) || 1);
    hero.setVelocity(right * speed, down * speed);

    const pointer = this.input.activePointer;
    hero.rotation = Math.atan2(pointer.worldY - hero.y, pointer.worldX - hero.x);
    this.battle.holdTrigger(pointer.isDown);
  }
}

new Phaser.Game({
  parent: document.querySelector("main"),
  backgroundColor: "#121a30",
  scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade" },
  scene: Arena,
});
