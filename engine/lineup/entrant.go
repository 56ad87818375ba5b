package lineup

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/scripts"
)

// Entrant is a player whose file has been read, to take one role in any number of matches.
type Entrant struct {
	Ref string // as it was named
	match.Player
	source    script.Source
	recording *replay.Replay
}

var defaultAnimals = [2]string{"fox", "rabbit"}

func playerNamed(ref string, role chase.Role) match.Player {
	return match.Player{Name: textfile.OneLine(filepath.Base(ref), 200), Animal: defaultAnimals[role]}
}

func isRecording(player string) bool { return strings.EqualFold(filepath.Ext(player), ".json") }

// Load reads a built-in bot, a script, a replay, or a team's script for the role.
func Load(ref string, role chase.Role) (e *Entrant, err error) {
	e = &Entrant{Ref: ref, Player: playerNamed(ref, role)}
	switch file, text, builtIn := scripts.Text(ref, role.String()); {
	case builtIn:
		e.source = script.Source{File: file, Text: text}
	case ref == Human:
		err = words.Errorf("a human needs the window: use tailpanic play")
	case isRecording(ref):
		if e.recording, err = replay.ReadFile(ref); err == nil {
			e.Player = e.recording.Players[role]
		}
	case IsTeam(ref):
		folder, _ := filepath.Abs(ref)
		e.Ref, e.Player = filepath.Join(ref, role.String()+".js"), playerNamed(folder, role)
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

// Seat gives a seat for one match.
func (e *Entrant) Seat(pool *script.Pool) match.Seat {
	if e.recording != nil {
		return &match.Recording{Of: &e.recording.Match}
	}
	return pool.Seat(e.source)
}
