package game

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/story"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
	"tailpanic/scripts"
)

// lobby sets up an evening's play. Its defaults are ready to start.
type lobby struct {
	evening
	scoredBy     [2]string // the players that the score is between
	pickedAnimal bool
}

// newLobby starts from an evening, or from two people if that is nil, under the rules last played by.
func newLobby(a *app, e *evening) *lobby {
	l := &lobby{evening: evening{players: [2]string{lineup.Human, lineup.Human}}}
	if e != nil {
		l.evening = *e
	}
	l.rules, l.first, l.scoredBy = a.settings.Play, nil, l.players
	if l.rules.Animals == defaultSettings().Play.Animals && l.chaser == 1 && !l.isPerson(1) {
		slices.Reverse(l.rules.Animals[:]) // so that the fox chases
	}
	if a.round != nil && l.stage.Base == nil && l.stage.Map == "" {
		l.stage = lineup.Lineup{}
	}
	return l
}

func (l *lobby) update(a *app) {
	const width, columnHeight, middle = 860, 286, 44
	u := a.ui
	title := u.Say("Play")
	if l.stage.Base != nil {
		title = u.Say("Take over on frame %d", l.stage.From)
	}
	area := a.dialogFrame(title, width, columnHeight+14+3*(optionHeight+ui.Gap)-ui.Gap)
	columns := area.CutTop(columnHeight, 14)
	half := (columns.W - middle - 2*ui.Gap) / 2
	l.column(a, 0, columns.CutLeft(half, ui.Gap))
	swap := ui.Button{ID: "swap", Glyph: "swap", Tip: u.Say("Swap the roles"), Disabled: l.stage.Base != nil}
	if u.Button(swap, columns.CutLeft(middle, ui.Gap).Centred(middle, middle)) {
		l.chaser = 1 - l.chaser
	}
	l.column(a, 1, columns)

	side := area.CutRight(190, 16)
	l.options(a, area)
	start := u.Button(ui.Button{Label: u.Say("Start"), Glyph: "play", Style: ui.Primary, Tip: u.Say("Start"), Keys: "Enter"}, side.CutTop(2*optionHeight+ui.Gap, ui.Gap))
	if u.Button(ui.Button{Label: u.Say("Learn in a minute"), Glyph: "book", Style: ui.Quiet}, side.CutTop(optionHeight, 0)) {
		a.later(a.closeDialog)
		a.later(func() { a.teach(0) })
	}
	if start || u.Pressed(ui.Key(ebiten.KeyEnter), ui.Key(ebiten.KeySpace)) {
		a.later(func() { l.start(a) })
	}
}

func (l *lobby) start(a *app) {
	e := l.evening
	if e.players != l.scoredBy {
		e.wins = [2]int{}
	}
	a.change(func(s *settings) {
		animals := s.Play.Animals
		if s.Play = e.rules; !l.pickedAnimal {
			s.Play.Animals = animals
		}
	})
	a.evening = &e
	a.playRound(&e)
}

func (l *lobby) options(a *app, area window.Rect) {
	u, rules := a.ui, &l.rules
	row := optionRow(u, &area, u.Say("Pace"))
	chosen := slices.Index(paces, rules.Pace)
	if rules.Turns {
		chosen = len(paces)
	}
	switch i := pickOne(u, &row, "pace", chosen,
		ui.Chip{Label: u.Say("Calm"), Tip: u.Say("Real time, 2 frames a second")}, ui.Chip{Label: u.Say("Lively"), Tip: u.Say("Real time, 3 frames a second")}, ui.Chip{Label: u.Say("Panic"), Tip: u.Say("Real time, 5 frames a second")},
		ui.Chip{Label: u.Say("By turns"), Tip: u.Say("Plan at leisure, each seeing only what their side can")}); {
	case i == len(paces):
		rules.Turns = true
	case i >= 0:
		rules.Pace, rules.Turns = paces[i], false
	}

	row = optionRow(u, &area, u.Say("Board"))
	if len(l.people()) < 2 || rules.Turns {
		u.Text(u.Say("You see just what your side's script would."), row, ui.Small, window.Left, ui.Dim)
	} else if pickSwitch(u, &row, "board", rules.Blind, ui.Chip{Label: u.Say("Open to both"), Glyph: "eye", Tip: u.Say("An open board: both see everything")},
		ui.Chip{Label: u.Say("Hiders are not drawn"), Glyph: "eye-off", Tip: u.Say("In grass or under stealth, you steer from memory")}) {
		rules.Blind = !rules.Blind
	}

	row = optionRow(u, &area, u.Say("Rounds"))
	if l.stage.Base != nil {
		u.Text(u.Say("The rest of this match, with its skills and stars."), row, ui.Small, window.Left, ui.Dim)
	} else if pickSwitch(u, &row, "rounds", rules.TwoRounds, ui.Chip{Label: u.Say("One")},
		ui.Chip{Label: u.Say("Two, with roles swapped"), Tip: u.Say("As in a ranked match: the quicker capture wins, and whoever chased first loses a tie")}) {
		rules.TwoRounds = !rules.TwoRounds
	}
}

func (l *lobby) column(a *app, player int, area window.Rect) {
	u, role := a.ui, l.roleOf(player)
	colour := scene.RoleColours[role]
	u.Box(area, ui.PanelRadius, ui.Backdrop.Toward(colour, 0.07))
	area = area.Inset(14, 12)
	head := area.CutTop(68, 10)
	animal := l.rules.Animals[player]
	if l.stage.Base != nil {
		animal = l.stage.Replay().Players[role].Animal
	}
	drawFace(u, scene.Card{Role: role, Visible: true, Portrait: scene.Portrait(role, animal)}, head.CutLeft(head.H, 14))
	if l.isPerson(player) {
		drawWayKeys(u, a.settings.Keys[player], head.CutRight(100, 4), nil, colour)
	}
	u.Text(u.Word(l.name(player)), head.CutTop(38, 0).Moved(0, 6), ui.Heading, window.Left, ui.Ink)
	u.Text(u.Word(story.Title(role)), head.CutTop(22, 0), ui.Label, window.Left, colour)
	u.Text(u.Say(goals[role]), area.CutTop(16, ui.Gap), ui.Small, window.Left, ui.Faint)
	if l.stage.Base != nil {
		for _, skill := range l.skillsOf(player).List() {
			row := area.CutTop(44, 4)
			u.Art(scene.SkillIcon(skill), row.CutLeft(34, 10), scene.White)
			row.CutTop(5, 0)
			u.Lines(u.Wrap(u.Say(skillTips[skill]), ui.Small, row.W, 2), &row, ui.Small, window.Left, ui.Ink)
		}
		return
	}
	a.whoPlays(games.Chase, fmt.Sprint("who", player), l.players[player], area.CutTop(30, ui.Gap), l, func(name string) {
		if l.players[player] = name; len(l.people()) == 0 { // one seat at least stays a person's
			l.players[1-player] = lineup.Human
		}
	})
	l.animals(a, player, area.CutTop(46, ui.Gap))
	if !l.isPerson(player) {
		u.Text(u.Say("A bot chooses its own skills."), area.CutTop(optionHeight, 0), ui.Small, window.Left, ui.Dim)
		return
	}
	l.skills(a, player, role, area.CutTop(optionHeight, 4))
	if l.hasTwoRounds() {
		l.skills(a, player, role.Opponent(), area.CutTop(optionHeight, 0))
		return
	}
	for _, skill := range l.rules.skills(player, role).List() {
		u.Text(u.Say(skillTips[skill]), area.CutTop(17, 0), ui.Small, window.Left, ui.Dim)
	}
}

// whoPlays offers a person, the bots and a file.
func (a *app) whoPlays(game games.Game, id, current string, row window.Rect, lobby dialog, seat func(player string)) {
	names, chips := []string{lineup.Human}, []ui.Chip{{Label: a.ui.Say("Person"), Glyph: "person"}}
	for _, bot := range scripts.Bots[game.Name()] {
		names, chips = append(names, bot.Name), append(chips, ui.Chip{Label: bot.Name, Tip: a.ui.Sentence(aboutBot(a.ui, bot))})
	}
	chosen := slices.Index(names, current)
	if chosen < 0 {
		chosen = len(names)
	}
	chips = append(chips, ui.Chip{Glyph: "folder", Tip: a.ui.Say("A script of your own")})
	if i := pickOne(a.ui, &row, id, chosen, chips...); i == len(names) {
		a.later(func() {
			a.pickFile(fileRequest{title: a.ui.Say("Choose a script"), kinds: scriptFiles, back: lobby}, func(path string) {
				seat(path)
				a.open(lobby)
			})
		})
	} else if i >= 0 {
		seat(names[i])
	}
}

func (l *lobby) animals(a *app, player int, row window.Rect) {
	u, animals := a.ui, &l.rules.Animals
	for _, animal := range scene.Animals {
		place := row.CutLeft(row.H, ui.Gap)
		touch, tint := u.Target(fmt.Sprint(animal, player), place), scene.White.Faded(0.55)
		if touch.Clicked {
			if animals[1-player] == animal {
				animals[1-player] = animals[player]
			}
			animals[player], l.pickedAnimal = animal, true
		}
		u.Box(place, place.H/2, ui.Sunken.Faded(0.6))
		if animal == animals[player] {
			u.Outline(place, place.H/2, 2, ui.Accent)
		}
		if animal == animals[player] || touch.Hovered {
			tint = scene.White
		}
		u.Art(scene.Portrait(chase.Chaser, animal), place.Inset(4, 4), tint)
	}
}

// skills equips the one pressed, in place of the one that has been equipped longest.
func (l *lobby) skills(a *app, player int, role chase.Role, row window.Rect) {
	u, equipped := a.ui, l.rules.skills(player, role)
	u.Art(scene.RoleMark(role), row.CutLeft(18, 6), scene.White)
	width := (row.W+4)/float32(len(chase.AllSkills)) - 4
	for _, skill := range chase.AllSkills {
		chip := ui.Chip{ID: fmt.Sprint("skill", player, role), Label: u.Word(skill), Art: scene.SkillIcon(skill), Tip: u.Say(skillTips[skill]), On: equipped.Has(skill)}
		if u.Chip(chip, row.CutLeft(width, 4)) && !chip.On {
			names := append(equipped.Names(), skill.String())
			l.rules.Skills[player][role] = names[max(0, len(names)-role.SkillSlots()):]
		}
	}
}
