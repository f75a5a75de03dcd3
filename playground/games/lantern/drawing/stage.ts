import type { View } from "../../../shell/game.ts";
import { PixiStage } from "../../../stage/pixi-stage.ts";
import type { Picture } from "../../../stage/stage.ts";
import type { LanternMatch } from "../match.ts";
import { Cards } from "./cards.ts";
import { paintSheet } from "./sheet.ts";
import { LanternView } from "./view.ts";

export interface LanternStage extends Picture {
  createView(match: LanternMatch): View;
}

export async function openStage(canvas: HTMLCanvasElement): Promise<LanternStage> {
  const kit = { pixi: await PixiStage.open(canvas), sheet: paintSheet(), cards: new Cards() };
  return {
    show(world) {
      canvas.parentElement?.append(kit.cards.element);
      return kit.pixi.show(world);
    },
    render: (camera) => kit.pixi.render(camera),
    createView: (match) => new LanternView(match, kit),
  };
}
