// Package nodevm runs scripts on the user's own Node. Node's vm module is no sandbox, so this is
// for trusted scripts only.
package nodevm

import (
	"bufio"
	"embed"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path"
	"strconv"
	"strings"
	"sync"

	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/script/api"
	"tailpanic/engine/words"
)

//go:embed js/*.js
var files embed.FS

// Process is one Node, which is started when it is first asked, and serves both seats of a worker.
type Process struct {
	Path string

	mutex    sync.Mutex // of starting and closing
	command  *exec.Cmd
	requests *os.File
	replies  *bufio.Reader
	stderr   script.LastWords
}

func (p *Process) start() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	texts := map[string]string{"extras.js": api.Extras}
	entries, _ := files.ReadDir("js") // embedded files always read
	for _, entry := range entries {
		text, _ := files.ReadFile(path.Join("js", entry.Name()))
		texts[entry.Name()] = string(text)
	}
	// The heap may pass the script's limit, so that ours is met first, which can tell the line.
	command := script.Windowless(exec.Command(p.Path, "--max-old-space-size="+strconv.Itoa(2*script.MemoryLimit>>20), "--stack-size=1200", "--eval", "{"+texts["main.js"]+"}"))
	command.Env, command.Stderr = []string{}, &p.stderr
	in, requests, err := os.Pipe()
	if err != nil {
		return err
	}
	replies, out, err := os.Pipe()
	if err != nil {
		return err
	}
	command.Stdin, command.Stdout = in, out
	err = command.Start()
	_, _ = in.Close(), out.Close()
	if err != nil {
		return err
	}
	// Fd makes the pipes block, which spares each call two visits to the poller.
	_, _ = requests.Fd(), replies.Fd()
	p.command, p.requests, p.replies = command, requests, bufio.NewReader(replies)

	reaches := map[string]map[string][]api.Reach{api.OfConsole: {}, api.OfDebug: {}}
	for f, reach := range api.Reaches {
		reaches[f.Owner][f.Name] = reach
	}
	return json.NewEncoder(requests).Encode(map[string]any{
		"files": texts, "console": json.RawMessage(api.AppendJSON(nil, api.Console, nil)), "entries": api.EntryNames,
		"reaches": reaches, "reachOfReturn": api.ReachOfReturn, "reachOfThrown": api.ReachOfThrown,
		"tileTests": api.TileTests, "maxText": api.MaxText, "memoryLimit": script.MemoryLimit, "thrownAt": thrownAt,
	})
}

// exchange sends some bytes and reads the line that answers them.
func (p *Process) exchange(message []byte, into *reply) error {
	if p.requests == nil {
		// Node reads the setup alone, and says so.
		if err := p.start(); err != nil {
			return err
		}
		if _, err := p.replies.ReadBytes('\n'); err != nil {
			return err
		}
	}
	if _, err := p.requests.Write(message); err != nil {
		return err
	}
	line, err := p.replies.ReadBytes('\n')
	if err != nil {
		return io.ErrUnexpectedEOF
	}
	return json.Unmarshal(line, into)
}

// Close ends it, from any goroutine.
func (p *Process) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.command != nil && p.command.ProcessState == nil {
		_ = p.command.Process.Kill()
		_ = p.command.Wait()
	}
}

func (p *Process) causeOfDeath(err error) *match.Fault {
	if p.Close(); strings.Contains(string(p.stderr), "out of memory") {
		return new(script.MemoryFault())
	}
	return &match.Fault{Kind: match.Crashed, Message: words.Keep("stopped: its process ended (%s)", err)}
}
