//go:build !linux

package sound

func hushDrivers() {}
