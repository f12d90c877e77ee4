package book

import (
	"sort"
	"strconv"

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
	bare      bool                    // it has a bookmark, but no heading, running head or folio
	continues bool                    // from a divider, which has the bookmark
	running   func(number int) string // a page's running title, if that is not the chapter's
	// body draws what lies at the foot of the live area on one of its pages, counted from 0.
	body func(index int, f filling) flow.Block
}

// filling is all on a book's pages that its plan does not settle.
type filling struct {
	puzzles []engine.Puzzle
	art     teach.Gallery
}

func (p *Plan) add(c *chapter) {
	c.first = p.Pages + 1
	p.chapters, p.Pages = append(p.chapters, c), p.Pages+c.pages
}

func (p *Plan) addBare(body flow.Block) {
	p.add(&chapter{pages: 1, body: func(int, filling) flow.Block { return body }})
}

func (p *Plan) addBlank() {
	p.addBare(flow.Space(0, 0))
	p.chapters[len(p.chapters)-1].blank = true
}

// headWidth is the room between the places of the folio on a left and a right page.
func (p *Plan) headWidth() float64 {
	pen := p.theme.Small().Bold()
	return p.live.W - 2*(pen.Width(strconv.Itoa(p.widestFolio))+pen.Size)
}

// open starts a chapter: its heading over a rule, and under that a note, if there is one.
func (p *Plan) open(title, note string) *chapter {
	t := p.theme
	if !t.Look.Plain {
		return &chapter{title: title, opening: p.heading(title, note)}
	}
	pen := t.Heading().Centered()
	pen = pen.Shrunk(title, p.headWidth(), pen.LineHeight(), max(t.Body().Size+1.5, t.LeastType))
	heading := pen.Balanced(title, p.headWidth())
	if heading.H > 3*pen.LineHeight() {
		heading = pen.Clipped(title, p.headWidth())
	}
	rows := []flow.Block{heading.In(p.live.W, t.Heading().LineHeight(), flow.Middle, flow.End), t.Hairline(p.live.W).SpaceBefore(1.5)}
	if note != "" {
		pen := t.Small().Centered()
		if !t.LargePrint {
			pen.Style = t.Italic()
		}
		rows = append(rows, pen.Balanced(note, p.live.W).SpaceBefore(2))
	}
	return &chapter{title: title, opening: flow.Stack(flow.Start, rows...)}
}

// below returns the height left under the top of a page.
func (p *Plan) below(top flow.Block) float64 {
	if !p.theme.Look.Plain {
		return p.live.H - top.H
	}
	return p.live.H - top.H - 0.8*p.theme.Small().Size
}

// headroom is the further space between the top of a page and text, which only large pages can spare.
func (p *Plan) headroom() float64 {
	if !p.theme.Look.Plain {
		return 0
	}
	return max(0, min(12, (p.live.H-540)/15))
}

// runningHead is the top of a chapter's later pages. Its text and rule lie where the heading's do.
func (p *Plan) runningHead(title string) flow.Block {
	if !p.theme.Look.Plain || title == "" {
		return flow.Space(0, 0)
	}
	return flow.Stack(flow.Start, p.onHeadLine(p.theme.Quiet(p.theme.Small()).Clipped(title, p.headWidth())).Centered(p.live.W),
		p.theme.Hairline(p.live.W).SpaceBefore(1.5))
}

// onHeadLine drops a small label to the baseline of a heading.
func (p *Plan) onHeadLine(label flow.Block) flow.Block {
	heading, small := p.theme.Heading(), p.theme.Small()
	return flow.Block{W: label.W, H: heading.LineHeight(), Draw: func(on *page.Page, x, y float64) {
		label.Draw(on, x, y+heading.Baseline()-small.Baseline())
	}}
}

func (p *Plan) drawPage(number int, f filling) (sheet page.Page) {
	sheet = page.Page{W: p.book.Paper.Width, H: p.book.Paper.Height, Fonts: p.theme.Fonts}
	live := p.bodyOf(number)
	c := p.chapters[sort.Search(len(p.chapters), func(i int) bool { return p.chapters[i].first > number })-1]
	if c.whole != nil {
		return c.whole(f.art)
	}
	if c.title != "" && number == c.first && !c.continues {
		sheet.Bookmarks = []string{c.title}
	}
	if c.title != "" && !c.bare {
		top := c.opening
		if number != c.first {
			top = p.runningHead(c.title)
		}
		top.Draw(&sheet, live.X, live.Y)
		if p.theme.Look.Plain {
			folio := p.onHeadLine(p.theme.Small().Bold().Label(strconv.Itoa(number)))
			folio.In(live.W, 0, flow.Align(number%2), flow.Start).Draw(&sheet, live.X, live.Y)
		} else {
			defer p.drawFurniture(&sheet, c, number) // last, so that text is copied in the order of reading
		}
	}
	body := c.body(number-c.first, f)
	body.Draw(&sheet, live.X, live.Bottom()-body.H)
	return sheet
}
