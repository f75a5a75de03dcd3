// What Gunnery knows nothing of: a road, and the things that come down it.
import { defineComponent } from "gunnery";

export const ROAD = [
  { x: -29, z: -10 },
  { x: -12, z: -10 },
  { x: -12, z: 10 },
  { x: 10, z: 10 },
  { x: 10, z: -8 },
  { x: 29, z: -8 },
];

export const Creep = defineComponent("Creep", { speed: 5, bounty: 0, corner: 1 });

export const followRoad = {
  name: "followRoad",
  query: [Creep],
  onUpdate(world, dt, entities) {
    for (const entity of entities) {
      const [creep, pose] = [entity.get(Creep), entity.get("Transform6DOF")];
      const [dx, dz] = [ROAD[creep.corner].x - pose.x, ROAD[creep.corner].z - pose.z];
      const distance = Math.sqrt(dx * dx + dz * dz);
      if (distance > creep.speed * dt) {
        entity.add("Velocity6DOF", { vx: (creep.speed * dx) / distance, vz: (creep.speed * dz) / distance });
      } else if (++creep.corner === ROAD.length) {
        world.emit("creep.escaped");
        world.removeEntity(entity);
      }
    }
  },
};

/** Five waves of twelve, each tougher than the last. After the first, every fourth creep flies. */
export const ARRIVALS = Array.from({ length: 60 }, (_, count) => {
  const [wave, place] = [Math.floor(count / 12), count % 12];
  return {
    time: 3 + 14 * wave + 0.6 * place,
    pool: wave > 0 && place % 4 === 3 ? "Drones" : "Walkers",
    maxHp: 10 + 7 * wave,
  };
});
