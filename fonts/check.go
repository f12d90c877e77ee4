package fonts

import (
	"fmt"
	"unicode"
)

var (
	rightToLeft = []*unicode.RangeTable{unicode.Arabic, unicode.Hebrew, unicode.Syriac,
		unicode.Thaana, unicode.Nko, unicode.Samaritan, unicode.Mandaic}
	shaped = []*unicode.RangeTable{
		unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
		unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai, unicode.Lao, unicode.Tibetan, unicode.Myanmar,
		unicode.Khmer, unicode.Mongolian, unicode.Balinese, unicode.Javanese, unicode.Tai_Tham,
	}
)

// Check returns an [*Error] for the first character that would not print as it should.
// The text must be in Unicode form NFC; line breaks pass.
func (f *Family) Check(text string) error {
	for _, r := range text {
		if r == '\n' || r == '\u00a0' || r == '\u202f' || r >= ' ' && r <= '~' {
			continue
		}
		if problem, fix := f.objection(r); problem != "" {
			name := fmt.Sprintf("U+%04X", r)
			if unicode.IsGraphic(r) && !unicode.IsMark(r) {
				name = fmt.Sprintf("\"%c\" (%s)", r, name)
			}
			return &Error{fmt.Sprintf(problem, name), fix}
		}
	}
	return nil
}

func (f *Family) objection(r rune) (problem, fix string) {
	const otherScript = "write it in a script whose letters stand alone from left to right, such as Latin, Greek, Cyrillic or Japanese"
	switch {
	case r >= 0x1f000 && r <= 0x1faff, r == 0xfe0f, r == 0x200d:
		return "the emoji %s cannot be printed", "remove it"
	case r > 0xffff:
		return "the character %s cannot be printed: it lies above U+FFFF", "remove or replace it"
	case unicode.In(r, rightToLeft...):
		return "%s belongs to a script that runs right to left, which cannot be printed", otherScript
	case unicode.In(r, shaped...):
		return "%s belongs to a script that needs shaping, which cannot be printed", otherScript
	case unicode.IsMark(r):
		return "the accent %s cannot be placed on its letter", "remove it, or use a letter that has the accent built in"
	case !unicode.IsGraphic(r), r == unicode.ReplacementChar:
		return "the invisible or broken character %s cannot be printed", "type the text again"
	}
	for style := range f.chains {
		if _, g := f.find(Style(style), r); g.index == 0 {
			return "the font has no character %s", "remove it, or name a TrueType font that has it under style: font"
		}
	}
	return "", ""
}
