package yamledit

// This file edits the lists and mappings that stand between brackets.

// afterComma returns the end of an entry, with its comma if that is on the same line.
func (d *document) afterComma(e *entry) int {
	if next := d.skipSpaces(e.value.end); d.at(next) == ',' {
		return next + 1
	}
	return e.value.end
}

func (d *document) hasOwnLines(e *entry) bool {
	return d.startsLine(e.start) && d.endsLine(d.afterComma(e))
}

func (ed editor) replaceInFlow(e *entry, value any) []splice {
	old, text := e.value, ed.line(value, true)
	switch {
	case e.key != nil && e.mark == e.key.end:
		text = ": " + text
	case e.key != nil && e.mark == old.start:
		text = " " + text
	}
	return []splice{ed.rescued(e, ed.commentsIn(old.start, old.end)), ed.inLine(old.start, old.end, text)}
}

// addToFlow puts a key, or an item if the name is nil, before the entry of an index or at the end.
func (ed editor) addToFlow(n *node, index int, name *string, value any) []splice {
	text := ed.line(value, true)
	if name != nil {
		text = ed.scalar(*name, true) + ": " + text
	}
	if len(n.entries) == 0 {
		return []splice{ed.inLine(n.end-1, n.end-1, text)}
	}
	if index < len(n.entries) {
		next := n.entries[index]
		if line := ed.above(n, index); ed.hasOwnLines(next) {
			return []splice{ed.written(line, line, spaces(ed.column(next.start))+text+",\n")}
		}
		return []splice{ed.inLine(next.start, next.start, text+", ")}
	}
	last := n.entries[index-1]
	end, line := last.value.end, ed.below(last)
	switch {
	case !ed.hasOwnLines(last):
		return []splice{ed.inLine(end, end, ed.afterEmpty(last)+", "+text)}
	case ed.afterComma(last) > end:
		return []splice{ed.written(line, line, spaces(ed.column(last.start))+text+",\n")}
	}
	return []splice{ed.inLine(end, end, ed.afterEmpty(last)+","), ed.written(line, line, spaces(ed.column(last.start))+text+"\n")}
}

// afterEmpty is the space that keeps a comma from joining the colon of a key without a value.
func (d *document) afterEmpty(e *entry) string {
	if d.at(e.value.end-1) == ':' {
		return " "
	}
	return ""
}

// removeFromFlow leaves an entry's comments where it stood.
func (ed editor) removeFromFlow(n *node, index int) []splice {
	e := n.entries[index]
	end := ed.afterComma(e)
	comments := ed.rescued(e, ed.commentsIn(e.start, end))
	switch {
	case ed.hasOwnLines(e):
		return []splice{ed.rescued(e, ed.commentsIn(e.start, ed.endOfLine(end))), {ed.startOfLine(e.start), ed.nextLine(end), ""}}
	case end > e.value.end && ed.endsLine(end):
		return []splice{comments, ed.inLine(ed.backOverSpaces(e.start), end, "")}
	case end > e.value.end:
		return []splice{comments, ed.inLine(e.start, ed.skipSpaces(end), "")}
	case index > 0 && len(ed.commentsIn(n.entries[index-1].value.end, e.start)) == 0:
		before := n.entries[index-1]
		return []splice{comments, ed.inLine(before.value.end, end, ed.afterEmpty(before))}
	}
	return []splice{comments, ed.inLine(e.start, end, "")}
}
