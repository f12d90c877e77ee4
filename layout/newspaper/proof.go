package newspaper

import (
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// Proof returns the panels of a run at their true size, each under its date. The page grows if a panel needs it to.
func (p *Plan) Proof(days []Day) *model.Document {
	t := p.theme
	pen := t.Body().Bold()
	dated := func(d Day) flow.Block {
		label := t.Small().Bold().Clipped(words.Capital(t.Words.Dated("full-date", d.Date)), p.Width)
		return flow.Stack(flow.Start, label, t.Furniture.Hairline(p.Width), p.panel(d).SpaceBefore(2*mm))
	}
	headH, itemH := pen.LineHeight()+4*mm, dated(days[0]).H
	form := p.proofForm(headH, itemH)
	live, perPage := form.live, form.across*form.down
	count := flow.Needed(len(days), perPage)
	return model.NewDocument(count, p.pdfOptions(), func(index int) page.Page {
		sheet := page.Page{W: form.paper.Width, H: form.paper.Height, Fonts: t.Fonts}
		folio := t.Body().Label(t.Words.Say("sheet-page", "page", index+1, "pages", count))
		title := pen.Clipped(t.Words.Say("proof")+": "+p.seriesTitle(), live.W-folio.W-pen.Size)
		flow.Apart(live.W, flow.Start, title, folio).Draw(&sheet, live.X, live.Y)
		for i, d := range days[index*perPage : min(len(days), (index+1)*perPage)] {
			col, row := float64(i%form.across), float64(i/form.across)
			dated(d).Draw(&sheet, live.X+col*(p.Width+form.gap), live.Y+headH+row*(itemH+form.gap))
		}
		return sheet
	})
}

// proofForm is how panels stand on a page of the proof.
type proofForm struct {
	paper        model.Paper
	live         page.Box
	gap          float64
	across, down int
}

// proofForm turns the paper, and narrows its margins and gaps, if that puts more panels on a page.
func (p *Plan) proofForm(headH, itemH float64) (best proofForm) {
	bestGrows := true
	for _, spacing := range []struct{ margin, gap float64 }{{12 * mm, 5 * mm}, {8 * mm, 2 * mm}} {
		for _, turned := range []bool{false, true} {
			f := proofForm{paper: p.newspaper.Paper, gap: spacing.gap}
			if turned {
				f.paper.Width, f.paper.Height = f.paper.Height, f.paper.Width
			}
			if f.paper.Margins == nil {
				f.paper.Margins = map[string]float64{"top": 9 * mm, "bottom": 9 * mm, "inner": spacing.margin, "outer": spacing.margin}
			}
			m := model.MarginsFor(f.paper, 1)
			width, height := m.Inner+p.Width+m.Outer, m.Top+headH+itemH+m.Bottom
			grows := width > f.paper.Width || height > f.paper.Height
			f.paper.Width, f.paper.Height = max(f.paper.Width, width), max(f.paper.Height, height)
			f.live = model.Live(f.paper, m, 1)
			f.across, f.down = pack.Count(f.live.W, p.Width, f.gap), pack.Count(f.live.H-headH, itemH, f.gap)
			if best.across == 0 || !grows && (bestGrows || f.across*f.down > best.across*best.down) {
				best, bestGrows = f, grows
			}
		}
	}
	return best
}
