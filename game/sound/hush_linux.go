package sound

import "github.com/ebitengine/purego"

// hushDrivers stops ALSA, and JACK behind it, from printing about each device that oto tries in vain.
// Their handler becomes a C function that ignores its arguments, since Go callbacks cannot be variadic.
func hushDrivers() {
	for _, driver := range []struct{ library, setHandler, harmless string }{
		{"libasound.so.2", "snd_lib_error_set_handler", "snd_asoundlib_version"},
		{"libjack.so.0", "jack_set_error_function", "jack_get_version_string"},
	} {
		library, err := purego.Dlopen(driver.library, purego.RTLD_LAZY)
		if err != nil {
			continue
		}
		setHandler, _ := purego.Dlsym(library, driver.setHandler)
		harmless, _ := purego.Dlsym(library, driver.harmless)
		if setHandler != 0 && harmless != 0 {
			purego.SyscallN(setHandler, harmless)
		}
	}
}
