package roster

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// IsWorkbook reports whether a file is packed as a spreadsheet's own formats are, whatever its name.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte(textfile.ZipMagic)) || bytes.HasPrefix(data, []byte(textfile.OfficeMagic))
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
	readings, err := readTabs(path, data)
	if err != nil {
		return nil, nil, problem.Of(err)[0].In(path)
	}
	best := slices.MaxFunc(readings, func(a, b *reading) int { return a.rank() - b.rank() }) // the first of the best
	if len(readings) > 1 {
		best.nameTab()
	}
	mayBeTheList := func(r *reading) bool {
		return r != best && (r.headed || !best.headed || len(r.pupils) >= len(best.pupils))
	}
	if at := slices.IndexFunc(readings, mayBeTheList); at >= 0 && best.err == nil {
		doubt := problem.Warning("several-tabs", "tab", best.tab, "other", readings[at].tab)
		best.notes = slices.Insert(best.notes, 0, doubt.At(problem.Place{File: path, Line: best.pupils[0].Line}))
	}
	return best.pupils, best.notes, best.err
}

// readTabs reads each tab that shows and holds something. There is at least one.
func readTabs(path string, data []byte) (readings []*reading, err error) {
	w, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	for _, t := range w.tabs {
		if t.hidden {
			continue
		}
		g, err := w.readGrid(t)
		if err != nil {
			return nil, err
		}
		if g.rows == nil && g.hidden == nil && g.valueless == nil && g.tooWide == 0 {
			continue
		}
		l := newList(path)
		l.merged, err = g.unmerge()
		if err != nil {
			return nil, err
		}
		if err := w.spend(min(len(g.rows), mostRows) * widest(g.rows)); err != nil {
			return nil, err
		}
		readings = append(readings, l.readTab(t.name, g))
	}
	if readings != nil {
		return readings, nil
	}
	if i := slices.IndexFunc(w.tabs, func(t tab) bool { return t.hidden }); i >= 0 {
		return nil, problem.Fault("only-hidden-tab", "tab", w.tabs[i].name)
	}
	return nil, problem.Fault("workbook-empty")
}

// nameTab makes each problem say which tab it is on.
func (r *reading) nameTab() {
	for i, note := range r.notes {
		r.notes[i] = problem.Warning("on-tab", "tab", r.tab, "problem", note).At(note.Place)
	}
	if fault, ok := errors.AsType[*problem.Problem](r.err); ok {
		r.err = problem.Fault("on-tab", "tab", r.tab, "problem", fault).At(fault.Place)
	}
}

func widest(rows []row) (n int) {
	for _, r := range rows {
		n = max(n, len(r.cells))
	}
	return n
}

func (l *list) readTab(name string, g *grid) *reading {
	var tooLarge error
	width := widest(g.rows)
	for _, r := range g.rows {
		r.cells = append(r.cells, make([]string, width-len(r.cells))...) // as the spreadsheet would save it in CSV
		tooLarge = l.add(r)
		if tooLarge != nil {
			break
		}
	}
	if g.tooWide > 0 {
		tooLarge = l.fault(g.tooWide, problem.Fault("row-too-wide", "limit", mostColumns))
	}
	pupils, notes, err := l.pupils()
	l.notes = nil
	l.noteValueless(g)
	l.noteHidden(g)
	unseen := l.notes
	r := &reading{tab: name, headed: l.headerLine > 0 && (len(l.rows) > 0 || unseen != nil), err: err}
	switch {
	case tooLarge != nil:
		r.err = tooLarge
	case err == nil:
		r.pupils, r.notes = pupils, append(unseen, notes...)
	case l.nameColumns != nil && unseen != nil: // that is why there are no names
		r.err = l.fault(unseen[0].Line, problem.Fault("names-unseen", "problem", unseen[0]))
	}
	return r
}

// noteValueless warns of formulas that should have given a name or a group.
func (l *list) noteValueless(g *grid) {
	lost := slices.DeleteFunc(g.valueless, func(p position) bool {
		return p.line <= l.headerLine || len(l.rows) > 0 && p.column != l.groupColumn && !slices.Contains(l.nameColumns, p.column)
	})
	if len(lost) == 1 {
		l.note(lost[0].line, problem.Warning("formula-has-no-value", "cell", lost[0]))
	} else if len(lost) > 1 {
		l.note(lost[0].line, problem.Warning("formulas-have-no-value", "cell", lost[0], "more", len(lost)-1))
	}
}

// noteHidden warns of pupils whom a filter, or someone's hand, has hidden.
func (l *list) noteHidden(g *grid) {
	const mostListed = 8
	rows := slices.DeleteFunc(g.hidden, func(r row) bool { return r.line < l.headerLine })
	var lines []string
	for _, r := range rows {
		lines = append(lines, strconv.Itoa(r.line))
	}
	switch {
	case len(lines) > mostListed:
		l.note(rows[0].line, problem.Warning("many-rows-hidden", "rows", lines[:mostListed], "more", len(lines)-mostListed))
	case len(lines) > 1:
		l.note(rows[0].line, problem.Warning("rows-hidden", "rows", lines))
	case len(lines) == 1:
		l.note(rows[0].line, problem.Warning("row-hidden", "row", lines[0]))
	}
}
