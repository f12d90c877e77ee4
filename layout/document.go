package layout

import (
	"context"
	"io"
	"iter"

	"binarybook/layout/internal/page"
	"binarybook/layout/internal/pdf"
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
