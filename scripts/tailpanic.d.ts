// The Tail Panic script API, for editors and for `tsc --checkJs`. `tailpanic new` puts it beside a
// bot, with a jsconfig.json that makes an editor read it.
//
// A bot is a plain script that defines three functions; see `Bot`. Every name here is a global type.

/** The functions that a script defines at its top level. */
interface Bot {
  /** Called first. Unknown names, repeats and names past `skillCount` are dropped. */
  chooseSkills(choice: SkillChoice): Skill[];
  /** Called once, before frame 0. */
  init?(mapInfo: MapInfo, config: Config): void;
  /** Called after the moves of each frame. What it returns acts on the next frame. */
  onFrame(state: State): Reply;
}

type Role = 'chaser' | 'evader';

/** `player1` is the chaser and `player2` the evader. */
type PlayerId = 'player1' | 'player2';

/**
 * A skill costs one star and takes the frame's action.
 * - `blink`: jump to the farthest free cell within 6 ahead, over anything between.
 * - `speed`: the next 3 steps cover up to 2 cells each.
 * - `charge`: dash 3 cells a frame until something is in the way. A chaser's dash captures before
 *   the evader can move.
 * - `stealth`: stay unseen until the fifth step ends. Turning and waiting use up no steps.
 */
type Skill = 'blink' | 'speed' | 'charge' | 'stealth';

/** A turn on the spot, which takes a whole frame. `left` turns south to east. */
type Turn = 'left' | 'right' | 'back';

type Command = 'forward' | Turn | Skill;

/** Other spellings of `forward`, `left`, `right` and `back`, a line each. */
type CommandAlias =
  | 'f' | 'w' | 'go' | 'ahead' | 'straight' | 'step'
  | 'l' | 'a' | 'turnleft'
  | 'r' | 'd' | 'turnright'
  | 's' | 'around' | 'u' | 'turnback';

/** What `onFrame` may return. Only an array's first element counts; nothing at all means wait. */
type Reply = Command | CommandAlias | (Command | CommandAlias)[] | null | undefined | void;

/** 0 is empty, 1 an obstacle, 2 grass and 3 a portal. */
type Tile = 0 | 1 | 2 | 3;

interface Cell {
  /** The column, growing to the east. */
  gx: number;
  /** The row, growing to the south. */
  gz: number;
}

/** A step of one cell: north is (0, -1) and east (1, 0). */
interface Direction {
  dgx: number;
  dgz: number;
}

interface NamedDirection extends Direction {
  name: 'north' | 'east' | 'south' | 'west';
}

/** Answers a question about one cell. */
type CellTest = (gx: number, gz: number) => boolean;

/** The argument of `chooseSkills`. */
interface SkillChoice {
  role: Role;
  /** How many skills may be equipped: 2 for the chaser, 1 for the evader. */
  skillCount: number;
  availableSkills: Skill[];
  /** 1 for the chaser, 0 for the evader. */
  initialStars: number;
  opponentId: PlayerId;
}

/** The map as plain data. It never changes during a match. */
interface MapSnapshot {
  /** Cells along one edge, the outer wall included: 25. */
  worldSize: number;
  /** Row first: `grid[gz][gx]`. */
  grid: Tile[][];
  obstacles: Cell[];
  /** Grass hides a character from an opponent who is not in the same connected patch. */
  grass: Cell[];
  /**
   * The two ends of the portal. Stopping on one spends the next frame on a jump to the other,
   * unless the opponent stands there. To jump back, step off and on again.
   */
  portals: Cell[];
}

/** The first argument of `init`. Off the grid counts as an obstacle. */
interface MapInfo extends MapSnapshot {
  /** Where this script's character starts, facing south. */
  self: Cell;
  /** Where the opponent starts, facing south. */
  opponent: Cell;
  /** True for all but obstacles. It does not know where the opponent stands. */
  isWalkable: CellTest;
  isGrass: CellTest;
  isPortal: CellTest;
  isObstacle: CellTest;
}

/** The second argument of `init`. */
interface Config {
  role: Role;
  /** The skills that were equipped. */
  skills: Skill[];
  initialStars: number;
  opponentId: PlayerId;
  helpers: Helpers;
  /** Drawing on the board. The site has none, so always write `config.debug?.path(…)`. */
  debug?: Debug;
}

/** A cell as `{gx, gz}`, as `[gx, gz]`, or as the string that `cellKey` gives. */
type CellLike = Cell | readonly number[] | string;

/** A CSS colour name, `#rgb` or `#rrggbb`. Without one, a drawing has its side's colour. */
type Color = string;

/**
 * What is drawn in `onFrame` shows on that frame, and what is drawn in `init` on every frame.
 * No call throws, and null draws nothing.
 */
interface Debug {
  cell(cell: CellLike | null | undefined, color?: Color): void;
  cells(cells: readonly CellLike[] | Set<CellLike> | null | undefined, color?: Color): void;
  /** A line through the cells, with an arrow at the last. */
  path(cells: readonly CellLike[] | null | undefined, color?: Color): void;
  /** Up to 40 characters over a cell. */
  label(cell: CellLike | null | undefined, text: unknown, color?: Color): void;
  /**
   * Shades cells from the lowest value to the highest, leaving out zero and infinity. Give rows
   * (`values[gz][gx]`), one flat array (`values[gz * worldSize + gx]`), or values by `cellKey`.
   */
  heat(
    values: readonly ArrayLike<number>[] | ArrayLike<number> | Map<string, number> | Record<string, number> | null | undefined,
    color?: Color,
  ): void;
}

/** A character. What is left of its speed or stealth is not shown: count that yourself. */
interface Player extends Cell {
  id: PlayerId;
  /** In radians: south 0, east π/2, north π, west -π/2. */
  facing: number;
  /** The same facing, as a step. */
  dir: Direction;
  stars: number;
  skills: Skill[];
  /** Commands still waiting. They pile up during a charge or a portal jump, then run two a frame. */
  queueLength: number;
}

interface OwnPlayer extends Player {
  role: Role;
}

/** The argument of `onFrame`. Changes to it are gone by the next frame. */
interface State {
  /** From 0 to 149. */
  frame: number;
  role: Role;
  me: OwnPlayer;
  /** This script's character and, while it is seen, the opponent; the chaser first. */
  players: Player[];
  /** One is due on frames 29, 89 and 149. It still shows on the frame that it is picked up. */
  star: Cell | null;
  map: MapSnapshot;
  /** True only on the frame of a capture. */
  finished: boolean;
  winner: PlayerId | null;
}

/** Ready-made tools, found in `config.helpers`. */
interface Helpers {
  /** North, east, south and west, in that order. */
  DIRS: NamedDirection[];
  /**
   * A path of the fewest cells, both ends included, or null. It neither counts turns nor jumps
   * through portals. `blocked` holds `cellKey`s to keep off; the goal is exempt.
   */
  bfsPath(start: Cell, goal: Cell, isWalkable: CellTest, blocked?: Set<string>): Cell[] | null;
  /** The turn or step that leads to `path[1]`, or null if there is no such cell. */
  stepAlongPath(facing: number, path: Cell[] | null): 'forward' | Turn | null;
  /** Whichever of `grassCells` is the fewest steps away, or null if none can be reached. */
  nearestGrass(start: Cell, grassCells: Cell[], isWalkable: CellTest): Cell | null;
  /** Columns apart plus rows apart. */
  manhattan(a: Cell, b: Cell): number;
  /** The one turn that faces a direction. Empty if none is needed, or it is not one of the four. */
  turnsToFace(facing: number, dgx: number, dgz: number): Turn[];
  dirToFacing(dgx: number, dgz: number): number;
  facingToDir(facing: number): Direction;
  /** The opponent, or null while grass or stealth hides it. */
  visibleOpponent(state: State): Player | null;
  /** A cell as the string `"gx,gz"`. */
  cellKey(gx: number, gz: number): string;
}

/** What a script prints is recorded against the frame. */
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
}

declare var console: Console;
