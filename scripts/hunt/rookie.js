// Rookie hunter: upstream's rabbiteer. When it can move, it does the first of these that applies:
//
// 1. Steps onto a hint nearby that needs just one more hunter.
// 2. Rests, if it is tired.
// 3. Walks at the nearest thing that it can take alone.
// 4. Goes back to the centre.

/** @type {Cell} */
const CENTRE = { gx: 16, gz: 16 };
/** @type {Move[]} */
const COMPASS = ['up', 'right', 'down', 'left'];
/** @type {number} */
const HINT_RANGE = 2;
/** @type {number} Under this much energy it rests, until it is RESTED. */
const TIRED = 30;
/** @type {number} */
const RESTED = 60;
/** @type {number} After this many blocked moves, it tries each way in turn. */
const STUCK = 15;

/** @type {MapInfo} */
let map;
/** @type {Helpers} */
let helpers;
/** @type {boolean} */
let isResting;
/** @type {number} The moves that it has tried since the last that worked. */
let attempts;
/** @type {number} The place in COMPASS of the way to try next when it is stuck. */
let rotation = 0;

/**
 * @param {MapInfo} mapInfo
 * @param {Config} config
 * @returns {void}
 */
function init(mapInfo, config) {
  map = mapInfo;
  helpers = config.helpers;
  isResting = false;
  attempts = 0;
}

/**
 * @param {State} state
 * @returns {Move | null}
 */
function onFrame(state) {
  const me = state.me;
  if (me.cooldown > 0 || me.respawnIn > 0) {
    attempts = 0;
    return null;
  }
  const hint = me.role === 'hunter' && nearest(me, state.hints.filter((it) => it.needs === 1));
  if (hint && helpers.manhattan(me, hint) <= HINT_RANGE) return walk(me, hint);

  isResting = me.energy < (isResting ? RESTED : TIRED);
  if (isResting) return null;

  const targets = [...state.animals, ...state.items].filter((target) => isForOne(me, target));
  return walk(me, nearest(me, targets) ?? CENTRE);
}

/**
 * @param {Player} me
 * @param {Animal | Item} target
 * @returns {boolean}
 */
function isForOne(me, target) {
  if (target.kind === 'food') return target.level <= me.level;
  return me.role === 'forager' || target.kind === 'rabbit' || target.kind === 'iron';
}

/**
 * @param {Cell} from
 * @param {Cell[]} cells
 * @returns {Cell | undefined}
 */
function nearest(from, cells) {
  return cells.sort((a, b) => helpers.manhattan(from, a) - helpers.manhattan(from, b))[0];
}

/**
 * Its paths go round trees and rocks only, so anything else can hold it up.
 * @param {Cell} me
 * @param {Cell} goal
 * @returns {Move | null}
 */
function walk(me, goal) {
  const move = helpers.stepAlongPath(helpers.bfsPath(me, goal, map.isWalkable));
  if (move === null) return null;
  attempts++;
  return attempts > STUCK ? COMPASS[rotation++ % COMPASS.length] : move;
}
