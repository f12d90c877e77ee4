package spec

import (
	"cmp"
	"encoding/hex"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"binarybook/books/internal/diag"
	"binarybook/layout"
)

func (r *reader) readSection(v value, fields []field, example string) *Section {
	r.section = &Section{Key: v.key, recipe: map[string]string{}}
	if isNull(v.node) {
		r.fail(v, "write it as in "+example, "this item is empty")
	}
	if r.isMapping(v, example) {
		entries := r.entries(v)
		for _, e := range entries {
			r.section.keys = append(r.section.keys, e.name())
		}
		r.readFields(entries, fields)
	}
	return r.section
}

func (r *reader) seed(v value) {
	if r.Seed = r.name(v, mostTitle); strings.EqualFold(r.Seed, "random") {
		r.warn(v.key, "leave the seed out to have one drawn, or build with --seed random", "in a spec, \"random\" is a seed like any other, and gives everyone the same puzzles")
	}
}

func (r *reader) symbols(v value) {
	style := &r.Book.Style
	if v.node.Kind != yaml.SequenceNode {
		pair := map[string][2]string{"digits": {"1", "0"}, "xo": {"X", "O"}}[r.word(v, "discs", "digits", "xo")]
		style.One, style.Zero = pair[0], pair[1]
		return
	}
	var pair []string
	for _, item := range r.list(v, 100) {
		text, _ := r.scalar(item)
		pair = append(pair, Clean(text))
	}
	if len(pair) != 2 || pair[0] == pair[1] || utf8.RuneCountInString(pair[0]) != 1 || utf8.RuneCountInString(pair[1]) != 1 {
		r.fail(v, "write them as in [A, B], or use discs, digits or xo", "the symbols must be two different characters")
	} else if pair[0]+pair[1] != "●○" {
		style.One, style.Zero = pair[0], pair[1]
	}
}

func (r *reader) fonts(v value) {
	r.Fonts = map[string]string{}
	if v.node.Kind == yaml.MappingNode {
		r.mapping(v, fontFields, "")
	} else {
		r.Fonts["regular"] = r.path(v)
	}
}

func (r *reader) wording(v value) {
	if !r.isMapping(v, "text: {answers: Solutions}") {
		return
	}
	r.Book.Style.Text = map[string]string{}
	known := layout.TextKeys()
	for _, e := range r.entries(v) {
		key := normal(e.keyNode.Value)
		if slices.Contains(known, key) {
			r.Book.Style.Text[key] = r.text(e, mostBlurb)
		} else if diag.Nearest(key, known) != "" {
			r.failKey(e, diag.Choices(key, known), "unknown key %q", diag.Clip(e.keyNode.Value))
		} else {
			r.failKey(e, "some keys are contents, rules, tips, hints and answers; docs/languages.md says where to find them all", "unknown key %q", diag.Clip(e.keyNode.Value))
		}
	}
}

func (r *reader) cover(v value) {
	wanted := true
	if colorNames[normal(v.node.Value)] != "" || strings.HasPrefix(v.node.Value, "#") {
		r.fail(v, "write cover: {color: "+strconv.Quote(diag.Clip(v.node.Value))+"}", "\"cover\" needs keys with values here")
	} else if v.node.Kind == yaml.ScalarNode && !isNull(v.node) {
		r.flag(v, &wanted)
	}
	if wanted {
		r.Book.Cover = &layout.Cover{Color: [3]uint8{0x1d, 0x4e, 0x89}}
	}
	if v.node.Kind != yaml.ScalarNode {
		r.mapping(v, coverFields, `cover: {color: "#1d4e89", blurb: Text for the back.}`)
	}
}

var colorNames = map[string]string{
	"black": "1a1a1a", "white": "ffffff", "grey": "595959", "gray": "595959", "red": "b3261e", "orange": "e8871e", "yellow": "f4c430",
	"green": "1e6b45", "teal": "0f6b73", "blue": "1d4e89", "navy": "14254d", "purple": "56307f", "pink": "f2a7bb", "brown": "6b4226",
}

func (r *reader) color(v value) {
	text, ok := r.scalar(v)
	digits := strings.TrimPrefix(text, "#")
	if named, ok := colorNames[normal(text)]; ok {
		digits = named
	} else if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		r.Book.Cover.Color = [3]uint8(rgb)
	} else if ok {
		r.fail(v, `write six hex digits in quotes, as in "#1d4e89", or a plain name such as green`, "%q is not a colour", diag.Clip(text))
	}
}

var (
	isbnLabel  = regexp.MustCompile(`(?i)^isbn(?:-1[03])?:? *`)
	isbnDigits = regexp.MustCompile(`^(?:97[89]\d{10}|\d{9}[\dx])$`)
)

func (r *reader) isbn(v value) {
	text := isbnLabel.ReplaceAllString(r.text(v, 50), "")
	digits := strings.ReplaceAll(normal(text), "-", "")
	if text == "" {
		return
	}
	if !isbnDigits.MatchString(digits) {
		r.fail(v, "write its 13 digits, which start with 978 or 979; hyphens are allowed", "%q is not an ISBN", text)
		return
	}
	sum, last := 0, len(digits)-1
	for i, digit := range digits[:last] {
		if last == 12 {
			sum += int(digit-'0') * (1 + 2*(i%2))
		} else {
			sum += int(digit-'0') * (i + 1)
		}
	}
	check := "0987654321"[sum%10]
	if last == 9 {
		check = "0123456789x"[sum%11]
	}
	if digits[last] != check {
		r.fail(v, "compare each digit with the number that you were given", "the ISBN's check digit is %c, but its other digits call for %c", digits[last], check)
	}
	r.Book.ISBN = text
}

func (r *reader) pupils(v value) {
	if v.node.Kind == yaml.ScalarNode {
		switch r.PupilFile = r.path(v); {
		case strings.Trim(v.node.Value, "0123456789") == "":
			r.fail(v, "for so many unnamed sheets, write versions: "+v.node.Value, "\"pupils\" needs a list, or the name of a file")
		case r.wraps(v), strings.Contains(v.node.Value, ",") && !strings.Contains(v.node.Value, "."):
			r.fail(v, "put brackets round the names, as in [Ana, Ben], or \"- \" before each", "\"pupils\" needs a list, or the name of a file")
		}
		return
	}
	for _, item := range r.list(v, MostPupils) {
		if text := item.node.Value; item.node.Style == 0 && (r.wraps(item) || strings.Contains(text, ";") || strings.Count(text, ",") > 1) {
			r.fail(item, "part the names with commas between brackets, or put each on a line after \"- \"; put one name like this in quotes", "%q looks like several pupils", diag.Clip(text))
		} else if name := r.name(item, MostName); name != "" {
			r.Pupils = append(r.Pupils, name)
		}
	}
	if r.Pupils == nil {
		r.fail(v, "list some names, or use versions instead", "there are no pupils")
	}
}

// MostName is the limit on a pupil's name, in characters.
const MostName = 100

func (r *reader) week(v value) {
	const example = "week: {mon: {size: 8, level: easy}, sat: {size: 12, level: hard}}"
	r.Week = map[time.Weekday]*Section{}
	if !r.isMapping(v, example) || len(v.node.Content) == 0 {
		r.fail(v, "write it as in "+example+", or leave it out", "the week has no days")
		return
	}
	for _, e := range r.entries(v) {
		name, day := normal(e.keyNode.Value), time.Sunday
		for day <= time.Saturday && (len(name) < 3 || !strings.HasPrefix(strings.ToLower(day.String()), name)) {
			day++
		}
		if day > time.Saturday {
			r.failKey(e, diag.Choices(name, []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}), "unknown key %q", diag.Clip(e.keyNode.Value))
		} else if r.Week[day] != nil {
			r.failKey(e, "keep one of the two", "%s is given twice", day)
		} else {
			r.Week[day] = r.readSection(e, recipeFields, example)
		}
	}
}

var languageNames = map[string]string{
	"english": "en", "dutch": "nl", "nederlands": "nl", "french": "fr", "français": "fr", "german": "de", "deutsch": "de", "spanish": "es", "español": "es",
}

// language takes a code, with or without a region, or the language's name.
func (r *reader) language(v value) {
	code, _, _ := strings.Cut(normal(v.node.Value), "-")
	if r.Book.Style.Language = cmp.Or(languageNames[code], code); !slices.Contains(layout.Languages(), r.Book.Style.Language) {
		r.Book.Style.Language = r.word(v, layout.Languages()...)
	}
}
