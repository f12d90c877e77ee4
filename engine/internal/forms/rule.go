package forms

import (
	"regexp"
	"slices"
	"strings"

	"binarybook/internal/problem"
)

// ruleMarks draw a rule, and also mark an empty cell.
const ruleMarks = "-_*·•"

var (
	borderPattern = regexp.MustCompile(`^(?:\+[-=+]+\+|\|(?: *:?-{3,}:? *\|){2,})$`)
	drawnPattern  = regexp.MustCompile(`^[-_*=~+|:,;"\t –—―‾¯\x{2500}-\x{257f}]{3,}$`)
	bannerPattern = regexp.MustCompile(`^[-_*=]{2,} *([^-_*=]*\pL{3}[^-_*=]*?) *[-_*=]{2,}$`)
)

// drawn reports whether a line is decoration that could not be a row.
func (r Reader) drawn(l line) bool {
	if !drawnPattern.MatchString(l.text) {
		return false
	}
	return r.foreign(l.cells) > 0 || borderPattern.MatchString(l.text) && !slices.Contains(r.Symbols, '+')
}

// mayRule reports whether a row could as well be a rule.
func (r Reader) mayRule(in row) bool {
	return !in.void() && !slices.ContainsFunc(in.cells, func(c rune) bool {
		return c != ' ' && !strings.ContainsRune(ruleMarks, c) || slices.Contains(r.Symbols[:min(2, len(r.Symbols))], c)
	})
}

// onlyRules reports whether the rows are all rules, and too few for an empty grid.
func (b block) onlyRules() bool {
	return len(b.rows) < minSide && !slices.ContainsFunc(b.rows, func(in row) bool { return !in.mayRule })
}

// fits reports whether so many rows make the size given, or else a square.
func (b block) fits(height int) bool {
	if size := b.header.size; b.header.kind != blank {
		return size == [2]int{b.width(), height} || size == [2]int{height, b.width()}
	}
	return height == b.width()
}

// cut finds the grids in a block, and leaves out its rules.
func (r Reader) cut(b block) (drafts []draft) {
	switch {
	case b.finished != nil:
		return []draft{*b.finished}
	case b.onlyRules():
		return nil
	}
	rows, doubt := b.withoutRules()
	if doubt != nil && r.soundOnlyWhole(b) {
		return r.cutRows(b)
	} else if doubt != nil {
		return []draft{faulty(doubt.number, problem.Fault("row-or-rule"))}
	}
	b.rows = rows
	pieces, clear := b.splitAtRules()
	if !clear {
		return []draft{faulty(pieces[1][0].number, problem.Fault("one-grid-or-two"))}
	}
	for _, b.rows = range pieces {
		drafts = append(drafts, r.cutRows(b)...)
		b.title = line{}
	}
	return drafts
}

// soundOnlyWhole reports whether a block is a sound puzzle as it stands, and is none without a possible rule or two at its edges.
func (r Reader) soundOnlyWhole(b block) bool {
	sound := func(rows []row) bool {
		drafts := r.cutRows(block{rows: rows})
		return len(drafts) == 1 && r.plausible(drafts[0], r.Sound, true)
	}
	n := len(b.rows)
	top, bottom := b.rows[0].mayRule, b.rows[n-1].mayRule
	soundTrimmed := top && sound(b.rows[1:]) || bottom && sound(b.rows[:n-1]) || top && bottom && sound(b.rows[1:n-1])
	return !soundTrimmed && sound(b.rows)
}

// looksLike returns a test of whether a row is written as the rows that hold givens are: with their marks and spacing.
func looksLike(rows []row) func(row) bool {
	marks, packed := map[rune]bool{}, map[bool]bool{}
	for _, in := range rows {
		if in.mayRule {
			continue
		}
		packed[in.packed] = true
		for _, c := range in.cells {
			if strings.ContainsRune(emptyMarks+otherMarks, c) {
				marks[c] = true
			}
		}
	}
	return func(in row) bool {
		known := len(marks) == 0 || !slices.ContainsFunc(in.cells, func(c rune) bool { return !marks[c] })
		return len(packed) == 0 || packed[in.packed] && known
	}
}

// withoutRules returns the rows that are no rules, or else a row that could be either.
func (b block) withoutRules() (rows []row, doubt *row) {
	if !slices.ContainsFunc(b.rows, func(in row) bool { return in.mayRule }) {
		return b.rows, nil
	}
	width, alike, sized := b.width(), looksLike(b.rows), b.header.kind != blank
	wide := without(b.rows, func(in row) bool { return len(in.cells) != width })
	// A row that has lost or gained a cell stays, to be blamed.
	near := without(b.rows, func(in row) bool { return !alike(in) || max(len(in.cells)-width, width-len(in.cells)) > 1 })
	own := without(wide, func(in row) bool { return !alike(in) })
	if len(near) > len(own) && !b.fits(len(own)) && !squaresAndRules(near, width) && (b.fits(len(near)) || len(own)%2 == 1) {
		return near, nil
	}
	if odd := slices.IndexFunc(wide, func(in row) bool { return in.mayRule && !alike(in) }); odd >= 0 && !b.fits(len(own)) {
		top, bottom := wide[0], wide[len(wide)-1]
		atEdge := top.mayRule && !alike(top) || bottom.mayRule && !alike(bottom)
		b.rows = own
		pieces, _ := b.splitAtRules()
		switch {
		case b.fits(len(wide)) && (sized || !atEdge):
			return wide, nil
		case sized, side(width) > 0, width > maxSide:
		case b.fits(len(wide)), len(pieces) == 1 && len(own)%2 == 1 && len(wide)%2 == 0:
			return nil, &wide[odd]
		}
	}
	return b.withoutOwnRules(own)
}

// withoutOwnRules is withoutRules for rules that look just like the grid's rows, so that only their number tells.
func (b block) withoutOwnRules(rows []row) ([]row, *row) {
	n, width := len(rows), b.width()
	at := slices.IndexFunc(rows, func(in row) bool { return in.mayRule })
	if at < 0 || b.fits(n) || width > maxSide || n < minSide {
		return rows, nil
	}
	top, bottom := rows[0].mayRule, rows[n-1].mayRule
	if b.header.kind != blank {
		switch {
		case top && bottom && b.fits(n-2):
			return rows[1 : n-1], nil
		case top && bottom && b.fits(n-1):
			return nil, &rows[0]
		case top && b.fits(n-1):
			return rows[1:], nil
		case bottom && b.fits(n-1):
			return rows[:n-1], nil
		}
		return rows, nil
	}
	b.rows = rows
	if pieces, _ := b.splitAtRules(); len(pieces) > 1 && !slices.ContainsFunc(pieces, func(p []row) bool { return len(p) != width }) {
		return rows, nil
	}
	switch {
	case !slices.ContainsFunc(rows, func(in row) bool { return !in.mayRule }):
	case top && (bottom || n%2 == 1):
		return nil, &rows[0]
	case bottom && n%2 == 1:
		return nil, &rows[n-1]
	case n%2 == 1 && n > 2*minSide && rows[n/2].mayRule:
		return nil, &rows[n/2]
	case squaresAndRules(rows, width):
		return nil, &rows[at]
	}
	return rows, nil
}

// without drops the possible rules that pass the test, and counts each on the row below it.
func without(rows []row, isRule func(row) bool) (kept []row) {
	above := 0
	for _, in := range rows {
		if in.mayRule && isRule(in) {
			above += in.rulesAbove + 1
			continue
		}
		in.rulesAbove, above = in.rulesAbove+above, 0
		kept = append(kept, in)
	}
	return kept
}

// squaresAndRules reports whether the rows could be square grids with rules round them.
func squaresAndRules(rows []row, width int) bool {
	reached := make([]bool, len(rows)+width+1)
	reached[0] = true
	for i, in := range rows {
		if !reached[i] {
			continue
		}
		reached[i+1] = reached[i+1] || in.mayRule
		end := i + width
		if end == len(rows) || end < len(rows) && (rows[end].mayRule || rows[end].rulesAbove > 0) {
			reached[end] = reached[end] || !slices.ContainsFunc(rows[i:end], func(in row) bool { return len(in.cells) != width })
		}
	}
	return reached[len(rows)]
}

// splitAtRules cuts the rows where a rule parts two grids. Other rules are a table's own lines.
func (b block) splitAtRules() (pieces [][]row, clear bool) {
	if b.fits(len(b.rows)) {
		return [][]row{b.rows}, true
	}
	// Where a table has lines of its own, two rules meet between it and the next.
	for _, least := range []int{2, 1} {
		pieces = nil
		start, shortest, tall := 0, len(b.rows), true
		for i := 1; i <= len(b.rows); i++ {
			if i == len(b.rows) || b.rows[i].rulesAbove >= least {
				tall = tall && (i-start >= len(b.rows[start].cells) || b.fits(i-start))
				pieces, shortest, start = append(pieces, b.rows[start:i]), min(shortest, i-start), i
			}
		}
		switch {
		case len(pieces) == 1, shortest < minSide:
		case tall:
			return pieces, true
		case side(b.width()) == 0 && b.width() <= maxSide && b.header.kind == blank && !pieces[1][0].framed:
			return pieces, false
		}
	}
	return [][]row{b.rows}, true
}
