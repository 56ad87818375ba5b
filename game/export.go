package game

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"tailpanic/game/ui"
	"tailpanic/render/export"
	"tailpanic/render/window"
)

// exportDialog asks what to export of the match on show, in the view on show.
type exportDialog struct {
	clip     bool
	from, to ui.Field
}

func (a *app) askToExport() {
	if _, finished := a.baseOf(a.current()); finished {
		d := &exportDialog{from: ui.Field{ID: "from"}, to: ui.Field{ID: "to"}}
		d.from.Set("0")
		d.to.Set(strconv.Itoa(a.current().playback.last))
		a.open(d)
	}
}

func (d *exportDialog) update(a *app) {
	u, s := a.ui, a.current()
	area := a.dialogFrame(u.Say("Export"), 560, 3*(optionHeight+ui.Gap)+ui.Control+ui.Gap)
	row := optionRow(u, &area, u.Say("What"))
	if pickSwitch(u, &row, "what", d.clip, ui.Chip{Label: u.Say("This frame, as a PNG"), Glyph: "picture"}, ui.Chip{Label: u.Say("A clip, as a GIF"), Glyph: "play"}) {
		d.clip = !d.clip
	}
	options := export.Options{Views: s.view.Boards(), From: s.playback.Frame(), To: s.playback.Frame()}
	sound, entered := true, false
	if row = optionRow(u, &area, u.Say("Frames")); d.clip {
		entered = u.Field(&d.from, row.CutLeft(64, 0))
		u.Text("–", row.CutLeft(24, 0), ui.Body, window.Middle, ui.Faint)
		entered = u.Field(&d.to, row.CutLeft(64, 12)) || entered
		var fromErr, toErr error
		options.From, fromErr = strconv.Atoi(strings.TrimSpace(d.from.Text()))
		options.To, toErr = strconv.Atoi(strings.TrimSpace(d.to.Text()))
		if sound = fromErr == nil && toErr == nil && options.From >= 0 && options.From <= options.To && options.To <= s.playback.last; !sound {
			u.Text(u.Say("From 0 to %d, in order", s.playback.last), row, ui.Small, window.Left, ui.Bad)
		}
	} else {
		u.Text(strconv.Itoa(options.To), row, ui.Body, window.Left, ui.Ink)
	}
	row = optionRow(u, &area, u.Say("View"))
	offers := s.views(a, s)
	var chips []ui.Chip
	for _, offer := range offers {
		chips = append(chips, ui.Chip{Label: offer.look.Label, Art: offer.look.Art, Tip: u.Say(offer.action.name)})
	}
	if i := pickOne(u, &row, "view", slices.IndexFunc(offers, func(o viewOffer) bool { return o.view == s.view }), chips...); i >= 0 {
		s.view = offers[i].view
	}
	var choices []choice
	if sound {
		choices = append(choices, choice{label: u.Say("Export"), glyph: "save", do: func() { d.write(a, options) }})
		if entered {
			a.later(choices[0].do)
		}
	}
	a.choices(area.CutBottom(ui.Control, 0), u.Say("Cancel"), choices...)
}

func (d *exportDialog) write(a *app, options export.Options) {
	m, kinds := a.current().record, fileKinds{"Pictures", []string{"png"}}
	if d.clip {
		kinds = fileKinds{"Clips", []string{"gif"}}
	}
	a.pickFile(fileRequest{title: a.ui.Say("Export"), kinds: kinds, saveAs: suggestedName(m, kinds), back: d}, func(path string) {
		if !kinds.has(path) {
			path += "." + kinds.extensions[0]
		}
		await(a, a.ui.Say("Exporting…"), func(ctx context.Context) (string, error) { return path, export.Write(ctx, path, m, options) }, func(path string, err error) {
			if err != nil {
				a.open(problem(a.ui.Language, "Nothing was exported", err))
				return
			}
			a.tell("Saved %s", path)
		})
	})
}
