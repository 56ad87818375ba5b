package lineup

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// Inside runs scripts on the observations of a finished match, which their answers do not change.
// A side with no player is left as recorded.
func Inside(base games.Record, players Players) (Lineup, error) {
	return Lineup{Game: games.Of(base), Players: players, Base: base, From: base.LastFrame() + 1}, checkPlayable(base)
}

// Branch plays on from a frame of a match. A side with no player repeats its recorded commands.
func Branch(base games.Record, frame int, players Players) (Lineup, error) {
	if last := base.LastFrame(); frame > last || frame == last && base.Over() {
		return Lineup{}, words.Errorf("the match ends on frame %d, so a branch must begin before that", last)
	}
	return Lineup{Game: games.Of(base), Players: players, Base: base, From: frame}, checkPlayable(base)
}

func checkPlayable(base games.Record) error {
	if m, ofTicks := base.(*tickgame.Match); ofTicks && m.IsImported() {
		return words.Errorf("another program's replay has no actions or dice to play on from")
	}
	return nil
}

// Replay gives the base of a match of Tail Panic, or nil.
func (l Lineup) Replay() *replay.Replay {
	base, _ := l.Base.(*replay.Replay)
	return base
}

// OnlyWatches reports whether the lineup is one that Inside gave.
func (l Lineup) OnlyWatches() bool { return l.Base != nil && l.From > l.Base.LastFrame() }

// Record gives a match of Tail Panic that was played from this lineup as a replay.
func (l Lineup) Record(m match.Match) replay.Replay {
	if l.Base == nil {
		return replay.Replay{Match: m}
	}
	return l.Replay().Continued(m, l.From)
}

// FirstDifference finds the first answer in a match played from this lineup that is not the base's,
// among the seats that some eyes own.
func (l Lineup) FirstDifference(m match.Account, from match.Eyes) *match.Change {
	if l.Base == nil {
		return nil
	}
	if !l.OnlyWatches() {
		return match.FirstDeparture(m, l.Base, l.From, from)
	}
	var watching match.Eyes
	for seat := range m.Seats() {
		if l.Players[seat] != "" && from.Owns(seat) {
			watching |= match.EyesOf(seat)
		}
	}
	if watching == 0 {
		return nil
	}
	return match.FirstDeparture(m, l.Base, 0, watching)
}

func (l Lineup) fixtureFromBase(pool *script.Pool) (*match.Fixture, error) {
	base := &l.Replay().Match
	f := &match.Fixture{Past: l.Replay().AsPast(l.From)}
	StageOf(l.Replay(), "").set(f)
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
