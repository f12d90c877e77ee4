package picture

import (
	"math"
	"strconv"
	"strings"
)

// scanner reads the numbers of SVG, which may be packed as in "1.5.5-2". After a failure it returns zeros.
type scanner struct {
	text   string
	failed bool
}

// more skips separators, and reports whether anything follows.
func (s *scanner) more() bool {
	s.text = strings.TrimLeft(s.text, ", \t\r\n")
	return s.text != "" && !s.failed
}

func (s *scanner) number() float64 {
	const largest = 1e12 // keeps all sums finite
	s.more()
	end := 0
	take := func(set string) bool {
		found := end < len(s.text) && strings.IndexByte(set, s.text[end]) >= 0
		if found {
			end++
		}
		return found
	}
	digits := func() bool {
		start := end
		end = len(s.text) - len(strings.TrimLeft(s.text[end:], "0123456789"))
		return end > start
	}
	take("+-")
	if digits(); take(".") {
		digits()
	}
	if mantissa := end; take("eE") {
		if take("+-"); !digits() {
			end = mantissa
		}
	}
	v, err := strconv.ParseFloat(s.text[:end], 64)
	if s.failed = s.failed || err != nil || math.Abs(v) > largest; s.failed {
		return 0
	}
	s.text = s.text[end:]
	return v
}

func (s *scanner) point() point { return point{s.number(), s.number()} }

// flag reads one digit, as nothing need part it from the next number.
func (s *scanner) flag() bool {
	if s.failed = !s.more() || s.text[0] != '0' && s.text[0] != '1'; s.failed {
		return false
	}
	set := s.text[0] == '1'
	s.text = s.text[1:]
	return set
}

// numbers returns nil for a list that holds anything else.
func numbers(text string) (all []float64) {
	for s := (scanner{text: text}); s.more(); {
		if all = append(all, s.number()); s.failed {
			return nil
		}
	}
	return all
}
