package script

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// Engine is what runs scripts. The zero value is Goja.
type Engine string

// The engines.
const (
	Goja Engine = "goja"
	// Node is the user's own. It is no sandbox, so nothing but the user may choose it.
	Node Engine = "node"
	// PlainGoja takes none of Goja's shortcuts. Tests hold the two equal.
	PlainGoja Engine = "plain"
)

const oldestNode = 20

var node struct {
	sync.Mutex
	path string
}

// FindNode gives the path of the user's Node, or says why there is none to use.
func FindNode() (string, error) {
	node.Lock()
	defer node.Unlock()
	if node.path != "" {
		return node.path, nil
	}
	found, err := exec.LookPath("node")
	if err != nil {
		return "", words.Errorf("Node is not installed, or is not on the PATH; install Node %d or later, or use goja", oldestNode)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	// What is on the PATH may be a version manager's shim, which needs an environment that workers lack.
	said, err := Windowless(exec.CommandContext(ctx, found, "--print", "process.versions.node + ' ' + process.execPath")).Output()
	version, path, _ := strings.Cut(strings.TrimSpace(string(said)), " ")
	var major int
	if _, unreadable := fmt.Sscanf(version, "%d.", &major); err != nil || unreadable != nil {
		return "", words.Errorf("%s does not run as Node", found)
	}
	if major < oldestNode {
		return "", words.Errorf("%s is Node %s, and %d or later is needed", found, version, oldestNode)
	}
	node.path = path
	return path, nil
}

// WantsNode reports whether the scripts of a match were so slow on this engine that Node would be a relief.
func (e Engine) WantsNode(m match.Account) bool {
	if e == Node {
		return false
	}
	const slowFrame, slowMatch = 15 * time.Millisecond, 500 * time.Millisecond
	var thinking time.Duration
	for seat := range m.Seats() {
		thinking += match.Thinking(m, seat)
	}
	for _, fault := range m.Heading().Faults {
		if fault.Kind == match.OutOfTime {
			return true
		}
	}
	return thinking > max(slowMatch, slowFrame*time.Duration(m.LastFrame()+1))
}
