import type { World } from "../../api/world.ts";
import { DEBRIS } from "../../damage/health.ts";
import { PLAYER } from "../../space/sides.ts";
import type { Filter, Roster } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { Wires } from "../drawing/wires.ts";
import type { Library } from "../models/library.ts";
import { Effects } from "./effects.ts";
import { Hitscans } from "./hitscans.ts";
import { Moment } from "./moment.ts";
import { Overlay } from "./overlay.ts";
import { Painter } from "./painter.ts";
import { Wardrobe } from "./wardrobe.ts";

const WRECKAGE: Filter = { tags: [DEBRIS] };

/** One frame of a world, from first instance to last. It only ever reads the world. */
export class Stage {
  readonly wardrobe: Wardrobe;
  overlay: Overlay | undefined = undefined;
  private readonly sim: Simulation;
  private readonly moment: Moment;
  private readonly effects: Effects | undefined;
  private readonly painter: Painter;
  private readonly hitscans: Hitscans;
  private readonly unpooled: Roster;
  private readonly players: Roster;
  private readonly stops: (() => void)[];

  constructor(
    private readonly world: World,
    private readonly canvas: Canvas,
    library: Library,
    { effects = true, placeholders = true },
  ) {
    const sim = world.simulation;
    this.sim = sim;
    this.moment = new Moment(sim);
    this.wardrobe = new Wardrobe(sim, library, placeholders);
    this.effects = effects ? new Effects(world, canvas.sprites, this.wardrobe, this.moment) : undefined;
    this.painter = new Painter(sim, canvas, this.wardrobe, this.moment, this.effects);
    this.hitscans = new Hitscans(world, canvas.sprites, this.wardrobe, this.moment);
    this.unpooled = sim.entities.roster({ excludesSlots: true });
    this.players = sim.entities.roster({ tags: [PLAYER] });
    // Debris takes its ship's look at once, since the game may remove the ship before the next frame.
    const dressWrecks = () => {
      for (const { sheet } of sim.entities.select(WRECKAGE)) this.wardrobe.outfitOf(sheet);
    };
    this.stops = [
      world.on("wingman.explosion", dressWrecks),
      ...this.hitscans.listen(),
      ...(this.effects?.listen() ?? []),
    ];
  }

  showOverlay(isShown: boolean): void {
    if (!isShown) this.overlay?.dispose();
    this.overlay = isShown
      ? (this.overlay ?? new Overlay(this.world, new Wires(this.canvas.sprites), this.moment))
      : undefined;
  }

  draw(alpha: number): void {
    const { moment, painter, canvas } = this;
    const { entities } = this.unpooled;
    const pools = this.sim.pools.all;
    moment.begin(alpha);
    // The camera is not ours to ask, but it is most likely near the player.
    const anchor = this.players.entities.at(0) ?? entities.at(0);
    const { x, y, z } = this.sim.store.columns;
    if (anchor) canvas.centerOn(x[anchor.index], y[anchor.index], z[anchor.index]);
    for (let at = 0; at < entities.length; at++) painter.paint(entities[at].index, entities[at].index + 1);
    for (let at = 0; at < pools.length; at++) painter.paintPool(pools[at]);
    this.hitscans.draw();
    this.effects?.draw();
    this.overlay?.draw();
    canvas.flush();
  }

  dispose(): void {
    this.showOverlay(false);
    for (const stop of this.stops) stop();
    for (const { filter } of [this.unpooled, this.players]) this.sim.entities.dropRoster(filter);
  }
}
