package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// FormatOf returns a name's extension in small letters, and whether a sink can write it.
func FormatOf(path string) (name string, known bool) {
	name = targetOf(path).format()
	return name, IsPaged(name) || name == "json" || name == "html"
}

// IsPaged reports whether a format holds an item's documents.
func IsPaged(format string) bool { return format == "pdf" || format == "svg" || format == "png" }

func (s *Sink) filesOf(ctx context.Context, item Item, t target) []file {
	switch t.format() {
	case "json":
		return []file{{t.path(), writeRecords(item)}}
	case "html":
		if note := problem.Note("exercises-left-out"); item.Exercises != nil && !slices.ContainsFunc(s.notes, note.Same) {
			s.notes = append(s.notes, note)
		}
		return []file{{t.path(), item.Web}}
	case "pdf":
		return s.pdfFiles(ctx, item, t)
	}
	return s.pictureFiles(ctx, item, t)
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

// pictureFiles serves a format with one page a file. It numbers the files, if there are several.
func (s *Sink) pictureFiles(ctx context.Context, item Item, t target) (files []file) {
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
			files = append(files, file{name.path(), s.pageWriter(ctx, t.format(), d.Pages, i)})
		}
	}
	return files
}

// pageWriter writes one page as a picture. As a PDF, it must be the document's only one.
func (s *Sink) pageWriter(ctx context.Context, format string, d *model.Document, page int) func(io.Writer) error {
	return func(w io.Writer) error {
		switch format {
		case "svg":
			return d.WriteSVG(w, page)
		case "pdf":
			return d.WritePDF(ctx, w, nil)
		}
		err := d.WritePNG(w, page, s.spec.DPI)
		if tooLarge, ok := errors.AsType[*problem.Problem](err); ok {
			return tooLarge.At(s.spec.Place(tooLarge.Key))
		}
		return err
	}
}
