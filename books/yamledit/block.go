package yamledit

// This file edits the lists and mappings that have one entry a line.

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// editor works out the splices for one step, by one tactic.
type editor struct {
	*document
	tactic
}

// below returns the start of the line after an entry, and after the comments under it that are indented further.
func (d *document) below(e *entry) int {
	line := d.nextLine(e.value.end)
	for first := d.skipSpaces(line); d.isComment(first) && first-line > d.column(e.start); first = d.skipSpaces(line) {
		line = d.nextLine(line)
	}
	return line
}

// above returns the start of the comments that stand directly over an entry, or of its own line.
func (d *document) above(n *node, index int) int {
	line, limit := d.startOfLine(n.entries[index].start), 0
	if index > 0 {
		limit = d.below(n.entries[index-1])
	}
	for line > limit && d.isComment(d.skipSpaces(d.startOfLine(line-1))) {
		line = d.startOfLine(line - 1)
	}
	return line
}

// unindented moves the first comment from some line on out to a column, if the tactic asks for it.
func (ed editor) unindented(line, column int) []splice {
	for line < len(ed.text) && ed.isBlank(line) {
		line = ed.nextLine(line)
	}
	if first := ed.skipSpaces(line); ed.unindent && ed.isComment(first) && first-line > column {
		return []splice{{line + column, first, ""}}
	}
	return nil
}

// rescued keeps the comments of a value that is replaced or removed, on lines of their own over its entry.
func (ed editor) rescued(e *entry, comments []int) splice {
	line := ed.startOfLine(e.start)
	var text strings.Builder
	for _, comment := range comments {
		text.WriteString(spaces(ed.skipSpaces(line)-line) + ed.source(comment, ed.endOfLine(comment)) + "\n")
	}
	return ed.written(line, line, text.String())
}

func (ed editor) replaceInBlock(e *entry, value any) []splice {
	old, column := e.value, ed.column(e.start)
	wish := anyForm
	if isCollection(value) && len(old.entries) > 0 || !isCollection(value) && old.isBlockText() {
		wish = formOf(old)
	} else if e.key == nil {
		wish = itemForm(value)
	}
	text := ed.afterMark(value, column, e.key == nil, wish)
	head, _, _ := strings.Cut(text, "\n")
	body := text[len(head):]
	if body == "" && old.end > old.start && old.start < ed.endOfLine(e.mark) { // values may stand in a column
		head = ed.source(e.mark, old.start) + head[1:]
	}
	end := ed.endOfLine(old.end)
	comments := ed.commentsIn(e.mark, end)
	if len(comments) > 0 && comments[0] < ed.endOfLine(e.mark) {
		head += ed.gapBefore(comments[0], ed.column(e.mark)+utf8.RuneCountInString(head)) + ed.source(comments[0], ed.endOfLine(e.mark))
		comments = comments[1:]
	}
	return append(ed.unindented(ed.nextLine(end), column), ed.rescued(e, comments), ed.written(e.mark, end, head+body))
}

// addToBlock puts a key, or an item if the name is nil, before the entry of an index or at the end.
func (ed editor) addToBlock(n *node, index int, name *string, value any, wish form) []splice {
	column, text := 0, "-"
	if len(n.entries) > 0 {
		column = ed.column(n.entries[0].start)
	}
	if name != nil {
		text = ed.scalar(*name, false) + ":"
	}
	text += ed.afterMark(value, column, name == nil, wish)
	lines := spaces(column) + text + "\n"
	if len(n.entries) == 0 {
		return []splice{ed.written(n.end, n.end, lines)}
	}
	first := n.entries[0]
	if index == 0 && !ed.startsLine(first.start) { // it shares a line with a hyphen
		return []splice{ed.written(first.start, first.start, text+"\n"+spaces(column))}
	}
	gap := ""
	if name == nil && ed.isSpacedOut(n) {
		gap = "\n"
	}
	if top := ed.above(n, 0); index == 0 && (name == nil || top == ed.startOfLine(first.start)) {
		return append(ed.unindented(top, column), ed.written(top, top, lines+gap))
	}
	before := n.entries[max(index, 1)-1] // a comment over the first key may be about the whole mapping, so no key goes over it
	line := ed.below(before)
	if n == ed.root && strings.Contains(text+ed.source(before.start, before.value.end), "\n") && ed.isSpacedOut(n) {
		gap = "\n"
	}
	return append([]splice{ed.written(line, line, gap+lines)}, ed.unindented(line, column)...)
}

// isSpacedOut reports whether blank lines part some of the entries.
func (d *document) isSpacedOut(n *node) bool {
	return slices.ContainsFunc(n.entries[:len(n.entries)-1], func(e *entry) bool { return d.isBlank(d.below(e)) })
}

// removeFromBlock leaves an entry's comments where it stood.
func (ed editor) removeFromBlock(at place, index int) []splice {
	n, empty := at.node, "{}"
	e := n.entries[index]
	if e.key == nil {
		empty = "[]"
	}
	end := ed.endOfLine(e.value.end)
	comments := ed.rescued(e, ed.commentsIn(e.start, end))
	if !ed.startsLine(e.start) { // it shares a line with a hyphen
		switch {
		case len(n.entries) == 1:
			return []splice{comments, {e.start, end, empty}}
		case index == 0 && len(ed.commentsIn(end, n.entries[1].start)) == 0:
			return []splice{comments, {e.start, n.entries[1].start, ""}}
		}
		return []splice{comments, {ed.backOverSpaces(e.start), end, ""}}
	}
	from, to := ed.startOfLine(e.start), ed.nextLine(e.value.end)
	blankOver := from > 0 && ed.isBlank(ed.startOfLine(from-1))
	blankUnder := comments.text == "" && ed.isBlank(to)
	if blankOver && blankUnder { // one of the two only parted this entry from the next
		from = ed.startOfLine(from - 1)
	} else if blankUnder && index == 0 && len(n.entries) > 1 && (e.key == nil || from == 0) {
		to = ed.nextLine(to)
	}
	splices := append(ed.unindented(to, ed.column(e.start)), splice{from, to, comments.text})
	if len(n.entries) == 1 && at.entry != nil {
		splices = append(splices, ed.inLine(at.entry.mark, at.entry.mark, " "+empty))
	}
	return splices
}

// move passes the items round, with their comments. What stands between them stays where it is.
func (ed editor) move(n *node, from, to int) (splices []splice) {
	wholeLines := !slices.ContainsFunc(n.entries, func(e *entry) bool { return !ed.hasOwnLines(e) })
	var texts []string
	for i, e := range n.entries {
		slot := splice{from: e.start, to: e.value.end}
		if wholeLines {
			slot = splice{from: ed.above(n, i), to: ed.below(e)}
		}
		text := ed.source(slot.from, slot.to)
		if wholeLines && n.isFlow() && ed.afterComma(e) == e.value.end {
			comma := ed.inLine(e.value.end, e.value.end, ",")
			text = ed.source(slot.from, comma.from) + comma.text + ed.source(comma.to, slot.to)
		}
		splices = append(splices, slot)
		texts = append(texts, text)
	}
	for i, text := range moved(texts, from, to) {
		splices[i].text = text
	}
	splices = splices[min(from, to) : max(from, to)+1]
	for _, slot := range splices {
		splices = append(splices, ed.unindented(slot.to, ed.column(n.entries[0].start))...)
	}
	return splices
}

func moved[T any](items []T, from, to int) []T {
	return slices.Insert(slices.Delete(slices.Clone(items), from, from+1), to, items[from])
}
