import {
  Color,
  IcosahedronGeometry,
  InstancedMesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  Vector3,
} from "three";
import { easing, ORIGIN, plus, type Vector } from "../../shell/vector.ts";

/** A handful of bits. Each takes from half to all of `size`, `speed` and `life`. */
export interface Spray {
  readonly count: number;
  readonly color: string;
  readonly size: number;
  readonly speed: number;
  readonly life: number;
  /** Below 0 it rises, and swells as smoke does. */
  readonly gravity: number;
  readonly glows?: boolean;
  /** Seconds of its path that it is drawn along. */
  readonly stretch?: number;
}

interface Bit {
  readonly spray: Spray;
  readonly color: Color;
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly size: number;
  readonly life: number;
  age: number;
}

const MOST = 700;
const vary = (most: number): number => most * (0.5 + 0.5 * Math.random());

/** Chips, sparks, fire, smoke and streaks, in two draw calls. */
export class Particles {
  private readonly lit = new InstancedMesh(
    new IcosahedronGeometry(1, 1),
    new MeshLambertMaterial({ transparent: true, opacity: 0.7 }),
    MOST,
  );
  private readonly glowing = new InstancedMesh(new IcosahedronGeometry(1, 1), new MeshBasicMaterial(), MOST);
  private readonly pose = new Object3D();
  private bits: Bit[] = [];

  constructor(scenery: Object3D) {
    for (const mesh of [this.lit, this.glowing]) {
      mesh.setColorAt(0, new Color());
      scenery.add(Object.assign(mesh, { frustumCulled: false }));
    }
  }

  /** Throws bits every way, or mostly along a normal. */
  emit(sprays: readonly Spray[], at: Vector, normal = ORIGIN): void {
    for (const spray of sprays) {
      for (let bit = 0; bit < spray.count; bit++) {
        const velocity = new Vector3().randomDirection().addScaledVector(new Vector3().copy(normal), 1.2);
        this.add(spray, at, velocity.setLength(vary(spray.speed)), vary(spray.life));
      }
    }
  }

  /** A line that thins away. */
  streak(from: Vector, to: Vector): void {
    const way = new Vector3().subVectors(to, from);
    const spray = {
      count: 1,
      color: "#fff0b8",
      size: 0.012,
      speed: 0,
      life: 0.09,
      gravity: 0,
      glows: true,
      stretch: 0.5,
    };
    this.add(spray, plus(from, way, 0.5), way, spray.life);
  }

  update(seconds: number): void {
    const { pose, lit, glowing } = this;
    lit.count = glowing.count = 0;
    this.bits = this.bits.filter(({ age, life }) => age < life);
    for (const bit of this.bits) {
      const { spray, position, velocity } = bit;
      const share = bit.age / bit.life;
      const size = bit.size * (1 - share ** 2) * (spray.gravity < 0 ? Math.min(1.6, 0.6 + 5 * share) : 1);
      pose.position.copy(position);
      pose.lookAt(position.x + velocity.x, position.y + velocity.y, position.z + velocity.z);
      pose.scale.set(size, size, size + velocity.length() * (spray.stretch ?? 0));
      pose.updateMatrix();
      const mesh = spray.glows ? glowing : lit;
      mesh.setColorAt(mesh.count, bit.color);
      mesh.setMatrixAt(mesh.count++, pose.matrix);
      bit.age += seconds;
      if (spray.speed === 0) continue;
      velocity.multiplyScalar(1 - easing(spray.gravity < 0 ? 5 : 1, seconds)).y -= spray.gravity * seconds;
      position.addScaledVector(velocity, seconds);
    }
    for (const { instanceMatrix, instanceColor } of [lit, glowing]) {
      instanceMatrix.needsUpdate = true;
      if (instanceColor) instanceColor.needsUpdate = true;
    }
  }

  private add(spray: Spray, at: Vector, velocity: Vector3, life: number): void {
    const color = new Color(spray.color).multiplyScalar(0.6 + vary(0.4));
    const bit = { spray, color, position: new Vector3().copy(at), velocity, size: vary(spray.size), life, age: 0 };
    if (this.bits.push(bit) > MOST) this.bits.shift();
  }
}
