package scene

import (
	"cmp"
	"math"
	"slices"

	"tailpanic/engine/words"
)

// Film is a match of any game so far, as some eyes know it. Time is in frames: at a whole number the
// world is as scripts saw it on that frame, and the moves that lead there fill the time since the one before.
type Film interface {
	Last() int
	Pace() Pace
	Bounds() Rect
	// ComposeWith pictures a time, and depends on nothing else: seeking to a frame draws what playing up
	// to it draws. The scene's sprites reuse the room in buffer.
	ComposeWith(time float64, o *Overlay, buffer []Sprite) Scene
	// Cues gives those with after < Time <= upTo, in order.
	Cues(after, upTo float64) []Cue
	// Entries are all so far, oldest first.
	Entries() []Entry
	Badge(seat, frame int) Badge
	Notes() *Notebook
}

// Pace is how a game's time runs, in frames.
type Pace struct {
	Rate     int // a second
	Epilogue int // for which the ending plays on after the last frame
}

// PaceAt gives the pace of a game with so many frames a second.
func PaceAt(rate int) Pace { return Pace{rate, rate * 3 / 2} }

// FrameAt gives the frame that a time belongs to: the one whose moves are being made.
func FrameAt(time float64, last int) int { return max(0, min(int(math.Ceil(time)), last)) }

// Entry is a line of the log, and perhaps a mark on the timeline.
type Entry struct {
	Frame  int
	Seat   int // whom it is about, or -1
	Glyph  string
	Colour Colour
	Text   words.Phrase
	// Weight is 0 for the log alone, and up to 5 for a mark. Where marks crowd, the heavier stay.
	Weight  int
	IsFault bool
}

// UpTo gives the entries up to a frame.
func UpTo(entries []Entry, frame int) []Entry {
	end, _ := slices.BinarySearchFunc(entries, frame+1, func(e Entry, frame int) int { return e.Frame - frame })
	return entries[:end]
}

func sortByDepth(sprites []Sprite) {
	slices.SortStableFunc(sprites, func(a, b Sprite) int { return cmp.Compare(a.Depth, b.Depth) })
}
