// Package pdf writes pages as a PDF file. It alone imports fpdf.
package pdf

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"strconv"
	"time"

	"github.com/go-pdf/fpdf"

	"binarybook/fonts"
	"binarybook/layout/internal/page"
)

// Options are what a PDF holds besides its pages.
type Options struct {
	Title, Author string
	Language      string // a two-letter code
	ActualSize    bool   // ask the viewer not to scale the pages when printing
	NoLinks       bool   // nor bookmarks
	NoMetadata    bool
}

// Write writes the pages, which must be at least one. The same pages give the same bytes.
func Write(ctx context.Context, out io.Writer, pages iter.Seq[page.Page], o Options) error {
	w := writer{noLinks: o.NoLinks, names: map[*fonts.Face]string{}, links: map[int]int{}}
	for p := range pages {
		if w.pdf == nil {
			w.pdf = newFile(p, o)
		}
		if err := guarded(func() error { w.page(p); return cmp.Or(ctx.Err(), w.pdf.Error()) }); err != nil {
			return err
		}
	}
	return guarded(func() error { return w.pdf.Output(&finisher{out, o}) })
}

// guarded is for calls into fpdf, which panics on some damage in a font that only shows when it is embedded.
func guarded(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the PDF could not be made, most likely because a font file is damaged (%v)", cause)
		}
	}()
	return call()
}

func newFile(first page.Page, o Options) *fpdf.Fpdf {
	f := fpdf.NewCustom(&fpdf.InitType{OrientationStr: "P", UnitStr: "pt", Size: fpdf.SizeType{Wd: first.W, Ht: first.H}})
	f.SetAutoPageBreak(false, 0)
	f.SetCatalogSort(true)
	// fpdf takes a zero date to mean now. The finisher blanks these.
	f.SetCreationDate(time.Unix(0, 0).UTC())
	f.SetModificationDate(time.Unix(0, 0).UTC())
	f.SetProducer("", false)
	if !o.NoMetadata {
		f.SetProducer("binarybook", false)
		f.SetLang(o.Language)
		if o.Title != "" {
			f.SetTitle(o.Title, true)
		}
		if o.Author != "" {
			f.SetAuthor(o.Author, true)
		}
	}
	return f
}

type writer struct {
	pdf     *fpdf.Fpdf
	noLinks bool
	names   map[*fonts.Face]string
	links   map[int]int // by page number

	family *fonts.Family
	height float64
	face   *fonts.Face // the current one, with size
	size   float64
	raw    []byte // drawing commands not yet handed to fpdf
}

func (w *writer) page(p page.Page) {
	w.pdf.AddPageFormat("P", fpdf.SizeType{Wd: p.W, Ht: p.H})
	w.family, w.height, w.face = p.Fonts, p.H, nil
	w.items(p.Items)
	w.flush()
	if w.noLinks {
		return
	}
	for _, title := range p.Bookmarks {
		if len(w.names) == 0 { // fpdf garbles a bookmark unless a font is current
			for g := range w.family.Set("0", fonts.Regular, 1) {
				w.useFont(g.Face, 1)
			}
		}
		w.pdf.Bookmark(title, 0, 0)
	}
}

func (w *writer) items(items []page.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Text:
			w.text(item)
		case page.Grid:
			w.grid(item)
		case page.Rect:
			w.rect(item)
		case page.Dot:
			w.dot(item)
		case page.Polygon:
			w.polygon(item)
		case page.Group:
			w.group(item)
		case page.Link:
			w.link(item)
		default:
			w.pdf.SetError(page.Unknown(item))
		}
	}
}

func (w *writer) link(l page.Link) {
	if w.noLinks {
		return
	}
	id, known := w.links[l.Page]
	if !known {
		id = w.pdf.AddLink()
		w.pdf.SetLink(id, 0, l.Page)
		w.links[l.Page] = id
	}
	w.pdf.Link(l.X, l.Y, l.W, l.H, id)
}

func (w *writer) useFont(face *fonts.Face, size float64) {
	name, known := w.names[face]
	if !known { // only now, since fpdf embeds every font that it is told of
		name = "face" + strconv.Itoa(len(w.names))
		w.names[face] = name
		w.pdf.AddUTF8FontFromBytes(name, "", face.Bytes())
	}
	if face != w.face || size != w.size {
		w.flush()
		w.pdf.SetFont(name, "", size)
		w.face, w.size = face, size
	}
}

func (w *writer) flush() {
	if len(w.raw) > 0 {
		w.pdf.RawWriteStr(string(w.raw))
		w.raw = w.raw[:0]
	}
}
