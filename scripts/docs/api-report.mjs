// Every export, and every type that one mentions, without comments and in a fixed order.
import { resolve } from "node:path";
import ts from "typescript";
import { checker, EXPORTS, unaliased } from "./declarations.mjs";
import { code, fenced, page } from "./markdown.mjs";

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);
const isOurs = (node) => isInDist(node) && statementOf(node).parent === node.getSourceFile();
const isInDist = (node) => resolve(node.getSourceFile().fileName).startsWith(resolve("dist"));
const isPrivate = (node) => ts.isClassElement(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private;

/** Repeats the type of each component. */
const SKIPPED = "CORE_COMPONENTS";

/** Prints a declaration, and tells `mention` of each symbol in what it printed. */
function print(declaration, mention) {
  const text = (node) => printer.printNode(ts.EmitHint.Unspecified, node, declaration.getSourceFile());
  function visit(node) {
    if (isPrivate(node) || (node.name && ts.isPrivateIdentifier(node.name))) return undefined;
    // A built-in component is promised as a Component. The rest of its definition is the engine's own.
    if (ts.isTypeReferenceNode(node) && node.typeName.getText() === "Definition") {
      return ts.factory.createTypeReferenceNode("Component", node.typeArguments?.slice(0, 1).map(visit));
    }
    // The compiler orders an inferred union by when it first met each type, which differs between builds.
    if (ts.isUnionTypeNode(node)) {
      return ts.factory.createUnionTypeNode(node.types.map(visit).sort((a, b) => text(a).localeCompare(text(b), "en")));
    }
    if (ts.isIdentifier(node)) mention(checker.getSymbolAtLocation(node));
    return ts.visitEachChild(node, visit, undefined);
  }
  return text(visit(statementOf(declaration)));
}

function declarationsOf(symbols) {
  const found = new Set(symbols.map(unaliased));
  const mention = (symbol) => symbol && found.add(unaliased(symbol));
  const printed = [];
  for (const { name, declarations = [] } of found) {
    if (name !== SKIPPED) printed.push(...declarations.filter(isOurs).map((node) => [name, print(node, mention)]));
  }
  return printed.sort(([a], [b]) => a.localeCompare(b, "en")).map(([, text]) => text.replace(/^declare /, ""));
}

export function apiReport() {
  const lists = [...EXPORTS].flatMap(([path, symbols]) => {
    const lines = symbols.map((symbol) => {
      const { name } = unaliased(symbol);
      return name === symbol.name ? name : `${symbol.name} = ${name}`;
    });
    return [`## ${code(path)}`, fenced("text", lines.sort().join("\n"))];
  });
  return page(
    "API report",
    "All that the package exports, with its types. A test compares this page with the build, so no change to it goes unseen. A type that is declared below but listed under no path can be reached only through those that are.",
    ...lists,
    "## Declarations",
    fenced("d.ts", declarationsOf([...EXPORTS.values()].flat()).join("\n\n")),
  );
}
