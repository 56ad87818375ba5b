package league

import (
	"database/sql"
	"encoding/json"

	"tailpanic/engine/league/wire"
)

func scanRanked[R interface{ Scan(...any) error }](row R) (*wire.Ranked, error) {
	var details []byte
	if err := row.Scan(&details); err != nil {
		return nil, err
	}
	r := &wire.Ranked{CreatedAt: new(int64)}
	return r, json.Unmarshal(details, r)
}

// Ranked gives a ranked match's details.
func (l *League) Ranked(id string, links Links) (*wire.Ranked, error) {
	r, err := scanRanked(l.reads.QueryRow("SELECT details FROM ranked WHERE id = ?", id))
	if err != nil {
		return nil, orNotFound(err, "ranked match")
	}
	return links.addTo(r), nil
}

// Record gives a user's score and last ten ranked matches. Practice is not among them.
func (l *League) Record(u *User) (wire.Record, error) {
	matches, err := each(l.reads, scanRanked, "SELECT details FROM results JOIN ranked ON number = ranked WHERE user_id = ? ORDER BY ranked DESC LIMIT 10", u.ID)
	record := wire.Record{RankScore: float64(u.Score), History: []wire.Result{}}
	for i, r := range matches {
		own, isChallenger := r.Opponent, string(r.Challenger.UserID) == u.ID
		if isChallenger {
			own = r.Challenger
		}
		// A match may have ended since the user was read.
		if i == 0 {
			record.RankScore = own.ScoreAfter
		}
		record.History = append(record.History, wire.Result{
			RankedMatchID: r.RankedMatchID, ChallengerName: r.Challenger.Name, OpponentName: r.Opponent.Name, OpponentIsBot: r.Opponent.IsBot,
			IsChallenger: isChallenger, Won: own.Won, ScoreDelta: own.ScoreDelta, ScoreAfter: own.ScoreAfter,
			Round1CaptureFrame: r.Rounds[0].CaptureFrame, Round2CaptureFrame: r.Rounds[1].CaptureFrame,
			CreatedAt: *r.CreatedAt.(*int64), ViewURL: Links("").Ranked(r.RankedMatchID),
		})
	}
	return record, err
}

// Profile gives what anyone may know of a user.
func (l *League) Profile(id string) (*wire.Profile, error) {
	u, err := l.User(id)
	if err != nil {
		return nil, err
	}
	record, err := l.Record(u)
	return &wire.Profile{Person: u.Person(), Record: record}, err
}

// Leaderboard gives the top fifty. Of equal scores, the older account is first.
func (l *League) Leaderboard(links Links) (board wire.Leaderboard, err error) {
	rank := 0
	board.Players, err = each(l.reads, func(row *sql.Rows) (wire.Standing, error) {
		u, err := scanUser(row)
		rank++
		return wire.Standing{Rank: rank, Person: u.Person(), RankScore: float64(u.Score), ProfileURL: links.Profile(wire.ID(u.ID))}, err
	}, selectUser+"ORDER BY score DESC, created_at LIMIT 50")
	return board, err
}
