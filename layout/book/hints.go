package book

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// The spaces among the hints, in ems.
const (
	hintGap    = 0.55 // the least between two hints
	listGap    = 1.6  // between two lists that stand abreast
	listPad    = 0.22 // above and below a list
	numberGap  = 0.8  // after a puzzle's number
	headingPad = 0.4  // under a section's name
)

// hintPages is the whole part, set with one pen.
type hintPages struct {
	blocks []flow.Block
	starts map[int][]int // by block, the indexes of the puzzles whose lists start in it
}

// planHints sets the hints in the largest type that takes no more pages than small type.
func (p *Plan) planHints() {
	const sizeStep = 0.5
	t := p.theme
	c := p.open(t.Words.Say("hints"), "")
	in := p.columnsOf(c, 1, p.live.W)
	if p.Draft { // the part at its shortest, so that the real book has every fault that the draft has
		p.pour(c, in, nil)
		return
	}
	opening := lesson.Typesetter{Theme: t, Column: in.Column, Syllabus: p.syllabus}.Hints(slices.Concat(p.book.Hints...))
	set := p.hintsWith(t.Small(), in, opening)
	fewest := p.pagesFor(in, set.blocks)
	for size := t.Small().Size + sizeStep; size <= t.Body().Size; size += sizeStep {
		larger := p.hintsWith(t.Small().At(size), in, opening)
		if p.pagesFor(in, larger.blocks) > fewest {
			break
		}
		set = larger
	}
	for block, number := range p.pour(c, in, set.blocks) {
		for _, index := range set.starts[block] {
			p.hintPages[index] = number
		}
	}
	c.running, c.repeats = p.hintsOn, true
}

// hintsOn returns the running title of a page of hints, which says whose they are.
func (p *Plan) hintsOn(number int) string {
	first, last := len(p.Places), 0
	for index, on := range p.hintPages {
		if on == number {
			first, last = min(first, index), max(last, index)
		}
	}
	if last <= first {
		return p.theme.Words.Say("hints")
	}
	return fmt.Sprintf("%s %d–%d", p.theme.Words.Say("hints"), first+1, last+1)
}

func (p *Plan) hintsWith(pen flow.Pen, in columns, opening []flow.Block) hintPages {
	set := hintPages{blocks: slices.Clone(opening), starts: map[int][]int{}}
	for section := range p.book.Sections {
		table := p.hintTableOf(section, pen, in)
		if len(table.lists) == 0 {
			continue
		}
		before := 1.5 * pen.Size
		if len(p.book.Sections) > 1 {
			set.blocks, before = append(set.blocks, p.subhead(section, in.W)), headingPad*pen.Size
		}
		abreast := table.abreast()
		start := len(set.blocks)
		for row := range slices.Chunk(table.lists, abreast) {
			for _, list := range row {
				set.starts[len(set.blocks)] = append(set.starts[len(set.blocks)], list.index)
			}
			set.blocks, before = append(set.blocks, flow.Spaced(before, table.row(row, abreast))...), listPad*pen.Size
		}
		flow.As(page.List, set.blocks[start:])
	}
	return set
}

// hintList is one puzzle's hints.
type hintList struct {
	index, page int // of the puzzle
	hints       []measuredHint
}

type measuredHint struct {
	text  string
	width float64
}

// hintTable is one section's lists. Their hints stand at tab stops, so that the eye can run along them and down.
type hintTable struct {
	in          columns
	pen         flow.Pen
	em          float64
	lists       []hintList
	indent, tab float64 // the least from a list's edge to its first hint, and from one stop to the next
	widest      float64 // of its hints; one that names other lines may take several stops
	rule        func(width float64) flow.Block
}

func (p *Plan) hintTableOf(section int, pen flow.Pen, in columns) hintTable {
	t, first := p.theme, p.puzzlesBefore(section)
	table := hintTable{in: in, pen: pen, em: pen.Size, rule: t.Furniture.Divide}
	table.indent = pen.Bold().Width(strconv.Itoa(t.Widest(len(p.Places)))) + numberGap*pen.Size
	measure := func(text string) measuredHint { return measuredHint{text, pen.Width(text)} }
	for index := first; index < first+p.book.Sections[section].Count; index++ {
		list := hintList{index: index, page: p.Places[index].Page}
		for _, hint := range p.book.Hints[index] {
			whole := measure(words.Hint(hint))
			short := whole
			if hint.Twins != nil {
				short = measure(words.Hint(engine.Hint{Cell: hint.Cell, Line: hint.Line, Signs: hint.Signs}))
			}
			table.tab, table.widest = max(table.tab, short.width+hintGap*pen.Size), max(table.widest, whole.width)
			list.hints = append(list.hints, whole)
		}
		if list.hints != nil {
			table.lists = append(table.lists, list)
		}
	}
	return table
}

// width returns that of each of so many lists abreast.
func (t hintTable) width(abreast int) float64 { return pack.Share(t.in.W, abreast, listGap*t.em) }

// abreast returns how many lists to set side by side. One under the other is easiest to search, so more must save paper.
func (t hintTable) abreast() int {
	const most, fewestStops, worthwhile = 4, 3, 0.8
	best, least := 1, math.Inf(1)
	for n := 1; n <= most; n++ {
		height, tallest := 0.0, 0.0
		for row := range slices.Chunk(t.lists, n) {
			h := 0.0
			for _, list := range row {
				h = max(h, t.above()+float64(len(t.broken(list, t.width(n))))*t.pen.LineHeight())
			}
			height, tallest = height+h, max(tallest, h)
		}
		if n > 1 && (t.width(n)-t.indent < max(t.widest, fewestStops*t.tab-hintGap*t.em) || tallest > t.in.H/3) {
			break
		}
		if height < worthwhile*least {
			best, least = n, height
		}
	}
	return best
}

// row sets lists side by side. A list that stands alone and is longer than a page runs on to the next.
func (t hintTable) row(lists []hintList, abreast int) []flow.Block {
	if abreast == 1 {
		return flow.Together(t.in.H, t.lines(lists[0], t.in.W))
	}
	stacks := make([]flow.Block, len(lists))
	for i, list := range lists {
		stacks[i] = flow.Stack(flow.Start, t.lines(list, t.width(abreast))...)
	}
	return []flow.Block{flow.Row(listGap*t.em, flow.Start, stacks...)}
}

// above is the room for the rule over a list.
func (t hintTable) above() float64 { return t.rule(0).H + listPad*t.em }

// stops returns the distance between the tab stops in a width, and how many a line has.
func (t hintTable) stops(width float64) (tab float64, count int) {
	room := width - t.indent + hintGap*t.em // the last hint of a line needs no gap
	count = max(1, int(room/t.tab))
	return room / float64(count), count
}

func (t hintTable) stopsTaken(h measuredHint, tab float64) int {
	return int(math.Ceil((h.width + hintGap*t.em - flow.Slack) / tab))
}

// broken returns the hints of each line of a list.
func (t hintTable) broken(list hintList, width float64) (lines [][]measuredHint) {
	tab, count := t.stops(width)
	start, taken := 0, 0
	for i, hint := range list.hints {
		if taken += t.stopsTaken(hint, tab); taken > count && i > start {
			lines, start, taken = append(lines, list.hints[start:i]), i, t.stopsTaken(hint, tab)
		}
	}
	return append(lines, list.hints[start:])
}

// lines sets a list in a width, under a rule. A book has thousands of hints, so each is set only when it is drawn.
func (t hintTable) lines(list hintList, width float64) (lines []flow.Block) {
	tab, _ := t.stops(width)
	for i, hints := range t.broken(list, width) {
		top, stops := 0.0, 0
		if i == 0 {
			top = t.above()
		}
		for _, hint := range hints {
			stops += t.stopsTaken(hint, tab)
		}
		line := flow.Block{W: max(width, t.indent+float64(stops)*tab-hintGap*t.em), H: top + t.pen.LineHeight()}
		line.Draw = func(p *page.Page, x, y float64) {
			if i == 0 {
				t.rule(width).Draw(p, x, y)
				t.pen.Bold().Label(strconv.Itoa(list.index+1)).LinkedTo(list.page).As(page.ListLabel).Draw(p, x, y+top)
			}
			outer := p.Enter(page.Tag{Role: page.ListBody, Continues: i > 0})
			for _, hint := range hints {
				t.pen.Label(hint.text).Draw(p, x+t.indent, y+top)
				x += tab * float64(t.stopsTaken(hint, tab))
			}
			p.Tag = outer
		}
		lines = append(lines, line)
	}
	return flow.As(page.ListItem, lines)
}
