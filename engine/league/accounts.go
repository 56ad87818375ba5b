package league

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"tailpanic/engine/league/wire"
	"tailpanic/engine/ranked"
	"tailpanic/engine/textfile"
)

// Limits on accounts.
const (
	SessionLife   = 30 * 24 * time.Hour
	longestName   = 64 // characters
	leastPassword = 6
)

const sessionPrefix, apiPrefix = "ses_", "pk_"

// User is an account.
type User struct {
	ID, Name, Animal, Avatar string
	Score                    int

	username, passwordHash, apiToken string
}

// Person is how the user is shown.
func (u *User) Person() wire.Person {
	return wire.Person{UserID: wire.ID(u.ID), Name: u.Name, Animal: u.Animal, Avatar: u.Avatar}
}

const selectUser = "SELECT id, name, animal, avatar, score, username, password, api_token FROM users "

func scanUser[R interface{ Scan(...any) error }](row R) (*User, error) {
	u := &User{}
	return u, row.Scan(&u.ID, &u.Name, &u.Animal, &u.Avatar, &u.Score, &u.username, &u.passwordHash, &u.apiToken)
}

// User finds one by its id.
func (l *League) User(id string) (*User, error) {
	u, err := scanUser(l.reads.QueryRow(selectUser+"WHERE id = ?", id))
	return u, orNotFound(err, "user")
}

// LoginOf gives the form in which usernames that look alike are one.
func LoginOf(username string) string {
	return cases.Fold().String(norm.NFKC.String(strings.TrimSpace(username)))
}

func checkName(field, name string) error {
	if name == "" || textfile.OneLine(name, longestName) != name {
		return badRequest("%s must be 1 to %d characters, with no control character", field, longestName)
	}
	return nil
}

// dress changes a user's looks, but stores nothing.
func (l *League) dress(u *User, looks wire.Looks) error {
	for _, f := range []struct {
		name         string
		given, field *string
	}{{"name", looks.Name, &u.Name}, {"animal", looks.Animal, &u.Animal}, {"avatar", looks.Avatar, &u.Avatar}} {
		if f.given == nil {
			continue
		}
		if *f.field = strings.TrimSpace(*f.given); f.field != &u.Name && !slices.Contains(l.Animals, *f.field) {
			return badRequest("%s must be one of %s", f.name, strings.Join(l.Animals, ", "))
		}
	}
	return checkName("name", u.Name)
}

// Register makes an account, and logs it in.
func (l *League) Register(c wire.Credentials) (*wire.Session, error) {
	u := &User{ID: uuid.NewString(), username: strings.TrimSpace(c.Username), Score: ranked.FirstScore, apiToken: apiPrefix + rand.Text()}
	u.Name, u.Animal = u.username, l.Animals[0]
	// A form's empty box is no choice.
	for _, given := range []**string{&c.Name, &c.Animal, &c.Avatar} {
		if *given != nil && strings.TrimSpace(**given) == "" {
			*given = nil
		}
	}
	if err := cmp.Or(checkName("username", u.username), l.dress(u, c.Looks)); err != nil {
		return nil, err
	}
	if utf8.RuneCountInString(c.Password) < leastPassword {
		return nil, badRequest("password must be at least %d characters", leastPassword)
	}
	u.Avatar, u.passwordHash = cmp.Or(u.Avatar, u.Animal), hashPassword(c.Password)
	var session *wire.Session
	err := l.write(func(tx *sql.Tx) error {
		added, err := tx.Exec("INSERT INTO users VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (login) DO NOTHING",
			u.ID, u.username, LoginOf(u.username), u.passwordHash, u.apiToken, u.Name, u.Animal, u.Avatar, u.Score, l.Now().UnixMilli())
		if err != nil {
			return err
		}
		if count, _ := added.RowsAffected(); count == 0 {
			return Refuse(http.StatusConflict, "that username is taken")
		}
		session, err = l.beginSession(tx, u)
		session.APIToken = u.apiToken
		return err
	})
	return session, err
}

// Login begins a session.
func (l *League) Login(c wire.Credentials) (session *wire.Session, err error) {
	if c.Username == "" || c.Password == "" {
		return nil, badRequest("give a username and a password")
	}
	u, err := scanUser(l.reads.QueryRow(selectUser+"WHERE login = ?", LoginOf(c.Username)))
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, err
	}
	if !passwordMatches(c.Password, u.passwordHash) {
		return nil, Refuse(http.StatusUnauthorized, "the username or the password is wrong")
	}
	err = l.write(func(tx *sql.Tx) error {
		session, err = l.beginSession(tx, u)
		return err
	})
	return session, err
}

func hashOf(token string) []byte { return new(sha256.Sum256([]byte(token)))[:] }

func (l *League) beginSession(tx *sql.Tx, u *User) (*wire.Session, error) {
	session := &wire.Session{Person: u.Person(), Username: u.username, SessionToken: sessionPrefix + rand.Text()}
	_, err := tx.Exec("DELETE FROM sessions WHERE expires_at <= ?", l.Now().UnixMilli())
	if err == nil {
		_, err = tx.Exec("INSERT INTO sessions VALUES (?, ?, ?)", hashOf(session.SessionToken), u.ID, l.Now().Add(SessionLife).UnixMilli())
	}
	return session, err
}

// Logout ends a session.
func (l *League) Logout(token string) error {
	if !strings.HasPrefix(token, sessionPrefix) {
		return Refuse(http.StatusUnauthorized, "logging out needs the session token (%s…), not the API token", sessionPrefix)
	}
	_, err := l.writes.Exec("DELETE FROM sessions WHERE token_hash = ?", hashOf(token))
	return err
}

// Owner gives the user whose API token or session token this is.
func (l *League) Owner(token string) (u *User, err error) {
	if strings.HasPrefix(token, sessionPrefix) {
		u, err = scanUser(l.reads.QueryRow(selectUser+"WHERE id = (SELECT user_id FROM sessions WHERE token_hash = ? AND expires_at > ?)", hashOf(token), l.Now().UnixMilli()))
	} else {
		u, err = scanUser(l.reads.QueryRow(selectUser+"WHERE api_token = ?", token))
	}
	if errors.Is(err, sql.ErrNoRows) {
		return nil, Refuse(http.StatusUnauthorized, "the token is missing, wrong or expired; send it as Authorization: Bearer TOKEN")
	}
	return u, err
}

// Me is the account as its owner sees it.
func (l *League) Me(u *User) (*wire.Me, error) {
	uploads, err := l.uploads(u)
	return &wire.Me{Person: u.Person(), APIToken: u.apiToken, RankScore: float64(u.Score), Scripts: uploads}, err
}

// ChangeLooks changes the fields that are given.
func (l *League) ChangeLooks(u *User, looks wire.Looks) (*wire.Me, error) {
	if looks == (wire.Looks{}) {
		return nil, badRequest("give at least one of name, animal and avatar")
	}
	err := l.write(func(tx *sql.Tx) (err error) {
		if u, err = scanUser(tx.QueryRow(selectUser+"WHERE id = ?", u.ID)); err != nil {
			return err
		}
		if err = l.dress(u, looks); err == nil {
			_, err = tx.Exec("UPDATE users SET name = ?, animal = ?, avatar = ? WHERE id = ?", u.Name, u.Animal, u.Avatar, u.ID)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return l.Me(u)
}
