package game

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
)

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	first := newUser(t, Options{})
	second := &user{TB: t, width: usualWidth, height: usualHeight}
	second.start(Options{})
	first.press(ui.Ctrl(ebiten.KeyM))
	<-first.app.stored
	second.app.change(func(s *settings) { s.Language = "zh" })
	<-second.app.stored
	if s, damaged := loadSettings(words.English); !s.Muted || s.Language != "zh" || damaged != nil {
		t.Errorf("%+v, %v", s, damaged)
	}
}

func FuzzSettings(f *testing.F) {
	usual, _ := json.Marshal(defaultSettings())
	f.Add(usual)
	f.Add([]byte(`{"play":{"skills":[[["blink"],[]]],"animals":["cat"]},"keys":[["A"]],"language":"zh-TW"}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		isolate(t)
		path, _ := textfile.ConfigPath("settings.json")
		if err := textfile.Write(path, text); err != nil {
			t.Fatal(err)
		}
		s, _ := loadSettings(words.English)
		kept, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "settings*.json"))
		if after, _ := os.ReadFile(kept[0]); s.check() != nil || string(after) != string(text) {
			t.Errorf("the settings are unusable (%v), or the file is lost", s.check())
		}
	})
}
