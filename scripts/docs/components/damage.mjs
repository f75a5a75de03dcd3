import { drone, firing } from "./props.mjs";

export const damage = {
  Damage: {
    guide: "damage.md#what-a-weapon-deals",
    example: "One round in four is a critical hit, and each pushes the drone back.",
    scene: {
      ...firing({ Damage: { critChance: 0.25, critMultiplier: 3, knockback: 10 } }),
      Drone: { ...drone({ z: 15 }, 20), Mass: { mass: 20 } },
    },
  },
  Defense: {
    guide: "damage.md#what-a-target-withstands",
    example: "A drone takes a quarter of the damage of fire.",
    scene: {
      ...firing({ Damage: { type: "fire" } }),
      Drone: { ...drone({ z: 30 }), Defense: { resist: { fire: 0.75 } } },
    },
  },
  Hazard: {
    guide: "arsenal.md#hazards",
    example: "A drone drifts through a fire, which burns it four times a second.",
    scene: {
      Fire: { Hazard: { radius: 3, rehitSeconds: 0.25 }, Team: { name: "traps" } },
      Drone: { ...drone({ x: -10 }), Velocity6DOF: { vx: 4 } },
    },
  },
  Effects: {
    guide: "effects.md",
    more: "An effect is an entry of the scene's [`effects`](tables.md#effects).",
    example: "One round sets a drone on fire, and the burn kills it.",
    tables: { effects: { burn: { seconds: 3, tickSeconds: 0.5, damagePerTick: 1, type: "fire" } } },
    scene: { ...firing({ Damage: { effects: ["burn"] } }, { fireRate: 0.05 }), Drone: drone({ z: 30 }) },
  },
};
