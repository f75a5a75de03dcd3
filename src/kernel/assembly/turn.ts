// `Motion.loadTurn` and `coastOrientation`, operation for operation, for a turn small enough to need no sine.
import { number, setNumber } from "./access";
import { qw, qx, qy, qz, wx, wy, wz } from "./memory";

export let turnX: f64 = 0;
export let turnY: f64 = 0;
export let turnZ: f64 = 0;
export let turnW: f64 = 0;

function setNormalized(x: f64, y: f64, z: f64, w: f64): void {
  const squared = x * x + y * y + z * z + w * w;
  turnX = x;
  turnY = y;
  turnZ = z;
  turnW = w;
  if (abs(squared - 1) < 1e-14) return;
  const isZero = squared < 1e-200;
  const length = sqrt(squared);
  turnX = isZero ? 0 : x / length;
  turnY = isZero ? 0 : y / length;
  turnZ = isZero ? 0 : z / length;
  turnW = isZero ? 1 : w / length;
}

export function coastOrientation(index: i32, seconds: f64, mayTurn: bool): void {
  inline.always(setNormalized(number(qx, index), number(qy, index), number(qz, index), number(qw, index)));
  const spinX = number(wx, index);
  const spinY = number(wy, index);
  const spinZ = number(wz, index);
  if (!mayTurn || (spinX === 0 && spinY === 0 && spinZ === 0)) return;
  const rx = spinX * seconds;
  const ry = spinY * seconds;
  const rz = spinZ * seconds;
  const squared = (rx * rx + ry * ry + rz * rz) / 4;
  const cosine = 1 + squared * (-1.0 / 2 + squared * (1.0 / 24 + squared * (-1.0 / 720 + squared * (1.0 / 40320))));
  const sinc = 1 + squared * (-1.0 / 6 + squared * (1.0 / 120 + squared * (-1.0 / 5040 + squared * (1.0 / 362880))));
  const ax = (rx * sinc) / 2;
  const ay = (ry * sinc) / 2;
  const az = (rz * sinc) / 2;
  inline.always(
    setNormalized(
      cosine * turnX + ax * turnW + ay * turnZ - az * turnY,
      cosine * turnY + ay * turnW + az * turnX - ax * turnZ,
      cosine * turnZ + az * turnW + ax * turnY - ay * turnX,
      cosine * turnW - ax * turnX - ay * turnY - az * turnZ,
    ),
  );
}

export function saveOrientation(index: i32): void {
  setNumber(qx, index, turnX);
  setNumber(qy, index, turnY);
  setNumber(qz, index, turnZ);
  setNumber(qw, index, turnW);
}
