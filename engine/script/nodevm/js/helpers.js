// config.helpers: guide §3.5. They call back into the script, so each engine must have its own.
// goja's are in helpers.go and search.go, and a test holds the two equal.
'use strict';

/** @param {number} size @returns {Record<string, Function>} */
(size) => {
  // North, east, south, west.
  const STEP_X = [0, 1, 0, -1], STEP_Z = [-1, 0, 1, 0], TURNS = ['', 'right', 'back', 'left'];
  const area = size * size;
  /** @type {string[]} */
  const keys = new Array(area).fill('');
  /** @type {Int16Array | null} */
  let spare = null;

  /** Gives -1 off the board. @param {any} cell */
  function indexOf(cell) {
    const x = +cell.gx, z = +cell.gz;
    return x >= 0 && z >= 0 && x < size && z < size && x % 1 === 0 && z % 1 === 0 ? (z * size + x) | 0 : -1;
  }

  /** @param {number} index */
  const cellAt = (index) => ({ gx: index % size, gz: (index / size) | 0 });

  /** @param {any} facing */
  function dirOf(facing) {
    if (!Number.isFinite(+facing)) throw new TypeError(`a facing is an angle in radians, not ${String(facing)}`);
    return (2 - (Math.floor(facing / (Math.PI / 2) + 0.5) % 4)) & 3;
  }

  /** @param {any} facing @param {unknown} dgx @param {unknown} dgz */
  function turnToward(facing, dgx, dgz) {
    for (let dir = 0; dir < 4; dir++) if (STEP_X[dir] === dgx && STEP_Z[dir] === dgz) return TURNS[(dir - dirOf(facing)) & 3];
    return '';
  }

  /**
   * @param {number} start @param {number} goal @param {Uint8Array | null} goals
   * @param {any} isWalkable @param {any} blocked @param {any} has
   * @returns {Cell[] | null}
   */
  function search(start, goal, goals, isWalkable, blocked, has) {
    if (start < 0) return null;
    // Each cell's parent, and then the queue. A callback may begin a search of its own.
    const memory = (spare ?? new Int16Array(2 * area)).fill(-1, 0, area);
    spare = null;
    memory[start] = memory[area] = start;
    let path = null;
    for (let head = area, tail = area + 1; head < tail && !path; head++) {
      const at = memory[head], x = at % size, z = (at / size) | 0;
      if (at === goal || goals?.[at]) {
        path = [cellAt(at)];
        for (let i = at; i !== start; i = memory[i]) path.push(cellAt(memory[i]));
      }
      for (let dir = 0; dir < 4 && !path; dir++) {
        const gx = x + STEP_X[dir], gz = z + STEP_Z[dir], next = gz * size + gx;
        if (gx < 0 || gz < 0 || gx >= size || gz >= size || memory[next] >= 0) continue;
        memory[next] = at;
        if (!isWalkable(gx, gz)) continue;
        if (blocked !== undefined && blocked !== null && next !== goal) {
          if (typeof has !== 'function') throw new TypeError('blocked must be a Set of "gx,gz" keys');
          if (has.call(blocked, keys[next] || (keys[next] = `${gx},${gz}`))) continue;
        }
        memory[tail++] = next;
      }
    }
    spare = memory;
    return path && path.reverse();
  }

  /** @type {Record<string, (...given: any[]) => unknown>} */
  const helpers = {
    cellKey: (gx, gz) => `${gx},${gz}`,
    dirToFacing: (dgx, dgz) => Math.atan2(+dgx + 0, +dgz + 0),
    bfsPath: (start, goal, isWalkable, blocked) => search(indexOf(start), indexOf(goal), null, isWalkable, blocked, blocked?.has),
    manhattan(from, to) {
      const x = +from.gx, z = +from.gz;
      return Math.abs(to.gx - x) + Math.abs(to.gz - z);
    },
    chebyshev(from, to) {
      const x = +from.gx, z = +from.gz;
      return Math.max(Math.abs(to.gx - x), Math.abs(to.gz - z));
    },
    sides(target) {
      const x = +target.gx, z = +target.gz;
      return STEP_X.map((dgx, dir) => ({ gx: x + dgx, gz: z + STEP_Z[dir] }));
    },
    moveAlongPath(path) {
      if (!path || path.length < 2) return null;
      const from = path[0], x = +from.gx, z = +from.gz, to = path[1], dgx = to.gx - x, dgz = to.gz - z;
      return ['up', 'right', 'down', 'left'].find((_, dir) => STEP_X[dir] === dgx && STEP_Z[dir] === dgz) ?? null;
    },
    facingToDir(facing) {
      const dir = dirOf(facing);
      return { dgx: STEP_X[dir], dgz: STEP_Z[dir] };
    },
    turnsToFace(facing, dgx, dgz) {
      const turn = turnToward(facing, dgx, dgz);
      return turn ? [turn] : [];
    },
    stepAlongPath(facing, path) {
      if (!path || path.length < 2) return null;
      const from = path[0], x = +from.gx, z = +from.gz, to = path[1];
      return turnToward(facing, to.gx - x, to.gz - z) || 'forward';
    },
    visibleOpponent(state) {
      const own = state.me.id;
      for (const player of state.players) if (player.id !== own) return player;
      return null;
    },
    nearestGrass(from, cells, isWalkable) {
      const start = indexOf(from), goals = new Uint8Array(area);
      for (const cell of cells) goals[indexOf(cell)] = 1;
      return search(start, -1, goals, isWalkable, null, null)?.pop() ?? null;
    },
  };
  return helpers;
};
