package cover

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"binarybook/layout/model"
	"binarybook/layout/theme"
)

// This file is what a cover says of its book. The front says each thing once. The user's title and subtitle stay as they are,
// since a shop holds them against the listing, so it is the cover's own facts that give way.

// said is the facts that the front adds to the user's words. Each is empty if it is left out.
type said struct {
	count, levels, volume, largePrint string
	repeatedBadge                     string // the user's, which is left out
}

func (w *Wrap) sayOnce() {
	say, levels := w.theme.Words.Say, w.Syllabus.Levels
	if w.design.name == "clear" && (w.Style.LargePrint || theme.Named(w.Style.Theme).LargePrint) {
		w.said.largePrint = say("cover-large-print")
		for _, text := range []*string{&w.Subtitle, &w.Badge} {
			if slices.Equal(wordsOf(*text), wordsOf(w.said.largePrint)) { // the banner says it for them
				*text = ""
			}
		}
	}
	if w.Badge != "" && mentions(w.Title+"\n"+w.Subtitle, w.Badge) {
		w.said.repeatedBadge, w.Badge = w.Badge, ""
	}
	own := strings.Join([]string{w.Title, w.Subtitle, w.Badge}, "\n")
	if mentions(own, w.said.largePrint) {
		w.said.largePrint = ""
	}
	if !mentions(volumeInText.ReplaceAllString(own, ""), strconv.Itoa(w.total())) {
		w.said.count = w.count()
	}
	if !w.HideLevel && (!mentions(own, say(slices.Min(levels).String())) || !mentions(own, say(slices.Max(levels).String()))) {
		w.said.levels = w.theme.Words.LevelRange(levels)
	}
	if !w.mentionsVolume(own) {
		w.said.volume = w.volume()
	}
}

// wordsOf ignores case, punctuation and the marks that part thousands.
func wordsOf(text string) []string {
	text = thousands.ReplaceAllString(strings.ToLower(text), "$1$2")
	return strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '×' && c != '+' })
}

var thousands = regexp.MustCompile(`(\d)[,.](\d{3})\b`)

// mentions reports whether a text has some words in a row. A word may have an ending, as in "Beginners" or "schwere".
func mentions(text, phrase string) bool {
	const longestEnding = 2
	has, wanted := wordsOf(text), wordsOf(phrase)
	isForm := func(word, stem string) bool {
		ending, ok := strings.CutPrefix(word, stem)
		return ok && (ending == "" || len(stem) > 3 && len(ending) <= longestEnding && !unicode.IsDigit(rune(stem[0])))
	}
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(has); i++ {
		if slices.EqualFunc(has[i:i+len(wanted)], wanted, isForm) {
			return true
		}
	}
	return false
}

// mentionsVolume also knows "Book Two" and "Vol. II".
func (w *Wrap) mentionsVolume(text string) bool {
	return mentions(text, w.volume()) || volumeInText.MatchString(text) && volumeInText.MatchString(w.volume())
}

func (w *Wrap) total() (puzzles int) {
	for _, s := range w.Sections {
		puzzles += s.Count
	}
	return puzzles
}

func (w *Wrap) count() string {
	if w.HideCount {
		return ""
	}
	return w.theme.Words.Say("puzzle-count", "n", w.total())
}

func (w *Wrap) volume() string { return model.VolumeLabel(w.theme.Words, w.Volume) }

// badgeAndVolume returns the words of the badge, and the volume if the badge does not show it.
func (w *Wrap) badgeAndVolume() (badge, volume string) {
	const longest = 14
	switch volume := w.said.volume; {
	case w.NoBadge, w.Badge == "" && utf8.RuneCountInString(volume) > longest:
		return "", volume
	case w.Badge != "":
		return w.Badge, volume
	}
	return w.said.volume, ""
}
