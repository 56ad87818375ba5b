// The Cooperative Hunting script API, for editors and for `tsc --checkJs`. `tailpanic new` puts it
// beside a bot, with a jsconfig.json that makes an editor read it.
//
// A bot is a plain script that defines one or two functions; see `Bot`. Every name here is a global type.

/** The functions that a script defines at its top level. Its variables last for the whole match. */
interface Bot {
  /** Called before each round. */
  init?(mapInfo: MapInfo, config: Config): void;
  /** Called before each tick of play, and never during a score card. */
  onFrame(state: State): Reply;
}

type Variant = 'staghunt' | 'coop-mining' | 'lbf' | 'predator-prey';

/** Only `predator-prey` has foragers. There, roles swap after each round. */
type Role = 'hunter' | 'forager';

/**
 * A step on the map, where `up` is north. It costs 2 energy and starts a cooldown of 5 ticks. A
 * blocked step is free, and only turns the hunter.
 */
type Move = 'up' | 'down' | 'left' | 'right';

/** What `onFrame` may return. Anything but a move waits. A move during the cooldown is dropped. */
type Reply = Move | null | undefined | void;

/**
 * An animal falls as soon as enough of its sides are held. Everyone on a side gets the whole reward.
 * - `rabbit`: any side; 1 point and 15 energy.
 * - `boar`: two sides at a right angle; 3 and 90.
 * - `stag`: two opposite sides; 5 and 60.
 * - `moose`: any three sides; 10 and 140. It gores its neighbours.
 * - `elephant`: all four sides; 18 and 220. It tramples whoever is in its way.
 */
type AnimalKind = 'rabbit' | 'boar' | 'stag' | 'moose' | 'elephant';

/**
 * - `iron`: any side; 1 point and 10 energy.
 * - `gold`: any two hunters; 8 and 40 each. A side stays held for two ticks after it is left.
 * - `food`: hunters whose levels add up to its own. They share 2 points a level, and each gets 20
 *   energy a level.
 * - `berry`: a forager stands on it; 1 and 12. It is ripe again after 90 ticks.
 */
type ItemKind = 'iron' | 'gold' | 'food' | 'berry';

/** 0 is empty, 1 a tree or rock, and 2 tall grass. */
type Tile = 0 | 1 | 2;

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

/** The first argument of `init`: the whole map, the same in every round. Off the grid counts as an obstacle. */
interface MapInfo {
  /** Cells along one edge, the ring of rock included: 32. */
  worldSize: number;
  /** Row first: `grid[gz][gx]`. */
  grid: Tile[][];
  /** Where this script's hunter starts the round, facing south. */
  self: Cell;
  /** True for all but obstacles. Hunters, animals, ore and food block a step too, and it knows of none. */
  isWalkable: CellTest;
  /** Grass hides a forager from seats that are more than 2 cells away. */
  isGrass: CellTest;
  isObstacle: CellTest;
}

/** The second argument of `init`. */
interface Config {
  variant: Variant;
  /** From 0. Lower slots move first, and so win a contested cell. */
  slot: number;
  /** 6, even if some are empty. */
  seats: number;
  role: Role;
  /** From 1 to 4 in `lbf`, and otherwise 0. */
  level: number;
  /** From 1. */
  round: number;
  rounds: number;
  ticksPerRound: number;
  helpers: Helpers;
  /** Drawing on the board. */
  debug: Debug;
}

/** A cell as `{gx, gz}`, as `[gx, gz]`, or as the string that `cellKey` gives. */
type CellLike = Cell | readonly number[] | string;

/** A CSS colour name, `#rgb` or `#rrggbb`. Without one, a drawing has its seat's colour. */
type Color = string;

/** What is drawn in `onFrame` shows on that tick. No call throws, and null draws nothing. */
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

/** A seat's character. Another's energy, score and cooldown are not shown. */
interface Player extends Cell {
  slot: number;
  /** The way that it faces, which no rule depends on. */
  dir: Direction;
  /** From 1 to 4 in `lbf`, and otherwise 0. */
  level: number;
  role: Role;
}

interface OwnPlayer extends Player {
  /** From 0 to 200. While under 100, it rises by 1 every 18 ticks. */
  energy: number;
  /** Of this round. */
  score: number;
  /** A move is dropped unless this is 0. */
  cooldown: number;
  /** The ticks until a tagged forager is back on the board, or 0. */
  respawnIn: number;
}

interface Animal extends Cell {
  /** The same for as long as it lives, and never used again in the match. */
  id: number;
  kind: AnimalKind;
}

interface Item extends Cell {
  id: number;
  kind: ItemKind;
  /** From 1 to 6 for food, and otherwise 0. */
  level: number;
}

/** An open side of a target that is held by too few, on which one more hunter would help. */
interface Hint extends Cell {
  /** How many hunters are missing. Food always shows 1. */
  needs: number;
}

/**
 * The argument of `onFrame`. Its lists hold only what is in sight: the 11×11 cells round the hunter,
 * pushed back onto the board near an edge. Changes to it are gone by the next tick.
 */
interface State {
  /** From 0 in each round. */
  frame: number;
  /** From 1. */
  round: number;
  me: OwnPlayer;
  /** By slot, with this script's own character unless it is tagged. */
  players: Player[];
  animals: Animal[];
  /** Ore, food and ripe berries. */
  items: Item[];
  hints: Hint[];
}

/** Ready-made tools, found in `config.helpers`. */
interface Helpers {
  /** North, east, south and west, in that order. */
  DIRS: NamedDirection[];
  /** A path of the fewest cells, both ends included, or null. `blocked` holds `cellKey`s to keep off; the goal is exempt. */
  bfsPath(start: Cell, goal: Cell, isWalkable: CellTest, blocked?: Set<string>): Cell[] | null;
  /** The move that leads to `path[1]`, or null if there is no such cell. */
  stepAlongPath(path: Cell[] | null): Move | null;
  /** The four neighbours of a cell, obstacles too: north, east, south and west. */
  sides(target: Cell): Cell[];
  /** Columns apart plus rows apart. */
  manhattan(a: Cell, b: Cell): number;
  /** The larger of columns apart and rows apart, by which sight and fleeing are measured. */
  chebyshev(a: Cell, b: Cell): number;
  /** A cell as the string `"gx,gz"`. */
  cellKey(gx: number, gz: number): string;
}

/** What a script prints is recorded against the tick. */
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
}

declare var console: Console;
