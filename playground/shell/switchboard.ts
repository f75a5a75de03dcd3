import { element, onKey, toggleButton } from "./dom.ts";
import type { Switch } from "./game.ts";
import { PAD, type Pad } from "./gamepad.ts";
import type { Session } from "./session.ts";

const KEYS = [..."1234567890"].map((digit) => [digit, `Digit${digit}`]).concat([["-", "Minus"]]);

/** A game's switches: click one, press its key, or pick it with the d-pad and press X. */
export function switchboard(switches: readonly Switch[], session: Session, pad: Pad): HTMLElement {
  const buttons = switches.map(({ id, label }, index) => {
    const button = toggleButton(label, session.switches.has(id), () => session.toggle(id));
    if (index < KEYS.length) {
      const [cap, code] = KEYS[index];
      button.prepend(element("kbd", { ariaHidden: "true" }, cap));
      onKey(code, () => button.click());
    }
    return button;
  });

  let picked = -1;
  function pick(index: number): void {
    picked = (index + buttons.length) % buttons.length;
    for (const button of buttons) button.classList.toggle("picked", button === buttons[picked]);
  }
  pad.onPress(PAD.left, () => pick(Math.max(picked, 0) - 1));
  pad.onPress(PAD.right, () => pick(picked + 1));
  pad.onPress(PAD.x, () => buttons[picked]?.click());

  return element("div", { className: "switchboard", role: "group", ariaLabel: "Variations" }, ...buttons);
}
