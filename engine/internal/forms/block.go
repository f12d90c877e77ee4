package forms

import (
	"iter"
	"slices"
	"strings"

	"binarybook/internal/problem"
)

// longestBlock bounds the rows held at once. A longer run can only be a list of puzzles, and is read in parts.
const longestBlock = 2000

// block is rows that follow each other, with what stands right above them. Or it is one finished draft, or only signs.
type block struct {
	rows     []row
	header   line // its kind is blank if there is none
	title    line // likewise
	headed   bool // something other than empty lines parts it from the block before
	listed   bool // it continues a block that grew too long
	finished *draft

	signs      []Signs
	signsBelow bool // they have a line of their own
}

// width goes by the first row that cannot be a rule.
func (b block) width() int {
	return len(b.rows[max(0, slices.IndexFunc(b.rows, func(in row) bool { return !in.mayRule }))].cells)
}

// lines yields each line that counts, with the one after it.
func (r Reader) lines(text string) iter.Seq2[line, line] {
	return func(yield func(line, line) bool) {
		var last line
		number, rules, framed := 0, 0, false
		for rest := text; rest != ""; {
			if number++; rest[0] == '\n' && last.kind == blank {
				rest = rest[1:]
				continue
			}
			var text string
			text, rest, _ = strings.Cut(rest, "\n")
			remark := r.Symbols == nil && strings.HasPrefix(text, "#") && !strings.ContainsAny(text, ",;\t")
			if remark || last.kind == blank && strings.TrimLeft(text, " ") == "" {
				continue
			}
			next := r.classify(number, text)
			if next.kind == drawing {
				rules, framed = rules+1, strings.ContainsAny(next.text, "+|├┼╠╟┣")
			}
			if next.kind == skipped || next.kind == drawing {
				continue
			}
			next.rulesAbove, next.framed, rules, framed = rules, framed, 0, false
			for _, part := range r.splitSigns(next) {
				if !yield(last, part) {
					return
				}
				last = part
			}
		}
		yield(last, line{})
	}
}

// gatherer turns lines into blocks, and hands on the drafts in each: by way of join, and then of sign.
type gatherer struct {
	Reader
	open   block
	short  []block // the parts so far of what may be one square grid
	last   *block  // the block that signs may still follow
	loose  line    // text that no puzzle has followed yet
	titles []line  // the last titles, while they are of one length

	afterBlank bool

	yield   func(draft) bool
	stopped bool // no more drafts are wanted
}

func (g *gatherer) gather(text string) {
	idle := 0
	for l, next := range g.lines(text) {
		if idle++; l.kind == whole || l.kind == signList || l.kind == cellRow && !l.void() {
			idle = 0
		} else if idle > longestBlock {
			g.finish(faulty(l.number, problem.Fault("lines-without-puzzle", "count", longestBlock)))
			g.handOn()
			return
		}
		if g.take(l, next); g.stopped {
			return
		}
	}
	g.close()
	if g.loose.kind != blank {
		g.finish(faulty(g.loose.number, problem.Fault("text-without-puzzle", "text", g.loose.text)))
	}
	g.release()
	g.handOn()
}

func (g *gatherer) close() {
	if len(g.open.rows) > 0 {
		g.join(g.open)
		g.open = block{}
	}
}

// finish takes a draft that is whole in itself.
func (g *gatherer) finish(d draft) {
	g.join(block{finished: &d})
	g.loose = line{}
}

func (g *gatherer) take(l, next line) {
	rows := g.open.rows
	amongRows := len(rows) > 0 && len(l.cells) == g.open.width() || next.kind == cellRow && len(l.cells) == len(next.cells)
	if l.kind == sizeHeader && amongRows && !l.parted && g.foreign(l.cells) == 0 { // "10x10" can be a row of five
		l.kind = cellRow
	}
	if l.kind == cellRow && l.void() && len(rows) == 0 && (next.kind != cellRow || !next.parted) {
		l.kind = blank
	}
	if l.kind == prose {
		d, isTask := fromTask(l)
		alone := g.open.onlyRules() && (next.kind != cellRow || next.mayRule && d.Fault == nil)
		ended := g.open.onlyRules() || g.open.complete() || rows[len(rows)-1].mayRule || l.rulesAbove > 0 && !l.framed
		switch {
		case isTask && (alone || d.Fault == nil && digitCount(l.text) >= minSide && !amongRows):
			l.kind, l.draft = whole, d
		case g.nearlyCells(l), !ended:
			l.kind = cellRow // and so an error, once the block is read
		default:
			if d, found := g.lookalike(l); found {
				l.kind, l.draft = whole, d
			}
		}
	}
	if l.kind != blank && l.kind != prose && !l.mayRule && !l.void() {
		g.titles = nil
	}
	switch l.kind {
	case blank:
		if g.open.header.kind == blank || g.open.complete() {
			g.close()
		}
		if len(g.open.rows) == 0 {
			g.open.title = line{}
		}
	case cellRow:
		if !l.void() && (!l.mayRule || len(rows) >= minSide-1) {
			g.loose = line{}
		}
		if g.open.rows = append(rows, l.row); len(rows) == longestBlock {
			g.close()
			g.open.listed = true
		}
	case whole:
		g.close()
		g.finish(l.draft)
		g.open = block{}
	case signList:
		g.takeSigns(l, next)
	case sizeHeader:
		g.close()
		g.open.header, g.open.headed, g.loose = l, true, l
	default:
		g.close()
		g.open.title, g.open.headed, g.loose = l, true, l
		g.noteTitle(l)
	}
	g.afterBlank = l.kind == blank
}

// complete reports whether the rows so far could be the end of a puzzle.
func (b block) complete() bool {
	if len(b.rows) == 0 {
		return false
	}
	if size := b.header.size; b.header.kind != blank {
		return len(b.rows)*b.width() >= size[0]*size[1] && (len(b.rows) >= min(size[0], size[1]) || b.width() == size[0]*size[1])
	}
	return len(b.rows) >= b.width() || side(b.width()) > 0 || b.rows[len(b.rows)-1].void()
}

// join puts a square grid back together where empty lines have cut it up.
func (g *gatherer) join(b block) {
	short := b.rows != nil && b.header.kind == blank && len(b.rows) < b.width() && b.width() <= maxSide
	var rows []row
	for _, part := range g.short {
		rows = append(rows, part.rows...)
	}
	if rows != nil && (!short || b.headed || b.width() != g.short[0].width() || len(rows)+len(b.rows) > b.width()) {
		g.release()
		rows = nil
	}
	g.short = append(g.short, b)
	if !short || len(rows)+len(b.rows) == b.width() {
		g.short[0].rows, g.short = slices.Concat(rows, b.rows), g.short[:1]
		g.release()
	}
}

func (g *gatherer) release() {
	for _, b := range g.short {
		g.sign(b)
	}
	g.short = nil
}
