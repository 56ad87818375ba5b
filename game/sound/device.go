package sound

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// buffered is how far the device reads ahead, and how far we mix ahead of that.
const buffered = 40 * time.Millisecond

// device drains a stream, except while it is suspended.
type device interface {
	Suspend() error
	Resume() error
	Err() error
}

type otoDevice struct {
	*oto.Context
	player *oto.Player // it stops if it is collected
}

func openDevice(stream io.Reader) (device, error) {
	hushDrivers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: buffered, ApplicationName: "Tail Panic",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(stream)
	player.SetBufferSize(samplesIn(buffered.Seconds()) * frameBytes)
	player.Play()
	return otoDevice{context, player}, nil
}
