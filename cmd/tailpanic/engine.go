package main

import (
	"fmt"
	"sync"

	"tailpanic/engine/script"
)

// engine is the flag of that name.
type engine script.Engine

func (e *engine) UnmarshalText(text []byte) error {
	if *e = engine(text); *e != engine(script.Goja) && *e != engine(script.Node) {
		return fmt.Errorf("an engine is goja or node, not %q", text)
	}
	return nil
}

func (e engine) ready() error {
	if e != engine(script.Node) {
		return nil
	}
	_, err := script.FindNode()
	if err == nil {
		complain("note: Node is no sandbox; run only scripts that you trust on it")
	}
	return err
}

var suggestNode = sync.OnceFunc(func() {
	complain("note: these scripts are slow on goja; if you trust them, --engine node runs them on your own Node")
})
