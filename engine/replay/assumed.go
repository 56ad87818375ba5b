package replay

import "tailpanic/engine/words"

// assumed is what rebuilding a record took for granted. A copy in the full form keeps it, so that
// it opens the same way, and does not pass a guess off as a record.
type assumed struct {
	CommandsUnread      bool `json:"commandsUnread,omitempty"`
	StarsUnknown        bool `json:"starsUnknown,omitempty"`
	SkillsGuessed       bool `json:"skillsGuessed,omitempty"`
	CaptureAfterChaser  bool `json:"captureAfterChaser,omitempty"`
	CommandBeforePortal bool `json:"commandBeforePortal,omitempty"`
	InjectedWhenActing  bool `json:"injectedWhenActing,omitempty"`

	// True of every site replay, and no guess.
	PositionsUnknown bool `json:"positionsUnknown,omitempty"`
	SkillsUnknown    bool `json:"skillsUnknown,omitempty"`
}

// StarsUnknown reports whether a star was due that the record does not place.
func (r *Replay) StarsUnknown() bool { return r.assumed.StarsUnknown }

// PositionsUnknown reports whether some frames had no positions to check the rules against.
func (r *Replay) PositionsUnknown() bool { return r.assumed.PositionsUnknown }

// Rebuilt reports whether what the scripts were given may have been other than the frames shown.
func (r *Replay) Rebuilt() bool { return r.assumed != assumed{} || r.Divergence != nil }

// Guessed reports whether the moves shown rest on an assumption.
func (r *Replay) Guessed() bool {
	return r.assumed != assumed{PositionsUnknown: r.assumed.PositionsUnknown, SkillsUnknown: r.assumed.SkillsUnknown}
}

// Notes says in words what had to be assumed to rebuild the match, weightiest first.
func (r *Replay) Notes() []string {
	notes := append([]string{}, r.Assumptions...)
	note := func(applies bool, text words.Kept) {
		if applies {
			notes = append(notes, words.Keep(text))
		}
	}
	a := r.assumed
	note(a.CommandsUnread, "Commands are missing from the record, or in a form that cannot be read, so a side may stand still where it really moved.")
	note(a.StarsUnknown && r.BranchFrame == nil, "Stars are missing from the record, so they are not drawn, and which skills had a star to spend is a guess.")
	note(a.SkillsGuessed, "A side asks for more skills than it has slots, and the record does not say which it had: the set shown is a guess.")
	note(a.CaptureAfterChaser, "The result follows only under another reading of the rules: capture is also judged right after the chaser acts.")
	note(a.CommandBeforePortal, "The result follows only under another reading of the rules: a waiting command runs before a portal teleports.")
	note(a.InjectedWhenActing, "The result follows only under another reading of the rules: each inject is recorded on the frame it acts on.")
	note(a.PositionsUnknown, "Where the record has no positions, only its result can be checked.")
	note(a.SkillsUnknown && !a.SkillsGuessed, "The record gives no usable list of equipped skills, so each side is given those that it asks for.")
	return notes
}
