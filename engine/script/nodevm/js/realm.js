// Runs in a script's own context, and stands between the script and the loop.
'use strict';

/**
 * @param {Host.Setup} setup
 * @param {Host.Outside} outside
 * @param {Host.Capture} capture
 * @param {(size: number) => Record<string, Function>} newHelpers
 * @param {() => () => boolean} rememberBuiltIns
 * @returns {Host.Realm}
 */
(setup, outside, capture, newHelpers, rememberBuiltIns) => {
  const { parse, stringify } = JSON;
  const MOST_UNSENT = 256, FIRST_RANDOM = 256, MOST_RANDOM = 8192;

  /** @type {Record<string, Function>} */ let entries = {};
  /** @type {Host.Heard[]} */ let heard = [];
  /** @type {Host.Wants} */ let wants = {};
  /** @type {Record<string, any>} */ let map = {}; // the script never has this one
  let file = '', lineOfThrow = 0;

  // The numbers are Go's, so that both engines draw the same.
  let random = new Float64Array(0), drawn = 0;
  Math.random = () => {
    if (drawn === random.length) {
      if (drawn < MOST_RANDOM) random = new Float64Array(2 * drawn || FIRST_RANDOM);
      outside.fillRandom(random);
      drawn = 0;
    }
    return random[drawn++];
  };

  /** A function of console or of config.debug. @param {string} owner @param {string} name */
  function outlet(owner, name) {
    const reaches = setup.reaches[owner][name];
    return (/** @type {unknown[]} */ ...given) => {
      if (!reaches || !wants[owner] || (name === 'assert' && given[0])) return;
      let copies = null;
      try {
        copies = given.map((value, i) => capture(value, reaches[i] ?? reaches[reaches.length - 1]));
      } catch (error) {
        if (owner === 'console') throw error;
      }
      if (heard.push({ owner, name, arguments: copies }) >= MOST_UNSENT) wants = outside.flush(heard.splice(0));
    };
  }

  /** @param {string} name */
  function tileTest(name) {
    const OBSTACLE = 1, answers = [...setup.tileTests[name]], rows = map.grid;
    return (/** @type {any} */ gx, /** @type {any} */ gz) => answers[rows[+gz]?.[+gx] ?? OBSTACLE];
  }

  /** Puts a function for each mention of one. @param {any} given @param {Record<string, Function>} helpers @returns {any} */
  function supply(given, helpers) {
    if (given?.Owner === 'helpers') return helpers[given.Name];
    if (given?.Owner === 'map') return tileTest(given.Name);
    if (given?.Owner) return outlet(given.Owner, given.Name);
    if (given && typeof given === 'object' && !Array.isArray(given)) for (const key of Object.keys(given)) given[key] = supply(given[key], helpers);
    return given;
  }

  /** @type {(cells: Cell[]) => Cell[]} */
  const copyCells = (cells) => cells.map((c) => ({ gx: c.gx, gz: c.gz }));
  /** @type {ProxyHandler<Record<string | symbol, any>>} */
  const copyOnUse = {
    get(copy, key, receiver) {
      if (copy[key] === copyOnUse) copy[key] = key === 'grid' ? map.grid.map((/** @type {number[]} */ row) => row.slice()) : copyCells(map[String(key)]);
      return Reflect.get(copy, key, receiver);
    },
    getOwnPropertyDescriptor(copy, key) {
      if (copy[key] === copyOnUse) this.get?.(copy, key, copy);
      return Reflect.getOwnPropertyDescriptor(copy, key);
    },
    defineProperty(copy, key, descriptor) {
      if (copy[key] === copyOnUse) this.get?.(copy, key, copy);
      return Reflect.defineProperty(copy, key, descriptor);
    },
  };
  /** state.map, which few scripts read. */
  const mapCopy = () => new Proxy({ worldSize: map.worldSize, grid: copyOnUse, grass: copyOnUse, portals: copyOnUse, obstacles: copyOnUse }, copyOnUse);

  /** @param {any} error */
  function lineOf(error) {
    const frames = typeof error?.stack === 'string' ? error.stack.split('\n    at ').slice(1) : [];
    const ours = frames.find((/** @type {string} */ frame) => frame.startsWith(`${file}:`) || frame.includes(`(${file}:`));
    return Number(/:(\d+):\d+\)?$/.exec(ours)?.[1] ?? lineOfThrow);
  }

  /** @param {(reply: Host.Reply) => void} action @returns {Host.Reply} */
  function attempt(action) {
    /** @type {Host.Reply} */
    const reply = {};
    lineOfThrow = 0;
    try {
      action(reply);
    } catch (error) {
      reply.thrown = { k: 0, c: true };
      reply.line = lineOfThrow;
      try {
        reply.line = lineOf(error);
        reply.thrown = capture(error, setup.reachOfThrown);
      } catch {
        // Reading it ran the script's own code, which threw again.
      }
    }
    outside.settle();
    if (heard.length) [reply.heard, heard] = [heard, []];
    return reply;
  }

  Object.assign(globalThis, { console: supply(parse(stringify(setup.console)), {}) });
  // V8 does not say where a value that is no Error was thrown, so each throw statement sets this.
  Object.defineProperty(globalThis, setup.thrownAt, { set(line) { lineOfThrow = line; } });
  Error.stackTraceLimit = 50;

  return {
    parse,
    clean: rememberBuiltIns(),
    interrupted: (error) => ({ heard, line: lineOf(error) }),

    load(program, request) {
      ({ file, wants } = request);
      [entries, random, drawn] = [{}, new Float64Array(0), 0];
      return attempt((reply) => {
        const found = program();
        reply.has = setup.entries.filter((name, i) => (entries[name] = found[i]));
      });
    },

    call(request) {
      const { call, arguments: given } = request;
      wants = request.wants;
      if (call === 'onFrame') {
        if (map.portals) given[0].map = mapCopy(); // only Tail Panic's state has one
      } else if (call === 'init') {
        map = request.map;
        const helpers = newHelpers(map.worldSize);
        for (const argument of given) supply(argument, helpers);
      }
      const entry = entries[call], began = outside.now();
      const reply = attempt((into) => {
        if (entry) into.returned = capture(entry(...given), setup.reachOfReturn[call]);
      });
      reply.took = outside.now() - began;
      return reply;
    },
  };
};
