// Package league is the contest of guide §4: accounts, scripts, practice and ranked matches, kept in SQLite.
// Package server puts it on HTTP.
package league

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/scripts"
)

// Options say how a league is run.
type Options struct {
	Folder  string
	Bot     string        // the built-in bot that is practised against; empty for the default
	Animals []string      // that a user may choose, the default first
	Budget  time.Duration // for one script in one match; 0 for MatchBudget
	Now     func() time.Time
}

// MatchBudget is ten times what the champion needs.
const MatchBudget = 20 * time.Second

// League is safe for concurrent use.
type League struct {
	Options
	life          context.Context
	reads, writes *sql.DB
	pool          *script.Pool
	queue         *queue
	bot           [2]*lineup.Entrant
}

//go:embed migrations/*.sql
var migrations embed.FS

// Open opens the league in a folder, which it makes or upgrades if need be. Matches end with the context.
func Open(ctx context.Context, options Options) (*League, error) {
	l := &League{Options: options, life: ctx, queue: newQueue(runtime.GOMAXPROCS(0))}
	if l.Bot = cmp.Or(l.Bot, scripts.Default); !scripts.IsBot(l.Bot) {
		return nil, fmt.Errorf("%q is not a built-in bot (%s)", l.Bot, strings.Join(scripts.Names(), ", "))
	}
	if l.Now == nil {
		l.Now = time.Now
	}
	for _, role := range chase.Roles {
		l.bot[role], _ = lineup.Load(games.Chase, l.Bot, int(role)) // a built-in bot always loads
	}
	// Its engine is never changed from goja.
	l.pool = &script.Pool{Warm: l.queue.slots, MatchBudget: cmp.Or(l.Budget, MatchBudget)}
	path := filepath.Join(l.Folder, "league.db")
	if err := l.connect(ctx, path); err != nil {
		l.Close()
		return nil, textfile.Failure(path, err)
	}
	return l, nil
}

func (l *League) connect(ctx context.Context, path string) error {
	if err := os.MkdirAll(l.Folder, 0o700); err != nil {
		return err
	}
	// It holds tokens and scripts, and SQLite gives its other files the mode of this one.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_ = file.Close()
	name := "file:" + url.PathEscape(path) + "?_pragma=busy_timeout(10000)"
	if l.writes, err = sql.Open("sqlite", name+"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate"); err != nil {
		return err
	}
	l.writes.SetMaxOpenConns(1)
	steps, _ := fs.Sub(migrations, "migrations") // it is embedded
	migrator, err := goose.NewProvider(goose.DialectSQLite3, l.writes, steps)
	if err != nil {
		return err
	}
	if stored, newest, err := migrator.GetVersions(ctx); err != nil {
		return err
	} else if stored > newest {
		return fmt.Errorf("it is in format %d, and this version reads up to format %d: upgrade tailpanic", stored, newest)
	}
	if _, err := migrator.Up(ctx); err != nil {
		return err
	}
	if l.reads, err = sql.Open("sqlite", name+"&_pragma=query_only(1)"); err == nil {
		const readers = 8
		l.reads.SetMaxOpenConns(readers)
		l.reads.SetMaxIdleConns(readers)
	}
	return err
}

// Close ends the workers and closes the database.
func (l *League) Close() {
	l.pool.Close()
	for _, db := range []*sql.DB{l.reads, l.writes} {
		if db != nil {
			_ = db.Close()
		}
	}
}

// write makes one transaction, which is on the disk when it returns.
func (l *League) write(change func(*sql.Tx) error) error {
	tx, err := l.writes.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// each reads every row of a query.
func each[T any](db *sql.DB, read func(*sql.Rows) (T, error), query string, arguments ...any) ([]T, error) {
	rows, err := db.Query(query, arguments...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	all := []T{}
	for rows.Next() {
		item, err := read(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// Refusal is an error that is the caller's to hear, with its HTTP status.
type Refusal struct {
	Status int
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse gives one.
func Refuse(status int, format string, arguments ...any) error {
	return &Refusal{status, fmt.Sprintf(format, arguments...)}
}

func badRequest(format string, arguments ...any) error {
	return Refuse(http.StatusBadRequest, format, arguments...)
}

// orNotFound words a query that found no row.
func orNotFound(err error, what string) error {
	if errors.Is(err, sql.ErrNoRows) {
		return Refuse(http.StatusNotFound, "there is no such %s", what)
	}
	return err
}
