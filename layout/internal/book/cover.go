package book

import (
	"binarybook/layout/internal/cover"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
)

// wrap is what the cover needs to know of the book.
func (p *Plan) wrap() *cover.Wrap {
	count, levels := p.summary()
	w := &cover.Wrap{
		Theme: p.theme, Printer: p.printer, Syllabus: p.syllabus, Sections: p.book.Sections,
		Title: p.book.Title, Subtitle: joined(p.volumeLabel(), p.book.Subtitle), Author: p.book.Author, Summary: joined(count, levels),
		Width: p.Width, Height: p.Height, Spine: p.Spine, Pages: p.Pages,
	}
	if p.book.Cover != nil {
		w.Cover = *p.book.Cover
	}
	return w
}

// CoverSize returns the size of the cover's one sheet: back, spine and front, with bleed.
func (p *Plan) CoverSize() (w, h float64) { return p.wrap().Size() }

// Cover returns the cover of a book that has one.
func (p *Plan) Cover() *model.Document {
	return model.NewDocument(1, p.coverPDFOptions(), func(int) page.Page {
		sheet, _ := cover.Draw(p.wrap()) // its faults came with the plan
		return sheet
	})
}

func (p *Plan) checkCover() {
	_, found := cover.Draw(p.wrap())
	p.faults = append(p.faults, found...)
}
