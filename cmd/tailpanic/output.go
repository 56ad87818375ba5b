package main

import (
	"encoding/json"
	"fmt"
	"os"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/textfile"
	"tailpanic/engine/tickgame"
)

const maxLineRunes = 5000

// say prints a line of results. File names and replays are other people's text, so control
// characters are kept from the terminal.
func say(format string, arguments ...any) {
	fmt.Println(textfile.OneLine(fmt.Sprintf(format, arguments...), maxLineRunes))
}

func sayAside(format string, arguments ...any) {
	fmt.Fprintln(os.Stderr, textfile.OneLine(fmt.Sprintf(format, arguments...), maxLineRunes))
}

func complain(format string, arguments ...any) { sayAside("tailpanic: "+format, arguments...) }

func sayJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// outcome is the part of --json that run and replay share.
type outcome struct {
	// In the games of ticks.
	Game    string   `json:"game,omitempty"`
	Variant string   `json:"variant,omitempty"`
	Players []string `json:"players,omitempty"`
	Scores  []int    `json:"scores,omitempty"`
	Reason  string   `json:"reason,omitempty"`

	// Those that may be left out are Tail Panic's.
	Winner    string              `json:"winner,omitempty"`
	EndReason string              `json:"endReason,omitempty"`
	EndFrame  int                 `json:"endFrame"`
	Seed      uint32              `json:"seed"`
	Chaser    string              `json:"chaser,omitempty"`
	Evader    string              `json:"evader,omitempty"`
	Skills    map[string][]string `json:"skills,omitempty"`
	Faults    []match.Fault       `json:"faults"`
	Warnings  []string            `json:"warnings"`

	Profile profile `json:"profile,omitzero"`
}

func outcomeOf(record games.Record) outcome {
	head := record.Heading()
	o := outcome{EndFrame: record.LastFrame(), Seed: head.Seed, Faults: append([]match.Fault{}, head.Faults...), Warnings: append([]string{}, head.Warnings...)}
	switch m := record.(type) {
	case *replay.Replay:
		result := m.Result()
		o.Winner, o.EndReason, o.EndFrame = result.Winner().ID(), result.Reason(), result.EndFrame
		o.Chaser, o.Evader = m.Players[chase.Chaser].Name, m.Players[chase.Evader].Name
		o.Skills = map[string][]string{"p1": m.Setup.Skills[chase.Chaser].Names(), "p2": m.Setup.Skills[chase.Evader].Names()}
	case *tickgame.Match:
		o.Game, o.Variant, o.Scores, o.Reason = m.Game.Name, m.Variant, m.Last().Scores(), m.Last().Reason()
		for _, player := range m.Players {
			o.Players = append(o.Players, player.Name)
		}
	}
	return o
}

func sayResult(m games.Record) { say("%s", m.Summary()) }

func sayFaults(m match.Account) {
	for _, warning := range m.Heading().Warnings {
		complain("warning: %s", warning)
	}
	for _, line := range match.Summarise(m.Heading().Faults) {
		complain("%s", line)
	}
}

// isFailure reports whether a match that was played fails its command. A hunt never does.
func isFailure(m match.Account) bool { return m.Heading().HasStoppage() && !games.Of(m).Together() }

// notesOf says what had to be assumed, which only a replay of Tail Panic can need.
func notesOf(record games.Record) []string {
	if r, ofChase := record.(*replay.Replay); ofChase {
		return r.Notes()
	}
	return []string{}
}

func sayNotes(record games.Record) {
	for _, note := range notesOf(record) {
		say("%s", note)
	}
}

// divergenceOf is likewise. A replay of another game that differs from its record does not open.
func divergenceOf(record games.Record) *replay.Divergence {
	if r, ofChase := record.(*replay.Replay); ofChase {
		return r.Divergence
	}
	return nil
}

func divergenceError(ref string, record games.Record) error {
	if d := divergenceOf(record); d != nil {
		return fmt.Errorf("%s: %w", ref, d)
	}
	return nil
}
