// Regular painter. Each tick it does the first of these that applies:
//
// 1. Runs over the opponent's trail, if it can get there before the trail closes.
// 2. Turns back, if one more step would let the opponent do the same.
// 3. Drives the box that it chose for gaining most in the least time.

// A tile is the number (gz + 1) * ROW + gx. The spare rows and columns count as walls, so no step
// needs a bounds check.

const SIZE = 30;
const ROW = 32;
const TILES = ROW * ROW;
/** What a step adds to a tile, clockwise from north. */
const STEPS = [-ROW, 1, ROW, -1];
/** @type {Compass[]} */
const COMPASS = ['north', 'east', 'south', 'west'];
/** The values of `state.owner`. */
const MINE = 1, THEIRS = 2;
/** The depths and widths of the boxes that are tried. */
const BOX_SIDES = [2, 5, 9];
/** How many places to start a box from are tried. */
const EXITS_TRIED = 10;
/** The ticks to spare when running for safety, since walls can lengthen the way. */
const MARGIN = 2;

/** By tile: whether it can be entered. */
const floor = new Array(TILES).fill(false);
/** By tile: whose it is. */
const owner = new Array(TILES).fill(0);
/** By tile: what the tiles above it and to its left would gain, itself included. */
const worthUpTo = new Array(TILES).fill(0);
/** @type {Config} */
let config;
/** The scores and claims when the board was last read. */
let boardStamp = '';
/** @type {number[]} The tiles still to drive, the next one first. */
let route = [];

/**
 * @param {MapInfo} mapInfo
 * @param {Config} settings
 * @returns {void}
 */
function init(mapInfo, settings) {
  config = settings;
  for (let gz = 0; gz < SIZE; gz++) {
    for (let gx = 0; gx < SIZE; gx++) floor[tileOf({ gx, gz })] = mapInfo.isWalkable(gx, gz);
  }
}

/**
 * @param {State} state
 * @returns {Action}
 */
function onFrame(state) {
  readBoard(state);
  const { me, opponent } = state;
  const at = tileOf(me), trail = me.trail.map(tileOf);
  if (!STEPS.includes(route[0] - at) || state.events.length > 0) route = [];

  const strike = findStrike(me, opponent, trail);
  if (strike) {
    route = [];
    return driveTo(at, strike[0]);
  }
  if (trail.length > 0) {
    const ticksLeft = config.maxFrames - state.frame;
    const back = search(at, (tile) => owner[tile] === MINE, (tile) => !trail.includes(tile), TILES) ?? [];
    const danger = Math.min(...trail.map((tile) => distance(tile, tileOf(opponent))));
    if (route.length === 0 || back.length + MARGIN >= Math.min(danger, me.paint + 1, ticksLeft)) route = back;
    // With no way back, running out of paint or into the trail is the way home.
    if (route.length === 0) return 'left';
  } else {
    if (route.length === 0) route = chooseBox(at, tileOf(opponent));
    if (route.length === 0) return 'stop';
    const paintNeeded = route.filter((tile) => owner[tile] !== MINE).length + MARGIN;
    if (owner[route[0]] !== MINE && me.paint < Math.min(paintNeeded, config.paintCap)) return 'stop';
  }
  return driveTo(at, route.splice(0, 1)[0]);
}

/**
 * Reading the grid is slow, so it is done only when something has been claimed.
 * @param {State} state
 * @returns {void}
 */
function readBoard(state) {
  const stamp = state.players.map((player) => `${player.score} ${player.lastClaimedTiles}`).join();
  if (stamp === boardStamp) return;
  boardStamp = stamp;
  for (let gz = 0; gz < SIZE; gz++) {
    const row = state.owner[gz];
    let rowWorth = 0;
    for (let gx = 0, tile = (gz + 1) * ROW; gx < SIZE; gx++, tile++) {
      const whose = owner[tile] = row[gx];
      // A tile of the opponent's counts twice: it loses what we gain.
      if (floor[tile] && whose !== MINE) rowWorth += whose === THEIRS ? 2 : 1;
      worthUpTo[tile] = worthUpTo[tile - ROW] + rowWorth;
    }
  }
}

/**
 * The way to the opponent's trail, if that is no longer than its own way back.
 * @param {Player} me
 * @param {Player} opponent
 * @param {number[]} myTrail
 * @returns {number[] | null}
 */
function findStrike(me, opponent, myTrail) {
  const at = tileOf(me), trail = opponent.trail.map(tileOf);
  const gap = Math.min(...trail.map((tile) => distance(tile, at)));
  if (gap > me.paint + 1) return null;
  if (search(tileOf(opponent), (tile) => owner[tile] === THEIRS, () => true, gap - 1)) return null;
  return search(at, (tile) => trail.includes(tile), (tile) => !myTrail.includes(tile), gap);
}

/**
 * The route of the best box, with the way to its start.
 * @param {number} at
 * @param {number} opponentAt
 * @returns {number[]}
 */
function chooseBox(at, opponentAt) {
  const exits = findExits(at);
  const boxes = [];
  for (let i = 0; i < exits.length; i += Math.ceil(exits.length / EXITS_TRIED)) {
    const { from, way } = exits[i];
    for (const depth of BOX_SIDES) {
      const first = slide(from, way, depth);
      for (const turn of [1, 3]) {
        for (const width of BOX_SIDES) {
          const second = slide(first, (way + turn) % 4, width), third = from + second - first;
          const length = 2 * distance(from, first) + distance(first, second) * (owner[third] === MINE ? 1 : 2);
          if (length > config.paintCap) continue;
          // A box near the opponent will be cut short.
          const safety = Math.min(1, Math.min(distance(first, opponentAt), distance(second, opponentAt)) / length);
          const rate = safety * worthOfBox(from, second) / (distance(at, from) + 1.5 * length + 1);
          boxes.push({ rate, from, corners: [first, second, third, from] });
        }
      }
    }
  }
  if (boxes.length === 0) return [];
  const best = boxes.reduce((a, b) => (b.rate > a.rate ? b : a));
  const tiles = search(at, (tile) => tile === best.from, (tile) => owner[tile] === MINE, TILES) ?? [];
  let last = best.from;
  for (const corner of best.corners) {
    tiles.push(...search(last, (tile) => tile === corner, (tile) => tile === best.from || !tiles.includes(tile), SIZE) ?? []);
    last = tiles[tiles.length - 1] ?? last;
  }
  return tiles;
}

/**
 * Each way out of the territory, the nearest first.
 * @param {number} at
 * @returns {{from: number, way: number}[]}
 */
function findExits(at) {
  /** @type {{from: number, way: number}[]} */
  const exits = [];
  const listExits = (/** @type {number} */ from) => {
    for (let way = 0; way < 4; way++) {
      const next = from + STEPS[way];
      if (floor[next] && owner[next] !== MINE) exits.push({ from, way });
    }
    return false;
  };
  search(at, listExits, (tile) => owner[tile] === MINE, TILES);
  return exits;
}

/**
 * What the rectangle between two tiles would gain.
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function worthOfBox(a, b) {
  const left = Math.min(a % ROW, b % ROW) - 1, right = Math.max(a % ROW, b % ROW);
  const top = Math.min(a - a % ROW, b - b % ROW) - ROW, bottom = Math.max(a - a % ROW, b - b % ROW);
  const upTo = (/** @type {number} */ column) => (column < 0 ? 0 : worthUpTo[bottom + column] - worthUpTo[top + column]);
  return upTo(right) - upTo(left);
}

/**
 * The last tile of a straight drive, which a wall may cut short.
 * @param {number} from
 * @param {number} way
 * @param {number} length
 * @returns {number}
 */
function slide(from, way, length) {
  let tile = from;
  for (let i = 0; i < length && floor[tile + STEPS[way]]; i++) tile += STEPS[way];
  return tile;
}

/**
 * The shortest path to a goal, without its start, or null if there is none within the limit.
 * @param {number} start
 * @param {(tile: number) => boolean} isGoal
 * @param {(tile: number) => boolean} canEnter
 * @param {number} limit
 * @returns {number[] | null}
 */
function search(start, isGoal, canEnter, limit) {
  const cameFrom = new Map([[start, start]]);
  let ring = [start];
  for (let steps = 0; steps <= limit && ring.length > 0; steps++) {
    const outer = [];
    for (const tile of ring) {
      if (isGoal(tile)) {
        const path = [];
        for (let back = tile; back !== start; back = cameFrom.get(back) ?? start) path.push(back);
        return path.reverse();
      }
      for (let way = 0; way < 4; way++) {
        const next = tile + STEPS[way];
        if (!floor[next] || cameFrom.has(next) || !canEnter(next)) continue;
        cameFrom.set(next, tile);
        outer.push(next);
      }
    }
    ring = outer;
  }
  return null;
}

/**
 * Steps apart, if there were no walls.
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function distance(a, b) {
  return Math.abs(a % ROW - b % ROW) + Math.abs((a >> 5) - (b >> 5));
}

/**
 * @param {Cell} cell
 * @returns {number}
 */
function tileOf(cell) {
  return (cell.gz + 1) * ROW + cell.gx;
}

/**
 * @param {number} from
 * @param {number} next
 * @returns {Action}
 */
function driveTo(from, next) {
  return COMPASS[STEPS.indexOf(next - from)] ?? 'stop';
}
