package words

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// marks are a language's quotes, opening and closing, and its dashes with and without spaces round them.
type marks struct {
	double, single [2]string
	spaced, closed string
	elided         *regexp.Regexp // the words that start with an apostrophe
}

func elided(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:n'|(?:\d\ds?` + words + `)(?:$|[^'\pL\d]))`)
}

var punctuation = map[string]marks{
	"en": {[2]string{"“", "”"}, [2]string{"‘", "’"}, "–", "—", elided("|tis|twas|em|til|n")},
	"de": {[2]string{"„", "“"}, [2]string{"‚", "‘"}, "–", "–", elided("|s|n|ne|nen|nem|ner")},
	"es": {[2]string{"«", "»"}, [2]string{"“", "”"}, "—", "—", elided("")},
	"fr": {[2]string{"«\u00a0", "\u00a0»"}, [2]string{"“", "”"}, "–", "–", elided("")},
	"nl": {[2]string{"“", "”"}, [2]string{"‘", "’"}, "–", "–", elided("|s|t|n|k|m|r|ns")},
}

var typewritten = regexp.MustCompile(`["']|-+`)

// Mark is what is printed for some bytes of a text.
type Mark struct {
	From, To int
	Text     string
}

// Punctuate returns the language's quotes, apostrophes and dashes for a paragraph's straight quotes and hyphens, in order.
// Goldmark's typographer knows only English, and takes the first quote of 'tea' for an apostrophe.
func (w *Words) Punctuate(text string) (set []Mark) {
	p := punctuator{marks: punctuation[w.Language]}
	done := 0
	for _, at := range typewritten.FindAllStringIndex(text, -1) {
		before, after := text[:at[0]], text[at[1]:]
		mark := Mark{at[0], at[1], text[at[0]:at[1]]}
		switch mark.Text {
		case `"`:
			mark.Text = p.doubleQuote(before, after)
		case "'":
			mark.Text = p.singleQuote(before, after)
		default:
			mark.Text = p.dash(mark.Text, before, after)
		}
		switch mark.Text { // the language settles the space inside its quotes
		case p.double[0]:
			mark.To = len(text) - len(strings.TrimLeftFunc(after, isGap))
		case p.double[1]:
			mark.From = max(done, len(strings.TrimRightFunc(before, isGap)))
		}
		set, done = append(set, mark), mark.To
	}
	return set
}

// punctuator knows which quotes are open.
type punctuator struct {
	marks
	inDouble, inSingle bool
}

func isGap(r rune) bool    { return unicode.Is(unicode.Zs, r) }
func isInWord(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.M) }

// neighbours returns the characters on each side of a mark. The ends of a paragraph count as spaces.
func neighbours(before, after string) (left, right rune) {
	left, right = ' ', ' '
	if before != "" {
		left, _ = utf8.DecodeLastRuneInString(before)
	}
	if after != "" {
		right, _ = utf8.DecodeRuneInString(after)
	}
	return left, right
}

// opens goes by the side on which a quote has room, and else by whether one is open.
func opens(left, right rune, open bool) bool {
	roomLeft := unicode.IsSpace(left) || strings.ContainsRune("([", left)
	roomRight := unicode.IsSpace(right) || strings.ContainsRune(".,;:!?)]", right)
	if roomLeft == roomRight {
		return !open
	}
	return roomLeft
}

func (p *punctuator) doubleQuote(before, after string) string {
	left, right := neighbours(before, after)
	if unicode.IsDigit(left) && !p.inDouble { // inches
		return `"`
	}
	p.inDouble = opens(left, right, p.inDouble)
	if p.inDouble {
		return p.double[0]
	}
	return p.double[1]
}

func (p *punctuator) singleQuote(before, after string) string {
	left, right := neighbours(before, after)
	switch {
	case unicode.IsDigit(left) && unicode.IsDigit(right): // feet, or Swiss thousands
		return "'"
	case isInWord(left) && (isInWord(right) || !p.inSingle || strings.ContainsRune(`"«`, right) && !p.inDouble):
		return "’"
	case !isInWord(left) && p.elided.MatchString(after[:min(len(after), 8)]):
		return "’"
	}
	p.inSingle = opens(left, right, p.inSingle)
	if p.inSingle {
		return p.single[0]
	}
	return p.single[1]
}

func (p *punctuator) dash(hyphens, before, after string) string {
	left, right := neighbours(before, after)
	first, last := neighbours(strings.TrimRightFunc(before, isGap), strings.TrimLeftFunc(after, isGap))
	figures, spaced := unicode.IsDigit(first) && unicode.IsDigit(last), isGap(left) && isGap(right)
	switch {
	case hyphens == "---":
		return "—"
	case hyphens == "--" && figures:
		return "–"
	case spaced && (hyphens == "--" || hyphens == "-" && !figures && before != "" && after != ""):
		return p.spaced
	case hyphens == "--" && right != '>' && left != '<':
		return p.closed
	}
	return hyphens
}
