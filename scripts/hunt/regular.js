// Regular hunter: upstream's big_game_hunter. When it can move, it does the first of these that applies:
//
// 1. Steps onto a hint nearby that needs just one more hunter.
// 2. Rests, if it is tired.
// 3. Goes for the most valuable target in sight that its party is large enough for.
// 4. Goes back to the centre.

/**
 * A target, as the animal that it is hunted like.
 * @typedef {Cell & {like: AnimalKind}} Prey
 */

/** @type {Record<AnimalKind, {hunters: number, score: number}>} */
const ANIMALS = {
  rabbit: { hunters: 1, score: 1 },
  boar: { hunters: 2, score: 3 },
  stag: { hunters: 2, score: 5 },
  moose: { hunters: 3, score: 10 },
  elephant: { hunters: 4, score: 18 },
};
/** @type {Record<ItemKind, AnimalKind>} */
const LIKE = { iron: 'rabbit', berry: 'rabbit', gold: 'boar', food: 'boar' };

/** @type {Cell} */
const CENTRE = { gx: 16, gz: 16 };
/** @type {Move[]} */
const COMPASS = ['up', 'right', 'down', 'left'];
/** @type {number[]} North, south, east and west, as places in what `sides` gives. */
const SIDE_ORDER = [0, 2, 1, 3];
/** @type {number} */
const HINT_RANGE = 2;
/** @type {number} Hunters this near are of its party. */
const PARTY_RANGE = 6;
/** @type {number} From this near, it picks a side. From farther, it walks straight at the target. */
const AIM_RANGE = 4;
/** @type {number} The ticks for which it holds a side before it looks for a better one. */
const PATIENCE = 12;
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
/** @type {number} The last frame on which it was not beside its target. */
let lastApart;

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
  lastApart = 0;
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
  const hint = me.role === 'hunter' && state.hints.find((it) => it.needs === 1 && helpers.manhattan(me, it) <= HINT_RANGE);
  if (hint) return walk(me, hint);

  isResting = me.energy < (isResting ? RESTED : TIRED);
  if (isResting) return null;

  const party = state.players.filter((player) => player.role === 'hunter' && helpers.chebyshev(me, player) <= PARTY_RANGE);
  const prey = choose(me, preyOf(state), Math.max(party.length, 1));
  const distance = prey ? helpers.manhattan(me, prey) : Infinity;
  if (distance !== 1) lastApart = state.frame;
  if (!prey || distance > AIM_RANGE || prey.like === 'rabbit') return walk(me, prey ?? CENTRE);
  if (distance === 1 && state.frame - lastApart < PATIENCE) return null;

  const side = helpfulSide(me, prey, party.filter((player) => player.slot !== me.slot));
  if (side) return walk(me, side, prey);
  return distance === 1 ? null : walk(me, prey);
}

/**
 * A forager is after berries, and a hunter after all else: foragers too, which fall like stags.
 * @param {State} state
 * @returns {Prey[]}
 */
function preyOf(state) {
  const isForager = state.me.role === 'forager';
  /** @type {Prey[]} */
  const prey = [];
  for (const { gx, gz, kind } of state.animals) prey.push({ gx, gz, like: kind });
  for (const { gx, gz, kind } of state.items) {
    if (isForager || kind !== 'berry') prey.push({ gx, gz, like: LIKE[kind] });
  }
  for (const player of state.players) {
    if (!isForager && player.role === 'forager') prey.push({ gx: player.gx, gz: player.gz, like: 'stag' });
  }
  return prey;
}

/**
 * The most valuable that so many hunters can take, and the nearest of those.
 * @param {Cell} me
 * @param {Prey[]} prey
 * @param {number} hunters
 * @returns {Prey | undefined}
 */
function choose(me, prey, hunters) {
  return prey
    .filter((it) => ANIMALS[it.like].hunters <= hunters)
    .sort((a, b) => ANIMALS[b.like].score - ANIMALS[a.like].score || helpers.manhattan(me, a) - helpers.manhattan(me, b))[0];
}

/**
 * An open side that makes a pair with an ally's. At a moose or an elephant, any open side does.
 * @param {Cell} me
 * @param {Prey} prey
 * @param {Player[]} allies
 * @returns {Cell | undefined}
 */
function helpfulSide(me, prey, allies) {
  const sides = helpers.sides(prey);
  const isHeld = sides.map((side) => allies.some((ally) => helpers.manhattan(ally, side) === 0));
  const choice = SIDE_ORDER.find((i) => {
    if (isHeld[i] || !map.isWalkable(sides[i].gx, sides[i].gz)) return false;
    if (prey.like === 'stag') return isHeld[(i + 2) % 4];
    if (prey.like === 'boar') return isHeld[(i + 1) % 4] || isHeld[(i + 3) % 4];
    return true;
  });
  return choice === undefined ? undefined : sides[choice];
}

/**
 * Its paths go round trees, rocks and the prey whose side it is after. Anything else can hold it up.
 * @param {Cell} me
 * @param {Cell} goal
 * @param {Cell} [prey]
 * @returns {Move | null}
 */
function walk(me, goal, prey) {
  const blocked = prey && new Set([helpers.cellKey(prey.gx, prey.gz)]);
  const move = helpers.stepAlongPath(helpers.bfsPath(me, goal, map.isWalkable, blocked));
  if (move === null) return null;
  attempts++;
  return attempts > STUCK ? COMPASS[rotation++ % COMPASS.length] : move;
}
