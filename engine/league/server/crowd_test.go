package server_test

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/lineup"
	"tailpanic/engine/ranked"
)

// startProcess runs a league that can be killed.
func startProcess(t testing.TB, folder string) (s *site, kill func()) {
	process := exec.Command(must(os.Executable()))
	process.Env, process.Stderr = []string{folderVariable + "=" + folder}, os.Stderr
	said := bufio.NewReader(must(process.StdoutPipe()))
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	kill = sync.OnceFunc(func() { _, _ = process.Process.Kill(), process.Wait() })
	t.Cleanup(kill)
	return &site{TB: t, url: strings.TrimSpace(must(said.ReadString('\n'))), folder: folder}, kill
}

func (s *site) crowd(size int) (players []player) {
	for i := range size {
		players = append(players, s.join(fmt.Sprint("player ", i), rookie("chaser"), rookie("evader")))
	}
	return players
}

func (s *site) database() *sql.DB {
	db := must(sql.Open("sqlite", filepath.Join(s.folder, "league.db")+"?_pragma=busy_timeout(60000)"))
	s.Cleanup(func() { _ = db.Close() })
	return db
}

// audit plays the stored matches' scores through again, one at a time.
func (s *site) audit(players []player) (matches int) {
	db, scores := s.database(), map[wire.ID]int{}
	for _, p := range players {
		scores[wire.ID(p.id)] = ranked.FirstScore
	}
	for rows := must(db.Query("SELECT details FROM ranked ORDER BY number")); rows.Next(); matches++ {
		var details []byte
		var r wire.Ranked
		if err := rows.Scan(&details); err != nil || json.Unmarshal(details, &r) != nil {
			s.Fatal(err)
		}
		a, b := scores[r.Challenger.UserID], scores[r.Opponent.UserID]
		scores[r.Challenger.UserID] += ranked.ScoreChange(a, b, r.Challenger.Won)
		scores[r.Opponent.UserID] += ranked.ScoreChange(b, a, r.Opponent.Won)
		s.ok("GET /api/match/"+string(r.Rounds[1].MatchID), "", nil)
	}
	for _, p := range players {
		s.holds(s.ok("GET /api/me", p.token, nil), fmt.Sprint("rankScore=", scores[wire.ID(p.id)]))
	}
	var rounds int
	if err := db.QueryRow("SELECT count(*) FROM matches").Scan(&rounds); err != nil || rounds != 2*matches {
		s.Errorf("%d rounds for %d ranked matches: %v", rounds, matches, err)
	}
	return matches
}

func TestMatchesAtOnceLoseNoUpdate(t *testing.T) {
	s, _ := startProcess(t, t.TempDir())
	players := s.crowd(4)
	var all sync.WaitGroup
	for i := range 32 {
		all.Go(func() { s.ok("POST /api/ranked/play", players[i%len(players)].token, nil) })
	}
	if all.Wait(); s.audit(players) != 32 {
		t.Error("a match is missing")
	}
}

func TestNothingAcknowledgedIsLostToAKill(t *testing.T) {
	s, kill := startProcess(t, t.TempDir())
	players := s.crowd(6)
	for range 3 {
		acknowledged := make(chan string, 1000)
		var all sync.WaitGroup
		for _, p := range players {
			all.Go(func() {
				for a, err := s.try("POST /api/ranked/play", p.token, nil); err == nil; a, err = s.try("POST /api/ranked/play", p.token, nil) {
					if acknowledged <- a.at("rankedMatchId"); len(acknowledged) >= 7 {
						kill()
					}
				}
			})
		}
		all.Wait()
		close(acknowledged)
		s, kill = startProcess(t, s.folder)
		for id := range acknowledged {
			s.ok("GET /api/ranked/"+id, "", nil)
		}
	}
	if s.audit(players) < 21 {
		t.Error("too few matches were played")
	}
}

// BenchmarkLeague has 50 clients play rookie against rookie without pause, beside one that reads.
func BenchmarkLeague(b *testing.B) {
	batch := arena.Batch{Replays: b.TempDir(), Stages: must(arena.NewStages(b.Context(), games.Chase, "1-3000", "", "", ""))}
	for _, role := range chase.Roles {
		batch.Entrants[role] = must(lineup.Load(games.Chase, "rookie", int(role)))
	}
	report := must(batch.Run(b.Context(), func(int, func() *arena.BatchReport) {}))
	for _, stored := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(stored), func(b *testing.B) {
			s, _ := startProcess(b, b.TempDir())
			players := s.crowd(50)
			for _, p := range players {
				s.ok("POST /api/ranked/play", p.token, nil)
			}
			s.pad(stored)
			rate, reads := s.underLoad(players, stored)
			b.ReportMetric(rate, "matches/s")
			b.ReportMetric(rate*report.Seconds/float64(report.Matches), "of-batch")
			b.ReportMetric(reads[len(reads)/2].Seconds()*1000, "read-median-ms")
			b.ReportMetric(reads[len(reads)*99/100].Seconds()*1000, "read-p99-ms")
		})
	}
}

// pad copies the stored matches until there are so many.
func (s *site) pad(matches int) {
	const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
	db := s.database()
	must(db.Exec(numbers+"INSERT INTO matches (id, is_round, replay) SELECT 'copy-' || i, 1, replay FROM n JOIN matches ON number = 1 + i % 100", matches))
	must(db.Exec(numbers+"INSERT INTO ranked SELECT 100 + i, 'copy-' || i, details FROM n JOIN ranked ON number = 1 + i % 50", matches/2))
	must(db.Exec(numbers+"INSERT INTO results SELECT user_id, 100 + i FROM n JOIN results ON ranked = 1 + i % 50", matches/2))
	must(db.Exec("PRAGMA wal_checkpoint(TRUNCATE)"))
}

func (s *site) underLoad(players []player, stored int) (rate float64, reads []time.Duration) {
	const length = 15 * time.Second
	began := time.Now()
	var played atomic.Int64
	var all sync.WaitGroup
	for _, p := range players {
		all.Go(func() {
			for ; time.Since(began) < length; played.Add(1) {
				s.want(http.StatusOK, "POST /api/match", p.token, `{"role": "chaser"}`)
			}
		})
	}
	for i := 0; time.Since(began) < length; i++ {
		p, asked := players[i%len(players)], time.Now()
		paths := []string{"me", "ranked/me", "ranked/leaderboard", "users/" + p.id, "recent", fmt.Sprint("match/copy-", 1+i*7919%stored), fmt.Sprint("ranked/copy-", 1+i*7919%(stored/2))}
		s.ok("GET /api/"+paths[i%len(paths)], p.token, nil)
		reads = append(reads, time.Since(asked))
		time.Sleep(5 * time.Millisecond)
	}
	all.Wait()
	slices.Sort(reads)
	return float64(played.Load()) / time.Since(began).Seconds(), reads
}
