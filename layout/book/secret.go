package book

import (
	"slices"

	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
)

// secretPart names the page that collects a secret's letters. No name in a spec can be the same.
const secretPart = "\x00secret"

// secret is a message that a run of the book's puzzles spells.
type secret struct {
	model.Secret
	after int // the section that its page follows
	page  int // that collects its letters, once that is planned
}

// secretsOf lists the sections' secrets in order, and then the whole book's.
func secretsOf(b Book) (all []secret) {
	for i, s := range b.Sections {
		if s.Secret.Text != "" {
			all = append(all, secret{Secret: s.Secret, after: i})
		}
	}
	if b.Secret.Text != "" {
		all = append(all, secret{Secret: b.Secret, after: len(b.Sections) - 1})
	}
	return all
}

// spelledBy reports whether any of so many puzzles, from an index on, gives one of its letters.
func (s secret) spelledBy(first, count int) bool {
	return max(first, s.First) < min(first+count, s.First+s.Len())
}

// isMarked reports whether any puzzle of a section gives a letter.
func (p *Plan) isMarked(section int) bool {
	first, count := p.puzzlesBefore(section), p.book.Sections[section].Count
	return slices.ContainsFunc(p.secrets, func(s secret) bool { return s.spelledBy(first, count) })
}

// leastMarkedCell returns the cell that a section's marks need, or 0 if it has none.
func (p *Plan) leastMarkedCell(section int) float64 {
	if p.isMarked(section) {
		return p.theme.Grids.LeastMarkedCell()
	}
	return 0
}

// secretPageOf returns the page for the letter of the puzzle with an index, or 0 if it gives none.
func (p *Plan) secretPageOf(index int) int {
	for _, s := range p.secrets {
		if s.spelledBy(index, 1) {
			return s.page
		}
	}
	return 0
}

// secretTask tells a whole page what to do with its marks, and on which page the letters go.
func (p *Plan) secretTask(number int) flow.Block {
	t := p.theme
	pen := t.Aligned(t.Body().Inked(t.Palette.Heading))
	where := pen.Text(t.Words.Say("secret-pages", "page", number), p.live.W).LinkedTo(number)
	return flow.Stack(flow.Start, flow.Space(0, pen.Size), pen.Text(t.Secrets.Task(), p.live.W), where)
}

// planSecret sets the blanks of a secret, as large as one page allows, and under them the table of letters.
func (p *Plan) planSecret(s *secret) {
	const largestSide, air = 20 * mm, 10 * mm
	t := p.theme
	c := p.open(t.Words.Say("secret-title"), t.Words.Say("secret-collect"))
	in, pad := p.columnsOf(c, 1, p.live.W), t.Furniture.PanelPadding()
	title := t.Subheading().Centered().Text(t.Words.Say("secret-table"), in.W-2*pad).As(page.Heading2)
	table := flow.Stack(flow.Start, title, t.Secrets.Table(in.W-2*pad).SpaceBefore(t.Body().Size/2))
	table = t.Furniture.Panel(table, in.W, pad).SpaceBefore(air)
	table.Give = air
	blocksAt := func(side float64) (blocks []flow.Block) {
		for _, row := range t.Secrets.Blanks(s.Text, s.First+1, in.W, side) {
			blocks = append(blocks, row.Centered(in.W))
		}
		blocks[len(blocks)-1].Keep = true
		return append(blocks, table)
	}
	least := max(8*mm, 2*t.Body().Size)
	side := t.Secrets.BlankSide(s.Text, s.First+1, in.W, least, largestSide)
	for side > least && p.pagesFor(in, blocksAt(side)) > 1 {
		side = max(least, side-cellStep)
	}
	p.pour(c, in, blocksAt(side))
	p.adornFoot(c)
	s.page = c.first
}

// secretsTold returns the lines that end the answers. Nothing else in the book gives a secret away.
func (p *Plan) secretsTold(width float64) (lines []flow.Block) {
	t := p.theme
	for _, s := range p.secrets {
		puzzles := t.Words.Say("puzzle-range", "n", s.Len(), "first", s.First+1, "last", s.First+s.Len())
		text := t.Words.Say("secret-answer", "puzzles", puzzles, "secret", s.Text)
		lines = append(lines, flow.Spaced(t.Body().Size, t.Aligned(t.Body().Bold()).Inked(t.Palette.Heading).Lines(text, width))...)
	}
	return lines
}
