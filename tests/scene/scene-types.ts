// Never run: `npm run lint` checks that these compile, and that each marked line does not.
import { createWorld, defineComponent, defineScene, type Props } from "../../src/index.ts";

export const Fuel = defineComponent("Fuel", { litres: 10 });

declare module "../../src/index.ts" {
  interface SceneComponents {
    Fuel: Props<typeof Fuel>;
  }
}

const loadouts = { hulk: [{ name: "deck", halfExtents: [1, 1, 1] }] };

createWorld(
  defineScene({ loadouts, 7: { tags: ["a"], components: { Homing: { turnRate: 1 }, Fuel: { litres: 1 } } } }),
);
defineScene({ name: "duel", entities: { A: { components: { Pool: { whenFull: "skip" }, Pattern: { loop: true } } } } });
defineScene({ A: { components: { MachineGun: { muzzle: [0, 0, 1] }, SpaceShooterHealth: { hp: 1 } } }, B: {} });

// @ts-expect-error: a component
defineScene({ A: { components: { Helth: {} } } });
// @ts-expect-error: a component beside a right one
defineScene({ entities: { A: { components: { Team: {}, Homng: {} } } } });
// @ts-expect-error: a prop
defineScene({ A: { components: { MachineGun: { isFiring: true, fireRat: 1 } } } });
// @ts-expect-error: a prop of the game's own
defineScene({ A: { components: { Fuel: { liters: 1 } } } });
// @ts-expect-error: an entity's key
defineScene({ A: { tags: [], componets: {} } });
// @ts-expect-error: a scene's key
defineScene({ entities: {}, loadout: {} });
// @ts-expect-error: the key of the entities
defineScene({ entites: { A: {} } });
// @ts-expect-error: a part's key
defineScene({ loadouts: { hulk: [{ name: "deck", maxHP: 1 }] } });
// @ts-expect-error: a type
defineScene({ A: { components: { Health: { hp: "5" } } } });
// @ts-expect-error: a choice
defineScene({ A: { components: { Pool: { whenFull: "drop" } } } });
