package forms

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"binarybook/internal/problem"
)

// longestLine is well above a 40×40 puzzle with its solution and every sign.
const longestLine = 50_000

// overfull stands for a spreadsheet's cell that starts like a symbol, and goes on.
const overfull = '…'

type kind int

const (
	blank kind = iota
	skipped
	drawing // a rule that could not be a row
	cellRow
	sizeHeader
	whole // a puzzle, or a fault, in itself
	prose
	signList
)

// row is a line of cells.
type row struct {
	number int
	cells  []rune
	parted bool // by commas, semicolons or tabs, as a spreadsheet saves it
	packed bool // nothing stands between the cells

	mayRule    bool // it is all dashes or the like
	rulesAbove int
	framed     bool // the rule above has a table's corners
}

func (r row) void() bool { return !slices.ContainsFunc(r.cells, func(c rune) bool { return c != ' ' }) }

type line struct {
	row
	kind  kind
	size  [2]int
	draft draft
	text  string

	inline bool // it is the signs at the end of a longer line
}

var (
	sizePattern = regexp.MustCompile(`^(\d\d?)(?:\s*[xX×,;\s]\s*(\d\d?))?$`)
	// Such as #N/A and #DIV/0!, which would pass for a remark.
	failedFormula = regexp.MustCompile(`(?:^|[,;\t])(#(?:N/?[ABDV]|[¡¿]?[\p{Lu}/0]+[!?]))(?:[,;\t]|$)`)
	tidy          = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ", "\u200b", "",
		"\ufeff", "", "\x1a", "", "\f", "", "…", "...",
		"│", "|", "┃", "|", "║", "|")
)

func (r Reader) classify(number int, text string) line {
	l := line{row: row{number: number}}
	trimmed := strings.TrimSpace(text)
	if strings.HasPrefix(trimmed, "```") && !slices.Contains(r.Symbols, '`') { // the edge of a block of code, from a web page
		return l
	}
	if before, _, found := strings.Cut(text, "#"); found && !slices.Contains(r.Symbols, '#') && !strings.HasPrefix(trimmed, "{") {
		if strings.Contains(before, "://") && gameIDPattern.MatchString(text) { // a link to a game
			l.kind, l.draft = whole, faulty(number, problem.Fault("link-to-puzzle"))
			return l
		}
		if m := failedFormula.FindStringSubmatch(text); m != nil && m[1] != trimmed {
			l.kind, l.draft = whole, faulty(number, problem.Fault("cell-holds-error", "text", m[1]))
			return l
		}
		if text = before; strings.Trim(text, " \t\"\u00a0") == "" {
			l.kind = skipped
			return l
		}
	}
	if len(text) > longestLine {
		l.kind, l.draft = whole, faulty(number, problem.Fault("puzzle-line-too-long", "limit", longestLine))
		return l
	}
	text = wholeNumbers(strings.Trim(tidy.Replace(text), " "))
	l.text = strings.Trim(text, " \t,;\"")
	if text == "" {
		return l
	}
	if d, ok := r.oneLiner(number, l.text); ok {
		l.kind, l.draft = whole, d
		return l
	}
	l.cells, l.parted = splitCells(text)
	if r.drawn(l) {
		l.kind = drawing
		return l
	}
	if m := bannerPattern.FindStringSubmatch(l.text); m != nil && r.foreign([]rune(m[1])) > 2 { // such as "--- Monday ---"
		l.cells, l.parted = splitCells(m[1])
	}
	l.packed = !l.parted && utf8.RuneCountInString(l.text) == len(l.cells)
	if len(l.cells) > 2*maxSide*maxSide && r.nearlyCells(l) {
		l.kind, l.draft = whole, faulty(number, problem.Fault("too-many-cells", "count", len(l.cells), "limit", maxSide*maxSide))
		return l
	}
	l.kind = prose
	if r.foreign(l.cells) == 0 && (len(l.cells) > 0 || l.parted) {
		l.kind, l.mayRule = cellRow, r.mayRule(l.row)
	}
	if m := sizePattern.FindStringSubmatch(l.text); m != nil {
		width, _ := strconv.Atoi(m[1])
		height, err := strconv.Atoi(m[2])
		if err != nil {
			height = width
		}
		if min(width, height) >= minSide && m[1][0] != '0' {
			l.kind, l.size = sizeHeader, [2]int{width, height}
		}
	}
	return l
}

// splitCells returns a line's cells, whatever parts them.
func splitCells(text string) (cells []rune, parted bool) {
	if inner, ok := strings.CutPrefix(strings.Trim(text, " \t"), "|"); ok && strings.HasSuffix(inner, "|") {
		inner = strings.TrimSuffix(inner, "|")
		if cells, ok := fields(inner, "|"); ok && strings.Contains(inner, "|") {
			return cells, false
		}
		return []rune(strings.ReplaceAll(inner, "|", "")), false
	}
	for _, separator := range []string{";", ",", "\t"} {
		if cells, ok := fields(text, separator); ok && strings.Contains(text, separator) {
			return cells, true
		}
	}
	// In a row of fields with a word in one, the word's first letter stands for it, so that it gets the blame.
	for _, separator := range []string{";", ",", "\t"} {
		parts := strings.Split(text, separator)
		long := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return len(strings.Trim(part, " \"")) <= 1 })
		if len(parts) >= minSide && len(long) == 1 && strings.Trim(text, " \t,;") != strings.TrimSpace(long[0]) {
			at := slices.Index(parts, long[0])
			parts[at] = "\ufffd"
			cells, _ = fields(strings.Join(parts, separator), separator)
			if cells[at] = []rune(strings.Trim(long[0], " \""))[0]; strings.ContainsRune("012xXoO"+emptyMarks, cells[at]) {
				cells[at] = overfull
			}
			return cells, true
		}
	}
	for _, c := range strings.Trim(text, " \t,;\"") {
		if c != ' ' && c != '\t' {
			cells = append(cells, c)
		}
	}
	return cells, false
}

// fields reports false unless every field is one character or none.
func fields(text, separator string) (cells []rune, ok bool) {
	for field := range strings.SplitSeq(text, separator) {
		switch field = strings.Trim(field, " \t\""); utf8.RuneCountInString(field) {
		case 0:
			cells = append(cells, ' ')
		case 1:
			cells = append(cells, []rune(field)[0])
		default:
			return nil, false
		}
	}
	return cells, true
}

// nearlyCells reports whether a line that is not all cells is more likely a mistyped row than a title.
func (r Reader) nearlyCells(l line) bool {
	return len(l.cells) >= minSide && 10*r.foreign(l.cells) <= 3*len(l.cells)
}

func (r Reader) stray(l line) draft {
	at := slices.IndexFunc(l.cells, func(c rune) bool { return !r.isCell(c) })
	if at < 0 {
		return faulty(l.number, problem.Fault("text-inside-grid", "text", l.text))
	}
	return strayAt(l.row, at)
}

func strayAt(in row, at int) draft {
	c := in.cells[at]
	if c == overfull {
		return faulty(in.number, problem.Fault("cell-overfull", "cell", at+1))
	}
	fault := problem.Fault("stray-character", "character", string(c), "cell", at+1)
	if c == '–' || c == '—' {
		fault.Advice = problem.Phrase("hyphens-became-dashes")
	}
	return faulty(in.number, fault)
}
