package roster

import (
	"regexp"
	"slices"
	"strings"

	"binarybook/internal/problem"
)

var (
	quoted    = regexp.MustCompile(`"[^"]*"`)
	numbering = regexp.MustCompile(`^(?:\d+[.)] *|(?:[-•*–]|#\d+) +)`)
	titleLike = regexp.MustCompile(`(?i)\d|:$|\b(?:class|list|roster|register|pupils|students|names|grade|school|report|export|exported|` +
		`groep|klas|klassenlijst|leerlingen|classe|liste|klasse|klassenliste|clase|lista)\b`)
)

// byHeader returns the columns that make up a name, and drops the header and all above it. Without a header it returns nil.
func (l *list) byHeader() ([]int, error) {
	for i, r := range l.rows[:min(len(l.rows), 12)] {
		at := map[heading][]int{}
		for column, cell := range r.cells {
			at[headingOf(cell)] = append(at[headingOf(cell)], column)
		}
		named := len(at[whole]) + len(at[first]) + len(at[last]) + len(at[person])
		// "Child" alone may be a pupil's surname, "Pupils" a title above the real header, and "Name:" a line of a form.
		later := slices.ContainsFunc(l.rows[i+1:min(len(l.rows), i+4)], func(next row) bool {
			return next.headings() > r.headings() || r.filled() == 1 && next.headings() > 0 && next.line == r.line+1
		})
		lonePerson := named == 1 && len(at[person]) == 1 && len(at[other]) == 0 && r.groupColumns() == nil
		if named == 0 && len(at[other]) < 2 || lonePerson && (i > 0 || r.filled() > 1) || later {
			continue
		}
		for _, above := range l.rows[:i] {
			if text := above.text(nil); above.filled() == r.filled() && above.headings() == 0 && !titleLike.MatchString(text) {
				l.note(above.line, problem.Warning("row-above-header", "text", text))
			}
		}
		l.rows = slices.DeleteFunc(l.rows[i+1:], func(again row) bool { return slices.Equal(again.cells, r.cells) })
		l.headerLine = r.line
		l.findGroups(r)
		l.eastAsianHeader = at[last] != nil && strings.ContainsFunc(r.cell(at[last][0]), isEastAsian)
		at[first] = at[first][:min(1, len(at[first]))] // of a first and a preferred name
		at[person] = slices.DeleteFunc(at[person], func(column int) bool { return !l.holdsNames(column) })
		var columns []int
		switch {
		case len(at[last]) > 2 || len(at[whole]) > 1 && at[first] == nil:
			return nil, l.fault(r.line, problem.Fault("several-name-columns"))
		// Prénom and Nom, Vorname and Name
		case at[first] != nil && at[last] == nil && at[whole] != nil && !l.includes(at[whole][0], at[first][0]):
			columns = slices.Concat(at[first], at[infix], at[whole][:1])
		case at[first] != nil && at[last] != nil:
			columns = slices.Concat(at[first], at[infix], at[last])
		case at[whole] != nil && at[last] != nil && !l.includes(at[whole][0], at[last][0]): // Name and Surname
			columns = slices.Concat(at[whole][:1], at[infix], at[last])
		default:
			if columns = slices.Concat(at[whole], at[person], at[first], at[last]); columns == nil {
				return l.byContent()
			}
			if columns = columns[:1]; slices.Contains(at[last], columns[0]) && slices.ContainsFunc(at[none], l.holdsNames) {
				l.note(r.line, problem.Warning("only-last-names-read", "heading", r.cell(columns[0])))
			}
		}
		return columns, l.checkSpill(r)
	}
	return nil, nil
}

// checkSpill refuses a row with more cells than the header and than half the rows, as when a name holds a comma without quotes.
func (l *list) checkSpill(header row) error {
	for _, r := range l.rows {
		spilt := row{cells: r.cells[min(len(r.cells), len(header.cells)):]}
		if spilt.filled() > 0 && 2*count(l.rows, func(other row) bool { return len(other.cells) < len(r.cells) }) >= len(l.rows) {
			return l.fault(r.line, problem.Fault("row-wider-than-header"))
		}
	}
	return nil
}

// includes reports whether one column's text holds the other's in every row.
func (l *list) includes(outer, inner int) bool {
	return !slices.ContainsFunc(l.rows, func(r row) bool { return !strings.Contains(r.cell(outer), r.cell(inner)) })
}

func (l *list) holdsNames(column int) bool {
	return l.mostly(func(r row) bool {
		cell := numbering.ReplaceAllString(r.cell(column), "")
		return isWording(cell) && (len(cell) > 1 || len(r.cells) <= 2)
	})
}

// isWording reports whether a cell could be a name or a heading.
func isWording(cell string) bool {
	return hasLetters(cell) && !isData(cell) && !slices.Contains(notNames, letters(cell))
}

func isData(cell string) bool { return strings.ContainsAny(cell, "@0123456789") }

// dropTitles takes away what stands above the names in a list without a header.
func (l *list) dropTitles() {
	unnumbered := func(r row) string { return numbering.ReplaceAllString(r.text(nil), "") }
	likeTitle := func(r row) bool { return r.filled() == 1 && titleLike.MatchString(unnumbered(r)) }
	for range min(5, len(l.rows)-1) {
		top, rest, text := l.rows[0], l.rows[1:], unnumbered(l.rows[0])
		others := count(rest, likeTitle)
		narrow := count(rest, func(r row) bool { return r.filled() == 1 })
		gaps := count(rest, func(r row) bool { return l.gaps[r.line] })
		switch form := top.filled() > 1 && headingOf(top.cells[0]) == other; { // such as "Teacher, Mrs Fox"
		case top.filled() > 1 && !form:
			return
		case form, likeTitle(top) && 2*others < len(rest), l.gaps[top.line] && 2*narrow < len(rest):
			l.note(top.line, problem.Warning("row-taken-for-title", "text", text))
			l.rows = rest
		case l.gaps[top.line] && gaps == 0 && len(rest) > 2, 2*narrow < len(rest):
			l.note(top.line, problem.Warning("pupil-may-be-title", "text", text))
			return
		default:
			return
		}
	}
}

// byContent picks the columns that look like names: one, or two side by side.
func (l *list) byContent() ([]int, error) {
	if len(l.rows) == 0 {
		return []int{0}, nil
	}
	var used, named []int
	for column := range widest(l.rows) {
		values := map[string]bool{}
		for _, r := range l.rows {
			if cell := r.cell(column); cell != "" {
				values[cell] = true
			}
		}
		if len(values) > 0 {
			used = append(used, column)
		}
		// A column that says the same of everyone, or one of two things, is a class or a gender.
		if l.holdsNames(column) && (len(values) > 2 || len(l.rows) <= 6 && len(values) >= min(2, len(l.rows))) {
			named = append(named, column)
		}
	}
	if len(named) > 1 { // alone, the groups are the names: a sheet for each
		named = slices.DeleteFunc(named, func(column int) bool { return column == l.groupColumn })
	}
	switch {
	case len(used) == 1:
		l.noteGuess(used, 1)
		return used, nil
	case 2*count(l.rows, func(r row) bool { return len(r.cells) == 1 }) >= len(l.rows):
		odd := l.rows[slices.IndexFunc(l.rows, func(r row) bool { return r.filled() > 1 || r.cell(0) == "" })]
		return nil, l.fault(odd.line, problem.Fault("row-wider-than-others"))
	case len(l.rows) == 1 && len(used) > 2:
		return nil, l.fault(l.rows[0].line, problem.Fault("one-pupil-or-several"))
	case len(named) == 2 && l.mostlySpaced(named[0]) && l.mostlySpaced(named[1]): // two whole names, such as a pupil's and a parent's
	case len(named) == 1, len(named) == 2 && named[1] == named[0]+1:
		l.noteGuess(named, len(used))
		return named, nil
	}
	return nil, l.fault(l.rows[0].line, problem.Fault("name-column-unclear"))
}

func (l *list) mostlySpaced(column int) bool {
	return l.mostly(func(r row) bool { return strings.Contains(r.cell(column), " ") })
}
