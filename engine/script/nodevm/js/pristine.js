// A context is used again only if a match left no mark on its built-ins, since a new one would lose
// the optimised code.
'use strict';

/** @returns {() => boolean} what deletes undeclared globals, and says whether all else is as it is now */
() => {
  const { ownKeys, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, deleteProperty } = Reflect;
  const { is } = Object, global = globalThis, clearLastMatch = RegExp.prototype.exec.bind(/(?:)/, '');

  const unnamed = [[].values(), new Set().values(), new Map().values(), ''[Symbol.iterator](), ''.matchAll(/./g), function* () {}, async () => {}, async function* () {}];
  /** @type {Set<any>} */
  const objects = new Set([global, ...unnamed.map(getPrototypeOf)]);
  /** @type {{ object: object, prototype: object | null, extensible: boolean, keys: (string | symbol)[], descriptors: any[] }[]} */
  const records = [];
  for (const object of objects) {
    const keys = ownKeys(object), descriptors = keys.map((key) => getOwnPropertyDescriptor(object, key));
    records.push({ object, prototype: getPrototypeOf(object), extensible: isExtensible(object), keys, descriptors });
    for (const value of [getPrototypeOf(object), ...descriptors.map((d) => d?.value)]) {
      if (value && (typeof value === 'object' || value.prototype)) objects.add(value);
    }
  }
  /** @type {Record<string | symbol, boolean>} */
  const known = Object.create(null);
  for (const key of records[0].keys) known[key] = true;

  // Plain loops only: the script may have changed any method.
  return () => {
    const globals = ownKeys(global);
    for (let i = 0; i < globals.length; i++) if (!known[globals[i]]) deleteProperty(global, globals[i]);
    for (let i = 0; i < records.length; i++) {
      const { object, prototype, extensible, keys, descriptors } = records[i];
      if (ownKeys(object).length !== keys.length || getPrototypeOf(object) !== prototype || isExtensible(object) !== extensible) return false;
      for (let k = 0; k < keys.length; k++) {
        const was = descriptors[k], now = getOwnPropertyDescriptor(object, keys[k]);
        if (!now || !is(now.value, was.value) || now.get !== was.get || now.set !== was.set) return false;
        if (now.writable !== was.writable || now.enumerable !== was.enumerable || now.configurable !== was.configurable) return false;
      }
    }
    clearLastMatch();
    return true;
  };
};
