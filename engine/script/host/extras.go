package host

import (
	_ "embed" // for extras.js
	"sync"

	"github.com/dop251/goja"
)

//go:embed extras.js
var extrasText string

var extras = sync.OnceValue(func() *goja.Program { return goja.MustCompile("(built-in)", extrasText, true) })

func installExtras(vm *goja.Runtime) {
	if _, err := vm.RunProgram(extras()); err != nil {
		panic(err)
	}
}
