import { button, element, onKey, toggleButton } from "./dom.ts";
import type { Switch } from "./game.ts";
import { PAD, type Pad } from "./gamepad.ts";
import type { Session } from "./session.ts";

const KEYS = [..."1234567890"].map((digit) => [digit, `Digit${digit}`]).concat([["-", "Minus"]]);

function bindKey(control: HTMLElement, index: number): void {
  if (index >= KEYS.length) return;
  const [cap, code] = KEYS[index];
  control.prepend(element("kbd", { ariaHidden: "true" }, cap));
  onKey(code, () => control.click());
}

/** A game's choices: click one, or press its key. */
export class Chooser {
  readonly element = element("div", { className: "switchboard", role: "group", ariaLabel: "Choices" });
  private readonly session: Session;

  constructor(labels: readonly string[], session: Session) {
    const buttons = labels.map((label, index) => button(label, () => session.choose(index)));
    buttons.forEach(bindKey);
    this.element.append(...buttons);
    this.session = session;
  }

  /** The match chooses too, so this is called each frame. */
  refresh(): void {
    const { match } = this.session;
    for (const [index, choice] of [...this.element.children].entries()) {
      choice.ariaPressed = String(index === match.chosen);
      choice.classList.toggle("done", match.isDone?.(index) === true);
    }
  }
}

/** A game's switches: click one, press its key, or pick it with the d-pad and press X. */
export function switchboard(switches: readonly Switch[], session: Session, pad: Pad): HTMLElement {
  const buttons = switches.map(({ id, label }) =>
    toggleButton(label, session.switches.has(id), () => session.toggle(id)),
  );
  buttons.forEach(bindKey);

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
