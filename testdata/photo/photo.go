// Package photo makes pictures for tests.
package photo

import (
	"bytes"
	"image"
	"image/png"

	"binarybook/layout/page"
	"binarybook/layout/picture"
)

// Of returns pixels as they are read from a PNG file.
func Of(pixels image.Image) *page.Picture {
	var file bytes.Buffer
	if err := png.Encode(&file, pixels); err != nil {
		panic(err)
	}
	read, err := picture.Read(file.Bytes())
	if err != nil {
		panic(err)
	}
	return read
}
