// Two globals that are not part of the language, but that authors are used to from Node.
{
  const started = Date.now();

  /** @type {(value: any, copies: Map<object, object>) => any} */
  const clone = (value, copies) => {
    if (typeof value === 'function' || typeof value === 'symbol') throw new TypeError(`a ${typeof value} cannot be cloned`);
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const Kind = value.constructor;
    if (value instanceof Date || value instanceof RegExp || ArrayBuffer.isView(value)) return new Kind(value);
    /** @type {any} */
    const copy = Array.isArray(value) ? new Array(value.length) : value instanceof Map ? new Map() : value instanceof Set ? new Set() : {};
    copies.set(value, copy);
    if (value instanceof Map) value.forEach((item, key) => copy.set(clone(key, copies), clone(item, copies)));
    else if (value instanceof Set) value.forEach((item) => copy.add(clone(item, copies)));
    else for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
    return copy;
  };

  Object.assign(globalThis, {
    performance: { now: () => Date.now() - started },
    structuredClone: (/** @type {unknown} */ value) => clone(value, new Map()),
  });
}
