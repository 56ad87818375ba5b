package export

import (
	"fmt"
	"image"
	"image/draw"
	"strconv"
	"strings"

	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
	"tailpanic/engine/tickgame"
	"tailpanic/render/scene"
)

var backdrop, panel, ink, faint = scene.FrameBackdrop, scene.FramePanel, scene.FrameInk, scene.FrameFaint

var (
	roleFont    = typeface{size: 11, bold: true}
	captionFont = typeface{size: 13}
	nameFont    = typeface{size: 16, bold: true}
	headingFont = typeface{size: 20, bold: true}
)

// strip is the panel under the boards: the seats on either hand, and between them the frame or the result.
type strip struct {
	*pen
	area  image.Rectangle
	match match.Account
	films [match.MaxSeats]scene.Film // that each seat's card is taken from
	frame int                        // on show
}

// show paints a frame, and reports whether it was not there already.
func (s *strip) show(frame int) bool {
	if frame == s.frame {
		return false
	}
	s.frame = frame
	draw.Draw(s.canvas, s.area, image.NewUniform(panel), image.Point{}, draw.Src)
	centre := scene.Point{X: float32(s.area.Dx()) / 2 / s.unit, Y: float32(s.area.Min.Y+s.area.Max.Y) / 2 / s.unit}
	if film, ofTicks := s.films[0].(*scene.TickFilm); ofTicks {
		s.scores(film, frame, centre)
		return true
	}
	for _, role := range chase.Roles {
		s.side(s.films[role].(*scene.Reel).Card(role, frame), centre)
	}
	if now := s.films[chase.Chaser].(*scene.Reel).Sighting(frame); now.Over() {
		s.result(chase.Result{Captured: now.Captured, EndFrame: frame}, centre)
	} else {
		s.text("Frame", captionFont, centre.Add(0, -12), alignCentre, faint)
		s.text(strconv.Itoa(frame), headingFont, centre.Add(0, 8), alignCentre, ink)
	}
	return true
}

// scores paints a game of ticks.
func (s *strip) scores(film *scene.TickFilm, frame int, centre scene.Point) {
	const middleRoom, faceSize = 110, 40
	seats := s.match.Seats()
	width := (centre.X - middleRoom - margin) / float32(seats/2)
	for seat := range seats {
		edge, inward, align := scene.Point{X: margin + float32(seat)*width, Y: centre.Y}, float32(1), alignLeft
		if seat >= seats/2 {
			edge.X, inward, align = edge.X+width+2*middleRoom, -1, alignRight
		}
		at := func(x, y float32) scene.Point { return edge.Add(inward*x, y) }
		badge, tint, text := film.Badge(seat, frame), scene.White, "?"
		if badge.Dimmed {
			tint = scene.OutOfView
		}
		if score, known := film.Score(seat, frame); known {
			text = strconv.Itoa(score)
		}
		s.disc(at(faceSize/2, 0), faceSize, panel.Toward(badge.Colour, 0.22))
		s.art(badge.Portrait, at(faceSize/2, 0), faceSize-2, tint)
		s.text(s.fit(s.match.Player(seat).Name, roleFont, width-faceSize-8), roleFont, at(faceSize+5, -11), align, badge.Colour)
		s.text(text, headingFont, at(faceSize+5, 9), align, ink)
	}
	headline := film.Headline(frame)
	if m := s.match.(*tickgame.Match); m.Over() && frame == m.LastFrame() {
		headline = m.Outcome()
	}
	s.text("Frame "+strconv.Itoa(frame), captionFont, centre.Add(0, -12), alignCentre, faint)
	s.text(s.fit(headline.String(), nameFont, 2*middleRoom-8), nameFont, centre.Add(0, 9), alignCentre, ink)
}

func (s *strip) result(r chase.Result, centre scene.Point) {
	how := "Still free on frame %d"
	if r.Captured {
		how = "Caught on frame %d"
	}
	s.text(story.Title(r.Winner()).String()+" wins!", headingFont, centre.Add(0, -10), alignCentre, scene.RoleColours[r.Winner()])
	s.text(fmt.Sprintf(how, r.EndFrame), captionFont, centre.Add(0, 13), alignCentre, ink)
}

// side paints a card inward from its own end of the strip.
func (s *strip) side(card scene.Card, centre scene.Point) {
	const faceAt, faceSize, textAt, resultRoom = 44, 52, 84, 84
	edge, inward, align := centre.Add(-centre.X, 0), float32(1), alignLeft
	if card.Role == chase.Evader {
		edge, inward, align = centre.Add(centre.X, 0), -1, alignRight
	}
	at := func(x, y float32) scene.Point { return edge.Add(inward*x, y) }
	colour, tint := scene.RoleColours[card.Role], scene.White
	if !card.Visible {
		tint = scene.OutOfView
	}
	s.disc(at(faceAt, 0), faceSize, panel.Toward(colour, 0.22))
	s.art(card.Portrait, at(faceAt, 0), faceSize-2, tint)
	s.art(scene.RoleMark(card.Role), at(faceAt+22, 17), 22, scene.White)

	title := strings.ToUpper(card.Role.String())
	s.text(title, roleFont, at(textAt, -11), align, colour)
	s.text(s.fit(card.Name, nameFont, centre.X-textAt-resultRoom), nameFont, at(textAt, 9), align, ink)
	if card.Visible && card.Stars > 0 {
		starAt := textAt + s.width(title, roleFont) + 16
		s.art(assets.Still("ui/star"), at(starAt, -11.5), 13, scene.Gold)
		s.text(strconv.Itoa(card.Stars), roleFont, at(starAt+10, -11), align, ink)
	}
}
