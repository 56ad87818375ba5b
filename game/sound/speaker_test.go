package sound

import (
	"errors"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tailpanic/render/scene"
)

var count = scene.Cue{Sound: scene.CountSound}

// fakeDevice is used under synctest, whose clock is not the real one.
type fakeDevice struct {
	sync.Mutex
	stream      io.Reader
	running     bool
	opensIn     time.Duration
	openErr     error
	resumeErr   error
	connections int
}

func (d *fakeDevice) connect(stream io.Reader) (device, error) {
	time.Sleep(d.opensIn)
	d.Lock()
	defer d.Unlock()
	d.stream, d.running = stream, d.openErr == nil
	d.connections++
	return d, d.openErr
}

func (d *fakeDevice) Err() error     { return nil }
func (d *fakeDevice) Suspend() error { return d.run(false, nil) }
func (d *fakeDevice) Resume() error  { return d.run(d.resumeErr == nil, d.resumeErr) }

func (d *fakeDevice) run(running bool, err error) error {
	d.Lock()
	defer d.Unlock()
	d.running = running
	return err
}

// heardAfter waits, and gives the peak of all that is then left to play, or -1 if the device rests.
func (d *fakeDevice) heardAfter(wait time.Duration) float32 {
	time.Sleep(wait)
	synctest.Wait()
	d.Lock()
	defer d.Unlock()
	if !d.running {
		return -1
	}
	left, _ := listen(d.stream, 1)
	return peakOf(left)
}

func withSpeaker(t *testing.T, d *fakeDevice, test func(*testing.T, *Speaker)) {
	synctest.Test(t, func(t *testing.T) {
		s := open(d.connect)
		defer s.Close()
		test(t, s)
	})
}

func TestTheDeviceRunsOnlyWhileThereIsSomethingToHear(t *testing.T) {
	d := &fakeDevice{opensIn: staleAfter / 2}
	withSpeaker(t, d, func(t *testing.T, s *Speaker) {
		s.Play(scene.Cue{Sound: scene.NumSounds})
		s.SetVolume(0)
		s.Play(count)
		if d.heardAfter(time.Minute) != -1 || d.connections != 0 {
			t.Fatal("the device was opened for nothing")
		}
		s.SetVolume(1)
		s.Play(count)
		full := d.heardAfter(d.opensIn)
		if full <= 0 {
			t.Fatal("the first cue was lost")
		}
		if d.heardAfter(restAfter) != -1 {
			t.Fatal("the device does not rest")
		}
		s.Play(count)
		if d.heardAfter(0) != full || d.connections != 1 {
			t.Fatal("the device does not wake")
		}
		s.SetVolume(0.5)
		d.heardAfter(0)
		s.Play(count)
		if half := d.heardAfter(0); half != full/4 {
			t.Errorf("half volume peaks at %v, and full at %v", half, full)
		}
		s.Close()
		s.Play(count)
		if d.heardAfter(0) != -1 {
			t.Error("a closed speaker plays on")
		}
	})
}

func TestABadDeviceIsSilentAndBlocksNobody(t *testing.T) {
	for name, d := range map[string]*fakeDevice{
		"absent": {openErr: errors.New("none")}, "unplugged": {resumeErr: errors.New("gone")}, "slow": {opensIn: 2 * restAfter},
	} {
		withSpeaker(t, d, func(t *testing.T, s *Speaker) {
			s.Play(count)
			d.heardAfter(0)
			d.heardAfter(restAfter)
			for range 1000 {
				s.Play(count)
			}
			if d.heardAfter(restAfter) > 0 || d.connections != 1 {
				t.Errorf("the %s device plays, or was opened %d times", name, d.connections)
			}
		})
	}
}

func TestANilSpeakerIsSilent(*testing.T) {
	var s *Speaker
	s.SetVolume(1)
	s.Play(count)
	s.Close()
}
