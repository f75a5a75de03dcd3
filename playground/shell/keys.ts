/** What is pressed, by `KeyboardEvent.code`. The mouse's buttons are `Mouse0` and so on. */
export class Keys {
  private readonly held = new Set<string>();
  /** Pressed since the last step: a tap counts even if it is over before a slow frame ends. */
  private readonly tapped = new Set<string>();

  press(code: string): void {
    this.held.add(code);
    this.tapped.add(code);
  }

  release(code: string): void {
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  isDown(...codes: string[]): boolean {
    return codes.some((code) => this.held.has(code) || this.tapped.has(code));
  }

  axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }
}
