package pdf

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strconv"

	"binarybook/layout/page"
)

// This file joins the pieces of all pages into the one tree that PDF/UA-1 asks for.

// element is a part of that tree, or else one piece.
type element struct {
	page.Tag
	kids  []*element
	piece *piece
}

type tree struct {
	root     element
	elements map[*page.Tag]*element
}

func treeOf(pieces []piece) *element {
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.order - b.order })
	t := tree{root: element{Tag: page.Tag{Role: "Document"}}, elements: make(map[*page.Tag]*element, len(pieces))}
	for i, p := range pieces {
		e := t.elementOf(p.tag)
		e.kids = append(e.kids, &element{piece: &pieces[i]})
	}
	return &t.root
}

func (t *tree) elementOf(tag *page.Tag) *element {
	if tag == nil {
		return &t.root
	} else if known := t.elements[tag]; known != nil {
		return known
	}
	parent := t.elementOf(tag.Parent)
	e := &element{Tag: *tag}
	for i := len(parent.kids) - 1; tag.Continues && i >= 0; i-- {
		if parent.kids[i].Role == tag.Role {
			t.elements[tag] = parent.kids[i]
			return parent.kids[i]
		}
	}
	parent.kids, t.elements[tag] = append(parent.kids, e), e
	return e
}

// tidy puts kids in their places, and gives a table its empty cells.
func (e *element) tidy() {
	if e.Role == page.Contents {
		slices.SortStableFunc(e.kids, func(a, b *element) int { return a.Place - b.Place })
	}
	if e.Role != page.Table {
		return
	}
	columns := 0
	for _, row := range e.kids {
		columns = max(columns, row.kids[len(row.kids)-1].Place)
	}
	for _, row := range e.kids {
		for i := range columns {
			if i == len(row.kids) || row.kids[i].Place != i+1 {
				row.kids = slices.Insert(row.kids, i, &element{Tag: page.Tag{Role: page.TableCell}})
			}
		}
	}
}

// structure writes a tree.
type structure struct {
	*file
	links   []link
	parents [][]int // the element of each mark of each page, and then of each link
	level   int     // of the last heading
	whole   []byte  // room for an element with its words
}

// addTree returns the number of the tree's root.
func (w *writer) addTree(f *file) int {
	s := structure{file: f, links: w.links, parents: make([][]int, len(w.sheets)+len(w.links))}
	root := f.reserve()
	document := s.add(treeOf(w.pieces), root, false)
	var numbers []byte
	for key, parents := range s.parents {
		numbers = append(strconv.AppendInt(numbers, int64(key), 10), ' ')
		if key >= len(w.sheets) {
			numbers = appendReference(numbers, parents[0])
			continue
		}
		numbers = append(numbers, '[')
		for _, parent := range parents {
			numbers = appendReference(numbers, parent)
		}
		numbers = append(numbers, ']')
	}
	f.setSmall(root, fmt.Appendf(nil, "<</Type/StructTreeRoot/K %d 0 R/ParentTree<</Nums[%s]>>/ParentTreeNextKey %d>>",
		document, numbers, len(s.parents)))
	return root
}

func appendReference(out []byte, object int) []byte {
	return append(strconv.AppendInt(out, int64(object), 10), " 0 R "...)
}

// add returns the number of an element, which may be in the first row of a table.
func (s *structure) add(e *element, parent int, inFirstRow bool) int {
	e.tidy()
	object := s.reserve()
	body := append(append(make([]byte, 0, 96), "<</S/"...), e.Role...)
	switch level := e.Role.Level(); {
	case level > 0: // no level may be skipped, whatever a user's text does
		s.level = min(level, s.level+1)
		body[len(body)-1] = byte('0' + s.level)
	case e.Role == page.TableHead && inFirstRow:
		body = append(body, "/A<</O/Table/Scope/Column>>"...)
	case e.Role == page.TableHead:
		body = append(body, "/A<</O/Table/Scope/Row>>"...)
	case e.Role == page.Reference && !e.kids[len(e.kids)-1].isLink(): // the file has no links
		body = []byte("<</S/Span")
	}
	body = appendReference(append(body, "/P "...), parent)
	body, on := append(body, "/K["...), -1
	for i, kid := range e.kids {
		if kid.piece == nil {
			body = appendReference(body, s.add(kid, object, e.Role == page.Table && i == 0 || e.Role == page.TableRow && inFirstRow))
			continue
		}
		if on < 0 {
			on = kid.piece.page
		}
		body = s.appendPiece(body, *kid.piece, object, on)
	}
	if body = append(body, ']'); on >= 0 {
		body = appendReference(append(body, "/Pg "...), pageObject(on))
	}
	s.whole = append(s.whole[:0], body...)
	if e.Words != nil {
		s.whole = appendText(append(s.whole, "/Alt"...), e.Words(""))
	}
	s.setSmall(object, append(s.whole, ">>"...))
	return object
}

func (e *element) isLink() bool { return e.piece != nil && e.piece.isLink }

// appendPiece names a piece of an element that starts on some page.
func (s *structure) appendPiece(out []byte, p piece, element, on int) []byte {
	if p.isLink {
		s.parents[len(s.parents)-len(s.links)+p.mark] = []int{element}
		return fmt.Appendf(out, "<</Type/OBJR/Obj %d 0 R>>", s.links[p.mark].object)
	}
	for len(s.parents[p.page]) <= p.mark {
		s.parents[p.page] = append(s.parents[p.page], 0)
	}
	s.parents[p.page][p.mark] = element
	if p.page != on {
		return fmt.Appendf(out, "<</Type/MCR/Pg %d 0 R/MCID %d>>", pageObject(p.page), p.mark)
	}
	return append(strconv.AppendInt(out, int64(p.mark), 10), ' ')
}

// metadata says that the file is PDF/UA-1, and repeats its title where that standard looks for it.
func metadata(o Options) string {
	text := `<?xpacket begin="` + "\ufeff" + `" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">` +
		`<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" ` +
		`xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>` +
		`<dc:title><rdf:Alt><rdf:li xml:lang="x-default">` + html.EscapeString(cmp.Or(o.Title, "Binary")) + `</rdf:li></rdf:Alt></dc:title>` +
		`</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>`
	return fmt.Sprintf("<</Type/Metadata/Subtype/XML/Length %d>>\nstream\n%s\nendstream", len(text), text)
}
