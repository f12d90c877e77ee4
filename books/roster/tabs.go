package roster

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/diag"
	"binarybook/internal/problem"
)

// IsWorkbook reports whether a file is packed as a spreadsheet's own formats are, whatever its name.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMagic)) || bytes.HasPrefix(data, []byte(compoundMagic))
}

// reading is what came of taking one tab for the class list.
type reading struct {
	tab    string
	headed bool
	pupils []Pupil
	notes  problem.List
	err    error
}

// rank puts a headed list first even if it has a fault, so that a tab of remarks is never read in its place.
func (r reading) rank() int {
	switch {
	case r.headed:
		return 2
	case r.err == nil:
		return 1
	}
	return 0
}

// ParseWorkbook is Parse for an .xlsx file. Its lines are the spreadsheet's rows.
func ParseWorkbook(path string, data []byte) ([]Pupil, problem.List, error) {
	w, err := openWorkbook(path, data)
	if err != nil {
		return nil, nil, err
	}
	var readings []reading
	for _, t := range w.tabs {
		if t.hidden {
			continue
		}
		g, err := w.readGrid(t)
		if err != nil {
			return nil, nil, err
		}
		if g.rows == nil && g.hidden == nil && g.valueless == nil && g.tooWide == 0 {
			continue
		}
		l := newList(path)
		if l.merged, err = w.unmerge(g); err != nil {
			return nil, nil, err
		}
		if err := w.spend(min(len(g.rows), mostRows) * g.width()); err != nil {
			return nil, nil, err
		}
		readings = append(readings, l.readTab(t.name, g))
	}
	if readings != nil {
		return w.choose(readings)
	}
	if i := slices.IndexFunc(w.tabs, func(t tab) bool { return t.hidden }); i >= 0 {
		return nil, nil, w.fault(fmt.Sprintf("the class list has no names, but its tab %q is hidden", diag.Clip(w.tabs[i].name)),
			"unhide the tab that holds the list")
	}
	return nil, nil, w.fault("the class list has no names", "write one name a row")
}

// choose takes the first tab of the best rank, and says so if another could be the list.
func (w *workbook) choose(readings []reading) ([]Pupil, problem.List, error) {
	at := 0
	for i, r := range readings {
		if r.rank() > readings[at].rank() {
			at = i
		}
	}
	best := readings[at]
	if len(readings) > 1 {
		problems := best.notes
		if trouble, ok := errors.AsType[*problem.Problem](best.err); ok {
			problems = append(problems, trouble)
		}
		for _, p := range problems {
			p.Values["message"] = fmt.Sprintf("on the tab %q, %s", diag.Clip(best.tab), diag.Message(p))
		}
	}
	for i, r := range readings {
		if i != at && best.err == nil && (r.headed || !best.headed || len(r.pupils) >= len(best.pupils)) {
			doubt := diag.Warning(problem.Place{File: w.path, Line: best.pupils[0].Line},
				fmt.Sprintf("the pupils are read from the tab %q, and not from %q or any other", diag.Clip(best.tab), diag.Clip(r.tab)),
				"hide or delete the tabs that are not this class's list")
			return best.pupils, append(problem.List{doubt}, best.notes...), nil
		}
	}
	return best.pupils, best.notes, best.err
}

func (g *grid) width() (n int) {
	for _, r := range g.rows {
		n = max(n, len(r.cells))
	}
	return n
}

func (l *list) readTab(name string, g *grid) reading {
	var tooLarge error
	width := g.width()
	for _, r := range g.rows {
		r.cells = append(r.cells, make([]string, width-len(r.cells))...) // as the spreadsheet would save it in CSV
		if tooLarge = l.add(r); tooLarge != nil {
			break
		}
	}
	if g.tooWide > 0 {
		tooLarge = l.fault(g.tooWide, fmt.Sprintf("the row has more than the limit of %d columns", mostColumns),
			"delete the columns that are not needed")
	}
	pupils, _, err := l.pupils()
	unseen := slices.Concat(l.valuelessNote(g), l.hiddenNote(g))
	r := reading{tab: name, headed: l.headerLine > 0 && (len(l.rows) > 0 || unseen != nil), err: err}
	switch {
	case tooLarge != nil:
		r.err = tooLarge
	case err == nil:
		r.pupils, r.notes = pupils, append(unseen, l.notes...)
	case l.nameColumns != nil && unseen != nil: // that is why there are no names
		r.err = l.fault(unseen[0].Line, "the class list has no names: "+diag.Message(unseen[0]), diag.Hint(unseen[0]))
	}
	return r
}

// valuelessNote warns of formulas that should have given a name or a group.
func (l *list) valuelessNote(g *grid) problem.List {
	lost := slices.DeleteFunc(g.valueless, func(p position) bool {
		return p.line <= l.headerLine || len(l.rows) > 0 && p.column != l.groupColumn && !slices.Contains(l.nameColumns, p.column)
	})
	if len(lost) == 0 {
		return nil
	}
	trouble := fmt.Sprintf("the formula in %s has an error or no saved value, and is read as empty", lost[0])
	if len(lost) > 1 {
		trouble = fmt.Sprintf("the formulas in %s and %d more have an error or no saved value, and are read as empty", lost[0], len(lost)-1)
	}
	return problem.List{diag.Warning(problem.Place{File: l.path, Line: lost[0].line}, trouble,
		"open the file in a spreadsheet, mend any formula that shows an error, and save it")}
}

// hiddenNote warns of pupils whom a filter, or someone's hand, has hidden.
func (l *list) hiddenNote(g *grid) problem.List {
	const mostListed = 8
	rows := slices.DeleteFunc(g.hidden, func(r row) bool { return r.line < l.headerLine })
	if len(rows) == 0 {
		return nil
	}
	var lines []string
	for _, r := range rows[:min(len(rows), mostListed)] {
		lines = append(lines, strconv.Itoa(r.line))
	}
	if len(rows) > mostListed {
		lines = append(lines, fmt.Sprintf("and %d more", len(rows)-mostListed))
	}
	trouble := fmt.Sprintf("rows %s are hidden, and get no sheet", strings.Join(lines, ", "))
	if len(rows) == 1 {
		trouble = fmt.Sprintf("row %s is hidden, and gets no sheet", lines[0])
	}
	return problem.List{diag.Warning(problem.Place{File: l.path, Line: rows[0].line}, trouble,
		"to include a pupil, unhide the row or clear the filter")}
}
