package scene

import (
	"slices"
	"strings"

	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Animals begin with the chaser's default and the evader's.
var Animals = []string{"fox", "rabbit", "squirrel", "raccoon"}

// UsualSheets are those that nearly every window needs at once.
var UsualSheets = []string{"board", "effects", "ui", "fox", "rabbit"}

// animal is the art of one character.
type animal struct {
	idle, walk              [4][]*assets.Art // by direction; west is east, to be mirrored
	caught, cheer, portrait *assets.Art
	mark, base, pointer     *assets.Art // the role's, whichever animal wears them
}

// sheetOf gives the sheet of an animal, or of the role's own if there is none by that name.
func sheetOf(role chase.Role, name string) string {
	if name = strings.ToLower(name); slices.Contains(Animals, name) {
		return name
	}
	return Animals[role]
}

func animalFor(role chase.Role, name string) animal {
	prefix := sheetOf(role, name) + "/"
	a := animal{
		caught: assets.Still(prefix + "caught"), cheer: assets.Still(prefix + "cheer"), portrait: Portrait(role, name),
		mark: RoleMark(role), base: effectArt("base-" + role.String()), pointer: effectArt("pointer-" + role.String()),
	}
	for _, d := range grid.Dirs {
		drawn := d
		if d == grid.West {
			drawn = grid.East
		}
		a.idle[d], a.walk[d] = assets.Clip(prefix+drawn.String()+".idle"), assets.Clip(prefix+drawn.String()+".walk")
	}
	return a
}

// RoleMark is the emblem that a role wears.
func RoleMark(role chase.Role) *assets.Art { return effectArt("mark-" + role.String()) }

// SkillIcon is a skill's medal.
func SkillIcon(skill chase.Command) *assets.Art { return assets.Still("ui/skill-" + skill.String()) }

// Portrait is the head of the animal that a role is drawn as.
func Portrait(role chase.Role, name string) *assets.Art {
	return assets.Still(sheetOf(role, name) + "/portrait")
}

func effectArt(name string) *assets.Art { return assets.Still("effects/" + name) }

// frameOf picks from a looping clip.
func frameOf(clip []*assets.Art, cycles float32) *assets.Art {
	return clip[int(cycleShare(cycles)*float32(len(clip)))%len(clip)]
}
