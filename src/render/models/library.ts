import type { Backend } from "../backend.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { newMatrix } from "../drawing/matrix.ts";
import { extentOf } from "../geometry/extent.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { box, capsule, cylinder, disc, ground, plane, sphere, torus } from "../geometry/primitives.ts";
import { freighterCar, freighterHead } from "./freighter.ts";
import { kilrathi } from "./kilrathi.ts";
import { type Form, TURRET } from "./look.ts";
import { type Model, Piece } from "./model.ts";
import type { Nozzle, Ship } from "./ship.ts";
import { spaceplane } from "./spaceplane.ts";
import { turret } from "./turret.ts";

const SHIPS = new Map<string, () => Ship>([
  ["spaceplane", spaceplane],
  ["kilrathi", kilrathi],
  ["freighter-head", freighterHead],
  ["freighter-car", freighterCar],
]);

const PRIMITIVES: Record<string, (sides: number, ...proportions: number[]) => Geometry> = {
  box,
  capsule,
  cylinder,
  disc,
  ground,
  plane,
  sphere,
  torus,
};

export const isShip = (shape: string): boolean => SHIPS.has(shape);

export interface ModelSource<HostModel> {
  loadModel(name: string): HostModel | Promise<HostModel>;
  onError(error: Error): void;
}

/** Makes each model once, when it is first needed. */
export class Library<HostModel = unknown> {
  /** Rises when a model arrives, so that whoever drew a stand-in asks again. */
  version = 0;
  private readonly shapes = new Map<string, Model>();
  private readonly models = new Map<string, Model>();
  private readonly loads = new Map<string, Promise<void>>();
  private disposed = false;

  constructor(
    private readonly backend: Backend<HostModel>,
    private readonly canvas: Canvas,
    private readonly source: ModelSource<HostModel>,
  ) {}

  /** A user's model, once it has arrived. The first call starts to load it. */
  model(name: string): Model | undefined {
    if (name !== "" && !this.disposed && !this.loads.has(name)) this.loads.set(name, this.load(name));
    return this.models.get(name);
  }

  builtIn(form: Form): Model {
    // Rounded, so that dragging a slider does not leave a mesh behind for every value.
    const proportions = form.proportions.map((value) => Number(value.toPrecision(2)));
    const key = `${form.shape} ${form.glows} ${form.sides} ${proportions}`;
    const model = this.shapes.get(key) ?? this.build({ ...form, proportions });
    this.shapes.set(key, model);
    return model;
  }

  async ready(): Promise<void> {
    await Promise.all(this.loads.values());
  }

  dispose(): void {
    this.disposed = true;
  }

  private async load(name: string): Promise<void> {
    try {
      const model = await this.source.loadModel(name);
      if (this.disposed) return;
      const meshes = this.backend.meshesOf(model);
      if (meshes.length === 0) throw new Error("it has no meshes");
      this.models.set(
        name,
        meshes.map((mesh) => new Piece(this.canvas, mesh)),
      );
      this.version++;
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      if (!this.disposed)
        this.source.onError(new Error(`Could not load the model ${JSON.stringify(name)}: ${reason}`, { cause }));
    }
  }

  private build({ shape, glows, sides, proportions }: Form): Model {
    const ship = shape === TURRET ? turret : SHIPS.get(shape);
    if (!ship) return [this.piece([], (PRIMITIVES[shape] ?? sphere)(sides, ...proportions), glows)];
    return Object.entries(ship()).flatMap(([suffix, { hull, lamps, nozzles }]) => [
      this.piece([shape + suffix], hull, glows, nozzles),
      ...(lamps ? [this.piece([shape + suffix], lamps, true)] : []),
    ]);
  }

  private piece(names: string[], geometry: Geometry, glows: boolean, nozzles?: readonly Nozzle[]): Piece {
    const createLayer = this.backend.solidLayer.bind(this.backend, geometry, glows);
    return new Piece(
      this.canvas,
      { names, createLayer, matrices: [newMatrix()], extent: extentOf(geometry.positions) },
      nozzles,
    );
  }
}
