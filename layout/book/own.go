package book

import (
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/parts"
)

// Page is one of the user's own pages. Its text may run on over several.
type Page struct {
	Title    string // it then has a heading, and a line in the contents
	Text     string // Markdown
	Align    string // left, center or right
	Link     string // printed as a QR code
	Picture  *model.Picture
	Pictures map[string]*model.Picture // those that the text shows, by their names there
}

func (p *Plan) planOwn(name string) {
	t, own, key := p.theme, p.book.Pages[name], "pages."+name
	c := &chapter{opening: flow.Space(0, 0)}
	if own.Title != "" {
		c = p.open(own.Title, "")
	}
	in := p.columnsOf(c, 1, p.live.W)
	pen := t.Body().AlignedTo(map[string]flow.Align{"center": flow.Middle, "right": flow.End}[own.Align])
	// A few centred words alone on a page are a dedication, which is larger and stands a little above the middle.
	const longestDedication, dedicationScale, dedicationAbove = 300, 1.25, 0.36
	if own.Title == "" && own.Align == "center" && own.Picture == nil && len(parts.WithoutRemarks(own.Text)) < longestDedication {
		pen.Size *= dedicationScale
	}
	text := parts.Markdown{Theme: t, Column: parts.Column{W: min(in.W, 1.06*t.Measure()), H: in.H}, Pen: pen}
	text.Picture = func(file string, w, h float64) flow.Block {
		if own.Pictures[file] == nil {
			p.faults.Add(problem.Fault("picture-not-read", "file", file).For(key + ".text"))
			return flow.Space(0, 0)
		}
		return p.picture(key+".text", own.Pictures[file], w, h)
	}
	blocks := p.prose(key+".text", text, own.Text)
	if own.Link != "" {
		blocks = append(blocks, p.link(key+".link", own.Link, text.W))
	}
	across := pen.Align
	if across == flow.Start && t.Look.Centred {
		across = flow.Middle
	}
	for i := range blocks {
		blocks[i] = blocks[i].Aligned(in.W, across)
	}
	if own.Picture != nil { // it takes all the room that the text leaves, or half the page
		room := max(in.H/2, in.H-flow.Height(append([]flow.Block{flow.Space(0, 0)}, blocks...))-pen.Size)
		if len(blocks) == 0 {
			room = in.H
		}
		blocks = append([]flow.Block{p.picture(key+".picture", own.Picture, in.W, room).Centered(in.W)}, blocks...)
	}
	if spare := in.H - flow.Height(blocks); own.Title == "" && spare > 0 && len(blocks) > 0 {
		above := 0.0
		if own.Picture != nil {
			above = spare / 2
		} else if own.Align == "center" {
			above = spare * dedicationAbove
		}
		blocks[0] = blocks[0].In(0, blocks[0].H+above, flow.Start, flow.End)
	}
	p.pour(c, in, blocks)
}

// prose sets the running text of a key.
func (p *Plan) prose(key string, in parts.Markdown, text string) []flow.Block {
	blocks, fault := in.Set(text)
	if fault != nil {
		p.faults.Add(fault.For(key))
	}
	return blocks
}

// link draws a QR code over its address.
func (p *Plan) link(key, address string, width float64) flow.Block {
	const module, largest = 0.8 * mm, 60 * mm // one square of the code, and all of it
	code, err := parts.QR(address, module)
	if err == nil && code.W > min(width, largest) {
		code, err = parts.QR(address, module*min(width, largest)/code.W)
	}
	if err != nil {
		p.faults.Add(problem.Fault("link-too-long").For(key))
		return flow.Space(0, 0)
	}
	shown := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://"), "/")
	return flow.Stack(flow.Middle, code, p.theme.Small().Centered().Text(shown, width)).SpaceBefore(p.theme.Body().Size)
}
