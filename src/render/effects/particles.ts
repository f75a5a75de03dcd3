import { Style } from "../drawing/sprite-shader.ts";
import type { Brush, Sprites } from "../drawing/sprites.ts";
import type { Ingredient, Recipe } from "./recipes.ts";

const CAPACITY = 8192;
const [EMITTED, BIRTH, LIFE, SIZE, SEED, PLACE, DRIFT, THROW, STRIDE] = [0, 1, 2, 3, 4, 5, 8, 11, 14];

/** Where, when and how large an effect is. */
export class Source {
  readonly place = new Float64Array(3);
  readonly velocity = new Float64Array(3);
  readonly direction = new Float64Array(3);
  time = 0.5;
  size = 0.5;
}

/** A particle's state is a formula of its age, so effects look the same at any frame rate, and paused. */
export class Particles {
  private readonly data = new Float64Array(CAPACITY * STRIDE);
  private readonly kinds: Ingredient[] = new Array(CAPACITY);
  private count = 0;
  private readonly dice = new Float64Array(7);
  private readonly seed = Int32Array.of(1);
  private readonly head = new Float64Array(3);
  private readonly tail = new Float64Array(3);
  private readonly brush: Brush = { style: 0, color: 0, radius: 0.5, opacity: 0.5 };

  /** Small effects give way early, so that a storm of sparks leaves room for explosions. */
  hasRoomFor(recipe: Recipe): boolean {
    return this.count < (recipe[0].life > 1 ? CAPACITY : CAPACITY / 4);
  }

  emit(recipe: Recipe, source: Source): void {
    if (!this.hasRoomFor(recipe)) return;
    for (let index = 0; index < recipe.length; index++) {
      for (let made = 0; made < recipe[index].count && this.count < CAPACITY; made++) this.spawn(recipe[index], source);
    }
  }

  /** Ends the effects of all that happened from `time` on. */
  undoFrom(time: number): void {
    for (let at = 0; at < this.count * STRIDE; at += STRIDE) {
      if (this.data[at + EMITTED] >= time) this.data[at + LIFE] = Number.NEGATIVE_INFINITY;
    }
  }

  draw(sprites: Sprites, clock: { now: number }): void {
    const { data, kinds } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const age = clock.now - data[index * STRIDE + BIRTH];
      if (age < data[index * STRIDE + LIFE]) continue;
      this.count--;
      data.copyWithin(index * STRIDE, this.count * STRIDE, (this.count + 1) * STRIDE);
      kinds[index] = kinds[this.count];
    }
    for (let index = 0; index < this.count; index++)
      if (kinds[index].style === Style.smoke) this.drawOne(index, sprites, clock);
    for (let index = 0; index < this.count; index++)
      if (kinds[index].style !== Style.smoke) this.drawOne(index, sprites, clock);
  }

  private spawn(kind: Ingredient, source: Source): void {
    const { data, dice } = this;
    const at = this.count * STRIDE;
    this.kinds[this.count++] = kind;
    this.roll();
    data[at + EMITTED] = source.time;
    data[at + BIRTH] = source.time + kind.delay * dice[3];
    data[at + LIFE] = kind.count > 1 ? kind.life * (1 - dice[4] / 2) : kind.life;
    data[at + SIZE] = source.size;
    data[at + SEED] = dice[5];
    let squared = 1e-12;
    for (let axis = 0; axis < 3; axis++) {
      data[at + PLACE + axis] = source.place[axis];
      data[at + DRIFT + axis] = source.velocity[axis] * kind.carry;
      data[at + THROW + axis] = source.direction[axis] + kind.spread * (2 * dice[axis] - 1);
      squared += data[at + THROW + axis] ** 2;
    }
    const speed = kind.speed * source.size * (0.25 + 0.75 * dice[6]);
    for (let axis = 0; axis < 3; axis++) data[at + THROW + axis] *= speed / Math.sqrt(squared);
  }

  private roll(): void {
    for (let index = 0; index < this.dice.length; index++) {
      this.seed[0] = Math.imul(this.seed[0], 1664525) + 1013904223;
      this.dice[index] = (this.seed[0] >>> 8) / 2 ** 24;
    }
  }

  private drawOne(index: number, sprites: Sprites, clock: { now: number }): void {
    const { data, head, tail, brush } = this;
    const kind = this.kinds[index];
    const at = index * STRIDE;
    const age = clock.now - data[at + BIRTH];
    if (age < 0) return;
    const spent = age / data[at + LIFE];
    const slowing = Math.exp(-kind.drag * age);
    for (let axis = 0; axis < 3; axis++) {
      const thrown = data[at + THROW + axis];
      head[axis] = data[at + PLACE + axis] + data[at + DRIFT + axis] * age + (thrown * (1 - slowing)) / kind.drag;
      tail[axis] = -thrown * slowing * Math.min(age, kind.stretch);
    }
    if (kind.style !== Style.glow) {
      tail[0] = data[at + SEED];
      tail[1] = spent;
    }
    brush.style = kind.style;
    brush.radius = data[at + SIZE] * (kind.radius[1] + (kind.radius[0] - kind.radius[1]) * (1 - spent) * (1 - spent));
    brush.opacity = kind.opacity * (1 - spent * spent) * (kind.style === Style.smoke ? Math.min(1, 8 * spent) : 1);
    brush.color = 0;
    for (let shift = 0; shift < 24; shift += 8) {
      brush.color |=
        (((kind.color[0] >> shift) & 255) * (1 - spent) + ((kind.color[1] >> shift) & 255) * spent) << shift;
    }
    sprites.add(head, tail, brush);
  }
}
