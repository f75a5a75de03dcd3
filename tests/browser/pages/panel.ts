import { createWorld, defineComponent, field } from "gunnery";
import { createPanel } from "gunnery/panel";

const Cargo = defineComponent("Cargo", {
  tons: field.number({ default: 5, min: 0 }),
  insured: false,
  label: "ore",
  grade: field.choice({ choices: ["raw", "refined"] }),
  hatch: [0, 1, 0],
  manifest: { crates: 2 },
});

const scene = {
  "<img src=x>": { components: { Transform6DOF: { z: 20 }, Health: { hp: 1000, radius: 3 } } },
  Player: {
    tags: ["player"],
    components: {
      ShipLoadout: { loadout: "spaceplane" },
      MachineGun: { fireRate: 10, bulletSpeed: 200, spread: 0, isFiring: true },
      Velocity6DOF: { vz: 1 },
      Cargo: {},
    },
  },
  Bullets: { components: { Pool: { size: 64 }, SpaceShooterBullet: {}, Lifetime: { remaining: 1 } } },
};

const load = (scene, strict = true) => createWorld(scene, { plugins: [Cargo], strict });
const world = load(scene);
const [keys, shots] = [[], []];
world.on("weapon.fired", (shot) => shots.push(shot));
addEventListener("keydown", ({ code }) => keys.push(code));

function reopen(shownWorld = world) {
  window.panel.dispose();
  Object.assign(window, { shownWorld, panel: createPanel(shownWorld) });
}

Object.assign(window, {
  load,
  reopen,
  world,
  keys,
  shots,
  player: world.getEntity("Player"),
  panel: createPanel(world),
});
