// Champion evader. It solves the chase, then keeps to the positions that the chaser cannot win.
//
// 1. Solving. In the first frames it works backwards from every capture, over all six million pairs
//    of poses and for each number of stars that the chaser may hold. That gives each position a
//    peril: how soon a chaser that guessed my every move would capture me, if it could at all.
//    There are two solutions. The close one knows that, since a turn takes a frame, I can dodge
//    round a chaser at arm's length for ever. But that takes seeing its every move, so the wary one
//    counts it as a loss to let the chaser near.
// 2. Tracking. It keeps the set of poses that the chaser can be in, with the stars, stealth, speed
//    and charge that go with each. In plain sight that is one pose; in grass or stealth it spreads.
// 3. Choosing. Each of my moves is priced by its perils against all that the chaser can do next.
//    If the chaser can stay out of sight, the move must also start a path that is safe walked blind.
//    Among safe moves it heads for a star that it can reach well ahead, or else for a portal.
//
// Nothing here spells out how to dodge, or that nobody can follow through a portal while its exit
// is stood on. Such tricks fall out of the solutions. My own blink is left out of them, so a blink
// is a reserve for positions that are lost on foot.
//
// A cell is the number gz * size + gx. Headings north, east, south and west are 0 to 3. A pose is
// heading * cellCount + cell. Sets are BigInts with a bit for each member, so that one shift moves
// every member a step: an interpreter is slow at loops, but does this at the machine's own speed.

/** @typedef {bigint} CellSet */
/** @typedef {bigint} PoseSet */

/**
 * A set of pairs of cells. It has a row for each cell of mine, which is a CellSet of the chaser's.
 * @typedef {bigint} PairSet
 */

/** @typedef {PairSet[]} Positions A PairSet for each of my heading * 4 + the chaser's heading. */

/**
 * Poses that the chaser can be in, and what it has left if so: stars, and steps of stealth and speed.
 * @typedef {{poses: PoseSet, stars: number, stealth: number, speed: number, charging: boolean}} Guess
 */

/** @typedef {{stars: number, speed: number}} Arms The chaser's stars, and its steps of speed. */

/**
 * Poses that the chaser can be in after a move, with those arms. `weight` says how likely that is
 * beside other threats, and `share` is the chance of each one pose.
 * @typedef {Arms & {poses: PoseSet, charging: PoseSet, weight: number, share: number}} Threat
 */

/**
 * Where I am. A portal is live from when I step on it until it has taken me to the other one.
 * @typedef {{cell: number, heading: number, live: boolean}} Stance
 */

/**
 * A chase, solved as far as `frames` ahead.
 * @typedef {object} Solution
 * @property {Skill[]} skills The chaser's.
 * @property {Arms[]} layers The cases that it covers.
 * @property {PairSet[]} captures By the chaser's heading: what counts as a capture.
 * @property {PairSet[][]} leapStarts By the chaser's heading and a distance: a star can take it that far.
 * @property {number} frames
 * @property {number} depth The frames at which it is complete.
 * @property {Positions[]} lost By layer: where the chaser can force a capture within `frames`.
 * @property {Positions[]} graded The same, as it was when last written into `perils`.
 * @property {Positions[][]} perils By layer and bit: the positions whose peril has that bit.
 * @property {Map<number, PoseSet[]>} rowsRead The rows of `perils` that have been read, since that is slow.
 */

/** @typedef {PoseSet[]} Ripples By a count of frames: the poses that can get to a goal in so many. */

// The rules

/** @type {number} */
const LAST_FRAME = 149;
/** @type {number} */
const SOUTH = 2;
/** @type {number} */
const BLINK_RANGE = 6;
/** @type {number} The cells that a charge covers in a frame. It captures before I can move. */
const CHARGE_PACE = 3;
/** @type {number} */
const STEALTH_STEPS = 5;
/** @type {number} */
const SPEED_STEPS = 3;
/** @type {(Command | null)[]} Waiting and the turns come first, numbered by their quarters clockwise. */
const MOVES = [null, 'right', 'back', 'left', 'forward', 'blink'];
/** @type {number[]} The MOVES to try on a blind path, the likeliest to work first. */
const BLIND_MOVES = [4, 0, 1, 3, 2];
/** @type {number} No cell. */
const NONE = -1;

// The solver

/** @type {number} The chaser starts with one star, and two more appear in time to be used. */
const MOST_STARS = 3;
/** @type {number[]} A forced capture within the first of these counts of frames is peril 15, and so on down to 2. */
const PERIL_FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18];
/** @type {number} How many frames ahead the close solution looks. */
const CLOSE_DEPTH = 22;
/** @type {number} The same for the wary one. Any less, and running to a far corner would pass for an escape. */
const WARY_DEPTH = 42;
/** @type {number} */
const PERIL_BITS = 4;
/** @type {number} How many layers are taken a frame deeper on each frame, until the solutions are complete. */
const SOLVING_PACE = 20;
/** @type {number} How much of that goes to the wary solution while it needs it. */
const WARY_PACE = 12;
/** @type {number} The frames of the wary solution that `init` does, since it needs nothing from the match. */
const WARY_HEAD_START = 22;
/** @type {number} The wary solution counts a chaser this few steps away as a capture. */
const WARY_RADIUS = 2;
/** @type {number} */
const WARY_MOST_STARS = 2;
/** @type {Skill[]} The most dangerous pair in plain sight. */
const WARY_SKILLS = ['blink', 'charge'];
/** @type {number} Within this many steps of me, a chaser in grass may be a cell from where I think. */
const BLUR_RADIUS = 3;
/** @type {number} The work grows with the fourth power of the size, so a larger map goes unsolved. */
const LARGEST_SOLVED_SIZE = 28;
/** @type {number} On such a map I just keep the chaser this many steps away. */
const UNSOLVED_RADIUS = 8;
/** @type {number} Speed needs three more layers for each star, so its third star is left out. */
const MOST_STARS_WITH_SPEED = 2;
/** @type {number} The solver takes stealth for a leap of up to this many cells, as surprise is worth some ground. */
const STEALTH_LEAP = 3;

// The prices of a move. Only their ratios matter.

/** @type {number[]} By peril. */
const PERIL_COST = [0, 10, 10.5, 11, 12, 15, 20, 28, 40, 55, 72, 90, 115, 150, 200, 300];
/** @type {number} */
const CAPTURE_COST = 600;
/** @type {number} How much a capture counts that would come after the last frame. The solver can be a little out. */
const TOO_LATE_WEIGHT = 0.1;
/** @type {number} How much the average pose of the chaser counts, beside the worst. */
const AVERAGE_WEIGHT = 1.5;
/** @type {number} How much a guess counts for each star that the chaser must have spent unseen. */
const UNSEEN_SPENDING_WEIGHT = 0.5;
/** @type {number} How much the wary peril counts beside the close one, if the chaser can spring no surprise. */
const WARY_WEIGHT = 0.015;
/** @type {number} The same if it can: in stealth, with a star for stealth, or with any star while unseen. */
const SURPRISE_WEIGHT = 0.12;
/** @type {number} The wary peril with one star fewer, beside that. It still shows the way when all else looks lost. */
const FEWER_STARS_WEIGHT = 4;
/** @type {number} How much the wary peril counts if the chaser had one star more. */
const SPARE_STAR_WEIGHT = 0.02;
/** @type {number} The same for the close peril, while the chaser is about to pick a star up. */
const COMING_STAR_WEIGHT = 0.3;
/** @type {number} It is about to if it is this few frames from the star, and I am not going for it. */
const COMING_STAR_FRAMES = 8;
/** @type {number} How many frames a blind path goes on after its first move. */
const BLIND_FRAMES = 5;
/** @type {number} How much each frame of a blind path counts, beside the frame before. */
const BLIND_DECAY = 0.8;
/** @type {number} For each frame of the way to a portal. */
const PORTAL_PULL = 0.8;
/** @type {number} How many frames I would walk to put the chaser one frame farther from my portal. */
const POST_DISTANCE_WORTH = 0.6;
/** @type {number} For each frame of the way to a star. */
const STAR_PULL = 5;
/** @type {number} I go for a star only if I am this many frames nearer to it than the chaser, or twice as near. */
const STAR_LEAD = 4;
/** @type {number} The frames that a star may add to my way to a portal, if the chaser could get to one first. */
const STAR_DETOUR = 6;
/** @type {number} */
const BLINK_COST = 25;
/** @type {number} Prices this close are equal, whatever the rounding. */
const TIE = 1e-9;

// The board

/** @type {number} */
let size = 0;
/** @type {number} */
let cellCount = 0;
/** @type {bigint} The same, as the shift from one row of a PairSet, or heading of a PoseSet, to the next. */
let rowShift = 0n;
/** @type {number[]} What a step adds to a cell, by heading. */
let steps = [];
/** @type {bigint[]} The same, as a left shift. A negative one shifts right. */
let stepShifts = [];
/** @type {boolean[]} By cell. */
let walkable = [];
/** @type {number[]} Both portals, or none. */
let portals = [];
/** @type {CellSet} */
let allCells = 0n;
/** @type {CellSet} */
let floor = 0n;
/** @type {CellSet} */
let grass = 0n;
/** @type {bigint} Multiplying a CellSet by this gives the poses on its cells. */
let anyHeading = 0n;
/** @type {PoseSet[]} By heading: all the poses that face that way. */
let facing = [];
/** @type {CellSet[][]} By heading and distance: the cells from which a blink goes that far. */
let blinkStarts = [];
/** @type {{byJump: Ripples, onFoot: Ripples}[]} By portal: the ways to stand on it, and to walk up to it. */
let toPortals = [];
/** @type {PoseSet[]} By cell: `captorsOf` it, once asked for. */
const knownCaptors = [];
/** @type {Debug | undefined} */
let debug;

// The solution

/** @type {bigint} Multiplying a CellSet by this puts it in every row of a PairSet. */
let everyRow = 0n;
/** @type {PairSet} Both on one cell. */
let sameCell = 0n;
/** @type {PairSet} The rows of obstacles. They count as lost, which keeps me from walking there. */
let wallRows = 0n;
/** @type {PairSet} The rows of the portals, which stand for a spent portal. */
let portalRows = 0n;
/** @type {PairSet} The rows of two corners of the wall, borrowed to stand for a live portal. */
let liveRows = 0n;
/** @type {PairSet} The pairs of cells that can be stood on. */
let standable = 0n;
/** @type {PairSet[]} By portal: the chaser is on the other one, and I do not block its way here. */
let portalExits = [];
/** @type {PairSet[][]} By the chaser's heading and a range: I am in its line, no farther off than that. */
let inLine = [];
/** @type {PairSet[]} By the chaser's heading: it has just one clear cell ahead. */
let oneStepRoom = [];
/** @type {PairSet[]} The same for two or more. */
let twoStepRoom = [];
/** @type {PairSet} Grass hides the chaser from me. */
let hidden = 0n;
/** @type {PairSet} The same, within BLUR_RADIUS. */
let hiddenNearby = 0n;
/** @type {Positions} Where a charge released now would run me down, by where I am after my move. */
let runDown = [];
/** @type {Solution | null} */
let closeSolution = null;
/** @type {Solution | null} */
let warySolution = null;

// The match

/** @type {Skill[]} The likeliest pair, until the chaser is first seen. */
let chaserSkills = WARY_SKILLS;
/** @type {Guess[]} Where the chaser can be after the move that it is now choosing. */
let forecast = [];
/** @type {Stance} */
let stance = { cell: NONE, heading: SOUTH, live: false };
/** @type {PoseSet} Where grass hides the chaser from me now. */
let cover = 0n;
/** @type {number[]} PERIL_COST, allowing for the end of the match. */
let perilCosts = PERIL_COST;
/** @type {number} How many moves I have left after the one that I am choosing. */
let movesLeft = LAST_FRAME;
/** @type {number} Which of MOVES I made last. */
let lastMove = 0;
/** @type {{cell: number, ripples: Ripples, taken: boolean} | null} */
let star = null;

/** @returns {Skill[]} */
function chooseSkills() {
  return ['blink'];
}

/**
 * @param {MapInfo} mapInfo
 * @param {Config} config
 * @returns {void}
 */
function init(mapInfo, config) {
  debug = config.debug;
  readMap(mapInfo);
  forecast = [plainGuess(bit(SOUTH * cellCount + cellOf(mapInfo.opponent)), 1)];
  if (size <= LARGEST_SOLVED_SIZE) startSolving();
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  if (state.finished || state.frame >= LAST_FRAME) return null;
  const me = state.me;
  const chaser = state.players.find((player) => player.id !== me.id);
  if (chaser) chaserSkills = [...chaser.skills];
  keepSolving();
  movesLeft = LAST_FRAME - state.frame - 1;
  const gradesInTime = [0, ...PERIL_FRAMES].filter((frames) => frames < movesLeft).length;
  const leastInTime = PERIL_COST.length - gradesInTime;
  perilCosts = PERIL_COST.map((cost, peril) => (peril < leastInTime ? cost * TOO_LATE_WEIGHT : cost));

  const cell = cellOf(me);
  const stuckOnPortal = stance.live && cell === stance.cell;
  const live = portals.includes(cell) && (stuckOnPortal || (cell !== stance.cell && exitOf(cell) !== stance.cell));
  stance = { cell, heading: headingOf(me), live };
  cover = (grass & ~patchAround(cell)) * anyHeading;

  const guesses = watchStar(state.star, chaser ? sighted(chaser) : unsighted(), chaser);
  forecast = advance(guesses);
  // A chaser with commands waiting runs two in a frame.
  if (chaser && chaser.queueLength > 0 && !guesses[0].charging) forecast = advance(forecast);

  const exitBlocked = chaser ? cellOf(chaser) === exitOf(cell) : stuckOnPortal;
  lastMove = chooseMove(me, guesses, chaser !== undefined, exitBlocked);
  if (debug && !chaser) debug.cells(listCells(cellsUnder(posesOf(guesses))), 'red');
  return MOVES[lastMove];
}

// Choosing

/**
 * @param {Player} me
 * @param {Guess[]} guesses
 * @param {boolean} seen
 * @param {boolean} exitBlocked
 * @returns {number} One of MOVES.
 */
function chooseMove(me, guesses, seen, exitBlocked) {
  // A command given during a jump waits, then runs together with the next one. So it is a free move.
  let start = stance;
  if (stance.live && !exitBlocked) start = throughPortal(stance);
  else if (me.queueLength > 0) start = moved(stance, lastMove);
  const canBlink = me.stars > (me.queueLength > 0 && MOVES[lastMove] === 'blink' ? 1 : 0);

  const mostStars = Math.max(...guesses.map((guess) => guess.stars));
  const threats = threatsOf(forecast, mostStars);
  const blindRisk = blindPathRater(mostStars);
  const canActUnseen = !seen || chaserSkills.includes('stealth');
  const canSurprise = guesses.some(({ stars, stealth }) => stealth > 0 || (stars > 0 && canActUnseen));
  const waryWeight = canSurprise ? SURPRISE_WEIGHT : WARY_WEIGHT;
  const toStar = starWorthTheTrip(start, posesOf(guesses));
  const toPost = bestPost(start, posesOf(guesses));
  const starComing = star && !star.taken && !toStar
    && framesToGo(posesOf(guesses), star.ripples) <= COMING_STAR_FRAMES;
  if (toStar && star) debug?.label(placeOf(star.cell), 'mine', 'gold');
  const options = [];
  for (let move = 0; move < MOVES.length; move++) {
    const blinking = MOVES[move] === 'blink';
    if (blinking && !canBlink) continue;
    const end = moved(start, move);
    const landing = bit(end.heading * cellCount + (end.live ? exitOf(end.cell) : end.cell));
    const cost = (blinking ? BLINK_COST : 0)
      + (toStar ? STAR_PULL * framesToGo(landing, toStar) : PORTAL_PULL * framesToGo(landing, toPost))
      + riskOf(end, threats, closeSolution, 0)
      + (starComing ? riskOf(end, threats, closeSolution, 1) * COMING_STAR_WEIGHT : 0)
      + riskOf(end, threats, warySolution, 0) * waryWeight
      + riskOf(end, threats, warySolution, -1) * waryWeight * FEWER_STARS_WEIGHT
      + riskOf(end, threats, warySolution, 1) * SPARE_STAR_WEIGHT;
    options.push({ move, end, cost });
  }
  // Blind paths are dear to search, so the best move so far sets a bar for the rest.
  options.sort((a, b) => a.cost - b.cost || a.move - b.move);
  let best = 0;
  let bestCost = Infinity;
  for (const { move, end, cost } of options) {
    const total = cost < bestCost ? cost + blindRisk(end, 0, bestCost - cost) : Infinity;
    if (total >= bestCost - TIE) continue;
    best = move;
    bestCost = total;
  }
  return best;
}

/**
 * A solution assumes that I will see each move of the chaser's and answer it. While the chaser can
 * stay unseen I need more: one path that is safe whichever of its hidden moves it makes.
 * @param {number} mostStars
 * @returns {(from: Stance, frame: number, bar: number) => number} The highest risk on the safest
 *   path from a stance at a frame. The search gives up once it knows that to be at the bar or over.
 */
function blindPathRater(mostStars) {
  /** @type {Threat[][]} By frame. My first move is priced elsewhere. */
  const threats = [[]];
  const discounts = [1];
  let hiding = outOfSight(forecast);
  while (hiding.length > 0 && threats.length <= Math.min(BLIND_FRAMES, movesLeft)) {
    const next = advance(hiding);
    threats.push(threatsOf(next, mostStars));
    discounts.push(discounts[discounts.length - 1] * BLIND_DECAY);
    hiding = outOfSight(next);
  }
  /** @type {Map<number, {risk: number, exact: boolean}>} A risk that is not exact is a lower bound. */
  const known = new Map();

  /** @type {(from: Stance, frame: number, bar: number) => number} */
  const rate = (from, frame, bar) => {
    const key = ((frame * cellCount + from.cell) * 4 + from.heading) * 2 + (from.live ? 1 : 0);
    let node = known.get(key);
    if (!node) {
      node = { risk: discounts[frame] * worstRiskOf(from, threats[frame]), exact: frame === threats.length - 1 };
      known.set(key, node);
    }
    if (node.exact || node.risk >= bar) return node.risk;
    let onward = bar;
    for (const move of BLIND_MOVES) {
      // A jump takes the frame, and a turn comes free with it.
      const next = from.live ? moved(throughPortal(from), move & 3) : moved(from, move);
      onward = Math.min(onward, rate(next, frame + 1, onward));
      if (onward <= node.risk) break;
    }
    node.risk = Math.max(node.risk, onward);
    node.exact = onward < bar;
    return node.risk;
  };
  return rate;
}

/**
 * A quicker `riskOf` for the close solution, which looks at the chaser's best pose alone.
 * @param {Stance} end
 * @param {Threat[]} threats
 * @returns {number}
 */
function worstRiskOf(end, threats) {
  const captors = captorsOf(end.cell);
  let worst = 0;
  for (const threat of threats) {
    let poses = threat.poses;
    let cost = CAPTURE_COST;
    if ((poses & captors) === 0n && (threat.charging === 0n || (threat.charging & posesThatRunDown(end)) === 0n)) {
      const perilBits = closeSolution ? perilsAt(closeSolution, end, threat.stars, threat.speed) : [];
      let peril = 0;
      for (let place = perilBits.length - 1; place >= 0; place--) {
        const higher = poses & perilBits[place];
        if (higher === 0n) continue;
        poses = higher;
        peril += 1 << place;
      }
      cost = perilCosts[peril];
    }
    worst = Math.max(worst, threat.weight * cost);
  }
  return worst * (1 + AVERAGE_WEIGHT / 2);
}

/**
 * @param {number} cell
 * @returns {PoseSet} The poses that face the cell, and those that stand on it and so keep me off.
 */
function captorsOf(cell) {
  if (!knownCaptors[cell]) knownCaptors[cell] = posesAimedAt(cell, 1) | bit(cell) * anyHeading;
  return knownCaptors[cell];
}

/**
 * The post to wait at is a portal that I have come out of, so that the chaser must come on foot.
 * @param {Stance} start
 * @param {PoseSet} chaserPoses
 * @returns {Ripples} The way to the better of the two.
 */
function bestPost(start, chaserPoses) {
  const pose = bit(start.heading * cellCount + start.cell);
  const chaserFrames = toPortals.map(({ onFoot }) => framesToGo(chaserPoses, onFoot));
  const costs = toPortals.map(({ byJump }, which) => {
    const myFrames = framesToGo(pose, byJump);
    const lateAtEntrance = Math.max(myFrames - chaserFrames[1 - which], 0);
    return myFrames + lateAtEntrance - POST_DISTANCE_WORTH * chaserFrames[which];
  });
  return costs.length > 0 ? toPortals[costs[1] < costs[0] ? 1 : 0].byJump : [];
}

/**
 * @param {Stance} start
 * @param {PoseSet} chaserPoses
 * @returns {Ripples | null} The way to the star, if the race for it is mine and it costs me no portal.
 */
function starWorthTheTrip(start, chaserPoses) {
  if (!star || star.taken) return null;
  const pose = bit(start.heading * cellCount + start.cell);
  const myFrames = framesToGo(pose, star.ripples);
  if (myFrames + Math.min(myFrames, STAR_LEAD) > framesToGo(chaserPoses, star.ripples)) return null;
  if (portals.length === 0) return star.ripples;
  const roundTrip = myFrames + framesToPortal(bit(star.cell) * anyHeading);
  const onMyWay = roundTrip <= framesToPortal(pose) + STAR_DETOUR;
  return onMyWay || roundTrip <= framesToPortal(chaserPoses) ? star.ripples : null;
}

/**
 * @param {PoseSet} poses
 * @returns {number} The frames from the nearest of them to either portal.
 */
function framesToPortal(poses) {
  return Math.min(...toPortals.map(({ onFoot }) => framesToGo(poses, onFoot)));
}

/**
 * Gathers guesses by how well armed the chaser is.
 * @param {Guess[]} guesses
 * @param {number} mostStars What it has if it has spent none unseen.
 * @returns {Threat[]}
 */
function threatsOf(guesses, mostStars) {
  /** @type {Threat[]} */
  const threats = [];
  for (const guess of guesses) {
    const { stars, speed } = guess;
    let weight = 1;
    // Spending one star is always to be reckoned with, since that may be its very next move.
    for (let spent = 1; spent < mostStars - stars; spent++) weight *= UNSEEN_SPENDING_WEIGHT;
    let threat = threats.find((other) => other.stars === stars && other.speed === speed);
    if (!threat) {
      threat = { poses: 0n, charging: 0n, stars, speed, weight, share: 0 };
      threats.push(threat);
    }
    if (guess.charging) threat.charging |= guess.poses;
    // A charge cannot stop, so it is judged by where it is going.
    threat.poses |= guess.charging ? dashed(guess.poses, CHARGE_PACE, blockedPoses(floor)).all : guess.poses;
  }
  const total = threats.reduce((sum, threat) => sum + threat.weight * sizeOf(threat.poses), 0);
  for (const threat of threats) threat.share = threat.weight / total;
  return threats;
}

/**
 * @param {Stance} end Where I would be after my move.
 * @param {Threat[]} threats
 * @param {Solution | null} solution
 * @param {number} spareStars How many stars to add to the chaser's, or to take off if negative.
 * @returns {number}
 */
function riskOf(end, threats, solution, spareStars) {
  const captors = captorsOf(end.cell);
  const chargers = threats.some((threat) => threat.charging !== 0n) ? posesThatRunDown(end) : 0n;
  let worst = 0;
  let sum = 0;
  for (const threat of threats) {
    /** @type {(poses: PoseSet, cost: number) => void} */
    const count = (poses, cost) => {
      if (poses === 0n || cost === 0) return;
      worst = Math.max(worst, threat.weight * cost);
      sum += threat.share * sizeOf(poses) * cost;
    };
    count(threat.poses & captors | threat.charging & chargers, CAPTURE_COST);
    if (!solution) {
      // With no solution to go by, the nearer the chaser the greater the peril.
      for (let distance = 1; distance <= UNSOLVED_RADIUS; distance++) {
        count(threat.poses & around(bit(end.cell), distance) * anyHeading, perilCosts[perilCosts.length - distance]);
      }
      continue;
    }
    const perilBits = perilsAt(solution, end, threat.stars + spareStars, threat.speed);
    splitByPeril(threat.poses & ~captors, perilBits, PERIL_BITS - 1, 0, count);
  }
  return worst + AVERAGE_WEIGHT * sum;
}

/**
 * Sorts poses by their peril, one bit of it at a time, and hands over each group with its cost.
 * @param {PoseSet} poses
 * @param {PoseSet[]} perilBits
 * @param {number} place The highest bit that is still to be looked at.
 * @param {number} peril The sum of the bits above it.
 * @param {(poses: PoseSet, cost: number) => void} count
 * @returns {void}
 */
function splitByPeril(poses, perilBits, place, peril, count) {
  if (place < 0) {
    count(poses, perilCosts[peril]);
    return;
  }
  const higher = poses & perilBits[place];
  if (higher !== 0n) splitByPeril(higher, perilBits, place - 1, peril + (1 << place), count);
  if (higher !== poses) splitByPeril(poses ^ higher, perilBits, place - 1, peril, count);
}

/**
 * @param {Stance} end
 * @returns {PoseSet} The poses from which a charge under way gets to me before I can leave its line.
 */
function posesThatRunDown(end) {
  const canStep = walkable[end.cell + steps[end.heading]];
  const across = canStep ? facing[(end.heading + 1) & 3] | facing[(end.heading + 3) & 3] : 0n;
  const near = posesAimedAt(end.cell, CHARGE_PACE + 1);
  return end.live ? near : near | posesAimedAt(end.cell, 2 * CHARGE_PACE + 1) & ~across;
}

/**
 * @param {Stance} from
 * @param {number} move One of MOVES.
 * @returns {Stance}
 */
function moved(from, move) {
  const { cell, heading } = from;
  if (move < 4) return { cell, heading: (heading + move) & 3, live: from.live };
  const distance = MOVES[move] === 'blink' ? blinkDistance(cell, heading) : 1;
  const next = cell + distance * steps[heading];
  return next !== cell && walkable[next] ? { cell: next, heading, live: portals.includes(next) } : from;
}

/**
 * @param {Stance} from On a live portal.
 * @returns {Stance}
 */
function throughPortal(from) {
  return { cell: exitOf(from.cell), heading: from.heading, live: false };
}

// Tracking

/**
 * @param {Player} chaser
 * @returns {Guess[]} Its one pose, with whatever speed or charge explains how it got there.
 */
function sighted(chaser) {
  const poses = bit(headingOf(chaser) * cellCount + cellOf(chaser));
  // A star is paid out a frame after it is reached, which the forecast may not have allowed for.
  const fitting = forecast.filter((guess) => guess.stealth === 0 && (guess.poses & poses) !== 0n);
  const exact = fitting.filter((guess) => guess.stars === chaser.stars);
  const guesses = (exact.length > 0 ? exact : fitting).map((guess) => ({ ...guess, poses, stars: chaser.stars }));
  return guesses.length > 0 ? guesses : [plainGuess(poses, chaser.stars)];
}

/**
 * @param {Guess[]} guesses
 * @returns {Guess[]} The part of them that I could not see, and that has not captured me.
 */
function outOfSight(guesses) {
  const elsewhere = ~captorsOf(stance.cell);
  return guesses
    .map((guess) => ({ ...guess, poses: guess.poses & (guess.stealth > 0 ? elsewhere : cover & elsewhere) }))
    .filter((guess) => guess.poses !== 0n);
}

/** @returns {Guess[]} Where the chaser can be, given that I do not see it. */
function unsighted() {
  const guesses = outOfSight(forecast);
  if (guesses.length > 0) return guesses;
  // It has done something unforeseen, such as running commands that it saved up. Start afresh.
  const stars = Math.max(...forecast.map((guess) => guess.stars));
  const nearby = around(cellsUnder(posesOf(forecast)), CHARGE_PACE) * anyHeading;
  if (chaserSkills.includes('stealth')) return [{ ...plainGuess(nearby, stars), stealth: STEALTH_STEPS }];
  return [plainGuess(nearby & cover || cover || nearby, stars)];
}

/**
 * Notes where the star is and who takes it.
 * @param {Cell | null} place
 * @param {Guess[]} guesses
 * @param {Player | undefined} chaser
 * @returns {Guess[]} The guesses, with the star added if the chaser has taken it.
 */
function watchStar(place, guesses, chaser) {
  if (!place) {
    const takenUnseen = star && !star.taken && !chaser ? star.cell : NONE;
    star = null;
    if (takenUnseen === NONE) return guesses;
    const nearby = around(bit(takenUnseen), 2 * CHARGE_PACE) * anyHeading;
    const richer = guesses.map((guess) => ({ ...guess, stars: guess.stars + 1 }));
    const near = richer.map((guess) => ({ ...guess, poses: guess.poses & nearby })).filter((guess) => guess.poses !== 0n);
    return near.length > 0 ? near : richer;
  }
  const cell = cellOf(place);
  if (!star || star.cell !== cell) star = { cell, ripples: ripplesFrom(cell, true), taken: false };
  // A star still shows on the frame that it is picked up.
  const takenByChaser = chaser !== undefined && cellOf(chaser) === cell;
  star.taken = takenByChaser || stance.cell === cell;
  return takenByChaser ? guesses.map((guess) => ({ ...guess, stars: guess.stars + 1 })) : guesses;
}

/**
 * @param {Guess[]} guesses
 * @returns {Guess[]} All that one more command can make of them.
 */
function advance(guesses) {
  const free = floor & ~bit(stance.cell);
  const blocked = blockedPoses(free);
  /** @type {Map<number, Guess>} */
  const merged = new Map();
  /** @type {(poses: PoseSet, stars: number, stealth: number, speed: number, charging: boolean) => void} */
  const add = (poses, stars, stealth, speed, charging) => {
    if (poses === 0n) return;
    const key = ((stars * (STEALTH_STEPS + 1) + stealth) * (SPEED_STEPS + 1) + speed) * 2 + (charging ? 1 : 0);
    const same = merged.get(key);
    if (same) same.poses |= poses;
    else merged.set(key, { poses, stars, stealth, speed, charging });
  };
  /** @type {(poses: PoseSet, stars: number, stealth: number, speed: number) => void} */
  const charge = (poses, stars, stealth, speed) => {
    const { all, unhindered } = dashed(poses, CHARGE_PACE, blocked);
    const going = unhindered & ~blocked;
    add(going, stars, Math.max(stealth - 1, 0), speed, true);
    add(all ^ going, stars, Math.max(stealth - 1, 0), speed, false);
  };

  for (const guess of guesses) {
    const { stars, stealth, speed } = guess;
    if (guess.charging) {
      charge(guess.poses, stars, stealth, speed);
      continue;
    }
    // A jump costs the chaser no time either, if it gives its commands ahead.
    const poses = guess.poses | jumped(guess.poses) & free * anyHeading;
    add(cellsUnder(poses) * anyHeading, stars, stealth, speed, false);
    const walked = dashed(poses & ~blocked, speed > 0 ? 2 : 1, blocked).all;
    add(walked, stars, Math.max(stealth - 1, 0), Math.max(speed - 1, 0), false);
    if (stars === 0) continue;
    for (const skill of chaserSkills) {
      if (skill === 'blink') add(blinked(poses, free), stars - 1, stealth, speed, false);
      if (skill === 'stealth') add(poses, stars - 1, STEALTH_STEPS, speed, false);
      if (skill === 'speed') add(poses, stars - 1, stealth, SPEED_STEPS, false);
      if (skill === 'charge') charge(poses, stars - 1, stealth, speed);
    }
  }
  return [...merged.values()];
}

/**
 * @param {PoseSet} poses
 * @param {number} stars
 * @returns {Guess}
 */
function plainGuess(poses, stars) {
  return { poses, stars, stealth: 0, speed: 0, charging: false };
}

/**
 * @param {Guess[]} guesses
 * @returns {PoseSet}
 */
function posesOf(guesses) {
  return guesses.reduce((poses, guess) => poses | guess.poses, 0n);
}

// Solving

/** @returns {void} */
function startSolving() {
  layOutPairs();
  const near = pairsWithin(WARY_RADIUS);
  warySolution = newSolution(WARY_SKILLS, WARY_MOST_STARS, near, WARY_DEPTH);
  deepen(warySolution, WARY_HEAD_START);
}

/** @returns {void} */
function keepSolving() {
  if (!warySolution) return;
  // The chaser's skills are a guess until it is first seen.
  if (closeSolution?.skills.join() !== chaserSkills.join()) {
    const mostStars = chaserSkills.includes('speed') ? MOST_STARS_WITH_SPEED : MOST_STARS;
    closeSolution = newSolution(chaserSkills, mostStars, sameCell, CLOSE_DEPTH);
  }
  const waryPace = warySolution.frames < warySolution.depth ? WARY_PACE : 0;
  deepen(warySolution, waryPace / warySolution.layers.length);
  deepen(closeSolution, Math.round((SOLVING_PACE - waryPace) / closeSolution.layers.length));
}

/**
 * Builds the PairSets that depend on the map alone.
 * @returns {void}
 */
function layOutPairs() {
  let wallMarks = 0n;
  for (let cell = 0; cell < cellCount; cell++) {
    const mark = bit(cell * cellCount);
    everyRow |= mark;
    if (walkable[cell]) sameCell |= mark << BigInt(cell);
    else wallMarks |= mark;
  }
  portals.forEach((portal, which) => {
    portalRows |= asRow(floor, portal);
    liveRows |= asRow(floor, liveRowOf(which));
    sameCell |= asRow(bit(portal), liveRowOf(which));
  });
  const chaserOnFloor = floor * everyRow;
  wallRows = wallMarks * floor ^ liveRows;
  standable = chaserOnFloor ^ wallRows ^ liveRows;
  portalExits = portals.map((portal) => bit(portal) * everyRow & ~sameCell);
  inLine = stepShifts.map((shift) => {
    const ranges = [0n];
    let ray = sameCell;
    for (let range = 1; range <= 3 * CHARGE_PACE + 1; range++) {
      ray = ray >> shift & chaserOnFloor;
      ranges.push(ranges[range - 1] | ray);
    }
    return ranges;
  });
  twoStepRoom = stepShifts.map((shift) => (floor & floor >> shift & floor >> 2n * shift) * everyRow);
  oneStepRoom = stepShifts.map((shift) => (floor & floor >> shift & ~(floor >> 2n * shift)) * everyRow);
  runDown = nowhere().map((_, headings) => {
    const mine = headings >> 2;
    const its = headings & 3;
    // Leaving the line takes one frame if I face across it with room to step, and otherwise two.
    const slow = (mine + its) % 2 === 0 ? standable : standable & wallRows >> stepShifts[mine] * rowShift;
    return inLine[its][2 * CHARGE_PACE + 1] | inLine[its][3 * CHARGE_PACE + 1] & slow;
  });
  hidden = listCells(grass).map(cellOf).reduce((pairs, cell) => pairs ^ asRow(patchAround(cell), cell), grass * everyRow);
  hiddenNearby = hidden & pairsWithin(BLUR_RADIUS);
}

/**
 * @param {number} distance
 * @returns {PairSet} Where the chaser is within so many steps of me.
 */
function pairsWithin(distance) {
  let pairs = sameCell;
  for (let step = 0; step < distance; step++) pairs = widened(pairs) & floor * everyRow;
  return pairs;
}

/** @returns {Positions} */
function nowhere() {
  return new Array(16).fill(0n);
}

/**
 * @param {Skill[]} skills
 * @param {number} mostStars
 * @param {PairSet} tooNear What counts as a capture whichever way the chaser faces.
 * @param {number} depth
 * @returns {Solution}
 */
function newSolution(skills, mostStars, tooNear, depth) {
  const captures = inLine.map((ranges) => wallRows | tooNear | ranges[1]);
  const layers = [];
  for (let stars = 0; stars <= mostStars; stars++) {
    const mostSpeed = skills.includes('speed') && stars < mostStars ? SPEED_STEPS : 0;
    for (let speed = 0; speed <= mostSpeed; speed++) layers.push({ stars, speed });
  }
  const lost = new Array(layers.length).fill(nowhere().map((_, headings) => captures[headings & 3]));
  return {
    skills,
    layers,
    captures,
    leapStarts: steps.map((_, heading) => leapsFacing(heading, skills).map((cells) => cells * everyRow)),
    frames: 0,
    depth,
    lost,
    graded: lost.map(nowhere),
    perils: lost.map(() => Array.from({ length: PERIL_BITS }, nowhere)),
    rowsRead: new Map(),
  };
}

/**
 * @param {Solution} solution
 * @param {number} frames How many more to work back.
 * @returns {void}
 */
function deepen(solution, frames) {
  const goal = Math.min(solution.frames + frames, solution.depth);
  while (solution.frames < goal) {
    solution.lost = solution.layers.map((arms) => myBestMove(solution, arms.stars, chasersBestMove(solution, arms)));
    solution.frames++;
    const grade = PERIL_FRAMES.indexOf(solution.frames);
    if (grade >= 0) recordPeril(solution, PERIL_FRAMES.length + 1 - grade);
    else if (solution.frames === goal && goal > PERIL_FRAMES[PERIL_FRAMES.length - 1]) recordPeril(solution, 1);
  }
}

/**
 * The solver treats each skill but speed as a leap ahead. That is exact for a blink, and near enough for the rest.
 * @param {number} heading
 * @param {Skill[]} skills
 * @returns {CellSet[]} By distance: the cells from which the chaser's skills can take it that far.
 */
function leapsFacing(heading, skills) {
  const clearRuns = [floor];
  for (let run = 1; run <= BLINK_RANGE; run++) clearRuns.push(clearRuns[run - 1] >> stepShifts[heading] & floor);
  return clearRuns.map((clear, distance) => {
    let cells = skills.includes('blink') ? blinkStarts[heading][distance] : 0n;
    if (skills.includes('charge')) cells |= distance === BLINK_RANGE ? clear : clear ^ clearRuns[distance + 1];
    if (skills.includes('stealth') && distance <= STEALTH_LEAP) cells |= clear;
    return cells;
  });
}

/**
 * Undoes the chaser's half of a frame.
 * @param {Solution} solution
 * @param {Arms} arms
 * @returns {Positions} Where I have moved already, and some move of the chaser's leaves me lost.
 */
function chasersBestMove({ lost, layers, skills, leapStarts }, { stars, speed }) {
  const onFoot = lost[layerOf(layers, stars, speed)];
  const afterStep = lost[layerOf(layers, stars, speed - 1)];
  const afterLeap = lost[layerOf(layers, stars - 1, speed)];
  const speedingUp = stars > 0 && skills.includes('speed') ? lost[layerOf(layers, stars - 1, SPEED_STEPS)] : null;
  const canCharge = stars > 0 && skills.includes('charge');
  const result = [];
  for (let first = 0; first < 16; first += 4) {
    const byTurning = onFoot[first] | onFoot[first + 1] | onFoot[first + 2] | onFoot[first + 3];
    for (let heading = 0; heading < 4; heading++) {
      const shift = stepShifts[heading];
      let stepping = afterStep[first + heading] >> shift;
      if (speed > 0) stepping = stepping & oneStepRoom[heading] | stepping >> shift & twoStepRoom[heading];
      let pairs = byTurning | stepping;
      if (speedingUp) pairs |= speedingUp[first + heading];
      for (let distance = 2; stars > 0 && distance <= BLINK_RANGE; distance++) {
        const starts = leapStarts[heading][distance];
        if (starts !== 0n) pairs |= afterLeap[first + heading] >> shift * BigInt(distance) & starts;
      }
      result.push(canCharge ? pairs | runDown[first + heading] : pairs);
    }
  }
  return result;
}

/**
 * Undoes my half of a frame.
 * @param {Solution} solution
 * @param {number} stars
 * @param {Positions} lostAfter As `chasersBestMove` gives it.
 * @returns {Positions} Where every move of mine leaves me lost.
 */
function myBestMove({ skills, captures }, stars, lostAfter) {
  const canCharge = stars > 0 && skills.includes('charge');
  const result = nowhere();
  const lostAnyway = [];
  for (let its = 0; its < 4; its++) {
    const byTurning = lostAfter[its] & lostAfter[4 + its] & lostAfter[8 + its] & lostAfter[12 + its] & standable;
    let anyway = canCharge ? captures[its] | inLine[its][CHARGE_PACE + 1] : captures[its];
    let safeEntries = portalRows;
    portals.forEach((portal, which) => {
      // From a live portal I go to the other one, with a free turn. A step onto a portal makes it live.
      anyway |= asRow(rowOf(byTurning, exitOf(portal)), liveRowOf(which));
      safeEntries ^= asRow(rowOf(lostAfter[its], liveRowOf(which)) & floor, portal);
    });
    for (let mine = 0; mine < 4; mine++) {
      const byStepping = ((lostAfter[mine * 4 + its] | portalRows) ^ safeEntries) >> stepShifts[mine] * rowShift;
      result[mine * 4 + its] = byTurning & byStepping;
    }
    lostAnyway.push(anyway);
  }
  for (let first = 0; first < 16; first += 4) {
    const unsure = lostToDoubt(result[first] | result[first + 1] | result[first + 2] | result[first + 3]);
    for (let its = 0; its < 4; its++) result[first + its] |= unsure | lostAnyway[its];
  }
  return result;
}

/**
 * A dodge is only as good as my knowledge. I cannot tell which way a chaser faces in grass, nor what
 * it will do on coming out of a portal. There it is taken to face the worst way, a step nearer.
 * @param {PairSet} pairs Those that are lost for some heading of the chaser's.
 * @returns {PairSet} Those that count as lost for every heading.
 */
function lostToDoubt(pairs) {
  const inGrass = pairs & hidden;
  const blurred = inGrass | widened(inGrass) & hiddenNearby;
  if (portals.length === 0) return blurred;
  const gap = BigInt(portals[1] - portals[0]);
  const nearExit = widened(pairs);
  return blurred | (nearExit & portalExits[0]) << gap | (nearExit & portalExits[1]) >> gap;
}

/**
 * Gives a peril to the positions that are lost and have none yet.
 * @param {Solution} solution
 * @param {number} peril
 * @returns {void}
 */
function recordPeril(solution, peril) {
  const { lost, graded, perils } = solution;
  lost.forEach((positions, layer) => positions.forEach((pairs, headings) => {
    const fresh = pairs ^ graded[layer][headings];
    for (let place = 0; place < PERIL_BITS; place++) {
      if (peril >> place & 1) perils[layer][place][headings] |= fresh;
    }
  }));
  solution.graded = lost;
  solution.rowsRead.clear();
}

/**
 * @param {Solution} solution
 * @param {Stance} me
 * @param {number} stars The chaser's.
 * @param {number} speed
 * @returns {PoseSet[]} By bit: the chaser's poses whose peril to me has that bit.
 */
function perilsAt({ layers, perils, rowsRead }, me, stars, speed) {
  const layer = layerOf(layers, stars, speed);
  const row = me.live ? liveRowOf(portals.indexOf(me.cell)) : me.cell;
  const key = (row * 4 + me.heading) * perils.length + layer;
  let found = rowsRead.get(key);
  if (!found) {
    found = perils[layer].map((positions) => {
      let poses = 0n;
      for (let its = 3; its >= 0; its--) poses = poses << rowShift | rowOf(positions[me.heading * 4 + its], row);
      return poses;
    });
    rowsRead.set(key, found);
  }
  return found;
}

/**
 * @param {Arms[]} layers
 * @param {number} stars
 * @param {number} speed
 * @returns {number} The layer that comes nearest. Where there is none for speed, speed counts as a star.
 */
function layerOf(layers, stars, speed) {
  const mostStars = layers[layers.length - 1].stars;
  const held = Math.min(Math.max(stars, 0), mostStars);
  if (layers.length === mostStars + 1) return Math.min(speed > 0 && stars >= 0 ? held + 1 : held, mostStars);
  return speed > 0 ? Math.min(held, mostStars - 1) * (SPEED_STEPS + 1) + speed : held * (SPEED_STEPS + 1);
}

/**
 * @param {number} which Portal 0 or 1.
 * @returns {number} The row that stands for it while it is live: a corner, which no step leads to.
 */
function liveRowOf(which) {
  return which * (size - 1);
}

/**
 * @param {PairSet} pairs
 * @param {number} row
 * @returns {CellSet}
 */
function rowOf(pairs, row) {
  return pairs >> BigInt(row * cellCount) & allCells;
}

/**
 * @param {CellSet} cells
 * @param {number} row
 * @returns {PairSet}
 */
function asRow(cells, row) {
  return cells << BigInt(row * cellCount);
}

// Moving sets of poses

/**
 * @param {PoseSet} poses
 * @param {number} distance
 * @param {PoseSet} blocked
 * @returns {{all: PoseSet, unhindered: PoseSet}} Where they all stop, and those that went the whole way.
 */
function dashed(poses, distance, blocked) {
  let stopped = 0n;
  let moving = poses;
  for (let step = 0; step < distance; step++) {
    stopped |= moving & blocked;
    moving = shifted(moving & ~blocked, 1n);
  }
  return { all: stopped | moving, unhindered: moving };
}

/**
 * @param {PoseSet} poses
 * @param {CellSet} free
 * @returns {PoseSet}
 */
function blinked(poses, free) {
  let landed = 0n;
  for (let heading = 0; heading < 4; heading++) {
    const cells = rowOf(poses, heading);
    const shift = stepShifts[heading];
    let ends = 0n;
    for (let distance = 1; distance <= BLINK_RANGE; distance++) {
      ends |= (cells & blinkStarts[heading][distance]) << shift * BigInt(distance);
    }
    // A blink that would end on me ends just short.
    landed |= asRow((ends | (ends & ~free) >> shift) & free, heading);
  }
  return landed;
}

/**
 * @param {PoseSet} poses
 * @returns {PoseSet} Those that are on a portal, moved to the other one.
 */
function jumped(poses) {
  let result = 0n;
  for (const portal of portals) result |= (poses >> BigInt(portal) & anyHeading) << BigInt(exitOf(portal));
  return result;
}

/**
 * @param {PoseSet} poses
 * @param {bigint} distance Ahead, or back if negative. Obstacles are ignored.
 * @returns {PoseSet}
 */
function shifted(poses, distance) {
  let result = 0n;
  for (let heading = 0; heading < 4; heading++) result |= (poses & facing[heading]) << stepShifts[heading] * distance;
  return result;
}

/**
 * @param {CellSet} free
 * @returns {PoseSet} The poses with no free cell ahead.
 */
function blockedPoses(free) {
  return floor * anyHeading & ~shifted(free * anyHeading, -1n);
}

/**
 * @param {number} cell
 * @param {number} range
 * @returns {PoseSet} The poses that face the cell along a clear line no longer than the range.
 */
function posesAimedAt(cell, range) {
  let poses = 0n;
  for (let heading = 0; heading < 4; heading++) {
    for (let distance = 1; distance <= range && walkable[cell - distance * steps[heading]]; distance++) {
      poses |= bit(heading * cellCount + cell - distance * steps[heading]);
    }
  }
  return poses;
}

/**
 * Searches backwards from a goal, breadth first, over steps and turns.
 * @param {number} goal
 * @param {boolean} jumping Whether a step onto a portal leads to the other one.
 * @returns {Ripples}
 */
function ripplesFrom(goal, jumping) {
  const floorPoses = floor * anyHeading;
  const offPortals = floorPoses & ~jumped(floorPoses);
  const ripples = [];
  let inner = 0n;
  let outer = bit(goal) * anyHeading;
  while (outer !== inner) {
    ripples.push(outer);
    inner = outer;
    const entered = jumping ? inner & offPortals | jumped(inner) : inner;
    outer = (cellsUnder(inner) * anyHeading | shifted(entered, -1n)) & floorPoses;
  }
  return ripples;
}

/**
 * @param {PoseSet} poses
 * @param {Ripples} ripples
 * @returns {number} The frames from the nearest of the poses to a goal.
 */
function framesToGo(poses, ripples) {
  let frames = 0;
  while (frames < ripples.length && (ripples[frames] & poses) === 0n) frames++;
  return frames;
}

// The board

/**
 * @param {MapInfo} mapInfo
 * @returns {void}
 */
function readMap(mapInfo) {
  size = mapInfo.worldSize;
  cellCount = size * size;
  rowShift = BigInt(cellCount);
  steps = [-size, 1, size, -1];
  stepShifts = steps.map(BigInt);
  allCells = bit(cellCount) - 1n;
  anyHeading = 1n | bit(cellCount) | bit(2 * cellCount) | bit(3 * cellCount);
  facing = steps.map((_, heading) => asRow(allCells, heading));
  walkable = Array.from({ length: cellCount }, (_, cell) => {
    const { gx, gz } = placeOf(cell);
    // The border must count as a wall, or a step off one side would wrap round to the other.
    return gx > 0 && gz > 0 && gx < size - 1 && gz < size - 1 && mapInfo.isWalkable(gx, gz);
  });
  blinkStarts = steps.map(() => new Array(BLINK_RANGE + 1).fill(0n));
  for (let cell = 0; cell < cellCount; cell++) {
    if (!walkable[cell]) continue;
    floor |= bit(cell);
    for (let heading = 0; heading < 4; heading++) blinkStarts[heading][blinkDistance(cell, heading)] |= bit(cell);
  }
  grass = setOf(mapInfo.grass.map(cellOf)) & floor;
  portals = mapInfo.portals.length === 2 ? mapInfo.portals.map(cellOf) : [];
  toPortals = portals.map((portal) => ({ byJump: ripplesFrom(portal, true), onFoot: ripplesFrom(portal, false) }));
}

/**
 * @param {number} cell
 * @param {number} heading
 * @returns {number} How far a blink goes, with nobody in the way.
 */
function blinkDistance(cell, heading) {
  const { gx, gz } = placeOf(cell);
  let distance = Math.min([gz, size - 1 - gx, size - 1 - gz, gx][heading], BLINK_RANGE);
  while (distance > 0 && !walkable[cell + distance * steps[heading]]) distance--;
  return distance;
}

/**
 * @param {number} cell
 * @returns {number} The other portal, or the same cell if it is no portal.
 */
function exitOf(cell) {
  return portals.includes(cell) ? portals[0] + portals[1] - cell : cell;
}

/**
 * @param {number} cell
 * @returns {CellSet} The connected grass that it is part of, if any.
 */
function patchAround(cell) {
  let patch = 0n;
  let grown = bit(cell) & grass;
  while (grown !== patch) {
    patch = grown;
    grown = around(patch, 1) & grass;
  }
  return patch;
}

/**
 * @param {CellSet} cells
 * @param {number} distance
 * @returns {CellSet} All within so many steps of them.
 */
function around(cells, distance) {
  let result = cells;
  for (let step = 0; step < distance; step++) result = widened(result) & floor;
  return result;
}

/**
 * @param {bigint} set A CellSet, or a PairSet for its chaser's cells.
 * @returns {bigint} With the four neighbours of each cell, obstacles or not.
 */
function widened(set) {
  return set | set << 1n | set >> 1n | set << stepShifts[SOUTH] | set >> stepShifts[SOUTH];
}

/**
 * @param {PoseSet} poses
 * @returns {CellSet}
 */
function cellsUnder(poses) {
  const folded = poses | poses >> 2n * rowShift;
  return (folded | folded >> rowShift) & allCells;
}

/**
 * @param {number} member
 * @returns {bigint} The set that holds it alone.
 */
function bit(member) {
  return 1n << BigInt(member);
}

/**
 * @param {number[]} cells
 * @returns {CellSet}
 */
function setOf(cells) {
  return cells.reduce((set, cell) => set | bit(cell), 0n);
}

/**
 * @param {bigint} set
 * @returns {number}
 */
function sizeOf(set) {
  return set.toString(2).split('1').length - 1;
}

/**
 * @param {CellSet} cells
 * @returns {Cell[]}
 */
function listCells(cells) {
  const digits = cells.toString(2);
  const places = [];
  for (let at = digits.indexOf('1'); at >= 0; at = digits.indexOf('1', at + 1)) {
    places.push(placeOf(digits.length - 1 - at));
  }
  return places;
}

/**
 * @param {Cell} place
 * @returns {number}
 */
function cellOf(place) {
  return place.gz * size + place.gx;
}

/**
 * @param {number} cell
 * @returns {Cell}
 */
function placeOf(cell) {
  return { gx: cell % size, gz: Math.floor(cell / size) };
}

/**
 * @param {Player} player
 * @returns {number}
 */
function headingOf(player) {
  return steps.indexOf(player.dir.dgz * size + player.dir.dgx);
}
