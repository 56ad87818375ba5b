package game

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/ranked"
	"tailpanic/engine/words"
)

// evening is two players, of whom one at least is a person, and the score between them.
type evening struct {
	players [2]string // each lineup.Human, a bot or a script
	chaser  int       // the player who chases in the first round, and so is the challenger
	rules   playRules
	stage   lineup.Lineup // the seed and the map, or the match that is taken over

	wins  [2]int
	first *chase.Result // of two rounds, between them
}

// eveningOf gives an evening whose first round is a lineup. A person alone is the first player.
func eveningOf(l lineup.Lineup) *evening {
	e := &evening{players: [2]string(l.Players[:2]), stage: l}
	if !e.isPerson(0) {
		e.players, e.chaser = [2]string{l.Players[chase.Evader], l.Players[chase.Chaser]}, 1
	}
	return e
}

func (e *evening) isPerson(player int) bool { return e.players[player] == lineup.Human }

func (e *evening) people() (players []int) {
	for player := range e.players {
		if e.isPerson(player) {
			players = append(players, player)
		}
	}
	return players
}

func (e *evening) name(player int) words.Phrase {
	switch {
	case e.isPerson(player):
		return playerName(player)
	case e.players[player] == "":
		return nameOf(e.stage.Replay().Players[e.roleOf(player)].Name)
	case e.players[player] == lessonRabbit:
		return words.Of(lessonRabbit)
	}
	return words.Verbatim(shortName(e.players[player]))
}

func (e *evening) hasTwoRounds() bool { return e.rules.TwoRounds && e.stage.Base == nil }

// roleOf gives a player's role in the round that is next, or under way.
func (e *evening) roleOf(player int) chase.Role {
	if (player == e.chaser) == (e.first == nil) {
		return chase.Chaser
	}
	return chase.Evader
}

// lineupAt seats the people at a table.
func (e *evening) lineupAt(table *hotseat.Table) lineup.Lineup {
	l := e.stage
	for player, name := range e.players {
		role := e.roleOf(player)
		l.Players[role] = scriptFor(role, name)
		if e.isPerson(player) {
			l.People[role] = table.Seat(role, e.skillsOf(player))
		}
	}
	return l
}

// skillsOf gives a person's skills for the next round. In a match that is taken over they are the
// side's own, unless its record knows of none. A bot's are its secret.
func (e *evening) skillsOf(player int) chase.Skills {
	role, base := e.roleOf(player), e.stage.Replay()
	switch {
	case !e.isPerson(player):
		return chase.Skills{}
	case base != nil && (!base.SkillsUnknown || base.Setup.Skills[role] != chase.Skills{}):
		return base.Setup.Skills[role]
	}
	return e.rules.skills(player, role)
}

// scriptFor gives a team's script for a role, when given the one for the other role.
func scriptFor(role chase.Role, player string) string {
	partner := filepath.Join(filepath.Dir(player), role.String()+".js")
	if _, err := os.Stat(partner); err == nil && filepath.Base(player) == role.Opponent().String()+".js" {
		return partner
	}
	return player
}

// outcome is what a round did to the score.
type outcome struct {
	winner int // a player, or -1 after the first of two rounds
	why    words.Phrase
}

func (e *evening) score(result chase.Result) outcome {
	if !e.hasTwoRounds() {
		winner := slices.IndexFunc([]int{0, 1}, func(player int) bool { return e.roleOf(player) == result.Winner() })
		e.wins[winner]++
		return outcome{winner: winner}
	}
	if e.first == nil {
		e.first = &result
		return outcome{winner: -1}
	}
	verdict := ranked.Judge(*e.first, result)
	o := outcome{1 - e.chaser, verdict.Phrase()}
	if verdict.ChallengerWins {
		o.winner = e.chaser
	}
	e.wins[o.winner]++
	e.first = nil
	return o
}

// lastEvening gives the players and the score to go on with, on a new map, or nil.
func (a *app) lastEvening() *evening {
	if a.evening == nil || a.evening.stage.Base != nil {
		return nil
	}
	return &evening{players: a.evening.players, chaser: a.evening.chaser, wins: a.evening.wins}
}

// playRound starts the evening's next round, once any script has loaded.
func (a *app) playRound(e *evening) {
	table := hotseat.NewTable()
	l := e.lineupAt(table)
	l.Server = a.server
	failed := func(err error) {
		a.open(problem(a.ui.Language, "The match cannot start", err, choice{label: a.ui.Say("Try again"), glyph: "again", do: func() { a.playRound(e) }},
			choice{label: a.ui.Say("Set up"), glyph: "person", do: func() { a.open(newLobby(a, e)) }}))
	}
	await(a, a.ui.Say("Getting the match ready…"), func(ctx context.Context) (*match.Fixture, error) { return l.Fixture(ctx, a.pool) }, func(f *match.Fixture, err error) {
		if err != nil {
			failed(err)
			return
		}
		e.stage = e.stage.Pinned(f)
		r := &round{evening: e, lineup: l, table: table, lesson: -1}
		for player := range e.players {
			role := e.roleOf(player)
			r.seats[role], f.Players[role].Name = player, e.name(player).String()
			if l.Base == nil {
				f.Players[role].Animal = e.rules.Animals[player]
			}
		}
		a.begin(r, f, failed)
	})
}

// rematch plays again, on the next map unless the players chose this one.
func (a *app) rematch(r *round) {
	e := r.evening
	if e.first == nil && e.stage.Base == nil && e.stage.Map == "" {
		e.stage = lineup.Lineup{Seed: new(r.table.Match.Seed + 1)}
	}
	a.playRound(e)
}
