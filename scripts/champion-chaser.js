// Champion chaser. An evader that sees every move and makes no mistake cannot be caught, so this
// script hunts for mistakes, and takes away the evader's sight when it makes none.
//
// 1. Solving. `init` works backwards from every capture, over all pairs of poses at once. That finds
//    the traps: positions that are won for certain, and deeper ones that are won by guessing well.
// 2. Pursuing. Near the evader it tries two frames of both sides' moves, weighs the evader's by the
//    habits that it has shown in this match, and steers for a trap, which a charge springs.
// 3. Ambushing. Against an evader that keeps its distance or flits between the portals, it collects
//    the stars, vanishes at a post with many lines of attack, and waits for the evader to settle.
//    Then it creeps up through stealth, grass and portals, and charges from hiding.
// 4. Tracking. An unseen evader is a list of weighted guesses, moved on and thinned out each frame.
//
// Sets of positions are BigInts with a bit for each member. An interpreter is slow at loops, but
// shifts and masks a BigInt at the machine's own speed.

// A cell is the number gz * stride + gx. The stride is one less than the map's size, so the east
// wall is the next row's west wall. A pose is a cell and a heading: cell * 4 + heading, where north,
// east, south and west are 0 to 3.

/** No cell, or no pose. */
const NONE = -1;
/** A count of frames that stands for "not reached". */
const NEVER = 255;
/** The frames on which a star that can still be of use appears. */
const STAR_FRAMES = [29, 89];
const BLINK_RANGE = 6;
/** The cells that a charge covers in a frame. */
const CHARGE_PACE = 3;
const STEALTH_STEPS = 5;
/** The most that I can hold: one from the start, and one from each star frame. */
const MOST_STARS = 3;
const SPEED_STEPS = 3;
const HEADINGS = [0, 1, 2, 3];
/** @type {(Command | null)[]} By move. Waiting and the turns are numbered by their quarters clockwise. */
const COMMANDS = [null, 'right', 'back', 'left', 'forward', 'blink', 'charge', 'stealth'];
const WAIT = 0;
const FORWARD = 4;
const BLINK = 5;
const CHARGE = 6;
const STEALTH = 7;

/** The map, as `readMap` leaves it. */
const board = {
  stride: 0,
  cells: 0,
  /** @type {number[]} By heading: what a step adds to a cell. */
  step: [],
  /** @type {number[]} Every cell that is not an obstacle. */
  open: [],
  /** @type {number[]} Both ends, or none. */
  portals: [],
  /** By cell: 1 unless it is an obstacle. */
  walkable: new Uint8Array(0),
  /** By cell: the number of its grass patch, or 0. */
  patch: new Int32Array(0),
  /** By cell: where stopping on it leads. Only a portal leads elsewhere. */
  exit: new Int32Array(0),
  /** By pose: the cells to the first obstacle ahead. */
  clear: new Int32Array(0),
  /** By pose: the cells that a blink covers. */
  leap: new Int32Array(0),
};

/** @type {Helpers} */
let helpers;
/** @type {Debug | undefined} */
let debug;
let frame = 0;
/** The star's cell, or NONE. */
let star = NONE;

/** Myself, as I will be when the command that I am choosing runs. */
const me = { pose: NONE, stars: 1, stealth: 0 };
/** Myself, as of the latest frame. */
const body = {
  cell: NONE,
  stealth: 0,
  /** Whether I stand on a portal that has yet to take me across. */
  jumping: false,
  charging: false,
  /** @type {number[]} The moves that have yet to run. */
  queue: [],
};

/** The evader, as of the last sight of it. */
const evader = {
  pose: NONE,
  stars: 0,
  /** @type {Skill | undefined} */
  skill: undefined,
  seen: true,
  seenOn: 0,
  /** Whether it stands on a portal that has yet to take it across. */
  jumping: false,
  queued: 0,
  lastMove: WAIT,
  /** The frames for which it has kept to its cell. */
  stillFor: 0,
  /** The cell that it has stayed close to, and since when. */
  haunt: NONE,
  hauntSince: 0,
  /** How many times it has gone through a portal. */
  jumps: 0,
};

/** @returns {Skill[]} */
function chooseSkills() {
  return ['charge', 'stealth'];
}

/**
 * @param {MapInfo} mapInfo
 * @param {Config} config
 */
function init(mapInfo, config) {
  helpers = config.helpers;
  debug = config.debug;
  readMap(mapInfo);
  body.cell = cellOf(mapInfo.self);
  evader.haunt = cellOf(mapInfo.opponent);
  evader.pose = evader.haunt * 4 + 2;
  if (board.cells > MOST_CELLS) return;
  masks = makeMasks();
  walks = { onFoot: solveWalks(false), byPortal: solveWalks(true) };
  sneakMasks = makeSneakMasks();
  unsurveyed = board.open.filter((cell) => cell % board.stride % SURVEY_GAP === 2 && Math.floor(cell / board.stride) % SURVEY_GAP === 2);
  traps = [solveTraps(false), solveTraps(true)];
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  if (state.finished) return null;
  frame = state.frame;
  const sighting = helpers.visibleOpponent(state);
  const before = { pose: me.pose, hidden: body.stealth > 0 || hiddenByGrass(body.cell, evader.pose >> 2) };
  watchMyself(state.me, state.star, sighting);
  if (sighting) watchEvader(sighting, before);
  else trackUnseen(state);
  star = state.star ? cellOf(state.star) : NONE;
  // A star still shows on the frame that it is picked up.
  if (star === body.cell || (evader.seen && star === evader.pose >> 2)) star = NONE;
  portalsBlocked = evader.seen && guardsPortal();
  if (frame >= SURVEY_START) survey();

  const move = decide();
  if (move !== WAIT) body.queue.push(move);
  return COMMANDS[move];
}

// Deciding

/** An evader this few frames away is worth more than any star. */
const HOT_PURSUIT = 2;
/** How long the evader must keep still, while I am hidden, to be worth creeping up on. */
const SETTLED = 3;
/** How long to lie in wait for the evader to settle within reach. */
const PATIENCE = 22;
/** A pursuit that costs no more than this is as good as a capture. */
const NEARLY_CAUGHT = 12;
/** No moves are tried against an evader farther off. */
const FAR = 12;
/** From this frame on, pursuit is taken to have failed, and any ambush is worth a try. */
const LATE = 100;
/** An ambush begun after this frame would not be sprung in time. */
const TOO_LATE = 136;
/** How sure I must be of an unseen evader's place to creep up on it. */
const SNEAK_SHARE = 0.4;
/** A pursuit this close is not broken off for an ambush. */
const CLOSE = 3;
/** How long a settled evader is given to move within reach of my ambush. */
const GRACE = 5;
/** An evader unseen for longer than this is searched for, rather than ambushed. */
const COLD_TRAIL = 12;
/** The trail is not cold while I am this sure of its place. */
const TRAIL_SHARE = 0.3;
/** The frames at close quarters after which the evader is taken to dodge without fault. */
const STALEMATE = 10;
/** How near the evader must be for me to vanish with my only star. */
const ARMS_LENGTH = 2;
/** The same, with another star left to charge with. */
const VANISH_RANGE = 4;
/** An evader this near is pursued, rather than waited for or left for a far star. */
const WARM_PURSUIT = 6;
/** How long the evader's idea of where I am goes on growing after I vanish. */
const UNEASE = STEALTH_STEPS;
/** How long a new star is left, to keep up a pursuit. */
const STAR_WAIT = 16;
/** An evader farther off than this, and in no trap, is headed off. */
const NEAR = 8;
/** Being back where I was this many frames ago is dithering. */
const DITHER = { least: 3, most: 12 };
/** How long I then keep to one goal. */
const PUSH_FRAMES = 10;
/** A fleeing evader's odds. A step away from me has 1. */
const FLIGHT_ODDS = { turn: 0.2, wait: 0.1, towardsMe: 0.25 };
const MOST_FLIGHTS = 12;

const ambush = {
  /** The frames for which the evader has not seen me, and how many of them I have spent waiting. */
  hiddenFor: 0,
  waited: 0,
  /** The last frame on which I crept towards the evader. */
  creptOn: -Infinity,
};
/** About how long the evader has dodged me at close quarters. */
let sparring = 0;
/** @type {number[]} By frame of the pursuit: my cell. */
const trail = [];
/** The goal that I keep to, unless the evader jumps again. */
const push = { goal: NONE, until: 0, jumps: 0 };

/** @returns {number} The move: a capture, else a hidden approach, the star, an ambush or the pursuit. */
function decide() {
  const prey = evader.seen ? preyPose() >> 2 : likeliestCell();
  const distance = walkFrames(me.pose, prey);
  const hidden = me.stealth > 0 || hiddenByGrass(me.pose >> 2, prey);
  const creeping = ambush.creptOn === frame - 1;
  ambush.hiddenFor = hidden ? ambush.hiddenFor + 1 : 0;
  if (!hidden) ambush.waited = 0;

  let chase = null;
  if (!evader.seen) chase = distance <= FAR ? pursueUnseen() : null;
  else if (distance <= FAR || me.stealth > 0) chase = pursue([{ pose: preyPose(), weight: 1 }], PLIES);
  const cost = chase ? chase.cost : Infinity;
  // Cover is not given up for a mere chance.
  if (chase && cost <= (creeping ? 0 : me.stealth > 0 ? CERTAIN_ROUNDS + 2 : NEARLY_CAUGHT)) return chase.move;

  const unease = me.stealth > 0 && frame < TOO_LATE - UNEASE ? UNEASE : SETTLED;
  const offGuard = isOffGuard() && (ambush.hiddenFor > unease || creeping);
  const creep = walks && offGuard ? sneak(prey) : NONE;
  if (creep !== NONE) {
    ambush.creptOn = frame;
    return creep;
  }
  if (chase && creeping && cost <= NEARLY_CAUGHT) return chase.move;

  // Dodging at arm's length takes seeing my every move.
  sparring = distance <= CLOSE ? sparring + 1 : Math.max(sparring - 1, 0);
  if (evader.seen && me.stealth === 0 && worthVanishing(distance)) return STEALTH;
  if (chase && me.stealth > 0 && distance <= WARM_PURSUIT) return chase.move;

  // Even a race that looks lost is run: it scares the evader off the star, or leads me to it.
  if (star !== NONE && !starCanWait(distance, cost)) return walkOnto(star);

  // An evader that has settled out of reach is not going to come any nearer.
  if (offGuard && frame - evader.hauntSince > SETTLED + GRACE && ambush.waited > GRACE) ambush.waited = PATIENCE;
  if (walks && ambush.waited < PATIENCE && frame < TOO_LATE + 2 * SETTLED) {
    const spot = me.stealth > 0 ? me.pose >> 2 : distance > CLOSE && frame < TOO_LATE ? choosePost(prey) : NONE;
    if (spot === me.pose >> 2) return hidden ? lurk(prey) : STEALTH;
    if (spot !== NONE) return walkOnto(spot);
  }

  // Short of a sure way in, a spare star still brings me nearer unseen.
  if (me.stealth === 1 && me.stars > 1 && offGuard && frame > LATE) return STEALTH;
  if (evader.seen && mustPush(prey, distance)) return walkOnto(push.goal);
  if (chase && (distance <= NEAR || me.stealth > 0 || chase.move === CHARGE || cost < OPEN_COST)) return chase.move;
  return evader.seen && evader.stillFor < SETTLED ? headOff(distance) : walkOnto(prey);
}

/**
 * An evader can mirror me across an obstacle for ever, unless I keep to one way round.
 * @param {number} prey The evader's cell.
 * @param {number} distance
 */
function mustPush(prey, distance) {
  const cell = me.pose >> 2;
  if (distance <= CLOSE || evader.jumps !== push.jumps || cellsApart(cell, push.goal) <= 1) push.until = 0;
  const dithering = trail.some((was, when) => was === cell && frame - when > DITHER.least && frame - when <= DITHER.most);
  if (dithering && frame >= push.until && distance > CLOSE) Object.assign(push, { goal: prey, until: frame + PUSH_FRAMES, jumps: evader.jumps });
  trail[frame] = cell;
  return frame < push.until;
}

/**
 * @param {number} distance
 * @returns {number} The move towards where the evader is likely to have fled, round corners too.
 */
function headOff(distance) {
  let flights = [[preyPose(), 1]];
  for (let frames = Math.min(distance, LONGEST_LEAD); frames > 0; frames--) {
    /** @type {Map<number, number>} */
    const onward = new Map();
    for (const [pose, chance] of flights) {
      const here = walkFrames(me.pose, pose >> 2);
      const odds = PLAIN_MOVES.map((move) => {
        if (move === WAIT) return FLIGHT_ODDS.wait;
        const facing = move === FORWARD ? pose : moved(pose, move, NONE);
        if (board.clear[facing] === 0) return 0;
        return (move === FORWARD ? 1 : FLIGHT_ODDS.turn) * (walkFrames(me.pose, cellAhead(facing)) > here ? 1 : FLIGHT_ODDS.towardsMe);
      });
      const total = odds.reduce((sum, share) => sum + share);
      odds.forEach((share, i) => {
        const next = moved(pose, PLAIN_MOVES[i], NONE);
        if (share > 0) onward.set(next, (onward.get(next) || 0) + chance * share / total);
      });
    }
    flights = [...onward].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, MOST_FLIGHTS);
  }
  return walkBy((next) => flights.reduce((sum, [pose, chance]) => sum + chance * walkFrames(next, pose >> 2), 0));
}

/**
 * @param {number} distance
 * @returns {boolean} Whether the evader is near enough to be caught once it cannot see me.
 */
function worthVanishing(distance) {
  if (me.stars >= AMBUSH_STARS) return distance <= VANISH_RANGE;
  return me.stars > 0 && distance <= ARMS_LENGTH && sparring >= STALEMATE;
}

/**
 * @param {number} distance
 * @param {number} cost Of the pursuit.
 * @returns {boolean} Whether the pursuit is too promising to break off.
 */
function starCanWait(distance, cost) {
  if (sparring >= STALEMATE) return false;
  if (distance <= HOT_PURSUIT && cost < OPEN_COST) return true;
  const starIsNew = STAR_FRAMES.some((due) => frame >= due && frame < due + STAR_WAIT);
  return starIsNew && evader.seen && evader.jumps === 0 && distance <= WARM_PURSUIT && walkFrames(me.pose, star) > 2 * distance;
}

/** @returns {boolean} Whether the evader has stopped, in a place that I know. */
function isOffGuard() {
  if (evader.seen) return evader.stillFor >= SETTLED || frame - evader.hauntSince >= 3 * SETTLED;
  return frame - evader.seenOn > 2 * SETTLED && (me.stealth > 0 || (frame > LATE && likeliestShare > SNEAK_SHARE));
}

/**
 * @param {number} prey The evader's cell.
 * @returns {number} A move that keeps me where I am, and ready to set off.
 */
function lurk(prey) {
  ambush.waited++;
  const move = walkOnto(prey);
  return move === FORWARD ? WAIT : move;
}

/**
 * @param {number} prey The evader's pose.
 * @param {number} frames How far off I am.
 * @returns {number} The cell to run at: ahead of the evader, to cut its corners.
 */
function aimPoint(prey, frames) {
  return (prey >> 2) + board.step[prey & 3] * Math.min(board.clear[prey], LONGEST_LEAD, Math.floor(frames * LEAD));
}

/** @returns {boolean} Whether the evader is on a portal, or loiters where it can step onto one. */
function guardsPortal() {
  const loitering = evader.jumps > 0 && frame - evader.hauntSince > SETTLED;
  return board.portals.some((cell) => cellsApart(cell, evader.pose >> 2) <= (loitering ? 1 : 0));
}

/** @returns {number} The pose that the evader's next move starts from. */
function preyPose() {
  return evader.jumping && board.exit[evader.pose >> 2] !== body.cell ? board.exit[evader.pose >> 2] * 4 + (evader.pose & 3) : evader.pose;
}

/** @returns {number} 1 if the evader can blink, else 0. */
function itsBlinks() {
  return evader.skill === 'blink' && evader.stars > 0 ? 1 : 0;
}

/**
 * @param {number} goal
 * @returns {number} The step or turn that leads soonest onto the cell.
 */
function walkOnto(goal) {
  return cellAhead(me.pose) === goal ? FORWARD : walkBy((next) => walkFrames(next, goal));
}

/**
 * @param {(pose: number) => number} framesFrom
 * @returns {number} The step or turn that leaves the fewest.
 */
function walkBy(framesFrom) {
  const taken = evader.seen ? evader.pose >> 2 : NONE;
  let [best, fewest] = [WAIT, Infinity];
  for (let move = FORWARD; move > WAIT; move--) {
    const next = settled(me.pose, moved(me.pose, move, taken), taken);
    const frames = next === me.pose ? Infinity : framesFrom(next);
    if (frames < fewest) [best, fewest] = [move, frames];
  }
  return best;
}

// Watching

/**
 * @param {Player} player
 * @param {Cell | null} shownStar
 * @param {Player | null} sighting
 */
function watchMyself(player, shownStar, sighting) {
  const pose = poseOf(player);
  const cell = pose >> 2;
  const taken = sighting ? cellOf(sighting) : NONE;
  const jumped = body.jumping && cell === board.exit[body.cell];
  const ran = body.queue.splice(0, body.queue.length - player.queueLength);
  for (const move of body.charging ? [CHARGE] : ran) {
    if (move === STEALTH) body.stealth = STEALTH_STEPS;
    if (move >= FORWARD && move !== STEALTH && cell !== body.cell && body.stealth > 0) body.stealth--;
  }
  const fullPace = cellsApart(cell, body.cell) >= CHARGE_PACE && board.clear[pose] > 0;
  body.charging = (body.charging || ran.includes(CHARGE)) && fullPace;
  body.jumping = board.exit[cell] !== cell && !jumped && !body.charging && (cell !== body.cell || body.jumping);
  body.cell = cell;

  me.pose = pose;
  me.stealth = body.stealth;
  // A star is counted a frame after it is stepped on, but can be spent at once.
  me.stars = player.stars + (shownStar && cellOf(shownStar) === cell ? 1 : 0);
  // Commands given during a jump or a charge are not lost: they wait, then run two a frame.
  // Planning from where they will start makes the jump free, and the whole charge cost one frame.
  if (body.jumping && board.exit[cell] !== taken) me.pose = board.exit[cell] * 4 + (pose & 3);
  if (body.charging) me.stars++;
  for (const move of body.charging ? [CHARGE, ...body.queue] : body.queue) {
    me.stealth = stealthAfter(me.pose, me.stealth, move);
    me.pose = settled(me.pose, moved(me.pose, move, move === CHARGE ? NONE : taken), taken);
    if (move >= CHARGE) me.stars--;
  }
}

/**
 * @param {number} pose
 * @param {number} stealth
 * @param {number} move
 * @returns {number} The stealth steps left after the move. Each frame of a charge counts as one.
 */
function stealthAfter(pose, stealth, move) {
  if (move === STEALTH) return STEALTH_STEPS;
  const steps = move === CHARGE ? Math.ceil(board.clear[pose] / CHARGE_PACE) : move === FORWARD ? 1 : 0;
  return Math.max(stealth - steps, 0);
}

/**
 * @param {Player} sighting
 * @param {{pose: number, hidden: boolean}} before Myself, when the evader chose its move.
 */
function watchEvader(sighting, before) {
  const pose = poseOf(sighting);
  const cell = pose >> 2;
  const lastCell = evader.pose >> 2;
  const jumped = board.exit[cell] !== cell && cellsApart(lastCell, cell) > cellsApart(lastCell, board.exit[cell]);
  let move = FORWARD;
  if (evader.seen && cell === lastCell) move = (pose - evader.pose) & 3;
  else if (evader.seen && sighting.stars < evader.stars && evader.skill === 'blink') move = BLINK;
  if (evader.seen && frame > 0 && !jumped && evader.queued === 0) learn(before.pose, before.hidden, move);

  evader.jumps += jumped ? 1 : 0;
  evader.jumping = board.exit[cell] !== cell && !jumped && (cell !== lastCell || evader.jumping);
  evader.stillFor = cell === lastCell ? evader.stillFor + 1 : 0;
  if (cellsApart(cell, evader.haunt) > 1) Object.assign(evader, { haunt: cell, hauntSince: frame });
  Object.assign(evader, {
    pose, stars: sighting.stars + (cell === star ? 1 : 0), skill: sighting.skills[0], seen: true, seenOn: frame, queued: sighting.queueLength, lastMove: move,
  });
}

// Predicting the evader

/** By move, before anything is learned: how much an evader favours it when running. */
const RUNNING_PRIOR = [0.06, 0.1, 0.04, 0.1, 0.7, 0.1];
/** The same, when it waited on the last frame. */
const RESTING_PRIOR = [0.6, 0.07, 0.04, 0.07, 0.22, 0.05];
/** How many sightings the priors count as. */
const PRIOR_WEIGHT = 3;
/** How much likelier a move is if it was made in the very same position before. */
const REPEAT_ODDS = 12;
/** A move less likely than this is not looked into. */
const UNLIKELY = 0.04;
/** An evader this many cells away, or fewer, feels pressed. */
const PRESSED = 7;
/** What is left of a turn's odds if it faces these. */
const TURN_ODDS = { toWall: 0.1, toMe: 0.4 };
/** How often an evader is taken to walk into a capture, before anything is learned. */
const BLUNDER_PRIOR = 0.3;
/** How far along my line a careful evader expects a charge. */
const FEARED_RANGE = 7;

/** @type {Map<number, number[]>} By kind of situation: how often each move was made. */
const habits = new Map();
/** @type {Map<number, number>} By both poses: the move that was made last time. */
const precedents = new Map();
/** How often the evader could have walked into a capture, and how often it did. */
const blunders = { offered: 1, made: BLUNDER_PRIOR };

/**
 * @param {number} pose
 * @param {boolean} hidden Whether the evader has lost sight of me.
 * @param {number} prey
 * @param {number} lastMove The evader's.
 * @returns {number} The kind of situation that the evader is in.
 */
function situation(pose, hidden, prey, lastMove) {
  const apart = cellsApart(pose >> 2, prey >> 2);
  const pressure = hidden ? 0 : apart <= PRESSED ? 1 : 2;
  const closing = cellsApart(pose >> 2, cellAhead(prey)) < apart ? 1 : 0;
  const pace = lastMove === WAIT ? 0 : lastMove < FORWARD ? 1 : 2;
  return ((pressure * 3 + pace) * 2 + closing) * 2 + (board.clear[prey] > 0 ? 1 : 0);
}

/**
 * @param {number} pose
 * @param {number} cell
 * @returns {boolean} Whether an evader that moved there could be captured by a step, a turn or a charge.
 */
function withinGrasp(pose, cell) {
  return cellsApart(pose >> 2, cell) === 1 || rangeTo(pose, cell) <= (me.stars > 0 ? FEARED_RANGE : 2);
}

/**
 * @param {number} pose Mine, when the evader chose.
 * @param {boolean} hidden
 * @param {number} move
 */
function learn(pose, hidden, move) {
  const kind = situation(pose, hidden, evader.pose, evader.lastMove);
  const counts = habits.get(kind) || RUNNING_PRIOR.map(() => 0);
  counts[move]++;
  habits.set(kind, counts);
  if (hidden) return;
  precedents.set(pose * board.cells * 4 + evader.pose, move);
  const risky = [WAIT, FORWARD].map((other) => withinGrasp(pose, moved(evader.pose, other, pose >> 2) >> 2));
  if (risky[0] === risky[1]) return;
  blunders.offered++;
  if (risky[move === FORWARD ? 1 : 0] && move !== BLINK) blunders.made++;
}

/**
 * @param {number} pose
 * @param {boolean} hidden
 * @param {number} prey
 * @param {number} lastMove
 * @param {number} blinks
 * @returns {number[]} By move: the chance that the evader makes it.
 */
function predict(pose, hidden, prey, lastMove, blinks) {
  const counts = habits.get(situation(pose, hidden, prey, lastMove));
  const prior = lastMove === WAIT ? RESTING_PRIOR : RUNNING_PRIOR;
  const precedent = hidden ? NONE : precedents.get(pose * board.cells * 4 + prey);
  const apart = cellsApart(pose >> 2, prey >> 2);
  const odds = [0, 0, 0, 0, 0, 0];
  let total = 0;
  for (let move = 0; move <= FORWARD + blinks; move++) {
    const next = moved(prey, move, pose >> 2);
    if (move >= FORWARD && next === prey) continue;
    let weight = prior[move] * PRIOR_WEIGHT + (counts ? counts[move] : 0);
    // A turn is made for the room that it opens up, away from me.
    if (move !== WAIT && move < FORWARD) {
      if (board.clear[next] === 0) weight *= TURN_ODDS.toWall;
      else if (cellsApart(pose >> 2, cellAhead(next)) < apart) weight *= TURN_ODDS.toMe;
    }
    if (!hidden && withinGrasp(pose, next >> 2)) weight *= blunders.made / blunders.offered;
    if (move === precedent) weight = (weight + 1) * REPEAT_ODDS;
    odds[move] = weight;
    total += weight;
  }
  for (let move = 0; move <= BLINK; move++) odds[move] /= total;
  return odds;
}

// Pursuing

// Costs are roughly frames until the capture.

/** How many frames of both sides' moves are tried. The solved tables judge the rest. */
const PLIES = 2;
/** For a trap that needs guesses, on top of half its length. */
const GUESS_COST = 8;
/** For a position with no trap, on top of the distance. */
const OPEN_COST = 30;
/** For a trap that the evader can blink out of. That still disarms it. */
const BLINK_OUT_COST = 9;
/** For a star spent without a capture. */
const STAR_COST = 70;
/** The same, if it is not my last. */
const SPARE_STAR_COST = 6;
/** The same, if an ambush will need it. */
const AMBUSH_STAR_COST = 40;
/** For each frame of a charge. The commands that queue up meanwhile win most of it back. */
const FLIGHT_COST = 0.5;
/** How much likelier than usual the evader is to turn or step aside before a charge. */
const DODGE_ODDS = 8;
/** Ties go to the earlier move. */
const PLAIN_MOVES = [FORWARD, 1, 3, 2, WAIT];
/** From this frame on, a star is not worth keeping. */
const LAST_CHANCE = 147;
/** How far ahead of a running evader to aim, for each frame between us. */
const LEAD = 0.5;
const LONGEST_LEAD = 8;
/** The weight of that point, against the evader's own cell. */
const AIM_SHARE = 0.8;
/** No trap is looked for with the evader farther off than this. */
const TRAP_RANGE = 9;

/** @type {Map<number, number>} This frame's answers of `judge`. */
const judged = new Map();

/**
 * @param {{pose: number, weight: number}[]} preys Where the evader may be. The weights add up to 1.
 * @param {number} plies
 * @returns {{move: number, cost: number}} My best move.
 */
function pursue(preys, plies) {
  judged.clear();
  const hidden = me.stealth > 0 || hiddenByGrass(me.pose >> 2, preys[0].pose >> 2);
  const odds = preys.map(({ pose }) => predict(me.pose, hidden, pose, evader.lastMove, itsBlinks()));
  let best = { move: WAIT, cost: Infinity };
  for (const move of PLAIN_MOVES) {
    let cost = 0;
    preys.forEach(({ pose, weight }, i) => { cost += weight * costOfMove(me.pose, me.stars, move, pose, itsBlinks(), odds[i], plies); });
    if (cost < best.cost) best = { move, cost };
  }
  // Behind a jump or other commands, a charge would start too late to be aimed.
  if (me.stars === 0 || body.charging || body.jumping || body.queue.length > 1) return best;
  const blinks = itsBlinks();
  const cost = preys.reduce((sum, { pose, weight }) => sum + weight * costOfCharge(me.pose, hidden ? Math.max(me.stealth, 1) : 0, pose, evader.lastMove, blinks, 1), 0);
  const sure = evader.seen && rangeTo(me.pose, evader.pose >> 2) <= CHARGE_PACE + 1;
  // An evader about to jump is still on this side when the charge strikes, and on the other for the second frame.
  if (evader.seen && evader.jumping && !sure) return rangeTo(me.pose, preys[0].pose >> 2) <= 2 * CHARGE_PACE + 1 ? { move: CHARGE, cost: 1 } : best;
  return sure || cost < best.cost ? { move: CHARGE, cost: sure ? 0 : cost } : best;
}

/**
 * Follows a charge frame by frame, against the evader's likely moves.
 * @param {number} pose
 * @param {number} unseen For how many more of its moves the evader will not see me.
 * @param {number} prey
 * @param {number} lastMove The evader's.
 * @param {number} blinks
 * @param {number} chance Of having got here. Unlikely branches are written off.
 * @returns {number} The cost to be expected.
 */
function costOfCharge(pose, unseen, prey, lastMove, blinks, chance) {
  if (rangeTo(pose, prey >> 2) <= CHARGE_PACE + 1) return 0;
  const room = board.clear[pose];
  if (room <= CHARGE_PACE || chance < UNLIKELY) {
    const end = settled(pose, moved(pose, CHARGE, NONE), prey >> 2);
    const starCost = frame >= LAST_CHANCE ? 1 : me.stars < 2 ? STAR_COST : evader.jumps > 0 ? AMBUSH_STAR_COST : SPARE_STAR_COST;
    return starCost + Math.max(judge(end, me.stars - 1, prey, blinks, lastMove !== WAIT), OPEN_COST);
  }
  const next = pose + 4 * CHARGE_PACE * board.step[pose & 3];
  const odds = predict(pose, unseen > 0, prey, lastMove, blinks);
  const ends = odds.map((_, move) => settled(prey, moved(prey, move, next >> 2), next >> 2));
  // An evader that sees the charge coming gets out of its way if it can.
  if (unseen <= 0 && rangeTo(pose, prey >> 2) !== NEVER) {
    ends.forEach((end, move) => { if (rangeTo(next, end >> 2) === NEVER || (move !== WAIT && move < FORWARD)) odds[move] *= DODGE_ODDS; });
  }
  const total = odds.reduce((sum, share) => sum + share);
  return odds.reduce((sum, share, move) => (
    share === 0 ? sum : sum + share / total * (FLIGHT_COST + costOfCharge(next, unseen - 1, ends[move], move, move === BLINK ? 0 : blinks, chance * share / total))
  ), 0);
}

/**
 * @param {number} pose
 * @param {number} stars
 * @param {number} move
 * @param {number} prey
 * @param {number} blinks
 * @param {number[]} odds Of the evader's moves.
 * @param {number} plies
 * @returns {number} The cost to be expected.
 */
function costOfMove(pose, stars, move, prey, blinks, odds, plies) {
  const stop = moved(pose, move, prey >> 2);
  if (move >= FORWARD && stop === pose) return NEVER;
  const next = settled(pose, stop, prey >> 2);
  const facing = cellAhead(stop);
  let cost = 0;
  let covered = 0;
  for (let answer = 0; answer <= BLINK; answer++) {
    const chance = odds[answer];
    if (chance < UNLIKELY) continue;
    covered += chance;
    let preyStop = moved(prey, answer, stop >> 2);
    if (preyStop >> 2 === pose >> 2) preyStop = prey;
    if (preyStop >> 2 === facing) continue;
    const preyNext = settled(prey, preyStop, next >> 2);
    const blinksLeft = answer === BLINK ? 0 : blinks;
    let onward = judge(next, stars, preyNext, blinksLeft, answer !== WAIT);
    if (plies > 1 && onward > CERTAIN_ROUNDS) onward = bestCost(next, stars, preyNext, blinksLeft, answer, plies - 1);
    cost += chance * (1 + onward);
  }
  return cost / covered;
}

/**
 * @param {number} pose
 * @param {number} stars
 * @param {number} prey
 * @param {number} blinks
 * @param {number} lastMove The evader's.
 * @param {number} plies
 * @returns {number} The cost of my best move.
 */
function bestCost(pose, stars, prey, blinks, lastMove, plies) {
  const odds = predict(pose, me.stealth > 1, prey, lastMove, blinks);
  let best = Infinity;
  for (let i = 0; i < PLAIN_MOVES.length; i++) {
    const cost = costOfMove(pose, stars, PLAIN_MOVES[i], prey, blinks, odds, plies);
    if (cost < best) best = cost;
  }
  return best;
}

/**
 * @param {number} pose
 * @param {number} stars
 * @param {number} prey
 * @param {number} blinks
 * @param {boolean} running
 * @returns {number} The cost of a position, without looking ahead.
 */
function judge(pose, stars, prey, blinks, running) {
  const key = ((pose * board.cells * 4 + prey) * 8 + stars) * 4 + blinks * 2 + (running ? 1 : 0);
  let cost = judged.get(key);
  if (cost !== undefined) return cost;
  const table = cellsApart(pose >> 2, prey >> 2) <= TRAP_RANGE ? traps[Math.min(stars, 1)] : undefined;
  const trap = table ? lookUp(table, (pose & 3) * 4 + (prey & 3), pose >> 2, prey >> 2) : NEVER;
  if (trap !== NEVER) {
    cost = trap <= CERTAIN_ROUNDS ? trap : GUESS_COST + trap / 2;
    if (blinks && trap > 1) cost += BLINK_OUT_COST;
  } else {
    const frames = walkFrames(pose, prey >> 2);
    cost = OPEN_COST + (running ? frames * (1 - AIM_SHARE) + AIM_SHARE * walkFrames(pose, aimPoint(prey, frames)) : frames);
  }
  judged.set(key, cost);
  return cost;
}

// Tracking the unseen evader

/**
 * One way that the evader can be. `effect` is what is left of its stealth or speed, or 1 in a charge.
 * @typedef {{pose: number, stars: number, effect: number, jumping: boolean, resting: boolean, weight: number}} Guess
 */

const MOST_GUESSES = 160;
/** How many of the likeliest guesses a pursuit is planned against. */
const PURSUED_GUESSES = 6;
/** The share of all the weight that they must hold. */
const PURSUED_SHARE = 0.6;
/** The same, for a charge. */
const CHARGED_SHARE = 0.9;
/** What an unseen evader does next. One that has stopped tends to stay. */
const UNSEEN_ODDS = {
  moving: { wait: 0.2, turn: 0.08, step: 0.56 },
  resting: { wait: 0.94, turn: 0.012, step: 0.024 },
  skillWhenPressed: 0.2,
  skillOtherwise: 0.01,
};
/** How much likelier another place must be to draw me off the one that I am checking. */
const RESOLVE = 2;

/** @type {Guess[]} The likeliest first. The weights add up to 1. */
let guesses = [];
/** The cell that I am on my way to check. */
let suspect = NONE;
/** The chance that the evader is on it or next to it. */
let likeliestShare = 0;

/**
 * Moves every guess on by a frame, and drops those that I would have seen or caught.
 * @param {State} state
 */
function trackUnseen(state) {
  const { pose, stars, jumping } = evader;
  if (evader.seen) guesses = [{ pose, stars, effect: 0, jumping, resting: false, weight: 1 }];
  if (evader.seen && (evader.skill === 'speed' || evader.skill === 'charge')) guesses.push({ ...guesses[0], effect: 1, weight: 0.1 });
  if (star !== NONE && !state.star) {
    // Only the evader can have taken the star, which gives away where it was.
    evader.stars = Math.max(...guesses.map((guess) => guess.stars), 0) + 1;
    guesses = HEADINGS.flatMap((heading) => [1, 3].map((effect) => (
      { pose: star * 4 + heading, stars: 1, effect, jumping: false, resting: false, weight: 1 }
    )));
  }
  const facing = cellAhead(poseOf(state.me));
  // After a jump it may make two moves in a frame.
  if (evader.seen && evader.queued > 0) guesses = advance(guesses, NONE);
  evader.seen = false;
  guesses = advance(guesses, facing);
  if (guesses.length === 0) guesses = guessAnew(facing);
  guesses.sort((a, b) => b.weight - a.weight || a.pose - b.pose);
  guesses.length = Math.min(guesses.length, MOST_GUESSES);
  const total = guesses.reduce((sum, guess) => sum + guess.weight, 0);
  for (const guess of guesses) guess.weight /= total;
  debug?.cells(guesses.map((guess) => placeOf(guess.pose >> 2)), 'orange');
}

/**
 * @param {Guess[]} from
 * @param {number} facing The cell ahead of me, or NONE to keep even the guesses that I would have seen.
 * @returns {Guess[]} All that can follow from them in a frame.
 */
function advance(from, facing) {
  const { skill } = evader;
  const { patch, exit } = board;
  const myCell = body.cell;
  const poses = board.cells * 4;
  /** @type {Map<number, Guess>} */
  const found = new Map();
  /** @type {(pose: number, stars: number, effect: number, jumping: boolean, resting: boolean, weight: number) => void} */
  const add = (pose, stars, effect, jumping, resting, weight) => {
    const cell = pose >> 2;
    const unseen = (skill === 'stealth' && effect > 0) || (patch[cell] !== 0 && patch[cell] !== patch[myCell]);
    if (facing !== NONE && (!unseen || cell === facing || cell === myCell)) return;
    // Which way a resting evader faces hardly matters, and merging them leaves room for more cells.
    const key = ((stars * 8 + effect) * 4 + (jumping ? 2 : 0) + (resting ? 1 : 0)) * poses + (resting ? cell * 4 : pose);
    const same = found.get(key);
    if (same) same.weight += weight;
    else found.set(key, { pose, stars, effect, jumping, resting, weight });
  };
  /** @type {(pose: number, to: number, stars: number, effect: number, weight: number) => void} */
  const arrive = (pose, to, stars, effect, weight) => {
    if (to !== pose) add(to, stars, effect, exit[to >> 2] !== to >> 2, false, weight);
  };
  /** @type {(pose: number, stars: number, weight: number) => void} */
  const dash = (pose, stars, weight) => {
    const room = board.clear[pose];
    arrive(pose, pose + Math.min(room, CHARGE_PACE) * 4 * board.step[pose & 3], stars, room > CHARGE_PACE ? 1 : 0, weight);
  };

  for (const { pose, stars, effect, jumping, resting, weight } of from) {
    if (jumping && exit[pose >> 2] !== myCell) {
      add(exit[pose >> 2] * 4 + (pose & 3), stars, effect, false, false, weight);
      continue;
    }
    if (skill === 'charge' && effect > 0) {
      dash(pose, stars, weight);
      continue;
    }
    const odds = resting ? UNSEEN_ODDS.resting : UNSEEN_ODDS.moving;
    add(pose, stars, effect, false, true, weight * odds.wait);
    for (let quarters = 1; quarters < 4; quarters++) {
      const next = (pose & ~3) | ((pose + quarters) & 3);
      if (board.clear[next] > 0) add(next, stars, effect, false, false, weight * odds.turn);
    }
    const step = moved(pose, FORWARD, myCell);
    arrive(pose, skill === 'speed' && effect > 0 ? moved(step, FORWARD, myCell) : step, stars, Math.max(effect - 1, 0), weight * odds.step);
    if (stars === 0) continue;
    const share = weight * (cellsApart(pose >> 2, myCell) <= PRESSED ? UNSEEN_ODDS.skillWhenPressed : UNSEEN_ODDS.skillOtherwise);
    if (skill === 'blink') arrive(pose, moved(pose, BLINK, myCell), stars - 1, 0, share);
    else if (skill === 'charge') dash(pose, stars - 1, share);
    else add(pose, stars - 1, skill === 'stealth' ? STEALTH_STEPS : SPEED_STEPS, false, false, share);
  }
  return [...found.values()];
}

/**
 * Starts again when every guess has proved wrong.
 * @param {number} facing
 * @returns {Guess[]} Any cell that could hide the evader, favouring those near the last sight of it.
 */
function guessAnew(facing) {
  const stealthy = evader.skill === 'stealth' && evader.stars > 0;
  const hideouts = board.open.filter((cell) => cell !== body.cell && cell !== facing && (stealthy || hiddenByGrass(cell, body.cell)));
  return hideouts.map((cell) => {
    const apart = 1 + cellsApart(cell, evader.pose >> 2);
    return { pose: cell * 4, stars: 0, effect: hiddenByGrass(cell, body.cell) ? 0 : 1, jumping: false, resting: true, weight: 1 / (apart * apart) };
  });
}

/** @returns {number} The cell that is best to check, for its chance and its distance. */
function likeliestCell() {
  /** @type {Map<number, number>} */
  const chances = new Map();
  for (const { pose, weight } of guesses) chances.set(pose >> 2, (chances.get(pose >> 2) || 0) + weight);
  let [best, bestWorth] = [evader.pose >> 2, 0];
  for (const [cell, chance] of chances) {
    const worth = chance * (cell === suspect ? RESOLVE : 1) / (2 + walkFrames(me.pose, cell));
    if (worth > bestWorth) [best, bestWorth] = [cell, worth];
  }
  likeliestShare = guesses.reduce((sum, guess) => sum + (cellsApart(guess.pose >> 2, best) <= 1 ? guess.weight : 0), 0);
  suspect = best;
  debug?.cell(placeOf(best), 'red');
  return best;
}

/** @returns {{move: number, cost: number} | null} My best move, if a few guesses are enough to go by. */
function pursueUnseen() {
  const likeliest = guesses.slice(0, PURSUED_GUESSES);
  const share = likeliest.reduce((sum, guess) => sum + guess.weight, 0);
  if (share < PURSUED_SHARE || frame - evader.seenOn > 3) return null;
  const chase = pursue(likeliest.map(({ pose, weight }) => ({ pose, weight: weight / share })), 1);
  return chase.move === CHARGE && share < CHARGED_SHARE ? null : chase;
}

// Sneaking

/**
 * A set of my own states, with the bit `(stars * 6 + stealth steps) * cells + cell` for each.
 * @typedef {bigint} States
 */

/**
 * The ways to capture an evader that keeps to one cell, without being seen on the way.
 * @typedef {object} Approach
 * @property {States[][]} stages By frames to go, then by heading: where I may be.
 * @property {States[]} starts By heading: where I can set out from, seen or not.
 * @property {States} launches Where I can set out from whichever way I face, and be there soon.
 */

/** The counts of stealth steps that I can have left. */
const STEALTH_LEVELS = STEALTH_STEPS + 1;
const LONGEST_SNEAK = 44;
/** The longest that counts when a post is chosen. */
const QUICK_SNEAK = 24;
/** A shorter charge covers no more ground than a second stealth would. */
const SHORTEST_DASH = 5;
const LONGEST_DASH = CHARGE_PACE * (STEALTH_STEPS - 1);

/** @type {ReturnType<typeof makeSneakMasks>} */
let sneakMasks;
/** @type {Map<number, Approach>} By the evader's cell. */
const approaches = new Map();

/**
 * @param {number} cell
 * @param {number} stars
 * @param {number} stealth
 */
function stateBit(cell, stars, stealth) {
  return 1n << BigInt((Math.min(stars, MOST_STARS) * STEALTH_LEVELS + stealth) * board.cells + cell);
}

/** The sets of states that depend on the map alone. Multiplying cells by `layers` copies them into each. */
function makeSneakMasks() {
  /** @type {(test: (stars: number, stealth: number) => boolean) => States} */
  const layersWhere = (test) => {
    let layers = 0n;
    for (let stars = 0; stars <= MOST_STARS; stars++) {
      for (let stealth = 0; stealth < STEALTH_LEVELS; stealth++) if (test(stars, stealth)) layers |= stateBit(0, stars, stealth);
    }
    return layers;
  };
  const layers = layersWhere(() => true);
  return {
    layers,
    /** By a count of stealth steps: the layers with a star and at least so many. */
    armed: Array.from({ length: STEALTH_LEVELS }, (_, least) => layersWhere((stars, stealth) => stars > 0 && stealth >= least)),
    /** By a count of stealth steps: the states with room for so many more. */
    spent: Array.from({ length: STEALTH_LEVELS }, (_, steps) => layersWhere((_stars, stealth) => stealth + steps <= STEALTH_STEPS) * masks.row),
    plain: layersWhere((_, stealth) => stealth === 0) * masks.row,
    fresh: layersWhere((_, stealth) => stealth === STEALTH_STEPS) * masks.row,
    /** By heading: each length of charge that is worth a star and can be made unseen, and where it starts. */
    dashes: HEADINGS.map((heading) => Array.from({ length: LONGEST_DASH - SHORTEST_DASH + 1 }, (_, i) => ({
      shift: BigInt(board.step[heading] * (SHORTEST_DASH + i)),
      steps: Math.ceil((SHORTEST_DASH + i) / CHARGE_PACE),
      from: bitsOf(board.open.filter((cell) => board.clear[cell * 4 + heading] === SHORTEST_DASH + i)) * layers,
    }))),
    portals: board.portals.map((cell) => bitsOf([cell]) * layers),
    open: bitsOf(board.open),
  };
}

/**
 * @param {number} unseen For how many of its moves the evader will not see me.
 * @param {boolean} pinned Whether it needs a turn before it can step off my line.
 * @returns {number} How far off a resting evader can be for a charge to capture it.
 */
function strikeRange(unseen, pinned) {
  return 1 + CHARGE_PACE * (unseen + 1) + (pinned ? CHARGE_PACE - 1 : 0);
}

/**
 * Searches backwards from the capture, breadth first, through stealth, grass, charges and portals.
 * @param {number} prey The evader's cell.
 * @param {number} facing Its heading, or NONE if that is not known.
 */
function approachTo(prey, facing) {
  const key = prey * 3 + (facing === NONE ? 2 : facing % 2);
  const known = approaches.get(key);
  if (known) return known;
  const { layers, armed, spent, plain, fresh, dashes, portals } = sneakMasks;
  const stepShift = BigInt(board.cells);
  const starShift = BigInt(board.cells * STEALTH_LEVELS);
  const gap = portals.length > 0 ? BigInt(board.portals[1] - board.portals[0]) : 0n;
  const free = (sneakMasks.open & ~bitsOf([prey])) * layers;
  const cover = (bitsOf(board.open.filter((cell) => hiddenByGrass(cell, prey))) * layers | ~plain) & free;
  const goals = HEADINGS.map((heading) => {
    const pinned = facing !== NONE && facing % 2 === heading % 2;
    let states = 0n;
    for (let range = 1; range <= board.clear[prey * 4 + (heading ^ 2)]; range++) {
      const cell = prey - range * board.step[heading];
      let unseen = 0;
      while (strikeRange(unseen, pinned) < range) unseen++;
      const stealth = unseen === 1 && hiddenByGrass(cell, prey) ? 0 : unseen;
      if (stealth <= STEALTH_STEPS) states |= (range === 1 ? layers : armed[stealth]) << BigInt(cell);
    }
    return states;
  });

  let starts = goals;
  let launches = 0n;
  const stages = [goals];
  for (let frames = 0; frames < LONGEST_SNEAK; frames++) {
    const stage = stages[frames];
    const byTurning = stage[0] | stage[1] | stage[2] | stage[3];
    starts = starts.map((earlier, heading) => {
      let arrivals = stage[heading];
      if (gap) arrivals = arrivals & ~(portals[0] | portals[1]) | (arrivals & portals[1]) >> gap | (arrivals & portals[0]) << gap;
      const shift = masks.itsShift[heading];
      const stepping = arrivals >> shift & free;
      const vanishing = (stage[heading] & fresh) >> stepShift * BigInt(STEALTH_STEPS);
      let spending = vanishing | vanishing << stepShift;
      for (const dash of dashes[heading]) {
        spending |= (arrivals >> dash.shift & dash.from & spent[dash.steps]) << stepShift * BigInt(dash.steps);
      }
      spending <<= starShift;
      return (earlier | byTurning | stepping & plain | (stepping & ~fresh) << stepShift | spending) & free;
    });
    if (frames < QUICK_SNEAK) launches = starts[0] & starts[1] & starts[2] & starts[3];
    const next = starts.map((set, heading) => set & cover | goals[heading]);
    if (next.every((set, heading) => set === stage[heading])) break;
    stages.push(next);
  }
  const approach = { stages, starts, launches };
  approaches.set(key, approach);
  return approach;
}

/**
 * @param {number} prey The evader's cell.
 * @returns {number} The next move of the quickest unseen way to it, or NONE.
 */
function sneak(prey) {
  const facing = evader.seen && evader.stillFor >= SETTLED && itsBlinks() === 0 ? evader.pose & 3 : NONE;
  const { stages, starts } = approachTo(prey, facing);
  /** @param {number} stars */
  const enough = (stars) => (starts[me.pose & 3] & stateBit(me.pose >> 2, stars, me.stealth)) !== 0n;
  if (!enough(me.stars)) return NONE;
  // While there is time for another try, the stars that this one can do without are kept.
  let stars = me.stars;
  while (frame < LATE && stars > 0 && enough(stars - 1)) stars--;
  if (stages[0][me.pose & 3] & stateBit(me.pose >> 2, stars, me.stealth)) return cellAhead(me.pose) === prey ? WAIT : CHARGE;
  let [best, fewest] = [NONE, stages.length];
  for (const move of stars > 0 ? [...PLAIN_MOVES, STEALTH, CHARGE] : PLAIN_MOVES) {
    const next = settled(me.pose, moved(me.pose, move, prey), prey);
    if (next === me.pose && move !== STEALTH) continue;
    if (move === CHARGE && board.clear[me.pose] > me.stealth * CHARGE_PACE) continue;
    const stealth = stealthAfter(me.pose, me.stealth, move);
    const state = stateBit(next >> 2, move >= CHARGE ? stars - 1 : stars, stealth);
    const frames = stages.findIndex((stage) => stage[next & 3] & state);
    if (frames >= 0 && frames < fewest) [best, fewest] = [move, frames];
  }
  return best;
}

/** The gap between the cells that stand for "anywhere" when posts are rated. */
const SURVEY_GAP = 5;
/** A match that ends sooner has no need of posts. */
const SURVEY_START = 16;
/** How many such cells the two portals count as. */
const PORTALS_WEIGHT = 8;
/** The same, once the evader has gone through them. */
const USED_PORTALS_WEIGHT = 40;
/** One star to vanish with, and one to strike with. */
const AMBUSH_STARS = 2;
/** The chance that the evader will settle where it is now. */
const STAY_CHANCE = 0.6;
/** The frames between second thoughts about a post. */
const RERATE = 8;
/** The least that an ambush takes. */
const AMBUSH_FRAMES = 8;
/** What a post loses for each frame by which I would get there too late. */
const OVERDUE_COST = 0.03;
/** What a post loses for each frame of the way there, as a share of all the places. */
const POST_TRAVEL_COST = 0.008;
/** The share of the places that a post must cover to be tried while a star is still to come. */
const EARLY_COVER = 0.75;
/** The same, after the last star. */
const LATE_COVER = 0.3;

/** @type {number[]} The cells whose approaches have yet to be counted in `coverage`. */
let unsurveyed = [];
/** By stars, then by cell: how many of the surveyed cells can be reached from there unseen. */
const coverage = { surveyed: 0, counts: /** @type {Uint8Array[]} */ ([]) };
/** My post, what it was chosen for, and the share of places that it covers. */
const post = { cell: NONE, stars: 0, prey: NONE, cover: 0, wantedOn: -Infinity };

/**
 * @param {number} prey The evader's cell.
 * @param {number} stars
 * @returns {string} Read from the end: '1' for each cell from which that many stars get me to it unseen.
 */
function launchPoints(prey, stars) {
  return (approachTo(prey, NONE).launches >> BigInt(stars * STEALTH_LEVELS * board.cells) & masks.row).toString(2).padStart(board.cells, '0');
}

/** Counts one more cell in `coverage`. A cell a frame keeps every frame short. */
function survey() {
  const prey = unsurveyed.pop();
  if (prey === undefined) return;
  coverage.surveyed++;
  for (let stars = AMBUSH_STARS; stars <= MOST_STARS; stars++) {
    const counts = coverage.counts[stars] || (coverage.counts[stars] = new Uint8Array(board.cells));
    const points = launchPoints(prey, stars);
    for (let at = points.indexOf('1'); at >= 0; at = points.indexOf('1', at + 1)) counts[board.cells - 1 - at]++;
  }
}

/**
 * An evader that loses sight of me moves off and then settles, often by a portal. A good post is
 * one from which most such places can be reached unseen.
 * @param {number} prey The evader's cell.
 * @returns {number} The cell to vanish on, or NONE if it is not the time for an ambush.
 */
function choosePost(prey) {
  const stars = Math.min(me.stars, MOST_STARS);
  const starDueSoon = frame > STAR_FRAMES[1] - AMBUSH_FRAMES && frame < STAR_FRAMES[1];
  const pursuitFailed = frame >= LATE || evader.jumps > 0 || stars === MOST_STARS;
  const lost = frame - evader.seenOn > COLD_TRAIL && post.wantedOn < frame - 1 && likeliestShare < TRAIL_SHARE;
  if (lost || stars < AMBUSH_STARS || !pursuitFailed || starDueSoon || coverage.surveyed === 0) return NONE;
  const outdated = cellsApart(prey, post.prey) > 1 && (post.cell === me.pose >> 2 || frame % RERATE === 0);
  if (post.stars !== stars || post.wantedOn < frame - 1 || outdated) ratePosts(stars, prey);
  post.wantedOn = frame;
  debug?.label(placeOf(post.cell), 'post');
  return post.cover >= (frame < STAR_FRAMES[1] ? EARLY_COVER : LATE_COVER) ? post.cell : NONE;
}

/**
 * Sets `post` to the best one.
 * @param {number} stars
 * @param {number} prey
 */
function ratePosts(stars, prey) {
  const toPrey = launchPoints(prey, stars);
  const portalsWeight = evader.jumps > 0 ? USED_PORTALS_WEIGHT : PORTALS_WEIGHT;
  const byPortal = board.portals.map((cell) => launchPoints(cell, stars));
  let bestWorth = -Infinity;
  for (const cell of board.open) {
    if (board.exit[cell] !== cell) continue;
    const portals = byPortal.filter((points) => points[board.cells - 1 - cell] === '1').length;
    // The evader picks the portal, so one alone is worth far less than half of both.
    const elsewhere = (coverage.counts[stars][cell] + portalsWeight * portals * portals / 4) / (coverage.surveyed + portalsWeight);
    const cover = elsewhere * (1 - STAY_CHANCE) + (toPrey[board.cells - 1 - cell] === '1' ? STAY_CHANCE : 0);
    if (cover <= bestWorth) continue;
    const frames = walkFrames(me.pose, cell);
    const worth = cover - POST_TRAVEL_COST * frames - OVERDUE_COST * Math.max(frame + frames + AMBUSH_FRAMES - TOO_LATE, 0);
    if (worth <= bestWorth) continue;
    bestWorth = worth;
    Object.assign(post, { cell, stars, prey, cover });
  }
}

// Solving the chase

/**
 * A set of pairs of cells, mine and the evader's, with the bit `mine * cells + its` for each. One
 * shift moves either of us a step in all 330,000 pairs at once, in native code.
 * @typedef {bigint} Pairs
 */

/** @typedef {Pairs[]} Positions By `myHeading * 4 + itsHeading`: the pairs in which we face so. */

/**
 * For each pair in some growing sets, the round in which it joined.
 * @typedef {object} Table
 * @property {number} rounds
 * @property {Pairs[][]} digits By bit, then by set: a Gray code of how many rounds the pair has been in for.
 * @property {Map<number, bigint[]>} rows The digits for one set and one cell of mine.
 */

/** The rounds in which portals are worked in. They are too dear for every round. */
const CHECKPOINTS = [0, 1, 2, 3, 4, 6, 9, 13, 18];
/** The longest trap that is looked for. */
const ROUNDS = 24;
/** A capture found in this many rounds needs no guess. */
const CERTAIN_ROUNDS = 4;
/** Longer walks than this count as impossible. */
const LONGEST_WALK = 63;
/** A larger map is too slow to solve, and is played by distance alone. */
const MOST_CELLS = 900;
/** An evader this near a portal's exit can be gone, or on it, before I am through. */
const EXIT_GUARD = 2;

/** @type {Table[]} The traps without a star, and with one. One charge ends the chase, so more add nothing. */
let traps = [];
/** @type {ReturnType<typeof makeMasks>} */
let masks;
/** @type {{onFoot: Table, byPortal: Table} | null} Null on a map that is too large to solve. */
let walks = null;
/** Nobody can come through a portal while its exit is stood on. */
let portalsBlocked = false;

/**
 * @param {number[]} cells
 * @returns {bigint} One bit for each.
 */
function bitsOf(cells) {
  let bits = 0n;
  for (let i = 0; i < cells.length; i++) bits |= 1n << BigInt(cells[i]);
  return bits;
}

/**
 * @param {number[]} mine
 * @param {bigint} its
 * @returns {Pairs} Each of my cells with each of the evader's.
 */
function pairsOf(mine, its) {
  let rows = new Array(board.cells).fill(0n);
  for (let i = 0; i < mine.length; i++) rows[mine[i]] = its;
  // Joining neighbours keeps the numbers small until the last few joins.
  for (let width = BigInt(board.cells); rows.length > 1; width *= 2n) {
    const joined = [];
    for (let i = 0; i < rows.length; i += 2) joined.push(rows[i + 1] ? rows[i] | rows[i + 1] << width : rows[i]);
    rows = joined;
  }
  return rows[0];
}

/** The sets of pairs that depend on the map alone. Those in arrays go by heading. */
function makeMasks() {
  const { cells, open, portals, step } = board;
  const everyCell = Array.from({ length: cells }, (_, cell) => cell);
  const row = (1n << BigInt(cells)) - 1n;
  const column = pairsOf(everyCell, 1n);
  const all = column * row;
  /** @param {number[]} its */
  const evaderOn = (its) => column * bitsOf(its);
  /** @param {number[]} mine */
  const meOn = (mine) => pairsOf(mine, row);
  const together = open.reduce((pairs, cell) => pairs | 1n << BigInt(cell * cells + cell), 0n);
  const onFoot = meOn(open.filter((cell) => board.exit[cell] === cell));
  const legal = meOn(open) & evaderOn(open) & (all ^ together);
  const itsShift = step.map(BigInt);
  const myShift = step.map((offset) => BigInt(offset * cells));
  const inLine = HEADINGS.map((heading) => {
    const byRange = [together];
    for (let range = 1; range <= 2 * CHARGE_PACE + 1; range++) byRange.push(byRange[range - 1] << itsShift[heading] & legal);
    return byRange;
  });
  /** @type {(heading: number, most: number) => Pairs} */
  const within = (heading, most) => inLine[heading].slice(1, most + 1).reduce((a, b) => a | b);
  const itsPortals = evaderOn(portals);
  return {
    all, row, legal, itsShift, myShift, itsPortals,
    illegal: all ^ legal,
    itsGround: all ^ itsPortals,
    caught: HEADINGS.map((heading) => within(heading, 1)),
    struck: HEADINGS.map((heading) => within(heading, CHARGE_PACE + 1)),
    runDown: HEADINGS.map((heading) => within(heading, 2 * CHARGE_PACE + 1)),
    // A step of the evader's that is not a plain one is judged elsewhere, or is the same as waiting.
    noPlainStep: HEADINGS.map((heading) => all ^ ((legal & (all ^ itsPortals)) >> itsShift[heading] & all)),
    myPlainStep: HEADINGS.map((heading) => onFoot >> myShift[heading] & legal),
    onPortal: portals.map((cell) => evaderOn([cell])),
    awayFrom: portals.map((exit) => bitsOf(open.filter((cell) => cellsApart(cell, exit) > EXIT_GUARD))),
  };
}

/**
 * @param {Pairs} won
 * @param {Pairs} exposed Where the evader is caught before it can jump.
 * @returns {Pairs} The pairs with the evader just arrived on a portal that are won after its jump.
 */
function wonAfterItsJump(won, exposed) {
  const [first, second] = board.portals;
  if (first === undefined) return 0n;
  const gap = BigInt(second - first);
  return (won & masks.onPortal[1]) >> gap | (won & masks.onPortal[0]) << gap | exposed;
}

/**
 * @param {Pairs} targets
 * @param {number} heading
 * @param {bigint[]} allowed By exit: the cells that the evader may be on.
 * @returns {Pairs} The pairs from which a step through a portal leads into those.
 */
function wonByMyJump(targets, heading, allowed) {
  let won = 0n;
  board.portals.forEach((entry, end) => {
    const from = entry - board.step[heading];
    if (!board.walkable[from]) return;
    const exitRow = targets >> BigInt(board.exit[entry] * board.cells) & allowed[1 - end];
    won |= (exitRow & ~bitsOf([entry, from])) << BigInt(from * board.cells);
  });
  return won;
}

/**
 * @param {Positions} won
 * @param {Positions} noJumpOut Where the evader has no jump to a position that is not won.
 * @returns {Positions} Those from which all its moves lead into the won ones.
 */
function beforeItsMove(won, noJumpOut) {
  const before = [];
  for (let at = 0; at < 16; at += 4) {
    const turnsFail = won[at] & won[at + 1] & won[at + 2] & won[at + 3] & masks.legal;
    for (let its = 0; its < 4; its++) {
      before.push(turnsFail & (won[at + its] >> masks.itsShift[its] | masks.noPlainStep[its]) & noJumpOut[at + its]);
    }
  }
  return before;
}

/**
 * @param {Positions} won
 * @param {Positions} byJump Where a jump of mine ends in a won position.
 * @returns {Positions} Those from which some move of mine leads into the won ones.
 */
function beforeMyMove(won, byJump) {
  const byTurning = HEADINGS.map((its) => won[its] | won[4 + its] | won[8 + its] | won[12 + its]);
  return won.map((pairs, at) => byTurning[at & 3] | pairs >> masks.myShift[at >> 2] & masks.myPlainStep[at >> 2] | byJump[at]);
}

/**
 * Works backwards from the captures, a frame a round. In the first rounds I must choose before the
 * evader does, so the capture is certain. In the later ones I may answer its move, which in play
 * means guessing it. A portal jump counts as taking no time, since the command given during it is
 * made up for on the next frame.
 * @param {boolean} armed Whether I have a star to charge with.
 */
function solveTraps(armed) {
  const { caught, struck, itsGround, illegal, itsShift } = masks;
  const exposed = (armed ? struck : caught).map((pairs) => pairs & masks.itsPortals);
  const anywhereElse = itsGround | illegal;
  /** @type {Positions} */
  let wins = new Array(16).fill(0n);
  let [byJump, noJumpOut] = [wins, wins];
  const table = newTable(ROUNDS, 16);

  for (let round = 0; round < ROUNDS; round++) {
    const checkpoint = CHECKPOINTS.includes(round);
    const guessing = round >= CERTAIN_ROUNDS;
    let won = wins.map((pairs, at) => pairs | caught[at >> 2]);
    for (const mine of guessing ? [true, false] : [false, true]) {
      if (checkpoint && mine) {
        byJump = won.map((pairs, at) => wonByMyJump(pairs, at >> 2, masks.awayFrom));
      } else if (checkpoint) {
        noJumpOut = won.map((pairs, at) => (wonAfterItsJump(pairs, exposed[at >> 2]) | anywhereElse) >> itsShift[at & 3]);
      }
      won = mine ? beforeMyMove(won, byJump) : beforeItsMove(won, noJumpOut);
    }
    if (armed && round === 0) won = won.map((pairs, at) => pairs | struck[at >> 2]);
    if (armed && round === 1) won = won.map((pairs, at) => pairs | wonByLongCharge(at >> 2, at & 3));
    wins = wins.map((pairs, at) => pairs | won[at]);
    tally(table, round, wins);
  }
  return table;
}

/**
 * @param {number} mine
 * @param {number} its
 * @returns {Pairs} The pairs in which the evader faces along my line, and cannot leave it before a charge's second frame.
 */
function wonByLongCharge(mine, its) {
  const { runDown, itsShift, itsGround, illegal } = masks;
  return runDown[mine] & ((runDown[mine] & itsGround | illegal) >> itsShift[its]);
}

/**
 * @param {boolean} byPortal
 * @returns {Table} By heading: the frames from each cell to facing each other one.
 */
function solveWalks(byPortal) {
  const table = newTable(LONGEST_WALK, 4);
  const allowed = board.portals.map(() => (byPortal ? masks.row : 0n));
  let reached = masks.caught;
  for (let round = 0; round < LONGEST_WALK; round++) {
    const byTurning = reached[0] | reached[1] | reached[2] | reached[3];
    reached = reached.map((pairs, heading) => (
      byTurning | pairs >> masks.myShift[heading] & masks.myPlainStep[heading] | wonByMyJump(pairs, heading, allowed)
    ));
    tally(table, round, reached);
  }
  return table;
}

/**
 * @param {number} pose
 * @param {number} cell
 * @returns {number} The frames that it takes to face the cell from next to it.
 */
function walkFrames(pose, cell) {
  if (cell === cellAhead(pose) || cell === pose >> 2) return 0;
  if (!walks) return cellsApart(cellAhead(pose), cell);
  return Math.min(lookUp(portalsBlocked ? walks.onFoot : walks.byPortal, pose & 3, pose >> 2, cell), LONGEST_WALK);
}

/**
 * @param {number} rounds
 * @param {number} sets
 */
function newTable(rounds, sets) {
  return { rounds, digits: Array.from({ length: 32 - Math.clz32(rounds) }, () => new Array(sets).fill(0n)), rows: new Map() };
}

/**
 * Counts a round for each pair in the sets. In Gray code that changes one digit only.
 * @param {Table} table
 * @param {number} round
 * @param {Pairs[]} sets
 */
function tally(table, round, sets) {
  const left = table.rounds - round;
  const digit = table.digits[31 - Math.clz32(left & -left)];
  sets.forEach((pairs, set) => { digit[set] ^= pairs; });
}

/**
 * @param {Table} table
 * @param {number} set
 * @param {number} mine
 * @param {number} its
 * @returns {number} The round in which the pair joined the set, from 1, or NEVER.
 */
function lookUp(table, set, mine, its) {
  let rows = table.rows.get(mine * 16 + set);
  if (!rows) {
    const offset = BigInt(mine * board.cells);
    rows = table.digits.map((digit) => digit[set] >> offset & masks.row);
    table.rows.set(mine * 16 + set, rows);
  }
  const cell = 1n << BigInt(its);
  let rounds = 0;
  for (let bit = rows.length - 1; bit >= 0; bit--) rounds = rounds * 2 + ((rounds & 1) ^ (rows[bit] & cell ? 1 : 0));
  return rounds ? table.rounds + 1 - rounds : NEVER;
}

// The board

/** @param {MapInfo} mapInfo */
function readMap(mapInfo) {
  const stride = mapInfo.worldSize - 1;
  const cells = stride * stride;
  const step = [-stride, 1, stride, -1];
  const walkable = new Uint8Array(cells);
  Object.assign(board, { stride, cells, step, walkable });
  board.exit = new Int32Array(cells).map((_, cell) => cell);
  for (let gz = 1; gz < stride; gz++) {
    for (let gx = 1; gx < stride; gx++) {
      if (mapInfo.grid[gz][gx] === 1) continue;
      walkable[gz * stride + gx] = 1;
      board.open.push(gz * stride + gx);
    }
  }
  if (mapInfo.portals.length === 2) board.portals = mapInfo.portals.map(cellOf);
  board.portals.forEach((cell, end) => { board.exit[cell] = board.portals[1 - end]; });

  board.clear = new Int32Array(cells * 4);
  board.leap = new Int32Array(cells * 4);
  for (const cell of board.open) {
    const [gx, gz] = [cell % stride, Math.floor(cell / stride)];
    const toWall = [gz, stride - gx, stride - gz, gx];
    for (let heading = 0; heading < 4; heading++) {
      let clear = 0;
      while (walkable[cell + (clear + 1) * step[heading]]) clear++;
      let leap = Math.min(BLINK_RANGE, toWall[heading] - 1);
      while (!walkable[cell + leap * step[heading]]) leap--;
      board.clear[cell * 4 + heading] = clear;
      board.leap[cell * 4 + heading] = leap;
    }
  }

  board.patch = new Int32Array(cells);
  const unsorted = new Set(mapInfo.grass.map(cellOf));
  for (const root of unsorted) {
    const patch = [root];
    unsorted.delete(root);
    for (const cell of patch) {
      board.patch[cell] = root;
      for (const offset of step) if (unsorted.delete(cell + offset)) patch.push(cell + offset);
    }
  }
}

/** @param {Cell} place */
function cellOf(place) {
  return place.gz * board.stride + place.gx;
}

/** @param {number} cell */
function placeOf(cell) {
  return { gx: cell % board.stride, gz: Math.floor(cell / board.stride) };
}

/** @param {Player} player */
function poseOf(player) {
  return cellOf(player) * 4 + board.step.indexOf(player.dir.dgz * board.stride + player.dir.dgx);
}

/**
 * @param {number} a
 * @param {number} b
 */
function cellsApart(a, b) {
  const stride = board.stride;
  return Math.abs(a % stride - b % stride) + Math.abs((a / stride | 0) - (b / stride | 0));
}

/** @param {number} pose */
function cellAhead(pose) {
  return (pose >> 2) + board.step[pose & 3];
}

/**
 * @param {number} pose
 * @param {number} move A charge is followed to its end.
 * @param {number} taken The opponent's cell, or NONE.
 * @returns {number} The pose after the move, before any portal jump.
 */
function moved(pose, move, taken) {
  if (move < FORWARD) return (pose & ~3) | ((pose + move) & 3);
  if (move === STEALTH) return pose;
  const step = board.step[pose & 3];
  if (move === CHARGE) return pose + 4 * step * Math.min(board.clear[pose], rangeTo(pose, taken) - 1);
  let cell = (pose >> 2) + (move === FORWARD ? step : step * board.leap[pose]);
  while (cell === taken || !board.walkable[cell]) {
    if (cell === pose >> 2) break;
    cell -= step;
  }
  return cell * 4 + (pose & 3);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} taken The opponent's cell, or NONE.
 * @returns {number} The pose after any portal jump that a move from one pose to another sets off.
 */
function settled(from, to, taken) {
  const exit = board.exit[to >> 2];
  return from >> 2 === to >> 2 || exit === taken ? to : exit * 4 + (to & 3);
}

/**
 * @param {number} pose
 * @param {number} target
 * @returns {number} How many cells straight ahead the target is, with nothing between, or NEVER.
 */
function rangeTo(pose, target) {
  const range = (target - (pose >> 2)) / board.step[pose & 3];
  return range >= 1 && range <= board.clear[pose] && range % 1 === 0 ? range : NEVER;
}

/**
 * @param {number} cell
 * @param {number} viewer The cell that it is seen from.
 */
function hiddenByGrass(cell, viewer) {
  return board.patch[cell] !== 0 && board.patch[cell] !== board.patch[viewer];
}

