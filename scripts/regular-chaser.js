// Regular chaser: follows the evader, and searches where it was last seen.

/** @type {MapInfo} */
let meadow;
/** @type {Helpers} */
let helpers;
/** @type {Cell} */
let goal;

/** @returns {Skill[]} */
function chooseSkills() {
  return ['charge', 'speed'];
}

/**
 * @param {MapInfo} mapInfo
 * @param {Config} config
 * @returns {void}
 */
function init(mapInfo, config) {
  meadow = mapInfo;
  helpers = config.helpers;
  goal = mapInfo.opponent;
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  const me = state.me;
  if (me.queueLength > 0) return null;

  const evader = helpers.visibleOpponent(state);
  if (evader) goal = evader;
  else if (helpers.manhattan(me, goal) === 0) goal = meadow.grass[(state.frame * 7) % meadow.grass.length];
  return helpers.stepAlongPath(me.facing, helpers.bfsPath(me, goal, meadow.isWalkable));
}
