// Package scripts embeds the built-in bots. Each is an ordinary script, legal to upload.
package scripts

import "embed"

//go:embed *-chaser.js *-evader.js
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
}

// Text gives a built-in bot's script for a role, and the name of its file.
func Text(bot, role string) (file, text string, ok bool) {
	file = bot + "-" + role + ".js"
	source, err := files.ReadFile(file)
	return file, string(source), err == nil
}
