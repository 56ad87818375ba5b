// The script API of Trails and territory, for editors and for `tsc --checkJs`. `tailpanic new` puts it
// beside a bot, with a jsconfig.json that makes an editor read it.
//
// A bot is a plain script that defines one or two functions; see `Bot`. Every name here is a global type.

/** The functions that a script defines at its top level. */
interface Bot {
  /** Called once, before frame 0. */
  init?(mapInfo: MapInfo, config: Config): void;
  /** Called before each tick. What it returns acts in that tick. */
  onFrame(state: State): Reply;
}

/** `player1` is red and `player2` blue. */
type PlayerId = 'player1' | 'player2';

/** Face that way and drive. North is up the screen. */
type Compass = 'north' | 'east' | 'south' | 'west';

/** Turn and drive, in the same tick. `left` turns north to west. */
type Turn = 'left' | 'right' | 'back';

type Action = Compass | Turn | 'forward' | 'stop';

/** What `onFrame` may return. With no action the painter carries on, moving or stopped. */
type Reply = Action | null | undefined | void;

/** 0 is floor and 1 a wall. */
type Tile = 0 | 1;

/** 0 is nobody's, 1 this script's and 2 the opponent's. */
type Whose = 0 | 1 | 2;

/**
 * Why a painter was sent home.
 * - 0: it has not been yet.
 * - 1, out of paint: it entered a tile that needed paint, with none left.
 * - 2, hit own trail: it entered its trail behind the newest three tiles.
 * - 3, smudged: the opponent entered its trail.
 * - 4, collision: the painters met while it had a trail.
 * - 5, filled over: it lost its anchor or, with no trail, the tile under it.
 */
type CancelReason = 0 | 1 | 2 | 3 | 4 | 5;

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
  name: Compass;
}

/** Answers a question about one cell. */
type CellTest = (gx: number, gz: number) => boolean;

/** The first argument of `init`. Off the grid counts as an obstacle. */
interface MapInfo {
  /** Cells along one edge: 30. There is no outer wall. */
  worldSize: number;
  /** Row first: `grid[gz][gx]`. */
  grid: Tile[][];
  /** The walls. They never help to enclose ground. */
  obstacles: Cell[];
  /** This script's home, where it starts and is sent back to. */
  self: Cell;
  /** The opponent's home. */
  opponent: Cell;
  /** True for all but obstacles. It knows nothing of trails. */
  isWalkable: CellTest;
  isObstacle: CellTest;
  /** True in the 3 by 3 block round either home, which never changes owner. */
  isBase: CellTest;
}

/** The second argument of `init`. */
interface Config {
  id: PlayerId;
  opponentId: PlayerId;
  /** The length of a match: 600. */
  maxFrames: number;
  /** The most paint that a painter holds: 30. */
  paintCap: number;
  /** The paint gained in a tick that begins and ends without a trail: 2. */
  paintRefill: number;
  helpers: Helpers;
  /** Drawing on the board. */
  debug: Debug;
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

/** A painter. */
interface Player extends Cell {
  id: PlayerId;
  /** In radians: south 0, east π/2, north π, west -π/2. */
  facing: number;
  /** The same facing, as a step. */
  dir: Direction;
  /** Whether it would drive on if given no action. */
  moving: boolean;
  /** Each new trail tile costs 1. */
  paint: number;
  /** Tiles owned, the base included. An open trail counts for nothing. */
  score: number;
  /** Oldest first. The newest three may be entered again, so a trail can fork. */
  trail: Cell[];
  /** The tile of its own that the trail started from, or null with no trail. */
  anchor: Cell | null;
  /** How many tiles its latest completion gained. */
  lastClaimedTiles: number;
  lastTrailCancelReason: CancelReason;
}

/** Something that happened to this script's painter. */
type PainterEvent =
  /** It was stopped by a wall, the end of the map, or the opponent while it had no trail. */
  | { type: 'BONK' }
  /** It was sent home. */
  | { type: 'TRAIL_CANCELLED'; reason: CancelReason }
  /** It completed a trail, and gained this many tiles: perhaps none. */
  | { type: 'LAST_CLAIMED_TILES'; tiles: number }
  /** It lost this many tiles that had no path to its base. */
  | { type: 'TERRITORY_DISCONNECTED'; tiles: number };

/** The argument of `onFrame`. Nothing is hidden. Changes to it are gone by the next frame. */
interface State {
  /** From 0 to 599. */
  frame: number;
  me: Player;
  opponent: Player;
  /** Red, then blue. */
  players: Player[];
  /** Those of the previous tick, in order. */
  events: PainterEvent[];
  /** Whose territory each tile is: `owner[gz][gx]`. */
  owner: Whose[][];
  /** Whose trail lies on each tile: `trails[gz][gx]`. */
  trails: Whose[][];
}

/** Ready-made tools, found in `config.helpers`. They are Tail Panic's. */
interface Helpers {
  /** North, east, south and west, in that order. */
  DIRS: NamedDirection[];
  /**
   * A path of the fewest cells, both ends included, or null. `blocked` holds `cellKey`s to keep
   * off; the goal is exempt.
   */
  bfsPath(start: Cell, goal: Cell, isWalkable: CellTest, blocked?: Set<string>): Cell[] | null;
  /** The action that drives to `path[1]`, or null if there is no such cell. */
  stepAlongPath(facing: number, path: Cell[] | null): 'forward' | Turn | null;
  /** Whichever of some cells is the fewest steps away, or null if none can be reached. Any cells will do. */
  nearestGrass(start: Cell, cells: Cell[], isWalkable: CellTest): Cell | null;
  /** Columns apart plus rows apart. */
  manhattan(a: Cell, b: Cell): number;
  /** The one turn that faces a direction. Empty if none is needed, or it is not one of the four. */
  turnsToFace(facing: number, dgx: number, dgz: number): Turn[];
  dirToFacing(dgx: number, dgz: number): number;
  facingToDir(facing: number): Direction;
  /** The same as `state.opponent`. */
  visibleOpponent(state: State): Player;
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
