// Package picture reads PNG, JPEG, WebP, GIF and SVG files, and makes changed copies of pictures.
package picture

import (
	"bytes"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// Read returns the picture in a file, whose kind it tells from the content.
func Read(data []byte) (*page.Picture, error) {
	return Open(data, func() ([]byte, error) { return data, nil })
}

// Open is Read for a file that is not to stay in memory: load gives the same data again whenever a photograph is printed.
func Open(data []byte, load func() ([]byte, error)) (*page.Picture, error) {
	const webpFlags, animated = 20, 2
	has := func(at int, mark string) bool { return len(data) >= at && bytes.HasPrefix(data[at:], []byte(mark)) }
	switch {
	case len(data) == 0:
		return nil, problem.Fault("picture-empty")
	case has(0, "\x89PNG"):
		return readRaster(pngFormat, data, load)
	case has(0, "\xff\xd8"):
		return readRaster(jpegFormat, data, load)
	case has(8, "WEBPVP8X") && len(data) > webpFlags && data[webpFlags]&animated != 0:
		return nil, problem.Fault("picture-animated")
	case has(0, "RIFF") && has(8, "WEBP"):
		return readRaster(webpFormat, data, load)
	case has(0, "GIF8"):
		return readRaster(gifFormat, data, load)
	case bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("<")):
		return readSVG(data)
	case has(0, "\x1f\x8b"):
		return nil, problem.Fault("picture-compressed")
	}
	for _, other := range []struct {
		at         int
		mark, name string
	}{
		{4, "ftypavi", "AVIF"}, {4, "ftyphe", "HEIC"}, {4, "ftypmif", "HEIC"},
		{0, "%PDF", "PDF"}, {0, "%!PS", "EPS"}, {0, "II*\x00", "TIFF"}, {0, "MM\x00*", "TIFF"}, {0, "BM", "BMP"},
		{0, "8BPS", "Photoshop"},
	} {
		if has(other.at, other.mark) {
			return nil, problem.Fault("picture-of-other-kind", "kind", other.name)
		}
	}
	return nil, problem.Fault("not-a-picture")
}

func damaged(kind string) error { return problem.Fault("picture-damaged", "kind", kind) }
