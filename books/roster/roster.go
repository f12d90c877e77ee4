// Package roster reads a class list as a teacher types it or a spreadsheet saves it.
package roster

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"binarybook/internal/problem"
)

// MostMB is the limit on a class list's size.
const MostMB = 1

// mostRows leaves room for titles and the like round the largest class.
const mostRows = 1100

const mostColumns = 200

var remark = regexp.MustCompile(`^#(?: |\pL\pL)`)

// Pupil is a name and the line that it stands on.
type Pupil struct {
	Name string
	Line int
	// Known is the name as the lock knows it. The order in which its parts are printed must not change a pupil's puzzles.
	Known string
	Group string // from a column headed Group, if the list has one
}

type row struct {
	line  int
	cells []string
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// text joins the cells of some columns, or of all if columns is nil.
func (r row) text(columns []int) string {
	parts := r.cells
	if columns != nil {
		parts = nil
		for _, i := range columns {
			parts = append(parts, r.cell(i))
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func (r row) filled() int { return count(r.cells, func(cell string) bool { return cell != "" }) }

func (r row) headings() int {
	return count(r.cells, func(cell string) bool { return headingOf(cell) != none })
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// mostly reports whether more than half the rows pass a test.
func (l *list) mostly(test func(row) bool) bool { return 2*count(l.rows, test) > len(l.rows) }

type list struct {
	eastAsianHeader bool

	path  string
	rows  []row
	notes problem.List
	gaps  map[int]bool // the lines after which an empty one stands

	headerLine  int   // 0 without a header
	nameColumns []int // once the pupils are read
	groupColumn int
	merged      map[position]string // what a workbook shows in the cells that a merged one covers
}

func newList(path string) *list {
	return &list{path: path, gaps: map[int]bool{}, groupColumn: noColumn}
}

func (l *list) fault(line int, fault *problem.Problem) error {
	return fault.At(problem.Place{File: l.path, Line: line})
}

// Parse returns the pupils in order, and remarks on what it passed over or assumed.
func Parse(path, text string) (pupils []Pupil, notes problem.List, err error) {
	l := newList(path)
	if err := l.split(text); err != nil {
		return nil, nil, err
	}
	return l.pupils()
}

// pupils reads the rows, whichever kind of file they came from.
func (l *list) pupils() (pupils []Pupil, notes problem.List, err error) {
	columns, err := l.byHeader()
	headed := columns != nil
	if err == nil && !headed {
		l.dropTitles()
		l.dropUnknownHeader()
		columns, err = l.byContent()
	}
	if err != nil {
		return nil, nil, err
	}
	l.nameColumns = columns
	byNumber := !slices.ContainsFunc(l.rows, func(r row) bool { return hasLetters(r.cell(columns[0])) })
	for _, r := range l.rows {
		switch name := r.text(columns); {
		case isNoPupil(name):
			l.note(r.line, problem.Warning("row-is-no-pupil", "text", name))
		case !hasLetters(name) && !byNumber, name == "":
			l.note(r.line, problem.Warning("row-has-no-name"))
		case strings.ContainsAny(name, "?\ufffd"):
			return nil, nil, l.fault(r.line, problem.Fault("name-lost-letters", "name", name))
		default:
			name = cmp.Or(numbering.ReplaceAllString(name, ""), name)
			pupil := Pupil{Name: name, Line: r.line, Known: name, Group: cmp.Or(l.merged[position{r.line, l.groupColumn}], r.cell(l.groupColumn))}
			if turned := r.familyFirst(columns); headed && len(columns) > 1 && turned != "" {
				pupil.Name = turned
			}
			if l.eastAsianHeader { // locks know such a list's names in the order of its columns
				pupil.Known = r.text(slices.Sorted(slices.Values(columns)))
			}
			pupils = append(pupils, pupil)
		}
	}
	odd := slices.DeleteFunc(slices.Clone(pupils), func(p Pupil) bool { return !titleLike.MatchString(p.Name) })
	for i := 0; i < len(odd) && 2*len(odd) <= len(pupils); i++ {
		l.note(odd[i].Line, problem.Warning("pupil-may-be-none", "text", odd[i].Name))
	}
	if pupils == nil {
		return nil, nil, l.fault(0, problem.Fault("class-list-empty"))
	}
	return pupils, l.notes, nil
}

func (l *list) note(line int, warning *problem.Problem) {
	l.notes = append(l.notes, warning.At(problem.Place{File: l.path, Line: line}))
}

// split cuts the text into rows of cells, at the separator that most lines have.
func (l *list) split(text string) error {
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		return l.fault(0, problem.Fault("class-list-is-markup"))
	}
	separator, firstLine := rune(0), 0
	if declared, rest, ok := strings.Cut(text, "\n"); ok && len(declared) == 5 && strings.EqualFold(declared[:4], "sep=") &&
		strings.Contains(",;\t|", declared[4:]) {
		separator, text, firstLine = rune(declared[4]), rest, 1
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = cmp.Or(separator, commonestSeparator(text)), -1, true
	reader.TrimLeadingSpace = reader.Comma != '\t'
	for {
		cells, err := reader.Read()
		if err != nil {
			return nil //nolint:nilerr // with lazy quotes and any number of fields, it can only be the end of the text
		}
		line, _ := reader.FieldPos(0)
		r := row{line + firstLine, cells}
		if len(cells) > mostColumns {
			return l.fault(r.line, problem.Fault("line-too-wide", "count", len(cells), "limit", mostColumns))
		}
		for i, c := range cells {
			if strings.Count(c, "\n") > 1 || strings.Contains(c, "\n") && strings.HasSuffix(text, c) {
				return l.fault(r.line, problem.Fault("cell-quote-runs-on"))
			}
			cells[i] = strings.Join(strings.Fields(c), " ")
		}
		if err := l.add(r); err != nil {
			return err
		}
	}
}

// add keeps a row, unless it is empty or a remark.
func (l *list) add(r row) error {
	if r.filled() == 0 || remark.MatchString(r.cells[0]) {
		return nil
	}
	if len(l.rows) == mostRows {
		return l.fault(r.line, problem.Fault("class-list-too-long", "limit", mostRows))
	}
	if n := len(l.rows); n > 0 && r.line > l.rows[n-1].line+1 {
		l.gaps[l.rows[n-1].line] = true
	}
	l.rows = append(l.rows, r)
	return nil
}

func commonestSeparator(text string) rune {
	var lines []string
	for line := range strings.Lines(text) {
		if strings.Trim(line, " \t\n,;") != "" && len(lines) < mostRows {
			lines = append(lines, quoted.ReplaceAllString(line, ""))
		}
	}
	linesWith := func(c rune) int { return count(lines, func(line string) bool { return strings.ContainsRune(line, c) }) }
	for _, separator := range "\t;,|" {
		if 2*linesWith(separator) > len(lines) {
			return separator
		}
	}
	// A comma in a few lines of a plain list is part of a name, as in "Ben Carter, Jr".
	if linesWith('\t') == 0 && linesWith(';') > 0 {
		return ';'
	}
	return '\t'
}

func isEastAsian(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) || r == 'ー' || r == '・'
}

// familyFirst returns a Chinese, Japanese or Korean name as it is written: the family name, then the given name.
// The columns run from the given name to the family name. It returns "" for any other name.
func (r row) familyFirst(columns []int) string {
	var parts []string
	for _, column := range slices.Backward(columns) {
		if cell := r.cell(column); strings.ContainsFunc(cell, func(c rune) bool { return !isEastAsian(c) }) {
			return ""
		} else if cell != "" {
			parts = append(parts, cell)
		}
	}
	if strings.ContainsFunc(strings.Join(parts, ""), func(c rune) bool { return unicode.In(c, unicode.Hiragana, unicode.Katakana) }) {
		return strings.Join(parts, " ") // in kana, nothing else shows where the one ends
	}
	return strings.Join(parts, "")
}
