// Tailpanic plays, shows and checks matches of Tail Panic. With no arguments it opens the window.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"tailpanic/engine/games"
	"tailpanic/engine/script"
	"tailpanic/engine/script/host"
)

type commandLine struct {
	Open       openCommand       `cmd:"" default:"withargs" hidden:""`
	Watch      watchCommand      `cmd:"" help:"Watch a live match or a replay in the window."`
	Play       playCommand       `cmd:"" help:"Play it yourself, against a friend or a bot."`
	Run        runCommand        `cmd:"" help:"Play one match with no window."`
	Replay     replayCommand     `cmd:"" help:"Rebuild a replay and check it against the rules."`
	Explain    explainCommand    `cmd:"" help:"Say who sees whom in a replay, and why."`
	Export     exportCommand     `cmd:"" help:"Make a PNG or a GIF of a replay."`
	Batch      batchCommand      `cmd:"" help:"Play the same bots on many maps."`
	Compare    compareCommand    `cmd:"" help:"Say whether a new bot is better than an old one."`
	Ranked     rankedCommand     `cmd:"" help:"Play a ranked match of two rounds, or open one from the site."`
	Tournament tournamentCommand `cmd:"" help:"Rate teams in a round robin."`
	Spectate   spectateCommand   `cmd:"" help:"Show matches without end, for a big screen."`
	Serve      serveCommand      `cmd:"" help:"Run a league: the contest's HTTP API, on this machine."`
	Login      loginCommand      `cmd:"" help:"Log in to the site or a league."`
	Logout     logoutCommand     `cmd:"" help:"Forget the token for it."`
	Push       pushCommand       `cmd:"" help:"Check your scripts, and upload them."`
	Pull       pullCommand       `cmd:"" help:"Download your scripts and your latest ranked matches."`
	Practice   practiceCommand   `cmd:"" help:"Play an uploaded script against the server's bot."`
	Challenge  challengeCommand  `cmd:"" help:"Play a ranked match on the server."`
	League     leagueCommand     `cmd:"" help:"Show a server's leaderboard, or a player's history."`
	New        newCommand        `cmd:"" help:"Write starter scripts, with types for your editor."`
	Check      checkCommand      `cmd:"" help:"Say whether the site would accept scripts."`
	Bots       botsCommand       `cmd:"" help:"List the built-in bots."`

	gameFlags
	Server  string           `env:"TAILPANIC_SERVER" placeholder:"URL" help:"The site or league to talk to, and to ask for links and match ids (default: https://tailpanic.com)."`
	Engine  engine           `placeholder:"goja|node" help:"What runs scripts. goja, the default, is built in and safe. node is your own Node 20 or later: far faster on heavy bots, and no sandbox, so only for scripts that you trust."`
	Version kong.VersionFlag `help:"Show the version."`
}

const description = `Tail Panic for the desktop: JavaScript bots play chase.

With no command it opens the window; "tailpanic REPLAY" opens a replay in it.
A PLAYER is a .js file, a built-in bot, a replay file or, in the window, "human".
A TEAM is a folder with chaser.js and evader.js, or a built-in bot; in the
other games, a script will do, or a folder with trails.js or hunt.js.
A REPLAY is a file, a link or a match id.`

// environment is what every command is given.
type environment struct {
	ctx    context.Context
	pool   *script.Pool
	engine script.Engine // empty unless one was asked for
	server string
	game   games.Game
}

// Exit codes.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// errAlreadyTold fails a command that has printed the reason itself.
var errAlreadyTold = errors.New("failed")

// usageError is a mistake on the command line that shows only once the game is known.
type usageError struct{ error }

func main() {
	host.ServeIfWorker()
	os.Exit(run(os.Args[1:]))
}

func run(arguments []string) int {
	var line commandLine
	parser := kong.Must(&line, kong.Name("tailpanic"), kong.Description(description), kong.Vars{"version": version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.WithHyphenPrefixedParameters(true))
	if len(arguments) > 0 && arguments[0] == "help" {
		arguments = append(arguments[1:], "--help")
	}
	command, err := parser.Parse(arguments)
	if err != nil {
		if parsed, ok := errors.AsType[*kong.ParseError](err); ok && line.Open.Replay == "" && parsed.Context.Command() == "open <replay>" {
			err = fmt.Errorf("%q is not a command, and a bare REPLAY takes no more arguments", arguments[0])
		}
		complain("%v; see tailpanic --help", err)
		return exitUsage
	}
	game, err := line.gameOf(command.Command())
	if err != nil {
		complain("%v; see tailpanic --help", err)
		return exitUsage
	}
	if err := line.Engine.ready(); err != nil {
		complain("%v", err)
		return exitFailed
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	env := &environment{ctx: ctx, pool: new(script.Pool).Use(script.Engine(line.Engine)), engine: script.Engine(line.Engine), server: line.Server, game: game}
	defer env.pool.Close()
	switch err := command.Run(env); {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		return exitInterrupted
	case errors.As(err, new(usageError)):
		complain("%v; see tailpanic --help", err)
		return exitUsage
	case !errors.Is(err, errAlreadyTold):
		complain("%v", err)
	}
	return exitFailed
}
