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
const LONGEST_LABEL = 36;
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

/** For anything else: a group for each case, with a dot on a bar for each series. */
function rows(cases: readonly LabCase[], chart: Chart): Plot.PlotOptions {
  const points = pointsOf(cases, chart);
  const labels = cases.map(({ values }) => cut(Object.values(values).map(valueText).join(", ")));
  const place = { y: "rank", fy: "at" };
  return {
    height: 44 + cases.length * (12 + 18 * chart.series.length),
    marginTop: 8,
    marginLeft: 24 + widthOf(labels),
    marginRight: 60,
    x: measureScale(chart),
    y: { type: "point", axis: null, domain: chart.series.map((_, rank) => rank) },
    fy: { axis: "left", label: null, domain: cases.map((_, at) => at), tickFormat: (at) => labels[at], padding: 0.15 },
    marks: [
      Plot.frame({ fill: "#24292f", fillOpacity: 0.04 }),
      Plot.ruleX(chart.target === undefined ? [] : [chart.target], DASHED),
      Plot.ruleY(points, { ...place, x1: "low", x2: "high", stroke: "color", strokeWidth: 6, strokeOpacity: 0.35 }),
      Plot.dot(points, { ...place, x: "value", fill: "color", r: 4.5 }),
      Plot.text(points, { ...place, x: "high", text: ({ value }) => chart.format(value), textAnchor: "start", dx: 9 }),
    ],
  };
}

/** The path that is swept, if the cases differ by one number alone. */
export function sweptPath(cases: readonly LabCase[]): string | undefined {
  const [path, ...others] = pathsOf(cases);
  const isSweep = others.length === 0 && cases.length > 2 && cases.every((it) => typeof it.values[path] === "number");
  return isSweep ? path : undefined;
}

export function drawChart(document: Document, cases: readonly LabCase[], chart: Chart): Element {
  const path = sweptPath(cases);
  const options = path === undefined ? rows(cases, chart) : curves(cases, chart, path);
  return Plot.plot({ ...options, document, width: WIDTH, style: STYLE, color: { type: "identity" } });
}
