// Package scripts embeds the built-in bots. Each is an ordinary script, legal to upload.
package scripts

import (
	"embed"
	"path"
	"slices"
)

//go:embed *-chaser.js *-evader.js starter tailpanic.d.ts
var files embed.FS

// Bot is a built-in player, with a script for each role.
type Bot struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

// Default is the bot that takes a seat for which no player is named.
const Default = "regular"

// Bots lists the built-in bots, weakest first.
var Bots = []Bot{
	{"rookie", "a first opponent, about as strong as the guide's template"},
	{"regular", "tracks its opponent, and uses stars, skills and portals"},
	{"champion", "the strongest, and much the slowest: it plans many frames ahead"},
}

// Names gives the bots' names.
func Names() (names []string) {
	for _, bot := range Bots {
		names = append(names, bot.Name)
	}
	return names
}

// IsBot reports whether a name is a built-in bot's.
func IsBot(name string) bool {
	return slices.Contains(Names(), name)
}

// Text gives a built-in bot's script for a role, and the name of its file.
func Text(bot, role string) (file, text string, ok bool) {
	file = bot + "-" + role + ".js"
	source, err := files.ReadFile(file)
	return file, string(source), err == nil
}

// File is one of those that a new team begins with.
type File struct {
	Name string
	Text []byte
}

// Starter gives a new team's scripts, and then the files that let an editor understand them.
func Starter() (team, editor []File) {
	read := func(paths ...string) (list []File) {
		for _, name := range paths {
			text, err := files.ReadFile(name)
			if err != nil {
				panic(err) // they are embedded
			}
			list = append(list, File{path.Base(name), text})
		}
		return list
	}
	return read("starter/chaser.js", "starter/evader.js"), read("tailpanic.d.ts", "starter/jsconfig.json")
}
