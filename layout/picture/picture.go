// Package picture reads PNG, JPEG and simple SVG files, and makes changed copies of pictures.
package picture

import (
	"bytes"

	"binarybook/layout/page"
)

// Error is why a file cannot be used. Problem is a sentence about "the picture", without the file's name.
type Error struct{ Problem, Fix string }

func (e *Error) Error() string { return e.Problem + "; " + e.Fix }

// MostBytes is the size of the largest file that Read takes.
const MostBytes = 200_000_000

const saveAgain = "save it as PNG or JPEG"

// Read returns the picture in a file, whose kind it tells from the content. Any error is an *Error.
func Read(data []byte) (*page.Picture, error) {
	has := func(at int, mark string) bool { return len(data) >= at && bytes.HasPrefix(data[at:], []byte(mark)) }
	switch {
	case len(data) == 0:
		return nil, &Error{"the picture is an empty file", saveAgain}
	case len(data) > MostBytes:
		return nil, &Error{"the picture is larger than the limit of 200 MB", "save a smaller copy"}
	case has(0, "\x89PNG"):
		return readPNG(data)
	case has(0, "\xff\xd8"):
		return readJPEG(data)
	case bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("<")):
		return readSVG(data)
	}
	for _, other := range []struct {
		at         int
		mark, name string
	}{
		{4, "ftypavi", "an AVIF"}, {4, "ftyphe", "a HEIC"}, {4, "ftypmif", "a HEIC"}, {8, "WEBP", "a WebP"}, {0, "GIF8", "a GIF"},
		{0, "%PDF", "a PDF"}, {0, "%!PS", "an EPS"}, {0, "II*\x00", "a TIFF"}, {0, "MM\x00*", "a TIFF"}, {0, "BM", "a BMP"},
		{0, "8BPS", "a Photoshop"}, {0, "\x1f\x8b", "a compressed"},
	} {
		if has(other.at, other.mark) {
			return nil, &Error{"the picture is " + other.name + " file, which cannot be read", saveAgain}
		}
	}
	return nil, &Error{"the picture is not a PNG, JPEG or SVG file", saveAgain}
}

func damaged(kind string) error {
	return &Error{"the picture is a damaged or unusual " + kind + " file", "open it in a picture editor and save it again"}
}
