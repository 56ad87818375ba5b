package replay

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"tailpanic/engine/chase"
)

// maxConfigBytes bounds the search for skills. A config this large is not about them.
const maxConfigBytes = 1 << 20

var roleInKey = [2]*regexp.Regexp{
	regexp.MustCompile(`(?i)p1|player1|chaser|(^|\.)player(\.|skills|$)`),
	regexp.MustCompile(`(?i)p2|player2|evader|npc`),
}

var aboutChoices = regexp.MustCompile(`(?i)available|pool|default`)

// findSkills looks through a config, whose layout the guide does not give, for a list of skills
// under keys that name a side: skills.p1, chaser.skills, player2Skills and the like.
func findSkills(config json.RawMessage) (found [2]*chase.Skills) {
	var root any
	if len(config) > maxConfigBytes || json.Unmarshal(config, &root) != nil {
		return found
	}
	var search func(path string, value any, depth int)
	search = func(path string, value any, depth int) {
		if object, ok := value.(map[string]any); ok && depth < 4 {
			for _, key := range slices.Sorted(maps.Keys(object)) {
				search(path+"."+key, object[key], depth+1)
			}
		}
		items, ok := value.([]any)
		if !ok || aboutChoices.MatchString(path) {
			return
		}
		var names []string
		for _, item := range items {
			name, _ := item.(string)
			names = append(names, name)
		}
		for _, role := range chase.Roles {
			skills := chase.Equip(role, names)
			plausible := len(skills.List()) == len(names) && (len(names) > 0 || aboutSkills.MatchString(path))
			if plausible && found[role] == nil && roleInKey[role].MatchString(path) {
				found[role] = &skills
			}
		}
	}
	search("", root, 0)
	return found
}

var aboutSkills = regexp.MustCompile(`(?i)skill`)

// skillSets gives each set of skills that a side may have had: the recorded one, or else every
// way to fill its slots from the skills that it asked for.
func (r *record) skillSets(role chase.Role) []chase.Skills {
	if r.skills[role] != nil {
		return []chase.Skills{*r.skills[role]}
	}
	var used []chase.Command
	for n := range r.result.EndFrame + 1 {
		if command := r.commands(n, false)[role]; command.IsSkill() && !slices.Contains(used, command) {
			used = append(used, command)
		}
	}
	if len(used) <= role.SkillSlots() {
		return []chase.Skills{chase.Equip(role, chase.Names(used))}
	}
	// Fuller sets come first, and so win ties. A slot may also have held a skill that was never used.
	var pairs, singles []chase.Skills
	for i, first := range used {
		singles = append(singles, chase.Skills{first})
		if role.SkillSlots() > 1 {
			for _, second := range used[i+1:] {
				pairs = append(pairs, chase.Skills{first, second})
			}
		}
	}
	return slices.Concat(pairs, singles, []chase.Skills{{}})
}
