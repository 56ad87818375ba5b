// Champion hunter. Seats cannot talk, so champions agree by thinking alike:
//
// 1. They step on a common beat, every sixth frame, and so plan from much the same picture.
// 2. Each plans for every hunter in sight: which crew takes which target, and from which sides. It
//    then does its own part.
// 3. With nothing to do, the pack goes clockwise round the forest, and stragglers meet at the centre.
//
// A seat that steps off the beat is a stranger: a person, or another bot. Champions count on a
// stranger less, and when they are too few for a pack they stay with the strangers.

// A cell is the number gz * SIZE + gx, and time is counted in beats. Sides are numbered 0 to 3 from
// north, clockwise, and a set of them is a number with a bit for each.

/**
 * Something to take, where it was last seen.
 * @typedef {object} Target
 * @property {number} id For a forager, -1 less its slot.
 * @property {AnimalKind | Exclude<ItemKind, 'berry'> | 'forager'} kind
 * @property {number} cell
 * @property {number} level
 * @property {number} seenAt
 * @property {number} knownTo A bit for each slot that has had it in sight.
 * @property {number} effort The beats that this hunter has spent close to it.
 * @property {number} shunnedUntil
 */

/**
 * A seat, as it was last seen.
 * @typedef {object} Seat
 * @property {number} slot
 * @property {Role} role
 * @property {number} level
 * @property {number} cell
 * @property {number} seenAt
 * @property {number} movedAt
 * @property {number} oddness Rises with each step off the beat, and falls with each step on it.
 */

/**
 * A hunter, as the plan so far leaves it.
 * @typedef {object} Hand
 * @property {Seat} seat
 * @property {number} cell Where its last job ends.
 * @property {number} freeIn When that is.
 * @property {Job | null} job Its first.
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
/** @type {number} */
const CENTRE = 16 * SIZE + 16;
/** @type {number[]} What a step adds to a cell, by side. */
const STEP = [-SIZE, 1, SIZE, -1];
/** @type {Move[]} */
const MOVES = ['up', 'right', 'down', 'left'];
/** @type {number} The frames that a step takes. */
const BEAT = 6;
/** @type {number} How far a seat sees. */
const SIGHT = 5;
/** @type {number} The beats in which a berry ripens. */
const RIPENING = 15;

/** @param {number} sides */
const count = (sides) => (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
/** @param {number} sides */
const hasOpposites = (sides) => (sides & (sides >> 2)) !== 0;
/** @param {number} sides */
const hasCorner = (sides) => (sides & 0b0101) !== 0 && (sides & 0b1010) !== 0;

/**
 * `worth` is a taker's score, adjusted for the energy and the spawns that come of it. `delay` is the
 * beats usually lost to the target's moves, and `memory` those for which it is trusted to stay put unseen.
 * @type {Record<Target['kind'], {worth: number, delay: number, memory: number, fallsTo: (sides: number) => boolean}>}
 */
const KINDS = {
  rabbit: { worth: 1, delay: 1, memory: 0, fallsTo: (sides) => sides !== 0 },
  boar: { worth: 3.3, delay: 1, memory: 0, fallsTo: hasCorner },
  stag: { worth: 5, delay: 1.5, memory: 1, fallsTo: hasOpposites },
  moose: { worth: 10, delay: 2, memory: 17, fallsTo: (sides) => count(sides) >= 3 },
  elephant: { worth: 18, delay: 6, memory: 5, fallsTo: (sides) => sides === 0b1111 },
  iron: { worth: 2, delay: 0, memory: 5, fallsTo: (sides) => sides !== 0 },
  gold: { worth: 8, delay: 0, memory: 20, fallsTo: (sides) => count(sides) >= 2 },
  food: { worth: 2, delay: 0, memory: 20, fallsTo: (sides) => sides !== 0 },
  forager: { worth: 6, delay: 1, memory: 2, fallsTo: hasOpposites },
};

/**
 * A job must pay each of its crew `wage` a beat. `thrift` is how much a small crew is preferred.
 * Hunters with no job stand `escort` cells from the pack's best target, or tour on if that is 0.
 * `pack` is the fewest champions that tour.
 * @type {Record<Variant, {wage: number, thrift: number, escort: number, pack: number}>}
 */
const TACTICS = {
  staghunt: { wage: 0.37, thrift: 0, escort: 2, pack: 3 },
  'coop-mining': { wage: 0.22, thrift: 0, escort: 3, pack: 3 },
  lbf: { wage: 0.05, thrift: 0.5, escort: 0, pack: 1 },
  'predator-prey': { wage: 0.2, thrift: 0, escort: 0, pack: 3 },
};

/** @type {number} Added to a job's beats when jobs are compared, so that a rich one beats a quick one. */
const OVERHEAD = 4;
/** @type {number} No job is planned that ends later than this. */
const HORIZON = 13;
/** @type {number} What the mean walk of a crew counts for, beside its longest. */
const LEGWORK = 0.1;
/** @type {number} The job of the beat before counts for this much more. */
const LOYALTY = 1.1;
/** @type {number} The beats that a hunter loses by not knowing of a target yet. */
const IGNORANCE = 8;
/** @type {number} The beats by which a stranger is expected to be late. */
const DOUBT = 2;
/** @type {number} The beats until an elephant is expected to leave an obstacle's side. */
const AMBLE = 9;
/** @type {number} After so many beats close to a target, it gives up for as long again. */
const PATIENCE = 25;
/** @type {number} A seat that has stood for so many beats is not counted on to move. */
const IDLE = 5;
/** @type {number} A seat out of sight still counts as one of the pack for so many beats. */
const BELONG = 8;
/** @type {number} The tour is a square, this far from the forest's edge. */
const TOUR_MARGIN = 8;
/** @type {number} How far along it the pack aims. */
const TOUR_LEAD = 7;
/** @type {number} What a target loses in merit for each cell that it lies from there. */
const TOUR_PULL = 0.08;
/** @type {number} A forager stands still for champions that can tag it within so many beats. */
const YIELD = 4;
/** @type {number} Distances are exact up to this, and guessed beyond it. */
const SEARCH_DEPTH = 12;

/** @type {Uint8Array} By cell: 1 unless it is an obstacle. */
const walkable = new Uint8Array(SIZE * SIZE);
/** @type {(Uint8Array | undefined)[]} By cell, once asked for: one more than the steps to each other cell, or 0. */
const fields = new Array(SIZE * SIZE).fill(undefined);
/** @type {Map<number, number>} By the cell of each bush that has been seen: the beat from which it is ripe. */
const bushes = new Map();
/** @type {Map<number, Seat>} By slot. */
const seats = new Map();
/** @type {Map<number, Target>} By id. */
const targets = new Map();

/** @type {MapInfo} */
let map;
/** @type {Config} */
let config;
/** @type {number} The beat. */
let now;
/** @type {Target | undefined} What it was after on the beat before. */
let quarry;

/**
 * @param {MapInfo} mapInfo
 * @param {Config} settings
 * @returns {void}
 */
function init(mapInfo, settings) {
  map = mapInfo;
  config = settings;
  for (let cell = 0; cell < walkable.length; cell++) walkable[cell] = map.isWalkable(cell % SIZE, cell >> 5) ? 1 : 0;
  targets.clear();
  for (const bush of bushes.keys()) bushes.set(bush, 0);
  for (const seat of seats.values()) seat.seenAt = -Infinity;
}

/**
 * @param {State} state
 * @returns {Move | null}
 */
function onFrame(state) {
  const phase = state.frame % BEAT;
  if (phase > 1 || state.me.respawnIn > 0) return null;
  now = (state.frame - phase) / BEAT;
  watchSeats(state.players, phase === 0);
  if (phase !== 0) return null;

  const present = [...seats.values()].filter((seat) => seat.seenAt === now).sort((a, b) => a.slot - b.slot);
  watchTargets(state, present);
  const me = /** @type {Seat} */ (seats.get(config.slot));
  const to = me.role === 'hunter' ? hunt(me, present) : forage(me, present);
  return MOVES[STEP.indexOf(to - me.cell)] ?? null;
}

// What is known

/**
 * Looks just before the beat's steps and just after them, and so learns who steps in between.
 * @param {Player[]} players
 * @param {boolean} isBeforeSteps
 * @returns {void}
 */
function watchSeats(players, isBeforeSteps) {
  for (const player of players) {
    const { slot, role, level } = player;
    const cell = cellOf(player);
    const seat = seats.get(slot) ?? { slot, role, level, cell, seenAt: -Infinity, movedAt: now, oddness: 0 };
    const wasWatched = seat.seenAt >= now - 1;
    if (wasWatched && cell !== seat.cell) seat.oddness = clamp(seat.oddness + (isBeforeSteps ? 3 : -1), -6, 30);
    if (!wasWatched || cell !== seat.cell) seat.movedAt = now;
    seat.role = role;
    seat.cell = cell;
    seat.seenAt = now;
    seats.set(slot, seat);
  }
}

/**
 * @param {Seat} seat
 * @returns {boolean}
 */
function isStranger(seat) {
  return seat.slot !== config.slot && seat.oddness > 3;
}

/**
 * @param {Seat} seat
 * @returns {boolean}
 */
function isIdle(seat) {
  return seat.slot !== config.slot && seat.seenAt - seat.movedAt >= IDLE;
}

/**
 * @param {State} state
 * @param {Seat[]} present
 * @returns {void}
 */
function watchTargets(state, present) {
  const me = cellOf(state.me);
  const ripe = new Set();
  for (const animal of state.animals) note(animal.id, animal.kind, cellOf(animal), 0);
  for (const item of state.items) {
    if (item.kind === 'berry') ripe.add(cellOf(item));
    else note(item.id, item.kind, cellOf(item), item.level);
  }
  for (const [bush, ripeAt] of bushes) {
    if (ripeAt <= now && sees(me, bush)) bushes.set(bush, now + RIPENING);
  }
  for (const bush of ripe) bushes.set(bush, now);

  for (const seat of present) {
    if (seat.role === 'forager') note(-1 - seat.slot, 'forager', seat.cell, 0);
  }
  for (const target of targets.values()) {
    const unseenFor = now - target.seenAt;
    if (unseenFor > KINDS[target.kind].memory || (unseenFor > 0 && sees(me, target.cell))) targets.delete(target.id);
    for (const seat of present) {
      if (sees(seat.cell, target.cell)) target.knownTo |= 1 << seat.slot;
    }
  }
}

/**
 * @param {number} id
 * @param {Target['kind']} kind
 * @param {number} cell
 * @param {number} level
 * @returns {void}
 */
function note(id, kind, cell, level) {
  const target = targets.get(id) ?? { id, kind, cell, level, seenAt: now, knownTo: 0, effort: 0, shunnedUntil: 0 };
  target.cell = cell;
  target.seenAt = now;
  targets.set(id, target);
}

// Hunting

/**
 * Lower slots step first, so their steps are played out before its own is chosen.
 * @param {Seat} me
 * @param {Seat[]} present
 * @returns {number} The cell to step to.
 */
function hunt(me, present) {
  const rally = rallyPoint(me);
  const hands = handsOf(present);
  const best = plan(hands, rally);
  const { escort } = TACTICS[config.variant];

  /** @type {Map<number, boolean>} By cell: whether what is on it will stay there. */
  const bodies = new Map();
  for (const target of targets.values()) bodies.set(target.cell, true);
  for (const seat of present) {
    const hand = hands.find((it) => it.seat === seat);
    bodies.set(seat.cell, !hand || isIdle(seat) || postOf(hand) === seat.cell);
  }

  for (const hand of hands) {
    const { seat, job } = hand;
    if (isStranger(seat) || isIdle(seat)) continue;
    const post = postOf(hand);
    let to = seat.cell;
    if (!job) to = best && escort > 0 ? stepToward(to, best.target.cell, escort, bodies) : stepToward(to, rally, 1, bodies);
    else if (!walkable[post]) to = stepToward(to, job.target.cell, 2, bodies);
    else to = stepToward(to, post, 0, bodies);

    if (seat === me) {
      pursue(me, job ?? best);
      config.debug.path([placeOf(me.cell), placeOf(job ? post : rally)]);
      return to;
    }
    bodies.delete(seat.cell);
    bodies.set(to, to === post);
  }
  return me.cell;
}

/**
 * @param {Seat[]} among
 * @returns {Hand[]}
 */
function handsOf(among) {
  return among.filter((seat) => seat.role === 'hunter').map((seat) => ({ seat, cell: seat.cell, freeIn: 0, job: null }));
}

/**
 * @param {Hand} hand
 * @returns {number} The cell that its first job wants it on, or -1.
 */
function postOf(hand) {
  return hand.job ? hand.job.target.cell + STEP[hand.job.crew.indexOf(hand)] : -1;
}

/**
 * Keeps count of the time spent on a target, and gives up one that takes too long.
 * @param {Seat} me
 * @param {Job | null} job
 * @returns {void}
 */
function pursue(me, job) {
  quarry = job?.target;
  if (quarry && manhattan(me.cell, quarry.cell) <= 3 && ++quarry.effort % PATIENCE === 0) quarry.shunnedUntil = now + PATIENCE;
}

/**
 * Gives out jobs, the best first. A hunter that has one can be given another to follow it, which
 * lets a free hunter go ahead and wait.
 * @param {Hand[]} hands
 * @param {number} rally
 * @returns {Job | null} The best of all.
 */
function plan(hands, rally) {
  /** @type {Job | null} */
  let first = null;
  let jobs = [...targets.values()].filter((target) => target.shunnedUntil <= now).flatMap((target) => bestJob(target, hands, rally) ?? []);
  while (jobs.length > 0 && hands.some((hand) => hand.job === null)) {
    const best = jobs.reduce((a, b) => ((b.merit - a.merit || a.target.id - b.target.id) > 0 ? b : a));
    first = first ?? best;
    best.crew.forEach((hand, side) => {
      if (hand === null) return;
      hand.job = hand.job ?? best;
      hand.cell = best.target.cell + STEP[side];
      hand.freeIn = best.beats + KINDS[best.target.kind].delay + 1;
    });
    jobs = jobs
      .filter((job) => job !== best)
      .flatMap((job) => (job.crew.some((hand) => hand !== null && best.crew.includes(hand)) ? (bestJob(job.target, hands, rally) ?? []) : job));
  }
  return first;
}

/**
 * Tries the nearest hunter, then the nearest two, and so on, on the sides in every order.
 * @param {Target} target
 * @param {Hand[]} hands
 * @param {number} rally
 * @returns {Job | null} Null if no crew would earn its wage.
 */
function bestJob(target, hands, rally) {
  const { worth, delay, fallsTo } = KINDS[target.kind];
  const { wage, thrift } = TACTICS[config.variant];
  const isShared = target.kind === 'food';
  const latest = Math.min(HORIZON, (isShared ? worth * target.level : worth) / wage - delay);
  const near = hands
    .filter((hand) => hand.freeIn + manhattan(hand.cell, target.cell) - 1 <= latest)
    .map((hand) => arrivalsOf(hand, target))
    .filter((it) => it.soonest <= latest)
    .sort((a, b) => a.soonest - b.soonest || a.hand.seat.slot - b.hand.seat.slot)
    .slice(0, 4);
  const appeal = (target === quarry ? LOYALTY : 1) / (1 + TOUR_PULL * manhattan(rally, target.cell));
  /** @type {(Hand | null)[]} */
  const crew = [null, null, null, null];
  /** @type {Job | null} */
  let best = null;

  /**
   * @param {number} size Of the crew so far.
   * @param {number} sides That it holds.
   * @param {number} beats Its longest walk.
   * @param {number} walked All its walks.
   * @param {number} levels
   * @returns {void}
   */
  function extend(size, sides, beats, walked, levels) {
    if (levels >= target.level && fallsTo(sides)) {
      const time = beats + delay + (LEGWORK * walked) / size;
      const profit = worth * (isShared ? target.level : size) - wage * size * time;
      const merit = (appeal * profit) / (time + OVERHEAD) / (1 + thrift * (size - 1));
      if (merit > (best?.merit ?? 0)) best = { target, crew: crew.slice(), beats, merit };
      if (isShared) return;
    }
    if (size === near.length) return;
    const { hand, bySide } = near[size];
    for (let side = 0; side < 4; side++) {
      if (crew[side] !== null || bySide[side] > latest) continue;
      crew[side] = hand;
      extend(size + 1, sides | (1 << side), Math.max(beats, bySide[side]), walked + bySide[side], levels + hand.seat.level);
      crew[side] = null;
    }
  }
  extend(0, 0, 0, 0, 0);
  return best;
}

/**
 * When a hunter can be expected on each side of a target.
 * @param {Hand} hand
 * @param {Target} target
 * @returns {{hand: Hand, bySide: number[], soonest: number}}
 */
function arrivalsOf(hand, target) {
  const { seat, cell, freeIn } = hand;
  let lateness = isIdle(seat) ? HORIZON : 0;
  if (isStranger(seat)) lateness += DOUBT;
  if ((target.knownTo & (1 << seat.slot)) === 0) lateness += IGNORANCE;
  const bySide = STEP.map((step, side) => {
    if (cell === target.cell + step) return freeIn;
    if (walkable[target.cell + step]) return freeIn + lateness + stepsToSide(cell, target.cell, side);
    return target.kind === 'elephant' ? freeIn + lateness + steps(cell, target.cell) + AMBLE : Infinity;
  });
  return { hand, bySide, soonest: Math.min(bySide[0], bySide[1], bySide[2], bySide[3]) };
}

// Foraging

/**
 * A tag pays the hunters far more than it costs, and roles swap, so champions grant each other tags.
 * @param {Seat} me
 * @param {Seat[]} present
 * @returns {number} The cell to step to.
 */
function forage(me, present) {
  const self = /** @type {Target} */ (targets.get(-1 - me.slot));
  const tag = bestJob(self, handsOf(present.filter((seat) => !isStranger(seat))), me.cell);
  if (tag && tag.beats <= YIELD) return me.cell;

  const rivals = present.filter((seat) => seat !== me && seat.role === 'forager' && !isIdle(seat));
  let goal = rallyPoint(me);
  let soonest = HORIZON;
  for (const [bush, ripeAt] of bushes) {
    const distance = steps(me.cell, bush);
    const beats = Math.max(distance, ripeAt - now);
    if (beats >= soonest || rivals.some((rival) => (steps(rival.cell, bush) - distance || rival.slot - me.slot) < 0)) continue;
    goal = bush;
    soonest = beats;
  }
  config.debug.path([placeOf(me.cell), placeOf(goal)]);
  return stepToward(me.cell, goal, 0, new Map(present.map((seat) => [seat.cell, true])));
}

// Getting about

/**
 * Where to go with nothing to do: on round the tour or, if too few for that, to the strangers or the centre.
 * @param {Seat} me
 * @returns {number}
 */
function rallyPoint(me) {
  const fellows = [...seats.values()].filter((seat) => seat.role === me.role && !isIdle(seat));
  const nearby = fellows.filter((seat) => now - seat.seenAt <= BELONG);
  const pack = nearby.filter((seat) => !isStranger(seat));
  if (me.role === 'hunter' && pack.length < Math.min(TACTICS[config.variant].pack, fellows.length)) {
    const strangers = nearby.filter(isStranger);
    return strangers.length > 0 ? openCellNear(middleOf(strangers)) : CENTRE;
  }
  const edge = SIZE - 1 - 2 * TOUR_MARGIN;
  // From the centre every way is as good, so the round decides.
  const edges = now < TOUR_LEAD ? config.round : edgesGone(middleOf(pack));
  const gone = Math.round(edges * edge) + TOUR_LEAD;
  const low = TOUR_MARGIN;
  const high = low + edge;
  const along = gone % edge;
  const [gx, gz] = [[low + along, low], [high, low + along], [high - along, high], [low, high - along]][Math.floor(gone / edge) % 4];
  return openCellNear({ gx, gz });
}

/**
 * How far round the forest a place is, clockwise from the north-west corner: from 0 to 4.
 * @param {Cell} place
 * @returns {number}
 */
function edgesGone(place) {
  const x = place.gx - (SIZE - 1) / 2;
  const z = place.gz - (SIZE - 1) / 2;
  if (Math.abs(z) >= Math.abs(x)) return (z < 0 ? 0.5 : 2.5) - x / z / 2;
  return (x > 0 ? 1.5 : 3.5) + z / x / 2;
}

/**
 * @param {Seat[]} group
 * @returns {Cell}
 */
function middleOf(group) {
  /** @param {(cell: number) => number} coordinate */
  const mean = (coordinate) => Math.round(group.reduce((sum, seat) => sum + coordinate(seat.cell), 0) / group.length);
  return { gx: mean((cell) => cell % SIZE), gz: mean((cell) => cell >> 5) };
}

/**
 * @param {Cell} place
 * @returns {number} The first cell on the way from there to the centre that is no obstacle.
 */
function openCellNear(place) {
  let cell = cellOf(place);
  while (!walkable[cell]) cell += Math.sign(16 - (cell % SIZE)) + SIZE * Math.sign(16 - (cell >> 5));
  return cell;
}

/**
 * Goes round what will stay where it is, and round a passer-by only if that is next to it.
 * @param {number} from
 * @param {number} goal
 * @param {number} slack How near is near enough.
 * @param {Map<number, boolean>} bodies
 * @returns {number} The next cell, or `from`.
 */
function stepToward(from, goal, slack, bodies) {
  if (manhattan(from, goal) <= slack) return from;
  const blocked = new Set();
  for (const [cell, stays] of bodies) {
    if (manhattan(from, cell) <= (stays ? SIGHT : 1)) blocked.add(config.helpers.cellKey(cell % SIZE, cell >> 5));
  }
  const path = config.helpers.bfsPath(placeOf(from), placeOf(goal), map.isWalkable, blocked);
  return path === null ? from : cellOf(path[1]);
}

/**
 * @param {number} from
 * @param {number} target
 * @param {number} side
 * @returns {number} The steps to a side, with two more if the target is in the way.
 */
function stepsToSide(from, target, side) {
  const distance = steps(from, target + STEP[side]);
  const isInLine = side % 2 === 0 ? from % SIZE === target % SIZE : from >> 5 === target >> 5;
  return isInLine && distance === manhattan(from, target) + 1 ? distance + 2 : distance;
}

/**
 * @param {number} from
 * @param {number} to
 * @returns {number} The steps round obstacles.
 */
function steps(from, to) {
  const field = fields[from] ?? (fields[from] = fieldOf(from));
  return field[to] > 0 ? field[to] - 1 : Math.max(SEARCH_DEPTH + 1, manhattan(from, to));
}

/**
 * @param {number} origin
 * @returns {Uint8Array}
 */
function fieldOf(origin) {
  const field = new Uint8Array(SIZE * SIZE);
  const queue = [origin];
  field[origin] = 1;
  for (let i = 0; i < queue.length && field[queue[i]] <= SEARCH_DEPTH; i++) {
    const cell = queue[i];
    for (let side = 0; side < 4; side++) {
      const next = cell + STEP[side];
      if (field[next] !== 0 || walkable[next] !== 1) continue;
      field[next] = field[cell] + 1;
      queue.push(next);
    }
  }
  return field;
}

/**
 * @param {number} viewer
 * @param {number} cell
 * @returns {boolean}
 */
function sees(viewer, cell) {
  const x = clamp(viewer % SIZE, SIGHT, SIZE - 1 - SIGHT);
  const z = clamp(viewer >> 5, SIGHT, SIZE - 1 - SIGHT);
  return Math.abs((cell % SIZE) - x) <= SIGHT && Math.abs((cell >> 5) - z) <= SIGHT;
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
/** @type {(a: number, b: number) => number} */
const manhattan = (a, b) => Math.abs((a % SIZE) - (b % SIZE)) + Math.abs((a >> 5) - (b >> 5));
/** @type {(place: Cell) => number} */
const cellOf = (place) => place.gz * SIZE + place.gx;
/** @type {(cell: number) => Cell} */
const placeOf = (cell) => ({ gx: cell % SIZE, gz: cell >> 5 });
