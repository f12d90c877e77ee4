package worksheet

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/spec"
)

// folded is a name as the lock compares it, so it must never change.
func folded(name string) string { return strings.ToLower(strings.ReplaceAll(name, "’", "'")) }

func hashOf(seed, name string, namesake int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %d", seed, name, namesake))
	return hex.EncodeToString(sum[:8])
}

// pupilHashes returns what stands for each pupil in the lock: a hash of the name, salted with
// the seed, and of which pupil of that name it is.
func pupilHashes(seed string, class []pupil) []string {
	hashes, earlier := make([]string, len(class)), map[string]int{}
	for i, p := range class {
		name := folded(p.known)
		earlier[name]++
		hashes[i] = hashOf(seed, name, earlier[name])
	}
	return hashes
}

// groupPrefix tells a group's hash from a pupil's.
const groupPrefix = "group-"

// groupHash stands for a group in the lock, since a group may be named after a child.
func groupHash(seed string, g group) string {
	return groupPrefix + hashOf(seed, spec.GroupID(g.name), 0)
}

// pupilsNamed returns the indexes of all who have a name, as typed.
func pupilsNamed(class []pupil, typed string) (found []int) {
	name := folded(strings.Join(strings.Fields(spec.Clean(typed)), " "))
	for i, p := range class {
		if name != "" && (folded(p.Pupil) == name || folded(p.known) == name) {
			found = append(found, i)
		}
	}
	return found
}

// onlyPupilCalled finds a pupil by whole words of the name, such as the first name, unless they fit another pupil too.
func onlyPupilCalled(class []pupil, typed string) (found []int) {
	words := folded(strings.Join(strings.Fields(spec.Clean(typed)), " "))
	for i, p := range class {
		if words != "" && strings.Contains(" "+folded(p.Pupil)+" ", " "+words+" ") {
			found = append(found, i)
		}
	}
	if len(found) > 1 {
		return nil
	}
	return found
}

// suggestPupil returns the hint for a name that no pupil has. It may be misspelt, or only a part of one.
func suggestPupil(class []pupil, typed, otherwise string) string {
	const mostSuggestions = 5
	var words []string
	for _, p := range class {
		words = append(append(words, folded(p.Pupil)), strings.Fields(folded(p.Pupil))...)
	}
	nearest := diag.Nearest(folded(spec.Clean(typed)), words)
	var likely []string
	for _, p := range class {
		name, quoted := folded(p.Pupil), fmt.Sprintf("%q", p.Pupil)
		if (name == nearest || slices.Contains(strings.Fields(name), nearest)) && !slices.Contains(likely, quoted) {
			likely = append(likely, quoted)
		}
	}
	if likely == nil {
		return otherwise
	}
	return "did you mean " + strings.Join(likely[:min(len(likely), mostSuggestions)], " or ") + "?"
}
