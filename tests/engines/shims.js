// What browsers and Node have, and bare JavaScript shells lack.
globalThis.structuredClone ??= function clone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, clone(member)]));
};

globalThis.console ??= {};
globalThis.console.warn ??= () => {};

globalThis.TextEncoder ??= class {
  encode(text) {
    return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
  }
};

globalThis.TextDecoder ??= class {
  decode(bytes) {
    return decodeURIComponent(escape(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }
};

// SpiderMonkey 102 is older than these.
const copyingMethods = {
  toSorted(compare) {
    return [...this].sort(compare);
  },
  toReversed() {
    return [...this].reverse();
  },
  toSpliced(...changes) {
    const copy = [...this];
    copy.splice(...changes);
    return copy;
  },
  with(at, value) {
    return Object.assign([...this], { [at]: value });
  },
  findLast(test) {
    return [...this].reverse().find(test);
  },
};
for (const [name, value] of Object.entries(copyingMethods)) {
  if (!Array.prototype[name]) Object.defineProperty(Array.prototype, name, { value });
}
