package layout

import (
	"context"
	"io"
	"iter"

	"binarybook/layout/internal/page"
	"binarybook/layout/internal/pdf"
	"binarybook/layout/internal/png"
	"binarybook/layout/internal/svg"
)

// Document is finished pages. Each is drawn only while it is being written.
type Document struct {
	count   int
	draw    func(index int) page.Page
	options pdf.Options
}

// Pages returns how many pages there are.
func (d *Document) Pages() int { return d.count }

func (d *Document) all() iter.Seq[page.Page] {
	return func(yield func(page.Page) bool) {
		for i := 0; i < d.count && yield(d.draw(i)); i++ {
		}
	}
}

// WritePDF writes all the pages. The same document gives the same bytes.
func (d *Document) WritePDF(ctx context.Context, w io.Writer) error {
	return pdf.Write(ctx, w, d.all(), d.options)
}

// WriteSVG writes one page, counted from 0, with its text as outlines.
func (d *Document) WriteSVG(w io.Writer, index int) error {
	return svg.Write(w, d.draw(index), d.options.Title)
}

// ErrTooManyPixels is what WritePNG wraps when the picture would take too much memory.
var ErrTooManyPixels = png.ErrTooLarge

// WritePNG writes one page, counted from 0, in shades of grey at so many dots an inch.
func (d *Document) WritePNG(w io.Writer, index, dpi int) error {
	return png.Write(w, d.draw(index), dpi)
}
