package main

type openCommand struct{}
type watchCommand struct{}
