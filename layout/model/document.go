// Package model holds what every kind of publication is described with, and the document that it becomes.
package model

import (
	"context"
	"io"
	"iter"
	"runtime"

	"binarybook/layout/export/pdf"
	"binarybook/layout/export/png"
	"binarybook/layout/export/svg"
	"binarybook/layout/page"
	"binarybook/layout/preview"
)

// Document is finished pages. Each is drawn only while it is being written.
type Document struct {
	count   int
	draw    func(index int) page.Page
	options pdf.Options
	cutout  bool // there is no paper behind it
}

// NewDocument returns a document of so many pages, counted from 0.
func NewDocument(count int, options pdf.Options, draw func(index int) page.Page) *Document {
	return &Document{count: count, draw: draw, options: options}
}

// NewCutout returns one picture with no paper behind it. The title is for screen readers.
func NewCutout(title string, draw func() page.Page) *Document {
	return &Document{count: 1, draw: func(int) page.Page { return draw() }, options: pdf.Options{Title: title, NoLinks: true}, cutout: true}
}

// Pages returns how many pages there are.
func (d *Document) Pages() int { return d.count }

// Page draws one, counted from 0.
func (d *Document) Page(index int) page.Page { return d.draw(index) }

// PagesOf yields a document's pages.
func PagesOf(d *Document) iter.Seq[page.Page] {
	return func(yield func(page.Page) bool) {
		for i := range d.count {
			if !yield(d.draw(i)) {
				return
			}
		}
	}
}

// WritePDF writes all the pages, and calls pageDone after each unless it is nil. The same document gives the same bytes.
func (d *Document) WritePDF(ctx context.Context, w io.Writer, pageDone func()) error {
	return pdf.Write(ctx, w, func(yield func(page.Page) bool) {
		for p := range drawnAhead(d) {
			if !yield(p) {
				return
			}
			if pageDone != nil {
				pageDone()
			}
		}
	}, d.options)
}

// drawnAhead is PagesOf, with the next few pages drawn while one is being written.
func drawnAhead(d *Document) iter.Seq[page.Page] {
	if d.count < 8 || runtime.GOMAXPROCS(0) == 1 { // with one core, as in a browser, a panic then reaches the caller
		return PagesOf(d)
	}
	return func(yield func(page.Page) bool) {
		drawn, stop := make(chan page.Page, 16), make(chan struct{})
		defer close(stop)
		go func() {
			defer close(drawn)
			for p := range PagesOf(d) {
				select {
				case drawn <- p:
				case <-stop:
					return
				}
			}
		}()
		for p := range drawn {
			if !yield(p) {
				return
			}
		}
	}
}

// WriteSVG writes one page, counted from 0, with its text as outlines.
func (d *Document) WriteSVG(w io.Writer, index int) error {
	return svg.Write(w, d.draw(index), d.options.Title)
}

// WritePNG writes one page, counted from 0, at so many dots an inch.
func (d *Document) WritePNG(w io.Writer, index, dpi int) error {
	return png.Write(w, d.draw(index), dpi, d.cutout)
}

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
