package forms

import (
	"slices"
	"strings"

	"binarybook/internal/problem"
)

// cutSheet finds the grids in rows saved by a spreadsheet. There a blank field may be an empty cell,
// or it may be padding: a margin round the grids, or the gap between two of them.
func (r Reader) cutSheet(b block) (drafts []draft) {
	if at := slices.IndexFunc(b.rows, func(in row) bool { return r.foreign(in.cells) > 0 }); at >= 0 && len(b.rows) <= b.width()+1 {
		return []draft{r.stray(line{row: b.rows[at]})}
	}
	pieces := splitAtVoids(b.rows)
	marked := slices.ContainsFunc(b.rows, func(in row) bool { return slices.ContainsFunc(in.cells, r.marksEmpty) })
	marked = marked || r.Symbols == nil && holds(b.rows, "2") && holds(b.rows, "0")
	marked = marked && !slices.ContainsFunc(pieces, mixesBlanksAndMarks)
	trimmed := make([][]row, len(pieces))
	square := true
	for i, rows := range pieces {
		trimmed[i] = trimColumns(rows, marked)
		square = square && len(trimmed[i]) == len(trimmed[i][0].cells)
	}
	width, height, size := b.width(), len(b.rows), b.header.size
	switch {
	case len(pieces) == 0:
		return nil
	case marked:
		pieces = trimmed
	case b.header.kind != blank && height >= size[1] && width >= size[0] && onlyPadding(b.rows, size):
		pieces = [][]row{slices.Clone(b.rows[:size[1]])}
		for i := range pieces[0] {
			pieces[0][i].cells = pieces[0][i].cells[:size[0]]
		}
	case square && len(trimmed[0]) < width-1 && height == width: // only a margin could leave two lines empty each way
		pieces = trimmed
	case height == width, b.header.kind != blank:
		pieces = [][]row{b.rows}
	case !slices.ContainsFunc(pieces, func(rows []row) bool { return len(rows) != width }):
	case evenlySpaced(b.rows, width) != nil:
		pieces = evenlySpaced(b.rows, width)
	case square && len(pieces) > 1:
		pieces = trimmed
	case len(pieces) > 1 || len(pieces[0]) < height || len(trimmed[0][0].cells) < width:
		if d, ragged := raggedness(b.rows); ragged {
			return []draft{d}
		}
		return []draft{faulty(b.rows[0].number, problem.Fault("blank-row-or-gap"))}
	}
	for _, rows := range pieces {
		b.rows = rows
		if len(rows) < minSide && side(b.width()) > 0 || b.width() > maxSide || r.Form == "line" {
			drafts = append(drafts, r.list(b)...)
		} else {
			drafts = append(drafts, r.grid(b))
		}
		b.header, b.title = line{}, line{}
	}
	return drafts
}

// mixesBlanksAndMarks reports whether blanks are empty cells too: some lie inside rows, and without those at the ends the rows differ.
func mixesBlanksAndMarks(rows []row) bool {
	_, ragged := raggedness(trimColumns(rows, true))
	return ragged && slices.ContainsFunc(rows, func(in row) bool { return strings.Contains(strings.TrimSpace(string(in.cells)), " ") })
}

func splitAtVoids(rows []row) (pieces [][]row) {
	start := 0
	for i := range len(rows) + 1 {
		if i == len(rows) || rows[i].void() {
			if i > start {
				pieces = append(pieces, rows[start:i])
			}
			start = i + 1
		}
	}
	return pieces
}

// trimColumns drops the columns at either side that are blank in every row. Where empty cells
// have a mark of their own, every blank at the end of a row is padding.
func trimColumns(rows []row, marked bool) []row {
	from, to := len(rows[0].cells), 0
	ends := make([]int, len(rows))
	for i, in := range rows {
		for col, c := range in.cells {
			if c != ' ' {
				from, to, ends[i] = min(from, col), max(to, col+1), col+1
			}
		}
	}
	rows = slices.Clone(rows)
	for i, in := range rows {
		if !marked {
			ends[i] = min(to, len(in.cells))
		}
		rows[i].cells = in.cells[min(from, ends[i]):ends[i]]
	}
	return rows
}

// onlyPadding reports whether everything outside a grid of the size, at the top left, is blank.
func onlyPadding(rows []row, size [2]int) bool {
	for i, in := range rows {
		if i < size[1] && (len(in.cells) < size[0] || !(row{cells: in.cells[size[0]:]}).void()) || i >= size[1] && !in.void() {
			return false
		}
	}
	return true
}

// evenlySpaced returns the square grids that the rows hold if one blank row stands between each two, or else nil.
func evenlySpaced(rows []row, width int) (pieces [][]row) {
	if (len(rows)+1)%(width+1) != 0 {
		return nil
	}
	for piece := range slices.Chunk(rows, width+1) {
		if len(piece) > width && !piece[width].void() {
			return nil
		}
		pieces = append(pieces, piece[:width])
	}
	return pieces
}
