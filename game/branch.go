package game

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
	"tailpanic/scripts"
)

// branchDialog asks who takes each seat from the frame on show.
type branchDialog struct {
	base    *replay.Replay
	frame   int
	players [2]string // empty for the recorded commands
	offered [2][]string
}

// baseOf gives a finished show as a match to go on from.
func (a *app) baseOf(s *show) (base *replay.Replay, finished bool) {
	if s.isWatched() {
		return s.lineup.Base, true
	}
	if !s.record.Over() {
		a.open(&message{title: a.ui.Say("Not yet"), paragraphs: []string{a.ui.Say("The scripts are still playing. Try again once the match has ended.")}, dismiss: a.ui.Say("Close")})
	}
	return new(s.record), s.record.Over()
}

func (a *app) askToBranch() {
	s := a.current()
	base, finished := a.baseOf(s)
	if !finished {
		return
	}
	// Nothing can follow the last frame, so the last chance to change it is offered.
	d := &branchDialog{base: base, frame: max(0, min(s.playback.Frame(), len(base.Frames)-2))}
	for _, role := range chase.Roles {
		if s.hasScript(role) {
			d.players[role] = s.lineup.Player(role)
		}
		d.offered[role] = []string{"", lineup.Human}
		for _, bot := range scripts.Bots {
			d.offer(role, bot.Name)
		}
		d.offer(role, d.players[role])
		for _, path := range a.recent.scripts() {
			if named, ok := lineup.RoleInName(path); !ok || named == role {
				d.offer(role, path)
			}
		}
	}
	s.playback.Seek(d.frame)
	a.open(d)
}

const mostOffered = 7

func (d *branchDialog) offer(role chase.Role, player string) {
	same := func(other string) bool { return other == player || sameFile(other, player) }
	if len(d.offered[role]) < mostOffered && !slices.ContainsFunc(d.offered[role], same) {
		d.offered[role] = append(d.offered[role], player)
	}
}

func (d *branchDialog) update(a *app) {
	const width, rowHeight = 580, 32
	u := a.ui
	about := u.Wrap(u.Say("Places, stars, skills, counters and queues carry over. A script is first given its side's earlier frames, so that it remembers them."),
		ui.Small, width-2*dialogPadding, 3)
	var assumed []string
	if d.base.Rebuilt() {
		assumed = u.Wrap(u.Word(words.Join("%s %s", recalled(d.base.AssumedInBranch(d.frame)))), ui.Small, width-2*dialogPadding, 5)
	}
	rows := float32(max(len(d.offered[0]), len(d.offered[1])) + 2)
	area := a.dialogFrame(u.Say("Branch from frame %d", d.frame), width,
		rows*rowHeight+float32(len(about)+len(assumed))*ui.LineHeight(ui.Small)+ui.Control+2*ui.Gap)
	columns := area.CutTop(rows*rowHeight, ui.Gap)
	for _, role := range chase.Roles {
		column := columns.CutLeft((area.W-16)/2, 16)
		head := column.CutTop(rowHeight-4, 4)
		u.Art(scene.RoleMark(role), head.CutLeft(20, ui.Gap), scene.White)
		u.Text(u.Word(story.Title(role)), head, ui.Label, window.Left, scene.RoleColours[role])
		for _, player := range d.offered[role] {
			chip := ui.Chip{ID: role.String() + player, Label: shortName(player), Glyph: "script", Tip: player, On: player == d.players[role]}
			switch {
			case player == "":
				chip.Label, chip.Glyph = u.Say("The recorded commands"), "file"
			case player == lineup.Human:
				chip.Label, chip.Glyph, chip.Tip = u.Say("A person"), "person", u.Say("Take over this seat yourself")
			case scripts.IsBot(player):
				chip.Glyph, chip.Tip = "bot", ""
			}
			if u.Chip(chip, column.CutTop(rowHeight-4, 4)) {
				d.players[role] = player
			}
		}
		if u.Chip(ui.Chip{ID: role.String(), Label: u.Say("Choose a file…"), Glyph: "folder"}, column.CutTop(rowHeight-4, 4)) {
			a.later(func() { d.chooseFile(a, role) })
		}
	}
	u.Lines(about, &area, ui.Small, window.Left, ui.Faint)
	u.Lines(assumed, &area, ui.Small, window.Left, ui.Accent)
	a.choices(area.CutBottom(ui.Control, 0), u.Say("Cancel"), choice{label: u.Say("Play on"), glyph: "branch", do: func() {
		if l, err := lineup.Branch(d.base, d.frame, d.players); err != nil {
			a.open(problem(a.ui.Language, "There is no branch", err))
		} else if slices.Contains(l.Players[:], lineup.Human) {
			a.open(newLobby(a, eveningOf(l)))
		} else {
			a.play(l)
		}
	}})
}

func (d *branchDialog) chooseFile(a *app, role chase.Role) {
	a.pickFile(fileRequest{title: a.ui.Say("Choose the %s", role), kinds: scriptFiles, back: d}, func(path string) {
		others := slices.DeleteFunc(d.offered[role], func(other string) bool { return sameFile(other, path) })
		d.offered[role], d.players[role] = append(others[:min(len(others), mostOffered-1)], path), path
		a.open(d)
	})
}

// askToRunInside has the user pick a script for the side in the inspector.
func (a *app) askToRunInside() {
	role := a.inspected()
	a.pickFile(fileRequest{title: a.ui.Say("Run a script on what the %s saw", role), kinds: scriptFiles}, func(path string) {
		var players [2]string
		players[role] = path
		a.runInside(players)
	})
}

// runInside feeds scripts the observations of the match on show. One already inside it stays.
func (a *app) runInside(players [2]string) {
	s := a.current()
	for role, player := range players {
		if player == "" && s.isWatched() {
			players[role] = s.lineup.Players[role]
		}
	}
	if base, finished := a.baseOf(s); finished {
		a.play(lineup.Inside(base, players))
	}
}
