package book

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// hintEntries sets the hints of one section. Every entry has the same room, since the plan comes before the puzzles.
type hintEntries struct {
	pen                    flow.Pen
	words                  *words.Words
	piece                  func(symbol engine.Symbol) flow.Block
	numberW, textW, yieldW float64
}

func (p *Plan) hintEntries(s model.Section, pen flow.Pen) (h hintEntries, widest string) {
	t := p.theme
	h = hintEntries{pen: pen, words: t.Words, piece: func(symbol engine.Symbol) flow.Block { return t.Pieces.InLine(pen, symbol) }}
	h.numberW = pen.Bold().Width(strconv.Itoa(t.Widest(len(p.Places)))) + pen.Size*0.7
	column := 0
	for i := range s.Width {
		if pen.Width(words.Column(i)) > pen.Width(words.Column(column)) {
			column = i
		}
	}
	row := t.Widest(s.Height) - 1
	h.yieldW = pen.Width(words.Cell(engine.Cell{Row: row, Col: column})) + pen.Size*0.3 + max(h.piece(engine.Zero).W, h.piece(engine.One).W)
	for _, level := range model.SyllabusOf(true, s).Levels {
		level = min(level, engine.Master)
		low := level
		if s.Own != nil { // an opening move may be of any technique
			low = engine.Beginner
		}
		for _, technique := range teach.Techniques(low, level, p.book.Distinct, s.Signs) {
			for _, line := range []engine.Line{{Index: row}, {Column: true, Index: column}} {
				if text := h.text(teach.Hint{Line: line, Technique: technique}); pen.Width(text) > pen.Width(widest) {
					widest = text
				}
			}
		}
	}
	return h, widest
}

func (h hintEntries) text(hint teach.Hint) string {
	return words.Capital(h.words.Say("hint", "line", h.words.Line(hint.Line), "technique", h.words.Say(hint.Technique.String())))
}

func (h hintEntries) entry(number, puzzlePage int, hints []teach.Hint) flow.Block {
	lines := make([]flow.Block, len(hints))
	for i, hint := range hints {
		yield := flow.Apart(h.yieldW, flow.Start, h.pen.Label(words.Cell(hint.Fill.Cell)), h.piece(hint.Fill.Symbol))
		lines[i] = flow.Row(h.pen.Size, flow.Start, h.pen.Text(h.text(hint), h.textW).Padded(h.textW, 0), yield)
	}
	label := h.pen.Bold().Label(strconv.Itoa(number)).LinkedTo(puzzlePage).Padded(h.numberW, 0)
	return flow.Row(0, flow.Start, label, flow.Stack(flow.Start, lines...))
}

// hintPages is the hints set with one pen.
type hintPages struct {
	in     columns
	blocks []flow.Block
	entry  func(block int, puzzles []engine.Puzzle) flow.Block
	puzzle []int // the index of each block's, or -1 for a heading
}

// planHints sets the hints in the largest type that takes no more pages than small type.
func (p *Plan) planHints() {
	const sizeStep = 0.5
	t := p.theme
	c := p.open(t.Words.Say("hints"), t.Words.Say("hints-intro"))
	hints := p.hintsWith(c, t.Small())
	fewest := p.pagesFor(hints.in, hints.blocks)
	for size := t.Body().Size; size > t.Small().Size; size -= sizeStep {
		larger := p.hintsWith(c, t.Small().At(size))
		if p.pagesFor(larger.in, larger.blocks) <= fewest {
			hints = larger
			break
		}
	}
	for i, number := range p.pourLate(c, hints.in, hints.blocks, hints.entry) {
		p.hintPages[hints.puzzle[i]] = number
	}
}

func (p *Plan) hintsWith(c *chapter, pen flow.Pen) hintPages {
	t := p.theme
	sets, widest, need := make([]hintEntries, len(p.book.Sections)), make([]string, len(p.book.Sections)), 0.0
	for i, s := range p.book.Sections {
		sets[i], widest[i] = p.hintEntries(s, pen)
		need = max(need, sets[i].numberW+pen.Width(widest[i])+pen.Size+sets[i].yieldW+1)
	}
	in := p.columnsOf(c, max(1, pack.Count(p.live.W, need, p.columnGap())), p.live.W)
	in.spread = true
	var sections, indexes []int
	var blocks []flow.Block
	add := func(section, puzzle int, block flow.Block) {
		sections, indexes, blocks = append(sections, section), append(indexes, puzzle), append(blocks, block)
	}
	pad := pen.Size * 0.3
	for i, s := range p.book.Sections {
		h := &sets[i]
		h.textW = in.W - h.numberW - h.pen.Size - h.yieldW
		lines := len(h.pen.Lines(widest[i], h.textW))
		if lines > 1 { // a narrower hint may still break worse than the widest
			lines = max(lines, len(h.pen.Lines(widest[i], h.textW*0.7)))
		}
		if len(p.book.Sections) > 1 {
			add(i, -1, p.subhead(i, in.W))
		}
		room := flow.Space(in.W, t.Furniture.Hairline(0).H+pad+float64(lines*teach.MostHints(s.Level))*h.pen.LineHeight()).SpaceBefore(pad)
		room.Give = pen.Size * 0.8
		for k := range s.Count {
			add(i, p.puzzlesBefore(i)+k, room)
		}
	}
	rule := t.Furniture.Divide(in.W)
	return hintPages{in: in, blocks: blocks, puzzle: indexes, entry: func(i int, puzzles []engine.Puzzle) flow.Block {
		index := indexes[i]
		if index < 0 {
			return blocks[i]
		}
		entry := sets[sections[i]].entry(index+1, p.Places[index].Page, teach.Hints(puzzles[index]))
		return flow.Stack(flow.Start, rule, entry.SpaceBefore(pad))
	}}
}
