package spec

import (
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
	"binarybook/layout/cover"
)

var coverKeys = []Key{
	{
		Name: "design", Label: "Cover design", Otherwise: "the theme's",
		Type: word(cover.Designs(), func(r *reader, word string) { r.Book.Cover.Design = word }).labelled(labels{
			"picture": "Your picture alone, with no title",
		}),
		Help: "Every design prints your title, except the one that is your picture alone.",
	},
	{
		Name: "color", Label: "Cover colour", Otherwise: "the design's",
		Type: color(func(r *reader, rgb [3]uint8) { r.Book.Cover.Color = &rgb }),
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
		Name: "alt", Label: "What the picture shows",
		Type: text(mostAlt, func(r *reader, text string) { r.Book.CoverAlt = text }),
		Help: "A [screen reader](accessibility.md) says this in its place. It is not printed.",
	},
	{
		Name: "blurb", Label: "Text on the back",
		Type: text(mostBlurb, func(r *reader, text string) { r.Book.Cover.Blurb = text }),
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
		Type: flag(func(r *reader, on bool) { r.Book.Cover.HideCount = !on }),
		Help: "Tells buyers how many puzzles the book holds.",
	},
	{
		Name: "show-level", Label: "Show the level", Otherwise: "`true`",
		Type: flag(func(r *reader, on bool) { r.Book.Cover.HideLevel = !on }),
		Help: "Tells buyers how hard the puzzles are.",
	},
	{
		Name: "barcode", Label: "Barcode", Otherwise: "`false`",
		Type: flag(func(r *reader, on bool) { r.Book.Cover.Barcode = on }),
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
		Type: number(1, mostSpinePages, func(r *reader, n int) { r.Book.SpinePages = n }),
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
	on, isFlag := BadgeFlag(v.node)
	switch {
	case text == "", isFlag && !on:
		r.Book.Cover.NoBadge = true
	case !isFlag:
		r.Book.Cover.Badge = text
	}
}

// BadgeFlag reads a badge that is a yes or a no. In quotes the same words are the badge's text.
func BadgeFlag(n *yaml.Node) (on, isFlag bool) {
	word := Normal(n.Value)
	on, isFlag = flagWords[word]
	return on, n.Style == 0 && (isFlag || word == "none")
}

var dollars = regexp.MustCompile(`^(?i:US ?)?\$? ?(\d{1,2})(?:[.,](\d\d?))?$`)

func (r *reader) price(v value) {
	text, ok := r.scalar(v)
	if m := dollars.FindStringSubmatch(text); m != nil {
		r.Book.Cover.Cents, _ = strconv.Atoi(m[1] + (m[2] + "00")[:2]) // they are digits
	}
	const higherStill = 9999 // the code for a price that no barcode holds
	if ok && (r.Book.Cover.Cents == 0 || r.Book.Cover.Cents == higherStill) {
		r.fail(v, problem.Fault("not-a-price", "text", text))
	}
}

func (r *reader) cover(v value) {
	if colorNames[Normal(v.node.Value)] != "" || strings.HasPrefix(v.node.Value, "#") {
		r.fail(v, problem.Fault("cover-is-a-colour", "text", v.node.Value))
	} else if v.node.Kind == yaml.ScalarNode && !isNull(v.node) {
		wanted := true
		single(parseFlag, func(_ *reader, on bool) { wanted = on })(r, v)
		if !wanted {
			return
		}
	}
	r.Book.Cover = &cover.Cover{}
	if v.node.Kind != yaml.ScalarNode {
		r.mapping(v, coverKeys, problem.Phrase("cover-example"))
	}
}
