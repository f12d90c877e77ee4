package catalogue

import (
	"context"
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/layout/export/png"
	"binarybook/layout/model"
	paper "binarybook/layout/page"
)

// made is a spec's finished pages.
type made struct {
	spec *spec.Spec
	output.Contents
	wordless bool // they are drawn with bars for their words
}

// load reads a spec in memory, beside the stand-ins for a picture and a puzzle of the user's.
func load(ctx context.Context, memory *files.Memory, text string) (*books.Publication, error) {
	for name, content := range map[string]string{standInName: standIn, sampleName: sample, "sample.yaml": text} {
		if err := memory.Put(name, []byte(content)); err != nil {
			return nil, err
		}
	}
	return books.Load(ctx, memory, nil, "sample.yaml")
}

func makePages(ctx context.Context, text string) (made, error) {
	loaded, err := load(ctx, new(files.Memory), text)
	if err != nil {
		return made{}, err
	}
	contents, err := loaded.Draw(ctx, source.Request{NoLock: true})
	return made{spec: loaded.Spec(), Contents: contents}, err
}

// shot names one page of what a spec makes.
type shot func(made) (document *model.Document, index int)

func page(number int) shot {
	return func(m made) (*model.Document, int) { return m.Main.Documents[0].Pages, number - 1 }
}

// sheetOf is the first page of one of a term's sets.
func sheetOf(set int) shot {
	return func(m made) (*model.Document, int) { return m.Sets[set-1].Item.Documents[0].Pages, 0 }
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
	sheet := document.Page(index)
	if m.wordless {
		sheet.Items = barred(sheet.Items)
	}
	return png.Paint(sheet, int(math.Ceil(float64(pixels)/inches)))
}

// barred puts a bar in the place of each text that has a word in it.
func barred(items []paper.Item) []paper.Item {
	items = slices.Clone(items)
	for i, item := range items {
		switch item := item.(type) {
		case paper.Group:
			item.Items = barred(item.Items)
			items[i] = item
		case paper.Text:
			if height := 0.5 * item.Size; hasWord(item.Text) {
				bar := paper.Box{X: item.X, Y: item.Y - 1.2*height, W: item.Width, H: height}
				items[i] = paper.Rect{Box: bar, Radius: height / 2, Ink: item.Ink.Towards(paper.White, 0.3)}
			}
		}
	}
	return items
}

var hasWord = regexp.MustCompile(`\pL\pL`).MatchString
