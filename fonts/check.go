package fonts

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"

	"binarybook/internal/problem"
)

// Check returns a problem for the first character that would not print as it should.
// The text must be in Unicode form NFC; line breaks pass.
func (f *Family) Check(text string) *problem.Problem {
	for _, r := range text {
		if r != '\n' && !unicode.IsGraphic(r) && !harfbuzz.IsDefaultIgnorable(r) || r == unicode.ReplacementChar {
			return problem.Fault("broken-character", "character", describe(r))
		}
	}
	switch l := f.try(text); {
	case l.missing != 0:
		return lacking(l.missing, text)
	case l.damaged:
		return errDamaged
	}
	return nil
}

func lacking(missing rune, text string) *problem.Problem {
	fault := problem.Fault("font-lacks-mark", "number", codePoint(missing))
	if standsAlone(missing) {
		fault = problem.Fault("font-lacks-character", "character", string(missing), "number", codePoint(missing))
	}
	fault.Values[Unprintable] = text
	return fault
}

// Unprintable names the value that holds the whole text, in a fault about a character that no font has.
// It is for finding fonts that would do.
const Unprintable = "unprintable"

// Missing returns the first character of a text that no face has, or 0.
func (f *Family) Missing(text string) rune { return f.try(text).missing }

// try returns the first word that cannot be set, or else an empty line.
func (f *Family) try(text string) *line {
	tried := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		if tried[word] || !strings.ContainsFunc(word, func(r rune) bool { return r > '~' }) {
			continue
		}
		tried[word] = true
		for style := range Heading + 1 {
			if l := f.shape(word, Setting{Style: style}); l.missing != 0 || l.damaged {
				return l
			}
		}
	}
	return new(line)
}

func standsAlone(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsMark(r) }

func codePoint(r rune) string { return fmt.Sprintf("U+%04X", r) }

func describe(r rune) string {
	if standsAlone(r) {
		return fmt.Sprintf(`"%c" (%s)`, r, codePoint(r))
	}
	return codePoint(r)
}
