package server_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"tailpanic/engine/league"
	"tailpanic/engine/league/server"
	"tailpanic/engine/replay"
)

func TestAccounts(t *testing.T) {
	s := newSite(t)
	ada := s.ok("POST /api/register", "", "\ufeff"+`{"username": " Ada ", "password": "caf\u00e9 noir", "name": "阿达", "animal": "rabbit", "avatar": ""}`)
	s.holds(ada, "userId username=Ada name=阿达 animal=rabbit avatar=rabbit")
	session, key := ada.at("sessionToken"), ada.at("apiToken")
	if !strings.HasPrefix(session, "ses_") || !strings.HasPrefix(key, "pk_") {
		t.Error(ada)
	}
	s.want(409, "POST /api/register", "", object{"username": "ＡＤＡ", "password": "secret"})
	for _, body := range []any{"", "[]", "{", object{"username": "b"}, object{"password": "secret"}, object{"username": "b", "password": "12345"}, object{"username": 1, "password": "secret"},
		object{"username": "b\x1b", "password": "secret"}, object{"username": "b", "password": "secret", "animal": "dragon"}, object{"username": strings.Repeat("b", 65), "password": "secret"}} {
		s.want(400, "POST /api/register", "", body)
	}
	s.want(401, "POST /api/login", "", object{"username": "ada", "password": "wrong"})
	s.want(401, "POST /api/login", "", object{"username": "nobody", "password": "wrong"})
	again := s.ok("POST /api/login", "", object{"username": "ada", "password": "cafe\u0301 noir"})
	s.holds(again, "userId username sessionToken name animal avatar apiToken=absent")

	s.holds(s.ok("GET /api/me", session, nil), "userId name animal avatar rankScore=1200 scripts.hasChaser=false scripts.hasEvader=false scripts.updatedAt=<nil> apiToken="+key)
	s.holds(s.ok("PATCH /api/me", key, object{"avatar": "fox"}), "name=阿达 animal=rabbit avatar=fox")
	s.want(400, "PATCH /api/me", key, object{})
	s.want(400, "PATCH /api/me", key, object{"name": " "})
	s.want(401, "POST /api/logout", key, nil)
	s.holds(s.ok("POST /api/logout", session, nil), "ok=true")
	s.want(401, "GET /api/me", session, nil)
	s.ok("GET /api/me", again.at("sessionToken"), nil)
	s.skipped.Store(int64(league.SessionLife))
	s.want(401, "GET /api/me", again.at("sessionToken"), nil)
	s.ok("GET /api/me/", key, nil)

	for _, file := range must(os.ReadDir(s.folder)) {
		if stored := string(must(os.ReadFile(filepath.Join(s.folder, file.Name())))); strings.Contains(stored, " noir") || strings.Contains(stored, session) {
			t.Errorf("%s holds a secret", file.Name())
		}
	}
}

func TestTheIndexAndItsRefusals(t *testing.T) {
	s := newSite(t)
	index := s.ok("GET /api", "", nil)
	s.holds(index, "endpoints.20.path")
	for i := 0; index.at(fmt.Sprint("endpoints.", i)) != "absent"; i++ {
		field := func(name string) string { return index.at(fmt.Sprint("endpoints.", i, ".", name)) }
		if request := field("method") + " " + field("path"); field("auth") == "true" {
			s.want(401, request, "", "{}")
			s.want(401, request, "pk_wrong", "{}")
		} else if strings.Contains(request, ":") {
			s.want(404, request, "", nil)
		}
	}
	s.holds(s.ok("GET /api/bots", "", nil), "bots.0.id=chaser bots.1.id=evader bots.1.label")
	s.holds(s.ok("GET /api/animals", "", nil), "animals.1.id=rabbit")
	s.holds(s.ok("GET /api/avatars", "", nil), "avatars.0.id=fox")
	if guide := s.ok("GET /api/guide.md", "", nil); guide.text != "# Guide" {
		t.Error(guide)
	}
	s.want(404, "GET /api/nothing", "", nil)
	s.want(405, "DELETE /api/me", "", nil)
	s.want(413, "POST /api/register", "", object{"username": strings.Repeat("a", server.MaxBody)})
}

func TestGuessingIsLimitedForOneAccountOnly(t *testing.T) {
	s := newSite(t)
	s.join("ada", "", "")
	s.join("bob", "", "")
	for range server.GuessesOfAccount {
		s.want(401, "POST /api/login", "", object{"username": "ada", "password": "wrong"})
	}
	s.want(429, "POST /api/login", "", object{"username": "ADA", "password": "secret"})
	s.ok("POST /api/login", "", object{"username": "bob", "password": "secret"})
	s.skipped.Store(int64(time.Minute))
	s.ok("POST /api/login", "", object{"username": "ada", "password": "secret"})
	for range server.AttemptsOfAddress - 1 {
		s.want(400, "POST /api/register", "", "{}")
	}
	s.want(429, "POST /api/register", "", "{}")
}

func TestScriptsAndPractice(t *testing.T) {
	s := newSite(t)
	ada := s.join("ada", "", "").token
	s.want(400, "POST /api/match", ada, object{"role": "chaser"})
	s.holds(s.ok("PUT /api/scripts", ada, object{"chaser": rookie("chaser")}), "ok=true updatedAt hasChaser=true hasEvader=false")
	for _, bad := range []any{"", "function (", "function onFrame() {}", idler + "throw 1", idler + "const f = () => fetch('x')", idler + strings.Repeat(" ", 1<<16), 7} {
		s.want(400, "PUT /api/scripts", ada, object{"chaser": idler, "evader": bad})
	}
	s.want(400, "PUT /api/scripts", ada, object{})
	if got := s.ok("GET /api/scripts", ada, nil); got.at("chaser") != rookie("chaser") || got.at("evader") != "<nil>" {
		t.Error(got)
	}
	self, bot := object{"type": "self"}, func(id string) object { return object{"type": "bot", "botId": id} }
	for _, bad := range []object{{}, {"role": "both"}, {"role": "evader"}, {"role": "chaser", "seed": -1}, {"role": "chaser", "seed": 1 << 32}, {"role": "chaser", "seed": 1.5},
		{"chaser": self, "evader": self}, {"chaser": bot("chaser"), "evader": bot("evader")}, {"chaser": self, "evader": bot("chaser")}, {"chaser": self, "evader": object{"type": "user"}}} {
		s.want(400, "POST /api/match", ada, bad)
	}
	first := s.ok("POST /api/match", ada, object{"role": "chaser", "seed": 1<<32 - 1})
	s.holds(first, "matchId seed=4294967295 winner endReason endFrame summary logs.0.frame logs.0.lines.0 participants.chaser=ada participants.evader")
	s.holds(s.ok("POST /api/match", ada, object{"chaser": self, "evader": bot("evader"), "seed": 1<<32 - 1}), "endFrame="+first.at("endFrame"))
	s.holds(s.ok("GET /api/match/"+first.at("matchId"), "", nil), `seed winner endReason endFrame chaser=ada evader chaserAnimal=fox evaderAnimal chaserAvatar evaderAvatar
		map.grid map.seed map.player map.npc map.trees map.cubes map.rocks config replay.frames.0.p1.inject replay.frames.0.logLines logs createdAt`)
	if r := must(replay.Open(t.Context(), first.at("replayUrl"), "")); r.Divergence != nil || fmt.Sprint(r.Result().EndFrame) != first.at("endFrame") {
		t.Error(r.Divergence, r.Result())
	}
}

func (s *site) setScore(p player, score int) {
	db := must(sql.Open("sqlite", "file:"+url.PathEscape(filepath.Join(s.folder, "league.db"))+"?_pragma=busy_timeout(10000)"))
	defer func() { _ = db.Close() }()
	must(db.Exec("UPDATE users SET score = ? WHERE id = ?", score, p.id))
}

func TestRanked(t *testing.T) {
	s := newSite(t)
	ada, half := s.join("ada", idler, idler), s.join("half", "", "")
	s.ok("PUT /api/scripts", half.token, object{"chaser": idler})
	s.want(400, "POST /api/ranked/play", half.token, nil)
	s.holds(s.ok("POST /api/ranked/play", ada.token, nil), "opponent.isBot=true challenger.scoreDelta=0 challenger.scoreAfter=1200")

	// The guide's own example.
	bob := s.join("bob", idler, idler)
	s.setScore(bob, 1210)
	played := s.ok("POST /api/ranked/play", ada.token, nil)
	const sides = `winnerSide=opponent challenger.name=ada challenger.scoreBefore=1200 challenger.scoreAfter=1191 challenger.scoreDelta=-9 challenger.won=false challenger.userId
		opponent.isBot=false opponent.scoreBefore=1210 opponent.scoreAfter=1226 opponent.scoreDelta=16 opponent.won=true createdAt rounds.1.matchId rounds.1.replayUrl rounds.1.captureFrame=<nil> `
	s.holds(played, sides+"viewUrl rounds.1.round=2 rounds.1.winner=evader rounds.1.endReason=timeout rounds.1.endFrame=149 rounds.1.description")
	details := s.ok("GET /api/ranked/"+played.at("rankedMatchId"), "", nil)
	s.holds(details, sides+"isPractice=false challenger.animal opponent.avatar rounds.0.description=absent rounds.0.winner=absent rounds.0.endFrame=absent")
	s.holds(s.ok("GET /api/match/"+played.at("rounds.0.matchId"), "", nil), "chaser=ada evader=bob seed="+details.at("seed"))
	s.holds(s.ok("GET /api/match/"+played.at("rounds.1.matchId"), "", nil), "chaser=bob evader=ada seed="+details.at("seed"))

	s.holds(s.ok("POST /api/ranked/practice", ada.token, object{"opponentId": bob.id}), "isPractice=true challenger.scoreAfter=1191 opponent.scoreDelta=0")
	for opponent, status := range map[string]int{"": 400, ada.id: 400, half.id: 400, "nobody": 404} {
		s.want(status, "POST /api/ranked/practice", ada.token, object{"opponentId": opponent})
	}
	s.holds(s.ok("GET /api/ranked/me", ada.token, nil), `rankScore=1191 history.2=absent history.1.opponentIsBot=true history.0.challengerName=ada history.0.opponentName=bob history.0.isChallenger=true
		history.0.won=false history.0.scoreDelta=-9 history.0.scoreAfter=1191 history.0.round1CaptureFrame history.0.round2CaptureFrame history.0.createdAt history.0.viewUrl=/ranked-match.html?id=`+played.at("rankedMatchId"))
	s.holds(s.ok("GET /api/users/"+bob.id, "", nil), "userId name=bob animal avatar rankScore=1226 history.0.isChallenger=false history.0.won=true apiToken=absent")
	s.holds(s.ok("GET /api/ranked/leaderboard", "", nil), "players.0.rank=1 players.0.name=bob players.0.rankScore=1226 players.0.profileUrl players.0.animal players.2.name=ada")

	for scores, want := range map[[2]int]string{
		{1200, 1500}: "opponent.isBot=false", {1200, 1501}: "opponent.isBot=true", {1200, 899}: "opponent.isBot=true", {900, 800}: "opponent.isBot=false", {900, 799}: "opponent.isBot=true",
		{1800, 1799}: "challenger.scoreDelta=-10 opponent.scoreDelta=16", {1799, 1800}: "challenger.scoreDelta=-9 opponent.scoreDelta=17",
	} {
		s.setScore(ada, scores[0])
		s.setScore(bob, scores[1])
		s.holds(s.ok("POST /api/ranked/play", ada.token, nil), want)
	}
}

func TestNothingThatAScriptWroteIsPublic(t *testing.T) {
	const teller = `function chooseSkills() { return ['SECRET']; } let d; function init(m, c) { d = c.debug; }
		function onFrame(s) { console.log('SECRET'); d.label([1, 1], 'SECRET'); if (s.frame % 2) throw new Error('SECRET'); return 'SECRET'; }`
	s := newSite(t)
	ada, bob := s.join("<script>ada", teller, teller), s.join("bob", idler, idler)
	own, rivals := s.ok("POST /api/match", ada.token, object{"role": "chaser"}), s.ok("POST /api/ranked/play", bob.token, nil)
	s.holds(own, "faults.0.line=2 faults.0.frame=1")
	public := []answer{rivals}
	for _, path := range []string{"/api/match/" + own.at("matchId"), "/api/match/" + rivals.at("rounds.1.matchId"), "/api/ranked/" + rivals.at("rankedMatchId"), "/api/users/" + ada.id} {
		public = append(public, s.ok("GET "+path, "", nil))
	}
	for _, link := range []string{"/", own.at("replayUrl"), rivals.at("viewUrl"), "/profile.html?id=" + ada.id} {
		page := s.ok("GET "+link, "", nil)
		if public = append(public, page); !strings.Contains(page.text, "&lt;script&gt;ada") || link != "/" && (!strings.Contains(page.text, "tailpanic watch") || !strings.Contains(page.text, ".gif")) {
			t.Errorf("%s: %s", link, page.text)
		}
	}
	for _, a := range public {
		if strings.Contains(a.text, "SECRET") || strings.Contains(a.text, "<script>") || strings.Contains(a.text, "pk_") {
			t.Errorf("%.2000s", a.text)
		}
	}
	s.want(404, "GET /?replay=none", "", nil)
	s.want(404, "GET /pictures/none.gif", "", nil)
	var viewers sync.WaitGroup
	for range 5 {
		viewers.Go(func() { s.ok("GET /pictures/"+own.at("matchId")+".gif", "", nil) })
	}
	if viewers.Wait(); s.films.Load() != 1 {
		t.Errorf("it was filmed %d times", s.films.Load())
	}
}

func TestAHostileScriptHarmsOnlyItsOwner(t *testing.T) {
	s := newSite(t, func(o *league.Options) { o.Budget = 1500 * time.Millisecond })
	ada := s.join("ada", rookie("chaser"), rookie("evader"))
	for name, hostile := range map[string]string{
		"slow":   "function onFrame() { for (const end = Date.now() + 300; Date.now() < end;); }",
		"greedy": "function onFrame() { for (const all = [];;) all.push(new ArrayBuffer(1 << 26)); }",
		// The trial load always draws the same numbers.
		"fickle": "function onFrame() {} if (Math.random() !== TRIAL) throw 1;",
	} {
		if name == "fickle" {
			refusal := s.want(400, "PUT /api/scripts", ada.token, object{"evader": "throw ' ' + Math.random()"}).at("error")
			hostile = strings.Replace(hostile, "TRIAL", refusal[strings.LastIndex(refusal, " ")+1:], 1)
		}
		rival := s.join(name, idler, "function chooseSkills() { return []; }"+hostile)
		played := s.ok("POST /api/ranked/practice", ada.token, object{"opponentId": rival.id})
		s.holds(played, "rounds.0.faults.0=absent rounds.1.faults.0=absent")
		s.holds(s.ok("GET /api/match/"+played.at("rounds.0.matchId"), "", nil), "faults.0.role=evader faults.1=absent")
	}
}

func TestALaterFormatIsRefused(t *testing.T) {
	options := optionsIn(t.TempDir())
	must(league.Open(t.Context(), options)).Close()
	db := must(sql.Open("sqlite", filepath.Join(options.Folder, "league.db")))
	must(db.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)"))
	_ = db.Close()
	if _, err := league.Open(t.Context(), options); err == nil || !strings.Contains(err.Error(), "upgrade tailpanic") {
		t.Error(err)
	}
}

func FuzzRequestBodies(f *testing.F) {
	requests := []string{"POST /api/register", "POST /api/login", "PATCH /api/me", "PUT /api/scripts", "POST /api/match", "POST /api/ranked/practice"}
	for i, body := range []string{
		`{"username":"bob","password":"secret","animal":"fox"}`, `{"username":"ada","password":"x"}`, `{"name":"Ada","avatar":"rabbit"}`,
		`{"chaser":"` + idler + `","evader":null}`, `{"role":"chaser","seed":7,"chaser":"me","evader":"bot"}`, `{"opponentUserId":"x","seed":"1"}`,
	} {
		f.Add(uint8(i), body)
	}
	s := newSite(f)
	ada := s.join("ada", idler, idler)
	f.Fuzz(func(t *testing.T, which uint8, body string) {
		s.skipped.Add(int64(time.Second)) // past the limits of rate
		a, err := s.try(requests[int(which)%len(requests)], ada.token, body)
		if err != nil || a.status >= 500 || !json.Valid([]byte(a.text)) || (a.status >= 400) != (a.at("error") != "absent") {
			t.Errorf("%d %.300s %v", a.status, a.text, err)
		}
	})
}
