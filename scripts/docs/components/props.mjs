// The pieces that example scenes share.

export const gun = (props) => ({ MachineGun: { isFiring: true, ...props } });

/** A sphere that can be shot. */
export const drone = (place, hp = 5) => ({ Transform6DOF: place, Health: { hp, radius: 1 } });

export const kilrathi = (place) => ({ Transform6DOF: place, ShipLoadout: { loadout: "kilrathi" } });

/** A slow gun, and the pool of its rounds with more components on them. */
export const firing = (components, props) => ({
  Gun: gun({ pool: "Rounds", fireRate: 2, bulletSpeed: 40, spread: 0, ...props }),
  Rounds: { Pool: { size: 32 }, SpaceShooterBullet: {}, Lifetime: { remaining: 5 }, ...components },
});

export const GROUND = { Transform6DOF: { y: -2 }, Obstacle: { halfWidth: 60, halfDepth: 60, halfHeight: 1 } };
