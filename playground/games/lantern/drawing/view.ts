import type { PixiView } from "gunnery/pixi";
import { Sprite } from "pixi.js";
import { drawnPose } from "../../../shell/entities.ts";
import type { View } from "../../../shell/game.ts";
import type { Overlay } from "../../../shell/overlay.ts";
import { easing } from "../../../shell/vector.ts";
import type { Camera } from "../../../stage/camera.ts";
import { flatCamera, type PixiStage } from "../../../stage/pixi-stage.ts";
import type { Spot } from "../graveyard.ts";
import type { LanternMatch } from "../match.ts";
import type { Cards } from "./cards.ts";
import { Flourishes } from "./flourishes.ts";
import { drawHud } from "./hud.ts";
import { BREEDS, createGround, drawPools, LAYER } from "./scenery.ts";
import type { Sheet } from "./sheet.ts";
import { Sprites } from "./sprites.ts";

/** What lasts from one match to the next. */
interface Kit {
  readonly pixi: PixiStage;
  readonly sheet: Sheet;
  readonly cards: Cards;
}

const NUMBER_TINTS: Record<string, number> = { fire: 0xffa860, powder: 0xffa860, cold: 0xa8e6ff, storm: 0xd4c4ff };
/** The square pixels of ground in view. An upright picture is a phone's, and shows fewer. */
const AREA = { wide: 1060 * 620, upright: 520 * 640 };

const pointOf = ({ x, z }: Spot) => ({ x, y: z });

export class LanternView implements View {
  private readonly match: LanternMatch;
  private readonly kit: Kit;
  private readonly flourishes: Flourishes;
  private readonly lights: Sprites;
  private readonly drops: Sprites;
  private readonly hero: Sprite;
  private readonly darkness: Sprite;
  private shake = 0;
  private pain = 0;

  constructor(match: LanternMatch, kit: Kit) {
    const { sheet, pixi } = kit;
    const { field } = pixi;
    const view = pixi.view as PixiView;
    this.match = match;
    this.kit = kit;
    field.addChild(createGround(match.yard, sheet));
    this.lights = new Sprites(field, sheet.spark, LAYER.floor, "add");
    this.drops = new Sprites(field, sheet.gem, LAYER.floor);
    drawPools(view, match, sheet);
    this.darkness = field.addChild(new Sprite({ texture: sheet.darkness, zIndex: LAYER.dark }));
    this.flourishes = new Flourishes(field, sheet, LAYER.flourishes);
    this.hero = field.addChild(new Sprite({ texture: sheet.hero, zIndex: LAYER.hero }));
    this.listen(view);
  }

  update(seconds: number, aspect: number): Camera {
    const { world, hero } = this.match;
    const { x, z } = drawnPose(world, hero.entity);
    const area = aspect < 1 ? AREA.upright : AREA.wide;
    this.shake *= 1 - easing(9, seconds);
    this.pain *= 1 - easing(6, seconds);
    this.darkness.position.set(x, z);
    this.darkness.setSize(Math.sqrt(area * (aspect + 1 / aspect)) + 40);
    this.drawHero(x, z);
    this.drawDrops();
    this.flourishes.draw(world.paused ? 0 : seconds);
    this.kit.cards.show(this.match);
    const [joltX, joltZ] = [71, 53].map((rate) => this.shake * Math.sin(rate * world.time));
    return flatCamera(x + joltX, z + joltZ, area, aspect);
  }

  drawHud(overlay: Overlay): void {
    drawHud(overlay, this.match, drawnPose(this.match.world, this.match.hero.entity), this.pain);
  }

  private listen(view: PixiView): void {
    const { flourishes } = this;
    const { hero, horde } = this.match;
    const spotOf = (id: string) => pointOf(horde.find(id) ?? hero);
    view.on("health.damaged", (hit) => {
      const { entityId, damage, type, isCritical, killed } = hit;
      const enemy = horde.find(entityId);
      if (entityId === "Hero") {
        this.pain = 1;
        this.shake = 7;
        if (killed) flourishes.sparks(hit, 0xffc060, 40, 160);
      }
      if (!enemy) return;
      const { name, radius } = enemy.breed;
      flourishes.number(pointOf(enemy), damage, isCritical ? 0xffd23c : (NUMBER_TINTS[type] ?? 0xffffff), isCritical);
      if (killed) flourishes.sparks(pointOf(enemy), BREEDS[name].color, radius - 3, 3.5 * radius);
      if (killed && radius > 15) flourishes.ring(pointOf(enemy), BREEDS[name].color, radius ** 2 / 4);
    });
    view.on("bullet.hit", (hit) => hit.pool === "Lightning" && flourishes.lightning(pointOf(hero), hit));
    view.on("bullet.chained", ({ fromId, targetId }) => {
      if (horde.find(fromId) && horde.find(targetId)) flourishes.lightning(spotOf(fromId), spotOf(targetId));
    });
    view.on("splash.burst", (burst) => {
      flourishes.ring(burst, 0xff8a3c, burst.radius);
      flourishes.sparks(burst, 0xffc060, 14, 1.2 * burst.radius);
      if (burst.bulletId === "") this.shake = 9;
    });
    view.on("hero.upgraded", () => flourishes.ring(pointOf(hero), 0x4cc3ff, 110));
    view.on("hero.collected", ({ kind }) => kind === "gem" || flourishes.ring(pointOf(hero), 0x6ff0b4, 60));
  }

  private drawHero(x: number, y: number): void {
    const { world, hero, armoury } = this.match;
    const { spark, ring } = this.kit.sheet;
    const { hero: sprite, lights } = this;
    const stride = Math.hypot(hero.way.x, hero.way.z) * Math.sin(14 * world.time);
    sprite.position.set(x, y - 2 * Math.abs(stride));
    sprite.rotation = hero.hp > 0 ? 0.08 * stride : Math.PI / 2;
    sprite.scale.x = Math.sign(hero.way.x) || sprite.scale.x;
    sprite.alpha = hero.entity.hasTag("safe") ? 0.6 : 1;
    if (hero.isDashing) this.flourishes.sparks({ x, y }, 0xffb060, 3, 14);

    lights.clear();
    if (hero.hp <= 0) return;
    lights.add(spark, x, y, 26 + Math.sin(11 * world.time) * Math.sin(7 * world.time), 0xffa040, 0.24);
    if (armoury.rankOf("frost") === 0) return;
    lights.add(ring, x, y, (2.2 * world.statOf("frost", "Hazard.radius")) / ring.width, 0x6cc8ff, 0.55);
  }

  private drawDrops(): void {
    const { sheet } = this.kit;
    this.drops.clear();
    for (const { kind, worth, x, z } of this.match.loot.drops) {
      this.drops.add(worth > 3 ? sheet.richGem : sheet[kind], x, z + 1.5 * Math.sin(4 * this.match.world.time + x));
    }
  }
}
