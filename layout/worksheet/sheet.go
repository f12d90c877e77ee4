package worksheet

import (
	"cmp"

	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// top is the head of a sheet's page. The first has the lines to fill in.
func (p *Plan) top(s Sheet, index int) flow.Block {
	t, width := p.theme, p.live.W
	small, heading := t.Small(), t.Heading()
	s.Pupil = p.printable(s.Pupil)
	tag := t.Words.Say("sheet", "code", s.Code)
	if p.Pages > 1 {
		tag += " · " + t.Words.Say("sheet-page", "page", index+1, "pages", p.Pages)
	}
	if index > 0 {
		label := small.Clipped(tag, width*0.6)
		name := small.Bold().Clipped(cmp.Or(s.Pupil, p.sheet.Title), width-label.W-small.Size)
		return flow.Stack(flow.Start, flow.Apart(width, flow.Start, name, label), t.Furniture.Hairline(width))
	}
	blank := func(key, filled string, width float64) flow.Block {
		label := t.Body().Label(t.Words.Say(key))
		room, pen := max(1, width-label.W-small.Size/2), t.Body().Bold()
		name := pen.Shrunk(filled, room, pen.LineHeight(), t.LeastType).Clipped(filled, room).In(room, pen.LineHeight(), flow.Start, flow.End)
		return flow.Row(small.Size/2, flow.Start, label, flow.Stack(flow.Start, name, t.Furniture.Hairline(room)))
	}
	gap := t.Body().Size
	lines := flow.Row(gap, flow.Start, blank("name", s.Pupil, width*0.52-gap),
		blank("class", p.sheet.Class, width*0.22-gap), blank("date", "", width*0.26))
	if width < 32*t.Body().Size { // a name needs more than half of so short a line
		lines = flow.Stack(flow.Start, blank("name", s.Pupil, width),
			flow.Row(gap, flow.Start, blank("class", p.sheet.Class, width/2-gap), blank("date", "", width/2)).SpaceBefore(gap/2))
	}
	logo := p.logo()
	if logo.W > 0 {
		width -= logo.W + gap
	}
	about := t.Body().Text(words.Facts(p.sheet.Subtitle, p.sheet.Set, p.sheet.Author), width)
	// The tag's room is that of the longest, so that the head is as high on every sheet.
	tagW := min(width, small.Width(t.Words.Say("sheet", "code", "WWWW")+" · "+t.Words.Say("sheet-page", "page", 888, "pages", 888)))
	label := small.Clipped(tag, width)
	title := heading.Shrunk(p.sheet.Title, width, heading.LineHeight(), t.Body().Size).Text(p.sheet.Title, width)
	title = flow.Stack(flow.Start, title, about, label)
	if heading.Width(p.sheet.Title)+gap+tagW <= width {
		title = flow.Stack(flow.Start, flow.Apart(width, flow.End, heading.Label(p.sheet.Title), label), about)
	}
	if logo.W > 0 {
		title = flow.Apart(p.live.W, flow.Start, title, logo)
	}
	return flow.Stack(flow.Start, title, lines.SpaceBefore(gap*1.1))
}

func (p *Plan) drawPage(s Sheet, index int) page.Page {
	sheet := page.Page{W: p.Width, H: p.Height, Fonts: p.theme.Fonts}
	blocks := []flow.Block{p.top(s, index)}
	example := teach.Unlike(p.Example, s.Puzzles)
	for _, r := range p.pages[index] {
		block := r.block
		if r.lesson > 0 && example.Givens != p.Example.Givens {
			block = p.lessons(example)[r.lesson-1]
		}
		if r.figures != nil {
			grids := make([]flow.Block, len(r.figures))
			for k, figure := range r.figures {
				puzzle := s.Puzzles[r.first+k]
				grids[k] = figure.Of(parts.Caption{Number: r.first + k + 1, Level: puzzle.Level}, puzzle.Givens, puzzle.Givens)
			}
			even := sheetGapX + (p.live.W-r.block.W)/float64(len(grids)+1)
			gap := r.sizes.Gap(p.live.W, max(even, gapBeside(r.figures[len(grids)-1])))
			block = flow.Row(gap, flow.Start, grids...).Centered(p.live.W).SpaceBefore(r.block.Before)
		}
		blocks = append(blocks, block)
	}
	blocks[1].Before = sheetGapY
	spare := (p.live.H - flow.Stack(flow.Start, blocks...).H) / float64(len(blocks))
	for i, r := range p.pages[index] {
		if r.block.Before >= sheetGapY {
			blocks[i+1].Before += max(0, min(spare, sheetGapY))
		}
	}
	flow.Stack(flow.Start, blocks...).Draw(&sheet, p.live.X, p.live.Y)
	if index == 0 {
		sheet.Bookmarks = []string{p.owner(s)}
	}
	return sheet
}

// owner names whose sheet it is.
func (p *Plan) owner(s Sheet) string {
	if s.Pupil != "" {
		return s.Pupil
	}
	return p.theme.Words.Say("version", "letter", words.Column(s.Version-1))
}

// printable returns a name, or nothing if the fonts cannot print it. The pupil then writes it in.
func (p *Plan) printable(name string) string {
	if p.theme.Fonts.Check(name) != nil {
		return ""
	}
	return name
}

func (p *Plan) logo() flow.Block {
	if p.sheet.Logo == nil {
		return flow.Space(0, 0)
	}
	return parts.Picture(p.theme.Furniture.InInk(model.Drawing(p.sheet.Logo)), p.live.W/5, 13*mm)
}
