// Champion painter. It keeps a plan for each side: a loop, given by its corners. Every tick it tries
// some new loops and some changes to the old one, works out what each would claim and cut off, and
// keeps the one that gains most for its time. It favours loops that end near the opponent, who then
// has no time for a big one. Then it does the first of these that applies:
//
// 1. Runs over the opponent's trail, if it can get there before the trail closes.
// 2. Stands guard, if the opponent's plan would cost more than its own would gain.
// 3. Follows its plan, as long as there is a way back that the opponent cannot reach in time.
// 4. Closes the best loop that is still safe.

// A tile is the number (gz + 1) * ROW + gx. The spare rows and columns count as walls, so no step
// needs a bounds check.

/**
 * A set of tiles: a number for each row, with a bit for each column. A flood then takes a few
 * operations for each row, rather than for each tile.
 * @typedef {number[]} TileSet
 */

/**
 * What is known of one painter.
 * @typedef {object} Side
 * @property {number} home
 * @property {TileSet} base
 * @property {TileSet} ground Its territory.
 * @property {TileSet} open The tiles that its territory does not cut off from the edge.
 * @property {number[]} border The tiles of its territory that it can leave from.
 * @property {number[]} inside By tile: a start for `spread` that keeps to its territory.
 * @property {number} at
 * @property {number} paint
 * @property {number[]} trail
 * @property {number[]} toGround By tile: the steps back to its territory.
 * @property {number[]} travel By tile: the steps to it within the territory, while it has no trail.
 * @property {Plan | null} plan
 */

/**
 * @typedef {object} Plan
 * @property {number[]} corners With no trail yet, the first is where it leaves the territory.
 * @property {number[]} path The tiles to drive after that, up to the one that closes the loop.
 * @property {number[]} trail All of the trail, old and new.
 * @property {number} paint What the new tiles cost.
 * @property {number} ticks Until it closes, with travel and refilling.
 * @property {number} reach The ticks that the other side needs to spoil it.
 * @property {number} swing What it changes the lead by.
 * @property {number} rate Its worth, for comparing plans.
 */

const SIZE = 30;
const ROW = 32;
const TILES = ROW * ROW;
const FULL_ROW = (1 << SIZE) - 1;
/** What a step adds to a tile, clockwise from north. */
const STEPS = [-ROW, 1, ROW, -1];
/** @type {Compass[]} */
const COMPASS = ['north', 'east', 'south', 'west'];
/** A count of steps that stands for "not reached". */
const FAR = 200;
/** The same, for a tile that a search may not enter. */
const SHUT = FAR + 1;
/** How many of a trail's newest tiles may be entered again. */
const FRESH = 3;

/** The loops tried each tick, for us and for the opponent. */
const MY_TRIES = 24;
const THEIR_TRIES = 8;
/** Added to every plan's time, since each one leaves a drive to the next. */
const OVERHEAD = 3;
/** The share of the opponent's plan that counts against leaving it unguarded. */
const CAUTION = 0.8;
/** A plan of the opponent's that swings less than this is not worth guarding against. */
const SMALL_THREAT = 40;
/** What sending the opponent home is worth, apart from the loop that it loses. */
const STRIKE_WORTH = 20;
/** An opponent this few steps away will surely answer a long loop. */
const WATCHING = 3;
/** A loop that ends this many steps from the opponent is worth half. */
const HALF_PRESSURE = 6;

/** By tile: 0 for a wall, and FAR for floor. Each search starts from a copy. */
const unvisited = new Array(TILES).fill(0);
/** @type {(number[] | null)[]} By tile: the steps from it to every other, once they are needed. */
const distances = new Array(TILES).fill(null);
/** By tile: its place in the trail plus a number that rises with each walk, so that it never needs clearing. */
const laid = new Array(TILES).fill(0);
let walkCount = 0;
/** The number of bits in each number of ten bits. */
const BITS = [0];
/** @type {TileSet} The tiles that can change hands. */
const claimable = emptySet();
/** @type {TileSet} The outermost tiles. */
const rim = emptySet();

/** @type {Config} */
let config;
/** @type {Side} */
let me;
/** @type {Side} */
let foe;
/** @type {Plan | null} The opponent's plan, while it is worth guarding against and can be. */
let threat = null;
let ticksLeft = 0;
let lead = 0;
let dice = 1;

/**
 * @param {MapInfo} map
 * @param {Config} settings
 * @returns {void}
 */
function init(map, settings) {
  config = settings;
  me = newSide(map.self);
  foe = newSide(map.opponent);
  for (let n = 1; n < 1024; n++) BITS.push(BITS[n >> 1] + (n & 1));
  for (let gz = 0; gz < SIZE; gz++) {
    for (let gx = 0; gx < SIZE; gx++) {
      const cell = { gx, gz }, tile = tileOf(cell);
      if (gx === 0 || gz === 0 || gx === SIZE - 1 || gz === SIZE - 1) add(rim, tile);
      if (!map.isWalkable(gx, gz)) continue;
      unvisited[tile] = FAR;
      if (map.isBase(gx, gz)) add((config.helpers.manhattan(cell, map.self) <= 2 ? me : foe).base, tile);
      else add(claimable, tile);
    }
  }
}

/**
 * @param {State} state
 * @returns {Action}
 */
function onFrame(state) {
  observe(state);
  foe.plan = improve(foe, THEIR_TRIES);
  threat = isThreat(foe.plan) ? foe.plan : null;
  me.plan = improve(me, MY_TRIES);
  config.debug.path(me.plan?.path.map(cellOf));
  config.debug.path(threat?.path.map(cellOf), 'orange');

  const next = strike() ?? (me.trail.length > 0 ? stepOnTrail() : stepOnGround());
  return COMPASS[STEPS.indexOf(next - me.at)] ?? 'stop';
}

// Choosing a step. Each of these gives the tile to be on after this tick.

/**
 * Heads for the opponent's trail, if it cannot close first.
 * @returns {number | null}
 */
function strike() {
  const limit = foe.toGround[foe.at];
  if (foe.trail.length === 0 || nearestOf(foe.trail, distancesFrom(me.at)) > limit) return null;
  const steps = spread(foe.trail, offTrail(me), limit);
  const ticks = steps[me.at];
  if (ticks > limit) return null;
  const plan = me.plan;
  if (me.trail.length > 0 && plan && isSure(plan)) {
    const struckFirst = nearestOf(me.trail, distancesFrom(foe.at)) <= ticks;
    if (struckFirst || plan.swing > STRIKE_WORTH + (foe.plan?.swing ?? 0)) return null;
  }
  const path = descend(me.at, steps);
  // The trail is smudged before its tile is paid for.
  const paint = path.slice(0, -1).filter((tile) => !has(me.ground, tile)).length;
  return paint <= me.paint && path.length > 0 ? path[0] : null;
}

/** @returns {number} */
function stepOnGround() {
  const plan = me.plan;
  if (!plan || plan.rate <= 0) return stepTowards(postAgainst(threat ? threat.trail : [foe.at]));
  if (plan.corners[0] !== me.at) return stepTowards(plan.corners[0]);
  const next = plan.path[0];
  if (has(me.ground, next)) {
    plan.corners[0] = next;
    return next;
  }
  return plan.paint <= me.paint && canReturnFrom(next) ? next : me.at;
}

/** @returns {number} */
function stepOnTrail() {
  const plan = me.plan;
  if (plan && (isSure(plan) || canReturnFrom(plan.path[0]))) return plan.path[0];

  let best = null;
  for (const step of STEPS) {
    for (let length = 1; length <= 4 && unvisited[me.at + step * length]; length++) {
      const closing = assess(me, [me.at + step * length]);
      if (closing && (!best || isSafer(closing, best))) best = closing;
    }
  }
  me.plan = best ?? plan;
  // With no way back, reversing into the old trail is the quickest way home.
  return me.plan?.path[0] ?? me.trail.find((tile) => STEPS.includes(tile - me.at)) ?? me.at;
}

/**
 * @param {Plan} a
 * @param {Plan} b
 * @returns {boolean}
 */
function isSafer(a, b) {
  if (isSure(a) && isSure(b)) return a.rate > b.rate;
  return a.reach - a.ticks > b.reach - b.ticks;
}

/**
 * Whether the loop closes before the opponent can get to it.
 * @param {Plan} plan
 * @returns {boolean}
 */
function isSure(plan) {
  return plan.reach > plan.ticks;
}

/**
 * @param {number} next
 * @returns {boolean}
 */
function canReturnFrom(next) {
  const retreat = walk(me, me.trail.length > 0 ? [next] : [me.at, next]);
  return retreat !== null && isSure(retreat);
}

/**
 * The tile of our territory from which to watch some others.
 * @param {number[]} tiles
 * @returns {number}
 */
function postAgainst(tiles) {
  const steps = spread(tiles, unvisited.slice(), FAR);
  // Being near counts for much more than the drive, but it takes a step to enter a trail.
  const cost = (/** @type {number} */ tile) => 4 * Math.max(1, steps[tile]) + me.travel[tile];
  return tilesOf(me.ground).reduce((best, tile) => (cost(tile) < cost(best) ? tile : best), me.at);
}

/**
 * @param {number} goal A tile of our territory.
 * @returns {number}
 */
function stepTowards(goal) {
  const back = [goal, ...descend(goal, me.travel)];
  return back[back.length - 2] ?? me.at;
}

/**
 * @param {Plan | null} plan The opponent's.
 * @returns {boolean}
 */
function isThreat(plan) {
  if (!plan || plan.swing < SMALL_THREAT || isSure(plan)) return false;
  // Waiting for a loop that is never begun suits only the side that is ahead.
  return lead > 0 || foe.trail.length > 0;
}

// Searching for plans.

/**
 * The best of a side's old plan, some changes to it, and some new ones.
 * @param {Side} side
 * @param {number} tries
 * @returns {Plan | null}
 */
function improve(side, tries) {
  let best = side.plan && assess(side, side.plan.corners);
  for (let i = 0; i < tries; i++) {
    const corners = best && i % 2 === 1 ? changed(side, best.corners) : roll(8) === 0 ? siege(side) : box(side);
    const plan = assess(side, corners);
    if (plan && (!best || plan.rate > best.rate)) best = plan;
  }
  return best;
}

/**
 * The corners of a random loop of up to three straight sides.
 * @param {Side} side
 * @returns {number[]}
 */
function box(side) {
  const corners = [];
  let at = side.at, way = roll(4), paint = side.paint;
  if (side.trail.length === 0) {
    const a = side.border[roll(side.border.length)], b = side.border[roll(side.border.length)];
    at = side.travel[a] < side.travel[b] ? a : b;
    for (let i = 0; i < 3 && side.toGround[at + STEPS[way]] !== 1; i++) way = (way + 1) % 4;
    paint = config.paintCap;
    corners.push(at);
  }
  const turn = 1 + 2 * roll(2), longest = 2 + roll(1 + (paint >> 1));
  for (let sides = 1 + roll(3); sides > 0; sides--) {
    at = moved(at, way, 1 + roll(longest));
    corners.push(at);
    way = (way + turn) % 4;
  }
  return corners;
}

/**
 * The corners of a loop round the other side's base, which cuts off all that it owns beyond.
 * @param {Side} side
 * @returns {number[]}
 */
function siege(side) {
  const corners = [], turn = 1 + 2 * roll(2);
  for (let left = 2 + roll(3), way = roll(4); left > 0; left--, way = (way + turn) % 4) {
    corners.push(other(side).home + 2 * (STEPS[way] + STEPS[(way + 1) % 4]));
  }
  return side.trail.length > 0 ? corners : [corners[0], ...corners];
}

/**
 * Some corners with one dropped, or with a run of them moved.
 * @param {Side} side
 * @param {number[]} corners
 * @returns {number[]}
 */
function changed(side, corners) {
  if (corners.length === 0) return box(side);
  const first = roll(corners.length);
  if (corners.length > 2 && roll(8) === 0) return corners.filter((_, i) => i !== first);
  const last = first + roll(3), way = roll(4), length = 1 + roll(2) * roll(3);
  return corners.map((tile, i) => (i >= first && i <= last ? moved(tile, way, length) : tile));
}

/**
 * Makes a plan of some corners, if they give a loop that can be driven.
 * @param {Side} side
 * @param {number[]} corners
 * @returns {Plan | null}
 */
function assess(side, corners) {
  const plan = walk(side, corners);
  if (!plan || side === me && isBarred(plan)) return null;
  plan.swing = swingOf(side, plan.trail);
  // The trail so far is counted too, or closing at once would always look the quickest gain.
  const refilling = plan.trail.length / config.paintRefill;
  const time = side.trail.length + Math.min(plan.ticks + refilling + OVERHEAD, ticksLeft);
  plan.rate = (side === me ? prospectOf(plan) : plan.swing) / time;
  return plan;
}

/**
 * Whether the opponent stands too near for a loop of ours to be begun.
 * @param {Plan} plan
 * @returns {boolean}
 */
function isBarred(plan) {
  if (me.trail.length > 0) return false;
  const danger = distancesFrom(foe.at);
  // Only the side that is ahead can afford to wait at the start for the opponent to leave.
  return danger[plan.trail[0]] <= 2 || lead <= 0 && danger[plan.corners[0]] <= 2;
}

/**
 * What a plan of ours is worth, given what the opponent can do meanwhile.
 * @param {Plan} plan
 * @returns {number}
 */
function prospectOf(plan) {
  const danger = distancesFrom(foe.at), gap = danger[me.at], end = plan.path[plan.path.length - 1];
  // The opponent can follow us to the start, and a loop that it can reach will be cut short.
  const reach = Math.max(Math.min(plan.reach, gap), plan.reach - (plan.ticks - plan.path.length));
  const share = Math.min(1, reach / (plan.path.length + 1));
  let worth = plan.swing * (gap <= WATCHING ? share * share : share);
  if (threat && plan.ticks + nearestOf(threat.trail, distancesFrom(end)) > threat.ticks) worth -= CAUTION * threat.swing;
  return worth > 0 ? worth * HALF_PRESSURE / (HALF_PRESSURE + danger[end]) : worth;
}

/**
 * Drives through some corners and back to the territory, in thought. The plan has no worth yet.
 * @param {Side} side
 * @param {number[]} wanted
 * @returns {Plan | null}
 */
function walk(side, wanted) {
  const { ground, toGround } = side, marks = laid, floor = unvisited;
  const danger = distancesFrom(other(side).at);
  const corners = wanted.slice(), trail = side.trail.slice(), path = [];
  const onGround = trail.length === 0, firstMark = ++walkCount * ROW * 2;
  let at = side.at, travel = 0;
  if (onGround) {
    if (corners.length === 0) return null;
    at = corners[0] = descend(corners[0], toGround).pop() ?? corners[0];
    travel = side.travel[at];
    if (travel >= FAR) return null;
  }
  for (let i = 0; i < trail.length; i++) marks[trail[i]] = firstMark + i;
  const longest = trail.length + (onGround ? config.paintCap : side.paint);

  let corner = 0, step = 0;
  while (trail.length === 0 || (ground[at >> 5] >> (at & 31) & 1) === 0) {
    while (corner < corners.length && corners[corner] === at) corner++;
    const returning = corner === corners.length;
    if (returning && trail.length === 0 || path.length > longest + FRESH) return null;
    const steps = returning ? toGround : distancesFrom(corners[corner]);
    const oldest = firstMark + Math.max(0, trail.length - FRESH);
    let next = 0, lowest = Infinity;
    for (let way = 0; way < 4; way++) {
      const tile = at + STEPS[way], mark = marks[tile];
      if (floor[tile] === 0 || mark >= firstMark && mark < oldest) continue;
      // Of equally short ways, take a new tile; then keep from the opponent, or else keep straight.
      const cost = 4 * steps[tile] + (mark >= firstMark ? 2 : 0) + ((returning ? danger[tile] < danger[at] : tile - at !== step) ? 1 : 0);
      if (cost < lowest) {
        lowest = cost;
        next = tile;
      }
    }
    if (next === 0 || !returning && steps[next] > steps[at]) return null;
    step = next - at;
    path.push(at = next);
    if (marks[at] < firstMark && (ground[at >> 5] >> (at & 31) & 1) === 0) {
      marks[at] = firstMark + trail.length;
      if (trail.push(at) > longest) return null;
    }
  }

  const paint = trail.length - side.trail.length;
  const ticks = Math.max(travel, Math.ceil((paint - side.paint) / config.paintRefill)) + path.length;
  if (ticks > ticksLeft) return null;
  const reach = Math.min(danger[at], nearestOf(trail, danger));
  return { corners: corners.slice(0, corner + 1), path, trail, paint, ticks, reach, swing: 0, rate: 0 };
}

/**
 * What completing a trail would change the lead by: claim, release and fill.
 * @param {Side} side
 * @param {number[]} trail
 * @returns {number}
 */
function swingOf(side, trail) {
  const ground = side.ground, wasOpen = side.open, theirs = other(side).ground, free = claimable;
  const passable = wasOpen.slice(), gained = emptySet();
  for (const tile of trail) {
    const row = tile >> 5, bit = 1 << (tile & 31) & free[row];
    passable[row] &= ~bit;
    gained[row] |= bit;
  }
  const open = flood(rim, passable);
  let kept = theirs;
  for (let row = 1; row <= SIZE; row++) {
    const taken = (gained[row] |= passable[row] & ~open[row] & free[row]) & theirs[row];
    if (taken === 0) continue;
    if (kept === theirs) kept = theirs.slice();
    kept[row] &= ~taken;
  }
  if (kept !== theirs) kept = flood(other(side).base, kept);

  let swing = 0;
  for (let row = 1; row <= SIZE; row++) {
    const lost = theirs[row] & ~kept[row];
    // What they lose inside our territory is filled as a hole.
    const won = (gained[row] | lost & ~open[row]) & ~ground[row];
    if (lost !== 0) swing += count(lost);
    if (won !== 0) swing += count(won);
  }
  return swing;
}

// Reading the state.

/**
 * @param {Cell} home
 * @returns {Side}
 */
function newSide(home) {
  const at = tileOf(home);
  return { home: at, base: emptySet(), ground: [], open: [], border: [], inside: [], at, paint: 0, trail: [], toGround: [], travel: [], plan: null };
}

/**
 * @param {Side} side
 * @returns {Side}
 */
function other(side) {
  return side === me ? foe : me;
}

/**
 * @param {State} state
 * @returns {void}
 */
function observe(state) {
  ticksLeft = config.maxFrames - state.frame;
  lead = state.me.score - state.opponent.score;
  // Ground changes hands only when a trail ends.
  const ended = (/** @type {Side} */ side, /** @type {Player} */ player) => side.trail.length > 0 && player.trail.length === 0;
  const reread = state.frame === 0 || ended(me, state.me) || ended(foe, state.opponent);
  if (reread) readGround(state.owner);
  follow(me, state.me, reread);
  follow(foe, state.opponent, reread);
}

/**
 * @param {Whose[][]} owner
 * @returns {void}
 */
function readGround(owner) {
  const sets = [emptySet(), emptySet(), emptySet()];
  for (let gz = 0; gz < SIZE; gz++) {
    const row = owner[gz];
    for (let gx = 0; gx < SIZE; gx++) sets[row[gx]][gz + 1] |= 1 << gx;
  }
  survey(me, sets[1]);
  survey(foe, sets[2]);
}

/**
 * @param {Side} side
 * @param {TileSet} ground
 * @returns {void}
 */
function survey(side, ground) {
  side.ground = ground;
  side.open = flood(rim, ground.map((bits, row) => (row >= 1 && row <= SIZE ? FULL_ROW & ~bits : 0)));
  const outside = ground.map((bits, row) => (claimable[row] | other(side).base[row]) & ~bits);
  side.border = tilesOf(ground.map((bits, row) => bits && bits & (outside[row - 1] | outside[row + 1] | outside[row] << 1 | outside[row] >> 1)));
  const steps = unvisited.slice();
  side.inside = new Array(TILES).fill(SHUT);
  for (const tile of tilesOf(ground)) {
    steps[tile] = 0;
    side.inside[tile] = FAR;
  }
  side.toGround = spread(side.border, steps, FAR);
}

/**
 * @param {Side} side
 * @param {Player} player
 * @param {boolean} groundChanged
 * @returns {void}
 */
function follow(side, player, groundChanged) {
  const at = tileOf(player), trail = player.trail.map(tileOf);
  if (trail.length < side.trail.length) side.plan = null;
  if (side.plan && trail.length > 0) {
    // Drop the corners that have been passed.
    const corners = side.plan.corners;
    if (side.trail.length === 0) corners.shift();
    corners.splice(0, corners.lastIndexOf(at) + 1);
  }
  if (trail.length === 0 && (groundChanged || at !== side.at)) side.travel = spread([at], side.inside.slice(), FAR);
  side.at = at;
  side.trail = trail;
  side.paint = player.paint;
}

// Distances.

/**
 * Counts the steps from some tiles to every other that is FAR in `steps`, up to a limit.
 * @param {number[]} sources
 * @param {number[]} steps It is changed, and returned.
 * @param {number} limit
 * @returns {number[]}
 */
function spread(sources, steps, limit) {
  const queue = sources.slice(), far = FAR, row = ROW;
  for (const tile of sources) steps[tile] = 0;
  for (let head = 0, tail = queue.length; head < tail; head++) {
    const tile = queue[head], next = steps[tile] + 1;
    if (next > limit) break;
    if (steps[tile - row] === far) steps[queue[tail++] = tile - row] = next;
    if (steps[tile + 1] === far) steps[queue[tail++] = tile + 1] = next;
    if (steps[tile + row] === far) steps[queue[tail++] = tile + row] = next;
    if (steps[tile - 1] === far) steps[queue[tail++] = tile - 1] = next;
  }
  return steps;
}

/**
 * @param {number} tile
 * @returns {number[]}
 */
function distancesFrom(tile) {
  return distances[tile] ?? (distances[tile] = spread([tile], unvisited.slice(), FAR));
}

/**
 * A start for `spread` that keeps off a side's trail.
 * @param {Side} side
 * @returns {number[]}
 */
function offTrail(side) {
  const steps = unvisited.slice();
  for (const tile of side.trail) {
    if (tile !== side.at) steps[tile] = SHUT;
  }
  return steps;
}

/**
 * The way from a tile down to a source of `spread`, without the tile itself.
 * @param {number} from
 * @param {number[]} steps
 * @returns {number[]}
 */
function descend(from, steps) {
  const path = [];
  for (let at = from, way = 0; way < 4; way++) {
    const tile = at + STEPS[way];
    if (unvisited[tile] === 0 || steps[tile] !== steps[at] - 1) continue;
    path.push(at = tile);
    way = -1;
  }
  return path;
}

/**
 * @param {number[]} tiles
 * @param {number[]} steps
 * @returns {number}
 */
function nearestOf(tiles, steps) {
  let least = FAR;
  for (let i = 0; i < tiles.length; i++) {
    if (steps[tiles[i]] < least) least = steps[tiles[i]];
  }
  return least;
}

// Tiles, and sets of them.

/**
 * The tiles of `within` that have a path through it to a source.
 * @param {TileSet} sources
 * @param {TileSet} within
 * @returns {TileSet}
 */
function flood(sources, within) {
  const reached = emptySet();
  // Sweep down and up by turns, until a sweep after the first adds nothing.
  for (let sweep = 0, grew = true; grew || sweep < 2; sweep++) {
    grew = false;
    const down = sweep % 2 === 0 ? 1 : -1;
    for (let row = down > 0 ? 1 : SIZE, rows = SIZE; rows > 0; rows--, row += down) {
      const open = within[row];
      let bits = (sources[row] | reached[row - down]) & open & ~reached[row];
      if (bits === 0) continue;
      grew = true;
      if (bits !== open) {
        // A carry runs east along the open tiles. Going west, the stride doubles.
        bits |= (open + bits ^ open) & open;
        for (let stride = 1, run = open; (bits >> 1 & open & ~bits) !== 0; stride *= 2) {
          bits |= bits >> stride & run;
          run &= run >> stride;
        }
      }
      reached[row] |= bits;
    }
  }
  return reached;
}

/** @returns {TileSet} */
function emptySet() {
  return new Array(ROW).fill(0);
}

/**
 * @param {TileSet} set
 * @param {number} tile
 * @returns {boolean}
 */
function has(set, tile) {
  return (set[tile >> 5] >> (tile & 31) & 1) === 1;
}

/**
 * @param {TileSet} set
 * @param {number} tile
 * @returns {void}
 */
function add(set, tile) {
  set[tile >> 5] |= 1 << (tile & 31);
}

/**
 * @param {TileSet} set
 * @returns {number[]}
 */
function tilesOf(set) {
  const tiles = [];
  for (let row = 1; row <= SIZE; row++) {
    for (let bits = set[row], tile = row * ROW; bits !== 0; bits >>= 1, tile++) {
      if (bits & 1) tiles.push(tile);
    }
  }
  return tiles;
}

/**
 * @param {number} bits One row of a set.
 * @returns {number}
 */
function count(bits) {
  return BITS[bits & 1023] + BITS[bits >> 10 & 1023] + BITS[bits >> 20];
}

/**
 * The tile some way off, or the last before it that is on the map and no wall.
 * @param {number} tile
 * @param {number} way
 * @param {number} length
 * @returns {number}
 */
function moved(tile, way, length) {
  const room = way === 0 ? (tile >> 5) - 1 : way === 1 ? SIZE - 1 - (tile & 31) : way === 2 ? SIZE - (tile >> 5) : tile & 31;
  let to = tile + STEPS[way] * Math.min(length, room);
  while (to !== tile && unvisited[to] === 0) to -= STEPS[way];
  return to;
}

/**
 * @param {Cell} cell
 * @returns {number}
 */
function tileOf(cell) {
  return (cell.gz + 1) * ROW + cell.gx;
}

/**
 * @param {number} tile
 * @returns {Cell}
 */
function cellOf(tile) {
  return { gx: tile & 31, gz: (tile >> 5) - 1 };
}

/**
 * A whole number from 0 to just under a limit. The sequence is the same on every engine.
 * @param {number} limit
 * @returns {number}
 */
function roll(limit) {
  dice = dice * 48271 % 2147483647;
  return dice % limit;
}
