package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
	"binarybook/layout/cover"
)

var coverKeys = []Key{
	{
		Name: "design", Label: "Cover design", Otherwise: "the theme's",
		Type: word(cover.Designs(), func(r *reader, word string) { r.Book.Cover.Design = word }).labelled(designLabels),
		Help: "Every design prints your title, except the one that is your picture alone.",
	},
	{
		Name: "color", Label: "Cover colour", Otherwise: "the design's",
		Type: color(func(r *reader, rgb [3]uint8) { r.Book.Cover.Color, r.Book.Cover.UsualColor = rgb, false }),
		Help: "The background; a series can keep one design and change this.",
		More: "Give a plain name, or write it as in `\"#1d4e89\"`, in quotes.",
	},
	{
		Name: "accent", Label: "Second colour", Otherwise: "the design's",
		Type: color(func(r *reader, rgb [3]uint8) { r.Book.Cover.Accent = &rgb }),
		Help: "For the details that stand out from the background.",
	},
	{
		Name: "picture", Label: "Cover picture",
		Type: file(func(r *reader, path string) { r.Book.CoverPicture = path }),
		Help: "Choose a design too, to keep your title. Alone, an upright picture is the whole front, and a wide one the whole cover.",
		More: "With a `design`, it takes the place of the sample puzzle.",
	},
	{
		Name: "blurb", Label: "Text on the back",
		Type: text(mostBlurb, func(r *reader) *string { return &r.Book.Cover.Blurb }),
		Help: "A few sentences to win a reader; `# ` makes the first line a headline, and `- ` starts a bullet.",
	},
	{
		Name: "badge", Label: "Badge", Otherwise: "the volume",
		Type: Type{Shape: Text, Or: []Shape{Flag}, Most: mostBadge, read: (*reader).badge},
		Help: "Two or three words in a disc on the front, as in \"Large print\".",
		More: "`false` is none.",
	},
	{
		Name: "show-count", Label: "Show the puzzle count", Otherwise: "`true`",
		Type: choice(func(r *reader, on bool) { r.Book.Cover.HideCount = !on }),
		Help: "Tells buyers how many puzzles the book holds.",
	},
	{
		Name: "show-level", Label: "Show the level", Otherwise: "`true`",
		Type: choice(func(r *reader, on bool) { r.Book.Cover.HideLevel = !on }),
		Help: "Tells buyers how hard the puzzles are.",
	},
	{
		Name: "barcode", Label: "Barcode", Otherwise: "`false`",
		Type: flag(func(r *reader) *bool { return &r.Book.Cover.Barcode }),
		Help: "Prints your ISBN as a barcode on the back; Amazon KDP otherwise adds one for you.",
	},
	{
		Name: "price", Label: "Price in dollars",
		Type: Type{Shape: Code, Or: []Shape{Number}, Examples: []string{"9.99"}, read: (*reader).price},
		Help: "A US price, as in `9.99`, for a second small barcode beside the first.",
	},
	{
		Name: "spine", Label: "Spine width", Otherwise: "automatic",
		Type: length(1, 100, func(r *reader, points float64) { r.Book.Cover.Spine = points }),
		Help: "Only if your printer's cover template gives a width, as in `0.31in`.",
		More: "It otherwise follows from the page count.",
	},
	{
		Name: "spine-pages", Label: "Pages for that spine", Otherwise: "as when first built",
		Type: number(1, mostSpinePages, func(r *reader) *int { return &r.Book.SpinePages }),
		Help: "The page count on the template that you took the spine's width from.",
		More: "A book of any other count is [refused](covers.md#the-spine).",
	},
}

const (
	mostBadge      = 40
	mostSpinePages = 2000
)

func (r *reader) badge(v value) {
	text := r.text(v, mostBadge)
	switch quoted := v.node.Style != 0; {
	case text == "", !quoted && slices.Contains([]string{"false", "no", "off", "none"}, normal(text)):
		r.Book.Cover.NoBadge = true
	case quoted || !slices.Contains([]string{"true", "yes", "on"}, normal(text)):
		r.Book.Cover.Badge = text
	}
}

var dollars = regexp.MustCompile(`^(?i:US ?)?\$? ?(\d{1,2})(?:[.,](\d\d?))?$`)

func (r *reader) price(v value) {
	text, ok := r.scalar(v)
	if m := dollars.FindStringSubmatch(text); m != nil {
		r.Book.Cover.Cents, _ = strconv.Atoi(m[1] + (m[2] + "00")[:2]) // they are digits
	}
	// 99.99 is the code for a price that is higher still.
	if ok && (r.Book.Cover.Cents == 0 || r.Book.Cover.Cents == 9999) {
		r.fail(v, fmt.Sprintf("%q is not a price that a barcode can hold", diag.Clip(text)), "write US dollars from 0.01 to 99.98, as in 9.99")
	}
}

// checkCover holds the cover's keys against each other.
func (r *reader) checkCover() {
	c := r.Book.Cover
	if c.Cents > 0 && !r.Has("cover.barcode") {
		c.Barcode = true
	} else if c.Cents > 0 && !c.Barcode {
		r.warn("cover.price", "the price is not printed without the barcode", "set barcode to true, or remove the price")
	}
}

func (r *reader) cover(v value) {
	wanted := true
	if colorNames[normal(v.node.Value)] != "" || strings.HasPrefix(v.node.Value, "#") {
		r.fail(v, "\"cover\" needs keys with values here", "write cover: {color: "+strconv.Quote(diag.Clip(v.node.Value))+"}")
	} else if v.node.Kind == yaml.ScalarNode && !isNull(v.node) {
		r.flag(v, &wanted)
	}
	if wanted {
		r.Book.Cover = &cover.Cover{Color: [3]uint8{0x1d, 0x4e, 0x89}, UsualColor: true}
	}
	if v.node.Kind != yaml.ScalarNode {
		r.mapping(v, coverKeys, `cover: {color: "#1d4e89", blurb: Text for the back.}`)
	}
}
