import { element } from "../shell/dom.ts";

export const whole = (value: number): string => (Number.isNaN(value) ? "…" : Math.round(value).toLocaleString("en"));

/** A slider over some stops. It starts at the one nearest to `first`, and `change` hears it let go. */
export class Dial {
  readonly element: HTMLElement;
  private readonly stops: readonly number[];
  private readonly input = element("input", { type: "range", min: "0" });

  constructor(label: string, stops: readonly number[], first: number, change: () => void) {
    const { input } = this;
    const shown = element("output");
    const show = () => {
      shown.textContent = input.ariaValueText = whole(this.value);
    };
    const gaps = stops.map((stop) => Math.abs(stop - first));
    this.stops = stops;
    Object.assign(input, { max: stops.length - 1, value: gaps.indexOf(Math.min(...gaps)), ariaLabel: label });
    Object.assign(input, { oninput: show, onchange: change });
    // Page keys are ignored while a control has the focus.
    input.onpointerup = () => input.blur();
    this.element = element("label", {}, label, input, shown);
    show();
  }

  get value(): number {
    return this.stops[this.input.valueAsNumber];
  }
}
