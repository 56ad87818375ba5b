package arena

import (
	"path/filepath"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/words"
)

// Duels reads an old and a new player and their opponents, each of which is a script or a team.
// With no role given, a script's is taken from its name, and teams play both.
func Duels(before, after string, role *chase.Role, opponents []string) ([]Duel, error) {
	roles := chase.Roles[:]
	if role != nil {
		roles = []chase.Role{*role}
	} else if !lineup.IsTeam(games.Chase, before) || !lineup.IsTeam(games.Chase, after) {
		first, firstNamed := lineup.RoleInName(before)
		second, secondNamed := lineup.RoleInName(after)
		if !firstNamed {
			first = second
		}
		if !firstNamed && !secondNamed || secondNamed && first != second {
			return nil, words.Errorf("the names do not say which side these play: choose chaser or evader (--role)")
		}
		roles = []chase.Role{first}
	}
	if len(opponents) == 0 {
		opponents = CompareOpponents
	}
	var duels []Duel
	for _, role := range roles {
		for _, opponent := range opponents {
			if named, ok := lineup.RoleInName(opponent); ok && named == role && !lineup.IsTeam(games.Chase, opponent) && len(roles) > 1 {
				continue // it is an opponent for the other role
			}
			var entrants [3]*lineup.Entrant
			for i, ref := range []string{before, after, opponent} {
				var err error
				if entrants[i], err = lineup.Load(games.Chase, ref, int([]chase.Role{role, role, role.Opponent()}[i])); err != nil {
					return nil, err
				}
			}
			if entrants[0].Name == entrants[1].Name {
				entrants[0].Name, entrants[1].Name = filepath.Clean(before), filepath.Clean(after)
			}
			duels = append(duels, Duel{role, entrants[0], entrants[1], entrants[2]})
		}
	}
	return duels, nil
}
