// A painter to start from. It drives out of its territory, turns right twice, and heads back: the
// trail and all that it encloses become its own. Most tiles after 600 ticks wins.
//
// Things to try: choose the loop that gains most; turn back when the opponent nears the trail;
// drive over the opponent's trail; cut its territory off from its base.

/** The length of a loop's first two sides. */
const SIDE = 4;

/** @type {MapInfo} */
let map;
/** @type {Config} */
let config;

/**
 * Called once, before frame 0. Variables last for the whole match.
 * @param {MapInfo} mapInfo
 * @param {Config} settings
 * @returns {void}
 */
function init(mapInfo, settings) {
  map = mapInfo;
  config = settings;
}

/**
 * Called before every tick. It returns that tick's action.
 * @param {State} state
 * @returns {Action | null}
 */
function onFrame(state) {
  const me = state.me;
  for (const event of state.events) {
    if (event.type === 'TRAIL_CANCELLED') console.log('sent home for reason', event.reason);
  }

  // Paint refills only while there is no trail, and each trail tile costs 1.
  if (me.trail.length === 0 && me.paint < config.paintCap) return 'stop';

  const blocked = !map.isWalkable(me.gx + me.dir.dgx, me.gz + me.dir.dgz);
  if (me.trail.length === 0) return blocked ? 'left' : 'forward';
  if (blocked || me.trail.length >= 3 * SIDE) return goBack(state);
  return me.trail.length % SIDE === 0 ? 'right' : 'forward';
}

/**
 * Heads for home, keeping off the trail. The loop closes on the first tile of our own.
 * @param {State} state
 * @returns {Action | null}
 */
function goBack(state) {
  const H = config.helpers;
  const trail = new Set(state.me.trail.map((cell) => H.cellKey(cell.gx, cell.gz)));
  const path = H.bfsPath(state.me, map.self, map.isWalkable, trail);
  config.debug.path(path);
  return H.stepAlongPath(state.me.facing, path);
}
