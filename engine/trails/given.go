package trails

import (
	"encoding/gob"

	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
)

func init() { gob.RegisterName("trails.view", view{}) }

// How the grids owner and trails name the two sides.
const (
	mine   = 1
	theirs = 2
)

// Given is tickgame.State's.
func (s *State) Given(seat int) api.Record {
	v := view{Seat: seat, Frame: s.Tick, Board: s.Map.pack(s.board), Painters: s.Painters}
	for _, e := range s.Painters[seat].Events {
		v.Events = append(v.Events, eventView{e.Kind, e.Reason, e.Tiles})
	}
	v.Painters[Red].Events, v.Painters[Blue].Events = nil, nil
	return v
}

// view is the argument of onFrame.
type view struct {
	Seat, Frame int
	Board       packedBoard
	Painters    [2]Painter
	Events      []eventView
}

var viewNames = []string{"frame", "me", "opponent", "players", "events", "owner", "trails"}

func (view) Names() []string { return viewNames }

func (v view) Field(name string) any {
	switch name {
	case "frame":
		return v.Frame
	case "me":
		return v.player(v.Seat)
	case "opponent":
		return v.player(opponent(v.Seat))
	case "players":
		return api.Items[api.Record]{v.player(Red), v.player(Blue)}
	case "events":
		return api.Items[eventView](v.Events)
	case "owner":
		var numbers [4]int
		numbers[groundOf(v.Seat)], numbers[groundOf(opponent(v.Seat))] = mine, theirs
		return v.Board.rows(numbers)
	case "trails":
		return v.trails()
	}
	return api.Absent{}
}

func (v view) trails() api.List {
	size := v.Board.Size
	marks := make([]byte, size.Area())
	for _, c := range v.Painters[v.Seat].Trail {
		marks[size.Index(c)] = mine
	}
	for _, c := range v.Painters[opponent(v.Seat)].Trail {
		marks[size.Index(c)] = theirs
	}
	return lazyRows{size, func(c grid.Cell) int { return int(marks[size.Index(c)]) }}
}

func (v view) player(seat int) api.Record { return &playerView{seat, v.Painters[seat]} }

type playerView struct {
	seat int
	Painter
}

var playerNames = []string{
	"id", "gx", "gz", "facing", "dir", "moving", "paint", "score", "trail", "anchor", "lastClaimedTiles", "lastTrailCancelReason",
}

func (*playerView) Names() []string { return playerNames }

func (p *playerView) Field(name string) any {
	switch name {
	case "id":
		return playerIDs[p.seat]
	case "facing":
		return p.Heading.Facing()
	case "dir":
		return api.Direction(p.Heading)
	case "moving":
		return p.Moving
	case "paint":
		return p.Paint
	case "score":
		return p.Score
	case "trail":
		return api.Cells(p.Trail)
	case "anchor":
		if !p.HasTrail() {
			return nil
		}
		return api.Cell(p.Anchor)
	case "lastClaimedTiles":
		return p.LastClaimed
	case "lastTrailCancelReason":
		return int(p.LastCancel)
	}
	return api.Cell(p.At).Field(name)
}

// eventView is as much of an event as a script is told.
type eventView struct {
	Kind   EventKind
	Reason CancelReason
	Tiles  int
}

var eventNames = [...][]string{Bonked: {"type"}, Cancelled: {"type", "reason"}, Claimed: {"type", "tiles"}, Released: {"type", "tiles"}}

func (e eventView) Names() []string { return eventNames[e.Kind] }

func (e eventView) Field(name string) any {
	figure := e.Tiles
	if e.Kind == Cancelled {
		figure = int(e.Reason)
	}
	return api.Fields{Keys: e.Names(), Values: []any{e.Kind.String(), figure}}.Field(name)
}
