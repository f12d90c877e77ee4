package newspaper

import (
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/words"
)

// Proof returns the panels of a run at their true size, each under its date. The page grows if a panel needs it to.
func (p *Plan) Proof(days []Day) *model.Document {
	const gap = 5 * mm
	t, paper := p.theme, p.newspaper.Paper
	if paper.Margins == nil {
		paper.Margins = map[string]float64{"top": 9 * mm, "bottom": 9 * mm, "inner": 12 * mm, "outer": 12 * mm}
	}
	m, pen := model.MarginsFor(paper, 1), t.Body().Bold()
	dated := func(d Day) flow.Block {
		label := t.Small().Bold().Clipped(words.Capital(t.Words.Dated("full-date", d.Date)), p.Width)
		return flow.Stack(flow.Start, label, t.Hairline(p.Width), p.panel(d).After(2*mm))
	}
	headH, itemH := pen.LineHeight()+4*mm, dated(days[0]).H
	paper.Width, paper.Height = max(paper.Width, m.Inner+p.Width+m.Outer), max(paper.Height, m.Top+headH+itemH+m.Bottom)
	live := model.Live(paper, m, 1)
	across, down := int((live.W+gap+1e-6)/(p.Width+gap)), int((live.H-headH+gap+1e-6)/(itemH+gap))
	count := flow.Needed(len(days), across*down)
	return model.NewDocument(count, p.pdfOptions(), func(index int) page.Page {
		sheet := page.Page{W: paper.Width, H: paper.Height, Fonts: t.Fonts}
		folio := t.Body().Label(t.Words.Say("sheet-page", "page", index+1, "pages", count))
		title := pen.Clipped(t.Words.Say("proof")+": "+p.newspaper.Title, live.W-folio.W-pen.Size)
		flow.Apart(live.W, flow.Start, title, folio).Draw(&sheet, live.X, live.Y)
		for i, d := range days[index*across*down : min(len(days), (index+1)*across*down)] {
			dated(d).Draw(&sheet, live.X+float64(i%across)*(p.Width+gap), live.Y+headH+float64(i/across)*(itemH+gap))
		}
		return sheet
	})
}
