// Copies a script's value for Go to word or draw. goja does it in capture.go, and a test holds the two equal.
'use strict';

/** @param {number} maxText @returns {Host.Capture} */
(maxText) => {
  const [UNDEFINED, NULL, NUMBER, ENDLESS, STRING, LITERAL, CALLABLE, PROMISE, CIRCULAR, ARRAY, TYPED_ARRAY, SET, MAP, OBJECT] = Array(14).keys();

  /** @param {any} object */
  function kindOf(object) {
    if (Array.isArray(object)) return ARRAY;
    const tag = object[Symbol.toStringTag];
    return tag === 'Set' ? SET : tag === 'Map' ? MAP : typeof tag === 'string' && tag.endsWith('Array') ? TYPED_ARRAY : OBJECT;
  }

  /** @param {any} value @param {{ reach: Host.Reach, budget: number, within: object[] }} job @param {number} depth @returns {Host.Datum} */
  function copy(value, job, depth) {
    if (typeof value === 'string') return { k: STRING, t: value.slice(0, maxText) };
    if (value === undefined || value === null) return { k: value === null ? NULL : UNDEFINED };
    if (typeof value === 'number') return Number.isFinite(value) ? { k: NUMBER, n: value } : { k: ENDLESS, t: String(value) };
    if (typeof value === 'function') return { k: CALLABLE };
    const isWorded = job.reach.Objects > 0 && (value instanceof Error || value instanceof RegExp || value instanceof Date);
    if (typeof value !== 'object' || isWorded) return { k: LITERAL, t: String(value) };
    if (value instanceof Promise) return { k: PROMISE };
    if (job.within.includes(value)) return { k: CIRCULAR };
    job.within.push(value);
    const datum = contents(value, job, depth);
    job.within.pop();
    return datum;
  }

  /** @param {any} object @param {Parameters<typeof copy>[1]} job @param {number} depth @returns {Host.Datum} */
  function contents(object, job, depth) {
    const k = kindOf(object), { reach } = job;
    /** @type {Host.Datum[]} */
    const i = [];
    const hasRoom = () => i.length < reach.Width && job.budget > 0;
    const add = (/** @type {any} */ item) => {
      job.budget--;
      i.push(k === MAP ? { k: ARRAY, i: [copy(item[0], job, depth + 1), copy(item[1], job, depth + 1)] } : copy(item, job, depth + 1));
    };
    if (k !== OBJECT && depth < reach.Lists) {
      for (const item of object) {
        if (hasRoom()) add(item);
        if (!hasRoom()) break;
      }
      return { k, i, n: k === ARRAY ? object.length : 0 };
    }
    if (k === OBJECT && depth < reach.Objects) {
      const keys = Object.keys(object);
      while (i.length < keys.length && hasRoom()) add(object[keys[i.length]]);
      return { k, i, f: keys.slice(0, i.length) };
    }
    if (k === OBJECT && reach.Cells && depth <= reach.Lists) {
      return { k, f: ['gx', 'gz'], i: [copy(object.gx, job, reach.Lists + 1), copy(object.gz, job, reach.Lists + 1)] };
    }
    return { k, c: true };
  }

  return (value, reach) => copy(value, { reach, budget: reach.Budget, within: [] }, 0);
};
