package game

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/lineup"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// lessonRabbit is the player that the pupil chases.
const lessonRabbit = "Rabbit"

// teach starts one of the lessons.
func (a *app) teach(lesson int) {
	table := hotseat.NewTable()
	f := hotseat.Lessons[lesson].Fixture(table)
	e := &evening{players: [2]string{lineup.Human, lessonRabbit}, rules: playRules{Pace: 4}}
	a.begin(&round{evening: e, table: table, lesson: lesson, seats: [2]int{0, 1}}, f, func(err error) { a.open(problem(a.ui.Language, "The lesson cannot start", err)) })
}

var lessonTitles = [len(hotseat.Lessons)]words.Format{"Facing and capture", "Grass", "Stars and skills", "Portals"}

// advice is what to do next, given what the pupil has done so far.
func (r *round) advice(a *app) words.Phrase {
	view := r.reel().Sighting(r.frame())
	fox, rabbit := &view.Figures[chase.Chaser], &view.Figures[chase.Evader]
	across := func(x, z int) bool { return fox.Cell.X > x && fox.Cell.Z > z }
	switch {
	case view.Captured:
		return words.Of("Caught!")
	case r.lesson == 0 && fox.Cell.Distance(rabbit.Cell) > 1:
		return words.Of("Walk up to the rabbit with your keys, or the arrows. A tap turns you or takes a step; hold a key to keep walking.")
	case r.lesson == 0:
		return words.Of("Next to it is not enough. Turn until it stands in the red frame.")
	case r.lesson == 1 && !rabbit.Visible:
		return words.Of("The rabbit is hiding. You cannot see into dark grass, but one step into a patch shows all of it.")
	case r.lesson == 1:
		return words.Of("There it is! In the same patch, you see each other. Catch it.")
	case r.lesson == 2 && across(4, 0):
		return words.Of("Over you go. Now catch it.")
	case r.lesson == 2 && fox.Stars > 0:
		return words.Of("Face the rabbit's side, and press %s to blink over everything between.", ui.Key(a.settings.Keys[0][firstSkillControl]))
	case r.lesson == 2 && view.Star.Present:
		return words.Of("There is no way round. A skill would help, and each costs a star: pick that one up.")
	case r.lesson == 2:
		return words.Of("That was your only star. Here is another try.")
	case across(0, 4):
		return words.Of("To go back you would step off and on again. Now catch it.")
	}
	return words.Of("Stop on a portal, and you come out of the other one.")
}

func (r *round) lessonText(a *app, area window.Rect) {
	u := a.ui
	u.Box(area, ui.PanelRadius, ui.Panel.Toward(ui.Accent, 0.08))
	area = area.Inset(18, 8)
	skip := ui.Button{Label: u.Say("Skip"), Glyph: "next", Style: ui.Quiet}
	if u.Button(skip, area.CutRight(u.ButtonWidth(skip), 12).Centred(u.ButtonWidth(skip), ui.Control)) {
		a.later(func() { a.nextLesson(r) })
	}
	u.Glyph("book", area.CutLeft(26, 14).Centre(), 26, 0, ui.Accent)
	lines := u.Wrap(u.Word(r.advice(a)), ui.Strong, area.W, 2)
	area = area.Centred(area.W, float32(len(lines))*ui.LineHeight(ui.Strong))
	u.Lines(lines, &area, ui.Strong, window.Left, ui.Ink)

	// A blink that went the wrong way leaves no way over.
	const patience = 2.5
	view := r.reel().Sighting(r.frame())
	if fox := &view.Figures[chase.Chaser]; r.lesson == 2 && fox.Stars == 0 && !view.Star.Present && fox.Cell.X < 4 {
		if r.ended += u.In.Seconds; r.ended > patience {
			a.later(func() { a.teach(r.lesson) })
		}
	}
}

func (r *round) lessonProgress(a *app, bar window.Rect) {
	u := a.ui
	width := bar.W / float32(len(lessonTitles))
	for i, format := range lessonTitles {
		title := u.Say(format)
		place, glyph, colour := bar.CutLeft(width, 0), "paw", ui.Dim
		if i < r.lesson {
			glyph, colour = "check", ui.Good
		} else if i == r.lesson {
			colour = ui.Accent
		}
		place = place.Centred(u.Width(title, ui.Label)+24, place.H)
		u.Glyph(glyph, place.CutLeft(16, ui.Gap).Centre(), 16, 0, colour)
		u.Text(title, place, ui.Label, window.Left, colour)
	}
}

func (r *round) lessonOver(a *app) {
	if a.dialog != nil {
		return
	}
	if !r.record.Result().Captured {
		a.later(func() { a.teach(r.lesson) })
		return
	}
	a.later(func() { a.nextLesson(r) })
}

func (a *app) nextLesson(r *round) {
	if r.lesson+1 < len(hotseat.Lessons) {
		a.teach(r.lesson + 1)
		return
	}
	a.sound(scene.SuccessSound)
	a.goHome()
	a.open(&message{
		title:      a.ui.Say("That is the whole game"),
		paragraphs: []string{a.ui.Say("The chaser has 150 frames to make its catch, and the evader wins by lasting them out. Stars appear twice on the way, for either side to take.")},
		choices: []choice{
			{label: a.ui.Say("Chase a bot"), glyph: "bot", do: func() { a.open(newLobby(a, &evening{players: [2]string{lineup.Human, "rookie"}})) }},
			{label: a.ui.Say("Play a friend"), glyph: "person", do: func() { a.open(newLobby(a, nil)) }},
		},
		dismiss: a.ui.Say("Close"),
	})
}
