/** Past this many at once, the oldest gives way. */
const CAPACITY = 2048;
const [BIRTH, START, SPAN, STRIDE] = [0, 1, 4, 7];

/** Lines of light that appear whole and then fade, each with something that says how it looks. */
export class Rays<Tag> {
  /** The one being visited: where it starts, the way to its end, when it appeared and the share of its life left. */
  readonly start = new Float64Array(3);
  readonly span = new Float64Array(3);
  birth = 0.5;
  left = 0.5;
  private data = new Float64Array(0);
  private readonly tags: (Tag | undefined)[] = [];
  private first = 0;
  private count = 0;

  constructor(
    private readonly seconds: number,
    private readonly clock: { readonly now: number },
  ) {}

  /** Adds the ray that `start`, `span` and `birth` now hold. */
  add(tag: Tag): void {
    if (this.data.length === 0) this.data = new Float64Array(CAPACITY * STRIDE);
    if (this.count === CAPACITY) this.dropOldest();
    const index = (this.first + this.count++) % CAPACITY;
    this.tags[index] = tag;
    this.data[index * STRIDE + BIRTH] = this.birth;
    this.data.set(this.start, index * STRIDE + START);
    this.data.set(this.span, index * STRIDE + SPAN);
  }

  /** Ends those that appeared from `time` on. */
  undoFrom(time: number): void {
    for (let at = BIRTH; at < this.data.length; at += STRIDE) {
      if (this.data[at] >= time) this.data[at] = Number.NEGATIVE_INFINITY;
    }
  }

  /** Visits each that shows at the clock's instant. */
  forEach(visit: (tag: Tag) => void): void {
    const { data, seconds } = this;
    const { now } = this.clock;
    while (this.count > 0 && now - data[this.first * STRIDE + BIRTH] >= seconds) this.dropOldest();
    for (let nth = 0; nth < this.count; nth++) {
      const index = (this.first + nth) % CAPACITY;
      this.birth = data[index * STRIDE + BIRTH];
      this.left = 1 - (now - this.birth) / seconds;
      if (this.left <= 0 || this.left > 1) continue;
      for (let axis = 0; axis < 3; axis++) {
        this.start[axis] = data[index * STRIDE + START + axis];
        this.span[axis] = data[index * STRIDE + SPAN + axis];
      }
      visit(this.tags[index] as Tag);
    }
  }

  private dropOldest(): void {
    this.tags[this.first] = undefined;
    this.first = (this.first + 1) % CAPACITY;
    this.count--;
  }
}
