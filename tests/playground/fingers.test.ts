import { expect, test } from "vitest";
import { Fingers } from "../../playground/shell/fingers.ts";

test("a stick tilts no more than fully, and turns back from wherever the thumb overshot to", () => {
  const fingers = new Fingers();
  fingers.land(1, "stick", { x: 100, y: 500 });
  fingers.move(1, { x: 400, y: 100 });
  expect(fingers.stick).toMatchObject({ x: expect.closeTo(0.6), y: expect.closeTo(0.8) });
  fingers.move(1, { x: 345, y: 140 });
  expect(fingers.stick).toMatchObject({ x: expect.closeTo(-0.5), y: expect.closeTo(0) });
  fingers.lift(1);
  expect(fingers.stick).toBeUndefined();
});

test("a swipe beside a held stick gives each pixel once, the last ones included", () => {
  const fingers = new Fingers();
  fingers.land(1, "stick", { x: 50, y: 500 });
  fingers.land(2, "swipe", { x: 300, y: 500 });
  fingers.move(1, { x: 50, y: 450 });
  fingers.move(2, { x: 310, y: 505 });
  const step = () => {
    const read = [fingers.stick.y, fingers.swipe];
    fingers.endStep();
    return read;
  };
  expect(step()).toEqual([1, { x: 10, y: -5 }]);
  expect(step()).toEqual([1, { x: 0, y: 0 }]);
  fingers.move(2, { x: 307, y: 505 });
  fingers.lift(2);
  expect(step()).toEqual([1, { x: -3, y: 0 }]);
  expect(step()).toEqual([1, undefined]);
});

test("a tap that is over before the step still points, once", () => {
  const fingers = new Fingers();
  fingers.land(1, "point", { x: 3, y: 4 });
  fingers.lift(1);
  expect(fingers.point).toEqual({ x: 3, y: 4 });
  fingers.endStep();
  expect(fingers.point).toBeUndefined();
});
