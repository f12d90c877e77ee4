package spec

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/internal/problem"

	"binarybook/books/diag"
	"binarybook/engine"
)

var (
	sizePattern   = regexp.MustCompile(`^(\d{1,6})(?: *[x×*] *(\d{1,6}))?$`)
	givensPattern = regexp.MustCompile(`^(?:(\d{1,6})|(\d{1,3}(?:[.,]\d+)?) *%)$`)
)

// ParseRecipe reads the words that shape a puzzle, by their keys: size, level, givens, symmetry, needs and signs.
// Without a size, it takes the standard board of the level.
func ParseRecipe(words map[string]string, distinct bool) (r engine.Recipe, faults problem.List) {
	r.Distinct = distinct
	r.Level = choose(words, "level", levels, &faults)
	r.Symmetry = choose(words, "symmetry", symmetries, &faults)
	r.Needs = choose(words, "needs", engine.Techniques(), &faults)
	r.Signs = parseSigns(words, &faults)
	r.Width = [...]int{10, 6, 6, 10, 14, 14, 10}[max(r.Level, r.Needs.Level())]
	r.Height = r.Width
	if text, given := words["size"]; given {
		m := sizePattern.FindStringSubmatch(strings.ToLower(hardSpaces.Replace(text)))
		if m == nil {
			return r, append(faults, diag.At(problem.Place{Key: "size"}, fmt.Sprintf("%q is not a grid size", diag.Clip(text)),
				"write one side, as in 10, or the width and height, as in 10x14"))
		}
		r.Width, _ = strconv.Atoi(m[1])
		if r.Height = r.Width; m[2] != "" {
			r.Height, _ = strconv.Atoi(m[2])
		}
	}
	if text, given := words["givens"]; given {
		switch m := givensPattern.FindStringSubmatch(hardSpaces.Replace(text)); {
		case m == nil:
			faults = append(faults, diag.At(problem.Place{Key: "givens"}, fmt.Sprintf("%q is not a number of givens", diag.Clip(text)),
				"write a share, as in 40%, or a count, as in 14"))
		case m[1] != "":
			r.MinGivens, _ = strconv.Atoi(m[1])
		default:
			r.MinGivens = int(math.Ceil(toPoints(m[2], "pt")*float64(r.Width*r.Height)/100 - 1e-9))
		}
	}
	return r.WithDefaults(), faults
}

var (
	levels     = []engine.Level{engine.Beginner, engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Master}
	symmetries = []engine.Symmetry{engine.NoSymmetry, engine.Rotate, engine.Mirror}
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
	*faults = append(*faults, diag.At(problem.Place{Key: key}, fmt.Sprintf("%q cannot be %q", key, diag.Clip(text)),
		diag.Choices(normal(text), known)))
	return none
}
