package newspaper

import (
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// Proof returns the panels of a run at their true size, each under its date and any prize's total.
// Panels of one size share a page, which grows if they need it to.
func (p *Plan) Proof(panels []Panel) *model.Document {
	type proofPage struct {
		proofForm
		panels []Panel
	}
	t, pen := p.theme, p.theme.Body().Bold()
	dated := func(panel Panel) flow.Block {
		small := t.Small().Bold()
		totals := small.Clipped(panel.Totals(), panel.W/2)
		date := small.Clipped(words.Capital(t.Words.Dated("full-date", panel.Date)), panel.W-totals.W-min(totals.W, small.Size))
		return flow.Stack(flow.Start, flow.Apart(panel.W, flow.Start, date, totals), t.Furniture.Hairline(panel.W),
			panel.block().SpaceBefore(2*mm))
	}
	headH := pen.LineHeight() + 4*mm
	var pages []proofPage
	for i, panel := range panels {
		if i == 0 || panel.Size != panels[i-1].Size {
			pages = append(pages, proofPage{proofForm: p.proofForm(headH, panel.W, dated(panel).H)})
		} else if last := pages[len(pages)-1]; len(last.panels) == last.across*last.down {
			pages = append(pages, proofPage{proofForm: last.proofForm})
		}
		last := &pages[len(pages)-1]
		last.panels = append(last.panels, panel)
	}
	return model.NewDocument(len(pages), p.pdfOptions(), func(index int) page.Page {
		form, live := pages[index], pages[index].live
		sheet := page.Page{W: form.paper.Width, H: form.paper.Height, Fonts: t.Fonts}
		folio := t.Body().Label(t.Words.Say("sheet-page", "page", index+1, "pages", len(pages)))
		title := pen.Clipped(t.Words.Say("proof")+": "+p.seriesTitle(), live.W-folio.W-pen.Size)
		flow.Apart(live.W, flow.Start, title, folio).Draw(&sheet, live.X, live.Y)
		for i, panel := range form.panels {
			item, col, row := dated(panel), float64(i%form.across), float64(i/form.across)
			item.Draw(&sheet, live.X+col*(item.W+form.gap), live.Y+headH+row*(item.H+form.gap))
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
func (p *Plan) proofForm(headH, itemW, itemH float64) (best proofForm) {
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
			width, height := m.Inner+itemW+m.Outer, m.Top+headH+itemH+m.Bottom
			grows := width > f.paper.Width || height > f.paper.Height
			f.paper.Width, f.paper.Height = max(f.paper.Width, width), max(f.paper.Height, height)
			f.live = model.Live(f.paper, m, 1)
			f.across, f.down = pack.Count(f.live.W, itemW, f.gap), pack.Count(f.live.H-headH, itemH, f.gap)
			if best.across == 0 || !grows && (bestGrows || f.across*f.down > best.across*best.down) {
				best, bestGrows = f, grows
			}
		}
	}
	return best
}
