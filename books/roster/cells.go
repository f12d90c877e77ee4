package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"binarybook/internal/problem"
	"binarybook/layout/words"
)

// grid is the cells of one tab, gathered from its elements.
type grid struct {
	*workbook
	rows      []row // those that show and hold something
	hidden    []row
	valueless []position          // formulas that failed, or were never worked out
	merges    [][2]position       // from corner to corner
	unknown   map[position]string // the number formats that could not be followed
	tooWide   int                 // the first line with a value beyond the limit on columns

	line, column int // the last row that ended, and the next cell: either may come without its number
	cells        []string
	value        []byte
	formula      bool
}

func (w *workbook) readGrid(t tab) (*grid, error) {
	g := &grid{workbook: w, unknown: map[position]string{}}
	return g, w.walk(t.part, func(e, parent element) error {
		switch {
		case e.name == "v" && parent.name == "c" && parent.attr("t") != "inlineStr", isShownText(e, parent):
			g.value = append(g.value, e.text...)
		case e.name == "f" && parent.name == "c":
			g.formula = true
		case e.name == "c" && parent.name == "row":
			return g.endCell(e, parent)
		case e.name == "row" && parent.name == "sheetData":
			return g.endRow(e)
		case e.name == "mergeCell":
			first, last, _ := strings.Cut(e.attr("ref"), ":")
			if from, to := positionOf(first), positionOf(last); from.line > 0 && to.line > 0 {
				g.merges = append(g.merges, [2]position{from, to})
			}
		}
		return nil
	})
}

func (g *grid) lineOf(rowElement element) int {
	if line, err := strconv.ParseInt(rowElement.attr("r"), 10, 30); err == nil && line > 0 {
		return int(line)
	}
	return g.line + 1
}

func (g *grid) endCell(cell, rowElement element) error {
	at := position{g.lineOf(rowElement), g.column}
	if reference := cell.attr("r"); reference != "" {
		at.column = positionOf(reference).column
		if at.column == noColumn {
			return damaged(problem.Phrase("cell-misnamed", "row", at.line, "name", reference))
		}
	}
	text, err := g.stored(at, cell.attr("t"))
	g.column, g.value, g.formula = at.column+1, g.value[:0], false
	if err != nil || text == "" {
		return err
	}
	if at.column >= mostColumns {
		g.tooWide = cmp.Or(g.tooWide, at.line)
		return nil
	}
	text = g.shown(at, text, cell)
	added := max(0, at.column+1-len(g.cells))
	g.cells = append(g.cells, make([]string, added)...)
	g.cells[at.column] = text
	return g.spend(len(text) + added) // one shared text can fill any number of cells
}

// stored returns a cell's value.
func (g *grid) stored(at position, kind string) (string, error) {
	value := cellText(g.value)
	switch {
	case kind == "e", g.formula && value == "" && kind != "str":
		g.valueless = append(g.valueless, at)
		return "", nil
	case value == "":
	case kind == "s":
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 || index >= len(g.texts) {
			return "", damaged(problem.Phrase("cell-text-missing", "cell", at))
		}
		return g.texts[index], nil
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(isTrue(value))), nil
	}
	return value, nil
}

// shown returns a value as the cell's number format shows it.
func (g *grid) shown(at position, value string, cell element) string {
	format := general
	if style, err := strconv.Atoi(cell.attr("s")); err == nil && style >= 0 && style < len(g.formats) {
		format = g.formats[style]
	}
	number, err := strconv.ParseFloat(value, 64)
	text, known := "", false
	switch kind := cell.attr("t"); {
	case kind == "d": // a date in ISO 8601, as strict files have it
		if day, err := time.Parse(time.DateOnly, strings.TrimSuffix(strings.TrimSuffix(value, "Z"), "T00:00:00")); err == nil {
			text, known = format.number(day.Sub(g.epoch).Hours()/24, g.epoch)
		}
	case err == nil && (kind == "" || kind == "n"):
		text, known = format.number(number, g.epoch)
	default:
		text, known = format.text(value), true
	}
	if !known {
		g.unknown[at] = format.code
		return value
	}
	return strings.Join(strings.Fields(text), " ")
}

func isTrue(value string) bool { return value == "1" || value == "true" }

func (g *grid) endRow(e element) error {
	line := g.lineOf(e)
	if line <= g.line {
		return damaged(problem.Phrase("rows-out-of-order", "row", line, "before", g.line))
	}
	if (row{cells: g.cells}).filled() == 0 { // a format can hide a value
		g.cells = nil
	}
	if g.cells != nil && isTrue(e.attr("hidden")) {
		g.hidden = append(g.hidden, row{line, g.cells})
	} else if g.cells != nil {
		g.rows = append(g.rows, row{line, g.cells})
	}
	g.line, g.column, g.cells = line, 0, nil
	return nil
}

var cellName = regexp.MustCompile(`^\$?([A-Z]{1,3})\$?(\d{1,7})$`)

// positionOf reads a name such as B7. For anything else it gives line 0 and noColumn.
func positionOf(name string) position {
	parts := cellName.FindStringSubmatch(strings.ToUpper(name))
	if parts == nil {
		return position{0, noColumn}
	}
	column := 0
	for _, letter := range parts[1] {
		column = 26*column + int(letter-'A') + 1
	}
	line, _ := strconv.Atoi(parts[2]) // the pattern has checked it
	return position{line, column - 1}
}

func (p position) String() string { return words.Column(p.column) + strconv.Itoa(p.line) }

// unmerge empties the cells that a merged one covers, which may still hold old text, and returns what shows there in its first column.
func (g *grid) unmerge() (map[position]string, error) {
	shown := map[position]string{}
	from := func(rows []row, line int) []row {
		i, _ := slices.BinarySearchFunc(rows, line, func(r row, line int) int { return r.line - line })
		return rows[i:]
	}
	for _, merge := range g.merges {
		first, last, text := merge[0], merge[1], ""
		for _, rows := range [][]row{from(g.rows, first.line), from(g.hidden, first.line)} {
			if len(rows) > 0 && rows[0].line == first.line {
				text = rows[0].cell(first.column)
			}
		}
		for _, r := range from(g.rows, first.line) {
			if r.line > last.line {
				break
			}
			if err := g.spend(mostColumns); err != nil { // merges that overlap could go over the same rows without end
				return nil, err
			}
			shown[position{r.line, first.column}] = text
			for column := first.column; column <= min(last.column, len(r.cells)-1); column++ {
				if (position{r.line, column}) != first {
					r.cells[column] = ""
				}
			}
		}
	}
	return shown, nil
}
