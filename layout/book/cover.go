package book

import (
	"slices"

	"binarybook/layout/cover"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/press"
	"binarybook/layout/teach"
)

// jacket returns the cover's shape. Printed at home, it is two pages with no spine and no bleed.
func (p *Plan) jacket() press.Jacket {
	if p.printer.OnDemand {
		return p.printer.Jacket(p.Width, p.Height, p.Spine)
	}
	return cover.Folded(p.Width, p.Height)
}

func (p *Plan) newWrap() *cover.Wrap {
	b, design := p.book, *p.book.Cover
	if puzzles := model.WithPuzzles(b.Sections); puzzles != nil {
		b.Sections = puzzles
	} else {
		design.HideCount, design.HideLevel = true, true
	}
	return cover.New(design, cover.Book{
		Style: b.Style, Printer: p.printer, Jacket: p.jacket(), Pages: p.Pages,
		Syllabus: model.SyllabusOf(b.Distinct, b.Sections...), Sections: b.Sections,
		Title: b.Title, Subtitle: b.Subtitle, Author: b.Author, Volume: b.Volume, ISBN: b.ISBN,
		Logo: b.Logo, Parts: slices.Concat(b.Front, b.Back),
	})
}

// planFrontCover makes the cover the first page of a book that no printer will wrap.
func (p *Plan) planFrontCover() {
	if p.book.Cover == nil || p.printer.OnDemand {
		return
	}
	p.add(&chapter{pages: 1, whole: func(art teach.Gallery) page.Page { return p.wrap.Front(art) }})
	if p.printer.Folded {
		p.addBlank()
	}
}

// planBackCover ends a booklet with the other half of its outer sheet.
func (p *Plan) planBackCover() {
	if p.book.Cover == nil || !p.printer.Folded {
		return
	}
	for last := len(p.chapters) - 1; p.chapters[last].blank; last-- {
		p.chapters, p.Pages = p.chapters[:last], p.Pages-1
	}
	p.addBlank() // the inside of the cover
	for (p.Pages+1)%p.printer.Multiple != 0 {
		p.addBlank()
	}
	p.add(&chapter{pages: 1, whole: func(art teach.Gallery) page.Page { return p.wrap.Back(art) }})
}

// CoverSize returns the size of the cover's one sheet: back, spine and front, with bleed.
func (p *Plan) CoverSize() (w, h float64) { return p.jacket().W, p.jacket().H }

// Covers returns the whole cover of a book that has one, and its front alone.
func (p *Plan) Covers(art teach.Gallery) (sheet, front *model.Document) {
	withBleed := p.pdfOptions()
	withBleed.Bleed = p.printer.Jacket(p.Width, p.Height, p.Spine).Back.X
	return model.NewDocument(1, withBleed, func(int) page.Page { return p.wrap.Sheet(art) }),
		model.NewDocument(1, p.pdfOptions(), func(int) page.Page { return p.wrap.Front(art) })
}
