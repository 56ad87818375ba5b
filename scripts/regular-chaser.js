// Regular chaser. Each frame it does the first of these that applies:
//
// 1. Plays a capture that the evader cannot dodge, found by looking a few frames ahead.
// 2. Goes for the star, unless the evader is nearly caught or far nearer to it.
// 3. Runs at the evader, and blinks when that is worth a star.
// 4. Checks the places where the unseen evader can be, the likeliest first.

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

/** @type {number} How many frames ahead to look for a sure capture. */
const LOOKAHEAD = 3;
/** @type {number} An evader this few frames away is worth more than any star. */
const HOT_PURSUIT = 3;
/** @type {number} The frames that a blink must save to be worth a spare star. */
const BLINK_SAVING = 4;
/** @type {number} A blink must end this few frames from the evader, for each star that it leaves. */
const BLINK_CLOSE = 3;
/** @type {number} How many cells ahead of a running evader to aim. */
const LEAD = 1;
/** @type {number} The star is left to an evader that is more than this many frames nearer to it. */
const STAR_SLACK = 6;

/** @type {number} */
let myLastCell = NONE;
/** @type {Command | null} */
let lastCommand = null;
/** @type {boolean} */
let charging = false;

/**
 * What is known of the evader, as of the last sign of it.
 * @type {{pose: number, stars: number, skills: Skill[], seen: boolean, running: boolean, jumping: boolean}}
 */
const evader = { pose: NONE, stars: 0, skills: [], seen: true, running: false, jumping: false };

/**
 * Cells to check for the evader. Grass is cleared a whole patch at a time, by stepping into it.
 * An evader in stealth is found only by facing its very cell.
 * @typedef {{cells: number[], stealthy: boolean}} Hunch
 */

/** @typedef {PoseSet[]} Ripples By a count of frames: the poses that can get to a goal in so many. */

/** @type {Hunch[]} The likeliest first. */
let hunches = [];
/** @type {{cell: number, ripples: Ripples} | null} The star, and how far each pose is from it. */
let star = null;

/** @returns {Skill[]} */
function chooseSkills() {
  return ['blink', 'charge'];
}

/**
 * @param {MapInfo} mapInfo
 * @param {Config} config
 * @returns {void}
 */
function init(mapInfo, config) {
  helpers = config.helpers;
  readMap(mapInfo);
  evader.pose = cellOf(mapInfo.opponent) * 4 + 2;
}

/**
 * @param {State} state
 * @returns {Command | null}
 */
function onFrame(state) {
  if (state.finished) return null;
  const me = state.me;
  watchEvader(state);
  watchStar(state);
  const pose = poseOf(me);
  const fullPace = myLastCell + CHARGE_PACE * STEP[pose & 3] === pose >> 2;
  // Commands given during a charge would pile up, and be stale by the time that they ran.
  charging = (charging || lastCommand === 'charge') && fullPace && stepped(pose, NONE) !== pose;
  lastCommand = charging ? null : decide(me, startingPose(me, evader.seen ? evader.pose >> 2 : NONE));
  myLastCell = cellOf(me);
  return lastCommand;
}

/**
 * @param {Player} me
 * @param {number} pose
 * @returns {Command | null}
 */
function decide(me, pose) {
  const stars = me.queueLength > 0 && lastCommand === 'blink' ? me.stars - 1 : me.stars;
  if (!evader.seen) return goForStar(pose) || search(pose);

  const evaderBlinks = evader.skills.includes('blink') ? evader.stars : 0;
  if (stars > 0 && chargeWins(pose, evader.pose, evader.jumping || evaderBlinks > 0)) return 'charge';
  for (let frames = 1; frames <= LOOKAHEAD && !evader.jumping; frames++) {
    const winning = sureCapture(pose, stars, evader.pose, evaderBlinks, frames);
    if (winning) return winning;
  }
  const ripples = ripplesFrom(posesFacing([aimPoint(pose)]), pose, evader.pose >> 2);
  const far = framesLeft(pose, ripples) > HOT_PURSUIT;
  return pounce(pose, stars, ripples) || (far && goForStar(pose)) || follow(pose, ripples);
}

// Watching

/**
 * @param {State} state
 * @returns {void}
 */
function watchEvader(state) {
  const sighting = helpers.visibleOpponent(state);
  if (sighting) {
    const cell = cellOf(sighting);
    const cellBefore = evader.pose >> 2;
    evader.jumping = aboutToJump(cell, cellBefore);
    evader.running = cell !== cellBefore || poseOf(sighting) !== evader.pose;
    evader.pose = poseOf(sighting);
    evader.stars = sighting.stars;
    evader.skills = sighting.skills;
  } else if (evader.seen) {
    hunches = guessHideouts(cellOf(state.me));
  }
  evader.seen = sighting !== null;
}

/**
 * @param {State} state
 * @returns {void}
 */
function watchStar(state) {
  const cell = state.star ? cellOf(state.star) : NONE;
  // A star still shows on the frame that it is picked up.
  if (cell === NONE || cell === cellOf(state.me)) {
    if (star && cell === NONE && !evader.seen) {
      // Only the evader can have taken it, which gives away where it is.
      evader.pose = star.cell * 4 + (evader.pose & 3);
      evader.stars++;
      hunches = guessHideouts(cellOf(state.me));
    }
    star = null;
  } else if (evader.seen && cell === evader.pose >> 2) {
    evader.stars++;
    star = null;
  } else if (!star) {
    star = { cell, ripples: ripplesFrom(posesOn([cell]), NONE, NONE) };
  }
}

/**
 * Works out how the evader can have dropped out of sight.
 * @param {number} myCell
 * @returns {Hunch[]}
 */
function guessHideouts(myCell) {
  const last = evader.jumping ? jumped(evader.pose) : evader.pose;
  const oneStep = stepped(last, NONE);
  const moves = [last, oneStep];
  if (evader.stars > 0 && evader.skills.includes('blink')) moves.push(blinked(last, NONE));
  if (evader.skills.includes('speed') || evader.skills.includes('charge')) {
    moves.push(stepped(oneStep, NONE), stepped(stepped(oneStep, NONE), NONE));
  }
  const cover = moves.map((pose) => pose >> 2).filter((cell) => hiddenByGrass(cell, myCell));
  const inCover = spread(cover, CELLS, (cell) => patchOf[cell] !== 0);

  const guesses = [{ cells: cover, stealthy: false }];
  if (evader.skills.includes('stealth') && (evader.stars > 0 || cover.length === 0)) {
    guesses.push(
      { cells: [last >> 2], stealthy: true },
      { cells: spread([last >> 2], UNSEEN_STEPS, (cell) => walkable[cell] === 1), stealthy: true },
      { cells: spread(inCover, UNSEEN_STEPS, (cell) => walkable[cell] === 1), stealthy: true },
    );
  }
  // The evader may have moved into a cell that was checked already, so stealth gets a second sweep.
  return guesses.concat(guesses.slice(2).map((guess) => ({ ...guess })));
}

// Moving

/**
 * @param {number} pose
 * @returns {Command | null}
 */
function goForStar(pose) {
  if (!star) return null;
  const frames = framesLeft(pose, star.ripples);
  if (frames === NEVER) return null;
  const evaderIsNearer = evader.seen && framesLeft(evader.pose, star.ripples) + STAR_SLACK < frames;
  return evaderIsNearer ? null : follow(pose, star.ripples);
}

/**
 * Crosses off what can be seen from here, and heads for the nearest cell of the best hunch.
 * @param {number} pose
 * @returns {Command | null}
 */
function search(pose) {
  const myCell = pose >> 2;
  const ahead = myCell + STEP[pose & 3];
  /** @type {(hunch: Hunch) => number[]} */
  const unchecked = (hunch) => hunch.cells.filter((cell) => (
    hunch.stealthy ? cell !== myCell && cell !== ahead : hiddenByGrass(cell, myCell)
  ));
  while (hunches.length > 0) {
    hunches[0].cells = unchecked(hunches[0]);
    if (hunches[0].cells.length > 0) break;
    hunches.shift();
  }
  if (hunches.length === 0) {
    const grass = patches.flat().filter((cell) => hiddenByGrass(cell, myCell));
    hunches = [{ cells: grass, stealthy: false }, ...guessHideouts(myCell)];
  }

  const { cells, stealthy } = hunches[0];
  const goals = stealthy ? posesFacing(cells) : posesOn(cells);
  return follow(pose, ripplesFrom(goals, pose, NONE));
}

/**
 * The cell to run at: a little ahead of a running evader, to cut its corners.
 * @param {number} myPose
 * @returns {number}
 */
function aimPoint(myPose) {
  if (evader.jumping) return exitOf[evader.pose >> 2];
  let aim = evader.pose;
  const lead = evader.running ? Math.min(LEAD, cellsApart(myPose >> 2, aim >> 2) - 2) : 0;
  for (let i = 0; i < lead; i++) aim = stepped(aim, myPose >> 2);
  return aim >> 2;
}

/**
 * Blinks, or turns in order to blink, if that ends close enough to the evader.
 * @param {number} pose
 * @param {number} stars
 * @param {Ripples} ripples From the evader.
 * @returns {Command | null}
 */
function pounce(pose, stars, ripples) {
  if (stars < 1) return null;
  /** @type {Command | null} */
  let best = null;
  let bestFrames = framesLeft(pose, ripples) - BLINK_SAVING + 1;
  for (let quarters = 0; quarters < 4; quarters++) {
    const left = framesLeft(jumped(blinked(turned(pose, quarters), evader.pose >> 2)), ripples);
    const total = left + (quarters === 0 ? 1 : 2);
    if (total >= bestFrames || left > BLINK_CLOSE * (stars - 1)) continue;
    best = quarters === 0 ? 'blink' : TURNS[quarters - 1];
    bestFrames = total;
  }
  return best;
}

/**
 * The step or turn that leaves the fewest frames to go.
 * @param {number} pose
 * @param {Ripples} ripples
 * @returns {Command}
 */
function follow(pose, ripples) {
  const next = stepped(pose, NONE);
  /** @type {Command} */
  let best = 'forward';
  let bestFrames = next === pose ? NEVER + 1 : framesLeft(jumped(next), ripples);
  // Facing the aim point already, with the evader not there yet: close in.
  if (next !== pose && framesLeft(pose, ripples) === 0) return best;
  for (let quarters = 1; quarters < 4; quarters++) {
    const frames = framesLeft(turned(pose, quarters), ripples);
    if (frames >= bestFrames) continue;
    best = TURNS[quarters - 1];
    bestFrames = frames;
  }
  return best;
}

/**
 * Searches backwards from the goals, breadth first.
 * @param {PoseSet} goals
 * @param {number} enough Stop on reaching this pose: nothing farther off matters. May be NONE.
 * @param {number} taken A cell to keep off, or NONE.
 * @returns {Ripples}
 */
function ripplesFrom(goals, enough, taken) {
  const free = taken === NONE ? walkableSet : walkableSet & ~setOf([taken]);
  const lastCell = enough === NONE ? 0n : setOf([enough >> 2]);
  const ripples = [goals];
  let inner = goals;
  let growing = true;
  while (growing && (inner[enough & 3] & lastCell) === 0n) {
    const byTurning = (inner[0] | inner[1] | inner[2] | inner[3]) & free;
    const outer = [0n, 0n, 0n, 0n];
    growing = false;
    for (let heading = 0; heading < 4; heading++) {
      const byStepping = (throughPortals(inner[heading] & free) >> SHIFT[heading]) & walkableSet;
      outer[heading] = inner[heading] | byTurning | byStepping;
      growing = growing || outer[heading] !== inner[heading];
    }
    ripples.push(outer);
    inner = outer;
  }
  return ripples;
}

/**
 * @param {number} pose
 * @param {Ripples} ripples
 * @returns {number} The frames from the pose to the nearest goal, or NEVER.
 */
function framesLeft(pose, ripples) {
  const cell = setOf([pose >> 2]);
  const heading = pose & 3;
  // Most poses asked about are near mine, and so in the outermost ripples.
  let frames = ripples.length;
  while (frames > 0 && (ripples[frames - 1][heading] & cell) !== 0n) frames--;
  return frames === ripples.length ? NEVER : frames;
}

/**
 * @param {number[]} cells
 * @returns {PoseSet} The poses that would capture an evader on one of the cells.
 */
function posesFacing(cells) {
  const set = setOf(cells);
  return SHIFT.map((shift) => (set >> shift) & walkableSet);
}

// Looking ahead

/**
 * Whether a charge is sure to capture. To get off its line, an evader that faces along it needs
 * one frame to turn and another to step aside.
 * @param {number} pose
 * @param {number} prey The evader's pose.
 * @param {boolean} slippery Whether the evader can blink, or is about to jump.
 * @returns {boolean}
 */
function chargeWins(pose, prey, slippery) {
  const frames = chargeFrames(pose, prey >> 2);
  return frames === 1 || (frames === 2 && !slippery && chargeFrames(pose, stepped(prey, NONE) >> 2) <= 3);
}

/**
 * A command that captures within so many frames whatever the evader does, or null.
 * @param {number} pose
 * @param {number} stars
 * @param {number} prey The evader's pose.
 * @param {number} preyBlinks How many times the evader can blink.
 * @param {number} frames
 * @returns {Command | null}
 */
function sureCapture(pose, stars, prey, preyBlinks, frames) {
  const taken = prey >> 2;
  const blinks = Math.min(stars, frames);
  if (cellsApart(pose >> 2, taken) > 1 + frames + blinks * (BLINK_RANGE - 1)) return null;

  if (noEscape(pose, stepped(pose, taken), stars, prey, preyBlinks, frames)) return 'forward';
  for (let quarters = 1; quarters < 4; quarters++) {
    if (noEscape(pose, turned(pose, quarters), stars, prey, preyBlinks, frames)) return TURNS[quarters - 1];
  }
  return stars > 0 && noEscape(pose, blinked(pose, taken), stars - 1, prey, preyBlinks, frames) ? 'blink' : null;
}

/**
 * Whether every answer to my move from one pose to another ends in a capture.
 * @param {number} from
 * @param {number} to
 * @param {number} stars
 * @param {number} prey
 * @param {number} preyBlinks
 * @param {number} frames
 * @returns {boolean}
 */
function noEscape(from, to, stars, prey, preyBlinks, frames) {
  const myCell = to >> 2;
  const ahead = myCell + STEP[to & 3];
  const onPortal = myCell !== from >> 2 && exitOf[myCell] !== myCell;
  /** @type {(answer: number, blinksLeft: number) => boolean} */
  const loses = (answer, blinksLeft) => {
    if (answer >> 2 === ahead) return true;
    if (frames === 1 || onPortal) return false;
    // A charge comes before the evader's move, and so before its portal jump too.
    if (stars > 0 && chargeFrames(to, answer >> 2) === 1) return true;
    const after = answer >> 2 === prey >> 2 ? answer : jumped(answer);
    if (stars > 0 && chargeWins(to, after, blinksLeft > 0)) return true;
    return sureCapture(to, stars, after, blinksLeft, frames - 1) !== null;
  };

  // The cell that I have just left still blocks the evader for this frame.
  const run = stepped(prey, myCell);
  if (!loses(run >> 2 === from >> 2 ? prey : run, preyBlinks)) return false;
  if (preyBlinks > 0 && !loses(blinked(prey, myCell), preyBlinks - 1)) return false;
  for (let quarters = 0; quarters < 4; quarters++) {
    if (!loses(turned(prey, quarters), preyBlinks)) return false;
  }
  return true;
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
