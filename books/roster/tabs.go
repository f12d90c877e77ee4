package roster

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// isWorkbook reports whether a file is packed as a spreadsheet's own formats are, whatever its name.
func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte(textfile.ZipMagic)) || bytes.HasPrefix(data, []byte(textfile.OfficeMagic))
}

// rank puts a headed list first even if it has a fault, so that a tab of remarks is never read in its place.
func (r *Reading) rank() int {
	switch {
	case r.headed:
		return 2
	case r.Err == nil, r.Top != nil && len(r.Top.Rows) > 1:
		return 1
	}
	return 0
}

// readWorkbook reads the tab that is most like a class list. Its lines are the spreadsheet's rows.
func readWorkbook(path string, data []byte, asked Request) *Reading {
	readings, err := readTabs(path, data, asked)
	if err != nil {
		return &Reading{Err: problem.Of(err)[0].In(path)}
	}
	best := slices.MaxFunc(readings, func(a, b *Reading) int { return a.rank() - b.rank() }) // the first of the best
	if len(readings) > 1 {
		best.nameTab()
	}
	mayBeTheList := func(r *Reading) bool {
		return r != best && (r.headed || !best.headed || len(r.Pupils) >= len(best.Pupils))
	}
	if at := slices.IndexFunc(readings, mayBeTheList); at >= 0 && best.Err == nil {
		doubt := problem.Warning("several-tabs", "tab", best.tab, "other", readings[at].tab)
		best.Notes = slices.Insert(best.Notes, 0, doubt.At(problem.Place{File: path, Line: best.Pupils[0].Line}))
	}
	return best
}

// readTabs reads each tab that shows and holds something. There is at least one.
func readTabs(path string, data []byte, asked Request) (readings []*Reading, err error) {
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
		l := newList(path, asked)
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
func (r *Reading) nameTab() {
	for i, note := range r.Notes {
		r.Notes[i] = problem.Warning("on-tab", "tab", r.tab, "problem", note).At(note.Place)
	}
	if fault, ok := errors.AsType[*problem.Problem](r.Err); ok {
		r.Err = problem.Fault("on-tab", "tab", r.tab, "problem", fault).At(fault.Place)
	}
}

func widest(rows []row) (n int) {
	for _, r := range rows {
		n = max(n, len(r.cells))
	}
	return n
}

func (l *list) readTab(name string, g *grid) *Reading {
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
	r := l.read()
	l.notes = nil
	l.noteValueless(g)
	l.noteHidden(g)
	unseen := l.notes
	r.tab, r.headed = name, l.header.headings() > 0 && (len(l.rows) > 0 || unseen != nil)
	switch {
	case tooLarge != nil:
		r.Err = tooLarge
	case r.Err == nil:
		r.Notes, r.Err = append(unseen, r.Notes...), l.checkFormats(g, r.Pupils)
	case problem.Of(r.Err)[0].Code == "class-list-empty" && unseen != nil: // that is why there are no names
		r.Err = l.fault(unseen[0].Line, problem.Fault("names-unseen", "problem", unseen[0]))
	}
	if r.Err != nil {
		r.Pupils, r.Notes = nil, nil
	}
	return r
}

// checkFormats refuses a name or a group that the spreadsheet may show in another way.
func (l *list) checkFormats(g *grid, pupils []Pupil) error {
	columns := l.columns.ofName()
	if l.asked.Grouped {
		columns = append(columns, l.columns[group]...)
	}
	for _, p := range pupils {
		for _, column := range columns {
			at := position{p.Line, column}
			if format := g.unknown[at]; format != "" {
				return l.fault(p.Line, problem.Fault("cell-format-unknown", "cell", at, "format", format))
			}
		}
	}
	return nil
}

// noteValueless warns of formulas that should have given a name or a group.
func (l *list) noteValueless(g *grid) {
	lost := slices.DeleteFunc(g.valueless, func(p position) bool {
		return p.line <= l.header.line || len(l.rows) > 0 && p.column != l.columns.one(group) && !slices.Contains(l.columns.ofName(), p.column)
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
	rows := slices.DeleteFunc(g.hidden, func(r row) bool { return r.line < l.header.line })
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
