// Champion chaser. An evader that sees every move and makes no mistake cannot be caught, so this
// script hunts for mistakes, and takes away the evader's sight when it makes none. Each frame it:
//
// 1. Tracks. The evader is a list of weighted guesses: one while it is seen, many when it is not.
// 2. Forecasts. The guesses are moved on seven frames, by the habits shown in this match.
// 3. Measures each move's merits. Does it head the evader off, or shrink its room? Does it lead into
//    a trap that `init` has solved? Is it on a way that ends in a capture without my being seen?
// 4. Weighs them. What a merit is worth depends on the situation: with two stars and an evader at
//    rest, a hidden way is worth more than a short one. The weights are at the end of the file.
//
// Sets are BigInts with a bit for each member. An interpreter is slow at loops, but shifts and
// masks a BigInt at the machine's own speed.

// A cell is the number gz * stride + gx. The stride is one less than the map's size, so the east
// wall is the next row's west wall. A pose is a cell and a heading: cell * 4 + heading, where north,
// east, south and west are 0 to 3.

/** @typedef {bigint} Cells */

/** No cell, or no pose. */
const NONE = -1;
/** A count of frames that stands for "not reached". */
const NEVER = 255;
/** The frames on which a star that can still be of use appears. */
const STAR_FRAMES = [29, 89];
const LAST_FRAME = 149;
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
const BACK = 2;
const FORWARD = 4;
/** The evader's moves end with this one, which stands for whatever skill it has. */
const BLINK = 5;
const CHARGE = 6;
const STEALTH = 7;

/** The map, as `readMap` leaves it. */
const board = {
  stride: 0,
  cells: 0,
  /** @type {number[]} By heading: what a step adds to a cell. */
  step: [],
  /** @type {bigint[]} The same, as the left shift of a set. A negative one shifts right. */
  shift: [],
  /** @type {number[]} Every cell that is not an obstacle. */
  open: [],
  /** @type {number[]} Both ends, or none. */
  portals: [],
  openSet: 0n,
  grassSet: 0n,
  portalSet: 0n,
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
  lastMove: WAIT,
  /** The pose in which the evader last saw me, and how many frames ago. */
  shown: NONE,
  hiddenFor: 0,
};

/** The evader, as of the last sight of it. */
const evader = {
  pose: NONE,
  stars: 0,
  /** @type {Skill | undefined} */
  skill: undefined,
  seen: true,
  /** Whether it stands on a portal that has yet to take it across. */
  jumping: false,
  queued: 0,
  pace: 2,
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
  body.shown = body.cell * 4 + 2;
  evader.haunt = prey.cell = cellOf(mapInfo.opponent);
  evader.pose = evader.haunt * 4 + 2;
  guesses = [{ pose: evader.pose, stars: 0, effect: 0, jumping: false, pace: evader.pace, weight: 1 }];
  sneakMasks = makeSneakMasks();
  if (board.cells <= MOST_CELLS) traps = solveAllTraps();
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  if (state.finished) return null;
  frame = state.frame;
  const sighting = helpers.visibleOpponent(state);
  const starsShown = me.stars;
  watchMyself(state.me, state.star, sighting);
  if (sighting) watchEvader(sighting, starsShown);
  else trackUnseen(state, starsShown);
  star = state.star ? cellOf(state.star) : NONE;
  // A star still shows on the frame that it is picked up.
  if (star === body.cell || (evader.seen && star === evader.pose >> 2)) star = NONE;
  portalsBlocked = guardsPortal();
  findPrey();
  body.hiddenFor = body.stealth > 0 || hiddenByGrass(body.cell, prey.cell) ? body.hiddenFor + 1 : 0;
  if (body.hiddenFor === 0) body.shown = poseOf(state.me);
  makeForecast();

  const move = decide();
  if (move !== WAIT) body.queue.push(move);
  body.lastMove = move;
  return COMMANDS[move];
}

// Deciding

/** @typedef {Record<string, number | boolean>} Measures Each is of about the size of 1. */
/** @typedef {{sneak: number, longSneak: number}} Quickest The fewest frames that any move's hidden way takes. */

/** Ties go to the earlier move. */
const MY_MOVES = [FORWARD, 1, 3, BACK, WAIT, STEALTH, CHARGE];

/** @returns {number} The move whose merits are worth most in this situation. */
function decide() {
  const scene = surveyScene();
  const outlooks = MY_MOVES.filter(isWorthTrying).map((move) => outlookAfter(move, scene));
  const waiting = outlooks.filter(({ move }) => move === WAIT)[0];
  remember(waiting.gaps.toPrey);
  // A charge strikes before the evader moves.
  const sure = evader.seen && !body.jumping && rangeTo(me.pose, evader.pose >> 2) <= strikeRange(0);
  if (sure && isWorthTrying(CHARGE)) return CHARGE;

  const quickest = { sneak: Math.min(...outlooks.map(({ sneak }) => sneak)), longSneak: Math.min(...outlooks.map(({ longSneak }) => longSneak)) };
  const worths = weighMerits(describeSituation(scene, outlooks, waiting, quickest));
  let [best, most] = [WAIT, -Infinity];
  for (const outlook of outlooks) {
    const merits = describeMerits(outlook, waiting, quickest);
    let total = 0;
    for (const name in merits) total += worths[name] * Number(merits[name]);
    if (total > most) [best, most] = [outlook.move, total];
  }
  return best;
}

/** @param {number} move */
function isWorthTrying(move) {
  if (move === FORWARD) return moved(me.pose, FORWARD, evader.seen ? prey.cell : NONE) !== me.pose;
  if (move === STEALTH) return me.stars > 0 && me.stealth <= 1;
  // Behind other commands, a charge would start too late to be aimed.
  return move !== CHARGE || (me.stars > 0 && board.clear[me.pose] > 0 && !body.charging && body.queue.length <= 1);
}

/**
 * The situation stirs each of a few moods, or leaves it at nothing. Each mood values the merits in
 * its own way, and the stronger it is, the more say it has.
 * @param {Measures} situation
 * @returns {Record<string, number>} What each merit is worth now.
 */
function weighMerits(situation) {
  const moods = STIRS.always.slice();
  for (const name in situation) {
    const amount = Number(situation[name]);
    const row = STIRS[name];
    if (amount !== 0) for (let mood = 0; mood < row.length; mood++) moods[mood] += amount * row[mood];
  }
  const says = moods.map((strength) => Math.max(strength, 0));
  /** @type {Record<string, number>} */
  const worths = {};
  for (const name in VALUES) {
    const row = VALUES[name];
    let worth = 0;
    for (let mood = 0; mood < row.length; mood++) worth += says[mood] * row[mood];
    worths[name] = worth;
  }
  return worths;
}

// Measuring

/** A post farther from the evader than this is no better. */
const FARTHEST_POST = 21;
/** How far from the evader a post in grass must be. */
const GRASS_POST = 10;

/** Running averages over the last few dozen frames. */
const lately = { distance: 20, gaining: 0, tailing: 0, lost: 0, rut: 0 };
/** @type {number[]} By frame: my cell. */
const trail = [];
/** @type {Map<number, number>} By cell: how often I have come onto it. */
const visits = new Map();

/** @typedef {(value: number, limit: number) => number} Scale */
/** @type {Scale} Rises from 0 to 1 at the limit. */
const upTo = (value, limit) => Math.min(value, limit) / limit;
/** @type {Scale} Falls from 1 to 0 at the limit. */
const within = (value, limit) => 1 - upTo(value, limit);
/** @type {Scale} */
const clamp = (value, limit) => Math.max(Math.min(value, limit), -limit);

/** @param {number} distance */
function remember(distance) {
  const cell = me.pose >> 2;
  lately.gaining += 0.15 * (clamp(lately.distance - distance, 2) - lately.gaining);
  lately.distance = distance;
  lately.tailing += 0.05 * (Number(distance <= 9) - lately.tailing);
  lately.lost += 0.03 * (Number(!evader.seen) - lately.lost);
  trail[frame] = cell;
  if (trail[frame - 1] === cell) return;
  lately.rut += 0.08 * (Number(visits.has(cell)) - lately.rut);
  visits.set(cell, (visits.get(cell) || 0) + 1);
}

/** What holds whichever move I make. */
function surveyScene() {
  const its = walkFrom(prey.pose);
  const [first = prey.cell, second = first] = board.portals;
  // A jump puts both portals at much the same distance.
  const gap = framesTo(its, first) - framesTo(its, second);
  const secondIsNearer = Math.abs(gap) > 1 ? gap > 0 : cellsApart(prey.cell, first) > cellsApart(prey.cell, second);
  const [nearPortal, otherPortal] = secondIsNearer ? [second, first] : [first, second];

  // An ambush takes a star to vanish with and one to strike with. The farther off it starts, the
  // less it disturbs the evader. One that starts in grass does not disturb it at all.
  const posts = me.stars >= 2 ? postsFor(prey.cell) : 0n;
  /** @param {number} frames */
  const beyond = (frames) => (frames > 0 ? posts & ~its.rings[frames - 1] : posts);
  let farthest = 0;
  while (farthest < FARTHEST_POST && beyond(farthest + 1)) farthest++;
  return {
    its, nearPortal, otherPortal, farthest,
    farPosts: beyond(farthest - 1),
    grassPosts: beyond(Math.min(farthest - 1, GRASS_POST)) & board.grassSet,
    portalPosts: me.stars >= 2 ? postsFor(first) & postsFor(second) : 0n,
    resting: meanOf(guesses, (_, { pace }) => Math.max(pace - 1, 0) / (RESTED - 1)),
  };
}

/** @typedef {ReturnType<typeof surveyScene>} Scene */
/** @typedef {ReturnType<typeof outlookAfter>} Outlook */

/**
 * @param {number} move
 * @param {Scene} scene
 */
function outlookAfter(move, scene) {
  const taken = evader.seen ? prey.cell : NONE;
  const stop = moved(me.pose, move, move === CHARGE ? NONE : taken);
  const pose = settled(me.pose, stop, taken);
  const [stars, stealth] = [me.stars - (move >= CHARGE ? 1 : 0), stealthAfter(move)];
  const [walk, onFoot] = [walkFrom(pose), walkFrom(pose, true)];
  const worthPlanning = me.stars >= 2 || unseenMoves(me.pose, me.stealth) > 0 || scene.resting > 0.5;
  /** @param {number} extra Stars that I pretend to have. */
  const sneak = (extra) => {
    if (!worthPlanning || me.stars + extra > MOST_STARS) return NEVER;
    if (move === CHARGE && sneakFrames(me.pose, me.stars + extra, me.stealth) === 0) return 0;
    if (move === CHARGE && board.clear[me.pose] > CHARGE_PACE * me.stealth) return NEVER;
    return Math.min(sneakFrames(pose, stars + extra, stealth) + 1, NEVER);
  };
  /** @param {number} frames */
  const toForecast = (frames) => meanOf(forecast[frames], (cell) => framesTo(walk, cell));
  const [mine, its] = [placeOf(pose >> 2), placeOf(prey.cell)];
  const room = territory(scene.its, walk);
  return {
    move, stop, pose, stars, stealth,
    sneak: sneak(0),
    // A way that is one star short still ends close to the evader.
    longSneak: sneak(1),
    trap: meanOf(forecast[1], (_, guess) => within(trapLevel(pose, stars, guess.pose), TRAP_ROUNDS.length)),
    territory: sizeOf(room.cells),
    run: room.run,
    /** The cells that I can soon reach, and so win a new star on. */
    central: sizeOf(walk.rings[14]),
    /** Frames or cells. Fewer are better. */
    gaps: {
      toPrey: framesTo(walk, prey.cell),
      toNext: toForecast(1),
      toSoon: toForecast(4),
      toLater: toForecast(7),
      onFoot: framesTo(onFoot, prey.cell),
      apart: cellsApart(pose >> 2, prey.cell),
      align: Math.min(Math.abs(mine.gx - its.gx), Math.abs(mine.gz - its.gz)),
      toStar: star === NONE ? 0 : framesTo(walk, star),
      toNearPortal: framesTo(onFoot, scene.nearPortal),
      toOtherPortal: framesTo(onFoot, scene.otherPortal),
      toFarPost: firstToMeet(walk.rings, scene.farPosts),
      toGrassPost: firstToMeet(walk.rings, scene.grassPosts),
      toPortalsPost: firstToMeet(walk.rings, scene.portalPosts),
    },
  };
}

/**
 * @param {number} pose
 * @param {number} stealth
 * @returns {number} For how many of its moves the evader would not see a charge from there.
 */
function unseenMoves(pose, stealth) {
  return stealth || Number(hiddenByGrass(pose >> 2, prey.cell));
}

/** @returns {Measures} What a charge would do. */
function describeCharge() {
  const unseen = unseenMoves(me.pose, me.stealth);
  let [hitUnseen, hitSeen] = [0, 0];
  forecast.slice(0, LAST_FRAME - frame + 1).forEach((then, frames) => {
    const hit = meanOf(then, (cell) => rangeTo(me.pose, cell) > CHARGE_PACE * frames && rangeTo(me.pose, cell) <= strikeRange(frames));
    if (frames <= unseen) hitUnseen = Math.max(hitUnseen, hit);
    else hitSeen = Math.max(hitSeen, hit / (frames - unseen));
  });
  return {
    charge: true, hitUnseen, hitSeen,
    // An evader that faces along my line needs a turn before it can step off it.
    pinned: evader.seen && rangeTo(me.pose, prey.cell) <= strikeRange(unseen + 1) && (prey.pose & 1) === (me.pose & 1),
    sweep: meanOf(guesses, (cell) => rangeTo(me.pose, cell) !== NEVER),
  };
}

/**
 * @param {Outlook} after
 * @param {Outlook} waiting
 * @param {Quickest} quickest
 * @returns {Measures} The merits of a move, most of them beside staying where I am.
 */
function describeMerits(after, waiting, quickest) {
  const { move, pose, stars } = after;
  const cell = pose >> 2;
  const facing = cellAhead(after.stop);
  const unseen = unseenMoves(pose, after.stealth);
  /** @param {number} range */
  const inLine = (range) => stars > 0 && meanOf(forecast[1], (its) => rangeTo(pose, its) <= range);
  /** @type {Measures} */
  const merits = {
    wait: move === WAIT,
    step: move === FORWARD,
    back: move === BACK,
    vanish: move === STEALTH,
    ...(move === CHARGE ? describeCharge() : { capture: meanOf(forecast[1], (its) => its === facing) }),
    struck: inLine(strikeRange(0)),
    inReach: inLine(strikeRange(unseen)),
    trap: after.trap,
    certainTrap: meanOf(forecast[1], (_, guess) => trapLevel(pose, stars, guess.pose) <= CERTAIN_LEVEL),
    territory: clamp((waiting.territory - after.territory) / (5 + waiting.territory / 10), 2),
    run: clamp((waiting.run - after.run) / 2, 2),
    central: clamp((after.central - waiting.central) / 25, 2),
    room: upTo(board.clear[pose], 6),
    hidden: unseen > 0,
    grass: hiddenByGrass(cell, prey.cell),
    way: after.sneak < NEVER,
    sneak: after.sneak < NEVER && after.sneak === quickest.sneak,
    longSneak: after.longSneak < NEVER && after.longSneak === quickest.longSneak,
    // The chance that the move finds an unseen evader.
    reveal: !evader.seen && meanOf(guesses, (its, { effect }) => its === facing || (board.patch[its] !== 0 && !isHidden(its, effect, cell))),
    // These three tell when I am going round in circles.
    turnAgain: isTurn(move) && isTurn(body.lastMove),
    retread: move === FORWARD && trail.slice(-13, -2).includes(cell),
    worn: upTo(visits.get(move === FORWARD ? cell : isTurn(move) ? facing : NONE) || 0, 3),
  };
  const [before, now] = /** @type {Record<string, number>[]} */ ([waiting.gaps, after.gaps]);
  for (const name in now) merits[name] = clamp((before[name] - now[name]) / 1.5, 2);
  return merits;
}

/**
 * @param {Scene} scene
 * @param {Outlook[]} outlooks
 * @param {Outlook} waiting
 * @param {Quickest} quickest
 * @returns {Measures}
 */
function describeSituation(scene, outlooks, waiting, quickest) {
  const { gaps } = waiting;
  const nextStar = STAR_FRAMES.find((due) => due > frame) || NEVER;
  return {
    time: frame / (LAST_FRAME + 1),
    late: within(LAST_FRAME - frame, 30),
    lastChance: within(LAST_FRAME - frame, 6),
    beforeFirstStar: frame < STAR_FRAMES[0],
    beforeLastStar: frame < STAR_FRAMES[1],
    starSoon: within(nextStar - frame, 16),
    star: star !== NONE,
    starDistance: gaps.toStar / 25,
    starRace: star !== NONE && clamp((framesTo(scene.its, star) - gaps.toStar) / 6, 1),

    // Myself
    oneStar: me.stars >= 1,
    twoStars: me.stars >= 2,
    threeStars: me.stars >= 3,
    stealth: me.stealth / STEALTH_STEPS,
    inGrass: hiddenByGrass(me.pose >> 2, prey.cell),
    hiddenFor: upTo(body.hiddenFor, UNEASE),
    longHidden: upTo(body.hiddenFor, 24),
    lag: body.charging || body.jumping || body.queue.length > 0,
    myPortal: within(Math.min(gaps.toNearPortal, gaps.toOtherPortal), 10),
    rut: lately.rut,

    // The evader
    seen: evader.seen,
    certainty: prey.chance,
    lost: lately.lost,
    preyInGrass: board.patch[prey.cell] !== 0,
    itBlinks: evader.stars > 0 && evader.skill === 'blink',
    fleeing: board.clear[prey.pose] > 0 && framesTo(walkFrom(me.pose), cellAhead(prey.pose)) > gaps.toPrey,
    resting: scene.resting,
    haunting: upTo(frame - evader.hauntSince, 12),
    jumps: upTo(evader.jumps, 3),
    guarding: portalsBlocked,
    itsPortal: within(framesTo(scene.its, scene.nearPortal), 10),

    // The pursuit
    distance: gaps.toPrey / 25,
    near: within(gaps.toPrey, 12),
    close: within(gaps.toPrey, 6),
    onFoot: gaps.onFoot / 25,
    apart: gaps.apart / 25,
    gaining: lately.gaining,
    tailing: lately.tailing,
    territory: waiting.territory / 300,
    cornered: within(waiting.territory, 60),
    portalLead: clamp((gaps.toNearPortal - framesTo(walkFrom(prey.pose, true), scene.nearPortal)) / 10, 1),
    trap: Math.max(...outlooks.map(({ trap }) => trap)),

    // The ambush
    shownDistance: framesTo(walkFrom(body.shown), prey.cell) / 25,
    way: quickest.sneak < NEVER,
    longWay: quickest.longSneak < NEVER,
    wayFrames: quickest.sneak < NEVER && quickest.sneak / 25,
    farPost: scene.farthest / 20,
    toGrassPost: within(gaps.toGrassPost, 20),
  };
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
  if (body.jumping && board.exit[cell] !== taken) me.pose = jumpedFrom(pose);
  if (body.charging) me.stars++;
  for (const move of body.charging ? [CHARGE, ...body.queue] : body.queue) {
    me.stealth = stealthAfter(move);
    me.pose = settled(me.pose, moved(me.pose, move, move === CHARGE ? NONE : taken), taken);
    if (move >= CHARGE) me.stars--;
  }
  me.stars = Math.max(Math.min(me.stars, MOST_STARS), 0);
}

/**
 * @param {number} move
 * @returns {number} The stealth steps that I have left after it. Each frame of a charge counts as one.
 */
function stealthAfter(move) {
  if (move === STEALTH) return STEALTH_STEPS;
  const steps = move === CHARGE ? Math.ceil(board.clear[me.pose] / CHARGE_PACE) : move === FORWARD ? 1 : 0;
  return Math.max(me.stealth - steps, 0);
}

/**
 * @param {Player} sighting
 * @param {number} myStars As they were when the evader chose its move.
 */
function watchEvader(sighting, myStars) {
  const pose = poseOf(sighting);
  const cell = pose >> 2;
  const lastCell = evader.pose >> 2;
  const jumped = board.exit[cell] !== cell && cellsApart(lastCell, cell) > cellsApart(lastCell, board.exit[cell]);
  let move = FORWARD;
  if (evader.seen && sighting.stars < evader.stars && lastCell !== star) move = BLINK;
  else if (evader.seen && cell === lastCell) move = (pose - evader.pose) & 3;
  if (evader.seen && frame > 0 && !jumped && evader.queued === 0) learnHabits(move, myStars);

  const jumping = board.exit[cell] !== cell && !jumped && (cell !== lastCell || evader.jumping);
  const stars = Math.min(sighting.stars + (cell === star ? 1 : 0), MOST_STARS - 1);
  const pace = paceAfter(evader.pace, move);
  if (jumped) evader.jumps++;
  if (cellsApart(cell, evader.haunt) > 1) Object.assign(evader, { haunt: cell, hauntSince: frame });
  Object.assign(evader, { pose, stars, jumping, pace, skill: sighting.skills[0], seen: true, queued: sighting.queueLength });
  guesses = [{ pose, stars, effect: 0, jumping, pace, weight: 1 }];
}

/** @returns {boolean} Whether the evader stays on a portal, or loiters where it can step onto one. */
function guardsPortal() {
  const loitering = evader.jumps > 0 && frame - evader.hauntSince > 3;
  return evader.seen && !evader.jumping && board.portals.some((cell) => cellsApart(cell, evader.pose >> 2) <= (loitering ? 1 : 0));
}

// Predicting the evader

/**
 * One way that the evader can be. `effect` is what is left of its stealth or speed, or 1 in a charge.
 * `pace` is 0 after a step, 1 after a turn, and from 2 to RESTED as it goes on waiting.
 * @typedef {{pose: number, stars: number, effect: number, jumping: boolean, pace: number, weight: number}} Guess
 */

const RESTED = 4;
/** For so many frames after I vanish, the evader is still getting away from where I was. */
const UNEASE = 6;

/**
 * How much evaders favour a move, fitted to many matches. All that apply are multiplied. A row gives
 * six sorts of move: a wait, a step away from me, another step, a turn away, another turn, a skill.
 */
const ODDS = {
  byPace: [
    [0.4, 4.5, 3.4, 1.4, 0.75, 0.48],
    [0.42, 5.3, 3, 0.6, 0.61, 1.7],
    [2.1, 1.1, 0.95, 1.2, 1, 0.3],
    [5.8, 0.86, 0.48, 1.1, 0.67, 0.52],
    [11, 0.82, 0.47, 0.91, 0.47, 0.24],
  ],
  /** Four rows for while it sees me, from near to far, and three for after I vanish. */
  byPressure: [
    [0.54, 1.7, 0.44, 1.5, 0.96, 1.5],
    [0.76, 2.7, 0.9, 1.6, 0.54, 1.1],
    [1.1, 2, 1.6, 1.1, 0.69, 0.45],
    [2, 1.3, 2.7, 0.69, 0.9, 0.15],
    [1.1, 2.2, 0.86, 0.84, 0.51, 1.4],
    [1.8, 1.9, 1.5, 0.82, 0.6, 0.44],
    [3, 1.3, 1.2, 0.67, 0.74, 0.43],
  ],
  /** By the clear cells that the turn leaves ahead. */
  turnByRoom: [0.14, 0.52, 0.69, 1.5],
  turnBack: 0.63,
  waitInCover: 2.7,
  moveInCover: 1.5,
  towardsStar: 1.4,
  blunder: 0.054,
};

/** Each habit starts as if it had been seen this often, just as expected. */
const HABIT_PRIOR = 3;
/** By pressure, rest and sort of move: how often the evader has made it, and how often I expected it to. */
const habits = Array.from({ length: ODDS.byPressure.length * 2 * 6 }, () => ({ made: HABIT_PRIOR, expected: HABIT_PRIOR }));
/** The same, for moves that end within my grasp. */
const blunders = { made: HABIT_PRIOR, expected: HABIT_PRIOR };

/**
 * @param {number} pace
 * @param {number} move
 */
function paceAfter(pace, move) {
  return move === WAIT ? Math.min(Math.max(pace, 1) + 1, RESTED) : move < FORWARD ? 1 : 0;
}

/**
 * @param {number} frames From where the evader last saw me to where it is.
 * @param {number} lead How far into the future that is.
 * @returns {number} The row of `ODDS.byPressure`.
 */
function pressureOn(frames, lead) {
  if (body.hiddenFor > 0) return body.hiddenFor + lead > UNEASE ? 6 : frames <= 10 ? 4 : 5;
  const gap = frames - lead;
  return gap <= 5 ? 0 : gap <= 10 ? 1 : gap <= 16 ? 2 : 3;
}

/**
 * @param {number} cell
 * @param {number} myStars
 * @returns {boolean} Whether an evader that moved there would be risking a step, a turn or a charge of mine.
 */
function withinGrasp(cell, myStars) {
  const [aside, ahead] = myStars > 0 ? [strikeRange(0), strikeRange(1) + 1] : [1, 2];
  return HEADINGS.some((quarters) => rangeTo(moved(body.shown, quarters, NONE), cell) <= (quarters === 0 ? ahead : aside));
}

/**
 * @param {Guess} guess
 * @param {number} lead How many frames into the future the guess is.
 * @param {number} myStars
 * @returns {{move: number, chance: number, habit: number, blunder: boolean}[]} What the evader may do next.
 */
function predict({ pose, stars, effect, pace }, lead, myStars) {
  const cell = pose >> 2;
  const threat = walkFrom(body.shown);
  const frames = framesTo(threat, cell);
  const pressure = pressureOn(frames, lead);
  const choices = [];
  let total = 0;
  for (let move = WAIT; move <= (stars > 0 ? BLINK : FORWARD); move++) {
    const facing = isTurn(move) ? moved(pose, move, NONE) : pose;
    const room = board.clear[facing];
    const next = cellAhead(facing);
    if (move === FORWARD && (room === 0 || next === body.cell)) continue;
    const end = move === FORWARD ? next : cell;
    const heads = move !== WAIT && move !== BLINK;
    const sort = heads ? (move === FORWARD ? 1 : 3) + (room > 0 && framesTo(threat, next) > frames ? 0 : 1) : move;
    const habit = (pressure * 2 + (pace >= 2 ? 1 : 0)) * 6 + sort;
    let chance = ODDS.byPace[pace][sort] * ODDS.byPressure[pressure][sort] * habits[habit].made / habits[habit].expected;
    if (isTurn(move)) chance *= ODDS.turnByRoom[room < 3 ? room : 3] * (move === BACK ? ODDS.turnBack : 1);
    if (heads && star !== NONE && cellsApart(next, star) < cellsApart(cell, star)) chance *= ODDS.towardsStar;
    const covered = board.patch[end] !== 0 || (evader.skill === 'stealth' && effect > (move === FORWARD ? 1 : 0));
    if (covered && move !== BLINK) chance *= move === WAIT ? ODDS.waitInCover : ODDS.moveInCover;
    const blunder = pressure < 2 && lead === 0 && move !== BLINK && withinGrasp(end, myStars);
    if (blunder) chance *= ODDS.blunder * blunders.made / blunders.expected;
    choices.push({ move, chance, habit, blunder });
    total += chance;
  }
  for (let i = 0; i < choices.length; i++) choices[i].chance /= total;
  return choices;
}

/**
 * @param {number} made The evader's move.
 * @param {number} myStars
 */
function learnHabits(made, myStars) {
  for (const { move, chance, habit, blunder } of predict(guesses[0], 0, myStars)) {
    for (const tally of blunder ? [habits[habit], blunders] : [habits[habit]]) {
      tally.expected += chance;
      if (move === made) tally.made++;
    }
  }
}

// Tracking and forecasting

const MOST_GUESSES = 96;
/** By frames from now: how many guesses the forecast keeps. */
const FORECAST_SIZES = [24, 16, 8, 8, 8, 8, 8, 8];
/** A forecast leaves out anything less likely. */
const UNLIKELY = 0.003;
/** How much likelier another place must be to draw me off the one that I am checking. */
const RESOLVE = 2;

/** @type {Guess[]} The likeliest first. The weights add up to 1. */
let guesses = [];
/** @type {Guess[][]} By frames from now. */
let forecast = [];
/** Where I take the evader to be, and how sure I am of the cell. */
const prey = { cell: NONE, pose: NONE, chance: 1 };

/**
 * Moves every guess on by a frame, and drops those that I would have seen or caught.
 * @param {State} state
 * @param {number} myStars As they were when the evader chose its move.
 */
function trackUnseen(state, myStars) {
  if (evader.seen && (evader.skill === 'speed' || evader.skill === 'charge')) guesses.push({ ...guesses[0], effect: 1, weight: 0.1 });
  if (star !== NONE && !state.star && me.stars <= myStars) {
    // The evader has taken the star, which gives away where it was.
    evader.stars = Math.min(evader.stars + 1, MOST_STARS - 1);
    guesses = HEADINGS.flatMap((heading) => [1, 3].map((effect) => (
      { pose: star * 4 + heading, stars: 1, effect, jumping: false, pace: 0, weight: 1 / 8 }
    )));
  }
  const facing = cellAhead(poseOf(state.me));
  // After a jump it may make two moves in a frame.
  if (evader.seen && evader.queued > 0) guesses = advance(guesses, 0, myStars, NONE);
  evader.seen = false;
  guesses = advance(guesses, 0, myStars, facing);
  guesses = likeliest(guesses.length > 0 ? guesses : guessAnew(facing), MOST_GUESSES);
  debug?.cells(guesses.map((guess) => placeOf(guess.pose >> 2)), 'orange');
}

function makeForecast() {
  let latest = guesses;
  forecast = FORECAST_SIZES.map((size, frames) => {
    const next = frames > 0 ? advance(latest, frames - 1, me.stars, NONE) : [];
    latest = likeliest(next.length > 0 ? next : latest.map((guess) => ({ ...guess })), size);
    return latest;
  });
  debug?.cells(latest.map((guess) => placeOf(guess.pose >> 2)), 'yellow');
}

/**
 * @param {Guess[]} all They are changed.
 * @param {number} most
 * @returns {Guess[]} The likeliest, with weights that add up to 1.
 */
function likeliest(all, most) {
  const kept = all.sort((a, b) => b.weight - a.weight).slice(0, most);
  const total = meanOf(kept, () => true);
  for (const guess of kept) guess.weight /= total;
  return kept;
}

/**
 * @param {Guess[]} some
 * @param {(cell: number, guess: Guess) => number | boolean} measure
 * @returns {number} Its mean, which for a test is the chance that it holds.
 */
function meanOf(some, measure) {
  let sum = 0;
  for (let i = 0; i < some.length; i++) sum += some[i].weight * +measure(some[i].pose >> 2, some[i]);
  return sum;
}

/**
 * @param {Guess[]} from
 * @param {number} lead How many frames into the future they are.
 * @param {number} myStars
 * @param {number} facing The cell ahead of me. NONE makes a forecast, which keeps what I would see.
 * @returns {Guess[]} All that can follow from them in a frame.
 */
function advance(from, lead, myStars, facing) {
  const { skill } = evader;
  const { exit } = board;
  const myCell = body.cell;
  const poses = board.cells * 4;
  /** @type {Map<number, Guess>} */
  const found = new Map();
  /** @type {(pose: number, stars: number, effect: number, jumping: boolean, pace: number, weight: number) => void} */
  const add = (pose, stars, effect, jumping, pace, weight) => {
    const cell = pose >> 2;
    if (facing !== NONE && (cell === facing || cell === myCell || !isHidden(cell, effect, myCell))) return;
    // Which way a resting evader faces hardly matters, and merging them leaves room for more cells.
    const key = (((stars * 8 + effect) * 8 + pace) * 2 + (jumping ? 1 : 0)) * poses + (pace >= 3 ? cell * 4 : pose);
    const same = found.get(key);
    if (same) same.weight += weight;
    else found.set(key, { pose, stars, effect, jumping, pace, weight });
  };
  /** @type {(pose: number, to: number, stars: number, effect: number, weight: number) => void} */
  const arrive = (pose, to, stars, effect, weight) => {
    const jumping = to !== pose && exit[to >> 2] !== to >> 2;
    // A forecast lets a jump take no time, since the frame is made up for afterwards.
    if (jumping && facing === NONE && exit[to >> 2] !== myCell) add(jumpedFrom(to), stars, effect, false, 0, weight);
    else add(to, stars, effect, jumping, 0, weight);
  };
  /** @type {(pose: number, stars: number, weight: number) => void} */
  const dash = (pose, stars, weight) => {
    const room = board.clear[pose];
    arrive(pose, pose + Math.min(room, CHARGE_PACE) * 4 * board.step[pose & 3], stars, room > CHARGE_PACE ? 1 : 0, weight);
  };

  for (const guess of from) {
    const { pose, stars, effect } = guess;
    if (guess.jumping && exit[pose >> 2] !== myCell) {
      add(jumpedFrom(pose), stars, effect, false, 0, guess.weight);
      continue;
    }
    if (skill === 'charge' && effect > 0) {
      dash(pose, stars, guess.weight);
      continue;
    }
    const choices = predict(guess, lead, myStars);
    for (let i = 0; i < choices.length; i++) {
      const { move } = choices[i];
      const weight = guess.weight * choices[i].chance;
      if (weight <= (facing === NONE ? UNLIKELY : 0)) continue;
      const next = moved(pose, move, myCell);
      if (move < FORWARD) add(next, stars, effect, false, paceAfter(guess.pace, move), weight);
      else if (move === FORWARD) arrive(pose, skill === 'speed' && effect > 0 ? moved(next, FORWARD, myCell) : next, stars, effect > 0 ? effect - 1 : 0, weight);
      else if (skill === 'blink') arrive(pose, next, stars - 1, 0, weight);
      else if (skill === 'charge') dash(pose, stars - 1, weight);
      else add(pose, stars - 1, skill === 'stealth' ? STEALTH_STEPS : SPEED_STEPS, false, 1, weight);
    }
  }
  return [...found.values()];
}

/**
 * @param {number} cell The evader's.
 * @param {number} effect
 * @param {number} myCell
 */
function isHidden(cell, effect, myCell) {
  return (evader.skill === 'stealth' && effect > 0) || hiddenByGrass(cell, myCell);
}

/**
 * Starts again when every guess has proved wrong.
 * @param {number} facing
 * @returns {Guess[]} Any cell that could hide the evader, favouring those near where I took it to be.
 */
function guessAnew(facing) {
  const stealthy = evader.skill === 'stealth' && evader.stars > 0;
  const hideouts = board.open.filter((cell) => cell !== body.cell && cell !== facing && (stealthy || hiddenByGrass(cell, body.cell)));
  return (hideouts.length > 0 ? hideouts : [evader.pose >> 2]).map((cell) => {
    const apart = 1 + cellsApart(cell, prey.cell);
    return { pose: cell * 4, stars: 0, effect: hiddenByGrass(cell, body.cell) ? 0 : 1, jumping: false, pace: RESTED, weight: 1 / (apart * apart) };
  });
}

/** Sets `prey` to the evader, or to the cell that is best to check for its chance and its distance. */
function findPrey() {
  if (evader.seen) {
    const pose = evader.jumping && board.exit[evader.pose >> 2] !== body.cell ? jumpedFrom(evader.pose) : evader.pose;
    Object.assign(prey, { cell: pose >> 2, pose, chance: 1 });
    return;
  }
  const chances = new Float64Array(board.cells);
  for (const { pose, weight } of guesses) chances[pose >> 2] += weight;
  const [suspect, walk] = [prey.cell, walkFrom(me.pose)];
  let most = 0;
  for (const { pose } of guesses) {
    const cell = pose >> 2;
    const worth = chances[cell] * (cell === suspect ? RESOLVE : 1) / (6 + framesTo(walk, cell));
    if (worth <= most) continue;
    most = worth;
    Object.assign(prey, { cell, pose, chance: chances[cell] });
  }
  debug?.cell(placeOf(prey.cell), 'red');
}

// Walking

/**
 * Where steps and turns lead from one pose.
 * @typedef {object} Walk
 * @property {Cells[]} rings By frame: the cells that can have been reached.
 * @property {Uint8Array} known By cell: one more than `framesTo`, once it has been asked.
 */

/** Longer walks all count as this long. */
const LONGEST_WALK = 48;

/** @type {Map<number, Walk>} */
const walks = new Map();
/** Nobody can come through a portal while its exit is stood on. */
let portalsBlocked = false;

/**
 * Searches breadth first, with a set of cells for each heading.
 * @param {number} pose
 * @param {boolean} onFoot Whether portals are dead ends.
 * @returns {Walk}
 */
function walkFrom(pose, onFoot = portalsBlocked) {
  const key = pose * 2 + (onFoot ? 1 : 0);
  let walk = walks.get(key);
  if (walk) return walk;
  const { shift, openSet, portalSet } = board;
  const ground = openSet ^ portalSet;
  let standing = bitOf(pose >> 2);
  let reached = standing;
  const facing = HEADINGS.map((heading) => (heading === (pose & 3) ? standing : 0n));
  const rings = [reached];
  while (rings.length < LONGEST_WALK && reached !== openSet) {
    for (let heading = 0; heading < 4; heading++) {
      const ahead = facing[heading] << shift[heading] & openSet;
      reached |= ahead;
      facing[heading] = standing | (onFoot ? ahead & ground : throughPortals(ahead));
    }
    standing = facing[0] | facing[1] | facing[2] | facing[3];
    reached |= standing;
    rings.push(reached);
  }
  while (rings.length < LONGEST_WALK) rings.push(reached);
  walk = { rings, known: new Uint8Array(board.cells) };
  walks.set(key, walk);
  return walk;
}

/**
 * @param {Walk} walk
 * @param {number} cell
 */
function framesTo(walk, cell) {
  return (walk.known[cell] || (walk.known[cell] = 1 + firstToMeet(walk.rings, bitOf(cell)))) - 1;
}

/**
 * @param {Walk} first
 * @param {Walk} second
 * @returns {{cells: Cells, run: number}} Where the first gets sooner, and the longest way to such a cell.
 */
function territory(first, second) {
  let [cells, run] = [0n, 0];
  for (let frames = 0; frames < LONGEST_WALK; frames++) {
    const ring = first.rings[frames];
    const more = cells | ring ^ ring & second.rings[frames];
    if (more !== cells) [cells, run] = [more, frames];
  }
  return { cells, run };
}

// Sneaking

/**
 * A set of my own states, with the bit `(stars * 6 + stealth steps) * cells + cell` for each.
 * @typedef {bigint} States
 */

/** The counts of stealth steps that I can have left. */
const STEALTH_LEVELS = STEALTH_STEPS + 1;
const LONGEST_SNEAK = 36;
/** A shorter charge covers no more ground than a second stealth would. */
const SHORTEST_DASH = 5;
const LONGEST_DASH = CHARGE_PACE * (STEALTH_STEPS - 1);

/** @type {ReturnType<typeof makeSneakMasks>} */
let sneakMasks;
/** @type {Map<number, States[][]>} By the evader's cell. */
const approaches = new Map();

/**
 * @param {number} cell
 * @param {number} stars
 * @param {number} stealth
 */
function stateOf(cell, stars, stealth) {
  return (stars * STEALTH_LEVELS + stealth) * board.cells + cell;
}

/** The sets of states that depend on the map alone. Multiplying cells by `layers` copies them into each. */
function makeSneakMasks() {
  const row = bitOf(board.cells) - 1n;
  /** @type {(test: (stars: number, stealth: number) => boolean) => States} */
  const layersWhere = (test) => {
    let layers = 0n;
    for (let stars = 0; stars <= MOST_STARS; stars++) {
      for (let stealth = 0; stealth < STEALTH_LEVELS; stealth++) if (test(stars, stealth)) layers |= bitOf(stateOf(0, stars, stealth));
    }
    return layers;
  };
  const layers = layersWhere(() => true);
  return {
    layers,
    /** By a count of stealth steps: the layers with a star and at least so many. */
    armed: Array.from({ length: STEALTH_LEVELS }, (_, least) => layersWhere((stars, stealth) => stars > 0 && stealth >= least)),
    plain: layersWhere((_, stealth) => stealth === 0) * row,
    stale: layersWhere((_, stealth) => stealth < STEALTH_STEPS) * row,
    fresh: layersWhere((_, stealth) => stealth === STEALTH_STEPS) * row,
    /** By heading: each length of charge that can be made unseen, and where it ends. `back` moves that to its start. */
    dashes: HEADINGS.map((heading) => Array.from({ length: LONGEST_DASH - SHORTEST_DASH + 1 }, (_, i) => {
      const [offset, steps] = [board.step[heading] * (SHORTEST_DASH + i), Math.ceil((SHORTEST_DASH + i) / CHARGE_PACE)];
      const ends = board.open.filter((cell) => board.clear[cell * 4 + heading] === SHORTEST_DASH + i).map((cell) => cell + offset);
      return { ends: bitsOf(ends) * layersWhere((_stars, stealth) => stealth + steps <= STEALTH_STEPS), back: BigInt(stateOf(-offset, 1, steps)) };
    })),
    portals: board.portals.map((cell) => bitOf(cell) * layers),
  };
}

/**
 * @param {number} unseen For how many of its moves the evader will not see me.
 * @returns {number} How far off a resting evader can be for a charge to capture it.
 */
function strikeRange(unseen) {
  return 1 + CHARGE_PACE * (unseen + 1);
}

/**
 * Searches backwards from the capture, breadth first, through stealth, grass, charges and portals.
 * @param {number} target The cell that the evader keeps to.
 * @returns {States[][]} By heading, then by frames to go: the states from which I strike it unseen.
 */
function approachTo(target) {
  let stages = approaches.get(target);
  if (stages) return stages;
  const { layers, armed, plain, stale, fresh, dashes, portals } = sneakMasks;
  const stepShift = BigInt(board.cells);
  const vanishShift = BigInt(stateOf(0, 1, -STEALTH_STEPS));
  const gap = portals.length > 0 ? BigInt(board.portals[1] - board.portals[0]) : 0n;
  const grass = bitsOf(board.open.filter((cell) => hiddenByGrass(cell, target)));
  const cover = (grass * layers | ~plain) & (board.openSet & ~bitOf(target)) * layers;
  let stage = HEADINGS.map((heading) => {
    let states = 0n;
    for (let range = 1; range <= board.clear[target * 4 + (heading ^ 2)]; range++) {
      const cell = target - range * board.step[heading];
      let unseen = 0;
      while (strikeRange(unseen) < range) unseen++;
      const stealth = unseen === 1 && hiddenByGrass(cell, target) ? 0 : unseen;
      if (stealth <= STEALTH_STEPS) states |= (range === 1 ? layers : armed[stealth]) << BigInt(cell);
    }
    return states;
  });

  stages = stage.map((goals) => [goals]);
  for (let frames = 0; frames < LONGEST_SNEAK; frames++) {
    const byTurning = stage[0] | stage[1] | stage[2] | stage[3];
    const earlier = stage.map((states, heading) => {
      let arrivals = states;
      if (gap) {
        const [first, second] = [states & portals[0], states & portals[1]];
        arrivals = states ^ first ^ second | first << gap | second >> gap;
      }
      const stepping = arrivals >> board.shift[heading];
      const vanishing = (states & fresh) << vanishShift;
      let spending = vanishing | vanishing << stepShift;
      for (const dash of dashes[heading]) spending |= (arrivals & dash.ends) << dash.back;
      return states | (byTurning | stepping & plain | (stepping & stale) << stepShift | spending) & cover;
    });
    if (earlier.every((states, heading) => states === stage[heading])) break;
    stage = earlier;
    for (const heading of HEADINGS) stages[heading].push(stage[heading]);
  }
  approaches.set(target, stages);
  return stages;
}

/**
 * @param {number} pose
 * @param {number} stars
 * @param {number} stealth
 * @returns {number} The frames until I can strike the prey, unseen all the way, or NEVER.
 */
function sneakFrames(pose, stars, stealth) {
  const stages = approachTo(prey.cell)[pose & 3];
  const frames = firstToMeet(stages, bitOf(stateOf(pose >> 2, stars, stealth)));
  return frames < stages.length ? frames : NEVER;
}

/**
 * @param {number} target
 * @returns {Cells} Where I can vanish and then get to it unseen, with the stars that I have.
 */
function postsFor(target) {
  const states = approachTo(target).reduce((all, stages) => all | stages[stages.length - 1], 0n);
  return states >> BigInt(stateOf(0, me.stars - 1, STEALTH_STEPS)) & board.openSet;
}

// Solving the chase

/**
 * A set of pairs of cells, mine and the evader's, with the bit `mine * cells + its` for each. One
 * shift moves either of us a step in all 330,000 pairs at once, in native code.
 * @typedef {bigint} Pairs
 */

/** @typedef {Pairs[]} Positions By `myHeading * 4 + itsHeading`: the pairs in which we face so. */
/** @typedef {ReturnType<typeof makeMasks>} Masks */

/** The rounds in which portals are worked in. They are too dear for every round. */
const CHECKPOINTS = [0, 1, 2, 3, 4, 6, 9, 13, 18];
/** By a trap's level: the most rounds that it takes. */
const TRAP_ROUNDS = [1, 2, 4, 6, 9, 13, 18, 24];
/** A trap up to this level needs no guess. */
const CERTAIN_LEVEL = 2;
/** No trap is looked for with the evader farther off than this. */
const TRAP_RANGE = 10;
/** A larger map is too slow to solve, and is played without traps. */
const MOST_CELLS = 900;
/** An evader this near a portal's exit can be gone, or on it, before I am through. */
const EXIT_GUARD = 2;

/** @type {Pairs[][][]} Without a star and with one, then by both headings, then by level. */
let traps = [];
/** @type {Map<number, Cells[]>} The same for one pose of mine, which is far quicker to look into. */
const trapRows = new Map();

/**
 * @param {number} pose
 * @param {number} stars One charge ends the chase, so more than one add nothing.
 * @param {number} its The evader's pose.
 * @returns {number} The level of the trap that it is in, or one more than the last.
 */
function trapLevel(pose, stars, its) {
  if (traps.length === 0 || cellsApart(pose >> 2, its >> 2) > TRAP_RANGE) return TRAP_ROUNDS.length;
  const armed = stars > 0 ? 1 : 0;
  const key = (pose * 4 + (its & 3)) * 2 + armed;
  let rows = trapRows.get(key);
  if (!rows) {
    const offset = BigInt((pose >> 2) * board.cells);
    rows = traps[armed][(pose & 3) * 4 + (its & 3)].map((pairs) => pairs >> offset & board.openSet & ~bitOf(pose >> 2));
    trapRows.set(key, rows);
  }
  return firstToMeet(rows, bitOf(its >> 2));
}

function solveAllTraps() {
  const masks = makeMasks();
  return [solveTraps(masks, false), solveTraps(masks, true)];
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
  const { cells, open, portals, step, shift } = board;
  const everyCell = Array.from({ length: cells }, (_, cell) => cell);
  const row = bitOf(cells) - 1n;
  const column = pairsOf(everyCell, 1n);
  const all = column * row;
  /** @param {number[]} its */
  const evaderOn = (its) => column * bitsOf(its);
  /** @param {number[]} mine */
  const meOn = (mine) => pairsOf(mine, row);
  const together = bitsOf(open.map((cell) => cell * cells + cell));
  const onFoot = meOn(open.filter((cell) => board.exit[cell] === cell));
  const legal = meOn(open) & evaderOn(open) & (all ^ together);
  const myShift = step.map((offset) => BigInt(offset * cells));
  const inLine = HEADINGS.map((heading) => {
    const byRange = [together];
    for (let range = 1; range <= strikeRange(1); range++) byRange.push(byRange[range - 1] << shift[heading] & legal);
    return byRange;
  });
  /** @type {(heading: number, most: number) => Pairs} */
  const struckWithin = (heading, most) => inLine[heading].slice(1, most + 1).reduce((a, b) => a | b);
  const itsPortals = evaderOn(portals);
  return {
    legal, myShift, itsPortals,
    illegal: all ^ legal,
    itsGround: all ^ itsPortals,
    caught: HEADINGS.map((heading) => struckWithin(heading, 1)),
    struck: HEADINGS.map((heading) => struckWithin(heading, strikeRange(0))),
    runDown: HEADINGS.map((heading) => struckWithin(heading, strikeRange(1))),
    // A step of the evader's that is not a plain one is judged elsewhere, or is the same as waiting.
    noPlainStep: HEADINGS.map((heading) => all ^ ((legal & (all ^ itsPortals)) >> shift[heading] & all)),
    myPlainStep: HEADINGS.map((heading) => onFoot >> myShift[heading] & legal),
    onPortal: portals.map((cell) => evaderOn([cell])),
    awayFrom: portals.map((exit) => bitsOf(open.filter((cell) => cellsApart(cell, exit) > EXIT_GUARD))),
  };
}

/**
 * @param {Masks} masks
 * @param {Pairs} won
 * @param {Pairs} exposed Where the evader is caught before it can jump.
 * @returns {Pairs} The pairs with the evader just arrived on a portal that are won after its jump.
 */
function wonAfterItsJump(masks, won, exposed) {
  const [first, second] = board.portals;
  if (first === undefined) return 0n;
  const gap = BigInt(second - first);
  return (won & masks.onPortal[1]) >> gap | (won & masks.onPortal[0]) << gap | exposed;
}

/**
 * @param {Masks} masks
 * @param {Pairs} targets
 * @param {number} heading
 * @returns {Pairs} The pairs from which a step through a portal leads into those.
 */
function wonByMyJump(masks, targets, heading) {
  let won = 0n;
  board.portals.forEach((entry, end) => {
    const from = entry - board.step[heading];
    if (!board.walkable[from]) return;
    const exitRow = targets >> BigInt(board.exit[entry] * board.cells) & masks.awayFrom[1 - end];
    won |= (exitRow & ~bitsOf([entry, from])) << BigInt(from * board.cells);
  });
  return won;
}

/**
 * @param {Masks} masks
 * @param {Positions} won
 * @param {Positions} noJumpOut Where the evader has no jump to a position that is not won.
 * @returns {Positions} Those from which all its moves lead into the won ones.
 */
function beforeItsMove(masks, won, noJumpOut) {
  const before = [];
  for (let at = 0; at < 16; at += 4) {
    const turnsFail = won[at] & won[at + 1] & won[at + 2] & won[at + 3] & masks.legal;
    for (let its = 0; its < 4; its++) {
      before.push(turnsFail & (won[at + its] >> board.shift[its] | masks.noPlainStep[its]) & noJumpOut[at + its]);
    }
  }
  return before;
}

/**
 * @param {Masks} masks
 * @param {Positions} won
 * @param {Positions} byJump Where a jump of mine ends in a won position.
 * @returns {Positions} Those from which some move of mine leads into the won ones.
 */
function beforeMyMove(masks, won, byJump) {
  const byTurning = HEADINGS.map((its) => won[its] | won[4 + its] | won[8 + its] | won[12 + its]);
  return won.map((pairs, at) => byTurning[at & 3] | pairs >> masks.myShift[at >> 2] & masks.myPlainStep[at >> 2] | byJump[at]);
}

/**
 * Works backwards from the captures, a frame a round. In the first rounds I must choose before the
 * evader does, so the capture is certain. In the later ones I may answer its move, which in play
 * means guessing it. A portal jump counts as taking no time, since the command given during it is
 * made up for on the next frame.
 * @param {Masks} masks
 * @param {boolean} armed Whether I have a star to charge with.
 */
function solveTraps(masks, armed) {
  const { caught, struck, itsGround, illegal } = masks;
  const exposed = (armed ? struck : caught).map((pairs) => pairs & masks.itsPortals);
  const anywhereElse = itsGround | illegal;
  /** @type {Positions} */
  let wins = new Array(16).fill(0n);
  let [byJump, noJumpOut] = [wins, wins];
  /** @type {Pairs[][]} */
  const levels = wins.map(() => []);

  for (let round = 0; round < TRAP_ROUNDS[TRAP_ROUNDS.length - 1]; round++) {
    const checkpoint = CHECKPOINTS.includes(round);
    const guessing = round >= TRAP_ROUNDS[CERTAIN_LEVEL];
    let won = wins.map((pairs, at) => pairs | caught[at >> 2]);
    for (const mine of guessing ? [true, false] : [false, true]) {
      if (checkpoint && mine) {
        byJump = won.map((pairs, at) => wonByMyJump(masks, pairs, at >> 2));
      } else if (checkpoint) {
        noJumpOut = won.map((pairs, at) => (wonAfterItsJump(masks, pairs, exposed[at >> 2]) | anywhereElse) >> board.shift[at & 3]);
      }
      won = mine ? beforeMyMove(masks, won, byJump) : beforeItsMove(masks, won, noJumpOut);
    }
    if (armed && round === 0) won = won.map((pairs, at) => pairs | struck[at >> 2]);
    if (armed && round === 1) won = won.map((pairs, at) => pairs | wonByLongCharge(masks, at >> 2, at & 3));
    wins = wins.map((pairs, at) => pairs | won[at]);
    if (TRAP_ROUNDS.includes(round + 1)) wins.forEach((pairs, at) => levels[at].push(pairs));
  }
  return levels;
}

/**
 * @param {Masks} masks
 * @param {number} mine
 * @param {number} its
 * @returns {Pairs} The pairs in which the evader faces along my line, and cannot leave it before a charge's second frame.
 */
function wonByLongCharge(masks, mine, its) {
  const { runDown, itsGround, illegal } = masks;
  return runDown[mine] & ((runDown[mine] & itsGround | illegal) >> board.shift[its]);
}

// Sets

/** @param {number} member */
function bitOf(member) {
  return 1n << BigInt(member);
}

/** @param {number[]} members */
function bitsOf(members) {
  let bits = 0n;
  for (let i = 0; i < members.length; i++) bits |= bitOf(members[i]);
  return bits;
}

/** @param {Cells} cells */
function sizeOf(cells) {
  return cells.toString(2).split('1').length - 1;
}

/**
 * @param {bigint[]} sets Each holds all those before it.
 * @param {bigint} wanted
 * @returns {number} The first that has any of the wanted, or the number of sets.
 */
function firstToMeet(sets, wanted) {
  let low = 0;
  for (let high = sets.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sets[middle] & wanted) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * @param {Cells} cells
 * @returns {Cells} Where stopping on them leads.
 */
function throughPortals(cells) {
  const entered = cells & board.portalSet;
  return entered === 0n || entered === board.portalSet ? cells : cells ^ board.portalSet;
}

// The board

/** @param {MapInfo} mapInfo */
function readMap(mapInfo) {
  const stride = mapInfo.worldSize - 1;
  const cells = stride * stride;
  const step = [-stride, 1, stride, -1];
  const walkable = new Uint8Array(cells);
  Object.assign(board, { stride, cells, step, shift: step.map(BigInt), walkable });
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
  Object.assign(board, { openSet: bitsOf(board.open), grassSet: bitsOf(mapInfo.grass.map(cellOf)), portalSet: bitsOf(board.portals) });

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
  return from >> 2 === to >> 2 || board.exit[to >> 2] === taken ? to : jumpedFrom(to);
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

/** @param {number} move */
function isTurn(move) {
  return move > WAIT && move < FORWARD;
}

/** @param {number} pose */
function jumpedFrom(pose) {
  return board.exit[pose >> 2] * 4 + (pose & 3);
}

// The weights

// They were found by playing millions of matches against evaders of many styles, and nudging them
// towards the choices that ended in a capture. A column is a mood. The first is always on.

/** @type {Record<string, number[]>} By measure of the situation: how much it stirs each mood. */
const STIRS = {
  always: [12,7,12,5,2,10,-2,-11,3,19,6,-3,3,2,-2,2,-7,2,-6],
  time: [0,0,8,-7,9,3,3,3,13,7,6,4,-4,2,10,0,5,4,-3],
  late: [0,-15,-8,-22,26,-28,12,-7,23,-11,-8,11,-11,-12,17,-6,21,-17,0],
  lastChance: [0,1,1,24,23,-20,-29,-7,3,-2,16,6,2,0,6,14,17,14,-8],
  beforeFirstStar: [0,4,5,8,-10,-6,1,4,-2,1,5,-3,-4,-3,-3,4,0,4,-6],
  beforeLastStar: [0,2,0,4,-3,5,3,-4,-4,5,3,-5,0,7,-1,0,-6,2,-1],
  starSoon: [0,-4,-1,4,0,-2,-4,3,-25,-1,-6,2,2,-2,6,3,-2,-8,0],
  star: [0,0,-9,9,-3,4,-9,-12,-3,-6,-4,0,-8,-1,-3,32,-2,2,-2],
  starDistance: [0,-1,8,-3,5,-12,9,-1,-9,-8,-2,0,6,-1,14,-11,2,1,10],
  starRace: [0,3,-2,-5,-3,3,0,1,4,-5,-6,1,-1,-2,3,1,1,5,0],
  oneStar: [0,4,7,-14,-4,-7,18,0,0,-9,-1,3,14,-2,15,-6,-6,2,11],
  twoStars: [0,-10,-2,-2,12,6,-7,6,1,-7,-2,-2,-5,-7,1,0,1,0,-17],
  threeStars: [0,3,-4,5,8,4,-3,3,-3,-4,-5,8,-1,-6,7,-8,-6,-1,-10],
  stealth: [0,-2,-12,3,-18,-80,-22,0,-5,-28,-8,34,-54,-30,10,-14,-5,-8,-19],
  inGrass: [0,-2,-3,-2,0,-3,-3,2,0,2,3,-3,-2,1,1,-1,3,10,-1],
  hiddenFor: [0,-8,-5,-1,-2,-4,-1,9,0,5,0,4,1,-8,-1,-7,12,4,-2],
  longHidden: [0,-11,0,-16,4,0,12,16,2,-8,-7,-20,-9,1,11,5,27,7,-5],
  lag: [0,3,-6,4,3,-2,-8,-3,-1,5,3,-12,13,5,5,-3,-6,9,0],
  myPortal: [0,-7,-8,-12,5,1,9,-4,-3,-8,3,4,3,-2,-2,0,2,8,-1],
  rut: [0,2,-6,4,3,13,5,0,-1,-4,-3,3,-9,-5,-6,9,-1,1,-9],
  seen: [0,6,-2,1,-5,0,1,-1,0,-4,0,1,-2,-18,-4,-3,-1,-4,-1],
  certainty: [0,7,-1,4,3,4,-3,-3,-2,6,2,1,1,-6,3,-2,-2,2,-2],
  lost: [0,0,9,-2,0,-4,-4,-10,-8,7,3,-1,3,13,6,-1,-2,5,11],
  preyInGrass: [0,2,-1,6,-3,-10,6,-16,-3,-4,0,-8,4,12,-2,-5,-8,-6,-3],
  itBlinks: [0,-1,2,0,-2,2,1,2,7,4,-3,4,-5,4,-11,-1,0,0,5],
  fleeing: [0,-2,3,-1,-2,1,-1,1,-1,3,3,-1,-5,0,-5,0,0,4,-2],
  resting: [0,0,1,-6,-8,6,-1,13,5,0,0,-1,-13,-1,-7,0,14,-2,-33],
  haunting: [0,0,-6,2,-7,2,2,0,0,-9,-2,-3,-1,6,2,1,1,-3,-11],
  jumps: [0,-2,1,6,-2,-4,-3,-1,1,1,2,1,3,2,2,0,0,-3,1],
  guarding: [0,-6,-13,5,-9,1,-1,3,0,-21,-1,-7,10,-9,-11,2,7,-9,10],
  itsPortal: [0,2,-11,15,-13,3,3,5,6,0,-18,5,6,9,-11,-2,4,4,4],
  distance: [0,7,1,1,0,4,2,4,-4,1,-9,-2,-17,-2,-13,7,-1,-1,-2],
  near: [0,5,-7,-14,-8,-18,12,-7,-7,3,0,3,24,7,20,-10,6,-8,2],
  close: [0,8,0,3,-9,9,12,0,-10,-21,5,12,1,1,1,3,-8,16,-2],
  onFoot: [0,-6,7,0,-4,9,5,-5,5,1,-4,0,1,-3,2,-6,5,9,14],
  apart: [0,-5,5,-1,5,-3,-10,-6,1,-1,2,-2,-6,0,-6,-2,4,-8,10],
  gaining: [0,10,3,5,4,-5,-3,-5,2,-2,8,-1,5,10,3,-5,-7,-4,8],
  tailing: [0,0,-4,9,3,0,1,-5,-6,-1,3,3,-1,3,-3,7,0,-2,11],
  territory: [0,1,-18,1,6,3,2,-3,6,4,8,-2,9,1,-1,1,4,0,4],
  cornered: [0,-5,-5,-5,-8,1,14,19,-5,-10,-10,18,-15,0,7,19,-5,8,-14],
  portalLead: [0,1,-7,8,1,0,-1,2,2,5,-29,5,3,-1,-2,1,-1,3,-3],
  trap: [0,4,-6,-5,5,-35,-32,-10,-12,-3,-10,3,-33,11,16,-12,-2,7,9],
  shownDistance: [0,-3,8,1,-9,2,-11,3,4,6,-3,-2,-15,0,-14,6,7,1,2],
  way: [0,1,4,1,7,-9,0,19,-11,1,1,1,5,3,-5,-12,-2,0,3],
  longWay: [0,2,2,-1,5,2,1,2,0,-1,2,4,1,3,2,-1,-3,5,3],
  wayFrames: [0,-4,-6,-3,-7,7,-2,1,4,-2,-3,-7,0,0,-11,3,2,0,0],
  farPost: [0,-4,2,0,7,0,2,0,-2,-4,-5,2,3,0,6,4,-5,-1,-9],
  toGrassPost: [0,-3,-5,4,5,1,-1,-3,-6,-6,-3,-4,-1,4,5,2,-9,3,10],
};

/** @type {Record<string, number[]>} By merit: its value in each mood. */
const VALUES = {
  toPrey: [6,2,3,-1,-2,5,9,-5,1,-2,-6,-6,10,6,-1,-4,-3,-9,0],
  toNext: [7,4,-2,-1,5,0,-3,-5,4,-2,-3,4,0,6,12,-5,-1,0,0],
  toSoon: [7,5,6,-7,5,-3,6,1,2,4,1,5,7,-3,13,-5,6,1,-1],
  toLater: [4,3,6,-6,5,-1,-1,-1,2,7,2,3,9,-4,3,-4,6,0,2],
  onFoot: [2,-6,0,-5,1,0,-1,-3,0,-5,3,0,1,-9,8,1,0,1,-6],
  apart: [-1,-2,10,5,-3,0,4,6,-3,1,8,0,6,-2,-10,2,-4,-1,-4],
  align: [-6,-10,-13,1,3,-2,-2,-1,5,2,-8,-1,7,-2,-4,0,1,7,4],
  toStar: [22,2,-10,6,4,20,-6,-11,13,19,11,4,-9,7,-11,9,1,-1,-12],
  toNearPortal: [3,6,3,3,-1,2,2,-2,2,6,-18,0,7,1,-2,-2,-1,3,2],
  toOtherPortal: [0,-4,-4,8,1,4,2,1,0,-2,5,2,0,2,-1,-1,0,-1,10],
  toFarPost: [-12,-4,0,3,0,3,0,0,4,-3,0,1,1,2,1,0,2,1,3],
  toGrassPost: [-4,2,-7,0,1,8,7,-2,3,5,0,1,-8,-3,-7,-3,3,2,-2],
  toPortalsPost: [-3,3,0,14,-3,4,-2,2,8,-2,1,-3,4,2,8,-10,-1,-2,-5],
  hitUnseen: [78,-14,0,47,16,48,30,16,17,39,-26,2,11,9,-24,-42,27,18,-11],
  hitSeen: [32,-26,-7,-1,11,71,7,5,26,17,8,49,5,3,-19,4,3,36,27],
  charge: [-95,-26,-29,-12,16,-45,-33,8,8,-27,-14,-22,-22,-19,-14,-17,-2,-8,-30],
  pinned: [131,23,40,17,21,21,88,-12,-18,79,44,20,25,-21,30,51,30,9,28],
  sweep: [24,13,2,-11,18,18,-15,-11,24,2,9,13,-9,-20,13,30,9,-9,15],
  wait: [-22,-2,-4,6,-3,0,0,1,-8,1,-3,3,-11,-3,-6,-5,6,1,-6],
  step: [2,-5,-1,-2,-7,10,1,-4,1,-4,-4,-14,1,2,-5,8,-3,7,4],
  back: [3,-7,1,4,-1,-2,-2,2,2,1,0,-2,-1,-2,-4,4,-4,1,0],
  vanish: [-66,-21,-4,-4,3,-17,3,3,10,-20,-9,13,-21,-24,11,3,3,-15,-28],
  capture: [32,-5,-10,4,2,0,-5,11,2,-11,5,19,-13,-4,-3,10,1,10,5],
  struck: [37,29,27,-12,-3,35,32,-17,-14,19,42,-2,34,15,15,14,1,-19,13],
  inReach: [1,10,9,-4,-7,-4,8,14,9,0,3,-9,6,3,9,7,1,-3,5],
  trap: [41,-1,9,27,20,37,11,0,-8,25,23,15,33,-5,3,11,14,10,6],
  certainTrap: [0,-9,-12,-10,11,24,-38,-8,-5,-20,-4,0,-16,11,-8,-20,1,17,-18],
  territory: [9,-4,8,-3,0,3,-1,-1,-4,0,1,4,-2,0,0,-2,0,0,0],
  run: [0,-1,-3,0,-4,0,1,-1,-1,0,0,-1,-1,-1,0,0,0,0,0],
  central: [6,1,3,0,-2,4,-3,-1,-11,4,3,1,1,3,1,-1,0,1,-6],
  room: [8,-2,2,-2,-8,4,2,-2,0,-3,5,-5,2,3,1,1,-2,-3,1],
  hidden: [11,-1,-9,3,3,-6,10,-6,-4,9,-2,2,-3,-2,8,0,3,3,-6],
  grass: [2,6,-4,-4,7,7,3,2,-1,-9,2,-1,11,-4,-2,-3,1,-4,0],
  way: [-1,-1,11,0,1,6,7,21,1,-15,-1,7,-1,-15,3,0,4,4,-7],
  sneak: [14,-8,-4,-1,-1,6,4,12,9,0,4,-1,6,0,3,2,25,3,3],
  longSneak: [-1,-5,-7,0,0,2,1,-3,7,3,2,-1,-2,-1,3,-2,7,0,4],
  reveal: [12,0,7,0,13,10,2,-11,13,-1,-2,9,6,3,-1,2,8,7,7],
  turnAgain: [0,-3,-3,4,-3,-2,-4,-5,-2,3,-2,3,-4,-7,-11,3,-1,5,-4],
  retread: [-4,-3,0,-2,-2,-2,-5,-4,3,8,-1,0,5,2,-6,-3,1,-3,1],
  worn: [-7,-4,-9,6,-8,-1,-7,3,3,-1,1,4,0,3,-4,-3,2,-2,0],
};
