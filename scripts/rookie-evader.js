// Rookie evader: runs for every star, and otherwise sits in the nearest grass and hopes.
// It never runs away, so that is the first thing to add.

/** @type {number} A chaser this many cells away, or fewer, is worth a star to hide from. */
const PANIC_DISTANCE = 4;

/** @type {MapInfo} */
let meadow;
/** @type {Helpers} */
let helpers;

/** @returns {Skill[]} */
function chooseSkills() {
  return ['stealth'];
}

/**
 * @param {MapInfo} mapInfo
 * @param {Config} config
 * @returns {void}
 */
function init(mapInfo, config) {
  meadow = mapInfo;
  helpers = config.helpers;
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  const me = state.me;
  if (me.queueLength > 0) return null;

  const chaser = helpers.visibleOpponent(state);
  if (chaser && me.stars > 0 && helpers.manhattan(me, chaser) <= PANIC_DISTANCE) return 'stealth';
  if (state.star) return walkTo(state.star, me, chaser);
  if (meadow.isGrass(me.gx, me.gz)) return lookAround(state.frame);

  const cover = helpers.nearestGrass(me, meadow.grass, meadow.isWalkable);
  return cover && walkTo(cover, me, chaser);
}

/**
 * @param {Cell} goal
 * @param {Player} me
 * @param {Player | null} chaser
 * @returns {Command | null}
 */
function walkTo(goal, me, chaser) {
  const taken = new Set(chaser ? [helpers.cellKey(chaser.gx, chaser.gz)] : []);
  return helpers.stepAlongPath(me.facing, helpers.bfsPath(me, goal, meadow.isWalkable, taken));
}

/**
 * Only for show: a character sees just as well whichever way it faces.
 * @param {number} frame
 * @returns {Command | null}
 */
function lookAround(frame) {
  if (frame % 12 === 0) return 'left';
  return frame % 12 === 3 ? 'right' : null;
}
