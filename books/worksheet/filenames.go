package worksheet

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// fileNames hands out the endings of a spec's files, as in NAME-week-1.pdf.
type fileNames map[string]bool

const keySuffix = "key"

func isGap(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

// take returns an ending that is safe on any system, and that neither an earlier one nor its key has.
func (taken fileNames) take(name string) string {
	const mostLetters = 40
	// By way of capitals, since some systems take letters such as σ and ς for one.
	letters := []rune(strings.Join(strings.FieldsFunc(strings.ToLower(strings.ToUpper(name)), isGap), "-"))
	stem := cmp.Or(strings.TrimSuffix(string(letters[:min(len(letters), mostLetters)]), "-"), "set")
	free := stem
	for n := 2; free == keySuffix || taken[free] || taken[free+"-"+keySuffix]; n++ {
		free = stem + "-" + strconv.Itoa(n)
	}
	taken[free], taken[free+"-"+keySuffix] = true, true
	return free
}
