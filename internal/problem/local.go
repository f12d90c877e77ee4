package problem

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// This file writes values as a catalogue's language does. Its entries for that start with localPrefix.

const localPrefix = "local-"

func (c Catalogue) date(day time.Time, layout string) string {
	return c.terms(day.Format(cmp.Or(layout, c.texts[localPrefix+"date"], time.DateOnly)))
}

func (c Catalogue) decimal(number string) string {
	return strings.Replace(number, ".", cmp.Or(c.texts[localPrefix+"decimal-mark"], "."), 1)
}

func (c Catalogue) quoted(text string) string {
	if form := c.texts[localPrefix+"quotes"]; strings.Contains(form, "…") {
		return strings.Replace(form, "…", printable(text), 1)
	}
	return strconv.Quote(text)
}

var term = regexp.MustCompile(`[A-Za-z]{2,}(-[a-z]+)*`)

// terms translates the program's own words in a text, such as levels and months.
func (c Catalogue) terms(text string) string {
	return term.ReplaceAllStringFunc(text, func(word string) string { return cmp.Or(c.texts[localPrefix+word], word) })
}
