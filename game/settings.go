package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/render/scene"
)

const (
	settingsFormat    = 1
	settingsSizeLimit = 1 << 20
)

// settings are what settings.json holds.
type settings struct {
	Format        int           `json:"format"`
	Language      string        `json:"language"` // empty for the system's
	Volume        float64       `json:"volume"`
	Muted         bool          `json:"muted"`
	FullScreen    bool          `json:"fullScreen"`
	ReducedMotion bool          `json:"reducedMotion"`
	Engine        script.Engine `json:"engine"`
	League        string        `json:"league"` // the server last shown
	Keys          [2]controls   `json:"keys"`
	Play          playRules     `json:"play"`
}

// playRules are what the lobby was last set to.
type playRules struct {
	Pace      int            `json:"pace"` // frames a second
	Turns     bool           `json:"turns"`
	Blind     bool           `json:"blind"`
	TwoRounds bool           `json:"twoRounds"`
	Animals   [2]string      `json:"animals"` // by player
	Skills    [2][2][]string `json:"skills"`  // by player and role
}

var paces = []int{2, 3, 5}

func defaultSettings() settings {
	skills := func() [2][]string { return [2][]string{{"charge", "blink"}, {"blink"}} }
	return settings{
		Format: settingsFormat, Volume: 0.7, Engine: script.Goja, Keys: defaultControls,
		Play: playRules{Pace: 3, Animals: [2]string(scene.Animals[:2]), Skills: [2][2][]string{skills(), skills()}},
	}
}

func (r *playRules) skills(player int, role chase.Role) chase.Skills {
	return chase.Equip(role, r.Skills[player][role])
}

func (s *settings) check() error {
	switch keys := slices.Concat(s.Keys[0][:], s.Keys[1][:]); {
	case s.Volume < 0 || s.Volume > 1:
		return words.Errorf("volume must be from 0 to 1")
	case s.Engine != script.Goja && s.Engine != script.Node:
		return words.Errorf("engine must be goja or node")
	case !slices.Contains(paces, s.Play.Pace):
		return words.Errorf("play.pace must be 2, 3 or 5")
	case slices.ContainsFunc(keys, isReserved) || len(slices.Compact(slices.Sorted(slices.Values(keys)))) < len(keys):
		return words.Errorf("keys must name twelve different keys, none of which the window needs")
	}
	for player, byRole := range s.Play.Skills {
		for _, role := range chase.Roles {
			if len(s.Play.skills(player, role).List()) != len(byRole[role]) {
				return words.Errorf("play.skills must name different skills, two at most for the chaser and one for the evader")
			}
		}
	}
	return nil
}

// loadSettings gives the defaults for what the file lacks. A damaged file is set aside, and then
// there is something to tell the user.
func loadSettings(language words.Language) (settings, *message) {
	s := defaultSettings()
	path, err := textfile.ConfigPath("settings.json")
	if err != nil {
		return s, nil
	}
	text, err := textfile.Read(path, settingsSizeLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err == nil {
		if err = json.Unmarshal(text, &s); err == nil {
			err = s.check()
		}
	}
	if err == nil {
		return s, nil
	}
	fresh := defaultSettings()
	if s.Format > settingsFormat {
		fresh.Format = s.Format // a later version's, to be left alone
		return fresh, nil
	}
	aside := textfile.UnusedName(filepath.Join(filepath.Dir(path), "settings-damaged.json"))
	told := problem(language, "Your settings could not be read", textfile.Failure(path, err))
	if os.Rename(path, aside) == nil {
		told.paragraphs, told.aside = append(told.paragraphs, language.Say("The defaults are in use. The file has been kept as:")), aside
	} else {
		fresh.Format = settingsFormat + 1 // never written, so that the file is not lost
	}
	return fresh, told
}

// change alters the settings, puts them into effect, and stores them.
func (a *app) change(alter func(s *settings)) {
	before := a.settings.fields()
	alter(&a.settings)
	a.applySettings()
	if a.settings.Format > settingsFormat {
		return
	}
	a.settings.Format = settingsFormat
	after := a.settings.fields()
	a.store(func() {
		if err := storeSettings(before, after); err != nil {
			a.post(func() { a.warn("Settings last only until you quit: %v", err) })
		}
	})
}

type settingFields = map[string]json.RawMessage

func (s *settings) fields() (fields settingFields) {
	text, _ := json.Marshal(s) // plain data always encodes
	_ = json.Unmarshal(text, &fields)
	return fields
}

// storeSettings keeps what another window has stored in the fields that have not changed here.
func storeSettings(before, after settingFields) error {
	path, err := textfile.ConfigPath("settings.json")
	if err != nil {
		return err
	}
	var stored settingFields
	text, _ := textfile.Read(path, settingsSizeLimit)
	_ = json.Unmarshal(text, &stored) // a file that is gone or damaged has nothing to keep
	for name, value := range stored {
		if bytes.Equal(before[name], after[name]) {
			after[name] = value
		}
	}
	text, _ = json.MarshalIndent(after, "", "  ")
	return textfile.Write(path, append(text, '\n'))
}

func (a *app) applySettings() {
	volume := a.settings.Volume
	if a.settings.Muted {
		volume = 0
	}
	a.speaker.SetVolume(volume)
	if a.ui.Language = a.system; a.settings.Language != "" {
		a.ui.Language = words.Match(a.settings.Language)
	}
}

func (a *app) toggleFullScreen() {
	full := !ebiten.IsFullscreen()
	ebiten.SetFullscreen(full)
	a.change(func(s *settings) { s.FullScreen = full })
}
