package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"binarybook/layout/page"
)

// link is an area on a page, counted from 0.
type link struct {
	page.Link
	on     int
	words  string // that it prints, in a tagged file
	object int
}

func (w *writer) link(l page.Link) {
	if w.options.NoLinks {
		return
	}
	added := link{Link: l, on: len(w.sheets) - 1}
	if w.options.Tagged {
		if !l.Tag.Is(page.Reference) { // it stands in an artifact, where there can be no link
			return
		}
		for i := len(w.pieces) - 1; i >= 0 && w.pieces[i].tag == l.Tag; i-- {
			added.words = w.pieces[i].text + added.words
		}
		w.pieces = append(w.pieces, piece{tag: l.Tag, order: w.order, page: added.on, mark: len(w.links), isLink: true})
	}
	w.links = append(w.links, added)
}

// addLinks gives each its object, and returns what each page says of them.
func (w *writer) addLinks(f *file) []string {
	onPages := make([]string, len(w.sheets))
	for i, l := range w.links {
		body, height := []byte("<</Subtype/Link/Border[0 0 0]/Rect["), w.sheets[l.on].H
		for _, v := range []float64{l.X, height - l.Bottom(), l.Right(), height - l.Y} {
			body = append(strconv.AppendFloat(body, v, 'f', 1, 64), ' ')
		}
		target := min(l.Page, len(w.sheets)) - 1
		body = fmt.Appendf(body, "]/Dest[%d 0 R/XYZ 0 %.2f null]", pageObject(target), w.sheets[target].H)
		if w.options.Tagged {
			body = fmt.Appendf(body, "/StructParent %d/Contents%s", len(w.sheets)+i, textString(strings.TrimSpace(l.words)))
		}
		w.links[i].object = f.reserve()
		f.setSmall(w.links[i].object, append(body, ">>"...))
		onPages[l.on] += strconv.Itoa(w.links[i].object) + " 0 R "
	}
	for i, list := range onPages {
		if list != "" {
			onPages[i] = "/Annots[" + list + "]"
		}
	}
	return onPages
}
