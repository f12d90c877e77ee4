package source

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"binarybook/books/diag"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// NewSeed draws a seed that no one else is likely to have.
func NewSeed() string { return strings.ToLower(rand.Text()[:16]) }

func checkSeed(seed string) error {
	if utf8.RuneCountInString(seed) > spec.MostSeed {
		return diag.WrongOption(fmt.Sprintf("the seed is longer than the limit of %d characters", spec.MostSeed), "shorten it")
	}
	return nil
}

// pickSeed takes the caller's seed, or else the spec's, or else the one last used, or else a new one.
func (s *Source) pickSeed() {
	asked, last := s.options.Seed, s.Lock.Seed
	switch {
	case asked != "" && !strings.EqualFold(asked, "random"):
		s.Seed = strings.Join(strings.Fields(spec.Clean(strings.ToValidUTF8(asked, "?"))), " ")
	case asked == "" && s.spec.Seed != "":
		s.Seed = s.spec.Seed
	case asked == "" && last != "":
		s.Seed = last
	case asked == "" && s.options.FirstSeed != "":
		s.Seed = s.options.FirstSeed
	case asked == "" && s.file.writable:
		s.Seed = NewSeed()
	default:
		s.Seed = NewSeed()
		s.Note("the seed is %s; --seed %[1]s makes these puzzles again", s.Seed)
	}
	if s.options.NoLock || s.spec.Kind == spec.KindNewspaper { // a locked day stays whatever the seed
		return
	}
	if last != "" && last != s.Seed {
		s.Warn("", diag.Warning(problem.Place{},
			fmt.Sprintf("the last build used the seed %s, so this one has other puzzles", typed(last)),
			"to get those back, build with --seed "+typed(last)))
	}
	if s.spec.Seed != "" && s.spec.Seed != s.Seed {
		s.Note("the spec has another seed; to reprint these puzzles, give --seed %s again, or put that seed in the spec", typed(s.Seed))
	}
}

// typed returns a seed as it must be typed in a terminal.
func typed(seed string) string {
	if strings.ContainsFunc(seed, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }) {
		return strconv.Quote(seed)
	}
	return seed
}
