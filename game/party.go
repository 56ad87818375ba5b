package game

import (
	"context"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/game/ui"
	"tailpanic/render/films"
	"tailpanic/render/scene"
)

// party is the screen of a game of ticks that people play. As the picture reaches a frame, their pilots
// answer it. All that it draws and sounds comes from the film of their own eyes.
type party struct {
	lineup lineup.Lineup
	people []person
	eyes   match.Eyes
	wins   [2]int // of the two seats, in earlier games of a duel
	stop   context.CancelFunc

	turns   chan turn
	answers chan []tickgame.Action // by person
	turn    turn

	countdown countdown
	time      float64
	waited    float64 // for a script
	ended     float64 // seconds for which the result has been up
	studio    films.Studio
	scene     scene.Scene
	lens      lens
	focus     scene.Point // of the lens, which follows a person who plays alone
}

type person struct {
	seat  int
	pilot tickgame.Pilot
	held  [4]bool // by grid.Dir
}

// turn is news from the match: a frame for the people to answer, or its end.
type turn struct {
	match  *tickgame.Match
	asking bool
	err    error
}

// playParty starts a game, once its files have been read.
func (a *app) playParty(l lineup.Lineup, wins [2]int) {
	l.AtWindow = true
	await(a, a.ui.Say("Getting the match ready…"), func(ctx context.Context) (*lineup.Ready, error) { return l.Ready(ctx, a.pool) }, func(ready *lineup.Ready, err error) {
		if err != nil {
			a.partyFailed(l, err)
			return
		}
		a.clearScreens()
		ctx, stop := context.WithCancel(a.ctx)
		p := &party{
			lineup: ready.Lineup, wins: wins, stop: stop, turns: make(chan turn, 1), answers: make(chan []tickgame.Action, 1),
			countdown: countdown{countdownBeats, 1}, time: float64(l.From),
		}
		for _, seat := range l.PeopleSeats() {
			p.people, p.eyes = append(p.people, person{seat: seat, pilot: l.Game.Rules.NewPilot()}), p.eyes|match.EyesOf(seat)
		}
		a.party, ready.Ticks.People = p, p.ask
		a.jobs.Go(func() {
			m, err := ready.Ticks.Play(ctx, nil)
			p.tell(ctx, turn{match: m, err: err})
		})
	})
}

func (a *app) partyFailed(l lineup.Lineup, err error) {
	a.open(problem(a.ui.Language, "The match cannot start", err, choice{label: a.ui.Say("Set up"), glyph: "person", do: func() { a.askToPlay(l) }}))
}

func (a *app) leaveParty() {
	if a.party != nil {
		a.party.stop()
		a.party = nil
	}
}

// tell and ask run on the match's goroutine.
func (p *party) tell(ctx context.Context, t turn) {
	select {
	case p.turns <- t:
	case <-ctx.Done():
	}
}

func (p *party) ask(ctx context.Context, m tickgame.Match, actions []tickgame.Action) {
	p.tell(ctx, turn{match: &m, asking: true})
	select {
	case answers := <-p.answers:
		for i, seat := range p.lineup.PeopleSeats() {
			actions[seat] = answers[i]
		}
	case <-ctx.Done():
	}
}

// poll takes the match's news, waiting a while for it. A game is kept at once, so that quitting during
// its ending loses nothing.
func (p *party) poll(a *app, wait time.Duration) {
	if len(p.turns) == 0 && wait == 0 {
		return
	}
	select {
	case p.turn = <-p.turns:
		if m := p.turn.match; m != nil && m.Over() {
			a.keep(m)
		}
	case <-time.After(max(wait, time.Millisecond)):
	}
}

func (p *party) film() *scene.TickFilm { return p.studio.Film(p.turn.match, p.eyes).(*scene.TickFilm) }

func (p *party) isOver() bool { return p.turn.match != nil && p.turn.match.Over() }

func (p *party) pause(a *app) {
	a.later(func() { a.pause("Start the whole game again", func() { a.playParty(p.lineup, p.wins) }) })
}

func (p *party) update(a *app, held bool) {
	u := a.ui
	if p.poll(a, 0); p.turn.err != nil {
		a.later(a.goHome)
		a.later(func() { a.partyFailed(p.lineup, p.turn.err) })
		return
	}
	if p.turn.match == nil {
		a.awaitScripts()
		return
	}
	switch pausing := p.lineup.Game.Rules.Halt == 0 && u.Pressed(ui.Key(ebiten.KeySpace)); {
	case p.isOver():
		p.runOn(a)
	case held:
		p.countdown.hold()
	case pausing || asksToPause(&u.In) || u.Pressed(ui.Key(ebiten.KeyEscape), ui.Key(ebiten.KeyF1)):
		p.pause(a)
	default:
		u.Moving = true
		running := p.countdown.isOver()
		p.countdown.count(a)
		if p.steer(a); running {
			p.runOn(a)
		}
	}
	if p.turn.match != nil {
		p.layOut(a)
	}
}

func (p *party) runOn(a *app) {
	pace := p.film().Pace()
	to := p.time + a.ui.In.Seconds*float64(pace.Rate)
	if m := p.turn.match; p.turn.asking && to > float64(m.LastFrame()) {
		var answers []tickgame.Action
		for _, who := range p.people {
			answers = append(answers, who.pilot.Next(m.Last(), who.seat))
		}
		p.turn.asking = false
		p.answers <- answers
		if p.poll(a, frameWait); p.turn.match == nil {
			return
		}
	}
	end := float64(p.turn.match.LastFrame())
	if p.isOver() {
		end += float64(pace.Epilogue)
	}
	if p.waited += a.ui.In.Seconds; to <= end || p.isOver() {
		p.waited = 0
	}
	to = min(to, end)
	a.ui.Moving = a.ui.Moving || to > p.time
	a.playCues(p.film(), p.time, to)
	p.time = to
}

// score gives the wins with this game's, which is over.
func (p *party) score() [2]int {
	wins := p.wins
	if leaders := p.turn.match.Leaders(); len(leaders) == 1 && !p.lineup.Game.Together() {
		wins[leaders[0]]++
	}
	return wins
}

// rematch is on the next map, unless a match was taken over.
func (p *party) rematch(a *app) {
	l := p.lineup
	l.Seed = new(p.turn.match.Seed + 1)
	a.playParty(l, p.score())
}

// askToPlay opens the lobby of a lineup's game.
func (a *app) askToPlay(l lineup.Lineup) {
	if l.Game == games.Chase {
		a.open(newLobby(a, eveningOf(l)))
	} else {
		a.open(&partyLobby{l})
	}
}
