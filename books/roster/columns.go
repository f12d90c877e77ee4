package roster

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/words"
)

// Columns are counted from 0, and go by the keys of a spec's columns.
type Columns map[string][]int

const (
	givenName        = "name" // or the whole one
	surname          = "surname"
	preferredName    = "preferred-name"
	preferredSurname = "preferred-surname"
	group            = "group"
)

func (c Columns) one(key string) int {
	if len(c[key]) == 0 {
		return noColumn
	}
	return c[key][0]
}

// ofName returns all that a name may be made of. It is never nil.
func (c Columns) ofName() []int {
	return append([]int{}, slices.Concat(c[givenName], c[surname], c[preferredName], c[preferredSurname])...)
}

// findColumns settles the columns, and drops the rows above the pupils.
func (l *list) findColumns() error {
	all := slices.Clone(l.rows)
	if !l.findHeader() {
		l.dropTitles()
		l.dropUnknownHeader()
	}
	if first := l.asked.FirstRow; first > 0 {
		l.rows, l.notes = slices.DeleteFunc(all, func(r row) bool { return r.line < first }), nil
	}
	var err error
	if len(l.asked.Columns.ofName()) == 0 {
		l.findGroups()
		maps.Copy(l.columns, l.asked.Columns)
		err = l.byHeader()
	}
	maps.Copy(l.columns, l.asked.Columns)
	for _, column := range slices.Concat(l.asked.Columns[givenName], l.asked.Columns[group]) {
		if err == nil && !slices.ContainsFunc(l.rows, func(r row) bool { return r.cell(column) != "" }) {
			err = l.fault(0, problem.Fault("column-is-empty", "column", words.Column(column)))
		}
	}
	return err
}

// byContent takes the one column that looks like names. Of two, either could be a parent or a diagnosis.
func (l *list) byContent() error {
	if len(l.rows) == 0 {
		l.columns[givenName] = []int{0}
		return nil
	}
	var used, named []int
	for column := range widest(l.rows) {
		values := l.different(column)
		if values > 0 {
			used = append(used, column)
		}
		// A column that says the same of everyone, or one of two things, is a class or a gender.
		varies := values > 2 || len(l.rows) <= 6 && values >= min(2, len(l.rows))
		if varies && l.holdsNames(column) && (headingOf(l.header.cell(column)) != other || column == l.columns.one(group)) {
			named = append(named, column)
		}
	}
	if len(named) > 1 { // alone, the groups are the names: a sheet for each
		named = slices.DeleteFunc(named, func(column int) bool { return column == l.columns.one(group) })
	}
	switch {
	case len(used) == 1 && l.header.cells == nil:
		named = used
	case len(used) > 1 && 2*count(l.rows, func(r row) bool { return len(r.cells) == 1 }) >= len(l.rows):
		odd := l.rows[slices.IndexFunc(l.rows, func(r row) bool { return r.filled() > 1 || r.cell(0) == "" })]
		return l.fault(odd.line, problem.Fault("row-wider-than-others"))
	case len(l.rows) == 1 && len(used) > 2:
		return l.fault(l.rows[0].line, problem.Fault("one-pupil-or-several"))
	case len(named) != 1, slices.ContainsFunc(used, func(column int) bool { return column < named[0] && l.mayIdentifyPupils(column) }):
		return l.fault(l.rows[0].line, problem.Fault("name-column-unclear"))
	}
	l.columns[givenName] = named
	l.noteGuess(named, len(used))
	return nil
}

// different counts a column's values.
func (l *list) different(column int) int {
	values := map[string]bool{"": true}
	for _, r := range l.rows {
		values[r.cell(column)] = true
	}
	return len(values) - 1
}

func (l *list) holdsNames(column int) bool {
	return l.mostly(func(r row) bool {
		cell := numbering.ReplaceAllString(r.cell(column), "")
		return isWording(cell) && (len(cell) > 1 || len(r.cells) <= 2)
	})
}

// mayIdentifyPupils also passes pupil numbers and addresses, since what follows those may be a remark.
// A count of the rows stands for nobody.
func (l *list) mayIdentifyPupils(column int) bool {
	isCount := true
	for i, r := range l.rows {
		isCount = isCount && strings.TrimRight(r.cell(column), ".)") == strconv.Itoa(i+1)
	}
	return l.mayHoldNames(column) || !isCount && l.header.cells == nil && 2*l.different(column) > len(l.rows)
}

var capitalisedWord = regexp.MustCompile(`^[^@]*(?:\p{Lu}\p{Ll}|\p{Lo})[^@]*$`)

// mayHoldNames also passes names with something after them, as in "Ana 5B", if most differ.
func (l *list) mayHoldNames(column int) bool {
	isName := func(r row) bool { return capitalisedWord.MatchString(r.cell(column)) }
	return column != l.columns.one(group) && 2*l.different(column) > len(l.rows) && l.mostly(isName)
}

// isWording reports whether a cell could be a name or a heading.
func isWording(cell string) bool {
	return hasLetters(cell) && !isData(cell) && !slices.Contains(notNames, letters(cell))
}

func isData(cell string) bool { return strings.ContainsAny(cell, "@0123456789") }
