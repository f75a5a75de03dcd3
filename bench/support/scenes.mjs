import { HULL, MUZZLE_OFFSET, MUZZLE_SPEED, ROUND_LIFE, randomSource, SPREAD } from "./workload.mjs";

const UNBREAKABLE_HULL = HULL.map((def) => ({ ...def, maxHp: 1e9 }));

function roundPool({ slots }, behaviours = {}) {
  const components = {
    Pool: { size: slots },
    SpaceShooterBullet: {},
    Lifetime: { remaining: ROUND_LIFE },
    Renderable: { shape: "bullet" },
  };
  return { components: { ...components, ...behaviours } };
}

function armed({ fireRate }, { position: [x, y, z], orientation: q, velocity: [vx, vy, vz], spin, cooldown }) {
  const gun = { bulletSpeed: MUZZLE_SPEED, muzzle: [0, 0, MUZZLE_OFFSET], spread: SPREAD, isFiring: true };
  return {
    Transform6DOF: { x, y, z, q: { x: q[0], y: q[1], z: q[2], w: q[3] } },
    Velocity6DOF: { vx, vy, vz, wx: spin[0], wy: spin[1], wz: spin[2] },
    MachineGun: { ...gun, fireRate, cooldown },
  };
}

function numbered(prefix, componentSets) {
  return Object.fromEntries(componentSets.map((components, index) => [`${prefix}${index}`, { components }]));
}

/** With `behaviours`, its rounds have those components too. */
export function swarmScene(plan, behaviours = {}) {
  const ships = plan.ships.map((ship) => ({ ...armed(plan, ship), Parts: { defs: UNBREAKABLE_HULL } }));
  return { Bullets: roundPool(plan, behaviours), ...numbered("Ship", ships) };
}

/** The swarm with every ship a player, so that all its rounds are tracers. */
export function tracerScene(plan) {
  const { Bullets, ...ships } = swarmScene(plan);
  for (const ship of Object.values(ships)) ship.tags = ["player"];
  return { Bullets, ...ships };
}

/** The swarm with a planet beside it, toward which its rounds fall. */
export function gravityScene(plan) {
  const planet = { Transform6DOF: { y: -3 * plan.halfSide }, GravityMass: { mass: 1e7, radius: 100 } };
  return { ...swarmScene(plan, { GravityBody: {} }), Planet: { components: planet } };
}

/**
 * The swarm's guns, standing still and without hulls, firing rounds that fall, drag and bounce among obstacles of 4 to
 * 20 u a side. With `tall`, the obstacles have no top or bottom.
 */
export function ricochetScene(plan, { obstacles, tall }) {
  const between = randomSource(2);
  const anywhere = () => between(-plan.halfSide, plan.halfSide);
  const placeObstacle = () => {
    const [x, y, z] = [anywhere(), anywhere(), anywhere()];
    const [halfWidth, halfDepth, halfHeight] = [between(2, 10), between(2, 10), between(2, 10)];
    const reach = Math.hypot(halfWidth, halfDepth) + MUZZLE_OFFSET;
    const buriesAGun = plan.ships.some(({ position }) => Math.hypot(position[0] - x, position[2] - z) < reach);
    if (buriesAGun) return placeObstacle();
    return {
      Transform6DOF: { x, y, z, yaw: between(0, 360) },
      Obstacle: tall ? { halfWidth, halfDepth } : { halfWidth, halfDepth, halfHeight },
    };
  };
  const guns = plan.ships.map((ship) => armed(plan, { ...ship, velocity: [0, 0, 0] }));
  return {
    Bullets: roundPool(plan, { Ballistic: { drag: 0.1 }, Ricochet: { bounces: 100, restitution: 0.8 } }),
    ...numbered("Gun", guns),
    ...numbered("Obstacle", Array.from({ length: obstacles }, placeObstacle)),
  };
}

/** The swarm, with rounds that each choose the nearest ship but their own, and turn toward it. */
export function homingScene(plan) {
  const { Bullets: _, ...ships } = swarmScene(plan);
  for (const ship of Object.values(ships)) ship.tags = ["ship"];
  return { Bullets: roundPool(plan, { Homing: { targetTag: "ship", turnRate: 90 } }), ...ships };
}
