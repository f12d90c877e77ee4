package picture

import (
	"bytes"
	"encoding/binary"

	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/pngmeta"
	"github.com/kovidgoyal/imaging/prism/meta/webpmeta"
)

var exifMark = []byte("Exif\x00\x00")

func metadataOfJPEG(data []byte) (*meta.Data, error) {
	_, exif, profile := splitJPEG(data)
	about := new(meta.Data)
	about.SetExifData(exif)
	about.SetICCProfileData(profile)
	return about, nil
}

func metadataOfPNG(data []byte) (*meta.Data, error) {
	about, err := pngmeta.ExtractMetadata(bytes.NewReader(data))
	if err == nil {
		about.SetExifData(exifOfPNG(data))
	}
	return about, err
}

func metadataOfWebP(data []byte) (*meta.Data, error) {
	return webpmeta.ExtractMetadata(bytes.NewReader(data))
}

// splitJPEG returns a file without its metadata or whatever follows its end, and its EXIF data and colour profile.
// A phone puts there where the photograph was taken, which does not belong in a book.
func splitJPEG(data []byte) (bare, exif, profile []byte) {
	const numbering = 2 // of a part of the profile
	const firstRestart, start, end, app0, adobe = 0xd0, 0xd8, 0xd9, 0xe0, 0xee
	for {
		at := bytes.IndexByte(data, 0xff)
		if at < 0 || at+2 > len(data) {
			return append(bare, data...), exif, profile
		}
		bare, data = append(bare, data[:at]...), data[at:]
		marker, length := data[1], 2
		switch {
		case marker == end:
			return append(bare, data[:2]...), exif, profile
		case marker == 0xff: // padding
			data = data[1:]
			continue
		case marker != 0 && (marker < firstRestart || marker > start) && len(data) >= 4:
			length = min(len(data), 2+max(2, int(binary.BigEndian.Uint16(data[2:]))))
		}
		body := data[min(4, length):length]
		if marker <= app0 || marker == adobe {
			bare = append(bare, data[:length]...)
		} else if bytes.HasPrefix(body, exifMark) && exif == nil {
			exif = body
		} else if part, is := bytes.CutPrefix(body, []byte("ICC_PROFILE\x00")); is && len(part) > numbering {
			profile = append(profile, part[numbering:]...)
		}
		data = data[length:]
	}
}

// exifOfPNG looks past the pixels too, where the library does not.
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
// It reads that tag alone: the library refuses a photograph for a flaw in any other.
func orientation(exif []byte) int {
	const tag, entrySize = 0x112, 12
	exif = bytes.TrimPrefix(exif, exifMark)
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
