package game

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// MostPeople is how many sets of keys there are.
const MostPeople = len(defaultControls)

// partyLobby sets up a game of ticks. Its defaults are ready to start.
type partyLobby struct{ lineup lineup.Lineup }

// UsualPeople are two in a duel, and one in a party of bots.
func UsualPeople(game games.Game) lineup.Players {
	if game.Together() {
		return lineup.Players{lineup.Human}
	}
	return lineup.Players{lineup.Human, lineup.Human}
}

func (d *partyLobby) update(a *app) {
	const width, rowHeight, keysWidth, aboutLines = 760, 36, 250, 3
	u, l := a.ui, &d.lineup
	title := u.Word(l.Game)
	if l.Base != nil {
		title = u.Say("Take over on frame %d", l.From)
	}
	about := u.Wrap(u.Word(rulesOf(l.Game)), ui.Body, width-2*dialogPadding, aboutLines)
	hasVariants := l.Game.Variants() != nil && l.Base == nil
	aboutHeight := aboutLines * ui.LineHeight(ui.Body) // whatever the variant, so that nothing moves
	height := aboutHeight + 12 + max(float32(l.Game.Seats())*(rowHeight+4), 100) + 12 + 44
	if hasVariants {
		height += optionHeight + 12
	}
	area := a.dialogFrame(title, width, height)
	if hasVariants {
		row := area.CutTop(optionHeight, 12)
		a.pickVariant(&l.Game, &row)
	}
	u.Lines(about, new(area.CutTop(aboutHeight, 12)), ui.Body, window.Left, ui.Faint)
	foot := area.CutBottom(44, 12)
	keys := area.CutRight(keysWidth, 16)
	for player, seat := range l.PeopleSeats() {
		column, colour := keys.CutLeft(keysWidth/2, 0), a.badgeOf(l.Game, seat).Colour
		u.Text(u.Word(l.PersonName(seat)), column.CutTop(22, 2), ui.Label, window.Middle, colour)
		drawWayKeys(u, a.settings.Keys[player], column.CutTop(72, 0), nil, colour)
	}
	for seat := range l.Game.Seats() {
		row, badge := area.CutTop(rowHeight, 4), a.badgeOf(l.Game, seat)
		drawBadge(u, badge, row.CutLeft(rowHeight, ui.Gap))
		u.Text(u.Word(l.Game.SeatName(seat)), row.CutLeft(70, 0), ui.Label, window.Left, badge.Colour)
		if l.Base != nil && l.Players[seat] == "" {
			u.Text(u.Say("The recorded commands"), row, ui.Small, window.Left, ui.Dim)
			continue
		}
		a.whoPlays(l.Game, fmt.Sprint("who", seat), l.Player(seat), row.Inset(0, 3), d, func(player string) { d.seat(seat, player) })
	}
	start := ui.Button{Label: u.Say("Start"), Glyph: "play", Style: ui.Primary, Tip: u.Say("Start"), Keys: "Enter", Disabled: len(l.PeopleSeats()) == 0}
	if u.Button(start, foot.CutRight(190, ui.Gap)) || !start.Disabled && u.Pressed(ui.Key(ebiten.KeyEnter), ui.Key(ebiten.KeySpace)) {
		a.later(func() { a.playParty(*l, [2]int{}) })
	}
	if start.Disabled {
		u.Text(u.Say("Give a seat to a person."), foot, ui.Body, window.Right, ui.Accent)
	}
}

// seat gives a third person the place of the second.
func (d *partyLobby) seat(seat int, player string) {
	l := &d.lineup
	if people := l.PeopleSeats(); player == lineup.Human && len(people) == MostPeople && !slices.Contains(people, seat) {
		l.Players[people[MostPeople-1]] = ""
	}
	l.Players[seat] = player
}
