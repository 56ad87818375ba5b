package game

import (
	"fmt"
	"slices"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
	"tailpanic/scripts"
)

// branchDialog asks who takes each seat from the frame on show.
type branchDialog struct {
	base    games.Record
	frame   int
	players lineup.Players // empty for the recorded commands
	offered [match.MaxSeats][]string
}

// baseOf gives a finished show as a match to go on from.
func (a *app) baseOf(s *show) (base games.Record, finished bool) {
	if s.isWatched() {
		return s.lineup.Base, true
	}
	if !s.record.Over() {
		a.open(&message{title: a.ui.Say("Not yet"), paragraphs: []string{a.ui.Say("The scripts are still working out the rest of the match. Try again once the timeline has filled.")}, dismiss: a.ui.Say("Close")})
	}
	return s.record, s.record.Over()
}

func (a *app) askToBranch() {
	s := a.current()
	base, finished := a.baseOf(s)
	if !finished {
		return
	}
	// Nothing can follow the last frame, so the last chance to change it is offered.
	d := &branchDialog{base: base, frame: max(0, min(s.playback.Frame(), base.LastFrame()-1))}
	for seat := range d.base.Seats() {
		if s.hasScript(seat) {
			d.players[seat] = s.lineup.Player(seat)
		}
		d.offered[seat] = []string{"", lineup.Human}
		for _, bot := range scripts.Names() {
			d.offer(seat, bot)
		}
		d.offer(seat, d.players[seat])
		for _, path := range a.recent.scripts() {
			if named, ok := lineup.RoleInName(path); gameNamedIn(path, s.game()) == s.game() && (!ok || int(named) == seat) {
				d.offer(seat, path)
			}
		}
	}
	s.playback.Seek(d.frame)
	a.open(d)
}

const mostOffered = 7

func (d *branchDialog) offer(seat int, player string) {
	same := func(other string) bool { return other == player || sameFile(other, player) }
	if len(d.offered[seat]) < mostOffered && !slices.ContainsFunc(d.offered[seat], same) {
		d.offered[seat] = append(d.offered[seat], player)
	}
}

func (d *branchDialog) update(a *app) {
	const rowHeight, gap = 32, 12
	u, game, seats := a.ui, games.Of(d.base), float32(d.base.Seats())
	width := min(290*seats, 920)
	about := u.Wrap(u.Say("The world carries over as it is. A script is first given its side's earlier frames, so that it remembers them."),
		ui.Small, width-2*dialogPadding, 3)
	var assumed []string
	if r, ofChase := d.base.(*replay.Replay); ofChase && r.Rebuilt() {
		assumed = u.Wrap(u.Word(words.Join("%s %s", recalled(r.AssumedInBranch(d.frame)))), ui.Small, width-2*dialogPadding, 5)
	}
	rows := float32(len(slices.MaxFunc(d.offered[:], func(a, b []string) int { return len(a) - len(b) })) + 2)
	area := a.dialogFrame(u.Say("Branch from frame %d", d.frame), width,
		rows*rowHeight+float32(len(about)+len(assumed))*ui.LineHeight(ui.Small)+ui.Control+2*ui.Gap)
	columns := area.CutTop(rows*rowHeight, ui.Gap)
	for seat := range d.base.Seats() {
		column := columns.CutLeft((area.W+gap)/seats-gap, gap)
		head := column.CutTop(rowHeight-4, 4)
		badge := a.badgeOf(game, seat)
		u.Art(markOf(badge), head.CutLeft(20, ui.Gap), scene.White)
		u.Text(u.Word(game.SeatTitle(seat)), head, ui.Label, window.Left, badge.Colour)
		for _, player := range d.offered[seat] {
			chip := ui.Chip{ID: fmt.Sprint(seat, player), Label: shortName(player), Glyph: "script", Tip: player, On: player == d.players[seat]}
			switch {
			case player == "":
				chip.Label, chip.Glyph = u.Say("As recorded"), "file"
			case player == lineup.Human:
				chip.Label, chip.Glyph, chip.Tip = u.Say("A person"), "person", u.Say("Take over this seat yourself")
			case scripts.IsBot(player):
				chip.Glyph, chip.Tip = "bot", ""
			}
			if u.Chip(chip, column.CutTop(rowHeight-4, 4)) {
				d.players[seat] = player
			}
		}
		if u.Chip(ui.Chip{ID: fmt.Sprint(seat), Label: u.Say("Choose a file…"), Glyph: "folder"}, column.CutTop(rowHeight-4, 4)) {
			a.later(func() { d.chooseFile(a, seat) })
		}
	}
	u.Lines(about, &area, ui.Small, window.Left, ui.Faint)
	u.Lines(assumed, &area, ui.Small, window.Left, ui.Accent)
	a.choices(area.CutBottom(ui.Control, 0), u.Say("Cancel"), choice{label: u.Say("Play on"), glyph: "branch", do: func() {
		if l, err := lineup.Branch(d.base, d.frame, d.players); err != nil {
			a.open(problem(a.ui.Language, "There is no branch", err))
		} else if people := len(l.PeopleSeats()); people > MostPeople {
			a.open(&message{title: u.Say("There is no branch"), paragraphs: []string{u.Say("There are keys for two people at most.")}, back: d})
		} else if people > 0 {
			a.askToPlay(l)
		} else {
			a.play(l)
		}
	}})
}

func (d *branchDialog) chooseFile(a *app, seat int) {
	a.pickFile(fileRequest{title: a.ui.Say("Choose a script"), kinds: scriptFiles, back: d}, func(path string) {
		others := slices.DeleteFunc(d.offered[seat], func(other string) bool { return sameFile(other, path) })
		d.offered[seat], d.players[seat] = append(others[:min(len(others), mostOffered-1)], path), path
		a.open(d)
	})
}

// askToRunInside has the user pick a script for the side in the inspector.
func (a *app) askToRunInside() {
	seat := a.inspected()
	a.pickFile(fileRequest{title: a.ui.Say("Run a script on what %s saw", match.InSentence(a.current().record.SeatName(seat))), kinds: scriptFiles}, func(path string) {
		var players lineup.Players
		players[seat] = path
		a.runInside(players)
	})
}

// runInside feeds scripts the observations of the match on show. One already inside it stays.
func (a *app) runInside(players lineup.Players) {
	s := a.current()
	for seat, player := range players {
		if player == "" && s.isWatched() {
			players[seat] = s.lineup.Players[seat]
		}
	}
	base, finished := a.baseOf(s)
	if l, err := lineup.Inside(base, players); err != nil {
		a.open(problem(a.ui.Language, "The match cannot start", err))
	} else if finished {
		a.play(l)
	}
}
