import { PixiStage } from "../../../stage/pixi-stage.ts";
import type { Picture } from "../../../stage/stage.ts";
import { Cards } from "./cards.ts";
import { paintSheet, type Sheet } from "./sheet.ts";

/** What lasts from one match to the next. */
export interface LanternStage extends Picture {
  readonly pixi: PixiStage;
  readonly sheet: Sheet;
  readonly cards: Cards;
}

export async function openStage(canvas: HTMLCanvasElement): Promise<LanternStage> {
  const pixi = await PixiStage.open(canvas);
  const cards = new Cards();
  return {
    pixi,
    cards,
    sheet: paintSheet(),
    show(world) {
      canvas.parentElement?.append(cards.element);
      return pixi.show(world);
    },
    render: (camera) => pixi.render(camera),
  };
}
