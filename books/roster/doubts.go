package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"binarybook/books/diag"
	"binarybook/internal/problem"
)

var (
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

func (l *list) noteLostLetters(pupils []Pupil) {
	for _, p := range pupils {
		if strings.ContainsAny(p.Name, "?\ufffd") {
			l.note(p.Line, fmt.Sprintf("%q seems to have lost letters when the spreadsheet saved it", diag.Clip(p.Name)),
				`save the list again from the spreadsheet as "CSV UTF-8", or type the name again`)
		}
	}
}

// dropUnknownHeader takes away a top row that has words above a column of numbers or addresses.
func (l *list) dropUnknownHeader() {
	if len(l.rows) < 3 || l.rows[0].filled() < 2 {
		return
	}
	top := l.rows[0]
	isData := func(cell string) bool { return strings.ContainsAny(cell, "@0123456789") }
	if slices.ContainsFunc(top.cells, isData) {
		return
	}
	for column, cell := range top.cells {
		if hasLetters(cell) && !slices.Contains(notNames, letters(cell)) &&
			!slices.ContainsFunc(l.rows[1:], func(r row) bool { return !isData(r.cell(column)) }) {
			l.note(top.line, fmt.Sprintf("%q is taken for a header, and gets no sheet", diag.Clip(top.text(nil))),
				"if it is a pupil, "+headIt)
			l.findGroups(top)
			l.rows = l.rows[1:]
			return
		}
	}
}

// noteGuess says how a list was read whose names have no heading.
func (l *list) noteGuess(columns []int, among int) {
	const settle = "a header settles it: " + headIt
	top := l.rows[0]
	name := diag.Clip(top.text(columns))
	switch {
	case len(columns) == 2:
		l.note(top.line, fmt.Sprintf("no heading names the columns, so two are read as first and last name: the first pupil is %q", name),
			settle)
	case among > 1:
		l.note(top.line, fmt.Sprintf("no heading names the columns, so column %d is read as the names: the first pupil is %q", columns[0]+1,
			name), settle)
	case len(l.rows) > 2 && !strings.Contains(name, " ") && !l.noted(top.line) &&
		!slices.ContainsFunc(l.rows[1:], func(r row) bool { return !strings.Contains(r.text(columns), " ") }):
		l.note(top.line, fmt.Sprintf("%q is taken for a pupil", name),
			`if it is a header, change it to "Name"; if not, put a line "Name" above it`)
	}
}

func (l *list) noted(line int) bool {
	return slices.ContainsFunc(l.notes, func(note *problem.Problem) bool { return note.Line == line })
}
