// Package wire holds the JSON of the contest's HTTP API (guide §4), for the server and the client alike.
// A field whose type the guide leaves open is read loosely.
package wire

import (
	"encoding/json"
	"strings"
)

// ID names a user or a match. The site may write one as a number.
type ID string

// UnmarshalJSON takes a string or a number.
func (id *ID) UnmarshalJSON(text []byte) error {
	if strings.Trim(string(text), "0123456789") == "" {
		*id = ID(text)
		return nil
	}
	return json.Unmarshal(text, (*string)(id))
}

// Person is how a user is shown.
type Person struct {
	UserID ID     `json:"userId"`
	Name   string `json:"name"`
	Animal any    `json:"animal"`
	Avatar any    `json:"avatar"`
}

// Credentials are the body of register and of login.
type Credentials struct {
	Username string `json:"username"`
	Password string `json:"password"`
	Looks
}

// Looks are the body of PATCH /api/me.
type Looks struct {
	Name   *string `json:"name,omitempty"`
	Animal *string `json:"animal,omitempty"`
	Avatar *string `json:"avatar,omitempty"`
}

// Session answers register, and login without the API token.
type Session struct {
	Person
	Username     string `json:"username"`
	SessionToken string `json:"sessionToken"`
	APIToken     string `json:"apiToken,omitempty"`
}

// Me answers /api/me.
type Me struct {
	Person
	APIToken  string  `json:"apiToken"`
	RankScore float64 `json:"rankScore"`
	Scripts   Uploads `json:"scripts"`
}

// Uploads says which scripts a user has.
type Uploads struct {
	OK        bool `json:"ok,omitempty"` // in the answer to PUT /api/scripts
	HasChaser bool `json:"hasChaser"`
	HasEvader bool `json:"hasEvader"`
	UpdatedAt any  `json:"updatedAt"`
}

// Scripts are the sources.
type Scripts struct {
	Chaser *string `json:"chaser"`
	Evader *string `json:"evader"`
}

// ByRole gives them in the order of chase.Roles.
func (s Scripts) ByRole() [2]*string { return [2]*string{s.Chaser, s.Evader} }

// MatchRequest is the body of POST /api/match: a role, or else the two participants.
type MatchRequest struct {
	Role   string       `json:"role,omitempty"`
	Seed   *uint32      `json:"seed,omitempty"`
	Chaser *Participant `json:"chaser,omitempty"`
	Evader *Participant `json:"evader,omitempty"`
}

// Participant is one side of a request in the legacy form.
type Participant struct {
	Type  string `json:"type"`
	BotID string `json:"botId"`
}

// Practice answers POST /api/match.
type Practice struct {
	MatchID      ID     `json:"matchId"`
	Seed         uint32 `json:"seed"`
	ReplayURL    string `json:"replayUrl"`
	Winner       string `json:"winner"`
	EndReason    string `json:"endReason"`
	EndFrame     int    `json:"endFrame"`
	Summary      any    `json:"summary"`
	Logs         any    `json:"logs"`
	Participants any    `json:"participants"`
	Faults       any    `json:"faults,omitempty"` // ours: those of the caller's own script
}

// Challenge is the body of POST /api/ranked/practice.
type Challenge struct {
	OpponentID ID `json:"opponentId"`
}

// Ranked answers the two requests that play a ranked match, and GET /api/ranked/:id.
type Ranked struct {
	RankedMatchID ID         `json:"rankedMatchId"`
	IsPractice    bool       `json:"isPractice"`
	WinnerSide    string     `json:"winnerSide"`
	Challenger    RankedSide `json:"challenger"`
	Opponent      RankedSide `json:"opponent"`
	Rounds        []Round    `json:"rounds"`
	Seed          uint32     `json:"seed"`
	ViewURL       string     `json:"viewUrl"`
	CreatedAt     any        `json:"createdAt"`
}

// The values of WinnerSide.
const (
	Challenger = "challenger"
	Opponent   = "opponent"
)

// RankedSide is one of its two players.
type RankedSide struct {
	Person
	IsBot       bool    `json:"isBot"`
	ScoreBefore float64 `json:"scoreBefore"`
	ScoreAfter  float64 `json:"scoreAfter"`
	ScoreDelta  float64 `json:"scoreDelta"`
	Won         bool    `json:"won"`
}

// Round is one of its two matches. The details are in the answer to playing it alone.
type Round struct {
	Round        int    `json:"round"`
	MatchID      ID     `json:"matchId"`
	ReplayURL    string `json:"replayUrl"`
	CaptureFrame *int   `json:"captureFrame"`

	Description string `json:"description,omitempty"`
	Winner      string `json:"winner,omitempty"`
	EndReason   string `json:"endReason,omitempty"`
	EndFrame    *int   `json:"endFrame,omitempty"`
	Faults      any    `json:"faults,omitempty"` // as Practice's
}

// Record answers /api/ranked/me.
type Record struct {
	RankScore float64  `json:"rankScore"`
	History   []Result `json:"history"`
}

// Profile answers /api/users/:userId.
type Profile struct {
	Person
	Record
}

// Result is a ranked match as one of its players sees it.
type Result struct {
	RankedMatchID      ID      `json:"rankedMatchId"`
	ChallengerName     string  `json:"challengerName"`
	OpponentName       string  `json:"opponentName"`
	OpponentIsBot      bool    `json:"opponentIsBot"`
	IsChallenger       bool    `json:"isChallenger"`
	Won                bool    `json:"won"`
	ScoreDelta         float64 `json:"scoreDelta"`
	ScoreAfter         float64 `json:"scoreAfter"`
	Round1CaptureFrame *int    `json:"round1CaptureFrame"`
	Round2CaptureFrame *int    `json:"round2CaptureFrame"`
	CreatedAt          int64   `json:"createdAt"`
	ViewURL            string  `json:"viewUrl"`
}

// Rival is the other player's name.
func (r Result) Rival() string {
	if r.IsChallenger {
		return r.OpponentName
	}
	return r.ChallengerName
}

// Leaderboard answers /api/ranked/leaderboard.
type Leaderboard struct {
	Players []Standing `json:"players"`
}

// Standing is one of its lines.
type Standing struct {
	Rank int `json:"rank"`
	Person
	RankScore  float64 `json:"rankScore"`
	ProfileURL string  `json:"profileUrl"`
}

// Recent answers /api/recent, which is ours: the latest ids, newest first.
type Recent struct {
	Ranked   []ID `json:"ranked"`
	Practice []ID `json:"practice"`
}

// Failure is the body of every error.
type Failure struct {
	Error string `json:"error"`
}
