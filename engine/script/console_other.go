//go:build !windows

package script

import "os/exec"

// Windowless keeps a child from opening a console window, which happens only on Windows.
func Windowless(child *exec.Cmd) *exec.Cmd { return child }
