// Champion hunter. Seats cannot talk, so champions agree by thinking alike:
//
// 1. They step on a common beat, every sixth frame, and so plan from the same picture.
// 2. Each plans for every hunter in sight: which crew takes which target, and from which sides. It
//    then does its own part.
// 3. A crew closes its ring all at once, so that a spare hunter is paid as well.
// 4. With nothing to do, they follow a tour of the forest that depends only on the clock.
//
// A seat that steps off the beat is a stranger: a person, or another bot. A champion stays near
// strangers, and leaves them the sides that are nearest to them.

// A cell is the number gz * SIZE + gx, and time is counted in beats. Sides are numbered 0 to 3 from
// north, clockwise, and a set of them is a number with a bit for each.

/**
 * Something to take, where it was last seen.
 * @typedef {object} Target
 * @property {number} id For a forager, -1 less its slot.
 * @property {AnimalKind | ItemKind | 'forager'} kind
 * @property {number} cell
 * @property {number} level
 * @property {number} seenAt
 * @property {number} knownTo A bit for each slot that has had it in sight.
 * @property {number} stalled The beats for which this hunter has waited beside it.
 * @property {number} shunnedUntil
 */

/**
 * A hunter, as the plan so far leaves it.
 * @typedef {object} Hand
 * @property {number} slot
 * @property {number} level
 * @property {number} cell
 * @property {number} freeIn
 */

/**
 * @typedef {object} Job
 * @property {Target} target
 * @property {(Hand | null)[]} crew By side.
 * @property {number} beats Until the last of the crew is in place.
 * @property {number} merit
 */

/** @type {number} */
const SIZE = 32;
/** @type {number[]} What a step adds to a cell, by side. */
const STEP = [-SIZE, 1, SIZE, -1];
/** @type {Move[]} */
const MOVES = ['up', 'right', 'down', 'left'];
/** @type {number} The frames that a step takes. */
const BEAT = 6;
/** @type {number} How far a seat sees. */
const SIGHT = 5;
/** @type {number} */
const BERRY_BEATS = 15;

/** @param {number} sides */
const count = (sides) => (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
/** @param {number} sides */
const hasOpposites = (sides) => (sides & (sides >> 2)) !== 0;
/** @param {number} sides */
const hasCorner = (sides) => (sides & 0b0101) !== 0 && (sides & 0b1010) !== 0;

/**
 * `worth` is the score of each taker, adjusted for what else comes of it. `delay` is the beats that
 * are usually lost to the target's moves.
 * @type {Record<Target['kind'], {worth: number, delay: number, fallsTo: (sides: number) => boolean}>}
 */
const KINDS = {
  rabbit: { worth: 1.5, delay: 1, fallsTo: (sides) => sides !== 0 },
  boar: { worth: 3, delay: 2, fallsTo: hasCorner },
  stag: { worth: 5, delay: 2, fallsTo: hasOpposites },
  moose: { worth: 10, delay: 2, fallsTo: (sides) => count(sides) >= 3 },
  elephant: { worth: 18, delay: 3, fallsTo: (sides) => sides === 0b1111 },
  iron: { worth: 1, delay: 0, fallsTo: (sides) => sides !== 0 },
  gold: { worth: 8, delay: 0, fallsTo: (sides) => count(sides) >= 2 },
  food: { worth: 2, delay: 0, fallsTo: (sides) => sides !== 0 },
  berry: { worth: 1, delay: 0, fallsTo: () => false },
  forager: { worth: 6, delay: 1, fallsTo: hasOpposites },
};

/** @type {number} A job must pay each of its crew this much a beat. */
const WAGE = 0.3;
/** @type {number} Added to a job's beats when jobs are compared, so that a large one beats a quick one. */
const OVERHEAD = 3;
/** @type {number} No job is planned that ends later than this. */
const HORIZON = 16;
/** @type {number} The beats for which an animal out of sight is taken to be where it was. */
const MEMORY = 25;
/** @type {number} The beats that a hunter loses by not knowing of a target yet. */
const IGNORANCE = 4;
/** @type {number} The most beats to wait for a spare hunter before closing a ring. */
const COURTESY = 2;
/** @type {number} After so many beats beside a target, it gives up, for SULK beats. */
const PATIENCE = 12;
/** @type {number} */
const SULK = 15;
/** @type {number} The tour is a square, this far from the forest's edge. */
const TOUR_MARGIN = 8;
/** @type {number} In cells a beat. */
const TOUR_PACE = 0.4;
/** @type {number} What a target loses in merit for each cell that it lies from the tour's place. */
const TOUR_PULL = 0.02;
/** @type {number} Distances are exact up to this, and guessed beyond it. */
const SEARCH_DEPTH = 12;
const LOYAL = 1.2;

/** @type {Uint8Array} By cell: 1 unless it is an obstacle. */
const walkable = new Uint8Array(SIZE * SIZE);
/** @type {(Uint8Array | undefined)[]} By cell, once asked for: one more than the steps to each other cell, or 0. */
const fields = new Array(SIZE * SIZE);
/** @type {MapInfo} */
let map;
/** @type {Config} */
let config;

/** @type {Map<number, Target>} By id. */
let targets;
/** @type {number} The beat. */
let now;
let lastJob = null;

/**
 * @param {MapInfo} mapInfo
 * @param {Config} settings
 * @returns {void}
 */
function init(mapInfo, settings) {
  map = mapInfo;
  config = settings;
  targets = new Map();
  for (let cell = 0; cell < walkable.length; cell++) walkable[cell] = map.isWalkable(cell % SIZE, cell >> 5) ? 1 : 0;
}

/**
 * @param {State} state
 * @returns {Move | null}
 */
function onFrame(state) {
  if (state.frame % BEAT !== 0 || state.me.respawnIn > 0) return null;
  now = state.frame / BEAT;
  const me = cellOf(state.me);
  const hands = state.players.filter((player) => player.role === 'hunter').map(handOf);
  const bodies = observe(state, hands);
  const job = plan(hands);
  lastJob = job && job.target;
  if (!job) return walk(me, tourStop(), bodies, 2);
  const side = job.crew.findIndex((hand) => hand !== null && hand.slot === config.slot);
  const goal = job.target.cell + STEP[side];
  if (steps(me, job.target.cell) <= 2 && ++job.target.stalled > PATIENCE) {
    job.target.shunnedUntil = now + SULK;
    job.target.stalled = 0;
  }
  if (steps(me, goal) === 1 && shouldWait(job, side, state)) return null;
  return walk(me, goal, bodies, 0);
}

function cellOf(place) { return place.gz * SIZE + place.gx; }
function placeOf(cell) { return { gx: cell % SIZE, gz: cell >> 5 }; }
function handOf(player) { return { slot: player.slot, level: player.level, cell: cellOf(player), freeIn: 0 }; }
function manhattan(a, b) { return Math.abs((a % SIZE) - (b % SIZE)) + Math.abs((a >> 5) - (b >> 5)); }
function sees(viewer, cell) {
  const x = Math.min(Math.max(viewer % SIZE, SIGHT), SIZE - 1 - SIGHT);
  const z = Math.min(Math.max(viewer >> 5, SIGHT), SIZE - 1 - SIGHT);
  return Math.abs((cell % SIZE) - x) <= SIGHT && Math.abs((cell >> 5) - z) <= SIGHT;
}

function observe(state, hands) {
  const bodies = new Set(state.players.map(cellOf));
  for (const thing of [...state.animals, ...state.items]) {
    let target = targets.get(thing.id);
    if (!target) {
      target = { id: thing.id, kind: thing.kind, cell: 0, level: thing.level ?? 0, seenAt: 0, knownTo: 0, stalled: 0, shunnedUntil: 0 };
      targets.set(thing.id, target);
    }
    target.cell = cellOf(thing);
    target.seenAt = now;
    if (thing.kind !== 'berry') bodies.add(target.cell);
  }
  const me = cellOf(state.me);
  for (const target of targets.values()) {
    if (target.seenAt < now && (sees(me, target.cell) || now - target.seenAt > MEMORY)) targets.delete(target.id);
    for (const hand of hands) if (sees(hand.cell, target.cell)) target.knownTo |= 1 << hand.slot;
  }
  return bodies;
}

function fieldOf(origin) {
  const field = new Uint8Array(SIZE * SIZE);
  const queue = [origin];
  field[origin] = 1;
  for (let i = 0; i < queue.length && field[queue[i]] <= SEARCH_DEPTH; i++) {
    for (const step of STEP) {
      const next = queue[i] + step;
      if (walkable[next] === 1 && field[next] === 0) {
        field[next] = field[queue[i]] + 1;
        queue.push(next);
      }
    }
  }
  return field;
}

function steps(from, to) {
  const field = fields[from] ?? (fields[from] = fieldOf(from));
  return field[to] > 0 ? field[to] - 1 : Math.max(SEARCH_DEPTH + 1, manhattan(from, to));
}

function stepsToSide(from, target, side) {
  const goal = target + STEP[side];
  const isBehind = side % 2 === 0 ? from % SIZE === target % SIZE : from >> 5 === target >> 5;
  const distance = steps(from, goal);
  return isBehind && distance === manhattan(from, target) + 1 ? distance + 2 : distance;
}

function plan(hands) {
  const stop = tourStop();
  let jobs = [];
  for (const target of targets.values()) if (target.shunnedUntil <= now) jobs.push(bestJob(target, hands, stop));
  for (;;) {
    jobs = jobs.filter(Boolean);
    if (jobs.length === 0) return null;
    const best = jobs.reduce((a, b) => (b.merit > a.merit || (b.merit === a.merit && b.target.id < a.target.id) ? b : a));
    if (best.crew.some((hand) => hand !== null && hand.slot === config.slot)) return best;
    best.crew.forEach((hand, side) => {
      if (hand === null) return;
      hand.cell = best.target.cell + STEP[side];
      hand.freeIn = best.beats + KINDS[best.target.kind].delay;
    });
    jobs = jobs.map((job) => (job === best ? null : job.crew.some((hand) => hand !== null && best.crew.includes(hand)) ? bestJob(job.target, hands, stop) : job));
  }
}

const CANDIDATES = 4;
const EXPO = 0.5;
const SPREAD = 0.1;
function bestJob(target, hands, stop) {
  const kind = KINDS[target.kind];
  const lateness = (hand) => hand.freeIn + (target.knownTo & (1 << hand.slot) ? 0 : IGNORANCE);
  const near = hands.map((hand) => ({ hand, beats: lateness(hand) + steps(hand.cell, target.cell) })).filter((it) => it.beats <= HORIZON).sort((a, b) => a.beats - b.beats || a.hand.slot - b.hand.slot).slice(0, CANDIDATES).map((it) => it.hand);
  const arrivals = near.map((hand) => STEP.map((step, side) => (walkable[target.cell + step] ? lateness(hand) + stepsToSide(hand.cell, target.cell, side) : Infinity)));
  const pull = (target === lastJob ? LOYAL : 1) / (1 + TOUR_PULL * manhattan(stop, target.cell));
  const crew = [null, null, null, null];
  let best = null;
  const extend = (i, sides, beats, total, levels) => {
    if (kind.fallsTo(sides) && levels >= target.level) {
      const reward = target.kind === 'food' ? kind.worth * target.level : kind.worth * i;
      const time = beats + kind.delay + (SPREAD * total) / i;
      const merit = (pull * (reward - WAGE * i * time)) / (time + OVERHEAD) / Math.pow(i, EXPO);
      if (merit > (best ? best.merit : 0)) best = { target, crew: crew.slice(), beats, merit };
    }
    if (i === near.length) return;
    for (let side = 0; side < 4; side++) {
      if (crew[side] !== null || arrivals[i][side] > HORIZON) continue;
      crew[side] = near[i];
      extend(i + 1, sides | (1 << side), Math.max(beats, arrivals[i][side]), total + arrivals[i][side], levels + near[i].level);
      crew[side] = null;
    }
  };
  extend(0, 0, 0, 0, 0);
  return best;
}

function shouldWait(job, mySide, state) {
  let held = 0, arriving = [], latest = 0;
  job.crew.forEach((hand, side) => {
    if (hand === null) return;
    const beats = hand.freeIn + stepsToSide(hand.cell, job.target.cell, side);
    if (beats === 0) held |= 1 << side;
    if (beats === 1) arriving.push(side);
    latest = Math.max(latest, beats);
  });
  if (latest <= 1 || latest > 1 + COURTESY || job.target.kind === 'food') return false;
  for (const side of arriving) {
    const closes = KINDS[job.target.kind].fallsTo(held | (1 << side));
    if (side === mySide) return closes;
    if (!closes) held |= 1 << side;
  }
  return false;
}

function tourStop() {
  const edge = SIZE - 1 - 2 * TOUR_MARGIN;
  const gone = Math.floor(now * TOUR_PACE);
  const along = gone % edge, low = TOUR_MARGIN, high = low + edge;
  const [gx, gz] = [[low + along, low], [high, low + along], [high - along, high], [low, high - along]][Math.floor(gone / edge) % 4];
  let cell = gz * SIZE + gx;
  while (!walkable[cell]) cell += gz < 16 ? SIZE : -SIZE;
  return cell;
}

function walk(me, goal, bodies, slack) {
  if (manhattan(me, goal) <= slack) return null;
  const blocked = new Set();
  for (const body of bodies) if (manhattan(me, body) <= NEARBY) blocked.add(`${body % SIZE},${body >> 5}`);
  const helpers = config.helpers;
  return helpers.stepAlongPath(helpers.bfsPath(placeOf(me), placeOf(goal), map.isWalkable, blocked));
}
const NEARBY = 2;
