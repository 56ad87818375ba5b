package league

import (
	"context"
	"database/sql"
	"errors"

	"tailpanic/engine/chase"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/script"
)

func sourceOf(role chase.Role, text string) script.Source {
	return script.Source{File: role.String() + ".js", Text: text}
}

// Scripts gives a user's sources.
func (l *League) Scripts(u *User) (s wire.Scripts, err error) {
	err = l.reads.QueryRow("SELECT (SELECT source FROM scripts WHERE user_id = ?1 AND role = 0), (SELECT source FROM scripts WHERE user_id = ?1 AND role = 1)", u.ID).Scan(&s.Chaser, &s.Evader)
	return s, err
}

func (l *League) uploads(u *User) (up wire.Uploads, err error) {
	err = l.reads.QueryRow("SELECT count(*) FILTER (WHERE role = 0), count(*) FILTER (WHERE role = 1), max(updated_at) FROM scripts WHERE user_id = ?", u.ID).Scan(&up.HasChaser, &up.HasEvader, &up.UpdatedAt)
	return up, err
}

// Upload checks the scripts that are given, and stores all of them or none.
func (l *League) Upload(ctx context.Context, u *User, s wire.Scripts) (wire.Uploads, error) {
	if s == (wire.Scripts{}) {
		return wire.Uploads{}, badRequest("give chaser, evader or both, each as a string of JavaScript")
	}
	err := l.queue.run(ctx, u.ID, func() error {
		for role, text := range s.ByRole() {
			if text == nil {
				continue
			}
			err := l.pool.Refusal(ctx, sourceOf(chase.Role(role), *text))
			if _, refused := errors.AsType[script.Refusal](err); refused {
				return badRequest("%v", err)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		err = l.write(func(tx *sql.Tx) (err error) {
			for role, text := range s.ByRole() {
				if text != nil && err == nil {
					_, err = tx.Exec("REPLACE INTO scripts VALUES (?, ?, ?, ?)", u.ID, role, l.Now().UnixMilli(), *text)
				}
			}
			return err
		})
	}
	if err != nil {
		return wire.Uploads{}, err
	}
	uploads, err := l.uploads(u)
	uploads.OK = true
	return uploads, err
}
