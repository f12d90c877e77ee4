package book

import (
	"slices"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/parts"
)

// The cells of answers grow by steps, up to a limit.
const answerStep, largestAnswerCell = mm / 10, 9 * mm

// answerRun is a book's answers in number order, in rows that run on from section to section.
type answerRun struct {
	plan  *Plan
	in    columns
	sizes []*answerSize
	heads []flow.Block // one for each section, or none; a heading starts a new row

	// The answers to the exercises and the secrets come last, and do not grow.
	lastRows   []rowOfAnswers
	lastBlocks []flow.Block
}

// answerSize is the figure that all answers of one width and height share.
type answerSize struct {
	parts.Figure
	answerKind
}

type answerKind struct {
	cols, rows    int
	marked, dated bool // such answers need larger cells or captions
}

func (p *Plan) answerKinds(section int) (kinds []answerKind) {
	s := p.book.Sections[section]
	for _, part := range s.Unmixed() {
		kinds = append(kinds, answerKind{part.Width, part.Height, p.isMarked(section), isDated(s)})
	}
	return kinds
}

// rowOfAnswers is answers side by side. With neither figures nor exercises, it stands for a heading or a line of text.
type rowOfAnswers struct {
	first   int // the index of its first puzzle
	figures []parts.Figure
	places  pack.Row
	gap     pack.Size

	exercises []Place                  // in place of figures
	draw      func(filling) flow.Block // nil for a heading
}

// tightestAnswers returns the answers with their least cells. Misfit is a section whose answers fit on no page, or -1.
func (p *Plan) tightestAnswers(in columns) (run *answerRun, misfit int) {
	run = &answerRun{plan: p, in: in}
	run.lastRows, run.lastBlocks = p.lastAnswers()
	for index, s := range p.book.Sections {
		for _, kind := range p.answerKinds(index) {
			if s.Count == 0 || run.sizeOf(kind) != nil {
				continue
			}
			height := p.live.H
			if index == 0 { // it starts under the chapter's heading
				height = in.H
			}
			marked := p.leastMarkedCell(index)
			figure := p.answerSizer(kind.cols, kind.rows, kind.marked, kind.dated).Fit(in.W, height, max(marked, p.theme.Grids.PackedAnswerCell()))
			if figure.Cell < max(marked, p.theme.Grids.AnswerLimits().Least) {
				return nil, index
			}
			run.sizes = append(run.sizes, &answerSize{figure, kind})
		}
	}
	return run, -1
}

func (r *answerRun) sizeOf(kind answerKind) *answerSize {
	if at := slices.IndexFunc(r.sizes, func(size *answerSize) bool { return size.answerKind == kind }); at >= 0 {
		return r.sizes[at]
	}
	return nil
}

// spreadOver adds headings and grows the cells, each size in its turn, as far as so many pages hold them.
func (r *answerRun) spreadOver(pages int) {
	if sections := r.plan.book.Sections; len(sections) > 1 {
		for i := range sections {
			r.heads = append(r.heads, r.plan.subhead(i, r.in.W))
		}
		if !r.fitsOn(pages) {
			r.heads = nil
		}
	}
	for growing := slices.Clone(r.sizes); len(growing) > 0; {
		growing = slices.DeleteFunc(growing, func(size *answerSize) bool {
			return !r.grow(size, min(largestAnswerCell, size.Cell+answerStep), pages)
		})
	}
}

// grow gives a size a larger cell, and reports whether the pages had room for that.
func (r *answerRun) grow(size *answerSize, cell float64, pages int) bool {
	before := size.Figure
	size.Figure = size.Fit(r.in.W, r.plan.live.H, cell)
	if size.Cell > before.Cell+flow.Slack && r.fitsOn(pages) {
		return true
	}
	size.Figure = before
	return false
}

// fitsOn reports whether so many pages hold the answers, with no heading left at the foot of one.
func (r *answerRun) fitsOn(pages int) bool {
	_, blocks := r.rows()
	height := r.plan.heights(r.in)
	poured := flow.Pour(blocks, height)
	for i, column := range poured {
		if column[len(column)-1].Keep || flow.Height(column) > height(i)+flow.Slack {
			return false
		}
	}
	return len(poured) <= pages
}

// rows returns the rows, and the room that each takes.
func (r *answerRun) rows() (rows []rowOfAnswers, blocks []flow.Block) {
	next := 0
	for index, s := range r.plan.book.Sections {
		if s.Count == 0 {
			continue
		}
		if r.heads != nil {
			rows, blocks = append(rows, rowOfAnswers{}), append(blocks, r.heads[index])
		}
		kinds := r.plan.answerKinds(index)
		gap := r.plan.answerRoom(0, r.sizeOf(kinds[0]).Cell).Gap
		for i := range s.Count {
			size := r.sizeOf(kinds[i%len(kinds)])
			if len(rows) == 0 || !rows[len(rows)-1].hasRoomFor(size.Figure, r.in.W) {
				block := flow.Space(r.in.W, 0)
				block.Before, block.Give = gap.H, answerGive
				if len(blocks) > 0 && blocks[len(blocks)-1].Keep {
					block.Before, block.Give = r.plan.theme.Small().Size/3, 0
				}
				rows, blocks = append(rows, rowOfAnswers{first: next, gap: gap}), append(blocks, block)
			}
			row, block := &rows[len(rows)-1], &blocks[len(blocks)-1]
			row.add(size.Figure)
			block.H = max(block.H, size.H)
			next++
		}
	}
	return append(rows, r.lastRows...), append(blocks, r.lastBlocks...)
}

// fillPages grows the cells on each page that still has room. Every answer stays in its row and on its page.
func (r *answerRun) fillPages(rows []rowOfAnswers, blocks []flow.Block) {
	height := r.plan.heights(r.in)
	poured := flow.Pour(blocks, height)
	if last := len(poured) - 1; last > 0 && flow.Height(poured[last]) < r.in.thin*height(last) {
		poured = poured[:last-1] // the last two will share their rows
	}
	for i, column := range poured {
		n := len(column)
		for grown := true; grown; {
			grown = r.growPage(rows[:n], blocks[:n], height(i))
		}
		rows, blocks = rows[n:], blocks[n:]
	}
}

// growPage makes the least cells of a page a step larger, and reports whether it had room for that.
func (r *answerRun) growPage(rows []rowOfAnswers, blocks []flow.Block, height float64) bool {
	cell := parts.Unlimited
	for _, row := range rows {
		for _, figure := range row.figures {
			cell = min(cell, figure.Cell+answerStep)
		}
	}
	if cell > largestAnswerCell {
		return false
	}
	larger, taller := slices.Clone(rows), slices.Clone(blocks)
	for i, row := range rows {
		if len(row.figures) == 0 {
			continue
		}
		larger[i] = r.withCell(row, cell)
		size := larger[i].places.Size(larger[i].gap.W)
		if size.W > r.in.W {
			return false
		}
		taller[i].H = max(taller[i].H, size.H)
	}
	if flow.Height(taller) > height {
		return false
	}
	copy(rows, larger)
	copy(blocks, taller)
	return true
}

// withCell returns a row with no cell under a size, whether or not it fits.
func (r *answerRun) withCell(row rowOfAnswers, cell float64) rowOfAnswers {
	larger := rowOfAnswers{first: row.first, gap: r.plan.answerRoom(0, max(cell, row.figures[0].Cell)).Gap}
	for _, figure := range row.figures {
		larger.add(figure.Fit(parts.Unlimited, parts.Unlimited, max(cell, figure.Cell)))
	}
	return larger
}

func (row *rowOfAnswers) add(figure parts.Figure) {
	row.figures, row.places = append(row.figures, figure), append(row.places, figure.Size)
}

func (row *rowOfAnswers) hasRoomFor(figure parts.Figure, width float64) bool {
	return len(row.places) > 0 && append(row.places, figure.Size).Fits(width, row.gap.W)
}

// draw sets a row. One that is not full keeps the places of a full one.
func (r *answerRun) draw(row rowOfAnswers, puzzles []engine.Puzzle) flow.Block {
	row.places = slices.Clone(row.places) // pages may be drawn at the same time
	for last := row.figures[len(row.figures)-1]; row.hasRoomFor(last, r.in.W); {
		row.places = append(row.places, last.Size)
	}
	layout := pack.Layout{Pattern: pack.Table(len(row.places), 1), Figures: row.places, Gap: row.gap}
	return flow.Placed(layout, pack.Size{W: r.in.W, H: layout.Size().H}, 0, len(row.figures), func(i int) flow.Block {
		return r.plan.answer(row.figures[i], row.first+i, puzzles)
	})
}
