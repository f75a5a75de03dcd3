/** Numbers things in the order that they are first seen. */
export class Numbering<T> {
  readonly list: T[] = [];
  private readonly numbers = new Map<T, number>();

  of(thing: T): number {
    let number = this.numbers.get(thing);
    if (number === undefined) {
      number = this.list.push(thing) - 1;
      this.numbers.set(thing, number);
    }
    return number;
  }
}
