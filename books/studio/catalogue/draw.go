package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"

	"binarybook/books/book"
	"binarybook/books/files"
	"binarybook/books/inputs"
	"binarybook/books/newspaper"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/books/worksheet"
	"binarybook/layout/model"
)

// made is a spec's finished pages.
type made struct {
	spec *spec.Spec
	output.Contents
}

// open reads a spec in memory, beside the stand-in for a picture of the user's. Its source has no lock, and so needs no closing.
func open(ctx context.Context, text string) (*inputs.Inputs, *source.Source, error) {
	memory := new(files.Memory)
	file, err := memory.Create(standInName)
	if err == nil {
		_, err = io.WriteString(file, standIn)
		err = errors.Join(err, file.Close())
	}
	parsed, problems := spec.Parse(memory, "sample.yaml", text)
	if err = cmp.Or(err, problems.Err()); err != nil {
		return nil, nil, err
	}
	in := inputs.New(memory, parsed, problems)
	in.Read(ctx)
	src, err := in.OpenSource(ctx, source.Options{NoLock: true})
	return in, src, cmp.Or(err, in.Problems.Err())
}

func makePages(ctx context.Context, text string) (made, error) {
	in, src, err := open(ctx, text)
	if err != nil {
		return made{}, err
	}
	var build func(context.Context, *source.Source, source.Request) (output.Contents, error)
	switch in.Spec.Kind {
	case spec.KindWorksheet:
		build = worksheet.New(ctx, in).Build
	case spec.KindNewspaper:
		build = newspaper.New(ctx, in).Build
	default:
		build = book.New(ctx, in).Build
	}
	if err := in.Problems.Err(); err != nil {
		return made{}, err
	}
	contents, err := build(ctx, src, source.Request{})
	return made{in.Spec, contents}, err
}

// shot names one page of what a spec makes.
type shot func(made) (document *model.Document, index int)

func page(number int) shot {
	return func(m made) (*model.Document, int) { return m.Main.Documents[0].Pages, number - 1 }
}

// pageOf is the page that holds a puzzle.
func pageOf(puzzle int) shot {
	return func(m made) (*model.Document, int) { return page(m.Main.Records[puzzle-1].Page)(m) }
}

// beside is the first page of another file, such as the key.
func beside(suffix string) shot {
	return func(m made) (*model.Document, int) {
		for _, d := range m.Main.Documents {
			if d.Suffix == suffix {
				return d.Pages, 0
			}
		}
		return nil, 0
	}
}

func panel(date string) shot {
	return func(m made) (*model.Document, int) {
		for _, e := range m.Folder {
			if e.Name == date+".pdf" {
				return e.Item.Documents[0].Pages, 0
			}
		}
		return nil, 0
	}
}

// draw gives a page at about so many pixels high.
func (m made) draw(s shot, pixels int) (image.Image, error) {
	document, index := s(m)
	if document == nil || index >= document.Pages() {
		return nil, fmt.Errorf("%q has no such page to draw", m.spec.Title)
	}
	inches := m.spec.Paper.Height / units.Inch
	if m.spec.Newspaper != nil {
		inches = m.spec.Newspaper.Width / units.Inch
	}
	var file bytes.Buffer
	if err := document.WritePNG(&file, index, int(math.Ceil(float64(pixels)/inches))); err != nil {
		return nil, err
	}
	return png.Decode(&file)
}
