package flow

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// word is what lies between two places where a line may break.
type word struct {
	spans  []Span
	before Span // "", " " or "\n"
}

// splitWords has fewer breaks than Unicode's rules, which part "km/h" and "1/2", and break at a soft hyphen that we would not show.
func splitWords(spans []Span) (words []word) {
	var joined strings.Builder
	for _, s := range spans {
		joined.WriteString(s.Text)
	}
	text, offset := joined.String(), 0
	var before Span
	var earlier, last rune
	clings := false // across the spaces that are being read
	for _, s := range spans {
		start := 0
		take := func(end int) {
			if end > start {
				w := &words[len(words)-1]
				w.spans = extend(w.spans, s.with(s.Text[start:end]))
			}
			start = end
		}
		for i, r := range s.Text {
			if at := offset + i; isGap(r) && !isGap(last) {
				clings = words != nil && before.Text == "" && Clings(text[:at], text[at:])
			}
			switch {
			case r == ' ' && clings && last != ' ':
			case r == ' ' || r == '\n':
				take(i)
				start = i + 1
				if before.Text != "\n" && (r == '\n' || !clings) {
					before = s.with(string(r))
				}
			case words == nil || before.Text != "" || mayBreak(earlier, last, r):
				take(i)
				words, before = append(words, word{before: before}), Span{}
			}
			earlier, last = last, r
		}
		take(len(s.Text))
		offset += len(s.Text)
	}
	return words
}

func isGap(r rune) bool { return r == ' ' || r >= '\u00a0' && unicode.Is(unicode.Zs, r) }

// Clings reports whether the space between two texts must not break: inside « and », and before ; : ! and ?.
// German points its guillemets inwards, »so«, and may break beside them.
func Clings(before, after string) bool {
	before, after = strings.TrimRightFunc(before, isGap), strings.TrimLeftFunc(after, isGap)
	left, leftSize := utf8.DecodeLastRuneInString(before)
	right, rightSize := utf8.DecodeRuneInString(after)
	if left == '«' || left == '‹' {
		outer, size := utf8.DecodeLastRuneInString(before[:len(before)-leftSize])
		if size == 0 || unicode.IsSpace(outer) || strings.ContainsRune("([’'—–:", outer) {
			return true
		}
	}
	if right == '»' || right == '›' {
		outer, size := utf8.DecodeRuneInString(after[rightSize:])
		return size == 0 || !unicode.In(outer, unicode.L, unicode.N)
	}
	return strings.ContainsRune(";:!?", right)
}

// mayBreak allows a break after a hyphen or a dash between words, and between the characters of scripts that have no spaces.
func mayBreak(earlier, left, right rune) bool {
	if left == '-' || left == '—' && unicode.IsLetter(earlier) {
		return unicode.IsLetter(right)
	}
	const firstSpaceless = 0x2e80 // and the tables are slow to search
	if left < firstSpaceless && right < firstSpaceless {
		return false
	}
	spaceless := func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("、。", r)
	}
	return (spaceless(left) || spaceless(right)) && !unicode.Is(unicode.Ps, left) &&
		!unicode.In(right, unicode.Pe, unicode.Po, unicode.Lm)
}
