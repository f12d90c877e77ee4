package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

var (
	numbering = regexp.MustCompile(`^(?:\d+[.)] *|(?:[-•*–]|#\d+) +)`)
	address   = regexp.MustCompile(`(?: [-–] )?[<(\[]?[^\s<>()\[\],;]+@[^\s<>()\[\],;]+[>)\]]?`)
	// beyondAName finds what programs write, a remark in brackets or after a dash, a date or telephone number, and a sentence.
	beyondAName = regexp.MustCompile(`[{}<>=@:;|\\¶]|[(\[][^)\]]*\pL{3}[^)\]]*[)\]]$|[(\[]\p{Ll}{3}|\pL\.? [-–—/]+ .*\pL{3}|` +
		`\pL.*\d\d[-/. ]\d\d|(?:\S+ ){10}`)
	// dashForLetter is ñ or ó, as an old Mac saves it.
	dashForLetter = regexp.MustCompile(`\pL[–—]\p{Ll}`)
	// noValue is what a program exports for an empty cell.
	noValue   = regexp.MustCompile(`^(?:#?(?i:n/a)|NaN|NULL|null|-?inf|undefined|#[A-Z/0]+!)$`)
	cellBreak = regexp.MustCompile(`\s*[\n\t]\s*`)
	// blanks are what people put in a cell that does not apply, as letters spells them.
	blanks = []string{"", "none", "same", "nvt", "geen", "keiner", "aucun", "ninguno"}
)

// tidied marks where a cell's second line starts, since under a name that may be a remark.
func tidied(cell string) string {
	cell = strings.TrimSpace(cell)
	if strings.ContainsAny(cell, "\n\t") {
		cell = cellBreak.ReplaceAllString(cell, " ¶ ")
	}
	return strings.Join(strings.Fields(cell), " ")
}

func unbroken(cell string) string { return strings.ReplaceAll(cell, " ¶ ", " ") }

func unnumbered(name string) string { return cmp.Or(numbering.ReplaceAllString(name, ""), name) }

// withoutAddress leaves a cell that holds nothing else.
func withoutAddress(cell string) string {
	if !strings.Contains(cell, "@") {
		return cell
	}
	return cmp.Or(strings.Trim(address.ReplaceAllString(cell, ""), ` ,;"¶`), cell)
}

// nameIn returns the name to print.
func (l *list) nameIn(r row) string {
	part := func(wished, official string) string {
		wish := r.cell(l.columns.one(wished))
		if slices.Contains(blanks, letters(wish)) || noValue.MatchString(wish) {
			return r.text(append([]int{}, l.columns[official]...))
		}
		return wish
	}
	given, family := part(preferredName, givenName), part(preferredSurname, surname)
	switch both := given + family; {
	case given != r.cell(l.columns.one(givenName)) && strings.HasSuffix(given, " "+family): // the preferred name is a whole one
		return given
	case given == "" || family == "":
		return both
	case strings.ContainsFunc(both, func(c rune) bool { return !isEastAsian(c) }):
		return given + " " + family
	case strings.ContainsFunc(both, func(c rune) bool { return unicode.In(c, unicode.Hiragana, unicode.Katakana) }):
		return family + " " + given // in kana, nothing else shows where the one ends
	}
	return family + given
}

// knownIn returns the name as locks know it: with the leftmost of the first names, and under an East Asian header in the columns' order.
func (l *list) knownIn(r row) string {
	given, wished := l.columns[givenName], l.columns.one(preferredName)
	if r.cell(wished) != "" && wished < l.columns.one(givenName) {
		given = []int{wished}
	}
	columns := append([]int{}, slices.Concat(given, l.columns[surname])...)
	if strings.ContainsFunc(l.header.cell(l.columns.one(surname)), isEastAsian) {
		slices.Sort(columns)
	}
	return r.text(columns)
}

func isEastAsian(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) || r == 'ー' || r == '・'
}

// checkName returns why a name may not be printed, or nil.
func (l *list) checkName(name string) *problem.Problem {
	switch {
	case strings.ContainsAny(name, "?\ufffd"):
		return problem.Fault("name-lost-letters", "name", name)
	case textfile.Garbled(name):
		return problem.Fault("name-garbled", "name", name)
	case l.guessed && (textfile.Unwestern(name) || dashForLetter.MatchString(name)):
		return problem.Fault("name-misread", "name", name)
	case beyondAName.MatchString(name):
		return problem.Fault("more-than-a-name", "text", name)
	}
	return nil
}
