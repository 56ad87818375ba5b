package game

import (
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
	"tailpanic/scripts"
)

// playerMenu drops down from a button, to choose a player or a team.
type playerMenu struct {
	under    window.Rect
	items    []playerItem
	selected int
	teams    bool // are folders
	chosen   func(ref string)
}

type playerItem struct {
	player             string // empty to ask for a file
	name, about, glyph string
}

func aboutBot(u *ui.UI, bot scripts.Bot) string { return u.Say(words.Format(bot.About)) }

func newPlayerMenu(a *app, game games.Game, under window.Rect, current string, teams bool, chosen func(string)) *playerMenu {
	const mostOwn = 4
	teams = teams && game == games.Chase
	m := &playerMenu{under: under, teams: teams, chosen: chosen}
	for _, bot := range scripts.Bots[game.Name()] {
		m.items = append(m.items, playerItem{bot.Name, bot.Name, aboutBot(a.ui, bot), "bot"})
	}
	for _, path := range a.recent.scripts() {
		if gameNamedIn(path, game) != game {
			continue
		}
		if teams {
			path = filepath.Dir(path)
		}
		item := playerItem{path, shortName(path), textfile.OneLine(filepath.Dir(path), 500), "script"}
		if len(m.items) < len(scripts.Names())+mostOwn && !slices.Contains(m.items, item) && (!teams || lineup.IsTeam(game, path)) {
			m.items = append(m.items, item)
		}
	}
	about := a.ui.Say("your own script, or a replay whose commands are played")
	if teams {
		about = a.ui.Say("chaser.js or evader.js, in the team's folder")
	}
	m.items = append(m.items, playerItem{name: a.ui.Say("Choose a file…"), about: about, glyph: "folder"})
	m.selected = max(0, slices.IndexFunc(m.items, func(item playerItem) bool { return item.player == current }))
	return m
}

func (m *playerMenu) update(a *app) {
	const rowHeight, padding = 46, 6
	u := a.ui
	panel := window.Rect{X: m.under.X, Y: m.under.Bottom() + 4, W: max(m.under.W+130, 458), H: float32(len(m.items))*rowHeight + 2*padding}
	panel.Y = min(panel.Y, u.Area.H-panel.H-ui.Gap)
	if u.In.Press && !panel.Has(u.In.Cursor) {
		a.later(a.closeDialog)
	}
	if u.Pressed(ui.Key(ebiten.KeyArrowDown), ui.Key(ebiten.KeyTab)) {
		m.selected = (m.selected + 1) % len(m.items)
	}
	if u.Pressed(ui.Key(ebiten.KeyArrowUp), ui.Shift(ebiten.KeyTab)) {
		m.selected = (m.selected + len(m.items) - 1) % len(m.items)
	}
	chosen := u.Pressed(ui.Key(ebiten.KeyEnter), ui.Key(ebiten.KeySpace))

	u.Float(panel, ui.Panel)
	rows := panel.Inset(padding, padding)
	for i, item := range m.items {
		row := rows.CutTop(rowHeight, 0)
		touch := u.Touch(item.name+item.about, row)
		if touch.Clicked {
			m.selected, chosen = i, true
		}
		if i == m.selected {
			u.Box(row, ui.Radius, ui.Raised)
		} else if touch.Hovered {
			u.Box(row, ui.Radius, ui.Raised.Faded(0.5))
		}
		row = row.Inset(10, 5)
		u.Glyph(item.glyph, row.CutLeft(22, 12).Centre(), 20, 0, ui.Accent)
		u.Text(item.name, row.CutTop(19, 0), ui.Label, window.Left, ui.Ink)
		u.Text(u.FitEnd(item.about, ui.Small, row.W), row, ui.Small, window.Left, ui.Faint)
	}
	if chosen {
		a.later(func() { m.choose(a, m.items[m.selected].player) })
	}
}

func (m *playerMenu) choose(a *app, player string) {
	a.closeDialog()
	if player != "" {
		m.chosen(player)
		return
	}
	a.pickFile(fileRequest{title: a.ui.Say("Choose a script"), kinds: anyOfOurFiles}, func(path string) {
		if script.IsFile(path) {
			a.remember(path, "")
		}
		if m.teams {
			path = filepath.Dir(path)
		}
		m.chosen(path)
	})
}
