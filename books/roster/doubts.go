package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"binarybook/internal/problem"
)

var (
	titleLike = regexp.MustCompile(`(?i)\d|:$|\b(?:class|list|roster|register|pupils|students|names|grade|school|report|export|exported|` +
		`groep|klas|klassenlijst|leerlingen|classe|liste|klasse|klassenliste|clase|lista)\b`)
	total = regexp.MustCompile(`(?i)^(?:total|totaal|gesamt|summe|count)\b`)
	// tally knows a count of pupils and a page's foot.
	tally = regexp.MustCompile(`(?i)^(?:\d+ (?:pupils|students|children|leerlingen|élèves|schüler|alumnos)|` +
		`(?:page|pagina|página|seite) \d+(?: ?(?:/|of|van|sur|von|de) ?\d+)?|(?:printed|exported|generated)\b.*\d.*)$`)
	// bookkeeping is what a gradebook has among its pupils, as letters spells it.
	bookkeeping = strings.Fields("pointspossible possiblepoints maxpoints maximumpoints maxscore maxmarks maximum minimum outof duedate " +
		"studenttest teststudent samplestudent demostudent average averages classaverage overallaverage groupaverage classmean median " +
		"standarddeviation totals subtotal grandtotal classtotal gemiddelde klasgemiddelde moyenne moyennedelaclasse " +
		"durchschnitt mittelwert promedio notamedia")
)

// isNoPupil reports whether a name is plainly something else.
func isNoPupil(name string) bool {
	return total.MatchString(name) || tally.MatchString(name) ||
		slices.Contains(bookkeeping, letters(name)) && !strings.ContainsFunc(numbering.ReplaceAllString(name, ""), unicode.IsDigit)
}

// hasLetters also counts the question marks that a spreadsheet saves for letters that its encoding lacks.
func hasLetters(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) || strings.Contains(text, "??")
}

// dropTitles takes away what stands above the names in a list without a header.
func (l *list) dropTitles() {
	likeTitle := func(r row) bool { return r.filled() == 1 && titleLike.MatchString(unnumbered(r.text(nil))) }
	for range min(5, len(l.rows)-1) {
		top, rest, text := l.rows[0], l.rows[1:], unnumbered(l.rows[0].text(nil))
		others := count(rest, likeTitle)
		narrow := count(rest, func(r row) bool { return r.filled() == 1 })
		gaps := count(rest, func(r row) bool { return l.gaps[r.line] })
		switch form := top.filled() > 1 && headingOf(top.cells[0]) == other; { // such as "Teacher, Mrs Fox"
		case top.filled() > 1 && !form:
			return
		case form, likeTitle(top) && 2*others < len(rest), l.gaps[top.line] && 2*narrow < len(rest):
			l.note(top.line, problem.Warning("row-taken-for-title", "text", text))
			l.rows = rest
		case l.gaps[top.line] && gaps == 0 && len(rest) > 2, 2*narrow < len(rest):
			l.note(top.line, problem.Warning("pupil-may-be-title", "text", text))
			return
		default:
			return
		}
	}
}

// dropUnknownHeader takes away a top row that has words above a column of numbers or addresses.
func (l *list) dropUnknownHeader() {
	if len(l.rows) < 3 || l.rows[0].filled() < 2 || slices.ContainsFunc(l.rows[0].cells, isData) {
		return
	}
	top := l.rows[0]
	for column, cell := range top.cells {
		if isWording(cell) && !slices.ContainsFunc(l.rows[1:], func(r row) bool { return !isData(r.cell(column)) }) {
			l.note(top.line, problem.Warning("row-taken-for-header", "text", top.text(nil)))
			l.header, l.rows = top, l.rows[1:]
			return
		}
	}
}

// noteGuess says how a list was read whose names have no heading.
func (l *list) noteGuess(columns []int, among int) {
	top := l.rows[0]
	name := top.text(columns)
	isOneWord := func(r row) bool { return !strings.Contains(r.text(columns), " ") }
	noted := slices.ContainsFunc(l.notes, func(note *problem.Problem) bool { return note.Line == top.line })
	switch {
	case among > 1:
		l.note(top.line, problem.Warning("one-column-guessed", "column", columns[0]+1, "name", name))
	case len(l.rows) > 2 && isOneWord(top) && !noted && l.asked.FirstRow == 0 && !slices.ContainsFunc(l.rows[1:], isOneWord):
		l.note(top.line, problem.Warning("pupil-may-be-header", "text", name))
	}
}
