package huntscene

import (
	"fmt"
	"strconv"

	"tailpanic/assets"
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// The card is laid out in the units of its art, about its middle.
const (
	cardScale   = 3.4
	columnWidth = 72
	podiumFoot  = 88
	podiumRise  = 96 // of the best seat
)

// epilogueTicks is how long time runs on after the last state.
const epilogueTicks = 12

// card shows the scores between rounds. It stays after the last.
func (c *composer) card() {
	v, presence := c.now, float32(1)
	if v.state.Phase != hunt.Card {
		v, presence = c.before, 1-c.share
	}
	if v.state.Phase != hunt.Card || v.state.Reason() == hunt.NoPlayers {
		return
	}
	// It waits for the round's last capture to be seen, unless no ticks are left for that.
	age := c.age(v.phaseBegan) - 4
	if v.isOver() {
		age = max(age, hunt.CardTicks)
	}
	presence *= scene.Ease(age / 1.5)
	middle := bounds.Min.Toward(bounds.Max, 0.5).Add(0, 120*(1-settle(age/4)))
	on := func(art *assets.Art, x, y float32) scene.Sprite {
		return scene.Put(art, middle.Add(x*cardScale, y*cardScale)).Faded(presence).Layered(cardDepth)
	}
	c.put(on(c.art.card, 0, 0).Scaled(cardScale))
	c.write(fmt.Sprintf("%d/%d", v.state.Round, v.state.Rounds), on(nil, 0, -134).Scaled(1.5).Tinted(cream))

	var best int32
	for _, h := range v.state.Hunters {
		best = max(best, h.Total)
	}
	for seat := range v.state.Hunters {
		c.column(&v.state.Hunters[seat], seat, best, age, on)
	}
}

// column stands a seat on a podium as high as its total, which grows by this round's score.
func (c *composer) column(h *hunt.Hunter, seat int, best int32, age float32, on func(art *assets.Art, x, y float32) scene.Sprite) {
	x := columnWidth * (float32(seat) - (hunt.Seats-1)/2.0)
	if !h.Connected && h.Total == 0 {
		c.put(on(c.art.hunters[seat].portrait, x, podiumFoot-24).Scaled(1.4).Tinted(dusk).Faded(0.5))
		return
	}
	counted := float32(h.Total-h.Score) + float32(h.Score)*scene.Ease((age-3)/10)
	height := 26 + podiumRise*counted/float32(max(best, 1))
	// The podium is a stack of slabs, since one stretched would lose its corners.
	const slab = 24
	for top := float32(slab); top < height+slab/2; top += slab / 2 {
		c.put(on(c.art.podium, x, podiumFoot-min(top, height)).Tinted(seatColours[seat]))
	}
	top := podiumFoot - height
	leads := h.Total == best && best > 0
	if leads {
		top -= 5 * max(0, c.sway(6, 0))
	}
	c.put(on(c.art.hunters[seat].portrait, x, top-26).Scaled(1.5))
	c.put(on(c.art.hunters[seat].shield, x-17, top-9).Scaled(1.4))
	if leads {
		c.put(on(c.art.crown, x+3, top-55).Scaled(1.2 * spring((age-13)/3)).Turned(0.15))
	}
	c.write(fmt.Sprintf("%+d", h.Score), on(nil, x, podiumFoot-height+13).Scaled(0.78))
	c.write(strconv.Itoa(int(counted+0.5)), on(nil, x, podiumFoot+21).Scaled(1.15).Tinted(scene.Gold))
}

// confetti is thrown from both sides of the last card.
func (c *composer) confetti() {
	t := (c.time - float32(c.now.frame)) / epilogueTicks
	if c.now.state.Reason() != hunt.Complete || !alive(t) || c.calm {
		return
	}
	middle := bounds.Min.Toward(bounds.Max, 0.5)
	for i := range 140 {
		side, spin := float32(i%2*2-1), 28*whim(i, 0)-14
		across, up := 800-(1500*whim(i, 1)-500)*settle(t), (500+1100*whim(i, 2))*settle(t)
		scrap := scene.Put(c.art.confetti, middle.Add(side*across, 450-up+700*t*t)).Stretched(2.6, 2.6*scene.Cos(1.7*t*spin)).Turned(t * spin)
		c.put(scrap.Tinted(seatColours[i/2%hunt.Seats]).Faded(scene.Ease((1 - t) * 4)).Layered(confettiDepth))
	}
}
