package lineup

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/scripts"
)

// NewTeam writes the files that an editor needs into a folder, with or without starter scripts, and
// gives their paths. Of what is there, it replaces only our own type definitions.
func NewTeam(game games.Game, folder string, withScripts bool) (written []string, err error) {
	exists := func(file scripts.File) bool {
		_, err := os.Lstat(filepath.Join(folder, file.Name))
		return err == nil
	}
	team, files := scripts.Starter(game.Name())
	if withScripts {
		for _, file := range team {
			if exists(file) {
				return nil, fmt.Errorf("%s already exists, so nothing was written; name another folder, or add --types-only", filepath.Join(folder, file.Name))
			}
		}
		files = append(files, team...) // last, so that a failure can be tried again
	}
	for _, file := range files {
		if exists(file) && !strings.HasSuffix(file.Name, ".d.ts") {
			continue
		}
		path := filepath.Join(folder, file.Name)
		if err := textfile.Write(path, file.Text); err != nil {
			return written, err
		}
		written = append(written, path)
	}
	return written, nil
}

// Entrants are by seat.
type Entrants [match.MaxSeats]*Entrant

// LoadEntrants reads a player for each seat: the default bot, where none is named.
func LoadEntrants(game games.Game, players Players) (entrants Entrants, err error) {
	for seat := range game.Seats() {
		if entrants[seat], err = Load(game, cmp.Or(players[seat], scripts.Default), seat); err != nil {
			return entrants, words.Errorf("%s: %w", game.SeatName(seat), err)
		}
	}
	return entrants, nil
}

// Team is an entrant for each seat, under one name.
type Team struct {
	Name     string
	Entrants Entrants
}

// IsTeam reports whether a name can fill every seat: a built-in bot, a team's folder or, where the
// seats are alike, a script.
func IsTeam(game games.Game, ref string) bool {
	return scripts.IsBot(ref) || isTeamFolder(game, ref) || game != games.Chase && script.IsFile(ref)
}

// ScriptsOf gives those in a team's folder, or else the name itself.
func ScriptsOf(game games.Game, ref string) []string {
	if !isTeamFolder(game, ref) {
		return []string{ref}
	}
	return Lineup{Game: game, Players: Filled(game, []string{ref})}.Scripts()
}

func isTeamFolder(game games.Game, ref string) bool {
	for seat := range game.Seats() {
		if _, err := os.Stat(filepath.Join(ref, game.Part(seat)+".js")); err == nil {
			return true
		}
	}
	return false
}

// LoadTeams reads teams. No two get one name.
func LoadTeams(game games.Game, refs []string) ([]Team, error) {
	teams, taken := make([]Team, len(refs)), map[string]int{}
	for i, ref := range refs {
		switch {
		case IsTeam(game, ref):
		case game == games.Chase:
			return nil, words.Errorf("%q is not a team: name a folder with chaser.js and evader.js, or a built-in bot (%s)", ref, botNames())
		default:
			return nil, words.Errorf("%q is not a team: name a script, a folder with %s.js, or a built-in bot (%s)", ref, game.Name(), botNames())
		}
		folder, _ := filepath.Abs(ref)
		name := textfile.OneLine(filepath.Base(folder), 200)
		if taken[name] > 0 && !scripts.IsBot(ref) {
			name = textfile.OneLine(filepath.Clean(ref), 200)
		}
		for base := name; taken[name] > 0; name = fmt.Sprintf("%s (%d)", base, taken[base]) {
			taken[base]++
		}
		teams[i].Name, taken[name] = name, 1
		for seat := range game.Seats() {
			e, err := Load(game, ref, seat)
			if err != nil {
				return nil, err
			}
			e.Name, teams[i].Entrants[seat] = name, e
		}
	}
	return teams, nil
}
