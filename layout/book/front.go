package book

import (
	"cmp"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// Gallery returns the grids that adorn the book. They differ from book to book, even in a series with one title and seed,
// and none is the answer to one of the puzzles.
func (p *Plan) Gallery(seed string, puzzles []engine.Puzzle) teach.Gallery {
	return teach.NewGallery(words.Facts(seed, p.book.Title, p.book.Subtitle, p.book.Volume), puzzles)
}

func (p *Plan) planTitlePage() {
	t, w, h := p.theme, p.live.W, p.live.H
	centred := t.Look.Centred || t.Look.Art == theme.Pair || t.Look.Folio == theme.HeadRule
	align := flow.Start
	if centred {
		align = flow.Middle
	}
	// text sets a line or more in no more than a share of the page's height.
	text := func(pen flow.Pen, text string, share float64) flow.Block {
		if text == "" {
			return flow.Space(0, 0)
		}
		pen = pen.AlignedTo(align).Shrunk(text, w, h*share, max(9, t.LeastType))
		return pen.Balanced(text, w)
	}
	eyebrow := func(label string, size float64, ink page.Ink) flow.Block {
		pen, label := t.Eyebrow(label, size*(1+0.2*t.Roomy))
		return text(pen.Inked(ink), label, 0.08)
	}
	title, sampleShare := t.Display(48), 0.66 // of the width
	if t.Look.Centred {                       // a quieter page
		title, sampleShare = t.Display(38), 0.44
	}
	subtitle := t.Quiet(t.Body()).At(max(t.LeastType, title.Size*0.36))
	if t.Look.Centred {
		subtitle = t.Aside(subtitle)
	}
	subtitle.Leading = 1.2
	volume := eyebrow(model.VolumeLabel(t.Words, p.book.Volume), 11, t.Palette.Strong)
	head := flow.Stack(align, volume, text(title, p.book.Title, 0.3).As(page.Heading1).SpaceBefore(subtitle.Size*0.3),
		text(subtitle, p.book.Subtitle, 0.14).SpaceBefore(subtitle.Size*0.55))
	count, levels := p.summary()
	holds := eyebrow(words.Facts(count, levels), 9, t.Quiet(subtitle).Ink)
	const logoWide, logoHigh = 0.32, 0.085 // of the page, at most
	logo := model.Sharp(p.theme, &p.faults, "logo", p.book.Logo, w*logoWide, h*logoHigh)
	author := text(t.Subheading().At(max(t.LeastType, title.Size*0.32)), p.book.Author, 0.1)
	foot := flow.Stack(align, author, logo.SpaceBefore(min(logo.H, author.H, 5*mm))).Aligned(w, align)
	free := h - head.H - holds.H - foot.H
	if free < 0 {
		p.faults.Add(problem.Fault("title-page-overfull").For("title"))
	}
	const freeShare, leastCell = 0.66, 4 * mm // a smaller sample is left out
	cell := min(w*sampleShare, free*freeShare) / sampleSide
	p.add(&chapter{pages: 1, body: func(_ int, f filling) flow.Block {
		middle := holds
		if cell >= max(leastCell, t.Grids.LeastCell(parts.Frame{})) {
			middle = flow.Stack(align, p.sample(f.art, cell).As(page.Artifact), holds.SpaceBefore(cell*0.45))
		}
		return p.spaced([]float64{2, 3, 3, 1.2}, head, middle.Aligned(w, align), foot)
	}})
}

// The sides of the puzzle on a title page, and of the grid that a theme's art is made from.
const sampleSide, artSide = 6, 8

// sample draws a small puzzle of the book's own, caught while it is being solved.
func (p *Plan) sample(art teach.Gallery, cell float64) flow.Block {
	puzzle, half := art.Puzzle("title", sampleSide, p.syllabus.AllSigns())
	cells := page.WithGivens(half, puzzle.Givens)
	for col, row := range cells.Where(func(c page.Cell) bool { return page.IsFilled(c) && !c.Marked }) {
		cells.At(col, row).Fresh = !p.theme.LargePrint
	}
	return p.theme.Grids.Framed(parts.Frame{}, cells, cell*sampleSide/float64(half.Width()))
}

func (p *Plan) planIntroduction() {
	const narrowest = 27 // ems; prose in shorter lines is too ragged
	t := p.theme
	c := p.open(t.Words.Say("introduction"), "")
	count := p.columnsFitting(narrowest)
	in := p.columnsOf(c, count, t.Measure())
	text := parts.Markdown{Theme: t, Column: in.Column, Use: parts.Introduction, Pen: t.Body()}
	p.pour(c, in, model.Prose(&p.faults, "introduction", text, p.book.Introduction))
	if count == 1 {
		p.adornFoot(c)
	}
}

// summary says what the book holds: "72 puzzles · Easy to Hard".
func (p *Plan) summary() (count, levels string) {
	if model.WithPuzzles(p.book.Sections) == nil {
		return p.theme.Words.Say("exercise-count", "n", model.CountExercises(p.book.Sections)), ""
	}
	if !p.theme.Captions.HideLevel {
		levels = p.theme.Words.LevelRange(model.SyllabusOf(true, model.WithPuzzles(p.book.Sections)...).Levels)
	}
	return p.theme.Words.Say("puzzle-count", "n", p.puzzlesBefore(len(p.book.Sections))), levels
}

func (p *Plan) planCopyright() {
	const measure = 36 // ems
	t, holder := p.theme, cmp.Or(p.book.Author, p.book.Title)
	text := cmp.Or(p.book.Copyright, t.Words.Say("copyright-default", "author", parts.Escaped(holder)))
	if p.book.ISBN != "" {
		text += "\n\n" + t.Words.Say("isbn", "isbn", p.book.ISBN)
	}
	column := parts.Column{W: min(p.live.W, measure*t.Small().Size), H: p.live.H}
	blocks := model.Prose(&p.faults, "copyright", parts.Markdown{Theme: t, Column: column, Use: parts.Copyright, Pen: t.Small()}, text)
	pages := flow.Pour(blocks, func(int) float64 { return p.live.H })
	for _, lines := range pages {
		body := flow.Stack(flow.Start, lines...)
		if len(pages) > 1 { // a short notice sits at the foot of its page
			body = body.Padded(0, p.live.H)
		}
		p.addBare(body)
	}
}

func (p *Plan) planOwn(name string) {
	own := p.book.Pages[name]
	c := &chapter{opening: flow.Space(0, 0)}
	if own.Title != "" {
		c = p.open(own.Title, "")
	}
	in := p.columnsOf(c, 1, p.live.W)
	p.pour(c, in, own.Set(p.theme, &p.faults, name, in.Column))
}
