import type { Lens } from "../stage/camera.ts";
import type { Picture } from "../stage/stage.ts";
import type { AnyGame, Match, View } from "./game.ts";
import type { Viewport } from "./viewport.ts";

/** One match on the screen: Gunnery's drawing of its world, with the game's scenery, camera and HUD. */
export class Screening {
  readonly match: Match;
  /** As of the last frame. */
  lens: Lens;
  private readonly viewport: Viewport<Picture>;
  private readonly drawing: { debug: boolean };
  private readonly view: View;

  constructor(game: AnyGame, match: Match, viewport: Viewport<Picture>) {
    this.match = match;
    this.viewport = viewport;
    this.drawing = viewport.stage.show(match.world);
    this.view = game.createView(match, viewport.stage);
    this.lens = viewport.lens(this.view.update(0, viewport.aspect));
  }

  draw(seconds: number, { hud, hitboxes }: { hud: boolean; hitboxes: boolean }): void {
    this.drawing.debug = hitboxes;
    const overlay = this.viewport.render(this.view.update(seconds, this.viewport.aspect));
    this.lens = overlay.lens;
    if (hud) this.view.drawHud(overlay);
  }
}
