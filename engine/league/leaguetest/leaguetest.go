// Package leaguetest runs a league on loopback, for the tests of its clients.
package leaguetest

import (
	"context"
	"log/slog"
	"net/http/httptest"

	"tailpanic/engine/league"
	"tailpanic/engine/league/server"
	"tailpanic/engine/league/wire"
	"tailpanic/scripts"
)

// League is one that is being served.
type League struct {
	*league.League
	Server *httptest.Server
}

// Start panics if it cannot.
func Start(folder string) *League {
	l := must(league.Open(context.Background(), league.Options{Folder: folder, Bot: "rookie", Animals: []string{"fox"}}))
	return &League{l, httptest.NewServer(server.New(l, server.Options{Log: slog.Default()}))}
}

// Stop ends the server and the league.
func (l *League) Stop() {
	l.Server.Close()
	l.Close()
}

// Join adds a user with the rookie's scripts.
func (l *League) Join(name string) *league.User {
	user := must(l.Owner(must(l.Register(wire.Credentials{Username: name, Password: "secret"})).APIToken))
	_, chaser, _ := scripts.Text("rookie", "chaser")
	_, evader, _ := scripts.Text("rookie", "evader")
	must(l.Upload(context.Background(), user, wire.Scripts{Chaser: &chaser, Evader: &evader}))
	return user
}

// Play has a user play a ranked match.
func (l *League) Play(user *league.User) *wire.Ranked {
	return must(l.PlayRanked(context.Background(), user, ""))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
