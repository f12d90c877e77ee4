package parts

import (
	"bytes"
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

const (
	deepestList    = 6    // lists and quotes inside each other
	paragraphGap   = 0.75 // ems
	tallestPicture = 0.42 // of the column, so that two rows and some text share a page
)

// Use is where running text stands.
type Use int

// In an introduction or a blurb, a line that starts in lower case goes on from the one before; elsewhere it may be verse.
// A blurb stands on the cover's colour, and so takes no ink from the theme.
const (
	OwnPage Use = iota
	Introduction
	Copyright
	Blurb
)

// Markdown sets the user's running text.
type Markdown struct {
	*Theme
	Column
	Use     Use
	Pen     flow.Pen
	Accent  page.Ink                                          // of a blurb's bullets
	Picture func(name, words string, w, h float64) flow.Block // nil where there can be none

	*reading
}

// reading is what is known of the text that is being set.
type reading struct {
	source []byte
	linked map[string]bool // the addresses of its links and pictures
	fault  *problem.Problem
}

func (r *reading) refuse(fault *problem.Problem) { r.fault = cmp.Or(r.fault, fault) }

func read(markdown string) (ast.Node, *reading) {
	tree, source, fault := parseMarkdown(markdown)
	r := &reading{source, map[string]bool{}, fault}
	each(tree, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Link:
			r.linked[string(n.Destination)] = true
		case *ast.Image:
			r.linked[string(n.Destination)] = true
		}
	})
	return tree, r
}

// Set returns the text as blocks of the column's width, or the first thing in it that cannot be printed rightly.
func (m Markdown) Set(markdown string) ([]flow.Block, *problem.Problem) {
	const leastOnCover = 0.75 // points: a line there may be white on a colour
	var tree ast.Node
	tree, m.reading = read(markdown)
	m.Pen.Hairline = m.hairline()
	if m.Use == Blurb {
		m.Pen.Hairline = max(m.Pen.Hairline, leastOnCover)
	}
	blocks := m.children(tree, 0)
	if m.fault != nil {
		return nil, m.fault
	}
	return blocks, nil
}

// Headline parts a text into the heading on its first line and the rest. A heading that is more than words stays in the text.
func (t *Theme) Headline(markdown string) (headline, rest string) {
	markdown = strings.TrimSpace(WithoutRemarks(markdown))
	first, rest, _ := strings.Cut(markdown, "\n")
	tree, r := read(first)
	if !strings.HasPrefix(first, "# ") || !tree.HasChildren() {
		return "", markdown
	}
	for _, s := range (Markdown{Theme: t, reading: r}).spans(tree.FirstChild()) {
		if s.Mark != flow.Unmarked {
			return "", markdown
		}
		headline += s.Text
	}
	if r.fault != nil {
		return "", markdown
	}
	return headline, strings.TrimSpace(rest)
}

func (m Markdown) children(parent ast.Node, depth int) (blocks []flow.Block) {
	for n, index := parent.FirstChild(), 0; n != nil && m.fault == nil; n, index = n.NextSibling(), index+1 {
		set, before := m.block(n, index, depth), m.Pen.Size*paragraphGap
		switch n.(type) {
		case *ast.Heading:
			before *= 2
		case *ast.ListItem, *ast.TextBlock:
			before /= 3
		case *ast.List:
			if depth > 0 {
				before /= 3
			}
		}
		blocks = append(blocks, flow.Spaced(before, set)...)
	}
	return blocks
}

func (m Markdown) block(n ast.Node, index, depth int) []flow.Block {
	switch n := n.(type) {
	case *ast.Heading:
		return m.heading(n)
	case *ast.Paragraph, *ast.TextBlock:
		return m.inline(n)
	case *ast.ThematicBreak:
		ornament := m.Furniture.Ornament(smallOrnament)
		if m.Use == Blurb {
			ornament = flow.Rule(m.W/4, m.Pen.Hairline, m.Pen.Ink)
		}
		return []flow.Block{ornament.In(m.W, 2*m.Pen.Size, flow.Middle, flow.Middle)}
	case *ast.List:
		return flow.As(page.List, m.children(n, depth))
	case *ast.ListItem:
		m.Pen.Align = flow.Start
		return flow.As(page.ListItem, m.indented(n, page.ListBody, m.bullet(n, index).As(page.ListLabel), depth))
	case *ast.Blockquote:
		m.Pen.Style = m.Italic()
		return m.indented(n, page.Quote, flow.Space(0, 0), depth)
	case *extended.Table:
		return flow.As(page.Table, m.table(n))
	case *ast.LinkReferenceDefinition: // one that no link uses, as in "[Hint]: pencil", is text
		if bytes.HasPrefix(n.Label, []byte("^")) {
			m.refuse(problem.Fault("footnote-in-text", "text", "["+string(n.Label)+"]"))
		}
		if m.linked[string(n.Destination)] || string(n.Destination) == "#" {
			return nil
		}
	}
	return m.Pen.Lines(string(n.Lines().Value(m.source)), m.W) // code
}

func (m Markdown) heading(n *ast.Heading) []flow.Block {
	pen := m.Subheading()
	pen = pen.At(max(m.Pen.Size, pen.Size*[]float64{1.3, 1.05, 0.88}[min(n.Level, 3)-1])).AlignedTo(m.Pen.Align)
	if m.Use == Blurb || m.Use == Copyright {
		pen = m.Pen.Bold()
	}
	pen.Hairline = m.Pen.Hairline
	m.Pen = pen
	lines := m.inline(n)
	for i := range lines {
		lines[i].Keep = true
	}
	return flow.As([]page.Role{page.Heading2, page.Heading3, page.Heading4}[min(n.Level, 3)-1], lines)
}

var itemNumber = regexp.MustCompile(`^\s*(\d+)`)

// bullet returns what stands before an item. Numbers print as they were typed, but for Markdown's 1. 1. 1.
func (m Markdown) bullet(item *ast.ListItem, index int) flow.Block {
	list, _ := item.Parent().(*ast.List)
	size, marker := m.Pen.Size, m.Pen.Label("•")
	if typed := itemNumber.FindSubmatch(m.source[item.Pos():]); list.IsOrdered() && typed != nil {
		number := string(typed[1])
		if number == "1" && list.Start == 1 && m.Use != Copyright {
			number = strconv.Itoa(index + 1)
		}
		marker = m.Pen.Label(number + string(list.Marker))
	} else if m.Use == Blurb {
		marker = flow.Disc(0.44*size, m.Accent).Moved(0, m.Pen.Baseline()-0.55*size)
	}
	if !item.HasChildren() {
		return marker
	}
	task, ok := item.FirstChild().FirstChild().(*extended.TaskCheckBox)
	if !ok {
		return marker
	}
	side := 0.85 * size
	box := flow.Block{W: side, H: side, Draw: func(p *page.Page, x, y float64) {
		p.Add(page.Rect{Box: page.Box{X: x, Y: y, W: side, H: side}, Stroke: m.Pen.Hairline, Ink: m.Pen.Ink})
	}}
	if task.IsChecked {
		box = box.Holding(flow.Rule(side/2, side/2, m.Pen.Ink))
	}
	box = box.Moved(0, m.Pen.Baseline()-0.92*side)
	if list.IsOrdered() {
		return flow.Row(size/3, flow.Start, marker, box)
	}
	return box
}

// indented sets what a node holds, with a marker before its first line.
func (m Markdown) indented(n ast.Node, role page.Role, marker flow.Block, depth int) []flow.Block {
	if depth >= deepestList {
		line, _, _ := bytes.Cut(m.source[n.Pos():], []byte("\n"))
		m.refuse(problem.Fault("list-too-deep", "text", string(line), "limit", deepestList))
		return nil
	}
	indent := max(min(m.W/4, 1.5*m.Pen.Size), marker.W+m.Pen.Size/2)
	m.W -= indent
	blocks := m.children(n, depth+1)
	if len(blocks) == 0 {
		blocks = []flow.Block{flow.Space(m.W, m.Pen.LineHeight())}
	}
	for i, b := range flow.As(role, blocks) {
		blocks[i] = b.In(b.W+indent, 0, flow.End, flow.Start)
	}
	if _, isText := n.FirstChild().(*ast.TextBlock); isText || ast.IsParagraph(n.FirstChild()) { // its line may have room to write in
		marker = marker.Moved(0, min(max(0, blocks[0].H-m.Pen.LineHeight()), m.Pen.WritingRoom()))
	}
	blocks[0].Draw = marker.Under(blocks[0]).Draw // the marker is read first
	return blocks
}
