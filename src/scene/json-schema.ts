import { partTable } from "../damage/part-defs.ts";
import { objectSchema } from "../schema/field.ts";
import type { Values } from "../schema/names.ts";
import type { Definition } from "../world/definition.ts";
import type { Table } from "../world/tables.ts";
import { DESCRIPTIONS } from "./descriptions.ts";

function described(schema: Values, name: string): Values {
  const { doc, props } = DESCRIPTIONS[name];
  const properties = Object.entries(schema.properties as Record<string, Values>).map(([key, own]) => [
    key,
    { ...own, ...(own.items === partTable.schema.items && partsSchema()), description: props[key] },
  ]);
  return { description: doc, ...schema, properties: Object.fromEntries(properties) };
}

const partsSchema = (): Values => ({ ...partTable.schema, items: described(partTable.schema.items as Values, "part") });

function componentSchema({ name, doc, fields, isUsers }: Definition): Values {
  return isUsers ? { description: doc, ...objectSchema(fields) } : described(objectSchema(fields), name);
}

function tableSchema({ name, entry: { schema } }: Table): Values {
  const ofRecords = schema.properties ? described(schema, name) : schema;
  const additionalProperties = schema === partTable.schema ? partsSchema() : ofRecords;
  return { description: DESCRIPTIONS[name].doc, type: "object", additionalProperties };
}

/** The JSON Schema of scenes as we write them. The loader forgives more: letter case, and numbers in quotes. */
export function buildSceneSchema(definitions: readonly Definition[]): Values {
  const components = definitions.flatMap((definition) =>
    [definition.name, ...(definition.otherNames ?? [])].map((key) => [key, componentSchema(definition)]),
  );
  const entity = {
    type: "object",
    properties: {
      tags: { description: "Labels that weapons and queries choose by.", type: "array", items: { type: "string" } },
      components: {
        description: "The props of each component, by its name.",
        type: "object",
        properties: Object.fromEntries(components),
        additionalProperties: { type: "object" },
      },
    },
    additionalProperties: false,
  };
  const anEntity = { $ref: "#/definitions/entity" };
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Gunnery scene",
    type: "object",
    properties: {
      $schema: { type: "string" },
      name: { description: "The scene's title.", type: "string" },
      ...Object.fromEntries(
        definitions.flatMap(({ tables = [] }) => tables).map((table) => [table.name, tableSchema(table)]),
      ),
      entities: { description: "The entities, by id.", type: "object", additionalProperties: anEntity },
      $state: { description: "Written by world.serialize().", type: "object" },
    },
    additionalProperties: anEntity,
    definitions: { entity },
  };
  // The round trip drops the keywords that a field left undefined.
  return JSON.parse(JSON.stringify(schema));
}
