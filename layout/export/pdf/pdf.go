// Package pdf writes pages as a PDF file. It alone imports fpdf.
//
// fpdf keeps the pages and bookmarks. It cannot shape text, read most fonts or write tags, so the drawing commands are
// written here, and the fonts, links and structure are added to its finished file.
package pdf

import (
	"cmp"
	"context"
	"io"
	"iter"
	"sync"
	"time"

	"github.com/go-pdf/fpdf"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Options are what a PDF holds besides its pages.
type Options struct {
	Title, Author string
	Language      string // a two-letter code
	ActualSize    bool   // ask the viewer not to scale the pages when printing
	NoLinks       bool   // nor bookmarks
	NoMetadata    bool   // but for what PDF/X cannot do without
	Tagged        bool   // write PDF/UA-1, unless it is PDF/X

	X1a      bool    // write PDF/X-1a:2001, which has no links, no language and no wishes for the viewer
	LimitInk bool    // hold even a picture's own plates to 240%
	Bleed    float64 // what is trimmed off each edge; only PDF/X records it
}

// Write writes the pages, which must be at least one. The same pages give the same bytes.
func Write(ctx context.Context, out io.Writer, pages iter.Seq[page.Page], o Options) error {
	o.NoLinks, o.Tagged = o.NoLinks || o.X1a, o.Tagged && !o.X1a
	w := &writer{options: o, fonts: subsets{byFace: map[*fonts.Face]*subset{}}}
	w.pictures = pictures{byLook: map[look]*object{}, glyphs: map[fitting][]layerGlyph{}}
	for p := range pages {
		if w.pdf == nil {
			w.pdf = newFile(p, o)
		}
		w.page(p)
		if err := cmp.Or(ctx.Err(), w.pdf.Error()); err != nil {
			return err
		}
	}
	return w.pdf.Output(writerFunc(func(data []byte) (int, error) { return len(data), w.finish(ctx, data, out) }))
}

func newFile(first page.Page, o Options) *fpdf.Fpdf {
	f := fpdf.NewCustom(&fpdf.InitType{OrientationStr: "P", UnitStr: "pt", Size: fpdf.SizeType{Wd: first.W, Ht: first.H}})
	f.SetAutoPageBreak(false, 0)
	f.SetCatalogSort(true)
	f.SetCompression(false) // its pages stay empty
	// fpdf takes a zero date to mean now. finish takes these out.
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
	pdf      *fpdf.Fpdf
	options  Options
	fonts    subsets
	pictures pictures

	family *fonts.Family
	height float64
	font   *subset // the current one, with size
	size   float64
	raw    []byte // the page's drawing commands so far

	contents []func() string // of each page, compressed while later ones are drawn
	sheets   []page.Box      // of each page
	links    []link
	marker
}

var commandBuffers = sync.Pool{New: func() any { return new([]byte) }}

func (w *writer) page(p page.Page) {
	w.pdf.AddPageFormat("P", fpdf.SizeType{Wd: p.W, Ht: p.H})
	w.family, w.height, w.font, w.marks = p.Fonts, p.H, nil, 0
	w.sheets = append(w.sheets, page.Box{W: p.W, H: p.H})
	if len(w.contents) > 0 {
		go w.contents[len(w.contents)-1]()
	}
	commands := commandBuffers.Get().(*[]byte)
	w.raw = (*commands)[:0]
	w.items(p.Items, paper)
	w.endMark()
	*commands = w.raw
	w.contents = append(w.contents, sync.OnceValue(func() string {
		defer commandBuffers.Put(commands)
		return stream(&quickCompressors, "", *commands)
	}))
	if w.options.NoLinks {
		return
	}
	for _, title := range p.Bookmarks {
		w.pdf.Bookmark("\xfe\xff"+string(bigEndian(title)), 0, 0)
	}
}

func (w *writer) items(items []page.Item, below beneath) {
	var drawn int
	under := beneath(func(box page.Box) ground { return below(box).with(items[:drawn], box) })
	for i, item := range items {
		drawn = i
		switch item.(type) {
		case page.Group, page.Link:
		default:
			if w.options.Tagged {
				w.mark(item)
			}
		}
		switch item := item.(type) {
		case page.Text:
			w.text(item, w.open != nil && w.open != artifact && (i+1 == len(items) || !page.Adjoin(item, items[i+1])))
		case page.Grid:
			w.grid(item, under)
		case page.Rect:
			w.rect(item)
		case page.Polygon:
			w.polygon(item)
		case page.Image:
			w.image(item, under)
		case page.Group:
			w.group(item, under)
		case page.Link:
			w.link(item)
		default:
			w.pdf.SetError(page.Unknown(item))
		}
	}
}
