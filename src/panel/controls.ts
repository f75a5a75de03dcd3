import type { BindingParams, FolderApi } from "tweakpane";

export interface Control<Value> {
  label: string;
  /** Shown when the pointer rests on it. */
  doc?: string;
  params?: BindingParams;
  read(): Value;
  /** Without it, the control only shows the value. It may throw to refuse one. */
  write?(value: Value): void;
}

// An interval of 0 leaves the refreshing to us.
const READ_ONLY = { readonly: true, interval: 0 };

/** Six figures, whatever the size, where Tweakpane would fix the decimals by the first value that it sees. */
export const formatNumber = (value: number): string =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));

function isBeingTypedIn(element: HTMLElement): boolean {
  return element.querySelector("input[type=text]:focus, textarea:focus") !== null;
}

function paragraph(color: string): HTMLElement {
  const made = document.createElement("p");
  made.style.cssText = `margin: 4px 8px; color: ${color}; line-height: 1.4; overflow-wrap: anywhere; white-space: pre-wrap`;
  return made;
}

/** Keeps Tweakpane's widgets in step with values that the simulation changes too. */
export class Controls {
  readonly #refreshers = new Set<() => void>();
  readonly #error = Object.assign(paragraph("#ff9c8a"), { role: "alert" });

  refresh(): void {
    for (const refresh of this.#refreshers) refresh();
  }

  onRefresh(refresh: () => void): void {
    this.#refreshers.add(refresh);
  }

  add<Value>(folder: FolderApi, { label, doc, params, read, write }: Control<Value>): HTMLElement {
    const shown = { value: read() };
    const binding = folder.addBinding(shown, "value", { label, ...params, ...(!write && READ_ONLY) } as BindingParams);
    binding.element.title = doc ?? "";

    // Tweakpane announces a refresh as a change, which must not be written back as though the user had made it.
    let isRefreshing = false;
    const refresh = (): void => {
      isRefreshing = true;
      shown.value = read();
      binding.refresh();
      isRefreshing = false;
    };
    binding.on("change", () => {
      if (isRefreshing || !write) return;
      this.#attempt(binding.element, () => write(shown.value));
      queueMicrotask(() => this.#refreshers.has(refreshIfIdle) && refresh());
    });
    const refreshIfIdle = (): void => {
      if (!isBeingTypedIn(binding.element)) refresh();
    };
    this.onRefresh(refreshIfIdle);
    binding.controller.viewProps.handleDispose(() => this.#refreshers.delete(refreshIfIdle));
    return binding.element;
  }

  addButton(folder: FolderApi, title: string, doc: string, action: () => void): void {
    const button = folder.addButton({ title });
    button.element.title = doc;
    button.on("click", () => {
      this.#attempt(button.element, action);
      this.refresh();
    });
  }

  /** Text that wraps, and that takes no room while it is empty. Given `lines`, it keeps that height, so that nothing jumps. */
  addNote(folder: FolderApi, read: () => string, lines?: number): void {
    const blade = folder.addBlade({ view: "separator" });
    const note = paragraph("#ffd28a");
    if (lines) Object.assign(note.style, { height: `${1.4 * lines}em`, overflowY: "auto" });
    blade.element.replaceChildren(note);
    const refresh = (): void => {
      const text = read();
      blade.hidden = text === "";
      if (note.textContent !== text) note.textContent = text;
    };
    refresh();
    this.onRefresh(refresh);
    blade.controller.viewProps.handleDispose(() => this.#refreshers.delete(refresh));
  }

  /** Runs what the user asked for. If it is refused, the reason appears under the control until their next try. */
  #attempt(control: HTMLElement, action: () => void): void {
    this.#error.remove();
    try {
      action();
    } catch (error) {
      this.#error.textContent = error instanceof Error ? error.message : String(error);
      control.after(this.#error);
    }
  }
}
