package scene

import (
	"cmp"
	"math"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/story"
)

// Sound names something to hear.
type Sound uint8

// The sounds. Those from CountSound to SuccessSound belong to screens, and no reel gives them.
const (
	StepSound Sound = iota
	GrassStepSound
	TurnSound
	BumpSound
	BlinkSound
	SpeedSound
	ChargeSound
	StealthSound
	FizzleSound
	PortalSound
	StarSound
	PickupSound
	SpottedSound
	CaptureSound
	EscapeSound
	TickSound // each of the last ten frames
	CountSound
	GoSound
	ClickSound // a planned step
	CurtainSound
	SuccessSound

	// Trails and territory.
	PaintSound
	ClaimSound
	SplatSound
	SmudgeSound
	ReleaseSound

	// The hunt.
	CatchSound
	GreatCatchSound
	GoreSound
	TrampleSound
	MineSound
	ForageSound
	TagSound
	HornSound

	NumSounds = iota
)

// Cue is a sound, and when and how to play it.
type Cue struct {
	Sound Sound
	Time  float32 // on the reel, in frames
	Pan   float32 // from -1 at the board's left edge to 1 at its right
	Pitch float32 // 1 is as made, and so is 0
}

// onset keeps a frame's first cues off the frame before, where a paused reel rests.
const onset = 0.02

// tickSemitones climb the major scale, to stop just short of the keynote that an escape brings.
var tickSemitones = [...]float64{-5, -3, -1, 0, 2, 4, 5, 7, 9, 11}

// stepPitches tell the two animals apart, and one foot from the other.
var stepPitches = [2][2]float32{chase.Chaser: {0.75, 0.84}, chase.Evader: {1, 1.12}}

// Cues gives the cues with after < Time <= upTo, in order. Those of frame N lie after N-1, up to N.
func (r *Reel) Cues(after, upTo float64) []Cue {
	var cues []Cue
	for frame := max(1, FrameAt(after, r.Last())); frame <= FrameAt(upTo, r.Last()); frame++ {
		sheet := cueSheet{board: r.meadow.board, before: &r.shots[frame-1], now: &r.shots[frame]}
		sheet.frame(r.events[sheet.before.events:sheet.now.events])
		for _, cue := range sheet.cues {
			if after < float64(cue.Time) && float64(cue.Time) <= upTo {
				cues = append(cues, cue)
			}
		}
	}
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.Time, b.Time) })
	return cues
}

// cueSheet collects the cues of one frame.
type cueSheet struct {
	board       *chase.Map
	before, now *shot
	cues        []Cue
}

// add cues a sound a share of the way through the frame.
func (c *cueSheet) add(sound Sound, share, pan, pitch float32) {
	c.cues = append(c.cues, Cue{sound, float32(c.now.Frame-1) + max(share, onset), pan, pitch})
}

func (c *cueSheet) panAt(cell grid.Cell) float32 {
	return max(-1, min(2*Centre(cell).X/(float32(c.board.Size)*CellWidth)-1, 1))
}

// panOf is where the first visible one of some roles stands, or else the middle.
func (c *cueSheet) panOf(roles ...chase.Role) float32 {
	for _, role := range roles {
		if figure := &c.now.Figures[role]; figure.Visible {
			return c.panAt(figure.Cell)
		}
	}
	return 0
}

func (c *cueSheet) frame(events []story.Event) {
	for _, role := range chase.Roles {
		if c.now.Figures[role].Visible {
			c.deeds(role)
		}
	}
	for _, event := range events {
		switch event.Kind {
		case story.StarTaken:
			c.add(PickupSound, 0, c.panAt(c.now.Pickup.Star.Cell), 1)
		case story.StarAppears:
			c.add(StarSound, 0.6, c.panAt(c.now.Star.Cell), 1)
		case story.SightGained:
			c.add(SpottedSound, 0.5, c.panOf(event.Role), 1)
		case story.Capture:
			c.add(CaptureSound, 0.65, c.panOf(chase.Evader, chase.Chaser), 1)
		case story.Timeout:
			c.add(EscapeSound, 1, 0, 1)
		}
	}
	if tick := c.now.Frame - 1 - (chase.LastFrame - len(tickSemitones)); tick >= 0 {
		c.add(TickSound, 0, 0, float32(math.Exp2(tickSemitones[tick]/12)))
	}
}

func (c *cueSheet) deeds(role chase.Role) {
	facing, span := c.before.Figures[role].Dir, 1/float32(max(1, len(c.now.deeds[role])))
	for i, deed := range c.now.deeds[role] {
		start, pan := float32(i)*span, c.panAt(deed.To)
		switch {
		case deed.Kind == chase.Turned:
			// An opponent that merely stands is told as turning to where it already faces.
			if deed.Dir != facing {
				c.add(TurnSound, start, pan, stepPitches[role][0])
			}
		case deed.From == deed.To && !deed.SpentStar() && slices.Contains(c.before.deeds[role], deed):
			// The same failure frame after frame is heard once.
		case deed.Blocked():
			c.add(BumpSound, start+0.4*span, pan, 1)
		case deed.Kind == chase.LackedStar || deed.Kind == chase.LackedSkill:
			c.add(FizzleSound, start, pan, 1)
		case deed.Kind == chase.Blinked:
			c.add(BlinkSound, start, pan, 1)
		case deed.Kind == chase.Teleported:
			c.add(PortalSound, start, pan, 1)
		case deed.Kind == chase.Charged:
			c.add(ChargeSound, start, pan, 1)
		case deed.Kind == chase.Cast && deed.Command == chase.Stealth:
			c.add(StealthSound, start, pan, 1)
		case deed.Kind == chase.Cast && deed.Command == chase.Speed:
			c.add(SpeedSound, start, pan, 1)
		case deed.Kind == chase.Cast: // the viewer knows only that a star was spent
			c.add(StarSound, start, pan, 0.5)
		case deed.Kind == chase.Walked || deed.Kind == chase.Dashed:
			c.footsteps(role, deed, start, span)
		}
		facing = deed.Dir
	}
}

// footsteps cues a step for each cell crossed.
func (c *cueSheet) footsteps(role chase.Role, deed chase.Deed, start, span float32) {
	steps := deed.From.Distance(deed.To)
	for step := range steps {
		sound, cell := StepSound, deed.To.Step(deed.Dir, step+1-steps)
		if c.board.Tile(cell) == chase.Grass {
			sound = GrassStepSound
		}
		// The evader treads a little later, so that two steps do not merge into one loud one.
		share := (float32(step) + 0.2 + 0.25*float32(role)) / float32(steps)
		c.add(sound, start+share*span, c.panAt(cell), stepPitches[role][(cell.X+cell.Z)&1])
	}
}
