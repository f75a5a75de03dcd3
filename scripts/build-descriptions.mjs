// Gathers the doc comments of the built-in components and their fields, for the JSON Schema, the panel and the manual.
// As comments they also show in editors, and a game that asks for none of those bundles none of them.
import { writeFileSync } from "node:fs";
import ts from "typescript";

const options = { module: ts.ModuleKind.NodeNext, allowImportingTsExtensions: true, strict: true, types: [] };
const program = ts.createProgram(["src/index.ts", "src/patterns/pattern.ts"], options);
const checker = program.getTypeChecker();

function docOf(symbol, owner) {
  const doc = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
  if (doc === "") throw new Error(`${symbol.name} of ${owner} needs a doc comment.`);
  return doc;
}

function describe(declaration, fields, name) {
  const props = fields ? checker.getTypeAtLocation(fields).getProperties() : [];
  const doc = docOf(checker.getSymbolAtLocation(declaration.name), name);
  return [name, { doc, props: Object.fromEntries(props.map((prop) => [prop.name, docOf(prop, name)])) }];
}

const entries = program
  .getSourceFiles()
  .flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
  .flatMap(({ declarationList }) => declarationList.declarations)
  .flatMap((declaration) => {
    const { name, initializer } = declaration;
    if (name.text === "PART_FIELDS") return [describe(declaration, initializer, "part")];
    if (!["define", "defineTable"].includes(initializer?.expression?.text)) return [];
    const given = (key) => initializer.arguments[0].properties.find((it) => it.name.text === key).initializer;
    const fields = initializer.expression.text === "define" ? given("fields") : given("entry").arguments?.[0];
    return [describe(declaration, fields, given("name").text)];
  });

writeFileSync(
  "src/scene/descriptions.ts",
  `// Gathered from doc comments by scripts/build-descriptions.mjs.
export const DESCRIPTIONS: Record<string, { doc: string; props: Record<string, string> }> = ${JSON.stringify(Object.fromEntries(entries), null, 2)};
`,
);

// The core knows no feature, but can say which one a scene is missing.
const features = checker.getExportsOfModule(
  checker.getSymbolAtLocation(program.getSourceFile("src/features/index.ts")),
);
const names = features.flatMap(({ name }) => name.match(/^\w+(?=Component$)/) ?? []);
const typeOf = (type, prop) => checker.getNonNullableType(checker.getTypeOfSymbol(type.getProperty(prop)));
const tables = features.flatMap((feature) => {
  if (!feature.name.endsWith("Component")) return [];
  const brought = typeOf(checker.getTypeOfSymbol(feature), "tables").getNumberIndexType();
  return (brought.isUnion() ? brought.types : [brought])
    .filter((table) => table.getProperty("name"))
    .map((table) => [typeOf(table, "name").value, feature.name.replace(/Component$/, "")])
    .filter(([name]) => name);
});
writeFileSync(
  "src/world/feature-names.ts",
  `// Gathered from features/index.ts by scripts/build-descriptions.mjs.
export const FEATURE_NAMES: readonly string[] = ${JSON.stringify(names.sort())};
/** For each top-level table, a feature that brings it. */
export const FEATURE_TABLES = new Map<string, string>(${JSON.stringify(tables)});
`,
);
