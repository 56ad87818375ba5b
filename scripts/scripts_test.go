package scripts_test

import (
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
	"tailpanic/engine/script/host"
	"tailpanic/scripts"
)

var pool script.Pool

func TestMain(m *testing.M) {
	host.ServeIfWorker()
	defer pool.Close()
	m.Run()
}

func TestEveryBotIsLegalToUpload(t *testing.T) {
	for _, bot := range scripts.Bots["tailpanic"] {
		for _, role := range chase.Roles {
			file, text, ok := scripts.Text(bot.Name, role.String())
			findings, err := pool.Check(t.Context(), script.Source{File: file, Text: text})
			if !ok || len(findings) > 0 || err != nil {
				t.Errorf("%s: %v, %v", file, findings, err)
			}
		}
	}
}

func captures(t *testing.T, chaser, evader string, matches uint32) (count uint32) {
	for seed := range matches {
		fixture, err := lineup.Lineup{Players: lineup.Players{chaser, evader}, Seed: &seed}.Fixture(t.Context(), &pool)
		if err != nil {
			t.Fatal(err)
		}
		m, err := fixture.Play(t.Context(), nil)
		if err != nil || len(m.Faults) > 0 {
			t.Fatalf("seed %d: %v, %v", seed, err, m)
		}
		if m.Result().Captured {
			count++
		}
	}
	return count
}

func TestRegularHalvesRookiesLossesInEachRole(t *testing.T) {
	const matches = 12
	caught := captures(t, "rookie", "rookie", matches)
	if caught == 0 || caught == matches {
		t.Fatalf("rookie catches rookie %d times of %d, which leaves nothing to halve", caught, matches)
	}
	if escaped := matches - captures(t, "regular", "rookie", matches); 2*escaped > matches-caught {
		t.Errorf("the regular chaser loses %d, and rookie %d", escaped, matches-caught)
	}
	if lost := captures(t, "rookie", "regular", matches); 2*lost > caught {
		t.Errorf("the regular evader loses %d, and rookie %d", lost, caught)
	}
}

func TestTheChampionChaserHalvesRegularsLosses(t *testing.T) {
	const matches = 8
	escaped := matches - captures(t, "regular", "regular", matches)
	if lost := matches - captures(t, "champion", "regular", matches); escaped == 0 || 2*lost > escaped {
		t.Errorf("the champion chaser loses %d, and regular %d", lost, escaped)
	}
}
