package model

import (
	"io"

	"binarybook/internal/screen"
	"binarybook/layout/internal/export/svg"
	"binarybook/layout/internal/page"
)

// Show returns a document for the screen. It draws the first page, for its size.
func Show(d *Document) screen.Document {
	first := d.draw(0)
	return screen.Document{Pages: d.count, Width: first.W / page.MM, Height: first.H / page.MM, WriteSVG: func(w io.Writer, index int) error {
		if index == 0 {
			return svg.WriteCompact(w, first)
		}
		return svg.WriteCompact(w, d.draw(index))
	}}
}
