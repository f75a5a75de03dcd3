import * as gunnery from "gunnery";
import { expect, test } from "vitest";

const exported = { ...gunnery };

test("every component Foo is exported as FooComponent", () => {
  const { components } = gunnery.createWorld({});
  expect(components.length).toBeGreaterThan(10);
  expect(components.filter((component) => exported[`${component.name}Component`] !== component)).toEqual([]);
  expect(gunnery.SpaceShooterHealthComponent).toBe(gunnery.HealthComponent);
});

test.each([
  ["ShipLoadout", 95],
  ["Pilot", 85],
  ["Gunner", 85],
  ["MachineGun", 77],
  ["SpaceShooterBullet", 52],
  ["Lifetime", 40],
])("%sSystem has priority %i", (name, priority) => {
  expect(exported[`${name}System`].priority).toBe(priority);
});

test.each([
  ["MachineGunEvents", "FIRED", "wingman.gun.fired"],
  ["BulletEvents", "HIT", "bullet.hit"],
  ["PartsEvents", "DESTROYED", "wingman.part.destroyed"],
  ["SpaceShooterHealthEvents", "EXPLOSION", "wingman.explosion"],
])("%s.%s is %s", (group, key, name) => {
  expect(exported[group][key]).toBe(name);
});
