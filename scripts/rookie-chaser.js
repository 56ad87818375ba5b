// Rookie chaser: walks straight at the evader while it can see it, and strolls about when it
// cannot. It never searches the grass and never uses a skill, so both are yours to add.

/** @type {MapInfo} */
let meadow;
/** @type {Helpers} */
let helpers;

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
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  const me = state.me;
  if (me.queueLength > 0) return null;

  const evader = helpers.visibleOpponent(state);
  const path = evader && helpers.bfsPath(me, evader, meadow.isWalkable);
  return path ? helpers.stepAlongPath(me.facing, path) : stroll(me, state.frame);
}

/**
 * Walks ahead, and turns away from obstacles and from the edge of the grass.
 * @param {Player} me
 * @param {number} frame
 * @returns {Command}
 */
function stroll(me, frame) {
  const gx = me.gx + me.dir.dgx;
  const gz = me.gz + me.dir.dgz;
  const entersGrass = meadow.isGrass(gx, gz) && !meadow.isGrass(me.gx, me.gz);
  if (meadow.isWalkable(gx, gz) && !entersGrass) return 'forward';
  // Always turning the same way would soon settle into one small circuit.
  return frame % 3 === 0 ? 'left' : 'right';
}
