// Regular evader. Each frame it:
//
// 1. Works out where the chaser is, or can be if it is out of sight.
// 2. Finds how soon the chaser could walk up to each cell.
// 3. Explores the cells that it can reach first, and picks a goal. Grass and stars are good, but a
//    way out matters more: a portal that it can still get to, or an obstacle to run round.
// 4. Checks its first move against everything that the chaser can do in the next few frames.
//
// A portal is the best way out, since nobody can follow through it while the exit is stood on.

// A cell is the number gz * SIZE + gx. A pose is a cell and a heading: cell * 4 + heading, where
// north, east, south and west are 0 to 3. Paths are searched over poses since a turn takes a frame.

/**
 * A set of cells, with one bit for each. A shift moves them all a step at once, so a search over
 * sets costs a few operations for each frame, rather than for each pose.
 * @typedef {bigint} CellSet
 */

/** @typedef {CellSet[]} PoseSet By heading: the cells of the poses that face that way. */

/** @type {number} */
const SIZE = 25;
/** @type {number} */
const CELLS = SIZE * SIZE;
/** @type {number} */
const POSES = CELLS * 4;
/** @type {number[]} What a step adds to a cell, by heading. */
const STEP = [-SIZE, 1, SIZE, -1];
/** @type {bigint[]} The same, as the left shift of a CellSet. A negative one shifts right. */
const SHIFT = STEP.map(BigInt);
/** @type {Turn[]} The turns of one, two and three quarters clockwise. */
const TURNS = ['right', 'back', 'left'];
/** @type {number} No cell, or no pose. */
const NONE = -1;
/** @type {number} A count of frames that stands for "not reached". */
const NEVER = 255;
/** @type {number} */
const BLINK_RANGE = 6;
/** @type {number} The cells that a charge covers in a frame. It captures before the evader moves. */
const CHARGE_PACE = 3;
/** @type {number} The steps that a character can take in stealth and still be unseen. */
const UNSEEN_STEPS = 4;

/** @type {Uint8Array} By cell: 1 unless it is an obstacle. */
const walkable = new Uint8Array(CELLS);
/** @type {Uint8Array} By cell: the number of its grass patch, or 0. */
const patchOf = new Uint8Array(CELLS);
/** @type {Int16Array} By cell: where stopping on it leads. Only a portal leads elsewhere. */
const exitOf = new Int16Array(CELLS);
/** @type {number[][]} The cells of each grass patch. Patch 0 is empty. */
const patches = [[]];
/** @type {CellSet} */
let walkableSet = 0n;
/** @type {CellSet} */
let portalSet = 0n;
/** @type {Helpers} */
let helpers;

/** @type {(Command | null)[]} Waiting and the turns are numbered by their quarters clockwise. */
const MOVES = [null, ...TURNS, 'forward'];
/** @type {number} */
const FORWARD = MOVES.indexOf('forward');
/** @type {Command[]} The moves to try when looking ahead, the likeliest to work first. */
const DODGES = ['forward', 'blink', ...TURNS];

/** @type {number} How many frames ahead a move is checked against every answer. */
const LOOKAHEAD = 3;
/** @type {number} Danger this many frames away is as good as none. */
const FAR = 19;
/** @type {number} How many frames of my own moves are explored. */
const HORIZON = 14;
/** @type {number} The same after a blink, of which there are four to try. */
const SHORT_HORIZON = 8;
/** @type {number} A blink is considered only with danger this few frames away. */
const ALARM = 14;
/** @type {number} About how many frames the chaser gains by spending a star. */
const FRAMES_PER_STAR = 4;
/** @type {number} About how long the three fast steps of speed last, turns included. */
const SPRINT_FRAMES = 6;

// A lead is the number of frames by which I beat the chaser to a cell. These are the leads that
// count as enough, on top of what the chaser's stars could take off them.

/** @type {number} */
const PORTAL_LEAD = 9;
/** @type {number} */
const LOOP_LEAD = 2;
/** @type {number} */
const HIDING_LEAD = 7;
/** @type {number} */
const STAR_LEAD = 4;

// What makes a goal good. Only the ratios matter; they were tuned by playing many matches.

/** @type {number} For a portal that is still within reach from there. */
const PORTAL_WORTH = 35;
/** @type {number} For each cell of the ring round an obstacle. */
const LOOP_WORTH = 1.25;
/** @type {number} */
const STAR_WORTH = 60;
/** @type {number} */
const GRASS_WORTH = 5;
/** @type {number} For each frame that the chaser needs to get there, up to DISTANCE_CAP. */
const DISTANCE_WORTH = 2.5;
/** @type {number} */
const DISTANCE_CAP = 15;
/** @type {number} For carrying on ahead. Dithering between equal goals wastes frames on turns. */
const MOMENTUM_WORTH = 1;
/** @type {number} For each frame of the way there. */
const TRAVEL_COST = 0.2;
/** @type {number} */
const BLINK_COST = 3;

/** @type {Uint8Array} By cell: the danger with no chaser about. Obstacles get 0, to keep me off. */
const calm = new Uint8Array(CELLS);
/** @type {number[]} Room for the poses that `explore` has yet to visit. */
const poseQueue = new Array(POSES).fill(NONE);
/** @type {number[]} For each of those poses, which of MOVES the way to it starts with. */
const firstMoveQueue = new Array(POSES).fill(NONE);
/** @type {Map<number, Uint8Array>} The danger by the chaser's pose, since chases go in circles. */
const knownDangers = new Map();
/** @type {Float64Array} By cell: the worth of the best loop that it lies on. */
const loopWorth = new Float64Array(CELLS);
/** @type {{cell: number, steps: Uint8Array}[]} Each portal, and by cell the steps to it on foot. */
let portals = [];

/** @type {number} */
let myLastCell = NONE;
/** @type {Command | null} */
let lastCommand = null;

/**
 * What is known of the chaser, as of the last sight of it.
 * @type {{pose: number, stars: number, skills: Skill[], seen: boolean, jumping: boolean, sprintEnds: number}}
 */
const chaser = { pose: NONE, stars: 1, skills: [], seen: true, jumping: false, sprintEnds: 0 };
/** @type {number[]} The cells that the chaser can be on while it is unseen. */
let lurking = [];
/** @type {number} How many more steps the chaser may take in stealth, or NONE if grass hides it. */
let stealthSteps = NONE;

/**
 * What the chaser threatens. `danger` gives by cell the first frame on which it could capture
 * there by walking, and `edge` how many frames its stars could take off that. `onFoot` gives its
 * steps to each portal without a jump, which is how it must come if I stand on that portal.
 * @typedef {{danger: Uint8Array, edge: number, onFoot: number[]}} Threat
 */

/** @typedef {(cell: number, frame: number) => number} Rater The worth of getting to a cell on a frame. */

/** @typedef {{command: Command | null, worth: number}} Option */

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
  helpers = config.helpers;
  readMap(mapInfo);
  chaser.pose = cellOf(mapInfo.opponent) * 4 + 2;
  calm.set(walkable.map((flag) => flag * FAR));
  portals = mapInfo.portals.map(cellOf).map((cell) => ({ cell, steps: stepsTo(cell) }));
  rateLoops(mapInfo);
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  if (state.finished) return null;
  const me = state.me;
  watchChaser(state);
  lastCommand = decide(state, startingPose(me, chaser.seen ? chaser.pose >> 2 : NONE));
  myLastCell = cellOf(me);
  return lastCommand;
}

/**
 * @param {State} state
 * @param {number} pose
 * @returns {Command | null}
 */
function decide(state, pose) {
  const star = state.star && cellOf(state.star) !== pose >> 2 ? cellOf(state.star) : NONE;
  const stars = state.me.queueLength > 0 && lastCommand === 'blink' ? state.me.stars - 1 : state.me.stars;
  const hunter = chaser.jumping && exitOf[chaser.pose >> 2] !== pose >> 2 ? jumped(chaser.pose) : chaser.pose;
  const threat = foresee(hunter, Math.max(chaser.stars, state.frame < chaser.sprintEnds ? 1 : 0));
  const rate = goalRater(star, threat);
  const worths = explore(pose, 0, threat.danger, rate);
  /** @type {Option[]} */
  const options = worths.map((worth, move) => ({ command: MOVES[move], worth }));
  if (stars > 0 && threat.danger[pose >> 2] <= ALARM) weighBlinks(options, pose, threat.danger, rate);
  if (lastCommand !== null) options[FORWARD].worth += MOMENTUM_WORTH;
  options.sort((a, b) => b.worth - a.worth);
  if (!chaser.seen) return options[0].command;

  // If no move is safe from the best that the chaser can do, put off the end as long as possible.
  for (let frames = LOOKAHEAD; frames > 0; frames--) {
    const safe = options.find(({ command }) => survives(command, pose, stars, hunter, chaser.stars, frames));
    if (safe) return safe.command;
  }
  return options[0].command;
}

// Watching

/**
 * @param {State} state
 * @returns {void}
 */
function watchChaser(state) {
  const myCell = cellOf(state.me);
  const sighting = helpers.visibleOpponent(state);
  if (sighting) {
    const pose = poseOf(sighting);
    // A star spent without moving went on speed, which lasts for the next few steps.
    if (sighting.stars < chaser.stars && pose === chaser.pose) chaser.sprintEnds = state.frame + SPRINT_FRAMES;
    const fullPace = chaser.pose + 4 * CHARGE_PACE * STEP[pose & 3] === pose;
    chaser.jumping = aboutToJump(pose >> 2, chaser.pose >> 2) || (chaser.jumping && pose >> 2 === chaser.pose >> 2);
    chaser.pose = pose;
    chaser.stars = sighting.stars + (state.star && cellOf(state.star) === pose >> 2 ? 1 : 0);
    // A charge under way is as dangerous as a star to start one with.
    if (fullPace && sighting.skills.includes('charge') && stepped(pose, myCell) !== pose) chaser.stars++;
    chaser.skills = sighting.skills;
  } else if (chaser.seen) {
    loseSight(myCell);
  } else if (stealthSteps === NONE) {
    const next = spread(lurking, 1, (cell) => patchOf[cell] !== 0).filter((cell) => hiddenByGrass(cell, myCell));
    if (next.length > 0) lurking = next;
  } else if (stealthSteps > 0) {
    stealthSteps--;
    lurking = spread(lurking, 1, (cell) => walkable[cell] === 1);
  }
  chaser.seen = sighting !== null;
}

/**
 * Works out how the chaser can have dropped out of sight.
 * @param {number} myCell
 * @returns {void}
 */
function loseSight(myCell) {
  const oneStep = stepped(chaser.pose, myCell);
  const twoSteps = stepped(oneStep, myCell);
  /** @type {(poses: number[]) => number[]} */
  const inCover = (poses) => poses.map((pose) => pose >> 2).filter((cell) => hiddenByGrass(cell, myCell));

  stealthSteps = NONE;
  lurking = inCover([chaser.pose, oneStep]);
  if (lurking.length > 0) return;
  chaser.stars = Math.max(chaser.stars - 1, 0);
  lurking = inCover([twoSteps, stepped(twoSteps, myCell), blinked(chaser.pose, myCell)]);
  if (lurking.length > 0 && !chaser.skills.includes('stealth')) return;
  lurking.push(chaser.pose >> 2);
  stealthSteps = UNSEEN_STEPS;
}

// Planning

/**
 * @param {number} hunter The pose that the chaser's next move starts from, if it is in sight.
 * @param {number} stars
 * @returns {Threat}
 */
function foresee(hunter, stars) {
  const edge = stars * FRAMES_PER_STAR;
  if (!chaser.seen) {
    const onFoot = portals.map(({ steps }) => Math.min(...lurking.map((cell) => steps[cell])));
    return { danger: dangerFrom(posesOn(lurking)), edge, onFoot };
  }
  let danger = knownDangers.get(hunter);
  if (!danger) {
    const start = [0n, 0n, 0n, 0n];
    start[hunter & 3] = setOf([hunter >> 2]);
    danger = dangerFrom(start);
    knownDangers.set(hunter, danger);
  }
  return { danger, edge, onFoot: portals.map(({ steps }) => steps[hunter >> 2]) };
}

/**
 * Searches the chaser's steps and turns, breadth first.
 * @param {PoseSet} starts
 * @returns {Uint8Array} By cell: the first frame on which the chaser could capture there.
 */
function dangerFrom(starts) {
  const danger = calm.slice();
  const poses = starts.slice();
  let standing = poses[0] | poses[1] | poses[2] | poses[3];
  // The chaser has no reason to step into a portal that leads back to where it starts.
  const open = walkableSet & ~throughPortals(standing & portalSet);
  let marked = 0n;
  for (let frame = 0; frame < FAR; frame++) {
    let threatened = marked | standing;
    for (let heading = 0; heading < 4; heading++) {
      const ahead = (poses[heading] << SHIFT[heading]) & open;
      threatened |= ahead;
      poses[heading] = standing | throughPortals(ahead);
    }
    standing = poses[0] | poses[1] | poses[2] | poses[3];
    mark(danger, threatened ^ marked, frame);
    marked = threatened;
  }
  return danger;
}

/**
 * Writes a value into a table for each cell of a set.
 * @param {Uint8Array} table By cell.
 * @param {CellSet} cells
 * @param {number} value
 * @returns {void}
 */
function mark(table, cells, value) {
  // Searching the binary digits as text skips the zeros far faster than testing each bit.
  const digits = cells.toString(2);
  const last = digits.length - 1;
  for (let at = digits.indexOf('1'); at >= 0; at = digits.indexOf('1', at + 1)) table[last - at] = value;
}

/**
 * Searches my own steps and turns, breadth first and always ahead of the danger. The tables get
 * local names because an interpreter reads those faster than globals.
 * @param {number} start
 * @param {number} startFrame
 * @param {Uint8Array} danger
 * @param {Rater} rate
 * @returns {number[]} For each of MOVES, the worth of the best goal that it leads to.
 */
function explore(start, startFrame, danger, rate) {
  const worths = new Array(MOVES.length).fill(-Infinity);
  // By cell: a step onto it must come before this frame, which is 0 once it leads nowhere new.
  const deadline = danger.slice();
  const visited = new Uint8Array(CELLS);
  const step = STEP;
  const exit = exitOf;
  const queue = poseQueue;
  const firstMoves = firstMoveQueue;
  const horizon = startFrame > 0 ? SHORT_HORIZON : HORIZON;

  queue[0] = start;
  firstMoves[0] = 0;
  let head = 0;
  let tail = 1;
  for (let frame = startFrame; frame <= horizon; frame++) {
    const nextFrame = frame + 1;
    const afterTurn = frame + 2;
    for (const end = tail; head < end; head++) {
      const pose = queue[head];
      const cell = pose >> 2;
      const heading = pose & 3;
      if (frame < horizon && deadline[cell + step[heading]] > nextFrame) {
        queue[tail] = exit[cell + step[heading]] * 4 + heading;
        firstMoves[tail++] = head === 0 ? FORWARD : firstMoves[head];
      }
      // Every turn takes one frame, so only the first visit to a cell needs to try them.
      if (visited[cell]) continue;
      visited[cell] = 1;
      deadline[exit[cell]] = 0;

      const firstMove = firstMoves[head];
      const worth = rate(cell, frame);
      if (worth > worths[firstMove]) worths[firstMove] = worth;

      if (afterTurn > horizon || (danger[cell] <= nextFrame && exit[cell] === cell)) continue;
      for (let quarters = 1; quarters < 4; quarters++) {
        const way = (heading + quarters) & 3;
        // A turn is only of use if a step can follow it.
        if (deadline[cell + step[way]] <= afterTurn) continue;
        queue[tail] = cell * 4 + way;
        firstMoves[tail++] = head === 0 ? quarters : firstMove;
      }
    }
  }
  return worths;
}

/**
 * Makes the function that rates a goal this frame. It runs for hundreds of cells, so it compares by
 * hand rather than call Math.min and Math.max.
 * @param {number} star Its cell, or NONE.
 * @param {Threat} threat
 * @returns {Rater}
 */
function goalRater(star, { danger, edge, onFoot }) {
  const [{ cell: first, steps: toFirst }, { cell: second, steps: toSecond }] = portals;
  const [firstDanger, secondDanger] = [danger[first], danger[second]];
  const portalLead = edge + PORTAL_LEAD;
  const loopLead = edge + LOOP_LEAD;
  const hidingLead = edge + HIDING_LEAD;
  // A star won is also a star that the chaser does not get, so it is worth more of a risk.
  const starLead = edge / 2 + STAR_LEAD;

  return (cell, frame) => {
    const byFirst = firstDanger - toFirst[cell];
    const bySecond = secondDanger - toSecond[cell];
    let distance = danger[cell];
    let toSpare = (byFirst > bySecond ? byFirst : bySecond) - frame;
    if (cell === first || cell === second) {
      distance = onFoot[cell === first ? 0 : 1];
      toSpare = distance - frame;
    }
    const lead = distance - frame;

    // A way out counts in part when the lead to it is short, since few chasers play perfectly.
    const portal = toSpare > 1 ? PORTAL_WORTH * (toSpare < portalLead ? toSpare / portalLead : 1) : 0;
    const loop = loopWorth[cell] * (lead < loopLead ? lead / loopLead : 1);
    let worth = (portal > loop ? portal : loop) - TRAVEL_COST * frame;
    worth += DISTANCE_WORTH * (distance < DISTANCE_CAP ? distance : DISTANCE_CAP);
    if (lead > hidingLead && patchOf[cell]) worth += GRASS_WORTH;
    if (cell === star && lead > starLead) worth += STAR_WORTH;
    return worth;
  };
}

/**
 * Adds a blink to the options, and credits each turn with the blink that could follow it.
 * @param {Option[]} options
 * @param {number} pose
 * @param {Uint8Array} danger
 * @param {Rater} rate
 * @returns {void}
 */
function weighBlinks(options, pose, danger, rate) {
  for (let quarters = 0; quarters < 4; quarters++) {
    const landing = jumped(blinked(turned(pose, quarters), chaser.pose >> 2));
    if (landing >> 2 === pose >> 2) continue;
    const onward = explore(landing, quarters === 0 ? 1 : 2, danger, rate);
    const worth = Math.max(...onward) - BLINK_COST;
    if (quarters === 0) options.push({ command: 'blink', worth });
    else options[quarters].worth = Math.max(options[quarters].worth, worth);
  }
}

// Looking ahead

/**
 * Whether I can last so many frames, starting with this command, whatever the chaser does.
 * @param {Command | null} command
 * @param {number} pose
 * @param {number} stars
 * @param {number} hunter The chaser's pose.
 * @param {number} hunterStars
 * @param {number} frames
 * @returns {boolean}
 */
function survives(command, pose, stars, hunter, hunterStars, frames) {
  const myCell = pose >> 2;
  const hunterCell = hunter >> 2;
  const canCharge = hunterStars > 0 && chaser.skills.includes('charge');
  const blinks = hunterStars > 0 && chaser.skills.includes('blink') ? Math.min(hunterStars, frames) : 0;
  const starsLeft = command === 'blink' ? stars - 1 : stars;
  if (canCharge && !dodgesCharge(pose, performed(command, pose, hunterCell), starsLeft, hunter)) return false;
  const reach = 1 + 2 * frames + Math.max(blinks * (BLINK_RANGE - 1), canCharge ? CHARGE_PACE : 0);
  if (cellsApart(myCell, hunterCell) > reach) return true;

  const step = stepped(hunter, myCell);
  const afterStep = landed(command, pose, hunterCell, step >> 2);
  if (!escapes(pose, afterStep, starsLeft, step, hunterStars, frames)) return false;
  if (blinks > 0) {
    const blink = blinked(hunter, myCell);
    const afterBlink = landed(command, pose, hunterCell, blink >> 2);
    if (!escapes(pose, afterBlink, starsLeft, blink, hunterStars - 1, frames)) return false;
  }
  // Whichever way the chaser turns, my move ends in the same place.
  const afterAnyTurn = landed(command, pose, hunterCell, hunterCell);
  for (let heading = 0; heading < 4; heading++) {
    if (!escapes(pose, afterAnyTurn, starsLeft, hunterCell * 4 + heading, hunterStars, frames)) return false;
  }
  return true;
}

/**
 * @param {Command | null} command
 * @param {number} pose
 * @param {number} vacated The cell that the chaser has just left, which still blocks me for this frame.
 * @param {number} taken The cell that it has moved to.
 * @returns {number} My pose after the command.
 */
function landed(command, pose, vacated, taken) {
  const to = performed(command, pose, taken);
  return to >> 2 === vacated ? pose : to;
}

/**
 * Whether I can last so many frames, if the first of them takes me from one pose to another.
 * @param {number} from
 * @param {number} to
 * @param {number} stars
 * @param {number} hunter The chaser's pose after that frame.
 * @param {number} hunterStars
 * @param {number} frames
 * @returns {boolean}
 */
function escapes(from, to, stars, hunter, hunterStars, frames) {
  const myCell = to >> 2;
  if (myCell === (hunter >> 2) + STEP[hunter & 3]) return false;
  if (frames === 1) return true;
  // A charge comes before my move, and so before my portal jump too.
  if (hunterStars > 0 && chaser.skills.includes('charge') && chargeFrames(hunter, myCell) === 1) return false;
  const pose = myCell !== from >> 2 && exitOf[myCell] !== hunter >> 2 ? jumped(to) : to;
  for (let i = 0; i < DODGES.length; i++) {
    if (DODGES[i] === 'blink' && stars <= 0) continue;
    if (survives(DODGES[i], pose, stars, hunter, hunterStars, frames - 1)) return true;
  }
  return false;
}

/**
 * Whether a move gets me off the line of a charge that starts in the same frame.
 * @param {number} from
 * @param {number} to
 * @param {number} stars
 * @param {number} hunter The chaser's pose.
 * @returns {boolean}
 */
function dodgesCharge(from, to, stars, hunter) {
  if (chargeFrames(hunter, from >> 2) === 1) return false;
  const frames = chargeFrames(hunter, to >> 2);
  if (frames !== 3) return frames > 3;
  // There is time for one more move, which must not be a turn.
  const jumps = to >> 2 !== from >> 2 && exitOf[to >> 2] !== to >> 2;
  return jumps || stars > 0 || chargeFrames(hunter, stepped(to, NONE) >> 2) > 3;
}

// Loops

/**
 * @param {number} index A row or a column.
 * @returns {number}
 */
function fromWall(index) {
  return Math.min(index, SIZE - 1 - index);
}

/**
 * Finds the clear rings round obstacles. A chaser cannot cut across one, so it never gains on foot.
 * @param {MapInfo} mapInfo
 * @returns {void}
 */
function rateLoops(mapInfo) {
  const around = [-SIZE - 1, -SIZE, -SIZE + 1, -1, 1, SIZE - 1, SIZE, SIZE + 1];
  const unsorted = new Set(mapInfo.obstacles.filter((c) => fromWall(c.gx) > 0 && fromWall(c.gz) > 0).map(cellOf));
  for (const root of unsorted) {
    const island = [root];
    unsorted.delete(root);
    for (const cell of island) {
      for (const offset of around) if (unsorted.delete(cell + offset)) island.push(cell + offset);
    }
    const columns = island.map((cell) => cell % SIZE);
    const rows = island.map((cell) => Math.floor(cell / SIZE));
    const [west, east] = [Math.min(...columns) - 1, Math.max(...columns) + 1];
    const [north, south] = [Math.min(...rows) - 1, Math.max(...rows) + 1];
    const ring = [];
    for (let gx = west; gx <= east; gx++) ring.push(north * SIZE + gx, south * SIZE + gx);
    for (let gz = north + 1; gz < south; gz++) ring.push(gz * SIZE + west, gz * SIZE + east);
    if (!ring.every((cell) => walkable[cell] && exitOf[cell] === cell)) continue;
    for (const cell of ring) loopWorth[cell] = Math.max(loopWorth[cell], LOOP_WORTH * ring.length);
  }
}

/**
 * @param {number} goal
 * @returns {Uint8Array} By cell: the steps to the goal, with no portal jumps.
 */
function stepsTo(goal) {
  const steps = new Uint8Array(CELLS).fill(NEVER);
  const queue = [goal];
  steps[goal] = 0;
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    for (let heading = 0; heading < 4; heading++) {
      const next = cell + STEP[heading];
      if (!walkable[next] || steps[next] !== NEVER) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}

// The board

/**
 * @param {MapInfo} mapInfo
 * @returns {void}
 */
function readMap(mapInfo) {
  mapInfo.grid.forEach((row, gz) => row.forEach((tile, gx) => {
    walkable[gz * SIZE + gx] = tile === 1 ? 0 : 1;
    exitOf[gz * SIZE + gx] = gz * SIZE + gx;
  }));
  const [first, second] = mapInfo.portals.map(cellOf);
  exitOf[first] = second;
  exitOf[second] = first;
  // Cell 0 is the lowest bit, and so the last digit.
  walkableSet = BigInt(`0b${walkable.slice().reverse().join('')}`);
  portalSet = setOf(mapInfo.portals.map(cellOf));

  const grass = new Set(mapInfo.grass.map(cellOf));
  for (const root of grass) {
    if (patchOf[root]) continue;
    const patch = spread([root], CELLS, (cell) => grass.has(cell));
    for (const cell of patch) patchOf[cell] = patches.length;
    patches.push(patch);
  }
}

/**
 * The given cells, and all that can be reached from them in so many steps over allowed cells.
 * @param {number[]} cells
 * @param {number} steps
 * @param {(cell: number) => boolean} allowed
 * @returns {number[]}
 */
function spread(cells, steps, allowed) {
  const found = new Set(cells);
  let rim = cells;
  for (let taken = 0; taken < steps && rim.length > 0; taken++) {
    const nextRim = [];
    for (const cell of rim) {
      for (let heading = 0; heading < 4; heading++) {
        const next = cell + STEP[heading];
        if (found.has(next) || !allowed(next)) continue;
        found.add(next);
        nextRim.push(next);
      }
    }
    rim = nextRim;
  }
  return [...found];
}

/**
 * @param {Cell} place
 * @returns {number}
 */
function cellOf(place) {
  return place.gz * SIZE + place.gx;
}

/**
 * @param {Player} player
 * @returns {number}
 */
function poseOf(player) {
  return cellOf(player) * 4 + STEP.indexOf(player.dir.dgz * SIZE + player.dir.dgx);
}

/**
 * @param {number[]} cells
 * @returns {CellSet}
 */
function setOf(cells) {
  let set = 0n;
  for (let i = 0; i < cells.length; i++) set |= 1n << BigInt(cells[i]);
  return set;
}

/**
 * @param {number[]} cells
 * @returns {PoseSet} Every heading on each of them.
 */
function posesOn(cells) {
  const set = setOf(cells);
  return [set, set, set, set];
}

/**
 * @param {CellSet} cells
 * @returns {CellSet} The same, with each portal swapped for the other one.
 */
function throughPortals(cells) {
  const entered = cells & portalSet;
  return entered === 0n || entered === portalSet ? cells : cells ^ portalSet;
}

/**
 * @param {number} pose
 * @param {number} quarters Clockwise.
 * @returns {number}
 */
function turned(pose, quarters) {
  return (pose & ~3) | ((pose + quarters) & 3);
}

/**
 * The pose after any portal jump that stopping here sets off.
 * @param {number} pose
 * @returns {number}
 */
function jumped(pose) {
  return exitOf[pose >> 2] * 4 + (pose & 3);
}

/**
 * @param {number} pose
 * @param {number} taken The opponent's cell.
 * @returns {number} The pose after a step, which is the same pose if the way is blocked.
 */
function stepped(pose, taken) {
  const next = pose + 4 * STEP[pose & 3];
  return walkable[next >> 2] && next >> 2 !== taken ? next : pose;
}

/**
 * @param {number} pose
 * @param {number} taken The opponent's cell.
 * @returns {number} The pose after a blink.
 */
function blinked(pose, taken) {
  const step = STEP[pose & 3];
  let landing = pose >> 2;
  for (let cell = landing + step, range = 1; range <= BLINK_RANGE; cell += step, range++) {
    // Past the side wall, cell numbers would wrap round to the next row.
    if (cell < 0 || cell >= CELLS || cell % SIZE === 0) break;
    if (walkable[cell] && cell !== taken) landing = cell;
  }
  return landing * 4 + (pose & 3);
}

/**
 * @param {number} cell
 * @param {number} viewer The cell that it is seen from.
 * @returns {boolean}
 */
function hiddenByGrass(cell, viewer) {
  return patchOf[cell] !== 0 && patchOf[cell] !== patchOf[viewer];
}

/**
 * Where my next command will start from. A command given during a portal jump is not lost: it
 * waits, then runs in the same frame as the next one. Planning ahead of the jump makes it free.
 * @param {Player} me
 * @param {number} taken The opponent's cell.
 * @returns {number}
 */
function startingPose(me, taken) {
  const pose = poseOf(me);
  if (aboutToJump(pose >> 2, myLastCell) && exitOf[pose >> 2] !== taken) return jumped(pose);
  return me.queueLength > 0 ? performed(lastCommand, pose, taken) : pose;
}

/**
 * @param {Command | null} command
 * @param {number} pose
 * @param {number} taken The opponent's cell.
 * @returns {number} The pose after a step, a turn or a blink.
 */
function performed(command, pose, taken) {
  if (command === 'forward') return stepped(pose, taken);
  if (command === 'blink') return blinked(pose, taken);
  return turned(pose, TURNS.indexOf(/** @type {Turn} */ (command)) + 1);
}

/**
 * Whether a character has just walked onto a portal, rather than come out of it or stayed on it.
 * @param {number} cell
 * @param {number} cellBefore
 * @returns {boolean}
 */
function aboutToJump(cell, cellBefore) {
  return exitOf[cell] !== cell && cellBefore !== cell && cellBefore !== exitOf[cell];
}

/**
 * @param {number} pose
 * @param {number} target
 * @returns {number} The frames that a charge takes to capture on the target cell, or NEVER.
 */
function chargeFrames(pose, target) {
  const step = STEP[pose & 3];
  const range = (target - (pose >> 2)) / step;
  if (range < 1 || range >= SIZE || range % 1 !== 0) return NEVER;
  for (let cell = (pose >> 2) + step; cell !== target; cell += step) {
    if (!walkable[cell]) return NEVER;
  }
  return Math.max(Math.ceil((range - 1) / CHARGE_PACE), 1);
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function cellsApart(a, b) {
  return Math.abs(a % SIZE - b % SIZE) + Math.abs(Math.floor(a / SIZE) - Math.floor(b / SIZE));
}
