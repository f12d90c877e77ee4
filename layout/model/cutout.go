package model

import (
	"context"
	"io"

	"binarybook/layout/export/pdf"
	"binarybook/layout/export/png"
	"binarybook/layout/page"
)

// Cutout is one picture with no paper behind it. It is drawn only while it is being written.
type Cutout struct{ document *Document }

// NewCutout returns a cutout. The title is for screen readers.
func NewCutout(title string, draw func() page.Page) Cutout {
	return Cutout{NewDocument(1, pdf.Options{Title: title, NoLinks: true}, func(int) page.Page { return draw() })}
}

// WritePDF writes it as a page of its own size.
func (c Cutout) WritePDF(ctx context.Context, w io.Writer) error {
	return c.document.WritePDF(ctx, w, nil)
}

// WriteSVG writes it with its text as outlines.
func (c Cutout) WriteSVG(w io.Writer) error { return c.document.WriteSVG(w, 0) }

// WritePNG writes it at so many dots an inch.
func (c Cutout) WritePNG(w io.Writer, dpi int) error {
	return png.WriteTransparent(w, c.document.draw(0), dpi)
}
