package script

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// Windowless keeps a child from opening a console window. After a double click Ebitengine has let go
// of ours, and Windows would give each child a new one.
func Windowless(child *exec.Cmd) *exec.Cmd {
	// Not DETACHED_PROCESS: what the child starts in turn, as a shim starts Node, needs an unseen console to inherit.
	child.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return child
}
