package story

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Deeds gives what a side did to get from one frame's view to the next. A viewpoint that owns the
// side knows. Any other has only two sightings, and is given what they alone imply.
func Deeds(m *chase.Map, before, now *chase.View, role chase.Role) []chase.Deed {
	was, is := &before.Figures[role], &now.Figures[role]
	if now.Viewpoint.Owns(role) {
		return is.Deeds.List()
	}
	if !was.Visible || !is.Visible {
		return nil
	}
	stars := was.Stars
	if now.Pickup.Star.Present && now.Pickup.By == role {
		stars++
	}
	deed := chase.Deed{From: was.Cell, To: is.Cell, Dir: is.Dir}
	distance := was.Cell.Distance(is.Cell)
	exit, onPortal := m.PortalExit(was.Cell)
	switch {
	case is.Stars < stars:
		deed.Kind = chase.Cast
		if was.QueueLength == 0 && before.Figures[role.Opponent()].Visible && now.Figures[role.Opponent()].Visible {
			deed.Command = onlySkillThatFits(m, was, is.Cell, before.Figures[role.Opponent()].Cell, now.Figures[role.Opponent()].Cell)
		}
		switch deed.Command {
		case chase.Charge:
			deed.Kind = chase.Charged
		case chase.Blink:
			deed.Kind = chase.Blinked
		}
	case onPortal && is.Cell == exit:
		deed.Kind = chase.Teleported
	case distance == 0:
		deed.Kind = chase.Turned
	case distance > 1 && is.Skills.Has(chase.Charge) && (distance > chase.SpeedStride || !is.Skills.Has(chase.Speed)):
		deed.Kind = chase.Charged
	case distance > 1:
		deed.Kind = chase.Dashed
	default:
		deed.Kind = chase.Walked
	}
	return []chase.Deed{deed}
}

// onlySkillThatFits names the skill that took a figure to a cell in one command, or gives Wait if
// more than one of its skills could have. Stealth never fits, since the figure is still seen.
func onlySkillThatFits(m *chase.Map, was *chase.Figure, to grid.Cell, viewer ...grid.Cell) chase.Command {
	distance := was.Cell.Distance(to)
	// Which of the viewer's two cells was in the way depends on who acted first, so either may be.
	mayBlock := func(steps int) bool {
		c := was.Cell.Step(was.Dir, steps)
		return m.Tile(c) == chase.Obstacle || slices.Contains(viewer, c)
	}
	fits := slices.DeleteFunc(was.Skills.List(), func(skill chase.Command) bool {
		switch skill {
		case chase.Blink:
			for steps := distance + 1; steps <= chase.BlinkRange; steps++ {
				if !mayBlock(steps) {
					return true
				}
			}
			return false
		case chase.Charge:
			return distance > chase.ChargeSegment || !clearRun(m, was.Cell, was.Dir, distance) ||
				(distance < chase.ChargeSegment && !mayBlock(distance+1))
		case chase.Speed:
			return distance > 0
		default:
			return true
		}
	})
	if len(fits) != 1 {
		return chase.Wait
	}
	return fits[0]
}

func clearRun(m *chase.Map, from grid.Cell, way grid.Dir, distance int) bool {
	for steps := 1; steps <= distance; steps++ {
		if m.Tile(from.Step(way, steps)) == chase.Obstacle {
			return false
		}
	}
	return true
}
