// Every game bundles the core, and its minifier cannot know which members are private, so the build shortens those.
// `#names` would tell it, but cannot be destructured from `this`, as the hot loops do.
import ts from "typescript";

const CORE =
  /\/src\/(math|schema|world|collision|flight|kernel|damage|rounds|launchers|aiming|scene|replay\/state)\/[\w-]+\.ts$/;

/** Every place in a class that names a member of anything. A private one can be named nowhere else. */
function mentionsIn(node, found = []) {
  if (ts.isPropertyAccessExpression(node)) found.push({ name: node.name, of: node.expression });
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    found.push({
      name: node.propertyName ?? node.name,
      of: node.parent.parent.initializer,
      isShorthand: !node.propertyName,
    });
  }
  ts.forEachChild(node, (child) => void mentionsIn(child, found));
  return found;
}

function editsFor(owner) {
  const mentions = mentionsIn(owner);
  // A name that is also used on something else may be that of another instance's member, and is left alone.
  const isOnlyOfThis = (text) =>
    mentions.every(({ name, of }) => name.text !== text || of?.kind === ts.SyntaxKind.ThisKeyword);
  const members = owner.members.filter(
    (member) => ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private && isOnlyOfThis(member.name.text),
  );
  // No class of the core is more than one step from its base.
  const prefix = owner.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword) ? "_" : "$";
  const short = new Map(members.map(({ name }, at) => [name.text, prefix + (at + 10).toString(36)]));
  return [...members, ...mentions]
    .filter(({ name }) => short.has(name.text))
    .map(({ name, isShorthand }) => ({ name, text: short.get(name.text) + (isShorthand ? `: ${name.text}` : "") }));
}

export const shortenPrivates = {
  name: "shorten-privates",
  transform(code, id) {
    if (!CORE.test(id)) return;
    const { statements } = ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true);
    return statements
      .filter(ts.isClassDeclaration)
      .flatMap(editsFor)
      .sort((a, b) => b.name.end - a.name.end)
      .reduce((text, edit) => text.slice(0, edit.name.getStart()) + edit.text + text.slice(edit.name.end), code);
  },
};
