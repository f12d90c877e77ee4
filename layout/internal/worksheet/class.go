package worksheet

import (
	"io"
	"slices"

	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
)

// Class is sheets in the order in which they are handed out, each with the plan of its group.
type Class struct {
	Sheets []Sheet
	Plans  []*Plan
}

// Fill returns the class's sheets, and apart from them the key. Each answer is checked against the rules and its givens.
func (p *Plan) Fill(sheets []Sheet) (class, key *model.Document, err error) {
	return Class{sheets, slices.Repeat([]*Plan{p}, len(sheets))}.Fill()
}

// Fill returns the sheets, and apart from them the key. Each answer is checked against the rules and its givens.
func (c Class) Fill() (class, key *model.Document, err error) {
	var pages []func() page.Page
	for i, s := range c.Sheets {
		if err := model.Verify(s.Puzzles, len(c.Plans[i].PageOf)); err != nil {
			return nil, nil, err
		}
		for k := range c.Plans[i].Pages {
			pages = append(pages, func() page.Page { return c.Plans[i].drawPage(s, k) })
		}
	}
	class = model.NewDocument(len(pages), c.Plans[0].pdfOptions(), func(i int) page.Page { return pages[i]() })
	return class, c.key(), nil
}

// PagesOf returns the page of each puzzle of each sheet, counted from 1.
func (c Class) PagesOf() (pages [][]int) {
	before := 0
	for _, p := range c.Plans {
		own := slices.Clone(p.PageOf)
		for i := range own {
			own[i] += before
		}
		pages, before = append(pages, own), before+p.Pages
	}
	return pages
}

// WriteWeb writes the sheets as one page to play them on.
func (c Class) WriteWeb(w io.Writer) error { return c.Plans[0].WriteWeb(w, c.Sheets) }

func (c Class) key() *model.Document {
	if slices.ContainsFunc(c.Plans, func(p *Plan) bool { return p != c.Plans[0] }) {
		return c.Plans[0].key(nil)
	}
	return c.Plans[0].key(c.Sheets)
}
