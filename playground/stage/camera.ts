import { cross, DEGREES, dot, heading, minus, ORIGIN, plus, scaled, UP, unit, type Vector } from "../shell/vector.ts";

export interface Camera {
  readonly position: Vector;
  readonly target: Vector;
  readonly up: Vector;
  /** Vertical, in degrees. */
  readonly fov: number;
  readonly near: number;
  readonly far: number;
}

export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
  readonly isInFront: boolean;
  /** Pixels to a world unit at that depth. */
  readonly scale: number;
}

/** Looks at `target` from `range` away. At yaw 0 the camera is on the +Z side, so +X is to the right. */
export function orbitCamera(target: Vector, yaw: number, pitch: number, range: number, fov: number): Camera {
  const outward = plus(scaled(heading(yaw), Math.cos(pitch * DEGREES)), UP, Math.sin(pitch * DEGREES));
  return { position: plus(target, outward, range), target, up: UP, fov, near: range / 50, far: range * 200 };
}

/** Looks down on a flat board, from far enough to show it all in a view of any shape. `yaw` is as for `orbitCamera`. */
export function boardCamera(halfWidth: number, halfDepth: number, aspect: number, pitch: number, yaw = 0): Camera {
  const fov = 32;
  const halfHeight = Math.max(halfDepth * Math.sin(pitch * DEGREES), halfWidth / aspect);
  const range = halfHeight / Math.tan((fov * DEGREES) / 2) + halfDepth * Math.cos(pitch * DEGREES);
  return orbitCamera(ORIGIN, yaw, pitch, range, fov);
}

/** Maps between the world and a view of so many pixels, as both renderers do. */
export class Lens {
  readonly camera: Camera;
  readonly width: number;
  readonly height: number;
  private readonly forward: Vector;
  private readonly right: Vector;
  private readonly up: Vector;
  private readonly focalLength: number;

  constructor(camera: Camera, width: number, height: number) {
    this.camera = camera;
    this.width = width;
    this.height = height;
    this.forward = unit(minus(camera.target, camera.position));
    this.right = unit(cross(this.forward, camera.up));
    this.up = cross(this.right, this.forward);
    this.focalLength = height / 2 / Math.tan((camera.fov * DEGREES) / 2);
  }

  /** A point behind the camera lands on the side that one would turn to. */
  project(point: Vector): ScreenPoint {
    const offset = minus(point, this.camera.position);
    const depth = dot(offset, this.forward);
    const scale = this.focalLength / Math.max(Math.abs(depth), this.camera.near);
    return {
      x: this.width / 2 + dot(offset, this.right) * scale,
      y: this.height / 2 - dot(offset, this.up) * scale,
      isInFront: depth > this.camera.near,
      scale,
    };
  }

  /** The way from the camera through a pixel. */
  rayAt(x: number, y: number): Vector {
    const ahead = scaled(this.forward, this.focalLength);
    return plus(plus(ahead, this.right, x - this.width / 2), this.up, this.height / 2 - y);
  }

  /** The point of the plane y = 0 that a pixel shows. */
  groundAt(x: number, y: number): Vector {
    const ray = this.rayAt(x, y);
    return plus(this.camera.position, ray, -this.camera.position.y / ray.y);
  }
}
