package forms

import (
	"slices"
	"strings"

	"binarybook/internal/problem"
)

// cutRows finds the grids in a block without rules.
func (r Reader) cutRows(b block) []draft {
	if slices.ContainsFunc(b.rows, func(in row) bool { return in.parted }) {
		return r.cutSheet(b)
	}
	squares := 0
	for _, in := range b.rows {
		if side(len(in.cells)) > 0 || len(in.cells) > maxSide+1 {
			squares++
		}
	}
	switch size := b.header.size; {
	case r.Form == "line", b.width() == size[0]*size[1]:
		return r.list(b)
	case r.Form == "grid", b.header.kind != blank, 2*squares <= len(b.rows) && !b.listed:
		return []draft{r.grid(b)}
	}
	grid, list := r.grid(b), r.list(b)
	if grid.Fault != nil || b.listed {
		if len(b.rows) == b.width() && b.width() <= maxSide && !b.listed && r.mostlyBroken(list) {
			return []draft{grid}
		}
		return list
	}
	asGrid := r.plausible(grid, r.Broken, false)
	asList := !slices.ContainsFunc(list, func(d draft) bool { return !r.plausible(d, r.Broken, false) })
	switch {
	case asGrid && !asList:
		return []draft{grid}
	case asList && !asGrid:
		return list
	case len(b.rows) == b.width():
		fault := problem.Fault("grid-or-list", "lines", len(b.rows), "side", side(b.width()))
		return []draft{faulty(b.rows[0].number, fault)}
	case asGrid && r.plausible(grid, r.Sound, true):
		return []draft{grid}
	}
	return list
}

func (r Reader) mostlyBroken(drafts []draft) bool {
	sound := slices.DeleteFunc(slices.Clone(drafts), func(d draft) bool { return !r.plausible(d, r.Sound, true) })
	return 2*len(sound) < len(drafts)
}

// plausible reports whether a test of a draft gives the wanted result under some reading of its symbols.
func (r Reader) plausible(d draft, test func(string) bool, want bool) bool {
	return slices.ContainsFunc(readingsOfTwo, func(a alphabet) bool {
		p := r.spell(d, func() alphabet { return a })
		return p.Fault == nil && test(p.Givens) == want
	})
}

// list reads a block as a puzzle a line.
func (r Reader) list(b block) (drafts []draft) {
	for _, in := range b.rows {
		drafts = append(drafts, r.unfold(in, b.header))
	}
	return drafts
}

// unfold reads one line as a whole puzzle.
func (r Reader) unfold(in row, header line) draft {
	if r.foreign(in.cells) > 0 {
		return r.stray(line{row: in})
	}
	width := side(len(in.cells))
	if len(in.cells) == header.size[0]*header.size[1] {
		width = header.size[0]
	}
	if width == 0 {
		return faulty(in.number, problem.Fault("line-not-square", "count", len(in.cells)))
	}
	return draft{Puzzle: Puzzle{Line: in.number}, rows: chop(in, width)}
}

// grid reads a block as one puzzle, a row a line.
func (r Reader) grid(b block) draft {
	for _, in := range b.rows {
		if r.foreign(in.cells) > 0 {
			return r.stray(line{row: in})
		}
	}
	if d, ragged := raggedness(b.rows); ragged {
		return d
	}
	width, height := b.width(), len(b.rows)
	if size := b.header.size; b.header.kind != blank && !b.fits(height) {
		return faulty(b.header.number, problem.Fault("grid-not-as-headed",
			"given-width", size[0], "given-height", size[1], "width", width, "height", height))
	}
	if b.header.kind == blank && height == width-1 { // the title may be its first row
		if len(b.title.cells) == width {
			return r.stray(b.title)
		} else if b.title.mayBeRowOf(width) {
			return faulty(b.title.number, problem.Fault("title-or-row", "text", b.title.text))
		}
	}
	if min(width, height) < minSide || max(width, height) > maxSide {
		return faulty(b.rows[0].number, problem.Fault("rows-make-no-grid", "width", width, "height", height))
	}
	return draft{Puzzle: Puzzle{Line: b.rows[0].number}, rows: b.rows}
}

// mayBeRowOf reports whether a title could be a row of so many cells, with slips in some.
func (l line) mayBeRowOf(width int) bool {
	isSymbol := func(field string) bool { return len([]rune(field)) == 1 && strings.ContainsAny(field, "01xXoO○●") }
	words := strings.FieldsFunc(l.text, func(c rune) bool { return strings.ContainsRune(" \t,;|\"", c) })
	inFields := strings.ContainsAny(l.text, "\t,;|") || len(words) == width
	return inFields && len(words) <= width && slices.ContainsFunc(words, isSymbol)
}

// raggedness blames the first row whose length is not the commonest.
func raggedness(rows []row) (draft, bool) {
	counts, usual := map[int]int{}, len(rows[0].cells)
	for _, in := range rows {
		if counts[len(in.cells)]++; counts[len(in.cells)] > counts[usual] {
			usual = len(in.cells)
		}
	}
	for i, in := range rows {
		if len(in.cells) != usual {
			return faulty(in.number, problem.Fault("ragged-row", "row", i+1, "count", len(in.cells), "usual", usual)), true
		}
	}
	return draft{}, false
}
