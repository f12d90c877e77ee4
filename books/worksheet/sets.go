package worksheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"binarybook/layout/words"
)

func weekName(week int) string { return "Week " + strconv.Itoa(week) }

// weekOf returns the number of a set that is named as "sets: 10" names them, or else 0.
// So a list of the weeks to come prints them as the whole term did, in the sheet's language.
func weekOf(set string) int {
	digits, _ := strings.CutPrefix(set, "Week ")
	if week, _ := strconv.Atoi(digits); week > 0 && set == weekName(week) {
		return week
	}
	return 0
}

// squeezed is a set's name without regard to case and spacing.
func squeezed(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ToUpper(name))), "")
}

// usualName returns a week's name as "sets: 10" gives it, from any language. Any other name stays as it is.
func (k *Plan) usualName(name string) string {
	for _, wording := range append(words.InAllLanguages("week"), k.weekWording) {
		before, after, numbered := strings.Cut(squeezed(wording), "{number}")
		week, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(squeezed(name), before), after))
		if numbered && week > 0 && squeezed(name) == before+strconv.Itoa(week)+after {
			return weekName(week)
		}
	}
	return name
}

// setIDs returns the name under which each set is locked, so that all ways to type it give the same sheets.
// Two sets stay apart if the spec lists both, or the lock has both.
func (k *Plan) setIDs(locked []string) map[string]string {
	ids, listed, known := map[string]string{}, map[string]int{}, map[string]string{}
	for _, s := range k.sets {
		listed[squeezed(k.usualName(s.name))]++
	}
	for _, name := range slices.Backward(locked) {
		known[squeezed(k.usualName(name))] = name
	}
	for _, s := range k.sets {
		usual := k.usualName(s.name)
		earlier, isKnown := known[squeezed(usual)]
		switch {
		case slices.Contains(locked, s.name) || listed[squeezed(usual)] > 1:
			ids[s.name] = s.name
		case isKnown:
			ids[s.name] = earlier
		default:
			ids[s.name] = usual
		}
	}
	return ids
}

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
