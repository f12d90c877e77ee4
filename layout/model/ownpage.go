package model

import (
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// OwnPage is one of the user's own pages. Its text may run on over several.
type OwnPage struct {
	Title    string // it then has a heading, and a line in the contents
	Text     string // Markdown
	Align    string // left, center or right
	Link     string // printed as a QR code
	Picture  *Picture
	Pictures map[string]*Picture // those that the text shows, by their names there
}

// AddTexts lists what the page prints, by the spec's keys.
func (own OwnPage) AddTexts(texts map[string]string, name string) {
	key := "pages." + name
	texts[key+".title"], texts[key+".text"], texts[key+".link"] = own.Title, parts.Characters(own.Text), own.Link
}

// Set returns all that stands under the page's heading.
func (own OwnPage) Set(t *parts.Theme, faults *problem.List, name string, in parts.Column) []flow.Block {
	key := "pages." + name
	pen := t.Body().AlignedTo(map[string]flow.Align{"center": flow.Middle, "right": flow.End}[own.Align])
	// A few centred words alone on a page are a dedication, which is larger and stands a little above the middle.
	const longestDedication, dedicationScale, dedicationAbove = 300, 1.25, 0.36
	if own.Title == "" && own.Align == "center" && own.Picture == nil && len(parts.WithoutRemarks(own.Text)) < longestDedication {
		pen.Size *= dedicationScale
	}
	text := parts.Markdown{Theme: t, Column: parts.Column{W: min(in.W, 1.06*t.Measure()), H: in.H}, Pen: pen}
	text.Picture = func(file, words string, w, h float64) flow.Block {
		if own.Pictures[file] == nil {
			faults.Add(problem.Fault("picture-not-read", "file", file).For(key + ".text"))
			return flow.Space(0, 0)
		}
		return Sharp(t, faults, key+".text", Described(own.Pictures[file], words), w, h)
	}
	blocks := Prose(faults, key+".text", text, own.Text)
	if own.Link != "" {
		blocks = append(blocks, linkBlock(t, faults, key+".link", own.Link, text.W))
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
		blocks = append([]flow.Block{Sharp(t, faults, key+".picture", own.Picture, in.W, room).Centered(in.W)}, blocks...)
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
	return blocks
}

// Sharp sets a key's picture in a room, and reports it if it has too few pixels for that.
func Sharp(t *parts.Theme, faults *problem.List, key string, picture *Picture, w, h float64) flow.Block {
	block := Printed(t, picture, w, h)
	faults.Add(CheckSharp(key, picture, block.W))
	return block
}

// Prose sets the running text of a key.
func Prose(faults *problem.List, key string, in parts.Markdown, text string) []flow.Block {
	blocks, fault := in.Set(text)
	if fault != nil {
		faults.Add(fault.For(key))
	}
	return blocks
}

// linkBlock draws a QR code over its address.
func linkBlock(t *parts.Theme, faults *problem.List, key, address string, width float64) flow.Block {
	const module, largest = 0.8 * page.MM, 60 * page.MM // one square of the code, and all of it
	code, err := parts.QR(address, module)
	if err == nil && code.W > min(width, largest) {
		code, err = parts.QR(address, module*min(width, largest)/code.W)
	}
	if err != nil {
		faults.Add(problem.Fault("link-too-long").For(key))
		return flow.Space(0, 0)
	}
	shown := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://"), "/")
	return flow.Stack(flow.Middle, code.Called(t.Words.Say("heard-code")), t.Small().Centered().Text(shown, width)).SpaceBefore(t.Body().Size)
}
