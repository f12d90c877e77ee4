package parts

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
)

const (
	deepestList    = 4    // how far lists and quotes are indented, however deep they go
	paragraphGap   = 0.75 // ems
	tallestPicture = 0.42 // of the column, so that two rows and some text share a page
)

func parseMarkdown(source string) ast.Node {
	return goldmark.DefaultParser().Parse(text.NewReader([]byte(source)))
}

// PicturesIn lists the files that a text shows with ![](file).
func PicturesIn(markdown string) (names []string) {
	_ = ast.Walk(parseMarkdown(markdown), func(n ast.Node, entering bool) (ast.WalkStatus, error) { // it fails only if this does
		if image, ok := n.(*ast.Image); ok && entering {
			names = append(names, string(image.Destination))
		}
		return ast.WalkContinue, nil
	})
	return names
}

// Markdown sets the user's text. Whatever looks like HTML is printed as it was typed.
type Markdown struct {
	*Theme
	Column
	Pen     flow.Pen
	Picture func(name string, w, h float64) flow.Block

	source []byte
}

// Set returns the text as blocks of the column's width.
func (m Markdown) Set(markdown string) []flow.Block {
	m.source = []byte(markdown)
	return m.children(parseMarkdown(markdown), 0)
}

func (m Markdown) children(parent ast.Node, depth int) (blocks []flow.Block) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		set, before := m.block(n, depth), m.Pen.Size*paragraphGap
		switch n.(type) {
		case *ast.Heading:
			before *= 2
		case *ast.ListItem, *ast.TextBlock:
			before /= 3
		}
		blocks = append(blocks, flow.Spaced(before, set)...)
	}
	return blocks
}

func (m Markdown) block(n ast.Node, depth int) []flow.Block {
	switch n := n.(type) {
	case *ast.Heading:
		pen := m.Subheading()
		m.Pen = pen.At(max(m.Pen.Size, pen.Size*[]float64{1.3, 1.05, 0.88}[min(n.Level, 3)-1])).AlignedTo(m.Pen.Align)
		lines := m.inline(n)
		for i := range lines {
			lines[i].Keep = true
		}
		return lines
	case *ast.Paragraph, *ast.TextBlock:
		return m.inline(n)
	case *ast.ThematicBreak:
		return []flow.Block{m.Furniture.Ornament(smallOrnament).In(m.W, 2*m.Pen.Size, flow.Middle, flow.Middle)}
	case *ast.List:
		return m.children(n, depth)
	case *ast.ListItem:
		return m.indented(n, m.bullet(n), depth)
	case *ast.Blockquote:
		m.Pen.Style = m.Italic()
		return m.indented(n, "", depth)
	}
	var typed []string // code, or HTML
	for i := range n.Lines().Len() {
		line := n.Lines().At(i)
		typed = append(typed, strings.TrimRight(string(line.Value(m.source)), "\n"))
	}
	if block, ok := n.(*ast.HTMLBlock); ok && block.HasClosure() {
		typed = append(typed, string(block.ClosureLine.Value(m.source)))
	}
	return m.Pen.Lines(strings.Join(typed, "\n"), m.W)
}

func (m Markdown) bullet(item *ast.ListItem) string {
	list, _ := item.Parent().(*ast.List)
	if !list.IsOrdered() {
		return "•"
	}
	number := list.Start
	for earlier := item.PreviousSibling(); earlier != nil; earlier = earlier.PreviousSibling() {
		number++
	}
	return strconv.Itoa(number) + string(list.Marker)
}

// indented sets what a node holds, with a marker before its first line.
func (m Markdown) indented(n ast.Node, marker string, depth int) []flow.Block {
	if depth >= deepestList {
		return m.children(n, depth)
	}
	label := m.Pen.Label(marker)
	indent, inner := min(m.W/4, max(1.5*m.Pen.Size, label.W+m.Pen.Size/2)), m
	inner.W -= indent
	if marker != "" {
		inner.Pen.Align = flow.Start
	}
	blocks := inner.children(n, depth+1)
	for i, b := range blocks {
		blocks[i] = b.Moved(indent, 0)
		if i == 0 {
			blocks[i] = blocks[i].Under(label)
		}
		blocks[i].W += indent
	}
	return blocks
}

// paragraph gathers a paragraph's text, and the pictures that interrupt it.
type paragraph struct {
	Markdown
	blocks   []flow.Block
	spans    []flow.Span
	pictures []string
}

func (m Markdown) inline(n ast.Node) []flow.Block {
	p := &paragraph{Markdown: m}
	p.walk(n, m.Pen.Style)
	p.endText()
	p.endPictures()
	return p.blocks
}

func (p *paragraph) walk(parent ast.Node, style fonts.Style) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			words := n.Value(p.source)
			if !n.IsRaw() {
				words = []byte(html.UnescapeString(string(util.UnescapePunctuations(words))))
			}
			p.add(string(words)+p.lineEnd(n), style)
		case *ast.Emphasis:
			if n.Level == 1 && style != fonts.Bold {
				p.walk(n, p.Italic())
			} else {
				p.walk(n, fonts.Bold)
			}
		case *ast.Image:
			p.endText()
			p.pictures = append(p.pictures, string(n.Destination))
		case *ast.AutoLink:
			p.add(string(n.Label(p.source)), style)
		case *ast.Link: // paper cannot be clicked, so the address is printed
			p.walk(n, style)
			if !strings.Contains(string(n.Destination), p.lastText()) {
				p.add(" ("+string(n.Destination)+")", style)
			}
		case *ast.RawHTML:
			p.add(string(n.Segments.Value(p.source)), style)
		default:
			p.walk(n, style)
		}
	}
}

func (p *paragraph) lastText() string {
	if len(p.spans) == 0 {
		return ""
	}
	return p.spans[len(p.spans)-1].Text
}

// lineEnd keeps the end of a short line, as in an address or a verse, and joins a long one to the next.
func (p *paragraph) lineEnd(n *ast.Text) string {
	if !n.SoftLineBreak() && !n.HardLineBreak() {
		return ""
	}
	line := string(p.source[:n.Segment.Stop])
	if n.HardLineBreak() || len(line)-strings.LastIndexByte(line, '\n') <= flow.LongLine {
		return "\n"
	}
	return " "
}

func (p *paragraph) add(words string, style fonts.Style) {
	if strings.TrimSpace(words) != "" {
		p.endPictures()
	}
	p.spans = append(p.spans, flow.Span{Text: words, Style: style})
}

func (p *paragraph) place(blocks ...flow.Block) {
	p.blocks = append(p.blocks, flow.Spaced(p.Pen.Size*paragraphGap, blocks)...)
}

func (p *paragraph) endText() {
	p.place(p.Pen.Paragraph(p.spans, p.W)...)
	p.spans = nil
}

// endPictures sets pictures that follow each other side by side, up to three in a row.
func (p *paragraph) endPictures() {
	across, gap := min(3, len(p.pictures)), p.Pen.Size
	if len(p.pictures) == 4 {
		across = 2
	}
	for names := range slices.Chunk(p.pictures, max(1, across)) {
		var row []flow.Block
		for _, name := range names {
			row = append(row, p.Picture(name, pack.Share(p.W, across, gap), p.H*tallestPicture))
		}
		p.place(flow.Row(gap, flow.End, row...).Centered(p.W))
	}
	p.pictures = nil
}
