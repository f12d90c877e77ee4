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
	paper, live, gap, across, down := form.paper, form.live, form.gap, form.across, form.down
	count := flow.Needed(len(days), across*down)
	return model.NewDocument(count, p.pdfOptions(), func(index int) page.Page {
		sheet := page.Page{W: paper.Width, H: paper.Height, Fonts: t.Fonts}
		folio := t.Body().Label(t.Words.Say("sheet-page", "page", index+1, "pages", count))
		title := pen.Clipped(t.Words.Say("proof")+": "+p.seriesTitle(), live.W-folio.W-pen.Size)
		flow.Apart(live.W, flow.Start, title, folio).Draw(&sheet, live.X, live.Y)
		for i, d := range days[index*across*down : min(len(days), (index+1)*across*down)] {
			dated(d).Draw(&sheet, live.X+float64(i%across)*(p.Width+gap), live.Y+headH+float64(i/across)*(itemH+gap))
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
	for _, spacing := range [][2]float64{{12 * mm, 5 * mm}, {8 * mm, 2 * mm}} {
		for _, turned := range []bool{false, true} {
			f := proofForm{paper: p.newspaper.Paper, gap: spacing[1]}
			if turned {
				f.paper.Width, f.paper.Height = f.paper.Height, f.paper.Width
			}
			if f.paper.Margins == nil {
				f.paper.Margins = map[string]float64{"top": 9 * mm, "bottom": 9 * mm, "inner": spacing[0], "outer": spacing[0]}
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
