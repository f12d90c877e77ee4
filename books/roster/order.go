package roster

import (
	"slices"
	"strings"
	"unicode"
)

func isEastAsian(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) || r == 'ー' || r == '・'
}

// familyFirst returns a Chinese, Japanese or Korean name as it is written: the family name, then the given name.
// The columns run from the given name to the family name. It returns "" for any other name.
func (r row) familyFirst(columns []int) string {
	var parts []string
	for _, column := range slices.Backward(columns) {
		if cell := r.cell(column); strings.ContainsFunc(cell, func(c rune) bool { return !isEastAsian(c) }) {
			return ""
		} else if cell != "" {
			parts = append(parts, cell)
		}
	}
	if strings.ContainsFunc(strings.Join(parts, ""), func(c rune) bool { return unicode.In(c, unicode.Hiragana, unicode.Katakana) }) {
		return strings.Join(parts, " ") // in kana, nothing else shows where the one ends
	}
	return strings.Join(parts, "")
}
