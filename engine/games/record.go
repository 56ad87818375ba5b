package games

import (
	"context"
	"errors"

	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script/api"
	"tailpanic/engine/textfile"
	"tailpanic/engine/tickgame"
)

// Record is a match of any game: a *replay.Replay of Tail Panic, or else a *tickgame.Match.
type Record interface {
	match.Account
	// Given is the argument of a seat's onFrame, or nil if it is not asked on that frame.
	Given(seat, frame int) api.Record
	// Summary says in a sentence or so how a finished match ended.
	Summary() string
	// Encode gives a finished match as a replay.
	Encode() []byte
}

// Of gives the game that a match is of.
func Of(m match.Account) Game {
	if m, ofTicks := m.(*tickgame.Match); ofTicks {
		return Game{m.Game, m.Variant}
	}
	return Chase
}

// Open is replay.Open for any game.
func Open(ctx context.Context, ref, server string) (Record, error) {
	r, err := replay.Open(ctx, ref, server)
	return orForeign(ref, r, err)
}

// ReadFile is replay.ReadFile for any game.
func ReadFile(path string) (Record, error) {
	r, err := replay.ReadFile(path)
	return orForeign(path, r, err)
}

func orForeign(ref string, r *replay.Replay, err error) (Record, error) {
	if err == nil {
		return r, nil
	}
	foreign, isForeign := errors.AsType[*replay.Foreign](err)
	if !isForeign {
		return nil, err
	}
	m, ownErr := parseTicks(foreign)
	switch {
	case ownErr != nil:
		return nil, textfile.Failure(ref, ownErr)
	case m == nil:
		return nil, err
	}
	return m, nil
}

// parseTicks gives nil and no error if no game knows the text.
func parseTicks(foreign *replay.Foreign) (m *tickgame.Match, err error) {
	for _, g := range All[1:] {
		if g.Name() == foreign.Game {
			return g.Rules.Parse(foreign.Text)
		}
		if m, err = g.Rules.ParseForeign(foreign.Text); m != nil || err != nil {
			break
		}
	}
	return m, err
}

// Save writes a finished match to a file.
func Save(r Record, path string) error {
	if err := replay.CheckSavePath(path); err != nil {
		return err
	}
	return textfile.Write(path, r.Encode())
}
