// Rules out a contact with one target, and never rules one in. Each test is written so that NaN means "perhaps".
import {
  BOUNDS_MARGIN,
  CORNER_REACH,
  LEG_HEIGHT_WEIGHT,
  LEG_LENGTH,
  LEG_REACH,
  LEG_VELOCITY,
} from "../../space/layout";
import { BOX_LENGTH, OUTLINE_LENGTH, SET_DT } from "../abi";
import { number, word } from "./access";
import { Chord } from "./chord";
import { boxes, legs, outlines, qw, qx, qy, qz, settings, wx, wy, wz } from "./memory";
import { difference } from "./pairs";

export function mayMeet(chord: Chord, target: i32): bool {
  const leg = legs + target * LEG_LENGTH * 8;
  const padding = chord.girth * CORNER_REACH;
  // The chord as the target's centre sees it: its middle, and half of it.
  const vx = load<f64>(leg, LEG_VELOCITY * 8);
  const vy = load<f64>(leg, LEG_VELOCITY * 8 + 8);
  const vz = load<f64>(leg, LEG_VELOCITY * 8 + 16);
  const hx = (chord.dx - vx * chord.span) * 0.5;
  const hy = (chord.dy - vy * chord.span) * 0.5;
  const hz = (chord.dz - vz * chord.span) * 0.5;
  const mx = chord.x - load<f64>(leg) - vx * chord.start + hx;
  const my = chord.y - load<f64>(leg, 8) - vy * chord.start + hy;
  const mz = chord.z - load<f64>(leg, 16) - vz * chord.start + hz;
  const reach = load<f64>(leg, LEG_REACH * 8) + padding + BOUNDS_MARGIN;
  const weight = load<f64>(leg, LEG_HEIGHT_WEIGHT * 8);
  if (missesBall(mx, my * weight, mz, hx, hy * weight, hz, reach)) return false;
  return !missesBoxes(target, mx, my, mz, hx, hy, hz, padding, reach);
}

function missesBall(mx: f64, my: f64, mz: f64, hx: f64, hy: f64, hz: f64, reach: f64): bool {
  const along = f64x2.splat(-(mx * hx + my * hy + mz * hz) / (hx * hx + hy * hy + hz * hz + 1e-200));
  const nearest = f64x2.extract_lane(f64x2.pmin(f64x2.pmax(along, f64x2.splat(-1)), f64x2.splat(1)), 0);
  const nx = mx + hx * nearest;
  const ny = my + hy * nearest;
  const nz = mz + hz * nearest;
  return nx * nx + ny * ny + nz * nz > reach * reach;
}

/** By separating axes, with the target held as the step leaves it and its boxes grown by all that its spin can do. */
function missesBoxes(
  target: i32,
  mx: f64,
  my: f64,
  mz: f64,
  hx: f64,
  hy: f64,
  hz: f64,
  padding: f64,
  reach: f64,
): bool {
  const index = word(outlines, target * OUTLINE_LENGTH);
  const first = word(outlines, target * OUTLINE_LENGTH + 1);
  const end = word(outlines, target * OUTLINE_LENGTH + 2);
  const spin = sqrt(squared(number(wx, index)) + squared(number(wy, index)) + squared(number(wz, index)));
  const slack = padding + BOUNDS_MARGIN + (spin === 0 ? 0 : spin * number(settings, SET_DT) * reach);

  // Both vectors are turned at once, one in each lane.
  const a = number(qx, index);
  const b = number(qy, index);
  const c = number(qz, index);
  const w = number(qw, index);
  const twice = 2 / (a * a + b * b + c * c + w * w);
  const x = f64x2(mx, hx);
  const y = f64x2(my, hy);
  const z = f64x2(mz, hz);
  const tx = difference(b * twice, z, c * twice, y);
  const ty = difference(c * twice, x, a * twice, z);
  const tz = difference(a * twice, y, b * twice, x);
  const localX = f64x2.add(difference(1, x, w, tx), difference(b, tz, c, ty));
  const localY = f64x2.add(difference(1, y, w, ty), difference(c, tx, a, tz));
  const localZ = f64x2.add(difference(1, z, w, tz), difference(a, ty, b, tx));
  hx = f64x2.extract_lane(localX, 1);
  hy = f64x2.extract_lane(localY, 1);
  hz = f64x2.extract_lane(localZ, 1);

  for (let at = first; at < end; at++) {
    const box = boxes + at * BOX_LENGTH * 8;
    mx = f64x2.extract_lane(localX, 0) - number(box, 0);
    my = f64x2.extract_lane(localY, 0) - number(box, 1);
    mz = f64x2.extract_lane(localZ, 0) - number(box, 2);
    const ex = number(box, 3) + slack;
    const ey = number(box, 4) + slack;
    const ez = number(box, 5) + slack;
    if (i32(abs(mx) > ex + abs(hx)) | i32(abs(my) > ey + abs(hy)) | i32(abs(mz) > ez + abs(hz))) continue;
    const isAside =
      i32(abs(my * hz - mz * hy) > ey * abs(hz) + ez * abs(hy)) |
      i32(abs(mz * hx - mx * hz) > ez * abs(hx) + ex * abs(hz)) |
      i32(abs(mx * hy - my * hx) > ex * abs(hy) + ey * abs(hx));
    if (!isAside) return false;
  }
  return first < end;
}

function squared(value: f64): f64 {
  return value * value;
}
