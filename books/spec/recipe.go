package spec

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/internal/problem"
)

var (
	sizePattern   = regexp.MustCompile(`^(\d{1,6})(?: *[x×*] *(\d{1,6}))?$`)
	givensPattern = regexp.MustCompile(`^(?:(\d{1,6})|(\d{1,3}(?:[.,]\d+)?) *%)$`)
)

// ParseRecipe reads the words that shape a puzzle, by their keys: size, level, givens, symmetry, needs and signs.
// Each fault has one of those as its Key.
func ParseRecipe(words map[string]string, distinct bool) (r engine.Recipe, faults problem.List) {
	r.Distinct = distinct
	r.Level = choose(words, "level", levels, &faults)
	r.Symmetry = choose(words, "symmetry", symmetries, &faults)
	r.Needs = choose(words, "needs", engine.Techniques(), &faults)
	if text, given := words["signs"]; given {
		on, isFlag := flagWords[normal(text)]
		switch count, err := strconv.ParseUint(text, 10, 31); {
		case on:
			r.Signs = engine.AnySigns
		case err == nil:
			r.Signs = int(count)
		case !isFlag:
			faults = append(faults, problem.Fault("not-a-number-of-signs", "text", text).For("signs"))
		}
	}
	r.Width = usualSides[max(r.Level, r.Needs.Level())]
	r.Height = r.Width
	if text, given := words["size"]; given {
		m := sizePattern.FindStringSubmatch(strings.ToLower(hardSpaces.Replace(text)))
		if m == nil {
			return r, append(faults, problem.Fault("not-a-grid-size", "text", text).For("size"))
		}
		r.Width, r.Height = int(decimal(m[1])), int(decimal(cmp.Or(m[2], m[1])))
	}
	if text, given := words["givens"]; given {
		const rounding = 1e-9 // keeps an exact share from going up by one
		switch m := givensPattern.FindStringSubmatch(hardSpaces.Replace(text)); {
		case m == nil:
			faults = append(faults, problem.Fault("not-a-number-of-givens", "text", text).For("givens"))
		case m[1] != "":
			r.MinGivens = int(decimal(m[1]))
		default:
			r.MinGivens = int(math.Ceil(decimal(m[2])*float64(r.Width*r.Height)/100 - rounding))
		}
	}
	return r.WithDefaults(), faults
}

var (
	levels     = []engine.Level{engine.Beginner, engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Master}
	symmetries = []engine.Symmetry{engine.NoSymmetry, engine.Rotate, engine.Mirror}
	// usualSides are those of a grid whose size is not given, by its level; the first is for no level.
	usualSides = [...]int{10, engine.Beginner: 6, engine.Easy: 6, engine.Medium: 10, engine.Hard: 14, engine.Expert: 14, engine.Master: 10}
)

func namesOf[T fmt.Stringer](values []T) (names []string) {
	for _, v := range values {
		names = append(names, v.String())
	}
	return names
}

// choose returns the value that a word names, or zero.
func choose[T fmt.Stringer](words map[string]string, key string, values []T, faults *problem.List) (none T) {
	text, given := words[key]
	if !given {
		return none
	}
	known := namesOf(values)
	if at := slices.Index(known, normal(text)); at >= 0 {
		return values[at]
	}
	*faults = append(*faults, unknownWord("sections."+key, text, known).For(key))
	return none
}
