package chase

import "tailpanic/engine/words"

// Role is one of the two sides. It indexes every pair in this package.
type Role int

// The roles.
const (
	Chaser Role = iota
	Evader
)

// Roles is the order in which the sides act.
var Roles = [2]Role{Chaser, Evader}

func (r Role) String() string { return [2]string{"chaser", "evader"}[r] }

// Phrase is the name in any language.
func (r Role) Phrase() words.Phrase { return words.Of([2]words.Format{"chaser", "evader"}[r]) }

// ID is the contest's name for the side.
func (r Role) ID() string { return [2]string{"player1", "player2"}[r] }

// Opponent is the other side.
func (r Role) Opponent() Role { return 1 - r }

// SkillSlots is how many skills the side may equip.
func (r Role) SkillSlots() int { return [2]int{2, 1}[r] }

// InitialStars is how many stars the side starts with.
func (r Role) InitialStars() int { return [2]int{1, 0}[r] }
