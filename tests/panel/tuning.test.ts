import { createWorld, MachineGunComponent } from "gunnery";
import { expect, test } from "vitest";
import { Tuning } from "../../src/panel/tuning.ts";
import { bulletmlWith } from "../../src/patterns/index.ts";

const setRate = (fireRate) => (entity) => Object.assign(entity.get("MachineGun"), { fireRate });
const GUN = { components: { MachineGun: { fireRate: 5 } } };

test("a tuned scene keeps what the battle removed, and leaves out what it made", () => {
  const world = createWorld({ First: GUN });
  const tuning = new Tuning(world);
  tuning.edit(world.getEntity("First"), MachineGunComponent, setRate(7));
  tuning.edit(world.createEntity("Late", GUN), MachineGunComponent, setRate(9));
  world.removeEntity("First");
  const tuned = createWorld(tuning.tunedScene());
  expect(tuned.getEntity("First").get("MachineGun").fireRate).toBe(7);
  expect(tuned.getEntity("Late")).toBeUndefined();
});

test("a tuned scene holds its patterns, and needs none of their files", () => {
  const xml = `<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>`;
  const scene = { Boss: { components: { Pattern: { file: "shot.xml" } } } };
  const tuning = new Tuning(createWorld(scene, { plugins: [bulletmlWith({ "shot.xml": xml })] }));
  const tuned = createWorld(tuning.tunedScene(), { plugins: [bulletmlWith({})] });
  tuned.update(0.1);
  expect(tuned.query({ required: ["Bullet"] })).toHaveLength(1);
});
