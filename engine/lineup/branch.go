package lineup

import (
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

// Inside runs scripts on the observations of a finished match, which their answers do not change.
// A side with no player is left as recorded.
func Inside(base *replay.Replay, players [2]string) Lineup {
	return Lineup{Players: players, Base: base, From: len(base.Frames)}
}

// Branch plays on from a frame of a match. A side with no player repeats its recorded commands.
func Branch(base *replay.Replay, frame int, players [2]string) (Lineup, error) {
	if last := len(base.Frames) - 1; frame > last || base.Frames[frame].State.Over() {
		return Lineup{}, words.Errorf("the match ends on frame %d, so a branch must begin before that", last)
	}
	return Lineup{Players: players, Base: base, From: frame}, nil
}

// OnlyWatches reports whether the lineup is one that Inside gave.
func (l Lineup) OnlyWatches() bool { return l.Base != nil && l.From >= len(l.Base.Frames) }

// Record gives a match that was played from this lineup as a replay.
func (l Lineup) Record(m match.Match) replay.Replay {
	if l.Base == nil {
		return replay.Replay{Match: m}
	}
	return l.Base.Continued(m, l.From)
}

// FirstDifference finds the first answer in a match played from this lineup that is not the base's,
// among the sides that a viewpoint owns.
func (l Lineup) FirstDifference(m *match.Match, from chase.Viewpoint) *match.Change {
	if l.Base == nil {
		return nil
	}
	start := l.From
	if l.OnlyWatches() {
		start = 0
		for _, role := range chase.Roles {
			if l.Players[role.Opponent()] == "" && from.Owns(role) {
				from = role.Eyes()
			} else if l.Players[role] == "" && from == role.Eyes() {
				return nil
			}
		}
	}
	return m.FirstDeparture(&l.Base.Match, start, from)
}

func (l Lineup) fixtureFromBase(pool *script.Pool) (*match.Fixture, error) {
	base := &l.Base.Match
	f := &match.Fixture{Past: l.Base.AsPast(l.From), Read: time.Now()}
	StageOf(l.Base, "").set(f)
	for _, role := range chase.Roles {
		player := base.Players[role]
		if l.Players[role] == "" {
			f.Seats[role] = &match.Recording{Of: base, Shared: l.From}
		} else if _, err := l.seatPlayer(f, role, pool); err != nil {
			return nil, words.Errorf("%s: %w", role, err)
		} else if !l.OnlyWatches() {
			player.Name = f.Players[role].Name
		}
		f.Players[role] = player
	}
	return f, nil
}
