package model

import (
	"io"

	"binarybook/layout/export/svg"
	"binarybook/layout/page"
	"binarybook/layout/preview"
)

// Show returns a document for the screen. It draws the first page, for its size.
func Show(d *Document) preview.Document {
	first := d.draw(0)
	return preview.Document{Pages: d.count, Width: first.W / page.MM, Height: first.H / page.MM, WriteSVG: func(w io.Writer, index int) error {
		if index == 0 {
			return svg.WriteCompact(w, first)
		}
		return svg.WriteCompact(w, d.draw(index))
	}}
}
