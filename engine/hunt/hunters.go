package hunt

import "tailpanic/engine/tickgame"

// StepCost is in energy.
const StepCost = 2

const (
	rechargeTicks = 18
	rechargeLimit = 100
	returnTries   = 64
)

func (s *State) moveHunters(actions []tickgame.Action) {
	for slot := range s.Hunters {
		switch h := &s.Hunters[slot]; {
		case !h.Connected:
		case h.RespawnIn == 1:
			h.At = s.returnSpot(h.At)
			h.RespawnIn = 0
			s.note(Event{Type: Placed, Who: Only(slot), At: h.At})
		case countDown(&h.RespawnIn):
		default:
			h.passTime()
			if !countDown(&h.Cooldown) {
				s.act(h, actions[slot])
			}
		}
	}
}

func (h *Hunter) passTime() {
	if h.recharge++; h.recharge == rechargeTicks {
		h.recharge = 0
		if h.Energy < rechargeLimit {
			h.Energy++
		}
	}
	countDown(&h.Glow)
	countDown(&h.Hurt)
	countDown(&h.Shoved)
	h.extendTrail()
}

func (h *Hunter) extendTrail() { h.trail = [...]Spot{h.At, h.trail[0]} }

func (s *State) act(h *Hunter, action tickgame.Action) {
	if action < Up || action > Right {
		return
	}
	h.Facing = actionDirs[action]
	if ahead := h.At.Side(h.Facing); h.Energy >= StepCost && s.isFree(ahead) {
		h.At, h.Cooldown = ahead, StepCooldown
		h.Energy -= StepCost
	}
}

// returnSpot draws a tile near an edge for a tagged forager.
func (s *State) returnSpot(fallback Spot) Spot {
	const last = int8(Size) - 1
	for range returnTries {
		edge := s.dice.upTo(3)
		along := s.dice.between(1, last-1)
		depth := s.dice.between(1, 4)
		if at := [...]Spot{{along, depth}, {along, last - depth}, {depth, along}, {last - depth, along}}[edge]; s.isFree(at) {
			return at
		}
	}
	return fallback
}
