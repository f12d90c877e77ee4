package roster

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"binarybook/internal/problem"
)

var (
	// markup is how the files start that are text, but for programs.
	markup = regexp.MustCompile(`^\s*(?:<|\{|\[\s*[\["{\]]|%!|BEGIN:V|MIME-Version:|ID;P[A-Z]*(?:;[A-Z])*\nP;|TABLE\n0,1)`)
	// partOfName has commas that part nothing.
	partOfName        = regexp.MustCompile(`"[^"]*"|, *(?:[JS]n?r|II+|IV)\b`)
	addressAfterQuote = regexp.MustCompile(`" *<[^<>\s]+@[^<>\s]+>`)
	// wideGap parts columns that were lined up with spaces.
	wideGap = regexp.MustCompile(`(\pL) {3,}([\pL\d])`)
)

// split cuts the text into rows of cells, at the separator that most lines have.
func (l *list) split(text string) error {
	if markup.MatchString(text) {
		return l.fault(0, problem.Fault("class-list-is-markup"))
	}
	separator, firstLine := rune(0), 0
	if declared, rest, ok := strings.Cut(text, "\n"); ok && len(declared) == 5 && strings.EqualFold(declared[:4], "sep=") &&
		strings.Contains(",;\t|", declared[4:]) {
		separator, text, firstLine = rune(declared[4]), rest, 1
	}
	text = addressAfterQuote.ReplaceAllString(text, `"`)
	separator = cmp.Or(separator, commonestSeparator(text))
	if separator == 0 {
		separator, text = '\t', wideGap.ReplaceAllString(text, "$1\t$2")
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = reader.Comma != '\t'
	for {
		cells, err := reader.Read()
		if err != nil {
			return nil //nolint:nilerr // with lazy quotes and any number of fields, it can only be the end of the text
		}
		line, _ := reader.FieldPos(0)
		r := row{line + firstLine, cells}
		if len(cells) > mostColumns {
			return l.fault(r.line, problem.Fault("line-too-wide", "count", len(cells), "limit", mostColumns))
		}
		for i, c := range cells {
			if strings.Count(c, "\n") > 1 || strings.Contains(c, "\n") && strings.HasSuffix(text, c) {
				return l.fault(r.line, problem.Fault("cell-quote-runs-on"))
			}
			cells[i] = tidied(c)
		}
		if err := l.add(r); err != nil {
			return err
		}
	}
}

// commonestSeparator returns 0 for a plain list.
func commonestSeparator(text string) rune {
	var lines []string
	for line := range strings.Lines(text) {
		if strings.Trim(line, " \t\n,;") != "" && !remark.MatchString(line) && len(lines) < mostRows {
			lines = append(lines, partOfName.ReplaceAllString(line, ""))
		}
	}
	linesWith := func(c rune) int { return count(lines, func(line string) bool { return strings.ContainsRune(line, c) }) }
	for _, separator := range "\t;,|" {
		if 2*linesWith(separator) > len(lines) {
			return separator
		}
	}
	isNameHeading := func(cell string) bool { return headingOf(cell).isName() }
	if len(lines) > 0 && titleLike.MatchString(lines[0]) && !slices.ContainsFunc(strings.Split(lines[0], ","), isNameHeading) {
		lines[0] = strings.ReplaceAll(lines[0], ",", "") // as in "Class 5B, Mrs Fox"
	}
	for _, separator := range "\t;," { // what follows a few of the names may be remarks
		if linesWith(separator) > 0 {
			return separator
		}
	}
	return 0
}
