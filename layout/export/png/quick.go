package png

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
)

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

// encodeTransparent writes each row as its difference from the one above. The standard encoder tries five ways
// on every row, which gains little on a grid and takes several times as long.
func encodeTransparent(pixels *image.RGBA) []byte {
	const eightBitsWithAlpha, fromAbove = "\x08\x06\x00\x00\x00", 2
	var packed bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed) // it fails only for an unknown level
	size := pixels.Rect.Size()
	above, row, difference := make([]byte, 4*size.X), make([]byte, 4*size.X), make([]byte, 1+4*size.X)
	difference[0] = fromAbove
	for y := range size.Y {
		copy(row, pixels.Pix[y*pixels.Stride:])
		for at := 3; at < len(row); at += 4 {
			if alpha := int(row[at]); alpha != 0 && alpha != 255 { // a file's colours are not scaled by their alpha
				for i := at - 3; i < at; i++ {
					row[i] = uint8(min(255, 255*int(row[i])/alpha))
				}
			}
		}
		if clear(difference[1:]); !bytes.Equal(row, above) {
			for i, v := range row {
				difference[1+i] = v - above[i]
			}
		}
		_, _ = compressor.Write(difference) // a buffer cannot fail
		above, row = row, above
	}
	_ = compressor.Close()
	header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y)), eightBitsWithAlpha...)
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header), chunk("IDAT", packed.Bytes()), chunk("IEND", nil))
}
