package lineup

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
	"tailpanic/scripts"
)

// Entrant is a player whose file has been read, to take one seat in any number of matches.
type Entrant struct {
	Ref string // as it was named
	match.Player
	source    script.Source
	recording games.Record
}

var defaultAnimals = [2]string{"fox", "rabbit"}

func playerNamed(game games.Game, ref string, seat int) match.Player {
	player := match.Player{Name: textfile.OneLine(filepath.Base(ref), 200)}
	if game == games.Chase {
		player.Animal = defaultAnimals[seat]
	}
	return player
}

func isRecording(player string) bool { return strings.EqualFold(filepath.Ext(player), ".json") }

// Load reads a built-in bot, a script, a replay, or a team's script for the seat.
func Load(game games.Game, ref string, seat int) (e *Entrant, err error) {
	e = &Entrant{Ref: ref, Player: playerNamed(game, ref, seat)}
	switch file, text, builtIn := scripts.Text(ref, game.Part(seat)); {
	case builtIn:
		e.source = script.Source{File: file, Text: text}
	case ref == Human:
		err = words.Errorf("a human needs the window: use tailpanic play")
	case isRecording(ref):
		if e.recording, err = games.ReadFile(ref); err != nil {
			break
		}
		if of := games.Of(e.recording); of.Rules != game.Rules {
			return nil, textfile.Failure(ref, words.Errorf("it is a replay of %s, not of %s", of, game))
		}
		e.Player, err = e.recording.Player(seat), checkPlayable(e.recording)
	case isTeamFolder(game, ref):
		folder, _ := filepath.Abs(ref)
		e.Ref, e.Player = filepath.Join(ref, game.Part(seat)+".js"), playerNamed(game, folder, seat)
		e.source, err = script.ReadSource(e.Ref)
	default:
		if e.source, err = script.ReadSource(ref); errors.Is(err, fs.ErrNotExist) && !script.IsFile(ref) {
			err = words.Errorf("%q is not a .js file, a replay file or a built-in bot (%s)", ref, botNames())
		}
	}
	return e, err
}

// Scripted gives an entrant whose script is in no file.
func Scripted(player match.Player, source script.Source) *Entrant {
	return &Entrant{Ref: source.File, Player: player, source: source}
}

func botNames() string { return strings.Join(scripts.Names(), ", ") }

// Seat gives a seat for one match of Tail Panic.
func (e *Entrant) Seat(pool *script.Pool) match.Seat {
	if e.recording != nil {
		return &match.Recording{Of: &e.recording.(*replay.Replay).Match}
	}
	return pool.Seat(e.source)
}

// TickSeat gives one for a match of another game.
func (e *Entrant) TickSeat(pool *script.Pool) tickgame.Seat {
	if e.recording != nil {
		return &tickgame.Recording{Of: e.recording.(*tickgame.Match)}
	}
	return pool.TickSeat(e.source)
}
