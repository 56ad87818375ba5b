package gifstream

import (
	"encoding/binary"
	"math/bits"
)

const (
	literalBits = 8
	clearCode   = 1 << literalBits
	endCode     = clearCode + 1
	lastCode    = 1<<12 - 1
)

// compressor is GIF's LZW. A patch spans two characters that may be a board apart, so nearly all
// of it is unchanged; compress/lzw would take those pixels one by one, and this leaps over them.
type compressor struct {
	longer  []uint16 // by a string's code and a pixel: the code of the two joined, or 0
	entries []int    // the places in longer that are filled, in order of their codes
	runs    []uint16 // runs[n] is the code of n+1 unchanged pixels

	output  []byte
	pending uint32
	held    int // bits in pending
}

// compress takes at least one pixel. Its result is good until the next call.
func (c *compressor) compress(pixels []uint8) []byte {
	if c.longer == nil {
		c.longer = make([]uint16, (lastCode+1)<<literalBits)
	}
	c.output, c.pending, c.held = c.output[:0], 0, 0
	c.forget()
	c.put(clearCode)
	for len(pixels) > 0 {
		code, length := c.longestKnown(pixels)
		c.put(code)
		pixels = pixels[length:]
		switch {
		case len(pixels) == 0:
			c.learn(code, unchanged) // a decoder counts a string here too, which may widen the end code
		case c.latestCode() == lastCode-1:
			c.learn(code, pixels[0])
			c.put(clearCode)
			c.forget()
		default:
			c.learn(code, pixels[0])
		}
	}
	c.put(endCode)
	if c.held > 0 {
		c.output = append(c.output, byte(c.pending))
	}
	return c.output
}

func (c *compressor) longestKnown(pixels []uint8) (code uint16, length int) {
	code, length = uint16(pixels[0]), 1
	if code == unchanged {
		length = leadingZeros(pixels[:min(len(pixels), len(c.runs))])
		code = c.runs[length-1]
	}
	for ; length < len(pixels); length++ {
		next := c.longer[int(code)<<literalBits|int(pixels[length])]
		if next == 0 {
			break
		}
		code = next
	}
	return code, length
}

func leadingZeros(pixels []uint8) (count int) {
	for count+8 <= len(pixels) && binary.LittleEndian.Uint64(pixels[count:]) == 0 {
		count += 8
	}
	for count < len(pixels) && pixels[count] == 0 {
		count++
	}
	return count
}

func (c *compressor) latestCode() uint16 { return uint16(endCode + len(c.entries)) }

func (c *compressor) learn(code uint16, pixel uint8) {
	entry := int(code)<<literalBits | int(pixel)
	c.entries = append(c.entries, entry)
	c.longer[entry] = c.latestCode()
	if pixel == unchanged && code == c.runs[len(c.runs)-1] {
		c.runs = append(c.runs, c.latestCode())
	}
}

func (c *compressor) forget() {
	for _, entry := range c.entries {
		c.longer[entry] = 0
	}
	c.entries, c.runs = c.entries[:0], append(c.runs[:0], unchanged)
}

func (c *compressor) put(code uint16) {
	c.pending |= uint32(code) << c.held
	for c.held += bits.Len16(c.latestCode()); c.held >= 8; c.held -= 8 {
		c.output, c.pending = append(c.output, byte(c.pending)), c.pending>>8
	}
}
