package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"tailpanic/engine/client"
	"tailpanic/engine/league/wire"
)

type loginCommand struct {
	Username string `arg:"" optional:"" help:"It is asked for if left out. The password is asked for, or read as a line of standard input."`
	Register bool   `xor:"way" help:"Make the account first."`
	Name     string `help:"With --register: the name to show (default: the username)."`
	Token    bool   `xor:"way" help:"Give an API token (pk_…) in place of a username and a password."`
	JSON     bool   `help:"Print the account as JSON."`
}

func (c *loginCommand) Run(env *environment) error {
	server, err := client.New(env.server)
	if err != nil {
		return err
	}
	me, err := c.login(env.ctx, server)
	if err != nil {
		return err
	}
	if c.JSON {
		return sayJSON(map[string]any{"server": server.Server, "userId": me.UserID, "name": me.Name, "rankScore": me.RankScore})
	}
	say("Logged in to %s as %s, whose score is %g.", server.Server, me.Name, me.RankScore)
	return nil
}

func (c *loginCommand) login(ctx context.Context, server *client.Client) (me wire.Me, err error) {
	asker := asker{ctx: ctx, lines: bufio.NewReader(os.Stdin)}
	if c.Token {
		if token := asker.ask("API token for "+server.Server, true); asker.err == nil {
			return server.LoginWith(ctx, token)
		}
		return me, asker.err
	}
	credentials := wire.Credentials{Username: c.Username}
	if c.Username == "" {
		credentials.Username = asker.ask("Username at "+server.Server, false)
	}
	credentials.Password = asker.ask("Password", true)
	if c.Register && term.IsTerminal(int(os.Stdin.Fd())) && asker.ask("Password again", true) != credentials.Password && asker.err == nil {
		return me, errors.New("the two passwords differ")
	}
	if c.Name != "" {
		credentials.Name = &c.Name
	}
	if asker.err != nil {
		return me, asker.err
	}
	return server.Login(ctx, credentials, c.Register)
}

// asker reads answers from a terminal or a pipe, until one fails.
type asker struct {
	ctx   context.Context
	lines *bufio.Reader
	err   error
}

func (a *asker) ask(question string, secret bool) string {
	if a.err != nil {
		return ""
	}
	stdin := int(os.Stdin.Fd())
	read := func() string {
		line, _ := a.lines.ReadString('\n')
		return line
	}
	if state, err := term.GetState(stdin); err == nil {
		defer func() { _ = term.Restore(stdin, state) }()
		if fmt.Fprint(os.Stderr, question+": "); secret {
			defer sayAside("")
			read = func() string {
				line, _ := term.ReadPassword(stdin)
				return string(line)
			}
		}
	}
	answered := make(chan string, 1)
	go func() { answered <- strings.TrimPrefix(strings.TrimRight(read(), "\r\n"), "\ufeff") }()
	select {
	case answer := <-answered:
		if answer == "" {
			a.err = fmt.Errorf("%s: nothing was given", question)
		}
		return answer
	case <-a.ctx.Done():
		a.err = a.ctx.Err()
		return ""
	}
}

type logoutCommand struct{}

func (logoutCommand) Run(env *environment) error {
	server, err := client.New(env.server)
	if err == nil {
		err = server.Logout()
	}
	if err == nil {
		say("No token is kept for %s.", server.Server)
	}
	return err
}

// loggedIn gives the server with the user's token for it.
func (env *environment) loggedIn() (*client.Client, error) {
	server, err := client.New(env.server)
	if err == nil {
		err = server.FindToken()
	}
	return server, err
}
