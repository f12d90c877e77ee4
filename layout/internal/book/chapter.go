package book

import (
	"slices"
	"sort"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
)

// chapter is a run of pages under one heading.
type chapter struct {
	title   string     // empty for pages with no heading, running head or folio
	opening flow.Block // the top of its first page, apart from the folio
	first   int
	pages   int
	// body draws what lies at the foot of the live area on one of its pages, counted from 0.
	body func(index int, puzzles []engine.Puzzle) flow.Block
}

func (p *Plan) add(c *chapter) {
	c.first = p.Pages + 1
	p.chapters, p.Pages = append(p.chapters, c), p.Pages+c.pages
}

func (p *Plan) addBare(body flow.Block) {
	p.add(&chapter{pages: 1, body: func(int, []engine.Puzzle) flow.Block { return body }})
}

func (p *Plan) addBlank() { p.addBare(flow.Space(0, 0)) }

// headWidth is the room between the places of the folio on a left and a right page.
func (p *Plan) headWidth() float64 {
	pen := p.theme.Small().Bold()
	return p.live.W - 2*(pen.Width(strconv.Itoa(p.widestFolio))+pen.Size)
}

// open starts a chapter: its heading over a rule, and under that a note, if there is one.
func (p *Plan) open(title, note string) *chapter {
	t := p.theme
	pen := t.Heading().Centered()
	pen = pen.Shrunk(title, p.headWidth(), pen.LineHeight(), max(t.Body().Size+1.5, t.LeastType))
	heading := pen.Balanced(title, p.headWidth())
	if heading.H > 3*pen.LineHeight() {
		heading = pen.Clipped(title, p.headWidth())
	}
	rows := []flow.Block{heading.In(p.live.W, t.Heading().LineHeight(), flow.Middle, flow.End), t.Hairline(p.live.W).After(1.5)}
	if note != "" {
		pen := t.Small().Centered()
		if !t.LargePrint {
			pen.Style = t.Italic()
		}
		rows = append(rows, pen.Balanced(note, p.live.W).After(2))
	}
	return &chapter{title: title, opening: flow.Stack(flow.Start, rows...)}
}

// below returns the height left under the top of a page.
func (p *Plan) below(top flow.Block) float64 { return p.live.H - top.H - 0.8*p.theme.Small().Size }

// headroom is the further space between the top of a page and text, which only large pages can spare.
func (p *Plan) headroom() float64 { return max(0, min(12, (p.live.H-540)/15)) }

// runningHead is the top of a chapter's later pages. Its text and rule lie where the heading's do.
func (p *Plan) runningHead(title string) flow.Block {
	return flow.Stack(flow.Start, p.onHeadLine(p.theme.Quiet(p.theme.Small()).Clipped(title, p.headWidth())).Centered(p.live.W),
		p.theme.Hairline(p.live.W).After(1.5))
}

// onHeadLine drops a small label to the baseline of a heading.
func (p *Plan) onHeadLine(label flow.Block) flow.Block {
	heading, small := p.theme.Heading(), p.theme.Small()
	return flow.Block{W: label.W, H: heading.LineHeight(), Draw: func(on *page.Page, x, y float64) {
		label.Draw(on, x, y+heading.Baseline()-small.Baseline())
	}}
}

func (p *Plan) drawPage(number int, puzzles []engine.Puzzle) page.Page {
	sheet := page.Page{W: p.book.Paper.Width, H: p.book.Paper.Height, Fonts: p.theme.Fonts}
	live := model.Live(p.book.Paper, p.Margins, number)
	c := p.chapters[sort.Search(len(p.chapters), func(i int) bool { return p.chapters[i].first > number })-1]
	if c.title != "" {
		top := c.opening
		if number == c.first {
			sheet.Bookmarks = []string{c.title}
		} else {
			top = p.runningHead(c.title)
		}
		top.Draw(&sheet, live.X, live.Y)
		folio := p.onHeadLine(p.theme.Small().Bold().Label(strconv.Itoa(number)))
		folio.In(live.W, 0, flow.Align(number%2), flow.Start).Draw(&sheet, live.X, live.Y)
	}
	body := c.body(number-c.first, puzzles)
	body.Draw(&sheet, live.X, live.Bottom()-body.H)
	return sheet
}

// columns is how a chapter's text stands on its pages.
type columns struct {
	parts.Column
	count int
	gap   float64
	even  bool // a thin last page takes some of the one before
}

// columnsOf divides the page under a chapter's heading into equal columns, none wider than widest.
func (p *Plan) columnsOf(c *chapter, count int, widest float64) columns {
	gap := 2 * p.theme.Body().Size
	return columns{parts.Column{W: min(widest, (p.live.W+gap)/float64(count)-gap), H: p.below(c.opening) - p.headroom()}, count, gap, false}
}

// pour runs blocks through a chapter's columns, adds it to the book, and returns the page of each block.
func (p *Plan) pour(c *chapter, in columns, blocks []flow.Block) (pageOf []int) {
	return p.pourLate(c, in, blocks, func(i int, _ []engine.Puzzle) flow.Block { return blocks[i] })
}

// pourLate is pour for blocks that only stand in for the real ones, which come with the puzzles.
func (p *Plan) pourLate(c *chapter, in columns, blocks []flow.Block, real func(i int, puzzles []engine.Puzzle) flow.Block) (pageOf []int) {
	later := p.below(p.runningHead(c.title)) - p.headroom()
	height := func(column int) float64 {
		if column < in.count {
			return in.H
		}
		return later
	}
	poured := flow.Pour(blocks, height)
	c.pages = max(1, flow.Needed(len(poured), in.count))
	balance := func(from, n int) {
		tail := len(slices.Concat(poured[from:]...))
		poured = append(poured[:from], flow.Balance(blocks[len(blocks)-tail:], n, height(from))...)
	}
	if last := (c.pages - 1) * in.count; in.count > 1 && len(poured) > 0 {
		balance(last, in.count)
	} else if in.even && last > 0 && flow.Stack(flow.Start, poured[last]...).H < later/4 {
		balance(last-1, 2)
	}
	starts, overflows := make([]int, len(poured)+1), false
	for i, column := range poured {
		starts[i+1] = starts[i] + len(column)
		stack := flow.Stack(flow.Start, column...)
		overflows = overflows || stack.H > height(i)+1e-3 || stack.W > in.W+1e-3
		for range column {
			pageOf = append(pageOf, p.Pages+1+i/in.count)
		}
	}
	if overflows {
		p.faults.Fail("page.size", "the page is too small for %q", c.title).
			Fix("use larger paper or smaller margins, or leave that part out of front or back")
	}
	c.body = func(index int, puzzles []engine.Puzzle) flow.Block {
		row := make([]flow.Block, in.count)
		for k := range row {
			var column []flow.Block
			if i := index*in.count + k; i < len(poured) {
				for j := starts[i]; j < starts[i+1]; j++ {
					column = append(column, real(j, puzzles).In(0, blocks[j].H, flow.Start, flow.Start).After(blocks[j].Before))
				}
			}
			row[k] = flow.Stack(flow.Start, column...).In(in.W, 0, flow.Start, flow.Start)
		}
		return flow.Row(in.gap, flow.Start, row...).In(p.live.W, height(index*in.count), flow.Middle, flow.Start)
	}
	p.add(c)
	return pageOf
}
