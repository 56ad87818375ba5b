package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"runtime/debug"
	"strings"

	"tailpanic/docs"
	"tailpanic/engine/client"
	"tailpanic/engine/league"
	"tailpanic/engine/league/server"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/render/export"
	"tailpanic/render/scene"
)

type serveCommand struct {
	Addr string `default:"127.0.0.1:8650" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). 0.0.0.0:8650 lets other machines in, and port 0 is any free one."`
	Data string `placeholder:"DIR" help:"The folder of the league's database (default: league, beside the settings)."`
	Bot  string `placeholder:"NAME" help:"The built-in bot of practice matches (default: regular)."`
	URL  string `placeholder:"URL" help:"The address to put in links, if users come through a proxy."`
}

func (c *serveCommand) Validate() (err error) {
	if c.URL != "" {
		c.URL, err = client.Canonical(c.URL)
	}
	// A port alone stays on this machine.
	if port := strings.TrimPrefix(c.Addr, ":"); !strings.Contains(port, ":") && strings.Trim(port, "0123456789") == "" {
		c.Addr = "127.0.0.1:" + port
	}
	return err
}

func (c *serveCommand) Run(env *environment) (err error) {
	if env.engine == script.Node {
		return errors.New("serve runs other people's scripts, so it never uses Node")
	}
	if c.Data == "" {
		if c.Data, err = textfile.ConfigPath("league"); err != nil {
			return err
		}
	}
	listener, err := net.Listen("tcp", c.Addr)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return fmt.Errorf("cannot listen on %s: %w", c.Addr, failure.Err)
	} else if err != nil {
		return err
	}
	l, err := league.Open(env.ctx, league.Options{Folder: c.Data, Bot: c.Bot, Animals: scene.Animals})
	if err != nil {
		return err
	}
	defer l.Close()
	debug.SetGCPercent(200)
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	handler := server.New(l, server.Options{URL: c.URL, Guide: docs.Guide(), Log: log, Film: func(ctx context.Context, m *match.Match) ([]byte, error) {
		return export.GIF(ctx, &replay.Replay{Match: *m}, export.Options{Views: []match.Eyes{0}, To: len(m.Frames) - 1, Width: 640})
	}})
	say("The league is at http://%s", listener.Addr())
	say("Its data is in %s. Ctrl-C stops it.", c.Data)
	return server.Serve(env.ctx, listener, handler, log)
}
