package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// format is one way to write an item.
type format struct {
	paged bool // it holds the documents
	files func(s *Sink, ctx context.Context, item Item, t target) []file
}

// formats is by extension.
var formats = map[string]format{
	"pdf": {true, (*Sink).pdfFiles},
	"svg": {true, pictureFiles((*Sink).writeSVG)},
	"png": {true, pictureFiles((*Sink).writePNG)},
	"json": {false, func(_ *Sink, _ context.Context, item Item, t target) []file {
		return []file{{t.path(), writeRecords(item.Records)}}
	}},
	"html": {false, func(_ *Sink, _ context.Context, item Item, t target) []file { return []file{{t.path(), item.Web}} }},
}

// FormatOf returns a name's extension in small letters, and whether a sink can write it.
func FormatOf(path string) (name string, known bool) {
	name = targetOf(path).format()
	_, known = formats[name]
	return name, known
}

func (s *Sink) pdfFiles(ctx context.Context, item Item, t target) (files []file) {
	for _, d := range item.Documents {
		var pageDone func()
		name := t.beside(d.Suffix)
		if name.path() == s.path && d.Pages.Pages() > 1 { // one long file says more than the count of files
			pageDone = s.progress.Counter("pages", d.Pages.Pages())
		}
		write := func(w io.Writer) error { return d.Pages.WritePDF(ctx, w, pageDone) }
		if d.PictureDPI > 0 {
			name.ext, write = ".png", func(w io.Writer) error { return d.Pages.WritePNG(w, 0, d.PictureDPI) }
		}
		files = append(files, file{name.path(), write})
	}
	return files
}

type pageWriter func(s *Sink, w io.Writer, d *model.Document, page int) error

// pictureFiles serves a format with one page a file. It numbers the files, if there are several.
func pictureFiles(write pageWriter) func(*Sink, context.Context, Item, target) []file {
	return func(s *Sink, _ context.Context, item Item, t target) (files []file) {
		for _, d := range item.Documents {
			if d.OnlyPDF {
				if d.PictureDPI == 0 {
					s.notes = append(s.notes, problem.Note("only-beside-pdf", "document", d.Suffix))
				}
				continue
			}
			count := d.Pages.Pages()
			for i := range count {
				name := t.beside(d.Suffix)
				if count > 1 {
					name = name.beside(fmt.Sprintf("%0*d", len(strconv.Itoa(count)), i+1))
				}
				files = append(files, file{name.path(), func(w io.Writer) error { return write(s, w, d.Pages, i) }})
			}
		}
		return files
	}
}

func (s *Sink) writeSVG(w io.Writer, d *model.Document, page int) error { return d.WriteSVG(w, page) }

func (s *Sink) writePNG(w io.Writer, d *model.Document, page int) error {
	return s.placed(d.WritePNG(w, page, s.spec.DPI))
}

// placed puts the problem of a picture that is too large at its key in the spec.
func (s *Sink) placed(err error) error {
	if tooLarge, ok := errors.AsType[*problem.Problem](err); ok {
		return tooLarge.At(s.spec.Place(tooLarge.Key))
	}
	return err
}
