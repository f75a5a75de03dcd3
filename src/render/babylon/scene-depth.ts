import type { Material } from "@babylonjs/core/Materials/material.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";

/**
 * Babylon turns logarithmic depth on material by material, and the two kinds of depth cannot be compared. So ours use
 * it while any of the game's does.
 */
export class SceneDepth {
  private isLogarithmic = false;
  /** Those that use it only because of us. A model's materials are the game's, and are given back as they were. */
  private readonly switched = new Set<Material>();
  private readonly wantsIt = (material: Material): boolean =>
    material.useLogarithmicDepth && !this.switched.has(material);

  constructor(private readonly scene: Scene) {}

  /** Call once a frame, before `match`. */
  update(): void {
    this.isLogarithmic = this.scene.materials.some(this.wantsIt);
    if (!this.isLogarithmic && this.switched.size > 0) this.restore();
  }

  match({ subMeshes }: Mesh): void {
    for (let at = 0; this.isLogarithmic && at < subMeshes.length; at++) {
      const material = subMeshes[at].getMaterial();
      if (!material || material.useLogarithmicDepth) continue;
      material.useLogarithmicDepth = true;
      this.switched.add(material);
      material.onDisposeObservable.addOnce(() => this.switched.delete(material));
    }
  }

  /** A copy of a material, which has the original's own choice of depth rather than ours. */
  cloneOf(material: Material): Material | null {
    const copy = material.clone("gunnery");
    if (copy && this.switched.has(material)) copy.useLogarithmicDepth = false;
    return copy;
  }

  restore(): void {
    for (const material of this.switched) material.useLogarithmicDepth = false;
    this.switched.clear();
  }
}
