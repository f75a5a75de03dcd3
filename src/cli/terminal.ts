const ACTS_ON_A_TERMINAL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out the characters that a terminal would obey. The escapes are JSON's, so a line of JSON stays valid. */
export function printable(text: string): string {
  return text.replace(ACTS_ON_A_TERMINAL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

let hasFileToFinish = false;

/** Keeps the command going if standard output closes, for the sake of a file that it is to write. */
export function outliveReader(): void {
  hasFileToFinish = true;
}

/** Ends the command when standard output fails. A reader that has seen enough, such as `head`, is no failure. */
export function whenOutputCloses(fail: (error: Error) => void): void {
  process.stdout.once("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") fail(error);
    if (!hasFileToFinish) process.exit();
  });
  // Each later write fails in the same way.
  process.stdout.on("error", () => {});
}

/** Writes lines of results, and waits until they are taken, so that a slow reader cannot make output pile up. */
export function print(lines: readonly string[]): Promise<void> {
  const text = lines.map((line) => `${printable(line)}\n`).join("");
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

/** A failure that is told in several lines, each of which begins with its file. */
export class Faults extends Error {
  readonly lines: readonly string[];

  constructor(lines: readonly string[]) {
    super(lines.join("\n"));
    this.lines = lines;
  }
}

/** Writes one line of message. */
export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export const MS_BETWEEN_UPDATES = 100;

/** Replaces the line of progress, if a person is watching. The next write covers it, so end with "". */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.clearLine(0);
  process.stderr.write(`${text}\r`);
}

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export function figure(value: number): string {
  return FIGURES.format(value);
}

/** "1 step", "1,200 steps". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
