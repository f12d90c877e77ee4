package pdf

import (
	"strconv"

	"binarybook/layout/page"
)

// This file marks the drawing commands as content or as artifacts, and notes where each piece of content is.

// piece is a run of marked content, or a link's area.
type piece struct {
	tag        *page.Tag
	order      int // see [page.Group]
	page, mark int // mark counts the page's pieces, or else the file's links
	isLink     bool
	text       string // of a link
}

// marker is the writer's state for that.
type marker struct {
	pieces []piece
	order  int
	marks  int       // on this page so far
	open   *page.Tag // of the run that has not ended; nil for none
}

var artifact = &page.Tag{Role: page.Artifact}

// mark starts a new run for an item, unless it belongs to the one that is open.
func (w *writer) mark(item page.Item) {
	tag, isRead := page.TagOf(item)
	switch {
	case !isRead:
		tag = artifact
	case tag == nil:
		tag = &page.Tag{Role: page.Paragraph}
	}
	if tag != w.open {
		w.endMark()
		w.startMark(tag)
	}
	if text, isText := item.(page.Text); isText && tag.Is(page.Reference) {
		w.pieces[len(w.pieces)-1].text += text.Text + " "
	}
}

func (w *writer) startMark(tag *page.Tag) {
	w.open = tag
	if tag == artifact {
		w.op("/Artifact BMC")
		return
	}
	w.raw = append(append(append(w.raw, '/'), tag.Role...), "<</MCID "...)
	w.raw = append(strconv.AppendInt(w.raw, int64(w.marks), 10), ">>BDC\n"...)
	w.pieces = append(w.pieces, piece{tag: tag, order: w.order, page: len(w.sheets) - 1, mark: w.marks})
	w.marks++
}

func (w *writer) endMark() {
	if w.open != nil {
		w.op("EMC")
		w.open = nil
	}
}
