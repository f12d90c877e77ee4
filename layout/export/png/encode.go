package png

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

// This file writes each row as its difference from the one above, which on a page is nearly all zeros.
// The standard encoder tries five ways on every row, and takes ten times as long.

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

// colourTypes are by the number of channels.
var colourTypes = [...]byte{1: 0, 2: 4, 3: 2, 4: 6}

var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // it fails only for an unknown level
	return compressor
}}

func (c *canvas) encode(dpi int) []byte {
	const fromAbove, inMetres = 2, 1
	packed := bytes.NewBufferString("\x78\x01") // zlib's header
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(packed)
	stride, sum := c.size.X*c.channels, checksum{low: 1}
	above, difference := make([]byte, stride), make([]byte, 1+stride)
	for row := range slices.Chunk(c.pixels, stride) {
		clear(difference)
		difference[0] = fromAbove
		sum.add(difference[:1])
		subtract(difference[1:], row, above, &sum)
		_, _ = compressor.Write(difference) // a buffer cannot fail
		above = row
	}
	_ = compressor.Close()
	pair := func(a, b int) []byte {
		return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(a)), uint32(b))
	}
	perMetre := int(math.Round(float64(dpi) / 0.0254))
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"),
		chunk("IHDR", append(pair(c.size.X, c.size.Y), 8, colourTypes[c.channels], 0, 0, 0)),
		chunk("pHYs", append(pair(perMetre, perMetre), inMetres)),
		chunk("IDAT", binary.BigEndian.AppendUint32(packed.Bytes(), uint32(sum.high<<16|sum.low))), chunk("IEND", nil))
}

// subtract fills in a difference that starts as zeros, and passes over the stretches that are alike.
func subtract(difference, row, above []byte, sum *checksum) {
	const stretch = 32
	done := 0
	for at := 0; at < len(row); at += stretch {
		end := min(at+stretch, len(row))
		if bytes.Equal(row[at:end], above[at:end]) {
			continue
		}
		for i := at; i < end; i++ {
			difference[i] = row[i] - above[i]
		}
		sum.addZeros(at - done)
		sum.add(difference[at:end])
		done = end
	}
	sum.addZeros(len(row) - done)
}

// checksum is zlib's Adler-32. Reading the zeros for it would take nearly as long as compressing them.
type checksum struct{ low, high uint64 }

const modulus = 65521

func (s *checksum) addZeros(n int) { s.high = (s.high + uint64(n)*s.low) % modulus }

func (s *checksum) add(data []byte) {
	low, high := s.low, s.high
	for _, b := range data {
		low += uint64(b)
		high += low
	}
	s.low, s.high = low%modulus, high%modulus
}
