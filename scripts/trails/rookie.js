// Rookie painter. It fills up, goes to the nearest tile that is not its own, and drives a box from
// there. It never looks at the opponent.

const LONGEST_SIDE = 5;
const SHORTEST_SIDE = 2;
/** Enough for a box, and for a detour round a wall. */
const PAINT_WANTED = 4 * LONGEST_SIDE + 4;
/** The reasons for being sent home that are its own fault end with this one. */
const HIT_OWN_TRAIL = 2;

/** @type {MapInfo} */
let map;
/** @type {Helpers} */
let helpers;
/** @type {Cell | null} Where the next box begins. */
let start = null;
/** @type {Cell | null} Where the present box ends, once it has turned back. */
let end = null;
/** The length of a box's first two sides. */
let side = LONGEST_SIDE;

/**
 * @param {MapInfo} mapInfo
 * @param {Config} config
 * @returns {void}
 */
function init(mapInfo, config) {
  map = mapInfo;
  helpers = config.helpers;
}

/**
 * @param {State} state
 * @returns {Action | null}
 */
function onFrame(state) {
  const me = state.me;
  for (const event of state.events) {
    // The same box would fail in the same way.
    if (event.type === 'TRAIL_CANCELLED' && event.reason <= HIT_OWN_TRAIL) side = side > SHORTEST_SIDE ? side - 1 : LONGEST_SIDE;
    if (event.type === 'LAST_CLAIMED_TILES') side = LONGEST_SIDE;
  }
  if (me.trail.length === 0) {
    end = null;
    if (me.paint < PAINT_WANTED) return 'stop';
    if (!start || isMine(state, start)) start = nearest(state, false);
    return driveTo(state, start);
  }

  start = null;
  if (!end && me.trail.length <= 2 * side) {
    const { dgx, dgz } = me.dir;
    const atCorner = me.trail.length % side === 0;
    if (!atCorner && map.isWalkable(me.gx + dgx, me.gz + dgz)) return 'forward';
    if (map.isWalkable(me.gx - dgz, me.gz + dgx)) return 'right';
  }
  if (!end || !isMine(state, end)) end = nearest(state, true);
  return driveTo(state, end);
}

/**
 * @param {State} state
 * @param {Cell} cell
 * @returns {boolean}
 */
function isMine(state, cell) {
  return state.owner[cell.gz][cell.gx] === 1;
}

/**
 * The nearest tile that is ours, or the nearest that could become so.
 * @param {State} state
 * @param {boolean} mine
 * @returns {Cell | null}
 */
function nearest(state, mine) {
  const cells = [];
  for (let gz = 0; gz < map.worldSize; gz++) {
    for (let gx = 0; gx < map.worldSize; gx++) {
      const cell = { gx, gz };
      if (isMine(state, cell) === mine && (mine || !map.isBase(gx, gz))) cells.push(cell);
    }
  }
  return helpers.nearestGrass(state.me, cells, map.isWalkable);
}

/**
 * @param {State} state
 * @param {Cell | null} goal
 * @returns {Action}
 */
function driveTo(state, goal) {
  const me = state.me;
  const trail = new Set(me.trail.map((cell) => helpers.cellKey(cell.gx, cell.gz)));
  const path = goal && helpers.bfsPath(me, goal, map.isWalkable, trail);
  // With no way there, driving on ends in being sent home, which is better than waiting for ever.
  return helpers.stepAlongPath(me.facing, path) ?? 'left';
}
