// Draws series of measures, each with a range round it, against the lab's cases.
import * as Plot from "@observablehq/plot";
import type { LabCase } from "../../lab/index.ts";
import { pathsOf, valueText } from "./tables.ts";

export interface Measure {
  value: number;
  low?: number;
  high?: number;
}

export interface Series {
  name: string;
  color: string;
  /** Undefined where the case has nothing to show. */
  measure(row: LabCase): Measure | undefined;
}

export interface Chart {
  series: Series[];
  format(value: number): string;
  /** A share runs from 0 to 1. Anything else runs from 0 to its largest. */
  isShare?: boolean;
  /** Where a dashed line goes. */
  target?: number;
}

const WIDTH = 760;
const LETTER_WIDTH = 7.2;
const LONGEST_LABEL = 48;
const LEAST_MARGIN = 110;
const IN_MARGIN = { frameAnchor: "right", textAnchor: "start", dx: 12, fontWeight: "bold" } as const;
const STYLE = { fontSize: "12px", background: "white", color: "#24292f" };
const DASHED = { stroke: "#6e7781", strokeDasharray: "4 4" };

const cut = (text: string): string => (text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text);
const widthOf = (labels: string[]): number => LETTER_WIDTH * labels.reduce((most, it) => Math.max(most, it.length), 0);

function pointsOf(cases: readonly LabCase[], { series }: Chart) {
  return cases.flatMap((row, at) =>
    series.flatMap(({ name, color, measure }, rank) => {
      const found = measure(row);
      return found ? [{ low: found.value, high: found.value, ...found, row, at, rank, name, color }] : [];
    }),
  );
}

function measureScale({ format, isShare }: Chart): Plot.ScaleOptions {
  return {
    grid: true,
    label: null,
    zero: true,
    nice: true,
    ticks: 5,
    tickFormat: format,
    ...(isShare && { domain: [0, 1] }),
  };
}

/** For one number that is swept: a line for each series, in a band. */
function curves(cases: readonly LabCase[], chart: Chart, path: string): Plot.PlotOptions {
  const points = pointsOf(cases, chart)
    .map((point) => ({ ...point, x: point.row.values[path] as number }))
    .sort((a, b) => a.x - b.x);
  const swept = cases.map(({ values }) => values[path] as number);
  return {
    height: 270,
    marginLeft: 52,
    marginBottom: 44,
    x: {
      label: path,
      labelAnchor: "center",
      labelArrow: false,
      domain: [Math.min(...swept), Math.max(...swept)],
      inset: 12,
    },
    y: measureScale(chart),
    marks: [
      Plot.areaY(points, { x: "x", y1: "low", y2: "high", z: "rank", fill: "color", fillOpacity: 0.14 }),
      Plot.ruleY(chart.target === undefined ? [] : [chart.target], DASHED),
      Plot.line(points, { x: "x", y: "value", z: "rank", stroke: "color", strokeWidth: 2 }),
      Plot.dot(points, { x: "x", y: "value", fill: "color", r: 4 }),
    ],
  };
}

/** "pellets 12, hp 30": each path by its prop alone, or by its entity too where another path has the same prop. */
function labelOf({ values }: LabCase): string {
  const props = Object.keys(values).map((path) => path.slice(path.lastIndexOf(".") + 1));
  const labels = Object.entries(values).map(([path, value], at) => {
    const isShared = props.indexOf(props[at]) !== props.lastIndexOf(props[at]);
    return `${isShared ? `${path.split(".")[0]} ` : ""}${props[at]} ${valueText(value)}`;
  });
  return cut(labels.join(", "));
}

/** For anything else: a group for each case, with a dot on a bar for each series, and its figure in the margin. */
function rows(cases: readonly LabCase[], chart: Chart): Plot.PlotOptions {
  const points = pointsOf(cases, chart);
  const isAlone = pathsOf(cases).length === 0;
  const labels = isAlone ? chart.series.map(({ name }) => cut(name)) : cases.map(labelOf);
  const labelled = {
    axis: "left",
    label: null,
    tickSize: 0,
    tickPadding: 10,
    tickFormat: (at: number) => labels[at],
  } as const;
  const place = { y: "rank", fy: "at" };
  return {
    height: 44 + cases.length * (12 + 18 * chart.series.length),
    marginTop: 8,
    marginLeft: Math.max(LEAST_MARGIN, 20 + widthOf(labels)),
    marginRight: 72,
    x: measureScale(chart),
    y: { type: "point", domain: [...chart.series.keys()], ...(isAlone ? labelled : { axis: null }) },
    fy: { domain: [...cases.keys()], padding: 0.15, ...(isAlone ? { axis: null } : labelled) },
    marks: [
      Plot.frame({ fill: "#24292f", fillOpacity: 0.04 }),
      Plot.ruleX(chart.target === undefined ? [] : [chart.target], DASHED),
      Plot.ruleY(points, { ...place, x1: "low", x2: "high", stroke: "color", strokeWidth: 6, strokeOpacity: 0.35 }),
      Plot.dot(points, { ...place, x: "value", fill: "color", r: 4.5 }),
      Plot.text(points, { ...place, ...IN_MARGIN, fill: "color", text: ({ value }) => chart.format(value) }),
    ],
  };
}

/** The path that is swept, if the cases differ by one number alone. */
function sweptPath(cases: readonly LabCase[]): string | undefined {
  const [path, ...others] = pathsOf(cases);
  const isSweep = others.length === 0 && cases.length > 2 && cases.every((it) => typeof it.values[path] === "number");
  return isSweep ? path : undefined;
}

export function drawChart(document: Document, cases: readonly LabCase[], chart: Chart): Element {
  const path = sweptPath(cases);
  const options = path === undefined ? rows(cases, chart) : curves(cases, chart, path);
  return Plot.plot({ ...options, document, width: WIDTH, style: STYLE, color: { type: "identity" } });
}
