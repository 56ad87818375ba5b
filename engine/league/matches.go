package league

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"tailpanic/engine/chase"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
)

// team is a user with their scripts, or the bot, which has no user.
type team struct {
	*User
	entrants [2]*lineup.Entrant // nil for a script that is not uploaded
}

// BotLabel names the built-in bot.
func (l *League) BotLabel() string { return "Bot (" + l.Bot + ")" }

func (l *League) teamOf(u *User) (team, error) {
	t := team{User: u}
	sources, err := l.Scripts(u)
	for role, text := range sources.ByRole() {
		if text != nil {
			t.entrants[role] = lineup.Scripted(match.Player{Name: u.Name, Animal: u.Animal, Avatar: u.Avatar}, sourceOf(chase.Role(role), *text))
		}
	}
	return t, err
}

func (l *League) botTeam() team {
	t := team{}
	for role, bot := range l.bot {
		t.entrants[role] = new(*bot)
		t.entrants[role].Name = l.BotLabel()
	}
	return t
}

// played is a match that is ready to be stored.
type played struct {
	replay.Replay // the public one
	packed        []byte
	faults        []match.Fault // in full, and so for their owners alone
}

// Neither fails with these options.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil)
		return decoder
	})
)

// play plays matches on one seed, in the turn of the user who asked.
func (l *League) play(ctx context.Context, asker *User, seed uint32, pairs ...[2]*lineup.Entrant) (matches []*played, err error) {
	err = l.queue.run(ctx, asker.ID, func() (failure error) {
		var fixtures []*match.Fixture
		for _, pair := range pairs {
			f := lineup.Stage{Seed: seed}.Ready(l.pool, lineup.Entrants{pair[0], pair[1]}).Chase
			// A script that loaded on trial may refuse to now, and must not dodge a loss that way.
			f.Forfeits = true
			fixtures = append(fixtures, f)
		}
		// Not the request's context: hanging up must not undo a match that is being lost.
		l.pool.Play(l.life, fixtures, true, func(_ int, m *match.Match, err error) {
			if err != nil {
				failure = err
				return
			}
			p := &played{Replay: replay.Replay{Match: m.Public()}, faults: m.Faults}
			p.packed = packer().EncodeAll(p.Encode(), nil)
			matches = append(matches, p)
		})
		return failure
	})
	return matches, err
}

func (p *played) store(tx *sql.Tx, isRound bool) error {
	_, err := tx.Exec("INSERT INTO matches (id, is_round, replay) VALUES (?, ?, ?)", p.ID, isRound, p.packed)
	return err
}

func (p *played) faultsOf(role chase.Role) []match.Fault {
	return slices.DeleteFunc(append([]match.Fault{}, p.faults...), func(f match.Fault) bool { return f.Role != role.String() })
}

// Match gives a match's public JSON.
func (l *League) Match(id string) ([]byte, error) {
	var packed []byte
	if err := l.reads.QueryRow("SELECT replay FROM matches WHERE id = ?", id).Scan(&packed); err != nil {
		return nil, orNotFound(err, "match")
	}
	return unpacker().DecodeAll(packed, nil)
}

func roleAskedFor(r wire.MatchRequest) (chase.Role, error) {
	sides := [2]*wire.Participant{r.Chaser, r.Evader}
	for _, role := range chase.Roles {
		own, other := sides[role], sides[role.Opponent()]
		isLegacy := own != nil && other != nil && own.Type == "self" && *other == wire.Participant{Type: "bot", BotID: role.Opponent().String()}
		if r.Role == role.String() || r.Role == "" && isLegacy {
			return role, nil
		}
	}
	if r.Role != "" || sides == [2]*wire.Participant{} {
		return 0, badRequest(`role must be "chaser" or "evader"`)
	}
	return 0, badRequest(`one side must be {"type": "self"}, and the other {"type": "bot"} with its own role as botId; to meet a user, play a ranked match`)
}

// Practise plays one of a user's scripts against the bot.
func (l *League) Practise(ctx context.Context, u *User, r wire.MatchRequest, links Links) (*wire.Practice, error) {
	role, err := roleAskedFor(r)
	if err != nil {
		return nil, err
	}
	own, err := l.teamOf(u)
	if err != nil {
		return nil, err
	}
	pair := l.botTeam().entrants
	if pair[role] = own.entrants[role]; pair[role] == nil {
		return nil, badRequest("you have uploaded no %s script", role)
	}
	if r.Seed == nil {
		r.Seed = new(rand.Uint32())
	}
	matches, err := l.play(ctx, u, *r.Seed, pair)
	if err != nil {
		return nil, err
	}
	m := matches[0]
	result := m.Result()
	return &wire.Practice{
		MatchID: wire.ID(m.ID), Seed: m.Seed, ReplayURL: links.Replay(wire.ID(m.ID)),
		Winner: result.Winner().ID(), EndReason: result.Reason(), EndFrame: result.EndFrame, Summary: m.Summary(), Logs: m.Logs(),
		Participants: map[string]string{"chaser": pair[0].Name, "evader": pair[1].Name}, Faults: m.faultsOf(role),
	}, l.write(func(tx *sql.Tx) error { return m.store(tx, false) })
}

// Recent gives the latest matches.
func (l *League) Recent() (r wire.Recent, err error) {
	ids := func(table string) ([]wire.ID, error) {
		return each(l.reads, func(row *sql.Rows) (id wire.ID, err error) {
			err = row.Scan(&id)
			return id, err
		}, fmt.Sprintf("SELECT id FROM %s ORDER BY number DESC LIMIT 20", table))
	}
	if r.Ranked, err = ids("ranked"); err == nil {
		r.Practice, err = ids("matches WHERE NOT is_round")
	}
	return r, err
}

// Links makes the addresses of pages, from that of the server.
type Links string

// Replay is a match's page.
func (l Links) Replay(id wire.ID) string { return string(l) + "/?replay=" + string(id) }

// Ranked is a ranked match's.
func (l Links) Ranked(id wire.ID) string { return string(l) + "/ranked-match.html?id=" + string(id) }

// Profile is a user's.
func (l Links) Profile(id wire.ID) string { return string(l) + "/profile.html?id=" + string(id) }
