package picture

import (
	"bytes"
	"encoding/binary"
)

// splitJPEG returns a file's EXIF data, and the file without its metadata or whatever follows its end.
// A phone puts there where the photograph was taken, which does not belong in a book.
func splitJPEG(data []byte) (bare, exif []byte) {
	const firstRestart, start, end, app0, adobe = 0xd0, 0xd8, 0xd9, 0xe0, 0xee
	for {
		at := bytes.IndexByte(data, 0xff)
		if at < 0 || at+2 > len(data) {
			return append(bare, data...), exif
		}
		bare, data = append(bare, data[:at]...), data[at:]
		marker, length := data[1], 2
		switch {
		case marker == end:
			return append(bare, data[:2]...), exif
		case marker == 0xff: // padding
			data = data[1:]
			continue
		case marker != 0 && (marker < firstRestart || marker > start) && len(data) >= 4:
			length = min(len(data), 2+max(2, int(binary.BigEndian.Uint16(data[2:]))))
		}
		if marker <= app0 || marker == adobe {
			bare = append(bare, data[:length]...)
		} else if found, is := bytes.CutPrefix(data[min(4, length):length], []byte("Exif\x00\x00")); is && exif == nil {
			exif = found
		}
		data = data[length:]
	}
}

func exifOfPNG(data []byte) []byte {
	const signature, overhead = 8, 12
	for data = data[signature:]; len(data) >= overhead; {
		length := int64(binary.BigEndian.Uint32(data))
		if length > int64(len(data)-overhead) {
			break
		}
		if string(data[4:8]) == "eXIf" {
			return data[8:][:length]
		}
		data = data[overhead+length:]
	}
	return nil
}

// orientation returns how a picture is stored, from 1 (upright, or not said) to 8.
func orientation(exif []byte) int {
	const tag, entrySize = 0x112, 12
	if len(exif) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	first := int64(order.Uint32(exif[4:])) + 2
	if first > int64(len(exif)) {
		return 1
	}
	for left, entry := order.Uint16(exif[first-2:]), exif[first:]; left > 0 && len(entry) >= entrySize; left-- {
		if value := order.Uint16(entry[8:]); order.Uint16(entry) == tag && value >= 1 && value <= 8 {
			return int(value)
		}
		entry = entry[entrySize:]
	}
	return 1
}
