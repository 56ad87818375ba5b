package game

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/assets"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
	"tailpanic/scripts"
)

// home is the first screen: a menu, with a live match behind it.
type home struct {
	players lineup.Players
	seed    ui.Field
	recent  ui.List

	backdrop *show // nil while the viewer is open
	camera   camera
}

func newHome() *home {
	return &home{seed: ui.Field{ID: "seed", Placeholder: words.Of("Random")}, recent: ui.List{ID: "recent", RowHeight: 32}}
}

func (h *home) update(a *app) {
	const menuWidth, margin = 380, 16
	u := a.ui
	free := u.Area
	menu := free.CutLeft(menuWidth, 0)
	free = free.Inset(margin, margin)
	bar := free.CutBottom(64, margin)
	top := free.CutTop(pickerHeight(a.game), ui.Gap)
	h.drawBackdrop(a, free)

	u.Shadow(menu.Inset(0, -60), 24, 0.7)
	u.Box(menu, 0, ui.Backdrop)
	h.menu(a, menu.Inset(26, 24))
	h.backdropControls(a, bar.Centred(min(bar.W, 860), bar.H))
	a.gamePicker(top)
	if u.Pressed(ui.Key(ebiten.KeyV)) {
		a.later(func() { h.start(a) })
	}
}

func (h *home) menu(a *app, area window.Rect) {
	u := a.ui
	logoHeight := min(150, 84+(area.H-550)/3)
	u.Art(assets.Still("ui/logo"), area.CutTop(logoHeight, 14), scene.White)

	top, typing := area.CutTop(50, 8), u.Focused() == h.seed.ID
	if u.Button(ui.Button{Label: u.Say("Play"), Glyph: "person", Style: ui.Primary, Tip: u.Say("Play a friend or a bot"), Keys: "Enter"}, top.CutLeft(top.W*0.62, ui.Gap)) || !typing && u.Pressed(ui.Key(ebiten.KeyP)) ||
		u.Focused() == "" && u.Pressed(ui.Key(ebiten.KeyEnter)) {
		a.later(func() { h.play(a) })
	}
	if u.Button(ui.Button{Label: u.Say("Learn"), Glyph: "book", Tip: u.Say("The game in one minute"), Keys: "L"}, top) || !typing && u.Pressed(ui.Key(ebiten.KeyL)) {
		a.later(func() { h.learn(a) })
	}
	u.Text(u.Say("WATCH BOTS"), area.CutTop(22, 2), ui.Caption, window.Left, ui.Dim)
	for seat := range 2 {
		h.playerButton(a, seat, area.CutTop(50, ui.Gap))
	}
	row := area.CutTop(ui.Control, 12)
	u.Text(u.Say("SEED"), row.CutLeft(60, 0).Inset(10, 0), ui.Caption, window.Left, ui.Dim)
	dice := row.CutRight(ui.Control, ui.Gap)
	start := u.Field(&h.seed, row)
	if u.Button(ui.Button{ID: "dice", Glyph: "dice", Tip: u.Say("Roll a seed")}, dice) {
		h.seed.Set(fmt.Sprint(lineup.RandomSeed()))
	}
	watch := ui.Button{Label: u.Say("Watch a match"), Glyph: "play", Tip: u.Say("Play these two now"), Keys: "V"}
	start = u.Button(watch, area.CutTop(40, ui.Gap)) || start
	row = area.CutTop(ui.Control, ui.Gap)
	arena := ui.Button{Label: u.Say("Arena"), Glyph: "trophy", Tip: u.Say("Batches, comparisons, tournaments and the spectator channel"), Keys: "A"}
	if u.Button(arena, row.CutLeft((row.W-ui.Gap)/2, ui.Gap)) || u.Pressed(ui.Key(ebiten.KeyA)) {
		a.later(a.openArena)
	}
	if u.Button(ui.Button{Label: u.Say("League"), Glyph: "flag", Tip: u.Say("The leaderboard and matches of the site, or of your own league"), Keys: "U"}, row) || u.Pressed(ui.Key(ebiten.KeyU)) {
		a.later(a.openLeague)
	}

	row = area.CutTop(ui.Control, 12)
	help, settings := row.CutRight(ui.Control, ui.Gap), row.CutRight(ui.Control, ui.Gap)
	a.button(a.actions.openFile, ui.Button{Label: u.Say("Open a replay")}, row.CutLeft(row.W*0.62, ui.Gap))
	a.button(a.actions.openLink, ui.Button{Label: u.Say("Link")}, row)
	a.button(a.actions.settings, ui.Button{}, settings)
	a.button(a.actions.help, ui.Button{}, help)
	h.recentFiles(a, area)
	if start {
		a.later(func() { h.start(a) })
	}
}

func (h *home) play(a *app) {
	if a.game == games.Chase {
		a.open(newLobby(a, a.lastEvening()))
	} else {
		a.askToPlay(lineup.Lineup{Game: a.game, Players: UsualPeople(a.game)})
	}
}

func (h *home) learn(a *app) {
	if a.game == games.Chase {
		a.teach(0)
		return
	}
	u := a.ui
	rules := []string{u.Say(gameTexts[a.game.Name()].rules)}
	for _, variant := range a.game.Variants() {
		rules = append(rules, u.Say("%s: %s", words.Of(variantTexts[variant].name), words.Of(variantTexts[variant].about)))
	}
	a.open(&message{title: u.Word(a.game), paragraphs: rules, dismiss: u.Say("Close"), choices: []choice{{label: u.Say("Play"), glyph: "person", do: func() { h.play(a) }}}})
}

// seatLabel names the first seat, or the second and all after it.
func seatLabel(u *ui.UI, game games.Game, seat int) string {
	if seat > 0 && game.Seats() > 2 {
		return u.Say("The others")
	}
	return u.Word(game.SeatTitle(seat))
}

func (h *home) start(a *app) {
	l := lineup.Lineup{Game: a.game, Players: h.players}
	if typed := strings.TrimSpace(h.seed.Text()); typed != "" {
		seed, err := lineup.ParseSeed(typed)
		if err != nil {
			a.open(problem(a.ui.Language, "That is not a seed", err))
			return
		}
		l.Seed = &seed
	}
	a.play(l)
}

func (h *home) playerButton(a *app, seat int, area window.Rect) {
	u := a.ui
	touch, face := u.Target(fmt.Sprint("seat ", seat), area), ui.Panel
	if touch.Hovered {
		face = ui.Raised
	}
	if touch.Clicked {
		a.later(func() {
			a.open(newPlayerMenu(a, a.game, area, cmp.Or(h.players[seat], scripts.Default), false, func(ref string) {
				pair := [2]string(h.players[:2])
				pair[seat] = ref
				h.players = lineup.Filled(a.game, pair[:])
			}))
		})
	}
	u.Box(area, ui.Radius, face)
	inner := area.Inset(8, 5)
	badge := a.badgeOf(a.game, seat)
	u.Art(badge.Portrait, inner.CutLeft(42, 10), scene.White)
	u.Glyph("chevron-down", inner.CutRight(24, ui.Gap).Centre(), 16, 0, ui.Faint)
	u.Text(strings.ToUpper(seatLabel(u, a.game, seat)), inner.CutTop(18, 0), ui.Caption, window.Left, badge.Colour)
	u.Text(shortName(cmp.Or(h.players[seat], scripts.Default)), inner, ui.Strong, window.Left, ui.Ink)
}

func shortName(ref string) string { return textfile.OneLine(filepath.Base(ref), 200) }

func (h *home) recentFiles(a *app, area window.Rect) {
	u, entries := a.ui, a.recent.Entries
	u.Text(u.Say("RECENT"), area.CutTop(22, 2), ui.Caption, window.Left, ui.Dim)
	if len(entries) == 0 {
		hint := u.Wrap(u.Say("Nothing yet. Drop a script or a replay on this window, or paste a link from the site with Ctrl+V."), ui.Body, area.W, 3)
		u.Lines(hint, &area, ui.Body, window.Left, ui.Faint)
	}
	clicked := u.List(&h.recent, area.Inset(-6, 0), len(entries), func(i int, row window.Rect) {
		entry := entries[i]
		if u.Reachable(entry.Ref, row) {
			a.later(func() { a.openFiles([]string{entry.Ref}) })
		}
		if row.Has(u.In.Cursor) {
			u.Tip(row, textfile.OneLine(entry.Ref, 500), "")
		}
		glyph := fileGlyph(entry.Ref)
		if !filepath.IsAbs(entry.Ref) {
			glyph = "link"
		}
		row = row.Inset(6, 0)
		u.Glyph(glyph, row.CutLeft(18, 10).Centre(), 16, 0, ui.Faint)
		name, aside := shortName(entry.Ref), textfile.OneLine(titleIn(u.Language, entry.Title), 200)
		if when, err := time.Parse(keptLayout, name); err == nil {
			name, aside = aside, when.Format("01-02 15:04")
		} else if glyph == "link" {
			name, aside = aside, name
		}
		row.CutLeft(u.Text(name, row, ui.Body, window.Left, ui.Ink), 12)
		if row.W > 60 {
			u.Text(aside, row, ui.Small, window.Right, ui.Dim)
		}
	})
	if clicked >= 0 {
		a.later(func() { a.openFiles([]string{entries[clicked].Ref}) })
	}
}
