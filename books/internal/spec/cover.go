package spec

import (
	"encoding/hex"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/internal/diag"
	"binarybook/layout"
)

var coverKeys = []Key{
	{
		Name: "color", Otherwise: "blue",
		Type: color(func(r *reader, rgb [3]uint8) { r.Book.Cover.Color = rgb }),
		Help: "The colour of the cover: a plain name, or as in `\"#1d4e89\"`, in quotes.",
	},
	{
		Name: "blurb",
		Type: text(mostBlurb, func(r *reader) *string { return &r.Book.Cover.Blurb }),
		Help: "The text on the back.",
	},
	{
		Name: "spine", Otherwise: "from the page count",
		Type: length(1, 100, func(r *reader, points float64) { r.Book.Cover.Spine = points }),
		Help: "The width of the spine, as the printer's template gives it.",
	},
}

func (r *reader) cover(v value) {
	wanted := true
	if colorNames[normal(v.node.Value)] != "" || strings.HasPrefix(v.node.Value, "#") {
		r.fail(v, "\"cover\" needs keys with values here", "write cover: {color: "+strconv.Quote(diag.Clip(v.node.Value))+"}")
	} else if v.node.Kind == yaml.ScalarNode && !isNull(v.node) {
		r.flag(v, &wanted)
	}
	if wanted {
		r.Book.Cover = &layout.Cover{Color: [3]uint8{0x1d, 0x4e, 0x89}}
	}
	if v.node.Kind != yaml.ScalarNode {
		r.mapping(v, coverKeys, `cover: {color: "#1d4e89", blurb: Text for the back.}`)
	}
}

var colorNames = map[string]string{
	"black": "1a1a1a", "white": "ffffff", "grey": "595959", "gray": "595959", "red": "b3261e", "orange": "e8871e", "yellow": "f4c430",
	"green": "1e6b45", "teal": "0f6b73", "blue": "1d4e89", "navy": "14254d", "purple": "56307f", "pink": "f2a7bb", "brown": "6b4226",
}

// color reads a plain name, or hex digits.
func (r *reader) color(v value, set func(r *reader, rgb [3]uint8)) {
	text, ok := r.scalar(v)
	digits := strings.TrimPrefix(text, "#")
	if named, ok := colorNames[normal(text)]; ok {
		digits = named
	} else if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		set(r, [3]uint8(rgb))
	} else if ok {
		r.fail(v, fmt.Sprintf("%q is not a colour", diag.Clip(text)),
			`write six hex digits in quotes, as in "#1d4e89", or a plain name such as green`)
	}
}

var (
	isbnLabel  = regexp.MustCompile(`(?i)^isbn(?:-1[03])?:? *`)
	isbnDigits = regexp.MustCompile(`^(?:97[89]\d{10}|\d{9}[\dx])$`)
)

func (r *reader) isbn(v value) {
	text := isbnLabel.ReplaceAllString(r.text(v, mostISBN), "")
	digits := strings.ReplaceAll(normal(text), "-", "")
	if text == "" {
		return
	}
	if !isbnDigits.MatchString(digits) {
		r.fail(v, fmt.Sprintf("%q is not an ISBN", text), "write its 13 digits, which start with 978 or 979; hyphens are allowed")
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
		r.fail(v, fmt.Sprintf("the ISBN's check digit is %c, but its other digits call for %c", digits[last], check),
			"compare each digit with the number that you were given")
	}
	r.Book.ISBN = text
}
