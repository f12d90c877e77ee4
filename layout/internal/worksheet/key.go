package worksheet

import (
	"cmp"

	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
)

// key sets every sheet's answers in small, under its code and its pupil, in as many columns as fit.
// The cells are as large as they can be without taking another page.
func (p *Plan) key(sheets []Sheet) *model.Document {
	limits := p.theme.AnswerLimits()
	best := p.keyWith(sheets, limits.Comfortable)
	for cell := limits.Comfortable + 0.3*mm; cell <= limits.Largest && len(sheets) <= 100; cell += 0.3 * mm {
		if larger := p.keyWith(sheets, cell); larger.Pages() <= best.Pages() {
			best = larger
		}
	}
	return best
}

func (p *Plan) keyWith(sheets []Sheet, cell float64) *model.Document {
	const gap, columnGap = 2.5 * mm, 7 * mm
	t := p.theme
	head := func(index, count int) flow.Block {
		folio, title := t.Small().Label(t.Words.Say("sheet-page", "page", index+1, "pages", count)), t.Words.Say("key")+": "+p.sheet.Title
		if p.sheet.Set != "" {
			title += " · " + p.sheet.Set
		}
		return flow.Stack(flow.Start, flow.Apart(p.live.W, flow.End, t.Body().Bold().Clipped(title, p.live.W-folio.W-gap), folio),
			t.Hairline(p.live.W).After(1))
	}
	height := p.live.H - head(0, 0).H - 2*gap
	var figures []parts.Figure
	for _, s := range p.sheet.Sections {
		sizer := t.Sizer(parts.Frame{Cols: s.Width, Rows: s.Height}, parts.Caption{Number: t.Widest(len(p.PageOf))})
		figure := sizer.Fit(p.live.W, height-2*t.Small().LineHeight(), cell)
		for range s.Count {
			figures = append(figures, figure)
		}
	}
	entries, width := make([][]flow.Block, len(sheets)), min(p.live.W, 16*t.Small().Size)
	for i, s := range sheets {
		answers := make([]flow.Block, len(figures))
		for k, puzzle := range s.Puzzles {
			answers[k] = figures[k].Of(parts.Caption{Number: k + 1}, puzzle.Solution, puzzle.Givens)
		}
		entries[i] = flow.Wrap(answers, p.live.W, gap, 1)
		width = max(width, flow.Stack(flow.Start, entries[i]...).W)
	}
	across := max(1, int((p.live.W+columnGap)/(width+columnGap)))
	width = (p.live.W+columnGap)/float64(across) - columnGap
	var blocks []flow.Block
	for i, s := range sheets {
		code := t.Small().Bold().Label(s.Code)
		owner := cmp.Or(p.printable(p.owner(s)), t.Words.Say("number", "number", i+1)) // else its place in the class list
		name := flow.Row(gap, flow.Start, code, t.Small().Clipped(owner, width-code.W-gap)).After(1.6 * gap)
		blocks = append(blocks, flow.Together(height, append([]flow.Block{name}, entries[i]...))...)
	}
	columns := flow.Pour(blocks, func(int) float64 { return height })
	count := flow.Needed(len(columns), across)
	return model.NewDocument(count, p.pdfOptions(), func(index int) page.Page {
		sheet := page.Page{W: p.Width, H: p.Height, Fonts: t.Fonts}
		head(index, count).Draw(&sheet, p.live.X, p.live.Y)
		for k, column := range columns[index*across : min(len(columns), (index+1)*across)] {
			flow.Stack(flow.Start, column...).Draw(&sheet, p.live.X+float64(k)*(width+columnGap), p.live.Bottom()-height)
		}
		return sheet
	})
}
