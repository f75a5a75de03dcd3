/** Buttons of the standard gamepad layout. */
export const PAD = {
  a: 0,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  back: 8,
  start: 9,
  left: 14,
  right: 15,
} as const;

const DEAD_ZONE = 0.15;

/** The first connected gamepad, as of the last `poll`. */
export class Pad {
  private axes: readonly number[] = [];
  private held: readonly boolean[] = [];
  private readonly actions = new Map<number, () => void>();

  onPress(button: number, action: () => void): void {
    this.actions.set(button, action);
  }

  poll(): void {
    const pad = navigator.getGamepads().find((slot) => slot !== null);
    const before = this.held;
    this.axes = pad?.axes ?? [];
    this.held = pad?.buttons.map((button) => button.pressed) ?? [];
    for (const [button, action] of this.actions) if (this.held[button] && !before[button]) action();
  }

  isHeld(button: number): boolean {
    return this.held[button] ?? false;
  }

  axis(index: number): number {
    const value = this.axes[index] ?? 0;
    return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
  }
}
