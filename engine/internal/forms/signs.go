package forms

import (
	"regexp"
	"slices"
	"strings"

	"binarybook/internal/problem"
)

// Signs is the signs on one line of a file, as they follow a grid's plus.
type Signs struct {
	Line int
	Text string
}

const fieldMarks = ",;\t\""

var (
	signPattern = regexp.MustCompile(`(?i)(^|[^\pL\d])[a-z]{1,2} *\d+ *[=x×≠] *[a-z]{1,2} *\d+($|[^\pL\d])`)
	// plusPattern also matches mistyped signs, so that they give an error and do not pass for a title.
	plusPattern = regexp.MustCompile(`(?i)\+[ ,;\t"]*([a-z]{1,2}\d|[^+]*\d[^+]*[=≠][^+]*\d|[a-z]{1,2} *\d+ *[x×] *[a-z])`)
)

// splitSigns returns a line as it is, or else as what stands before its signs, if anything, and then the signs.
func (r Reader) splitSigns(l line) []line {
	if l.kind != prose && l.kind != whole || strings.HasPrefix(l.text, "{") {
		return []line{l}
	}
	plus, likeSigns := strings.IndexByte(l.text, '+'), false
	if plus >= 0 {
		if at := plusPattern.FindStringIndex(l.text); at != nil {
			plus, likeSigns = at[0], true
		}
	}
	if likeSigns || plus >= 0 && !slices.Contains(r.Symbols, '+') {
		before := strings.TrimRight(l.text[:plus], fieldMarks+" '") // a spreadsheet needs an apostrophe before a plus
		signs := line{row: row{number: l.number}, kind: signList, text: l.text[plus+1:]}
		if before == "" && likeSigns {
			return []line{signs}
		}
		var solution string
		signs.text, solution = r.cutSolution(signs.text)
		if grid := r.classify(l.number, before+" "+solution); grid.endsPuzzle(likeSigns) {
			grid.rulesAbove, grid.framed, signs.inline = l.rulesAbove, l.framed, true
			return []line{grid, signs}
		}
	}
	if (l.kind == prose && !l.endsPuzzle(false) || r.foreignIn(l.draft)) && signPattern.MatchString(l.text) {
		l.kind, l.draft = whole, straySigns(l.number, l.text)
	}
	return []line{l}
}

// foreignIn reports whether a puzzle on one line has characters that are no cells.
func (r Reader) foreignIn(d draft) bool {
	foreign := func(in row) bool { return r.foreign(in.cells) > 0 }
	return slices.ContainsFunc(d.rows, foreign) || slices.ContainsFunc(d.solution, foreign)
}

// endsPuzzle reports whether a line is a puzzle. With orRow, the last row of one will do.
func (l line) endsPuzzle(orRow bool) bool {
	if l.kind == prose {
		d, isTask := fromTask(l)
		return isTask && d.Fault == nil
	}
	return l.kind == whole || l.kind == cellRow && !l.mayRule && (orRow || side(len(l.cells)) > 0)
}

// cutSolution takes a solution off the end of the signs.
func (r Reader) cutSolution(text string) (signs, solution string) {
	at := strings.LastIndexAny(text, fieldMarks+" ") + 1
	if cells := []rune(strings.ReplaceAll(text[at:], "/", "")); len(cells) >= minSide*minSide && r.foreign(cells) == 0 {
		return text[:at], text[at:]
	}
	return text, ""
}

func straySigns(number int, text string) draft {
	return faulty(number, problem.Fault("signs-without-grid", "text", text))
}

// takeSigns hands on a line of signs for the puzzle before it, unless a title parts them or the signs stand over the next.
func (g *gatherer) takeSigns(l, next line) {
	parted := len(g.open.rows) == 0 && g.open.headed
	overNext := g.afterBlank && (next.kind == whole || next.kind == cellRow && !next.void() && !next.mayRule)
	if g.close(); parted || overNext {
		g.finish(straySigns(l.number, "+"+l.text))
		return
	}
	fields := strings.FieldsFunc(l.text, func(c rune) bool { return strings.ContainsRune(fieldMarks, c) })
	fields = slices.DeleteFunc(fields, func(field string) bool { return strings.TrimSpace(field) == "" })
	g.join(block{signs: []Signs{{l.number, strings.Join(fields, ",")}}, signsBelow: !l.inline})
}

// sign gives a block of signs to the one before it. Any other waits for its own.
func (g *gatherer) sign(b block) {
	if g.last != nil && b.finished == nil && b.rows == nil {
		g.last.signs, g.last.signsBelow = append(g.last.signs, b.signs...), g.last.signsBelow || b.signsBelow
		return
	}
	g.handOn()
	g.last = &b
}

func (g *gatherer) handOn() {
	if g.last != nil && !g.stopped {
		g.stopped = slices.ContainsFunc(g.cutSigned(*g.last), func(d draft) bool { return !g.yield(d) })
	}
}

// cutSigned is cut for a block that may have signs. They are those of its last puzzle.
func (r Reader) cutSigned(b block) []draft {
	if b.signs == nil {
		return r.cut(b)
	}
	if b.signsBelow && r.Form == "" && len(b.rows) >= minSide && len(b.rows) == b.width() {
		r.Form = "grid" // 16 lines of 16 cells with one list of signs are no list of puzzles
	}
	drafts := r.cut(b)
	if len(drafts) == 0 {
		return []draft{straySigns(b.signs[0].Line, "+"+b.signs[0].Text)}
	}
	drafts[len(drafts)-1].Signs = b.signs
	return drafts
}
