package fonts

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
)

// Error says why a font or a text cannot be printed.
type Error struct{ Problem, Fix string }

func (e *Error) Error() string { return e.Problem + ": " + e.Fix }

// Check returns an [*Error] for the first character that would not print as it should.
// The text must be in Unicode form NFC; line breaks pass.
func (f *Family) Check(text string) error {
	for _, r := range text {
		if r != '\n' && !unicode.IsGraphic(r) && !harfbuzz.IsDefaultIgnorable(r) || r == unicode.ReplacementChar {
			return &Error{fmt.Sprintf("the invisible or broken character %s cannot be printed", describe(r)), "type the text again"}
		}
	}
	switch missing, damaged := f.try(text); {
	case missing != 0:
		return &Error{"the font has no character " + describe(missing), "remove it, or name a font that has it under style: font: fallback"}
	case damaged:
		return errDamaged
	}
	return nil
}

// Missing returns the first character of a text that no face has, or 0.
func (f *Family) Missing(text string) rune {
	missing, _ := f.try(text)
	return missing
}

func (f *Family) try(text string) (missing rune, damaged bool) {
	tried := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		if tried[word] || !strings.ContainsFunc(word, func(r rune) bool { return r > '~' }) {
			continue
		}
		tried[word] = true
		for style := range Heading + 1 {
			if l := f.shape(word, Setting{Style: style}); l.missing != 0 || l.damaged {
				return l.missing, l.damaged
			}
		}
	}
	return 0, false
}

func describe(r rune) string {
	if unicode.IsGraphic(r) && !unicode.IsMark(r) {
		return fmt.Sprintf(`"%c" (U+%04X)`, r, r)
	}
	return fmt.Sprintf("U+%04X", r)
}
