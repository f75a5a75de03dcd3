// When each event comes, and the components on whose pages it stands. Payloads are read from the type `WorldEvents`.

const SHOOTERS = ["MachineGun", "MassDriver", "Cannon", "Pattern"];
const ROUNDS = ["SpaceShooterBullet", "Bullet"];

export const EVENTS = {
  "weapon.fired": [SHOOTERS, "A round left any launcher. A Beam raises none."],
  "wingman.gun.fired": [["MachineGun"], "A round left a MachineGun."],
  "massdriver.launched": [["MassDriver"], "A body left the muzzle."],
  "massdriver.jammed": [["MassDriver"], "A shot was due, and there is no such pool."],
  "cannon.fired": [["Cannon"], "A round left a Cannon."],
  "cannon.empty": [["Cannon"], "It was asked to fire with no `ammo`."],
  "pattern.fired": [["Pattern"], "A bullet left the emitter, or another of its bullets."],
  "pattern.ended": [["Pattern"], "The top actions have ended, vanished or been stopped. The bullets go on."],
  "weapon.empty": [["Magazine"], "With the shot that empties the magazine."],
  "weapon.reloaded": [["Magazine"], "A reload is done."],
  "weapon.overheated": [["Heat"], "The launcher locked."],
  "weapon.cooled": [["Heat"], "The lock lifted."],
  "bullet.hit": [ROUNDS, 'A round met a part. On a sphere, `part` is `"body"` or `"debris"`.'],
  "bullet.blocked": [[...ROUNDS, "Obstacle"], "A wall, or the game's own level, stopped a round."],
  "bullet.ricochet": [["Ricochet"], "A round bounced. The velocity is the one that it leaves with."],
  "bullet.penetrated": [["Penetration"], "A round passed through a wall. The place is where it came out."],
  "bullet.chained": [["Chain"], "A hit jumped to another hull. The `health.damaged` that follows tells what it did."],
  "bullet.ended": [ROUNDS, "Once for every round, [however it ends](../flight.md#how-a-flight-ends)."],
  "beam.hit": [["Beam"], "For each stretch of a step that a beam spends on one part."],
  "splash.burst": [["Splash"], "Once for each blast, whether or not it reaches anything."],
  "splash.hit": [
    ["Splash"],
    "For each part that a blast reaches, even for no damage. The place is the blast's centre.",
  ],
  "gravity.body.contact": [["GravityBody", "GravityMass"], "A body touched a mass, with this velocity."],
  "capture.entered": [["CaptureZone"], "A zone took a body."],
  "shield.hit": [["Shield"], "`damage` is what the shield took, and `hp` what it has left."],
  "shield.down": [["Shield"], "A shield reached 0 HP."],
  "wingman.part.destroyed": [["Parts"], "A part came off. The place is its centre."],
  "wingman.explosion": [["Parts"], '`size` is `"small"` for a lost part, and `"large"` for a ship.'],
  "wingman.ship.destroyed": [["Parts"], "A critical `part` was lost, or the game called `destroyShip`."],
  "health.damaged": [
    ["Health", "Parts", "Damage", "Hazard"],
    "Anything hurt a hull: the one event that hit markers need. `damage` is what reached HP, and may be 0. `ix, iy, iz` is the knockback.",
  ],
  "health.died": [["Health", "Parts"], "Once for every death but that of debris: the one event that a score needs."],
  "effect.started": [["Effects"], "An effect began. A further stack raises nothing."],
  "effect.ended": [["Effects"], "An effect ran out or was removed, or its entity died or left play."],
  "world.restored": [[], "After `world.restore`. Anything may have jumped."],
};

export const COMMANDS = {
  "weapon.fire": [[...SHOOTERS, "Beam", "Trigger"], "Pulls the trigger of one launcher once, or with no id of all."],
  "massdriver.fire": [["MassDriver"], "Fires one driver, or all, and leaves the timer alone."],
  "massdriver.active.set": [["MassDriver"], "Starts or stops the timer of one driver, or all. No `active` means on."],
  "cannon.fire": [["Cannon"], "Fires one cannon, or all."],
  "cannon.turn": [["Cannon"], "Turns one cannon, or all, by whole `aimStep`s."],
  "weapon.reload": [["Magazine"], "Reloads a weapon, all that a ship carries, or with no id every weapon."],
  "health.damage": [["Health", "Parts"], "Hurts as a hit does. With no `part`, the last critical one takes it."],
  "health.heal": [["Health", "Parts"], "Heals by `amount` (or `damage`), or else fully. A lost part stays lost."],
  "effect.apply": [["Effects"], "Starts an effect, or adds a stack and starts its `seconds` again."],
  "effect.remove": [["Effects"], "Ends an effect, with all its stacks."],
};
