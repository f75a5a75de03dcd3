/** Numbers things in the order that they are first seen. Those with the same key, if there is one, count as one. */
export class Numbering<T> {
  readonly list: T[] = [];
  private readonly numbers = new Map<T | string, number>();
  private readonly keyOf: ((thing: T) => string) | undefined;

  constructor(keyOf?: (thing: T) => string) {
    this.keyOf = keyOf;
  }

  of(thing: T): number {
    let number = this.numbers.get(thing);
    if (number === undefined) {
      const key = this.keyOf?.(thing) ?? thing;
      number = this.numbers.get(key) ?? this.list.push(thing) - 1;
      this.numbers.set(key, number).set(thing, number);
    }
    return number;
  }
}
