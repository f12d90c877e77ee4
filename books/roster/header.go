package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"binarybook/internal/problem"
)

// findHeader drops the header and all above it, and reports whether there is one.
func (l *list) findHeader() bool {
	for i, r := range l.rows[:min(len(l.rows), 12)] {
		at := r.byHeading()
		named := count(r.cells, func(cell string) bool { return headingOf(cell).isName() })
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
		l.header = r
		return true
	}
	return false
}

func (r row) byHeading() map[heading][]int {
	at := map[heading][]int{}
	for column, cell := range r.cells {
		h := headingOf(cell)
		at[h] = append(at[h], column)
	}
	return at
}

// pupilsOwn returns the columns by their headings. Beside a column for the child, a plain "Name" may be a parent's, and is left out.
func (l *list) pupilsOwn() map[heading][]int {
	at := l.header.byHeading()
	for column, cell := range l.header.cells {
		repeats := at[whole] != nil && 2*l.different(column) <= len(l.rows) // as in "Day" and "Boarder"
		if headings[letters(cell)] == person && !repeats && (l.holdsNames(column) || l.mayHoldNames(column)) {
			at[whole] = append(at[whole], column)
		}
	}
	isPlain := func(column int) bool { return !namesChild(l.header.cell(column)) }
	names := slices.Concat(at[first], at[calling], at[whole])
	own, plain := slices.IndexFunc(names, func(column int) bool { return !isPlain(column) }), slices.IndexFunc(names, isPlain)
	if own < 0 {
		return at
	}
	isSame := plain < 0 || l.includes(names[own], names[plain])
	for _, h := range []heading{whole, first, calling, infix, last} {
		if !isSame && h != calling || slices.ContainsFunc(at[h], func(column int) bool { return !isPlain(column) }) {
			at[h] = slices.DeleteFunc(at[h], isPlain)
		}
	}
	return at
}

// secondSurname is in the heading of the one that comes last.
var secondSurname = regexp.MustCompile(`(?i)2|second|segundo|materno`)

// byHeader finds the columns that make up a name.
func (l *list) byHeader() error {
	at := l.pupilsOwn()
	isSecond := func(column int) bool { return secondSurname.MatchString(l.header.cell(column)) }
	seconds := slices.DeleteFunc(slices.Clone(at[last]), func(column int) bool { return !isSecond(column) })
	lasts := slices.CompactFunc(slices.DeleteFunc(at[last], isSecond), l.includes)
	if len(lasts) > 1 || len(seconds) > 1 || len(at[whole]) > 1 && len(at[first]) == 0 || l.repeats(at[first]) || l.repeats(at[whole]) {
		return l.fault(l.header.line, problem.Fault("several-name-columns"))
	}
	one := func(columns ...[]int) []int {
		all := slices.Concat(columns...)
		return all[:min(1, len(all))]
	}
	family, full, given, wished := slices.Concat(lasts, seconds), one(at[whole]), one(at[first]), one(at[preferred], at[calling])
	if given == nil && len(at[calling]) > 0 && (full == nil || family == nil && !l.holdsWholeNames(full[0])) {
		given, wished = one(at[calling]), one(at[preferred])
	}
	switch {
	case given != nil && family != nil:
	case given != nil && full != nil && !l.includes(full[0], given[0]): // Prénom and Nom, Vorname and Name
		family = full
	case full != nil && family != nil && !l.includes(full[0], family[0]): // Name and Surname
		given = full
	case full != nil:
		given, family = full, nil
	case given == nil && wished == nil && family == nil:
		return l.byContent()
	case given == nil && wished == nil && slices.ContainsFunc(at[none], l.holdsNames):
		return l.fault(l.header.line, problem.Fault("only-last-names-headed", "heading", l.header.cell(family[0])))
	}
	if family != nil {
		l.columns[surname], l.columns[preferredSurname] = slices.Concat(at[infix], family), one(at[preferredLast])
	} else if full == nil {
		l.columns[preferredSurname] = one(at[preferredLast])
	}
	l.columns[givenName], l.columns[preferredName] = given, wished
	return l.checkSpill(l.header)
}

// repeats reports whether two columns have one heading, as a pupil's and a parent's may.
func (l *list) repeats(columns []int) bool {
	return len(columns) > 1 && strings.EqualFold(l.header.cell(columns[0]), l.header.cell(columns[1]))
}

// includes reports whether one column has the other's words in most rows that fill both.
func (l *list) includes(outer, inner int) bool {
	spaced := func(r row, column int) string {
		return " " + strings.ToLower(strings.ReplaceAll(r.cell(column), ",", " ")) + " "
	}
	filled := slices.DeleteFunc(slices.Clone(l.rows), func(r row) bool { return r.cell(outer) == "" || r.cell(inner) == "" })
	return 2*count(filled, func(r row) bool { return strings.Contains(spaced(r, outer), spaced(r, inner)) }) > len(filled)
}

// holdsWholeNames tells "Zoë de Wit" from "de Wit".
func (l *list) holdsWholeNames(column int) bool {
	return l.mostly(func(r row) bool {
		return count(strings.Fields(r.cell(column)), func(word string) bool { return strings.ContainsFunc(word, unicode.IsUpper) }) > 1
	})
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
