package spec

import (
	"regexp"
	"slices"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/cover"
	"binarybook/layout/theme"
)

// Book is the keys that only a book has.
type Book struct {
	Copyright, ISBN, Introduction string
	Volume                        string
	Front, Back                   []string
	AnswersPerPage                int // 0 for as many as stay legible
	AnswersApart, Listing         bool
	Cover                         *cover.Cover // nil for none
	CoverPicture, CoverAlt        string
	SpinePages                    int  // the page count that the cover's spine was given for; 0 if the spec does not say
	BriefRules                    bool // under each heading; no key sets it
}

var bookKeys = []Key{
	{
		Name: "volume", Label: "Volume", Kinds: forBook,
		Type: text(mostVolume, func(r *reader, text string) { r.Book.Volume = text }),
		Help: "The book's place in a series; `2` prints as \"Volume 2\".",
	},
	{
		Name: "copyright", Label: "Copyright text", Kinds: forBook,
		Type: text(mostCopyright, func(r *reader, text string) { r.Book.Copyright = text }),
		Help: "Replaces the built-in © line, which names the author.",
	},
	{
		Name: "isbn", Label: "ISBN", Kinds: forBook,
		Type: Type{Shape: Text, Most: mostISBN, read: (*reader).isbn},
		Help: "Printed on the copyright page, and checked for typing slips; the cover can also show it as a barcode.",
	},
	{
		Name: "introduction", Label: "Introduction", Kinds: forBook,
		Type: text(mostIntroduction, func(r *reader, text string) { r.Book.Introduction = text }),
		Help: "[Your own words](spec.md#running-text) to the reader, before the puzzles, over as many pages as they take.",
	},
	{
		Name: "front", Label: "Pages at the front", Kinds: forBook, Otherwise: "`[title, contents, rules, tips]`",
		Type: partNames(frontParts, func(r *reader, names []string) { r.Book.Front = names }),
		Help: "What comes before the first puzzle, in order.",
		More: "`[]` is none. By default `copyright` and `introduction` are added when their text is given.",
	},
	{
		Name: "back", Label: "Pages at the back", Kinds: forBook, Default: "[answers]",
		Type: partNames([]string{"hints", "answers"}, func(r *reader, names []string) { r.Book.Back = names }),
		Help: "What comes after the last puzzle, in order.",
		More: "`[]` is none.",
	},
	{
		Name: "pages", Label: "Your own pages", Kinds: withSections,
		Type: Type{Shape: Named, Keys: ownPageKeys, read: (*reader).ownPages},
		Help: "A dedication, an advertisement or [any other page](design.md#your-own-pages), to go at the front or back, or before a section.",
		More: "Each has a name that `front`, `back` or a section's `before` can use.",
	},
	{
		Name: "answers", Label: "Answer pages", Kinds: forBook,
		Type: mapping(answersKeys, problem.Phrase("answers-example")),
		Help: "How closely the solved grids are packed, and whether they are in the book.",
		More: "Write it as in `{per-page: 12}`.",
	},
	{
		Name: "cover", Label: "Cover", Kinds: forBook,
		Type: Type{Shape: Mapping, Or: []Shape{Flag, Nothing}, Keys: coverKeys, read: (*reader).cover},
		Help: "The [front, spine and back](covers.md); loose pages printed at home get the front alone.",
		More: "`true` gives the theme's own.",
	},
	{
		Name: "listing", Label: "Picture for a shop", Kinds: forBook, Otherwise: "`false`",
		Type: flag(func(r *reader, on bool) { r.Book.Listing = on }),
		Help: "Also makes a square picture of a few pages, for [a shop's listing](selling.md).",
		More: "It is `NAME-listing.png`.",
	},
}

var answersKeys = []Key{
	{
		Name: "per-page", Label: "Answers on a page", Otherwise: "to suit the page",
		Type: number(1, 1000, func(r *reader, n int) { r.Book.AnswersPerPage = n }),
		Help: "More on a page saves paper, but makes them smaller.",
	},
	{
		Name: "file", Label: "Answers in another file", Otherwise: "`false`",
		Type: flag(func(r *reader, on bool) { r.Book.AnswersApart = on }),
		Help: "The answers are then not at the back, and a buyer can print the puzzles alone.",
		More: "The file is `NAME-answers.pdf`.",
	},
}

var frontParts = []string{"title", "copyright", "contents", "introduction", "rules", "tips", "example"}

func (r *reader) finishBook() {
	b := r.Book
	if !r.Has("style.shade") {
		r.Style.Shade = !theme.Named(r.Style.Theme).Unshaded
	}
	if !r.Has("front") {
		omitted := map[string]bool{"copyright": b.Copyright+b.ISBN == "", "introduction": b.Introduction == "", "example": true}
		b.Front = slices.DeleteFunc(slices.Clone(frontParts), func(part string) bool { return omitted[part] })
	}
	r.checkParts()
	unlisted := func(part string) bool { return !slices.Contains(b.Front, part) && !r.Faulty("front") }
	for part, text := range map[string]string{"copyright": b.Copyright, "introduction": b.Introduction} {
		if text != "" && unlisted(part) {
			r.warn(part, problem.Warning("part-not-in-front", "part", part))
		}
	}
	if b.ISBN != "" && b.Copyright == "" && unlisted("copyright") {
		r.warn("isbn", problem.Warning("isbn-not-in-front"))
	}
	if slices.Contains(b.Front, "introduction") && b.Introduction == "" && !r.Faulty("introduction") {
		r.failAt("front", problem.Fault("introduction-has-no-text"))
	}
	priced := b.Cover != nil && b.Cover.Cents > 0
	if priced && !r.Has("cover.barcode") {
		b.Cover.Barcode = true
	} else if priced && !b.Cover.Barcode {
		r.warn("cover.price", problem.Warning("price-without-barcode"))
	}
	if r.Paper.OneSided && (r.Paper.OnDemand() || r.Paper.Folded()) {
		r.failAt("page.sides", problem.Fault("one-side-of-bound-book"))
	}
	if r.Has("page.flip") && !r.Paper.Folded() && !r.Faulty("page") {
		r.warn("page.flip", problem.Warning("flip-without-booklet"))
	}
}

var (
	isbnLabel  = regexp.MustCompile(`(?i)^isbn(?:-1[03])?:? *`)
	isbnDigits = regexp.MustCompile(`^(?:97[89]\d{10}|\d{9}[\dx])$`)
)

func (r *reader) isbn(v value) {
	text := isbnLabel.ReplaceAllString(r.text(v, mostISBN), "")
	if text == "" {
		return
	}
	digits := digitsOfISBN(text)
	if !isbnDigits.MatchString(digits) {
		r.fail(v, problem.Fault("not-an-isbn", "text", text))
		return
	}
	last := len(digits) - 1
	if right := checkDigit(digits[:last]); digits[last] != right {
		r.fail(v, problem.Fault("isbn-check-digit", "typed", digits[last:], "right", string(right)))
	}
	r.Book.ISBN = text
}

func digitsOfISBN(isbn string) string { return strings.ReplaceAll(Normal(isbn), "-", "") }

// checkDigit returns what follows the first twelve digits of an ISBN, or the first nine of an old one.
func checkDigit(digits string) byte {
	alternating, rising := 0, 0
	for i, digit := range digits {
		alternating += int(digit-'0') * (1 + 2*(i%2))
		rising += int(digit-'0') * (i + 1)
	}
	if len(digits) == 9 {
		return "0123456789x"[rising%11]
	}
	return "0987654321"[alternating%10]
}

// isbnIdentity returns the digits that tell an ISBN from others, however it is written: the first twelve of its long form.
func isbnIdentity(isbn string) string {
	digits := digitsOfISBN(isbn)
	if len(digits) == 10 {
		digits = "978" + digits
	}
	return digits[:min(12, len(digits))]
}
