type Tag = keyof HTMLElementTagNameMap;

/** Makes an element. Strings among its children are text, never markup. */
export function element<Name extends Tag>(
  tag: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** For text that is set in every frame: it leaves the page alone unless the text has changed. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** A button that a click does not focus, so that Space and Enter stay with the game. */
export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element(
    "button",
    { type: "button", className, onclick, onmousedown: (event) => event.preventDefault() },
    label,
  );
}

/** A button that shows whether it is on. `change` hears each new state. */
export function toggleButton(label: string, isOn: boolean, change: (isOn: boolean) => void): HTMLButtonElement {
  const made = button(label, () => {
    const next = made.ariaPressed !== "true";
    made.ariaPressed = String(next);
    change(next);
  });
  made.ariaPressed = String(isOn);
  return made;
}

/** Whether a key press belongs to a form control, the tune panel or the browser. */
export function isMeantElsewhere(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  const activates = event.code === "Space" || event.code === "Enter";
  return event.target.matches(activates ? "input, select, textarea, button, a" : "input, select, textarea");
}

export function onKey(code: string, action: () => void): void {
  addEventListener("keydown", (event) => {
    if (event.code === code && !event.repeat && !isMeantElsewhere(event)) action();
  });
}

/** Calls `frame` before every paint with the seconds since the last, at most as many as a world makes up. */
export function everyFrame(frame: (seconds: number) => void): void {
  let last: number | undefined;
  requestAnimationFrame(function tick(now) {
    requestAnimationFrame(tick);
    const seconds = (now - (last ?? now)) / 1000;
    last = now;
    frame(Math.min(seconds, 0.25));
  });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function showFailure(error: unknown): void {
  document.body.append(element("p", { className: "card failure", role: "alert" }, messageOf(error)));
}
