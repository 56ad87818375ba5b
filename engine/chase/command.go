package chase

import (
	"slices"
	"strings"

	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// Command is what a player asks for on one frame. The zero value waits.
type Command uint8

// The commands. The last four are skills.
const (
	Wait Command = iota
	Forward
	Left
	Right
	Back
	Blink
	Speed
	Charge
	Stealth
)

// AllSkills is the pool that players choose from.
var AllSkills = []Command{Blink, Speed, Charge, Stealth}

// commandWords holds each command's full name, then its aliases.
var commandWords = [...][]string{
	Wait:    {""},
	Forward: {"forward", "f", "w", "go", "ahead", "straight", "step"},
	Left:    {"left", "l", "a", "turnleft"},
	Right:   {"right", "r", "d", "turnright"},
	Back:    {"back", "s", "around", "u", "turnback"},
	Blink:   {"blink"},
	Speed:   {"speed"},
	Charge:  {"charge"},
	Stealth: {"stealth"},
}

// String is the full name, or "" for Wait.
func (c Command) String() string { return commandWords[c][0] }

// Phrase is the full name in any language.
func (c Command) Phrase() words.Phrase {
	return words.Of([...]words.Format{"", "forward", "left", "right", "back", "blink", "speed", "charge", "stealth"}[c])
}

// IsSkill reports whether the command costs a star.
func (c Command) IsSkill() bool { return c >= Blink }

// ParseCommand reads a name or an alias in any case. Any other word waits.
func ParseCommand(word string) Command {
	word = strings.ToLower(strings.TrimSpace(word))
	for c, names := range commandWords {
		if slices.Contains(names, word) {
			return Command(c)
		}
	}
	return Wait
}

// Turn gives the one command that turns from one direction to another, or Wait if they are the same.
func Turn(from, to grid.Dir) Command { return [4]Command{Wait, Right, Back, Left}[from.TurnsTo(to)] }

// Skills are a character's equipped skills in the order chosen. An unused slot holds Wait.
type Skills [2]Command

// Equip drops unknown names and repeats, and keeps as many as the role has slots for.
func Equip(role Role, names []string) Skills {
	var skills Skills
	filled := 0
	for _, name := range names {
		if c := ParseCommand(name); c.String() == name && c.IsSkill() && !skills.Has(c) && filled < role.SkillSlots() {
			skills[filled] = c
			filled++
		}
	}
	return skills
}

// Has reports whether a skill is equipped.
func (s Skills) Has(c Command) bool { return c != Wait && (s[0] == c || s[1] == c) }

func (s Skills) String() string { return s.Phrase().String() }

// Phrase names the equipped skills in any language.
func (s Skills) Phrase() words.Phrase {
	if s == (Skills{}) {
		return words.Of("no skill")
	}
	return words.Join("%s and %s", s.List())
}

// List gives the equipped skills.
func (s Skills) List() []Command {
	return slices.DeleteFunc(s[:], func(c Command) bool { return c == Wait })
}

// Names gives the names of the equipped skills, and is never nil.
func (s Skills) Names() []string { return Names(s.List()) }

// Names gives the full names of commands, and is never nil.
func Names(commands []Command) []string {
	names := make([]string, len(commands))
	for i, c := range commands {
		names[i] = c.String()
	}
	return names
}
