package source

import (
	"cmp"
	"crypto/rand"
	"strconv"
	"strings"
	"unicode"

	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// NewSeed draws a seed that no one else is likely to have.
func NewSeed() string { return strings.ToLower(rand.Text()[:16]) }

// pickSeed takes the caller's seed, or else the spec's, or else the one last used, or else a new one.
func (s *Source) pickSeed() {
	asked, last := s.options.Seed, s.Lock.Seed
	known := cmp.Or(s.spec.Seed, last, s.options.FirstSeed)
	switch {
	case asked != "" && !strings.EqualFold(asked, "random"):
		s.Seed = strings.Join(strings.Fields(spec.Clean(strings.ToValidUTF8(asked, "?"))), " ")
	case asked == "" && known != "":
		s.Seed = known
	case asked == "" && s.writable: // the lock will remember it
		s.Seed = NewSeed()
	default:
		s.Seed = NewSeed()
		s.Report(problem.Note("seed-drawn", "seed", s.Seed))
	}
	if s.options.NoLock || s.spec.Kind == spec.KindNewspaper { // a locked day stays whatever the seed
		return
	}
	if last != "" && last != s.Seed {
		s.Report(problem.Warning("seed-changed", "seed", typed(last)).At(s.spec.Place("")).For("seed"))
	}
	if s.spec.Seed != "" && s.spec.Seed != s.Seed {
		s.Report(problem.Note("seed-not-the-specs", "seed", typed(s.Seed)))
	}
}

// typed returns a seed as it must be typed in a terminal.
func typed(seed string) string {
	if strings.ContainsFunc(seed, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }) {
		return strconv.Quote(seed)
	}
	return seed
}
