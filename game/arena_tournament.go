package game

import (
	"context"
	"fmt"

	"tailpanic/engine/arena"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

func (s *arenaScreen) tournament(a *app, r *arena.TournamentReport, area window.Rect) {
	const rowHeight = 30
	u := a.ui
	a.trouble(r.Trouble, &area)
	count := len(r.Standings)
	drawStandingsHead(u, r.Standings, area.CutTop(24, 0))
	s.table.ID, s.table.RowHeight, s.table.Inert = "results", rowHeight, true
	u.List(&s.table, area.CutTop(min(float32(count), float32(int(area.H*0.42/rowHeight)))*rowHeight, 14), count, func(i int, row window.Rect) {
		drawStanding(u, r.Standings, i, row)
	})

	head := area.CutTop(28, 6)
	save := ui.Chip{Label: "CSV", Glyph: "save", Tip: u.Say("Save the tables for a spreadsheet")}
	if u.Chip(save, head.CutRight(u.ChipWidth(save), ui.Gap)) {
		a.later(func() { a.saveCSV(r) })
	}
	u.Text(u.Say("Wins as the challenger of each team. Click a cell for its matches."), head, ui.Small, window.Left, ui.Faint)
	names := area.CutLeft(min(170, area.W*0.25), 6)
	width, height := min(110, area.W/float32(count)), min(38, area.H/float32(count+1))
	legible := height >= 12
	top := area.CutTop(height, 0)
	names.CutTop(height, 0)
	for i, standing := range r.Standings {
		row, column, name := area.CutTop(height, 0), top.CutLeft(width, 0), names.CutTop(height, 0)
		heading, side := standing.Name, standing.Name
		if width < 60 {
			heading, side = fmt.Sprint(i+1), fmt.Sprintf("%s  %d", standing.Name, i+1)
		}
		if legible {
			u.Text(heading, column.Inset(1, 0), ui.Small, window.Middle, ui.Dim)
			u.Text(u.FitEnd(side, ui.Small, name.W), name, ui.Small, window.Right, ui.Ink)
		}
		for j, meeting := range r.Cross[i] {
			cell := row.CutLeft(width, 0).Inset(min(1.5, width/12), min(1.5, height/12))
			if len(meeting.Rounds) == 0 {
				u.Box(cell, 4, ui.Sunken.Faded(0.45))
				continue
			}
			share := float32(meeting.Wins) / float32(max(meeting.Played, 1))
			touch, face := u.Target(fmt.Sprint("meeting ", i, j), cell), ui.Raised.Toward(ui.Good, max(0, share-0.5)).Toward(ui.Bad, 0.7*max(0, 0.5-share))
			title := u.Say("%s challenges %s", standing.Name, r.Standings[j].Name)
			if touch.Hovered {
				face = face.Toward(ui.Ink, 0.15)
				u.Tip(cell, title, fmt.Sprintf("%d/%d", meeting.Wins, meeting.Played))
			}
			if touch.Clicked {
				a.later(func() { a.open(&meetingDialog{title: title, rounds: meeting.Rounds}) })
			}
			u.Box(cell, 4, face)
			for _, text := range []string{fmt.Sprintf("%d/%d", meeting.Wins, meeting.Played), fmt.Sprint(meeting.Wins)} {
				if legible && u.Width(text, ui.Small) <= cell.W {
					u.Text(text, cell, ui.Small, window.Middle, ui.Ink)
					break
				}
			}
		}
	}
}

func (a *app) saveCSV(r *arena.TournamentReport) {
	request := fileRequest{title: a.ui.Say("Save the tables for a spreadsheet"), kinds: fileKinds{"Tables", []string{"csv"}}, saveAs: "tournament.csv"}
	a.pickFile(request, func(path string) {
		await(a, a.ui.Say("Saving…"), func(context.Context) (string, error) { return path, r.SaveCSV(path) }, func(path string, err error) {
			if err != nil {
				a.open(problem(a.ui.Language, "Nothing was exported", err))
				return
			}
			a.tell("Saved %s", path)
		})
	})
}

// meetingDialog lists the ranked matches of one team against another.
type meetingDialog struct {
	title  string
	rounds [][2]*arena.Bout
	list   ui.List
}

func (d *meetingDialog) update(a *app) {
	const rowHeight = 32
	u := a.ui
	area := a.dialogFrame(d.title, 600, float32(min(len(d.rounds), 12))*rowHeight)
	d.list.ID, d.list.RowHeight, d.list.Inert = "meeting", rowHeight, true
	u.List(&d.list, area, len(d.rounds), func(i int, row window.Rect) {
		rounds := d.rounds[i]
		row = row.Inset(0, 2)
		for n := 1; n >= 0; n-- {
			a.boutChip(fmt.Sprint("round ", i, n), u.Say("Round %d: %s", n+1, shortEnding(u, *rounds[n])), *rounds[n], row.CutRight(176, 4))
		}
		word, colour := u.Say("lost"), ui.Bad
		if rounds[0].Stopped || rounds[1].Stopped {
			word, colour = u.Say("left out"), ui.Dim
		} else if verdict := arena.Judge(rounds[0], rounds[1]); verdict > 0 {
			word, colour = u.Say("won"), ui.Good
		} else if verdict == 0 {
			word, colour = u.Say("drawn"), ui.Faint
		}
		u.Text(word, row.CutRight(64, 0), ui.Label, window.Left, colour)
		u.Text(stageText(u, rounds[0].Stage), row, ui.Body, window.Left, ui.Faint)
	})
}
