package books

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/supply"
	"binarybook/layout"
)

// target is the main output file, split at its extension.
type target struct{ stem, ext string }

func targetOf(path string) target {
	return target{strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)}
}

func (t target) path() string { return t.stem + t.ext }

func (t target) format() string { return strings.ToLower(strings.TrimPrefix(t.ext, ".")) }

// beside returns the target of a companion file, such as NAME-key.pdf.
func (t target) beside(suffix string) target { return target{t.stem + "-" + suffix, t.ext} }

var formats = []string{"pdf", "svg", "png", "json", "html"}

// target returns the file to write, having made sure that it can be.
func (b *build) target() (target, error) {
	t := targetOf(cmp.Or(b.Output, b.spec.Name()+".pdf"))
	if err := b.files.Probe(t.path()); err != nil {
		return t, err
	}
	if !slices.Contains(formats, t.format()) {
		return t, diag.WrongOption("end its name in .pdf, .svg, .png, .json or .html", "the output %s is of no known format", t.path())
	}
	return t, nil
}

// file is one to be written.
type file struct {
	path  string
	write func(io.Writer) error
}

// filesOf returns the files that hold a document. A format with one page a file numbers them, if there are several.
func (b *build) filesOf(ctx context.Context, d *layout.Document, t target) (files []file) {
	if t.format() == "pdf" {
		return []file{{t.path(), func(w io.Writer) error { return d.WritePDF(ctx, w) }}}
	}
	for i := range d.Pages() {
		path := t.path()
		if d.Pages() > 1 {
			path = t.beside(fmt.Sprintf("%0*d", len(strconv.Itoa(d.Pages())), i+1)).path()
		}
		files = append(files, file{path, func(w io.Writer) error {
			if t.format() == "svg" {
				return d.WriteSVG(w, i)
			}
			err := d.WritePNG(w, i, b.spec.DPI)
			if errors.Is(err, layout.ErrTooManyPixels) {
				return b.problemAt("dpi", "set a lower dpi", "%v", err)
			}
			return err
		}})
	}
	return files
}

// write writes files side by side. They take their places when the build ends well.
func (b *build) write(ctx context.Context, files ...file) error {
	const mostAtOnce = 4 // each may hold a large picture
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	done := supply.Progress(b.Progress).Counter("files", len(files))
	supply.Each(min(supply.Cores(b.Jobs), mostAtOnce), len(files), func(i int) {
		if ctx.Err() != nil {
			return
		}
		if err := b.files.Write(files[i].path, files[i].write); err != nil {
			stop(err)
		}
		done()
	})
	for _, f := range files {
		b.result.Files = append(b.result.Files, f.path)
	}
	return context.Cause(ctx)
}
