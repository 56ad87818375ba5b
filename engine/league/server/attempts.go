package server

import (
	"crypto/sha256"
	"net"
	"net/http"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"tailpanic/engine/league"
	"tailpanic/engine/league/wire"
)

// Limits on logging in and registering. A class of 100 shares one address.
const (
	AttemptsOfAddress = 1000
	GuessesOfAccount  = 10 // wrong passwords in a row from one address
	addressRefill     = time.Second / 5
	guessRefill       = 10 * time.Second
)

type attempts struct {
	mutex    sync.Mutex
	limiters *lru.Cache[[32]byte, *rate.Limiter]
}

func newAttempts() *attempts {
	limiters, _ := lru.New[[32]byte, *rate.Limiter](100_000) // its size is positive
	return &attempts{limiters: limiters}
}

func (a *attempts) allow(key string, now time.Time, refill time.Duration, burst int) bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	limiter, known := a.limiters.Get(sha256.Sum256([]byte(key)))
	if !known {
		limiter = rate.NewLimiter(rate.Every(refill), burst)
		a.limiters.Add(sha256.Sum256([]byte(key)), limiter)
	}
	return limiter.AllowN(now, 1)
}

func (a *attempts) forgive(key string) { a.limiters.Remove(sha256.Sum256([]byte(key))) }

func (s *server) admit(c *call) (address string, err error) {
	if address, _, _ = net.SplitHostPort(c.RemoteAddr); !s.attempts.allow(address, s.league.Now(), addressRefill, AttemptsOfAddress) {
		err = league.Refuse(http.StatusTooManyRequests, "too many attempts from your address; wait a little")
	}
	return address, err
}

func (s *server) register(c *call, credentials wire.Credentials) (any, error) {
	if _, err := s.admit(c); err != nil {
		return nil, err
	}
	return s.league.Register(credentials)
}

// login counts a guess before it is judged, so that guesses sent at once count too.
func (s *server) login(c *call, credentials wire.Credentials) (any, error) {
	address, err := s.admit(c)
	if err != nil {
		return nil, err
	}
	account := address + " " + league.LoginOf(credentials.Username)
	if !s.attempts.allow(account, s.league.Now(), guessRefill, GuessesOfAccount) {
		return nil, league.Refuse(http.StatusTooManyRequests, "too many attempts on that account; wait %g seconds", guessRefill.Seconds())
	}
	session, err := s.league.Login(credentials)
	if err == nil {
		s.attempts.forgive(account)
	}
	return session, err
}
