package arena

import (
	"cmp"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/ranked"
	"tailpanic/engine/replay"
	"tailpanic/engine/tickgame"
)

// pairing is a match to play.
type pairing struct {
	stage    lineup.Stage
	entrants lineup.Entrants
}

// bothRounds gives the two pairings of two teams on a stage: each takes the first half of the seats once.
func bothRounds(stage lineup.Stage, a, b *lineup.Team) []pairing {
	rounds, seats := []pairing{{stage, b.Entrants}, {stage, a.Entrants}}, stage.Game.Seats()
	copy(rounds[0].entrants[:seats/2], a.Entrants[:])
	copy(rounds[1].entrants[:seats/2], b.Entrants[:])
	return rounds
}

// Bout is a match that was played, and enough to play it again.
type Bout struct {
	lineup.Stage
	// In Tail Panic.
	Chaser string `json:"chaser,omitempty"`
	Evader string `json:"evader,omitempty"`
	Winner string `json:"winner,omitempty"`
	// In the other games, by seat.
	Players []string `json:"players,omitempty"`
	Scores  []int    `json:"scores,omitempty"`

	EndReason string `json:"endReason"`
	EndFrame  int    `json:"endFrame"`
	Stopped   bool   `json:"stopped,omitempty"` // a script was, so it is no ordinary win or loss
}

func (p pairing) bout(record games.Record) Bout {
	b := Bout{Stage: p.stage, EndFrame: record.LastFrame(), Stopped: record.Heading().HasStoppage()}
	switch m := record.(type) {
	case *replay.Replay:
		b.Chaser, b.Evader, b.Winner, b.EndReason = p.entrants[0].Ref, p.entrants[1].Ref, m.Result().Winner().ID(), m.Result().Reason()
	case *tickgame.Match:
		for _, e := range p.entrants[:m.Seats()] {
			b.Players = append(b.Players, e.Ref)
		}
		b.Scores, b.EndReason = m.Last().Scores(), m.Last().Reason()
	}
	return b
}

// Result is how a match of Tail Panic ended.
func (b Bout) Result() chase.Result {
	return chase.Result{Captured: b.Winner == chase.Chaser.ID(), EndFrame: b.EndFrame}
}

// Halves gives the total scores of the first half of the seats, and of the second.
func (b Bout) Halves() (first, second int) { return halves(b.Scores) }

func halves(scores []int) (first, second int) {
	return tickgame.Total(scores[:len(scores)/2]), tickgame.Total(scores[len(scores)/2:])
}

// Judge gives 1 if the team that had the first seats in its own round beats the other, -1 if it loses,
// and 0 for a draw. In a game of scores only its own round counts.
func Judge(own, theirs *Bout) int {
	switch {
	case own.Game != games.Chase:
		return cmp.Compare(own.Halves())
	case ranked.Judge(own.Result(), theirs.Result()).ChallengerWins:
		return 1
	}
	return -1
}

// Lineup gives the match to play again.
func (b Bout) Lineup() lineup.Lineup {
	players := lineup.Players{b.Chaser, b.Evader}
	copy(players[:], b.Players)
	return b.Stage.Lineup(players)
}
