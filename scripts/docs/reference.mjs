// A page for each component, those for the events and a scene's tables, and their index.
import * as core from "gunnery";
import * as patterns from "gunnery/bulletml";
import { createWorld as createCoreWorld } from "gunnery/core";
import { importsPage, worldPage } from "./calls.mjs";
import { GROUPS } from "./components/index.mjs";
import { payloads } from "./declarations.mjs";
import { COMMANDS, EVENTS } from "./events.mjs";
import { code, compactJson, fenced, flatJson, page, requireSame, table } from "./markdown.mjs";

const EXPORTED = { ...core, ...patterns };
const OPTIONS = { plugins: [patterns.bulletml], strict: true };
const COMPONENTS = new Map(core.createWorld({}, OPTIONS).components.map((component) => [component.name, component]));
const IN_CORE = createCoreWorld().components.map(({ name }) => name);
const SCENE_SCHEMA = core.sceneSchema(OPTIONS.plugins);
const SCHEMAS = SCENE_SCHEMA.definitions.entity.properties.components.properties;
const ENTRIES = Object.assign({}, ...Object.values(GROUPS));
const PAYLOADS = payloads();
const SECONDS = 10;

const linkTo = (name) => `[${name}](${name}.md)`;
const TYPES = { number: "number", integer: "whole number", boolean: "boolean", string: "text" };

function valuesOf({ type, enum: choices, minimum, exclusiveMinimum, maximum }, kind = "") {
  if (choices) return choices.map(code).join(", ");
  if (!TYPES[type]) return kind === "data" || type === "array" ? "list" : kind;
  const bounds = [
    [">", exclusiveMinimum],
    ["≥", minimum],
    ["≤", maximum],
  ].flatMap(([sign, bound]) => (bound === undefined ? [] : `${sign}\u00A0${bound}`));
  return `${TYPES[type]} ${bounds.join(", ")}`.trim();
}

/** The fields of the items of a list, such as a hull's parts, follow the list. */
function withItems({ name, fields }) {
  return Object.entries(SCHEMAS[name].properties).flatMap(([key, schema]) => [
    [key, { ...fields[key], schema }],
    ...Object.entries(schema.items?.properties ?? {}).map(([inner, own]) => [
      `${key}[].${inner}`,
      { schema: own, default: own.default, kind: Array.isArray(own.default) ? "vector" : "quaternion" },
    ]),
  ]);
}

function propsOf(component) {
  const rows = withItems(component).map(([key, { schema, kind, default: value }]) => {
    const isAbsent = value === undefined || value === "" || value === Number.POSITIVE_INFINITY;
    return [code(key), valuesOf(schema, kind), isAbsent ? "" : code(flatJson(value)), schema.description];
  });
  return rows.length > 0 ? table(["prop", "takes", "default", "meaning"], rows) : "It has none.";
}

function eventTable(events, withComponents) {
  const constants = Object.entries(EXPORTED).filter(([name]) => /^(?!SpaceShooter).*Events$/.test(name));
  const rows = events.map(([name, [components, meaning]]) => {
    const names = constants.flatMap(([group, members]) =>
      Object.keys(members).flatMap((key) => (members[key] === name ? `${group}.${key}` : [])),
    );
    const see = withComponents && components.length > 0 ? ` See ${components.map(linkTo).join(", ")}.` : "";
    return [[name, ...names].map(code).join("<br>"), code(`{ ${PAYLOADS.get(name).join(", ")} }`), meaning + see];
  });
  return table(["name", "payload", "meaning"], rows);
}

function exampleOf(name, { example, scene, tables }) {
  const entities = Object.entries(scene).map(([id, { tags, ...components }]) => [
    id,
    { ...(tags && { tags }), components },
  ]);
  const json = tables ? { ...tables, entities: Object.fromEntries(entities) } : Object.fromEntries(entities);
  const world = core.createWorld(json, OPTIONS);
  const raised = new Set();
  world.on("*", (_, event) => raised.add(event));
  while (world.time < SECONDS) world.advance(0.25);
  const isTableOnly = Object.keys(tables ?? {}).includes(name.toLowerCase());
  const isShown =
    isTableOnly || Object.values(scene).some((components) => name in components) || world.query([name]).length > 0;
  if (!isShown) throw new Error(`The example of ${name} has no ${name}.`);
  const outcome = raised.size > 0 && `In ${SECONDS} s it raises ${[...raised].sort().map(code).join(", ")}.`;
  const advice = "Save it, and give it to `gunnery run` or `gunnery play`.";
  return [`${example} ${advice}`, fenced("json", compactJson(json)), outcome];
}

function componentPage(name, entry) {
  const component = COMPONENTS.get(name);
  const { otherNames = [], requires = [], conflicts = [] } = component;
  const exports = [name, ...otherNames].flatMap((it) => [`${it}Component`, `${it}System`, `${it}Events`]);
  const path = `${name}Component` in core ? "gunnery" : "gunnery/bulletml";
  const plugin = code(path === "gunnery" ? `${name}Component` : "bulletml");
  const facts = [
    ["Also called", otherNames.map(code)],
    ["Brings", requires.map((other) => linkTo(other.name))],
    ["Cannot be beside", conflicts.map((other) => linkTo(other.name))],
    [`From ${code(path)}`, exports.filter((it) => it in EXPORTED).map(code)],
    [`With ${code("gunnery/core")}`, [IN_CORE.includes(name) ? "built in" : `give ${plugin} in ${code("plugins")}`]],
    ["Priority of its system", [EXPORTED[`${name}System`]?.priority ?? []].flat()],
  ].flatMap(([title, items]) => (items.length > 0 ? `- ${title}: ${items.join(", ")}` : []));
  const section = (title, events) => {
    const own = Object.entries(events).filter(([, [components]]) => components.includes(name));
    return own.length > 0 ? [`## ${title}`, eventTable(own)] : [];
  };
  return page(
    name,
    `${SCHEMAS[name].description} [The guide](../${entry.guide}) says more.`,
    facts.join("\n"),
    ...["## Props", propsOf(component), entry.more],
    ...section("Events", EVENTS),
    ...section("Commands", COMMANDS),
    ...["## Example", ...exampleOf(name, entry)],
  );
}

function eventsPage() {
  return page(
    "Events and commands",
    "Hear an event with `world.on(name, listener)`, and give a command with `world.emit(name, payload)`. [The world](../world.md#events) says when listeners run.",
    "In a round's events, `x, y, z` is its centre and `nx, ny, nz` the surface's outward normal. `ownerId` and `shooterId` name the ship, where `launcherId` may name a weapon mounted on it.",
    ...["## Events", eventTable(Object.entries(EVENTS), true)],
    ...["## Commands", eventTable(Object.entries(COMMANDS), true)],
  );
}

/** The components that read each of a scene's tables. */
const TABLES = { effects: ["Effects", "Damage"], materials: ["Penetration", "Obstacle"], loadouts: ["ShipLoadout"] };

function keyTable(properties) {
  const rows = Object.entries(properties).map(([key, schema]) => [
    code(key),
    valuesOf(schema, schema.type),
    schema.default === undefined ? "" : code(flatJson(schema.default)),
    schema.description,
  ]);
  return table(["key", "takes", "default", "meaning"], rows);
}

function tablesPage() {
  const { $schema, $state, name, entities, ...tables } = SCENE_SCHEMA.properties;
  requireSame("scripts/docs/reference.mjs", Object.keys(TABLES), Object.keys(tables));
  const sections = Object.entries(TABLES).flatMap(([title, readers]) => {
    const { description, additionalProperties: entry } = tables[title];
    const modifier = entry.properties?.modifiers?.additionalProperties;
    return [
      `## ${title}`,
      `${description} See ${readers.map(linkTo).join(", ")}.`,
      entry.properties
        ? keyTable(entry.properties)
        : "Each entry is a list like the `defs` of [Parts](Parts.md#props).",
      ...(modifier ? ["Each modifier has these keys:", keyTable(modifier.properties)] : []),
    ];
  });
  const intro = "A scene may have these beside its entities. Each maps names of your choice to entries.";
  return page("A scene's tables", intro, ...sections);
}

function indexPage() {
  const sections = Object.entries(GROUPS).flatMap(([title, group]) => {
    const rows = Object.keys(group).map((name) => [linkTo(name), SCHEMAS[name].description]);
    return [`## ${title}`, table(["component", "does"], rows)];
  });
  const intro =
    "Each page has a component's props, events and commands, and a scene that runs. Every prop may be left out.";
  const others =
    "See also [Events and commands](events.md), [A scene's tables](tables.md), [World and Entity](world.md) and [Import paths](imports.md).";
  return page("Components", intro, others, ...sections);
}

/** Markdown by file name. */
export function referencePages() {
  requireSame("scripts/docs/components", Object.keys(ENTRIES), [...COMPONENTS.keys()]);
  requireSame("scripts/docs/events.mjs", Object.keys({ ...EVENTS, ...COMMANDS }), [...PAYLOADS.keys()]);
  const pages = Object.entries(ENTRIES).map(([name, entry]) => [`${name}.md`, componentPage(name, entry)]);
  return {
    ...Object.fromEntries(pages),
    "events.md": eventsPage(),
    "tables.md": tablesPage(),
    "world.md": worldPage(),
    "imports.md": importsPage(),
    "README.md": indexPage(),
  };
}
