package page

import "strings"

// Role is what a part of a page is to a screen reader. The values are PDF's names.
type Role string

// The roles. An Artifact is not read at all: a running head, a page number or an ornament.
const (
	Artifact     Role = "Artifact"
	Paragraph    Role = "P"
	Heading1     Role = "H1"
	Heading2     Role = "H2"
	Heading3     Role = "H3"
	Heading4     Role = "H4"
	List         Role = "L"
	ListItem     Role = "LI"
	ListLabel    Role = "Lbl"
	ListBody     Role = "LBody"
	Quote        Role = "BlockQuote"
	Table        Role = "Table"
	TableRow     Role = "TR"
	TableHead    Role = "TH"
	TableCell    Role = "TD"
	Contents     Role = "TOC"
	ContentsItem Role = "TOCI"
	Reference    Role = "Link"
	Figure       Role = "Figure"
)

// Tag is a part of a page's structure. Texts, grids, pictures and links name the innermost one that they are in.
// A text with none is a paragraph by itself, and a grid or a picture outside a Figure is an artifact.
type Tag struct {
	Role      Role
	Parent    *Tag
	Continues bool // it goes on from the last of its role in the same parent, perhaps on an earlier page
	Place     int  // from 1: of a cell in its row, or of an item that is not drawn in its turn

	// Words stand for what it holds. A Figure round another is handed that one's words.
	Words func(inside string) string
}

// Is may be asked of nil.
func (t *Tag) Is(role Role) bool { return t != nil && t.Role == role }

// Level returns that of a heading, or else 0.
func (r Role) Level() int {
	if len(r) == 2 && r[0] == 'H' {
		return int(r[1] - '0')
	}
	return 0
}

func (t *Tag) holdsText() bool {
	return t != nil && (t.Role == Paragraph || t.Role.Level() > 0 || t.Is(ListLabel) || t.Is(TableHead) || t.Is(TableCell) || t.Is(Reference))
}

// Enter makes a tag the one that items get, and returns the one to put back afterwards.
func (p *Page) Enter(t Tag) (outer *Tag) {
	outer = p.Tag
	t.Parent = outer
	switch {
	case outer.Is(Figure) && t.Role == Figure:
		inner := t.Words
		t.Parent, t.Words = outer.Parent, func(inside string) string { return outer.Words(inner(inside)) }
	case outer.Is(Figure), outer.Is(Artifact), outer.holdsText() && (t.Role == Paragraph || t.Role.Level() > 0):
		return outer
	case t.Role == Reference && !outer.holdsText():
		t.Parent = &Tag{Role: Paragraph, Parent: outer}
	}
	p.Tag = new(t)
	return outer
}

// TagOf returns an item's tag, and whether the item is read at all.
func TagOf(item Item) (tag *Tag, isRead bool) {
	switch item := item.(type) {
	case Text:
		return item.Tag, !item.Tag.Is(Figure) && !item.Tag.Is(Artifact)
	case Grid:
		return item.Tag, item.Tag.Is(Figure)
	case Image:
		return item.Tag, item.Tag.Is(Figure)
	}
	return nil, false
}

// Adjoin reports whether an item carries on a text's line with no gap, as after a change of style.
func Adjoin(text Text, next Item) bool {
	const hair = 0.01
	after, isText := next.(Text)
	return isText && after.Y == text.Y && after.X > text.X && after.X < text.X+text.Width+hair
}

// Spoken returns all that is read of some items, a line for each part.
func Spoken(items []Item) string {
	var said strings.Builder
	for i, item := range items {
		tag, isRead := TagOf(item)
		switch item := item.(type) {
		case Group:
			said.WriteString(Spoken(item.Items))
		case Text:
			if isRead {
				said.WriteString(item.Text)
			}
			if isRead && (i+1 == len(items) || !Adjoin(item, items[i+1])) {
				said.WriteString("\n")
			}
		default:
			if isRead {
				said.WriteString(tag.Words("") + "\n")
			}
		}
	}
	return said.String()
}
