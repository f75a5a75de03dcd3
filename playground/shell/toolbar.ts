import type { World } from "gunnery";
import type { PanelOptions, Tuning } from "gunnery/panel";
import { chosenRenderer, RENDERERS } from "../stage/renderers.ts";
import { element, showFailure, toggleButton } from "./dom.ts";

/** The address of a page of the playground, under the renderer now in use. */
export function linkTo(page: string, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams({ ...parameters, renderer: chosenRenderer().id });
  return new URL(`${page}?${query}`, location.href).href;
}

export function rendererLinks(): HTMLElement {
  const links = RENDERERS.map(({ id, title }) => {
    const link = element("a", { ariaCurrent: String(id === chosenRenderer().id) }, title);
    // Again on a click, since a page may have written its settings into the address.
    const point = () => {
      const address = new URL(location.href);
      address.searchParams.set("renderer", id);
      link.href = address.href;
    };
    point();
    return Object.assign(link, { onclick: point });
  });
  return element("nav", { className: "choice", ariaLabel: "Renderer" }, ...links);
}

export function toolbar(title: Node | string, ...buttons: HTMLElement[]): HTMLElement {
  const home = element("a", { className: "home", href: linkTo("index.html") }, "Gunnery");
  const tools = element("div", { className: "tools" }, ...buttons);
  return element("header", { className: "toolbar" }, home, element("h1", {}, title), tools, rendererLinks());
}

/** Gunnery's tune panel, fetched when it is first opened. It moves on to each new world, and so do its changes. */
export class Tuner {
  readonly container = element("aside", { className: "tuner" });
  readonly button = toggleButton("Tune", false, () => this.refresh());
  private world: World | undefined;
  private options: PanelOptions | undefined;
  private tuning: Tuning | undefined;
  private panel: { dispose(): void } | undefined;

  /** A page that gives options keeps the changes itself. */
  follow(world: World, options?: PanelOptions): void {
    this.world = world;
    this.options = options;
    if (!options) this.tuning?.applyTo(world);
    this.refresh();
  }

  private refresh(): void {
    this.close();
    if (!this.isOpen) return;
    import("gunnery/panel")
      .then(({ createPanel, Tuning }) => {
        this.tuning ??= new Tuning();
        const options = { container: this.container, tuning: this.tuning, ...this.options };
        if (this.isOpen && this.world) this.panel ??= createPanel(this.world, options);
      })
      .catch(showFailure);
  }

  private close(): void {
    this.panel?.dispose();
    this.panel = undefined;
  }

  private get isOpen(): boolean {
    return this.button.ariaPressed === "true";
  }
}
