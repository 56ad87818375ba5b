package hunt

import (
	"slices"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
)

// The figures that a picture of a state needs. Times are in ticks.
const (
	MaxEnergy    = 200
	StepCooldown = 5
	GlowTicks    = 20
	ShoveTicks   = 4
	TrampleTicks = 4 // from the blow until the elephant lands
	CorpseTicks  = 48
	TaggedTicks  = 24
)

// Episode is what all the states of a match share.
type Episode struct {
	Schedule
	Variant string
	Forest  *Forest
	Aliases [Seats]string
	seed    uint32
}

// Phase says what the tick after a state is.
type Phase uint8

// The phases.
const (
	Play Phase = iota
	Card       // the world is frozen, and all scores are shown
)

// State is the world after a tick. It shares its lists with other states, so nothing may write to them.
//
// The state after a round's last tick of play is already in the Card phase, and the one after the
// card's last tick shows the next round set up.
type State struct {
	*Episode
	Tick    int // from the start of the match, cards included
	Round   int // from 1
	Phase   Phase
	Left    int // ticks of this phase still to come
	Hunters [Seats]Hunter
	Animals []Animal // oldest first
	Items   []Item
	Corpses []Corpse
	Events  []Event // of the tick that led here, in order

	reason     string
	dice       dice
	nextID     int32
	spawnTimer int8
}

// Role is a seat's part in a round. Only predator-prey has foragers.
type Role uint8

// The roles.
const (
	Hunts Role = iota
	Forages
)

var roleNames = [...]string{"hunter", "forager"}

func (r Role) String() string { return roleNames[r] }

// Hunter is a seat's character, whatever its role. Its timers count ticks down to zero.
type Hunter struct {
	At        Spot // while it is tagged, where that happened
	Facing    grid.Dir
	Role      Role
	Level     int8 // zero but in lbf
	Connected bool
	Energy    int16
	Score     int32 // of this round
	Total     int32 // of the match, this round included

	Cooldown  int8
	Glow      int8 // from a reward
	Hurt      int8 // from a moose or an elephant
	Shoved    int8
	RespawnIn int8

	recharge int8
	trail    [stampTicks - 1]Spot // where it was on the ticks before, the latest first
}

// OnBoard reports whether the hunter is connected and not tagged.
func (h *Hunter) OnBoard() bool { return h.Connected && h.RespawnIn == 0 }

func (h *Hunter) addEnergy(amount int) {
	h.Energy = int16(min(max(int(h.Energy)+amount, 0), MaxEnergy))
}

// Animal is one of the five kinds that move.
type Animal struct {
	ID    int32
	At    Spot
	Kind  Kind
	Alert bool // it has just noticed a hunter

	alertFor, busy, wait int8
	stride               int8 // an elephant's steps still to come along heading
	heading              grid.Dir
}

// Item is ore, food or a berry bush.
type Item struct {
	ID    int32
	At    Spot
	Kind  Kind
	Level int8 // zero but for food

	since int32 // the tick on which it appeared, or was last picked
}

// Corpse marks where an animal, ore or food was taken.
type Corpse struct {
	At   Spot
	Kind Kind
	Left int8 // CorpseTicks on the tick of the capture, and 1 on the last that shows it
}

// Frame counts the ticks of play that this round has had.
func (s *State) Frame() int {
	if s.Phase == Card {
		return s.RoundTicks
	}
	return s.RoundTicks - s.Left
}

// Reason is tickgame.State's.
func (s *State) Reason() string { return s.reason }

// Scores is tickgame.State's.
func (s *State) Scores() []int {
	scores := make([]int, Seats)
	for slot := range s.Hunters {
		scores[slot] = int(s.Hunters[slot].Total)
	}
	return scores
}

// Step is tickgame.State's.
func (s *State) Step(actions []tickgame.Action) tickgame.State {
	next := s.successor()
	if next.Phase == Play {
		next.moveHunters(actions)
		next.moveAnimals()
		next.resolveCaptures()
		next.resolveTags()
		next.resolveForages()
		next.keepHouse()
	}
	next.keepTime()
	return next
}

func (s *State) successor() *State {
	next := *s
	next.Tick++
	next.Events = nil
	return &next
}

// Expire is tickgame.Expirer's. The round is scored as it stands, on the same tick.
func (s *State) Expire() tickgame.State {
	last := *s
	if last.Phase == Play {
		last.Events = slices.Clip(last.Events)
		last.endRound()
	}
	last.Left, last.reason = 0, Deadline
	return &last
}

// hunterAt gives the slot of the one on a tile.
func (s *State) hunterAt(at Spot) (slot int, found bool) {
	for slot := range s.Hunters {
		if h := &s.Hunters[slot]; h.At == at && h.OnBoard() {
			return slot, true
		}
	}
	return 0, false
}

func (s *State) isFree(at Spot) bool {
	if _, taken := s.hunterAt(at); taken || s.Forest.blocks(at) {
		return false
	}
	for i := range s.Animals {
		if s.Animals[i].At == at {
			return false
		}
	}
	for i := range s.Items {
		if item := &s.Items[i]; item.At == at && item.Kind < Berry {
			return false
		}
	}
	return true
}

// countDown lowers a timer, and reports whether it was running.
func countDown(timer *int8) bool {
	if *timer == 0 {
		return false
	}
	*timer--
	return true
}

// Place is tickgame.State's.
func (s *State) Place(seat int) grid.Cell { return s.Hunters[seat].At.Cell() }
