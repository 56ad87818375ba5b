// Package scripts embeds the built-in bots. Each is an ordinary script, legal to upload.
package scripts

import (
	"embed"
	"path"
	"slices"
)

//go:embed *-chaser.js *-evader.js starter tailpanic.d.ts trails hunt
var files embed.FS

// Bot is a built-in player.
type Bot struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

// Default is the bot that takes a seat for which no player is named.
const Default = "regular"

// Bots lists each game's built-in bots, weakest first. They have the same names in all.
var Bots = map[string][]Bot{
	"tailpanic": {
		{"rookie", "a first opponent, about as strong as the guide's template"},
		{"regular", "tracks its opponent, and uses stars, skills and portals"},
		{"champion", "the strongest, and much the slowest: it plans many frames ahead"},
	},
	"trails": {
		{"rookie", "a first opponent, which paints small loops"},
		{"regular", "weighs its loops, and smudges a trail within reach"},
		{"champion", "searches both sides' loops, and cuts ground off"},
	},
	"hunt": {
		{"rookie", "hunts rabbits, alone"},
		{"regular", "goes for the largest game that its party can take"},
		{"champion", "keeps with the others, and closes in as one"},
	},
}

// Names gives the bots' names.
func Names() (names []string) {
	for _, bot := range Bots["tailpanic"] {
		names = append(names, bot.Name)
	}
	return names
}

// IsBot reports whether a name is a built-in bot's.
func IsBot(name string) bool {
	return slices.Contains(Names(), name)
}

// Text gives a built-in bot's script for a role of Tail Panic or for another game, and the name of its file.
func Text(bot, part string) (file, text string, ok bool) {
	if file = bot + "-" + part + ".js"; Bots[part] != nil {
		file = part + "/" + bot + ".js"
	}
	source, err := files.ReadFile(file)
	return file, string(source), err == nil && IsBot(bot)
}

// File is one of those that a new team begins with.
type File struct {
	Name string
	Text []byte
}

// Starter gives a new team's scripts, and then the files that let an editor understand them.
func Starter(game string) (team, editor []File) {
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
	if game != "tailpanic" {
		team = read(game + "/starter.js")
		team[0].Name = game + ".js"
		return team, read(game+"/"+game+".d.ts", game+"/jsconfig.json")
	}
	return read("starter/chaser.js", "starter/evader.js"), read("tailpanic.d.ts", "starter/jsconfig.json")
}
