package replay

import (
	"cmp"
	"encoding/json"
	"strconv"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// record is what a file says of a match, checked for sense but not yet against the rules.
type record struct {
	header      match.Match // with no Setup and no Frames
	fromSite    bool
	assumed     assumed
	board       *chase.Map
	skills      [2]*chase.Skills // nil where the file does not say
	stars       chase.StarPlan
	frames      [chase.LastFrame + 2]recordedFrame // one spare, so that the next frame can always be read
	result      chase.Result
	reason      string // the file's endReason, which the winner implies
	logs        []frameLog
	thinkMillis map[string]list[float64]
	diverged    *Divergence // when the record that this one is a copy of was rebuilt
}

type recordedFrame struct {
	listed bool
	star   recordedStar
	sides  [2]fileSide
}

func (f *file) record() (*record, error) {
	if f.Map == nil || f.Replay == nil || f.Replay.Frames == nil {
		return nil, f.whatItIsInstead()
	}
	rec := &record{header: f.header(), fromSite: f.Format == nil, assumed: f.Assumed, reason: textfile.OneLine(f.EndReason, 40), skills: findSkills(f.Config)}
	var err error
	if rec.board, err = f.Map.build(rec.header.Seed); err != nil {
		return nil, err
	}
	if rec.result, err = f.result(); err != nil {
		return nil, err
	}
	logs := map[int][][]byte{}
	for _, log := range f.Logs {
		logs[int(log.Frame)] = append(logs[int(log.Frame)], log.Lines)
	}
	for index, entry := range *f.Replay.Frames {
		n := int(*cmp.Or(entry.Frame, new(whole(index))))
		if n >= len(rec.frames) {
			return nil, words.Errorf("it has a frame %d, and a match ends by frame %d", n, chase.LastFrame)
		}
		if n < 0 || rec.has(n) {
			return nil, words.Errorf("entry %d of replay.frames is numbered %d, which is negative or taken", index, n)
		}
		rec.frames[n] = recordedFrame{true, entry.Star, [2]fileSide{entry.P1, entry.P2}}
		if err := rec.frames[n].check(rec.board); err != nil {
			return nil, words.Errorf("frame %d: %w", n, err)
		}
		logs[n] = append(logs[n], entry.LogLines)
	}
	rec.findStars(logs)
	rec.logs = f.Logs
	_ = json.Unmarshal(f.ThinkMillis, &rec.thinkMillis) // the match does not depend on them
	rec.noteGaps()
	if d := f.Divergence; d != nil && d.Frame >= 0 && d.Frame <= rec.result.EndFrame {
		rec.diverged = &Divergence{d.Frame, string(d.Field), string(d.Recorded), string(d.Rebuilt)}
	}
	return rec, nil
}

// noteGaps marks what the record leaves out, stars aside.
func (r *record) noteGaps() {
	a, commanded, unplaced := &r.assumed, false, false
	for _, frame := range r.frames[:r.result.EndFrame+1] {
		for _, side := range frame.sides {
			_, placed := side.cell()
			unplaced = unplaced || !placed
			commanded = commanded || side.Inject.command != chase.Wait
			a.CommandsUnread = a.CommandsUnread || side.Inject.unreadable
		}
	}
	a.PositionsUnknown = a.PositionsUnknown || unplaced
	// Our own files have every frame.
	a.CommandsUnread = a.CommandsUnread || unplaced && (!commanded || !r.fromSite && !r.has(r.result.EndFrame))
	for _, role := range chase.Roles {
		a.SkillsUnknown = a.SkillsUnknown || r.skills[role] == nil
		a.SkillsGuessed = a.SkillsGuessed || len(r.skillSets(role)) > 1
	}
}

func (r *record) has(frame int) bool { return r.frames[frame].listed }

func (f *file) header() match.Match {
	seed, ok := f.Seed.seed()
	if !ok {
		seed, _ = f.Map.Seed.seed()
	}
	player := func(role chase.Role, name, animal, avatar label) match.Player {
		return match.Player{Name: cmp.Or(string(name), story.Title(role).String()), Animal: string(animal), Avatar: string(avatar)}
	}
	m := match.Match{Head: match.Head{ID: string(f.MatchID), CreatedAt: f.CreatedAt.time(), Seed: seed}, Players: [2]match.Player{
		player(chase.Chaser, f.Chaser, f.ChaserAnimal, f.ChaserAvatar),
		player(chase.Evader, f.Evader, f.EvaderAnimal, f.EvaderAvatar),
	}}
	if f.Format == nil {
		return m // on the site, the fields below would mean something else
	}
	for _, fault := range f.Faults[:min(len(f.Faults), maxFaults)] {
		for _, text := range []*string{&fault.Role, &fault.File, &fault.During, &fault.Message} {
			*text = textfile.OneLine(*text, maxLabelRunes)
		}
		m.Faults = append(m.Faults, fault)
	}
	for _, warning := range f.Warnings {
		m.Warnings = append(m.Warnings, string(warning))
	}
	if frame, err := strconv.Atoi(string(f.BranchFrame)); err == nil {
		m.BranchFrame = &frame
	}
	for _, assumption := range f.Assumptions {
		m.Assumptions = append(m.Assumptions, string(assumption))
	}
	return m
}

// maxFaults is more than two scripts can have: each has at most three on a call.
const maxFaults = 1000

func (f *file) result() (chase.Result, error) {
	if f.EndFrame == nil {
		return chase.Result{}, words.Errorf("it has no endFrame")
	}
	if *f.EndFrame < 0 || *f.EndFrame > chase.LastFrame {
		return chase.Result{}, words.Errorf("its endFrame is %d, and a match has frames 0 to %d", *f.EndFrame, chase.LastFrame)
	}
	for _, captured := range []bool{true, false} {
		result := chase.Result{Captured: captured, EndFrame: int(*f.EndFrame)}
		if f.Winner == result.Winner().ID() {
			return result, nil
		}
	}
	return chase.Result{}, words.Errorf("its winner is %q, not player1 or player2", textfile.OneLine(f.Winner, 40))
}

func (r *recordedFrame) check(board *chase.Map) error {
	if r.star.Present && !board.Size.Has(r.star.Cell) {
		return words.Errorf("the star %s is off the map", r.star.Cell)
	}
	for role, side := range r.sides {
		if c, ok := side.cell(); ok && !board.Size.Has(c) {
			return words.Errorf("%s at %s is off the map", sideKeys[role], c)
		}
		if side.Stars != nil && *side.Stars < 0 {
			return words.Errorf("%s has %d stars", sideKeys[role], *side.Stars)
		}
	}
	return nil
}

func (s *fileSide) cell() (grid.Cell, bool) {
	if s.GX == nil || s.GZ == nil {
		return grid.Cell{}, false
	}
	return grid.Cell{X: int(*s.GX), Z: int(*s.GZ)}, true
}

// commands gives what the scripts returned on a frame.
func (r *record) commands(frame int, injectedWhenActing bool) [2]chase.Command {
	if injectedWhenActing {
		frame++
	}
	sides := &r.frames[frame].sides
	return [2]chase.Command{sides[0].Inject.command, sides[1].Inject.command}
}
