import {
  Bone,
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  Float32BufferAttribute,
  MeshLambertMaterial,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  Uint16BufferAttribute,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { clamp } from "../../shell/vector.ts";

/** Each bone's parent, and where it is while the figure stands at attention, facing +Z. */
const JOINTS = {
  hips: ["", 0, 0.95],
  chest: ["hips", 0, 1.1],
  head: ["chest", 0, 1.54],
  leftArm: ["chest", 0.28, 1.45],
  leftForearm: ["leftArm", 0.28, 1.16],
  rightArm: ["chest", -0.28, 1.45],
  rightForearm: ["rightArm", -0.28, 1.16],
  leftThigh: ["hips", 0.11, 0.92],
  leftShin: ["leftThigh", 0.11, 0.5],
  rightThigh: ["hips", -0.11, 0.92],
  rightShin: ["rightThigh", -0.11, 0.5],
} as const;

type Joint = keyof typeof JOINTS;
const NAMES = Object.keys(JOINTS) as Joint[];
/** Skin within this distance of a joint also follows the bone above, so that a knee bends and does not break. */
const BLEND = 0.08;
const DARK = "#2b2f3a";

function skinned(joint: Joint, shape: BufferGeometry, color: string, y: number, z = 0): BufferGeometry {
  const [parent, x, jointY] = JOINTS[joint];
  const { position } = shape.translate(x, y, z).attributes;
  const each = (values: (at: number) => number[]) =>
    Array.from({ length: position.count }, (_, at) => values(at)).flat();
  const weights = each((at) => {
    const share = parent ? 0.45 * clamp(1 - Math.abs(position.getY(at) - jointY) / BLEND, 0, 1) : 0;
    return [1 - share, share, 0, 0];
  });
  const bones = [NAMES.indexOf(joint), parent ? NAMES.indexOf(parent) : 0, 0, 0];
  return shape
    .setAttribute(
      "skinIndex",
      new Uint16BufferAttribute(
        each(() => bones),
        4,
      ),
    )
    .setAttribute("skinWeight", new Float32BufferAttribute(weights, 4))
    .setAttribute(
      "color",
      new Float32BufferAttribute(
        each(() => new Color(color).toArray()),
        3,
      ),
    );
}

/** A guard's skin, in a uniform of this colour. */
export function tailor(uniform: string): BufferGeometry {
  const limb = (radius: number, length: number) => new CapsuleGeometry(radius, length, 3, 8, 3);
  return mergeGeometries([
    skinned("hips", new BoxGeometry(0.38, 0.22, 0.25), DARK, 0.98),
    skinned("chest", limb(0.21, 0.14).scale(1.1, 1, 0.72), uniform, 1.29),
    skinned("chest", new BoxGeometry(0.3, 0.26, 0.33), DARK, 1.31),
    skinned("head", new SphereGeometry(0.155, 12, 8), "#e8e4da", 1.7),
    skinned("head", new BoxGeometry(0.23, 0.07, 0.1), "#16202e", 1.71, 0.11),
    ...(["left", "right"] as const).flatMap((side) => [
      skinned(`${side}Arm`, limb(0.078, 0.24), uniform, 1.32),
      skinned(`${side}Forearm`, limb(0.064, 0.26), DARK, 1.01),
      skinned(`${side}Thigh`, limb(0.1, 0.32), uniform, 0.71),
      skinned(`${side}Shin`, limb(0.08, 0.34), DARK, 0.28),
      skinned(`${side}Shin`, new BoxGeometry(0.14, 0.1, 0.24), "#1a1c22", 0.05, 0.04),
    ]),
  ]);
}

export interface Stance {
  /** Radians through the walk. */
  readonly stride: number;
  /** From 0 when standing to 1 at a run. */
  readonly pace: number;
  /** Radians from the way that it faces to the way that it walks. */
  readonly sidestep: number;
  /** From 0 to 1, just after a hit. */
  readonly flinch: number;
  /** From 0 to 1, as it goes down. */
  readonly fall: number;
  readonly hasGun: boolean;
}

/** A skinned figure, such as a glTF loader would give. */
export class Figure {
  readonly mesh: SkinnedMesh<BufferGeometry, MeshLambertMaterial>;
  readonly bones = Object.fromEntries(NAMES.map((name) => [name, Object.assign(new Bone(), { name })])) as Record<
    Joint,
    Bone
  >;

  constructor(skin: BufferGeometry) {
    const { bones } = this;
    this.mesh = new SkinnedMesh(skin, new MeshLambertMaterial({ vertexColors: true }));
    for (const name of NAMES) {
      const [parent, x, y] = JOINTS[name];
      const [, parentX, parentY] = parent ? JOINTS[parent] : ["", 0, 0];
      bones[name].position.set(x - parentX, y - parentY, 0);
      (parent ? bones[parent] : this.mesh).add(bones[name]);
    }
    this.mesh.updateMatrixWorld();
    this.mesh.bind(new Skeleton(Object.values(bones)));
    Object.assign(this.mesh, { frustumCulled: false, castShadow: true });
  }

  pose({ stride, pace, sidestep, flinch, fall, hasGun }: Stance): void {
    const { hips, chest, head, ...limbs } = this.bones;
    const alive = 1 - fall;
    const buckle = Math.sin(Math.PI * fall);
    hips.position.y = 0.95 - 0.06 * pace * alive * Math.sin(stride) ** 2 - 0.79 * fall ** 2;
    hips.rotation.set((-Math.PI / 2) * fall ** 1.5, sidestep * alive, 0);
    chest.rotation.set(0.3 * pace * alive - 0.35 * flinch + 0.5 * buckle, -sidestep * alive, 0, "YXZ");
    head.rotation.set(-0.25 * pace * alive - 0.4 * flinch, 0.8 * fall, 0);
    for (const [side, sign] of [
      ["left", 1],
      ["right", -1],
    ] as const) {
      const swing = sign * pace * alive * Math.sin(stride);
      const lift = pace * alive * Math.max(0, sign * Math.cos(stride));
      limbs[`${side}Thigh`].rotation.set(-0.9 * swing - 0.3 * lift - 0.9 * buckle, 0, 0.25 * sign * fall);
      limbs[`${side}Shin`].rotation.x = 0.08 + 1.5 * lift + 1.4 * buckle;
      const [raise, inward, elbow] = hasGun
        ? [-0.85 - 0.4 * sign, 0.5 + 0.2 * sign, -0.85 + 0.55 * sign]
        : [swing - 0.4, -0.15, -1.3];
      limbs[`${side}Arm`].rotation.set(raise * alive, 0, sign * (1.2 * fall - inward * alive));
      limbs[`${side}Forearm`].rotation.x = elbow * alive;
    }
  }
}
