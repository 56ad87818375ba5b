//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package game

import (
	"errors"
	"runtime"
	"sync"

	system "github.com/sqweek/dialog"
)

func init() {
	var showing sync.Mutex // GTK may be used by one thread at a time
	systemDialog = func(request fileRequest) (path string, err error) {
		if !showing.TryLock() {
			return "", errors.New("a file dialog is already open")
		}
		defer showing.Unlock()
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()

		builder := system.File().Title(request.title).Filter(request.filter, request.kinds.extensions...).SetStartDir(request.folder)
		if request.saveAs == "" {
			path, err = builder.Load()
		} else {
			path, err = builder.SetStartFile(request.saveAs).Save()
		}
		if errors.Is(err, system.ErrCancelled) {
			return "", nil
		}
		return path, err
	}
}
