import { quote } from "../schema/problems.ts";
import type { Component, Definition } from "./definition.ts";
import { applyDraft, Draft, readComponents, resetLinks } from "./draft.ts";
import { Handle } from "./handle.ts";
import { PoolComponent } from "./pool.ts";
import { type PoseArray, readEntityPose } from "./read-poses.ts";
import { createView } from "./view.ts";

/** What users may do with a handle. Each change is checked first, and passes through `Simulation.act`. */
export class EntityHandle extends Handle {
  #views: Map<Definition, object> | undefined;

  get tags(): string[] {
    return [...this.sheet.tags];
  }

  get world(): unknown {
    return this.sim.facade;
  }

  get components(): Component[] {
    return [...this.sheet.records.keys()];
  }

  has(component: Component | string): boolean {
    return this.sheet.has(this.sim.registry.find(component) as Definition);
  }

  get(component: Component | string): object | undefined {
    const definition = this.sim.registry.find(component);
    if (!definition || !this.sheet.has(definition)) return undefined;
    this.#views ??= new Map();
    if (!this.#views.has(definition)) this.#views.set(definition, createView(this, definition));
    return this.#views.get(definition);
  }

  add(component: Component | string, props: unknown = {}): object | undefined {
    const { sim } = this;
    this.assertPresent();
    const definition = this.changeable(component);
    sim.registry.add(definition);
    const draft = sim.read((place) =>
      readComponents(new Draft(), { [definition.name]: props }, sim.registry, place.about({ entity: this.id }), this),
    );
    sim.act(() => applyDraft(this, draft), ["add", this, draft]);
    return this.get(definition);
  }

  remove(component: Component | string): void {
    const { sim } = this;
    if (this.isGone || !this.has(component)) return;
    const definition = this.changeable(component);
    const dependent = [...this.sheet.records.keys()].find(({ requires }) => requires?.includes(definition));
    if (dependent) throw new Error(`${quote(this.id)} cannot lose ${definition.name}: ${dependent.name} needs it.`);
    sim.act(() => {
      if (this.active) definition.onLeave?.(sim, this.index, "removed", sim.instant);
      resetLinks(this, definition, true);
      sim.entities.restructure(this, (sheet) => sheet.records.delete(definition));
      definition.onDetach?.(this);
      sim.entities.edited.emit(this, undefined);
    }, ["remove", this, definition]);
  }

  addTag(tag: string): void {
    this.assertPresent();
    if (typeof tag !== "string") throw new TypeError(`A tag must be text, not ${quote(tag)}.`);
    this.sim.act(() => this.tag(tag), ["tag", this, tag]);
  }

  removeTag(tag: string): void {
    this.assertPresent();
    this.sim.act(() => this.untag(tag), ["untag", this, tag]);
  }

  readPose(out: PoseArray, alpha = 1): void {
    readEntityPose(this, out, alpha);
  }

  private changeable(component: Component | string): Definition {
    const definition = this.sim.registry.require(component);
    if (definition !== PoolComponent) return definition;
    throw new Error(`${quote(this.id)} cannot gain or lose Pool; create or remove a blueprint instead.`);
  }
}
