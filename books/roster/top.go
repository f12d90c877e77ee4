package roster

import (
	"slices"

	"binarybook/layout/words"
)

// Top is the first rows of a list and how they are read, so that a teacher can point at the columns.
type Top struct {
	Columns []TopColumn `json:"columns"`
	Rows    []TopRow    `json:"rows"`
}

// TopColumn is a column that holds something.
type TopColumn struct {
	Letter string `json:"letter"`
	Key    string `json:"key"` // of Columns, or empty if it is not used
}

// TopRow has a cell for each TopColumn.
type TopRow struct {
	Line  int      `json:"line"`
	Cells []string `json:"cells"`
	Name  string   `json:"name"` // on its sheet, if it gets one
}

func (l *list) top(all []row, pupils []Pupil) *Top {
	const belowHeader = 4
	if len(all) == 0 {
		return nil
	}
	header := slices.IndexFunc(all, func(r row) bool { return r.line == l.header.line })
	shown := all[:min(len(all), max(header, 0)+1+belowHeader)]
	top := &Top{Rows: make([]TopRow, len(shown))}
	for column := range widest(all) {
		if !slices.ContainsFunc(all, func(r row) bool { return r.cell(column) != "" }) {
			continue
		}
		c := TopColumn{Letter: words.Column(column)}
		for _, key := range []string{group, preferredSurname, preferredName, surname, givenName} {
			if slices.Contains(l.columns[key], column) {
				c.Key = key
			}
		}
		top.Columns = append(top.Columns, c)
		for i, r := range shown {
			top.Rows[i].Cells = append(top.Rows[i].Cells, r.cell(column))
		}
	}
	for i, r := range shown {
		top.Rows[i].Line = r.line
		if at := slices.IndexFunc(pupils, func(p Pupil) bool { return p.Line == r.line }); at >= 0 {
			top.Rows[i].Name = pupils[at].Name
		}
	}
	return top
}
