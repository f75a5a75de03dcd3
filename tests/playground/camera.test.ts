import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { boardCamera, Lens, orbitCamera } from "../../playground/stage/camera.ts";

const [WIDTH, HEIGHT] = [640, 360];

test("the overlay's projection is that of three.js, roll included", () => {
  const camera = { ...orbitCamera({ x: 3, y: 1, z: -2 }, 40, 25, 30, 50), up: { x: 0.6, y: 0.8, z: 0 } };
  const theirs = new PerspectiveCamera(camera.fov, WIDTH / HEIGHT);
  theirs.position.copy(camera.position);
  theirs.up.copy(camera.up);
  theirs.lookAt(3, 1, -2);
  theirs.updateMatrixWorld();
  const point = new Vector3(-4, 5, 6);
  const { x, y } = new Lens(camera, WIDTH, HEIGHT).project(point);
  point.project(theirs);
  expect(x).toBeCloseTo(((1 + point.x) * WIDTH) / 2);
  expect(y).toBeCloseTo(((1 - point.y) * HEIGHT) / 2);
});

test.each([0.5, 1, 16 / 9, 4])("a board fits a view of aspect %d, and its corners can be picked", (aspect) => {
  const lens = new Lens(boardCamera(25, 14, aspect, 60), HEIGHT * aspect, HEIGHT);
  for (const x of [-25, 25]) {
    for (const z of [-14, 14]) {
      const pixel = lens.project({ x, y: 0, z });
      expect(Math.abs(pixel.x / lens.width - 0.5)).toBeLessThanOrEqual(0.5 + 1e-9);
      expect(Math.abs(pixel.y / lens.height - 0.5)).toBeLessThanOrEqual(0.5 + 1e-9);
      expect(lens.groundAt(pixel.x, pixel.y)).toEqual({
        x: expect.closeTo(x),
        y: expect.closeTo(0),
        z: expect.closeTo(z),
      });
    }
  }
});
