// What must hold of any world, whatever is in it and whatever is done to it.
import assert from "node:assert/strict";

export function assertFinite(value, where) {
  if (typeof value === "number") assert.ok(Number.isFinite(value), `${where} is ${value}`);
  else if (typeof value === "object") for (const key in value) assertFinite(value[key], `${where}.${key}`);
}

function assertWithin(value, max, where) {
  assert.ok(value >= 0 && value <= max, `${where} is ${value}, outside 0 to ${max}`);
}

function checkEntity(entity) {
  for (const component of entity.components) {
    const props = entity.get(component).serialize();
    const where = `${entity.id} ${component.name}`;
    assertFinite(props, where);
    for (const [name, { kind, min, max }] of Object.entries(component.fields)) {
      if (kind === "number") assert.ok(!(props[name] < min || props[name] > max), `${where}.${name} is ${props[name]}`);
    }
    if ("maxHp" in props) assertWithin(props.hp, props.maxHp, `${where}.hp`);
    if ("rounds" in props) assertWithin(props.rounds, props.size, `${where}.rounds`);
  }
  const parts = entity.get("Parts");
  if (!parts || parts.shared) return;
  for (const { name, maxHp } of parts.defs) assertWithin(parts.hp(name), maxHp, `${entity.id}'s ${name}`);
  const total = parts.defs.reduce((sum, { name }) => sum + parts.hp(name), 0);
  assert.equal(entity.get("Health").hp, total, `${entity.id}'s Health does not mirror its parts`);
}

function checkSlots(world, inPlay) {
  assert.equal(new Set(inPlay.map(({ id }) => id)).size, inPlay.length, "an id is in play twice");
  for (const entity of inPlay)
    assert.ok(entity.active && world.getEntity(entity.id) === entity, `${entity.id} is lost`);
  for (const { name, size, inPlay: count } of world.pools) {
    assert.equal(
      inPlay.filter(({ id }) => id.replace(/-\d+$/, "") === name).length,
      count,
      `${name} miscounts its slots`,
    );
    if (size > 16) continue;
    const slots = Array.from({ length: size }, (_, slot) => world.getEntity(`${name}-${slot}`));
    assert.equal(slots.filter(({ active }) => active).length, count, `${name} has lost a slot`);
  }
}

const isRound = (entity) => entity.has("Bullet") || entity.has("SpaceShooterBullet");

/** Follows each life from the events alone. An entity stands for one life, so it serves as the key. */
export class Watch {
  flying = new Set();
  /** How many more times each may end or die: once, and once more each time that the game gives it the chance. */
  endsLeft = new WeakMap();
  deathsLeft = new WeakMap();
  heard = new Set();
  /** The components that have been in play. */
  seen = new Set();

  constructor(world) {
    this.world = world;
    world.on("*", (payload, name) => {
      this.heard.add(name);
      if (payload) assertFinite(payload, name);
      if (payload?.partHp !== undefined) assert.ok(payload.partHp >= 0 && payload.damage >= 0, `${name} heals`);
    });
    world.on("world.restored", () =>
      Object.assign(this, { flying: new Set(), endsLeft: new WeakMap(), deathsLeft: new WeakMap() }),
    );
    world.on("weapon.fired", ({ bulletId }) => this.noteRound(world.getEntity(bulletId)));
    world.on("bullet.ended", ({ bulletId }) => this.spend(this.endsLeft, bulletId, "ended"));
    world.on("health.died", ({ entityId }) => this.spend(this.deathsLeft, entityId, "died"));
  }

  noteRound(entity) {
    if (isRound(entity)) this.flying.add(entity);
  }

  spend(ledger, id, verb) {
    const entity = this.world.getEntity(id);
    assert.ok(entity, `${id} ${verb}, but its listener cannot read it`);
    ledger.set(entity, (ledger.get(entity) ?? 1) - 1);
    assert.ok(ledger.get(entity) >= 0, `${id} ${verb} twice`);
  }

  /** Does something to an entity that may bring it back from the dead, or make a round of it again. */
  allowing(entity, deed) {
    const [wasDead, wasRound] = [entity.hasTag("dead"), isRound(entity)];
    const grant = (ledger, count) => ledger.set(entity, (ledger.get(entity) ?? 1) + count);
    const result = deed();
    if (wasDead && !entity.hasTag("dead")) grant(this.deathsLeft, 1);
    if (!wasRound && isRound(entity) && this.endsLeft.has(entity)) grant(this.endsLeft, 1);
    return result;
  }

  check() {
    const inPlay = this.world.query({});
    checkSlots(this.world, inPlay);
    for (const entity of inPlay) checkEntity(entity);
    for (const { components } of inPlay) for (const { name } of components) this.seen.add(name);
    for (const round of this.flying) {
      if (round.active && isRound(round)) continue;
      assert.ok(this.endsLeft.has(round), `${round.id} left play without a bullet.ended`);
      this.flying.delete(round);
    }
    for (const entity of inPlay) this.noteRound(entity);
  }
}
