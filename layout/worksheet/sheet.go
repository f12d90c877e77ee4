package worksheet

import (
	"cmp"

	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// blank is a line to write on, after its label. It may be filled in already.
func (p *Plan) blank(key, filled string, width float64) flow.Block {
	t := p.theme
	label, gap := t.Body().Label(t.Words.Say(key)), t.Small().Size/2
	room, pen := max(1, width-label.W-gap), t.Body().Bold()
	text := pen.Shrunk(filled, room, pen.LineHeight(), t.LeastType).Clipped(filled, room)
	line := flow.Stack(flow.Start, text.In(room, pen.LineHeight(), flow.Start, flow.End), t.Furniture.Hairline(room))
	return flow.Row(gap, flow.Start, label, line).As(page.Paragraph)
}

// blanks are the lines for the pupil's name, the class and the date.
func (p *Plan) blanks(pupil string) flow.Block {
	const nameShare, classShare, dateShare = 0.52, 0.22, 0.26
	const shortLine = 32 // ems; a name needs more than half of that
	width, gap := p.live.W, p.theme.Body().Size
	if width < shortLine*gap {
		rest := flow.Row(gap, flow.Start, p.blank("class", p.sheet.Class, width/2-gap), p.blank("date", "", width/2))
		return flow.Stack(flow.Start, p.blank("name", pupil, width), rest.SpaceBefore(gap/2))
	}
	return flow.Row(gap, flow.Start, p.blank("name", pupil, width*nameShare-gap),
		p.blank("class", p.sheet.Class, width*classShare-gap), p.blank("date", "", width*dateShare))
}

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
		return flow.Stack(flow.Start, flow.Apart(width, flow.Start, name, label), t.Furniture.Hairline(width)).As(page.Artifact)
	}
	gap := t.Body().Size
	logo := p.logo()
	if logo.W > 0 {
		width -= logo.W + gap
	}
	about := t.Body().Text(words.Facts(p.sheet.Subtitle, p.sheet.Set, p.sheet.Author), width)
	// The tag's room is that of the longest, so that the head is as high on every sheet.
	tagW := min(width, small.Width(t.Words.Say("sheet", "code", "WWWW")+" · "+t.Words.Say("sheet-page", "page", 888, "pages", 888)))
	label := small.Clipped(tag, width)
	title := heading.Shrunk(p.sheet.Title, width, heading.LineHeight(), t.Body().Size).Text(p.sheet.Title, width).As(page.Heading1)
	title = flow.Stack(flow.Start, title, about, label)
	if heading.Width(p.sheet.Title)+gap+tagW <= width {
		title = flow.Stack(flow.Start, flow.Apart(width, flow.End, heading.Label(p.sheet.Title).As(page.Heading1), label), about)
	}
	if logo.W > 0 {
		title = flow.Apart(p.live.W, flow.Start, title, logo)
	}
	return flow.Stack(flow.Start, title, p.blanks(s.Pupil).SpaceBefore(gap*1.1))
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
		if r.items != nil {
			block = p.drawRow(r, s)
		}
		blocks = append(blocks, block)
	}
	blocks[1].Before = sheetGapY
	spare := (p.live.H - flow.Height(blocks)) / float64(len(blocks))
	for i, r := range p.pages[index] {
		if r.block.Before >= sheetGapY {
			blocks[i+1].Before += max(0, min(spare, sheetGapY))
		}
	}
	flow.Stack(flow.Start, blocks...).Draw(&sheet, p.live.X, p.live.Y)
	p.theme.Furniture.DrawFooter(&sheet, p.live)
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
	const tallest = 13 * mm // about as high as the title and the line under it
	return model.Printed(p.theme, p.sheet.Logo, p.live.W/5, tallest)
}
