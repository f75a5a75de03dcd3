import { deepFreeze } from "../schema/names.ts";

/**
 * The frozen values of a world, such as tables of parts, known by their JSON. A snapshot holds each once, and a restore
 * hands back the very object that was in use, so that what has been worked out from it is kept.
 */
export class Constants {
  private readonly texts = new WeakMap<object, string>();
  private recent = new Map<string, object>();
  private numbers = new Map<string, number>();
  private listed: object[] = [];

  /** Its place in the list that is being made. */
  numberOf(value: object): number {
    const text = this.textOf(value);
    let number = this.numbers.get(text);
    if (number === undefined) {
      number = this.listed.push(value) - 1;
      this.numbers.set(text, number);
    }
    return number;
  }

  /** Ends the list. */
  takeList(): object[] {
    const { listed } = this;
    this.listed = [];
    this.numbers = new Map();
    return this.remember(listed);
  }

  /** A list that was read from JSON, ready for use. */
  adopt(list: readonly object[]): object[] {
    return this.remember(list.map((value) => this.recent.get(JSON.stringify(value)) ?? deepFreeze(value)));
  }

  private remember(list: object[]): object[] {
    this.recent = new Map(list.map((value) => [this.textOf(value), value]));
    return list;
  }

  private textOf(value: object): string {
    let text = this.texts.get(value);
    if (text === undefined) {
      text = JSON.stringify(value);
      this.texts.set(value, text);
    }
    return text;
  }
}
