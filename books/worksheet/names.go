package worksheet

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// folded is a name as the lock compares it, so it must never change.
func folded(name string) string { return strings.ToLower(strings.ReplaceAll(name, "’", "'")) }

func hashOf(seed, name string, namesake int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %d", seed, name, namesake))
	return hex.EncodeToString(sum[:8])
}

var struckLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "ß", "ss", "ς", "σ")

// unaccented is a folded name without its accents. Like that, it must never change.
func unaccented(name string) string {
	letters := slices.DeleteFunc([]rune(norm.NFD.String(folded(name))), func(r rune) bool { return unicode.Is(unicode.Mn, r) })
	return struckLetters.Replace(norm.NFC.String(string(letters)))
}

// bare is what all spellings of a name have in common.
func bare(name string) string {
	isSpacing := func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Dash) }
	return strings.Join(strings.FieldsFunc(unaccented(name), isSpacing), "")
}

func tidied(typed string) string { return strings.Join(strings.Fields(spec.Clean(typed)), " ") }

// pupilsNamed returns the indexes of all who have a name: as typed, or failing that in any spelling.
func pupilsNamed(class []pupil, typed string) (found []int) {
	for _, form := range []func(string) string{folded, bare} {
		name := form(tidied(typed))
		for i, p := range class {
			if name != "" && (form(p.Pupil) == name || form(p.known) == name) {
				found = append(found, i)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

// onlyPupilCalled finds a pupil by whole words of the name, such as the first name, unless they fit another pupil too.
func onlyPupilCalled(class []pupil, typed string) (found []int) {
	words := unaccented(tidied(typed))
	for i, p := range class {
		if words != "" && strings.Contains(" "+unaccented(p.Pupil)+" ", " "+words+" ") {
			found = append(found, i)
		}
	}
	if len(found) > 1 {
		return nil
	}
	return found
}

// suggestPupil returns the hint for a name that no pupil has, or nil. It may be misspelt, or only a part of one.
func suggestPupil(class []pupil, typed string) *problem.Problem {
	const mostSuggestions = 5
	var words []string
	for _, p := range class {
		words = append(words, folded(p.Pupil))
		words = append(words, strings.Fields(folded(p.Pupil))...)
	}
	nearest := spelling.Nearest(folded(spec.Clean(typed)), words)
	var likely []string
	for _, p := range class {
		name := folded(p.Pupil)
		if (name == nearest || slices.Contains(strings.Fields(name), nearest)) && !slices.Contains(likely, p.Pupil) {
			likely = append(likely, p.Pupil)
		}
	}
	if likely == nil {
		return nil
	}
	return problem.Phrase("did-you-mean-pupil", "names", likely[:min(len(likely), mostSuggestions)])
}
