import type { Field, Point } from "../index.ts";
import { type Control, formatNumber } from "./controls.ts";

type Widget = Pick<Control<unknown>, "params"> & {
  /** From the field's value to the widget's, and back. Both default to the value itself. */
  show?(value: never): unknown;
  parse?(shown: never): unknown;
};

// Over a wider range, one pixel of a slider is too coarse a step.
const WIDEST_SLIDER = 360;

/** Dragging adds up fractions, and 12.300000000000002 is no number to write into a scene. */
const tidy = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(12)));

function numberWidget({ min, max, isWhole }: Field): Widget {
  const hasSlider = min !== undefined && max !== undefined && max - min <= WIDEST_SLIDER;
  return { params: { format: formatNumber, ...(hasSlider && { min, max }), ...(isWhole && { step: 1 }) }, parse: tidy };
}

/** A text box for what no other widget can show, such as a list of parts, or a number that may be absent. */
function typedWidget({ kind, default: initial }: Field): Widget {
  const isBare = kind === "number" || kind === "text" || kind === "choice";
  return {
    params: { view: "text" },
    show(value: unknown) {
      if (value === undefined || value === Number.POSITIVE_INFINITY) return "";
      if (typeof value === "number") return formatNumber(value);
      return isBare ? value : JSON.stringify(value);
    },
    parse(text: string) {
      if (text.trim() === "") return kind === "data" ? initial : undefined;
      return isBare ? text : JSON.parse(text);
    },
  };
}

function widgetFor(field: Field): Widget {
  if (field.default === undefined || field.default === Number.POSITIVE_INFINITY) return typedWidget(field);
  switch (field.kind) {
    case "number":
      return numberWidget(field);
    case "boolean":
      return {};
    case "text":
      return { params: { view: "text" } }; // or "#f00" would turn it into a colour picker
    case "choice":
      return { params: { options: field.choices?.map((choice) => ({ text: choice, value: choice })) } };
    case "vector":
      return {
        params: { format: formatNumber },
        show: ([x, y, z]: number[]) => ({ x, y, z }),
        parse: ({ x, y, z }: Point) => [x, y, z].map(tidy),
      };
    case "color":
      return {
        params: { color: { type: "float" } },
        show: ([r, g, b]: number[]) => ({ r, g, b }),
        parse: ({ r, g, b }: Record<string, number>) => [r, g, b],
      };
    default:
      return typedWidget(field);
  }
}

/** The control that suits a field's definition, around a way to read and write the field. */
export function fieldControl(field: Field, { label, doc, read, write }: Control<unknown>): Control<unknown> {
  const same = (value: unknown): unknown => value;
  const { params, show = same, parse = same } = widgetFor(field);
  return {
    label,
    doc,
    params,
    read: () => show(read() as never),
    write: (shown) => write?.(parse(shown as never)),
  };
}
