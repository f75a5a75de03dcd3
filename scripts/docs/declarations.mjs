// The built package's types, as a user's compiler sees them.
import { readFileSync } from "node:fs";
import ts from "typescript";

const { name, exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.entries(exports).filter(([, { types }]) => types);
const program = ts.createProgram(
  entries.map(([, { types }]) => types),
  { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
);

export const checker = program.getTypeChecker();

export const unaliased = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

/** The symbols that each import path gives. */
export const EXPORTS = new Map(
  entries.map(([path, { types }]) => [
    name + path.slice(1),
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types))),
  ]),
);

const typeNamed = (type) =>
  checker.getDeclaredTypeOfSymbol(unaliased(EXPORTS.get(name).find((it) => it.name === type)));

/** A symbol's doc comment on one line. Of several overloads, the first that has one. */
export const docOf = (symbol) =>
  ts.displayPartsToString(unaliased(symbol).getDocumentationComment(checker)).replace(/\s+/g, " ");

export const isValue = (symbol) => (unaliased(symbol).flags & ts.SymbolFlags.Value) !== 0;

/** The public members of an exported type. A method has `parameters`, with a "?" after those that may be left out. */
export function membersOf(type) {
  return typeNamed(type)
    .getProperties()
    .filter((member) => !member.name.startsWith("#"))
    .map((member) => {
      const method = member.declarations.find((it) => ts.isMethodDeclaration(it) || ts.isMethodSignature(it));
      const parameters = method?.parameters.map((it) => it.name.getText() + (it.questionToken ? "?" : ""));
      return { name: member.name, parameters, doc: docOf(member) };
    });
}

/** The keys of each event's payload, with a "?" after those that may be absent. */
export function payloads() {
  const events = typeNamed("WorldEvents");
  const keyOf = (key) => key.name + (key.flags & ts.SymbolFlags.Optional ? "?" : "");
  const keysOf = (event) => checker.getTypeOfSymbol(event).getProperties().map(keyOf);
  return new Map(events.getProperties().map((event) => [event.name, keysOf(event)]));
}
