// Two globals that are not part of the language, but that authors are used to from Node.
{
  const started = Date.now();
  globalThis.performance = { now: () => Date.now() - started };

  const clone = (value, copies) => {
    if (typeof value === 'function' || typeof value === 'symbol') throw new TypeError(`a ${typeof value} cannot be cloned`);
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Date || value instanceof RegExp || ArrayBuffer.isView(value)) return new value.constructor(value);
    const copy = Array.isArray(value) ? new Array(value.length) : value instanceof Map ? new Map() : value instanceof Set ? new Set() : {};
    copies.set(value, copy);
    if (value instanceof Map) value.forEach((item, key) => copy.set(clone(key, copies), clone(item, copies)));
    else if (value instanceof Set) value.forEach((item) => copy.add(clone(item, copies)));
    else for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
    return copy;
  };
  globalThis.structuredClone = (value) => clone(value, new Map());
}
