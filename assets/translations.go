package assets

import (
	"embed"
	"encoding/json"
	"fmt"
)

//go:embed translations
var translations embed.FS

// Translations gives a catalogue, such as "zh", by its English formats.
func Translations(name string) map[string]string {
	var catalogue map[string]string
	if err := json.Unmarshal(must(translations.ReadFile("translations/"+name+".json")), &catalogue); err != nil {
		panic(fmt.Errorf("assets: %s: %w", name, err))
	}
	return catalogue
}
