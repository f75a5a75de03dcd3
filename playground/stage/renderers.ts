import type { Stage } from "./stage.ts";

interface Renderer {
  readonly id: string;
  readonly title: string;
  /** Fetches the 3D engine, so that a page pays only for the one that it uses. */
  load(): Promise<{ createStage(canvas: HTMLCanvasElement): Stage }>;
}

export const RENDERERS: readonly Renderer[] = [
  { id: "three", title: "three.js", load: () => import("./three-stage.ts") },
  { id: "babylon", title: "Babylon.js", load: () => import("./babylon-stage.ts") },
];

export const chosenRenderer = (): Renderer =>
  RENDERERS.find(({ id }) => id === new URLSearchParams(location.search).get("renderer")) ?? RENDERERS[0];
