package chase

import "tailpanic/engine/grid"

// Tile is what a cell means to the rules. The values are those that scripts see.
type Tile uint8

// The tiles.
const (
	Empty Tile = iota
	Obstacle
	Grass
	Portal
)

// Prop is what an obstacle looks like. The rules ignore it.
type Prop uint8

// The props. Every obstacle has one, and no other cell does.
const (
	NoProp Prop = iota
	Wall
	House
	Tree
	Rock
	Crate
)

// BoardSize is the contest's board.
const BoardSize grid.Square = 25

// The house's first cell, and its edge, both ways.
const (
	HouseAt   = 10
	HouseSize = 4
)

// Map is the part of a match that never changes.
type Map struct {
	Size   grid.Square
	Seed   uint32
	Spawns [2]grid.Cell // by Role

	// The cells of each kind, in the order that scripts are given them.
	Obstacles, Grass, Portals []grid.Cell

	Patches int // how many grass patches there are

	tiles   []Tile
	props   []Prop
	patches []int
}

// NewMap builds a map from its tiles, row by row. Obstacles on the border become the wall and a
// whole house the house. The rest look as props says, or as the seed picks.
func NewMap(size grid.Square, seed uint32, tiles []Tile, spawns [2]grid.Cell, props map[grid.Cell]Prop) *Map {
	m := &Map{Size: size, Seed: seed, Spawns: spawns, tiles: tiles, props: make([]Prop, len(tiles))}
	m.patches, m.Patches = size.Regions(func(c grid.Cell) bool { return m.Tile(c) == Grass })
	housed := m.hasHouse()
	looks := newDice(seed, propStream)
	for c := range size.Cells {
		switch m.Tile(c) {
		case Grass:
			m.Grass = append(m.Grass, c)
		case Portal:
			m.Portals = append(m.Portals, c)
		case Obstacle:
			m.Obstacles = append(m.Obstacles, c)
			prop := props[c]
			switch {
			case size.OnBorder(c):
				prop = Wall
			case housed && inHouse(c):
				prop = House
			case prop == NoProp:
				prop = pick(looks, []Prop{Tree, Tree, Tree, Rock, Rock, Crate})
			}
			m.props[size.Index(c)] = prop
		}
	}
	return m
}

func inHouse(c grid.Cell) bool {
	return grid.Square(HouseSize).Has(grid.Cell{X: c.X - HouseAt, Z: c.Z - HouseAt})
}

func (m *Map) hasHouse() bool {
	walls := 0
	for c := range m.Size.Cells {
		if inHouse(c) && m.Tile(c) == Obstacle && !m.Size.OnBorder(c) {
			walls++
		}
	}
	return walls == HouseSize*HouseSize
}

// Tile gives the tile at c. Off the grid is an obstacle.
func (m *Map) Tile(c grid.Cell) Tile {
	if !m.Size.Has(c) {
		return Obstacle
	}
	return m.tiles[m.Size.Index(c)]
}

// Prop gives the look of the obstacle at c, or NoProp.
func (m *Map) Prop(c grid.Cell) Prop {
	if !m.Size.Has(c) {
		return NoProp
	}
	return m.props[m.Size.Index(c)]
}

// Patch gives the number, from 1, of the grass patch at c, or 0 outside grass.
func (m *Map) Patch(c grid.Cell) int {
	if !m.Size.Has(c) {
		return 0
	}
	return m.patches[m.Size.Index(c)]
}

// Tiles gives them row by row, as NewMap takes them. They must not be changed.
func (m *Map) Tiles() []Tile { return m.tiles }

// Rows gives the tiles as scripts and replays have them: Rows()[gz][gx].
func (m *Map) Rows() [][]int {
	rows := make([][]int, m.Size)
	for c := range m.Size.Cells {
		rows[c.Z] = append(rows[c.Z], int(m.Tile(c)))
	}
	return rows
}

// PortalExit gives the other portal, if c is one of a pair.
func (m *Map) PortalExit(c grid.Cell) (grid.Cell, bool) {
	if len(m.Portals) != 2 || m.Tile(c) != Portal {
		return grid.Cell{}, false
	}
	if c == m.Portals[0] {
		return m.Portals[1], true
	}
	return m.Portals[0], true
}
