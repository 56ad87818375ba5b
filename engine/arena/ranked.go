package arena

import (
	"context"
	"errors"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/ranked"
	"tailpanic/engine/replay"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// RankedMatch is two rounds on one map. The challenger chases in the first.
type RankedMatch struct {
	Rounds [2]*replay.Replay
	ranked.Verdict
	// Overruled says that the site recorded the other winner than its rounds lead to. Its record is given.
	Overruled bool
}

// Names gives the challenger's and its opponent's.
func (r *RankedMatch) Names() [2]string {
	return [2]string{r.Rounds[0].Players[chase.Chaser].Name, r.Rounds[0].Players[chase.Evader].Name}
}

// Winner is 0 for the challenger, and 1 for its opponent.
func (r *RankedMatch) Winner() int {
	if r.ChallengerWins {
		return 0
	}
	return 1
}

// Why says why the verdict fell.
func (r *RankedMatch) Why() words.Phrase {
	if r.Overruled {
		return words.Of("So the site recorded it, though by its rule the two rounds give the other winner.")
	}
	return r.Phrase()
}

func judged(rounds [2]*replay.Replay) *RankedMatch {
	return &RankedMatch{Rounds: rounds, Verdict: ranked.Judge(rounds[0].Result(), rounds[1].Result())}
}

// keepAll has play leave the console and the drawings in.
func keepAll(pairing, games.Record) error { return nil }

// Ranked plays a ranked match. Each team keeps its animal through both rounds.
func (v Venue) Ranked(ctx context.Context, stage lineup.Stage, challenger, opponent *lineup.Team) (*RankedMatch, error) {
	var rounds []*replay.Replay
	err := v.play(ctx, slices.Values(bothRounds(stage, challenger, opponent)), keepAll, func(_ Bout, m games.Record) bool {
		rounds = append(rounds, m.(*replay.Replay))
		return true
	})
	if err != nil {
		return nil, err
	}
	first, second := &rounds[0].Players, &rounds[1].Players
	second[chase.Chaser].Animal, second[chase.Evader].Animal = first[chase.Evader].Animal, first[chase.Chaser].Animal
	return judged([2]*replay.Replay(rounds)), nil
}

// FetchRanked gets both rounds of a ranked match that a site has summed up.
func FetchRanked(ctx context.Context, summary *replay.Summary, server string) (*RankedMatch, error) {
	if !summary.IsRanked() {
		return nil, summary
	}
	var rounds [2]*replay.Replay
	for i, pointer := range summary.Matches {
		var err error
		if rounds[i], err = replay.Open(ctx, pointer.Ref, server); err != nil {
			return nil, err
		}
	}
	r := judged(rounds)
	if side := summary.WinnerSide; (side == "challenger" || side == "opponent") && (side == "challenger") != r.ChallengerWins {
		r.ChallengerWins, r.Overruled = !r.ChallengerWins, true
	}
	return r, nil
}

// OpenRanked is FetchRanked for a link, or a file of the site's JSON.
func OpenRanked(ctx context.Context, ref, server string) (*RankedMatch, error) {
	_, err := replay.Open(ctx, ref, server)
	if summary, ok := errors.AsType[*replay.Summary](err); ok && summary.IsRanked() {
		return FetchRanked(ctx, summary, server)
	}
	if err == nil {
		err = textfile.Failure(ref, words.Errorf("it is one match, not a ranked match of two rounds"))
	}
	return nil, err
}
