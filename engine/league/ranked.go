package league

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/google/uuid"

	"tailpanic/engine/chase"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/lineup"
	"tailpanic/engine/ranked"
)

// wholeTeamOf refuses a user who lacks a script.
func (l *League) wholeTeamOf(u *User, who string) (team, error) {
	t, err := l.teamOf(u)
	if err == nil && (t.entrants[0] == nil || t.entrants[1] == nil) {
		err = badRequest("%s must upload both a chaser and an evader script first", who)
	}
	return t, err
}

// PlayRanked matches a user with another of a near score, or else with the bot.
func (l *League) PlayRanked(ctx context.Context, u *User, links Links) (*wire.Ranked, error) {
	challenger, err := l.wholeTeamOf(u, "you")
	if err != nil {
		return nil, err
	}
	opponent := l.botTeam()
	other, err := scanUser(l.reads.QueryRow(selectUser+`WHERE id != ? AND score BETWEEN ? AND ?
		AND (SELECT count(*) FROM scripts WHERE user_id = id) = 2 ORDER BY random() LIMIT 1`,
		u.ID, max(u.Score-ranked.MatchingWindow, ranked.LeastOpponent), u.Score+ranked.MatchingWindow))
	if err == nil {
		opponent, err = l.teamOf(other)
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, err
	}
	return l.playRanked(ctx, challenger, opponent, false, links)
}

// PractiseRanked plays a user against one of their choice, for no score.
func (l *League) PractiseRanked(ctx context.Context, u *User, c wire.Challenge, links Links) (*wire.Ranked, error) {
	if c.OpponentID == "" || string(c.OpponentID) == u.ID {
		return nil, badRequest("opponentId must be the userId of another user")
	}
	challenger, err := l.wholeTeamOf(u, "you")
	if err != nil {
		return nil, err
	}
	other, err := l.User(string(c.OpponentID))
	if err != nil {
		return nil, err
	}
	opponent, err := l.wholeTeamOf(other, "your opponent")
	if err != nil {
		return nil, err
	}
	return l.playRanked(ctx, challenger, opponent, true, links)
}

func (l *League) playRanked(ctx context.Context, challenger, opponent team, isPractice bool, links Links) (*wire.Ranked, error) {
	r := &wire.Ranked{RankedMatchID: wire.ID(uuid.NewString()), IsPractice: isPractice, Seed: rand.Uint32(), WinnerSide: wire.Opponent}
	a, b := challenger.entrants, opponent.entrants
	rounds, err := l.play(ctx, challenger.User, r.Seed, [2]*lineup.Entrant{a[chase.Chaser], b[chase.Evader]}, [2]*lineup.Entrant{b[chase.Chaser], a[chase.Evader]})
	if err != nil {
		return nil, err
	}
	r.Challenger.Person, r.Opponent.Person, r.Opponent.IsBot = challenger.Person(), wire.Person{Name: l.BotLabel()}, opponent.User == nil
	if !r.Opponent.IsBot {
		r.Opponent.Person = opponent.Person()
	}
	if r.Challenger.Won = ranked.Judge(rounds[0].Result(), rounds[1].Result()).ChallengerWins; r.Challenger.Won {
		r.WinnerSide = wire.Challenger
	}
	r.Opponent.Won = !r.Challenger.Won
	for i, m := range rounds {
		round := wire.Round{Round: i + 1, MatchID: wire.ID(m.ID)}
		if m.Result().Captured {
			round.CaptureFrame = new(m.Result().EndFrame)
		}
		r.Rounds = append(r.Rounds, round)
	}
	if err := l.write(func(tx *sql.Tx) error { return l.storeRanked(tx, r, rounds) }); err != nil {
		return nil, err
	}
	for i, m := range rounds {
		round, result := &r.Rounds[i], m.Result()
		round.Description = fmt.Sprintf("%s (chaser) vs %s (evader)", m.Players[chase.Chaser].Name, m.Players[chase.Evader].Name)
		round.Winner, round.EndReason, round.EndFrame, round.Faults = result.Winner().String(), result.Reason(), &result.EndFrame, m.faultsOf(chase.Role(i))
	}
	return links.addTo(r), nil
}

// storeRanked takes the scores as they are now, since other matches may have ended meanwhile.
func (l *League) storeRanked(tx *sql.Tx, r *wire.Ranked, rounds []*played) error {
	sides, scores := [2]*wire.RankedSide{&r.Challenger, &r.Opponent}, [2]int{ranked.FirstScore, ranked.FirstScore}
	for i, side := range sides {
		if side.IsBot {
			continue
		}
		if err := tx.QueryRow("SELECT score FROM users WHERE id = ?", side.UserID).Scan(&scores[i]); err != nil {
			return err
		}
	}
	for i, side := range sides {
		if side.ScoreBefore = float64(scores[i]); !r.IsPractice && !r.Opponent.IsBot {
			side.ScoreDelta = float64(ranked.ScoreChange(scores[i], scores[1-i], side.Won))
		}
		side.ScoreAfter = side.ScoreBefore + side.ScoreDelta
	}
	r.CreatedAt = l.Now().UnixMilli()
	details, _ := json.Marshal(r) // plain data always encodes
	var number int64
	err := errors.Join(rounds[0].store(tx, true), rounds[1].store(tx, true),
		tx.QueryRow("INSERT INTO ranked (id, details) VALUES (?, ?) RETURNING number", r.RankedMatchID, string(details)).Scan(&number))
	for _, side := range sides {
		if err != nil || side.IsBot || r.IsPractice {
			continue
		}
		if _, err = tx.Exec("UPDATE users SET score = ? WHERE id = ?", int(side.ScoreAfter), side.UserID); err == nil {
			_, err = tx.Exec("INSERT INTO results VALUES (?, ?)", side.UserID, number)
		}
	}
	return err
}

func (l Links) addTo(r *wire.Ranked) *wire.Ranked {
	r.ViewURL = l.Ranked(r.RankedMatchID)
	for i := range r.Rounds {
		r.Rounds[i].ReplayURL = l.Replay(r.Rounds[i].MatchID)
	}
	return r
}
