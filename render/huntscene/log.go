package huntscene

import (
	"strconv"

	"tailpanic/engine/hunt"
	"tailpanic/engine/words"
	"tailpanic/render/scene"
)

func (d *director) Entries() []scene.Entry { return d.entries }

// log adds the entries of a view.
func (d *director) log(v *view) {
	s := v.state
	tell := func(glyph string, weight int, text words.Phrase) {
		d.entries = append(d.entries, scene.Entry{Frame: v.frame, Seat: -1, Glyph: glyph, Colour: cream, Weight: weight, Text: text})
	}
	if v.beginsRound() {
		tell("flag", 5, words.Of("Round %d begins", s.Round))
	}
	for i := range v.deeds {
		d.entries = append(d.entries, v.entryOf(&v.deeds[i]))
	}
	if s.Phase == hunt.Card && v.phaseBegan == v.frame && s.Reason() != hunt.NoPlayers {
		round, _ := teamScores(s)
		tell("clock", 0, words.Of("Round %d ends: the team scores %d", s.Round, round))
	}
	if v.isOver() {
		tell("trophy", 5, ending(s))
	}
}

// markWeights put only the rarer feats on the timeline.
var markWeights = [hunt.Forager + 1]int{hunt.Boar: 1, hunt.Stag: 2, hunt.Moose: 3, hunt.Elephant: 4, hunt.Gold: 2, hunt.Forager: 3}

func (v *view) entryOf(d *deed) scene.Entry {
	e := scene.Entry{Frame: v.frame, Seat: -1, Glyph: "paw", Colour: scene.Gold, Weight: markWeights[d.Kind]}
	if d.Who.Count() == 1 {
		e.Seat, e.Colour = d.Who.First(), seatColours[d.Who.First()]
	}
	who, what := names(d.Who), nameOf(d.Kind, d.Level)
	say := func(one, several words.Format) words.Phrase {
		if d.Who.Count() == 1 {
			return words.Of(one, who, what)
		}
		return words.Of(several, who, what)
	}
	switch d.Type {
	case hunt.Gored:
		e.Glyph, e.Colour, e.Weight, e.Text = "bump", scene.Alarm, 0, words.Of("A moose gores %s", who)
	case hunt.Trampled:
		e.Glyph, e.Colour, e.Weight, e.Text = "bump", scene.Alarm, 1, words.Of("An elephant tramples %s", who)
	case hunt.Caught:
		e.Text = say("%s catches %s", "%s catch %s")
	case hunt.Mined:
		e.Glyph, e.Text = "star", say("%s mines %s", "%s mine %s")
	case hunt.Tagged:
		if d.hasQuarry || v.owns(int(d.Victim)) {
			what = hunt.Game.SeatName(int(d.Victim))
		}
		e.Glyph, e.Text = "target", say("%s tags %s", "%s tag %s")
	default:
		if e.Glyph, e.Text = "grass", say("%s gathers %s", "%s gather %s"); isGreat(d) {
			e.Weight = int(d.Level) - 3
		}
	}
	if d.Who == 0 {
		e.Text = words.Of("Someone out of sight takes %s", what)
	}
	if gain := d.gain(); gain > 0 {
		e.Text = words.Of("%s (+%d)", e.Text, gain)
	}
	return e
}

// names gives "Hunter 2", or "Hunters 1, 2 and 5".
func names(seats hunt.Slots) words.Phrase {
	if seats.Count() <= 1 {
		return hunt.Game.SeatName(seats.First())
	}
	var numbers []words.Phrase
	for seat := range seats.All {
		numbers = append(numbers, words.Verbatim(strconv.Itoa(seat+1)))
	}
	last := len(numbers) - 1
	return words.Of("Hunters %s and %s", words.Join("%s, %s", numbers[:last]), numbers[last])
}

var kindNames = [hunt.Forager + 1]words.Format{
	hunt.Rabbit: "a rabbit", hunt.Boar: "a boar", hunt.Stag: "a stag", hunt.Moose: "a moose", hunt.Elephant: "an elephant",
	hunt.Iron: "iron", hunt.Gold: "gold", hunt.Berry: "berries", hunt.Forager: "a forager",
}

// nameOf names a target within a sentence.
func nameOf(kind hunt.Kind, level int8) words.Phrase {
	if kind == hunt.Food {
		return words.Of("level %d food", level)
	}
	return words.Of(kindNames[kind])
}

// teamScores may be told only on a card.
func teamScores(s *hunt.State) (round, total int) {
	for _, h := range s.Hunters {
		round, total = round+int(h.Score), total+int(h.Total)
	}
	return round, total
}

func ending(s *hunt.State) words.Phrase {
	_, total := teamScores(s)
	switch s.Reason() {
	case hunt.NoPlayers:
		return words.Of("No hunter came")
	case hunt.Deadline:
		return words.Of("Stopped at the deadline, with %d in all", total)
	}
	return words.Of("The hunt is over, with %d in all", total)
}
