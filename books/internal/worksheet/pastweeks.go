package worksheet

// This file warns of changes that reach sheets which may have been handed out.

import (
	"fmt"
	"slices"
	"strings"

	"binarybook/books/internal/diag"
)

// alterations are the pupils, by index, whose sheets differ from those of the last build, and the sets in which any does.
type alterations struct {
	pupils []int
	sets   []string
}

func (a *alterations) add(pupil int, set string) {
	if !slices.Contains(a.pupils, pupil) {
		a.pupils = append(a.pupils, pupil)
	}
	if !slices.Contains(a.sets, set) {
		a.sets = append(a.sets, set)
	}
}

// warnOfAlteredSheets is for a term. Whoever changes a single set means that one.
func (t *term) warnOfAlteredSheets() {
	pupils, sets := t.altered.pupils, t.altered.sets
	if len(t.sets) == 1 || pupils == nil {
		return
	}
	whose, when := "the sheets of "+diag.Count(len(pupils), "pupil"), fmt.Sprintf("%q", sets[0])
	if name := t.class[pupils[0]].Pupil; len(pupils) == 1 && name != "" {
		whose = fmt.Sprintf("the sheet of %q", name)
	}
	if len(sets) > 1 {
		when += fmt.Sprintf(" to %q", sets[len(sets)-1])
	}
	t.src.Warn("sets", diag.Problem{
		Message: fmt.Sprintf("the puzzles have changed on %s in %s, so a new key does not fit a sheet printed earlier", whose, when),
		Hint:    "if some weeks are past, undo the change and build again for their keys; then list only the weeks to come under sets",
	})
}

// warnOfNearNames speaks up for a new set that is most likely an earlier one, typed in another way.
func (t *term) warnOfNearNames() {
	key, earlier := "set", t.src.Lock.Sets(t.src.Seed)
	if t.keys.Sets != nil {
		key = "sets"
	}
	for _, s := range t.sets {
		near := slices.IndexFunc(earlier, func(name string) bool { return isNearName(name, s.name) })
		if near >= 0 && !slices.Contains(earlier, s.name) && !slices.Contains(t.keys.Sets, earlier[near]) {
			t.src.Warn(key, diag.Problem{
				Message: fmt.Sprintf("%q has other puzzles than the earlier %q", s.name, earlier[near]),
				Hint:    fmt.Sprintf("for the same sheets again, type it just so: %q", earlier[near]),
			})
		}
	}
}

// isNearName reports whether two names differ in no more than capitals, spaces and punctuation.
func isNearName(a, b string) bool { return a != "" && strings.EqualFold(lettersOf(a), lettersOf(b)) }

func lettersOf(name string) string { return strings.Join(strings.FieldsFunc(name, isGap), "") }
