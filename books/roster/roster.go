// Package roster reads a class list as a teacher types it or a spreadsheet saves it.
package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"binarybook/books/textfile"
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
	// Known is the name as the lock knows it. Neither a preferred name nor the order of its parts may change a pupil's puzzles.
	Known string
	Group string // from a column headed Group, if the list has one
	// Cells are what another reading of the row could take for the name, or for half of it.
	Cells []string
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
	path    string
	asked   Request
	guessed bool // its encoding is
	rows    []row
	notes   problem.List
	gaps    map[int]bool // the lines after which an empty one stands

	typed map[int][]string // the first cells of each line, with their addresses

	header  row // empty without one
	columns Columns
	merged  map[position]string // what a workbook shows in the cells that a merged one covers
}

func newList(path string, asked Request) *list {
	return &list{path: path, asked: asked, gaps: map[int]bool{}, typed: map[int][]string{}, columns: Columns{}}
}

func (l *list) fault(line int, fault *problem.Problem) error {
	return fault.At(problem.Place{File: l.path, Line: line})
}

// Request is what a spec says of its class list.
type Request struct {
	Columns  Columns // those that the teacher has pointed at
	FirstRow int     // 0 to find it
	Grouped  bool    // the groups are used
}

// Reading is what came of a class list.
type Reading struct {
	Pupils []Pupil
	Notes  problem.List // on what was passed over or assumed
	Err    error
	Top    *Top // nil if the file has no rows to show

	tab    string
	headed bool
}

// Read reads a workbook or a text file, whatever its name.
func Read(path string, data []byte, asked Request) *Reading {
	if isWorkbook(data) {
		return readWorkbook(path, data, asked)
	}
	l := newList(path, asked)
	l.guessed = textfile.Guessed(data)
	text, err := textfile.Decode(path, data)
	if err == nil {
		err = l.split(text)
	}
	if err != nil {
		return &Reading{Err: err}
	}
	return l.read()
}

// read reads the rows, whichever kind of file they came from.
func (l *list) read() *Reading {
	all := slices.Clone(l.rows)
	r := &Reading{Err: l.findColumns()}
	if r.Err == nil {
		r.Pupils, r.Err = l.pupils()
	}
	if r.Err == nil {
		r.Notes = l.notes
	}
	r.Top = l.top(all, r.Pupils)
	return r
}

func (l *list) pupils() (pupils []Pupil, err error) {
	isNumber := func(name string) bool { return !hasLetters(name) && strings.ContainsFunc(name, unicode.IsDigit) }
	numbers := count(l.rows, func(r row) bool { return isNumber(l.nameIn(r)) })
	byNumber := numbers >= count(l.rows, func(r row) bool { return hasLetters(l.nameIn(r)) })
	for _, r := range l.rows {
		switch name := l.nameIn(r); {
		case isNoPupil(name):
			l.note(r.line, problem.Warning("row-is-no-pupil", "text", name))
		case !hasLetters(name) && (!byNumber || !isNumber(name)), noValue.MatchString(name):
			l.note(r.line, problem.Warning("row-has-no-name"))
		default:
			name = unnumbered(name)
			if fault := l.checkName(name); fault != nil {
				return nil, l.fault(r.line, fault)
			}
			column := l.columns.one(group)
			inGroup := cmp.Or(l.merged[position{r.line, column}], r.cell(column))
			cells := append(l.typed[r.line], r.text(append([]int{}, l.columns[surname]...)), strings.TrimLeft(name, "0"))
			pupils = append(pupils, Pupil{name, r.line, cmp.Or(unnumbered(l.knownIn(r)), name), unbroken(inGroup), cells})
		}
	}
	odd := slices.DeleteFunc(slices.Clone(pupils), func(p Pupil) bool { return !titleLike.MatchString(p.Name) })
	for i := 0; i < len(odd) && 2*len(odd) <= len(pupils); i++ {
		l.note(odd[i].Line, problem.Warning("pupil-may-be-none", "text", odd[i].Name))
	}
	if pupils == nil {
		return nil, l.fault(0, problem.Fault("class-list-empty"))
	}
	return pupils, nil
}

func (l *list) note(line int, warning *problem.Problem) {
	l.notes = append(l.notes, warning.At(problem.Place{File: l.path, Line: line}))
}

// add keeps a row, unless it is empty or a remark.
func (l *list) add(r row) error {
	if r.filled() == 0 || remark.MatchString(r.cells[0]) {
		return nil
	}
	const mostKept = 16
	for i, cell := range r.cells {
		if cell != "" && len(cell) < 200 && len(l.typed[r.line]) < mostKept {
			l.typed[r.line] = append(l.typed[r.line], unbroken(cell))
		}
		r.cells[i] = withoutAddress(cell)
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
