import type { Kill } from "gunnery/colyseus/client";
import { element } from "../shell/dom.ts";

const SECONDS_SHOWN = 6;
const MOST_LINES = 5;

/** The last few kills, as the room has them. */
export class KillFeed {
  readonly element = element("ol", { className: "feed", ariaLive: "polite" });
  private shown = "";

  show(kills: readonly Kill[], now: number, ownId: string): void {
    const recent = kills.slice(-MOST_LINES).filter(({ time }) => time > now - SECONDS_SHOWN);
    const text = JSON.stringify(recent);
    if (text === this.shown) return;
    this.shown = text;
    const name = (id: string): HTMLElement => element("b", { className: id === ownId ? "own" : "" }, id);
    const lines = recent.map(({ entityId, killerId }) =>
      element("li", {}, ...(killerId ? [name(killerId), " shot down ", name(entityId)] : [name(entityId), " died"])),
    );
    this.element.replaceChildren(...lines);
  }
}
