// Ways to spoil a sound input a little.

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  3,
  1e9,
  2 ** 31,
  -1e31,
  "",
  "x",
  "7",
  "__proto__",
  [],
  [[]],
  [0],
  {},
  { x: {} },
];

function placesIn(value, places = []) {
  for (const key of typeof value === "object" ? Object.keys(value ?? {}) : []) {
    places.push([value, key]);
    // A long list of numbers would take all the blows.
    if (!Array.isArray(value) || key < 4) placesIn(value[key], places);
  }
  return places;
}

/** A copy of some JSON with one value dropped, doubled, or replaced by an odd one or by another of its own. */
export function spoilJson(json, dice) {
  const copy = structuredClone(json);
  const places = placesIn(copy);
  const [parent, key] = dice.pick(places);
  const [otherParent, otherKey] = dice.pick(places);
  dice.pick([
    () => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
    () =>
      Array.isArray(parent) ? parent.push(parent[key]) : Object.assign(parent, { [key.toUpperCase()]: parent[key] }),
    () => Object.assign(parent, { [key]: structuredClone(otherParent[otherKey]) }),
    () => Object.assign(parent, { [key]: dice.pick(ODD_VALUES) }),
    () => Object.assign(parent, { [key]: dice.pick(ODD_VALUES) }),
  ])();
  return copy;
}

const ODD_CHARACTERS = ["\0", "\r", "\n", "\uFEFF", "\uD800", "−", "５", "é", "\u00A0"];

/** Text with a few stretches cut out, repeated, or replaced by one of `tokens`. */
export function spoilText(text, tokens, dice) {
  let spoilt = text;
  for (let blows = dice.pick([1, 1, 1, 2, 4]); blows > 0; blows--) {
    const start = dice.below(spoilt.length);
    const end = start + dice.pick([0, 1, 1, 2, 12, 80]);
    const cut = spoilt.slice(start, end);
    const middle = dice.pick(["", cut + cut, dice.pick(tokens), dice.pick(tokens), dice.pick(ODD_CHARACTERS)]);
    spoilt = spoilt.slice(0, start) + middle + spoilt.slice(end);
  }
  return dice.chance(0.05) ? spoilt.slice(0, dice.below(spoilt.length)) : spoilt;
}

/** A copy of some bytes, cut short, or with a bit, a whole number or a double changed. */
export function spoilBytes(bytes, dice) {
  const copy = bytes.slice();
  const view = new DataView(copy.buffer);
  const at = dice.below(copy.length >> 3) * 8;
  if (dice.chance(0.1)) return copy.slice(0, at);
  dice.pick([
    () => view.setUint8(at, copy[at] ^ (1 << dice.below(8))),
    () => view.setInt32(at, dice.pick([-2, -1, 0, 1, 2, 2 ** 31 - 1]), true),
    () => view.setFloat64(at, dice.pick([Number.NaN, Number.POSITIVE_INFINITY, -1, 0, 0.5, 1, 4, 5, 7, 2e9]), true),
  ])();
  return copy;
}
