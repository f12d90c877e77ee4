package book

import (
	"sort"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/teach"
)

// chapter is a run of pages under one heading.
type chapter struct {
	title   string     // empty for pages with no heading, running head or folio
	opening flow.Block // the top of its first page, apart from the folio
	first   int
	pages   int
	spare   float64 // the height that poured text leaves on its last page

	whole     func(art teach.Gallery) page.Page // a cover, which draws all of its one page
	blank     bool
	repeats   bool                    // its pages between the first and the last are alike, but for their puzzles
	bare      bool                    // it has a bookmark, but no heading, running head or folio
	continues bool                    // from a divider, which has the bookmark
	running   func(number int) string // a page's running title, if that is not the chapter's
	// body draws what lies at the foot of the live area on one of its pages, counted from 0.
	body func(index int, f filling) flow.Block
}

// filling is all on a book's pages that its plan does not settle.
type filling struct {
	puzzles   []engine.Puzzle
	exercises []engine.Exercise
	art       teach.Gallery
}

func (p *Plan) add(c *chapter) {
	c.first = p.Pages + 1
	p.chapters = append(p.chapters, c)
	p.Pages += c.pages
}

func (p *Plan) addBare(body flow.Block) {
	p.add(&chapter{pages: 1, body: func(int, filling) flow.Block { return body }})
}

func (p *Plan) addBlank() {
	p.addBare(flow.Space(0, 0))
	p.chapters[len(p.chapters)-1].blank = true
}

// open starts a chapter with its heading, and under that a note, if there is one.
func (p *Plan) open(title, note string) *chapter {
	return &chapter{title: title, opening: p.heading(title, note)}
}

func (p *Plan) drawPage(number int, f filling) page.Page {
	sheet := page.Page{W: p.book.Paper.Width, H: p.book.Paper.Height, Fonts: p.theme.Fonts}
	live := p.bodyOf(number)
	c := p.chapters[sort.Search(len(p.chapters), func(i int) bool { return p.chapters[i].first > number })-1]
	if c.whole != nil {
		return c.whole(f.art)
	}
	if c.title != "" && number == c.first && !c.continues {
		sheet.Bookmarks = []string{c.title}
	}
	headed := c.title != "" && !c.bare
	if headed && number == c.first {
		c.opening.Draw(&sheet, live.X, live.Y)
	}
	body := c.body(number-c.first, f)
	body.Draw(&sheet, live.X, live.Bottom()-body.H)
	sheet.Enter(page.Tag{Role: page.Artifact})
	if headed { // last, so that text is copied in the order of reading
		p.drawFurniture(&sheet, c, number)
	}
	if !c.blank {
		p.theme.Furniture.DrawFooter(&sheet, p.liveOf(number))
	}
	return sheet
}
