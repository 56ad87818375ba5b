package main

import (
	"encoding/json"
	"fmt"
	"os"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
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
	Winner    string              `json:"winner"`
	EndReason string              `json:"endReason"`
	EndFrame  int                 `json:"endFrame"`
	Seed      uint32              `json:"seed"`
	Chaser    string              `json:"chaser"`
	Evader    string              `json:"evader"`
	Skills    map[string][]string `json:"skills"`
	Faults    []match.Fault       `json:"faults"`
	Warnings  []string            `json:"warnings"`
	Profile   profile             `json:"profile,omitzero"`
}

func outcomeOf(m *match.Match) outcome {
	result := m.Result()
	return outcome{
		Winner: result.Winner().ID(), EndReason: result.Reason(), EndFrame: result.EndFrame, Seed: m.Seed,
		Chaser: m.Players[chase.Chaser].Name, Evader: m.Players[chase.Evader].Name,
		Skills: map[string][]string{"p1": m.Setup.Skills[chase.Chaser].Names(), "p2": m.Setup.Skills[chase.Evader].Names()},
		Faults: append([]match.Fault{}, m.Faults...), Warnings: append([]string{}, m.Warnings...),
	}
}

func sayResult(m *match.Match) { say("%s", m.Summary()) }

func sayFaults(m *match.Match) {
	for _, warning := range m.Warnings {
		complain("warning: %s", warning)
	}
	for _, line := range match.Summarise(m.Faults) {
		complain("%s", line)
	}
}
