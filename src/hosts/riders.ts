import type { Entity } from "../api/types.ts";
import { HealthComponent } from "../damage/health.ts";
import type { PartDef } from "../damage/part-defs.ts";
import { PART_POSE_LENGTH } from "../damage/part-poses.ts";
import { moveParts, PartsComponent } from "../damage/parts.ts";
import { Quat, type Quaternion, quatOf } from "../math/quaternion.ts";
import { type Triple, Vec3 } from "../math/vector.ts";
import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import type { Handle } from "../world/handle.ts";
import { Frame, isSound } from "./frame.ts";
import { type HostObject, type MatrixReader, presentFrame } from "./objects.ts";
import { Skeleton } from "./skeleton.ts";

/** A part, fixed to a bone. */
interface Rider {
  readonly name: string;
  readonly bone: MatrixReader;
  readonly onBone: Frame;
  /** Its place in the table, or -1 if the hull no longer has it. */
  part: number;
}

const frameAt = (center: Triple, q?: Quaternion): Frame =>
  new Frame(new Vec3().fromTriple(center), q ? quatOf(q) : new Quat());

/** The parts of a followed entity that ride on bones. */
export class Riders {
  private readonly riders: Rider[] = [];
  private readonly skeleton: Skeleton;
  private readonly place = new Frame();
  /** The table in which the riders were last looked up. */
  private table: readonly PartDef[] | undefined = undefined;
  private readonly moved: number[] = [];
  private readonly poses: number[] = [];
  private readonly pose = { x: 0, y: 0, z: 0, q: { x: 0, y: 0, z: 0, w: 1 } };

  /** `given` are the game's own bones, by part. They come before those that the defs name. */
  constructor(
    private readonly entity: Entity,
    model: HostObject,
    hull: Frame,
    given: Readonly<Record<string, HostObject>>,
  ) {
    const defs = entity.get("Parts")?.defs ?? [];
    const named = defs.filter(({ name, bone }) => bone && !Object.hasOwn(given, name));
    const skeleton = new Skeleton(model);
    this.skeleton = skeleton;
    for (const [name, bone] of Object.entries(given)) {
      if (!bone) throw new TypeError(`The part ${quote(name)} was given ${quote(bone)} for its bone.`);
      const def = defs.find((each) => each.name === name);
      const names = defs.map((each) => each.name);
      if (!def) throw new Error(`${quote(entity.id)} has no part ${quote(name)}${suggest(name, names)}`);
      this.add(def, bone, hull);
    }
    // A body or a camera has no bones at all, and carries the hull as it stands.
    if (!skeleton.hasSkin && !named.some(({ bone = "" }) => skeleton.find(bone))) return;
    for (const def of named)
      this.add(def, this.boneOf(def), hull, def.boneCenter && frameAt(def.boneCenter, def.boneQ));
  }

  get isEmpty(): boolean {
    return this.riders.length === 0;
  }

  /** Call just after reading the model, whose frame is `hull`. */
  carry(hull: Frame): void {
    const { riders, place, pose, moved, poses } = this;
    const handle = this.entity as unknown as Handle;
    const parts = riders.length > 0 ? handle.sheet.find(PartsComponent) : undefined;
    if (!parts || (parts.shared && handle.record(HealthComponent).hp === 0)) return;
    if (parts.defs !== this.table) this.lookUp(parts.defs);
    this.skeleton.update();
    let count = 0;
    for (let nth = 0; nth < riders.length; nth++) {
      const { name, bone, onBone, part } = riders[nth];
      const matrix = bone();
      if (!matrix || part < 0 || parts.hp[part] === 0) continue;
      place.read(matrix).append(onBone).enter(hull).toPose(pose);
      // The slow way in says what is wrong.
      if (!isSound(pose)) this.entity.get("Parts")?.setPose(name, pose);
      const at = count * PART_POSE_LENGTH;
      moved[count++] = part;
      poses[at] = pose.x;
      poses[at + 1] = pose.y;
      poses[at + 2] = pose.z;
      poses[at + 3] = pose.q.x;
      poses[at + 4] = pose.q.y;
      poses[at + 5] = pose.q.z;
      poses[at + 6] = pose.q.w;
    }
    if (count < moved.length) [moved.length, poses.length] = [count, count * PART_POSE_LENGTH];
    if (count > 0) handle.sim.act(() => moveParts(handle, moved, poses), ["partPoses", handle, moved, poses]);
  }

  private lookUp(defs: readonly PartDef[]): void {
    this.table = defs;
    for (const rider of this.riders) rider.part = defs.findIndex(({ name }) => name === rider.name);
  }

  private boneOf({ name, bone = "" }: PartDef): HostObject {
    const found = this.skeleton.find(bone);
    if (found) return found;
    const hint = suggest(bone, this.skeleton.names());
    throw new Error(`The part ${quote(name)} rides on the bone ${quote(bone)}, which the model lacks${hint}`);
  }

  /** With no place on its bone, a part keeps the one that it has now. */
  private add({ name, center, q }: PartDef, object: HostObject, hull: Frame, onBone?: Frame): void {
    const bone = this.skeleton.readerOf(object);
    const now = presentFrame(bone);
    this.riders.push({ name, bone, part: -1, onBone: onBone ?? now.inside(hull.outside(frameAt(center, q))) });
  }
}
