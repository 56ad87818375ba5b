// Package lineup turns what a user names (players, a seed, a map) into a match to play.
package lineup

import (
	"cmp"
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/scripts"
)

// Lineup is a match as a user asks for it. The zero value is the default bots on a random map.
type Lineup struct {
	Game    games.Game
	Players Players
	Seed    *uint32
	Map     string // a replay to take the map, the spawns and the stars from
	Server  string // for Map

	// Base, if not nil, is a match that this one begins as. The players' answers count from frame From.
	Base games.Record
	From int

	// People take the seats of Tail Panic whose player is Human. Another game needs only AtWindow.
	People   [2]match.Seat
	AtWindow bool

	pinned *match.Fixture // whose map and stars are played on
}

// Players are by seat: each a script, a built-in bot or a replay.
type Players [match.MaxSeats]string

// Filled seats some players in order, and the last of them in all the seats that are left.
func Filled(game games.Game, named []string) (players Players) {
	for seat := 0; seat < game.Seats() && len(named) > 0; seat++ {
		players[seat] = named[min(seat, len(named)-1)]
	}
	return players
}

// Human is the player that stands for a person at the window.
const Human = "human"

// RandomSeed gives a seed short enough to read off the screen and type again.
func RandomSeed() uint32 { return 1 + rand.Uint32N(999_999) }

// ParseSeed reads a seed as a user types it.
func ParseSeed(text string) (uint32, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return 0, words.Errorf("a seed is a whole number from 0 to 4294967295, not %q", textfile.OneLine(text, 30))
	}
	return uint32(seed), nil
}

// Fixture is Ready for a match of Tail Panic.
func (l Lineup) Fixture(ctx context.Context, pool *script.Pool) (*match.Fixture, error) {
	if l.Base != nil {
		return l.fixtureFromBase(pool)
	}
	f := &match.Fixture{}
	var lender *replay.Replay // whose map is played on
	for _, role := range chase.Roles {
		recording, err := l.seatPlayer(f, role, pool)
		if err != nil {
			return nil, words.Errorf("%s: %w", role, err)
		}
		// Recorded commands make sense on their own map, so that is the default.
		if lender == nil && l.Seed == nil {
			lender = recording
		}
	}
	if p := l.pinned; p != nil {
		f.Seed, f.Map, f.Stars = p.Seed, p.Map, p.Stars
		return f, nil
	}
	if l.Map != "" {
		var err error
		if lender, err = replay.Open(ctx, l.Map, l.Server); err != nil {
			return nil, err
		}
	}
	stage := Stage{Seed: RandomSeed()}
	if lender != nil {
		stage = StageOf(lender, l.Map)
	}
	if l.Seed != nil {
		stage.Seed = *l.Seed
	}
	stage.set(f)
	return f, nil
}

// Pinned gives a lineup that plays on its fixture's map and stars again, whoever then takes the seats.
func (l Lineup) Pinned(f *match.Fixture) Lineup {
	l.pinned = &match.Fixture{Seed: f.Seed, Map: f.Map, Stars: f.Stars}
	return l
}

// Player gives who takes a seat, or "" for the commands that the base recorded.
func (l Lineup) Player(seat int) string {
	if l.Base != nil {
		return l.Players[seat]
	}
	return cmp.Or(l.Players[seat], scripts.Default)
}

// PeopleSeats gives those whose player is Human.
func (l Lineup) PeopleSeats() (seats []int) {
	for seat := range l.Game.Seats() {
		if l.Players[seat] == Human {
			seats = append(seats, seat)
		}
	}
	return seats
}

// PersonName is what the person in a seat is called.
func (l Lineup) PersonName(seat int) words.Phrase {
	return words.Of("Player %d", slices.Index(l.PeopleSeats(), seat)+1)
}

// Scripts gives the players that are script files.
func (l Lineup) Scripts() (paths []string) {
	for seat := range l.Game.Seats() {
		player := l.Players[seat]
		if player == "" || player == Human || isRecording(player) || scripts.IsBot(player) {
			continue
		}
		if isTeamFolder(l.Game, player) {
			player = filepath.Join(player, l.Game.Part(seat)+".js")
		}
		if !slices.Contains(paths, player) {
			paths = append(paths, player)
		}
	}
	return paths
}

// seatPlayer fills one seat. If the player is a replay, it gives that too.
func (l Lineup) seatPlayer(f *match.Fixture, role chase.Role, pool *script.Pool) (*replay.Replay, error) {
	if l.Players[role] == Human && l.People[role] != nil {
		f.Players[role], f.Seats[role] = playerNamed(games.Chase, Human, int(role)), l.People[role]
		return nil, nil
	}
	e, err := Load(games.Chase, l.Player(int(role)), int(role))
	if err != nil {
		return nil, err
	}
	f.Players[role], f.Seats[role] = e.Player, e.Seat(pool)
	recording, _ := e.recording.(*replay.Replay)
	return recording, nil
}

// RoleInName gives the one role that a file is named after.
func RoleInName(path string) (role chase.Role, named bool) {
	name := strings.ToLower(filepath.Base(path))
	chaser, evader := strings.Contains(name, chase.Chaser.String()), strings.Contains(name, chase.Evader.String())
	if evader {
		role = chase.Evader
	}
	return role, chaser != evader
}
