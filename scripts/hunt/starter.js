// A hunter to start from. An animal falls as soon as enough hunters stand on its sides, and each of
// them gets the whole reward. Watch it play, then change it: each save plays the match again.
//
//     tailpanic watch --game hunt --player hunt.js
//
// Things to try: weigh a target's score against its distance; take the side opposite an ally at a
// stag; search the forest as a pack, since an elephant pays 18 to each of four.

/** @type {Record<AnimalKind | ItemKind, number>} How many hunters each kind takes. For food it is a guess. */
const HUNTERS = { rabbit: 1, boar: 2, stag: 2, moose: 3, elephant: 4, iron: 1, gold: 2, food: 2, berry: 1 };

/** @type {Cell} Where the party meets when there is nothing in sight. It is never an obstacle. */
const CENTRE = { gx: 16, gz: 16 };

/** @type {MapInfo} */
let map;
/** @type {Helpers} */
let H;
/** @type {Debug} Draws on the board. */
let debug;

/**
 * Called before each round. Variables last for the whole match.
 * @param {MapInfo} mapInfo
 * @param {Config} config
 * @returns {void}
 */
function init(mapInfo, config) {
  map = mapInfo;
  H = config.helpers;
  debug = config.debug;
}

/**
 * Called before every tick, eight times a second.
 * @param {State} state
 * @returns {Move | null}
 */
function onFrame(state) {
  const me = state.me;
  // A step takes six ticks, and a move in between would be dropped.
  if (me.cooldown > 0) return null;

  const goal = goalsOf(state).sort((a, b) => H.manhattan(me, a) - H.manhattan(me, b))[0] ?? CENTRE;
  // The map knows only of trees and rocks, but all of these block a step too.
  const bodies = [...state.players, ...state.animals, ...state.items.filter((item) => item.kind !== 'berry')];
  const path = H.bfsPath(me, goal, map.isWalkable, new Set(bodies.map((body) => H.cellKey(body.gx, body.gz))));
  debug.path(path);
  return H.stepAlongPath(path);
}

/**
 * The cells that are worth standing on.
 * @param {State} state
 * @returns {Cell[]}
 */
function goalsOf(state) {
  const me = state.me;
  // Only ripe berries are listed, and a forager takes one by standing on it.
  if (me.role === 'forager') return state.items;

  // A hint marks a side on which one more hunter would make the catch.
  const hints = state.hints.filter((hint) => hint.needs === 1);
  if (hints.length > 0) return hints;

  const others = state.players.filter((player) => player.slot !== me.slot);
  return [...state.animals, ...state.items]
    .filter((target) => target.kind !== 'berry' && HUNTERS[target.kind] <= state.players.length)
    .flatMap((target) => H.sides(target))
    .filter((side) => map.isWalkable(side.gx, side.gz) && others.every((other) => H.manhattan(other, side) > 0));
}
