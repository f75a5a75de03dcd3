import { clamp, DEGREES, UP, type Vector } from "../../shell/vector.ts";
import { type Camera, Lens } from "../../stage/camera.ts";
import { type Drill, eyeOf, focusOf } from "./drill.ts";

/** The tangent of half the view's width, which holds the whole range. */
const HALF_WIDTH = 0.72;
/** A view of any shape shows all that one of this shape does. */
const LEAST_VIEW = { width: 16, height: 9 };
/** The shares of that view that the sight keeps out of. The toolbar is at the top. */
const MARGIN = { top: 0.12, elsewhere: 0.05 };

export function rangeCamera(eye: Vector, focus: Vector, aspect: number): Camera {
  const fov = (2 * Math.atan(HALF_WIDTH / Math.min(aspect, LEAST_VIEW.width / LEAST_VIEW.height))) / DEGREES;
  return { position: eye, target: focus, up: UP, fov, near: 2, far: 4000 };
}

/** For a place that some screen would not show, the way from the eye to the nearest that every screen does. */
export function wayIntoView(drill: Drill, place: Vector): Vector | undefined {
  const { width, height } = LEAST_VIEW;
  const lens = new Lens(rangeCamera(eyeOf(drill), focusOf(drill), width / height), width, height);
  const { top, elsewhere } = MARGIN;
  const { x, y } = lens.project(place);
  const nearX = clamp(x, elsewhere * width, (1 - elsewhere) * width);
  const nearY = clamp(y, top * height, (1 - elsewhere) * height);
  return nearX === x && nearY === y ? undefined : lens.rayAt(nearX, nearY);
}
