package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"tailpanic/game"
)

// openCommand is what runs when no command is named.
type openCommand struct {
	Replay string `arg:"" optional:""`
}

func (c *openCommand) Run(env *environment) error {
	if c.Replay == "" {
		return openWindow(env, game.Options{})
	}
	err := watchReplay(env, c.Replay)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(c.Replay, `./\`) {
		return fmt.Errorf("%q is neither a command nor a replay file; see tailpanic --help", c.Replay)
	}
	return err
}
