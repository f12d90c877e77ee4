package spec

import (
	"slices"
)

// The limits on text, in characters.
const (
	mostTitle        = 300
	mostBlurb        = 2000
	mostCopyright    = 20_000
	mostIntroduction = 100_000
)

// paged is the kinds of spec that have sections.
const paged = Book + " " + Worksheet

var topFields, pageFields, styleFields, fontFields, recipeFields, sectionFields, answersFields, coverFields []field

// Keys lists every key of every kind of spec, as a path such as "sections.size".
func Keys() []string { return keysOf("", topFields) }

func keysOf(prefix string, fields []field) (keys []string) {
	for _, f := range fields {
		keys = append(append(keys, prefix+f.key), keysOf(prefix+f.key+".", f.inner)...)
	}
	return keys
}

// The tables are filled here because the hint for an unknown key looks through them.
func init() {
	for _, style := range []string{"regular", "bold", "italic"} {
		fontFields = append(fontFields, field{key: style, read: func(r *reader, v value) { r.Fonts[style] = r.path(v) }})
	}
	for _, key := range []string{"size", "level", "givens", "symmetry", "needs"} {
		recipeFields = append(recipeFields, field{key: key, read: func(r *reader, v value) {
			if text, ok := r.scalar(v); ok {
				r.section.recipe[key] = text
			}
		}})
	}
	sectionFields = append([]field{
		{key: "title", read: func(r *reader, v value) { r.section.Title = r.text(v, mostTitle) }},
		{key: "count", read: func(r *reader, v value) { r.number(v, 1, MostPuzzles, &r.section.Count) }},
		{key: "per-page", read: func(r *reader, v value) { r.number(v, 1, 1000, &r.section.PerPage) }},
		{key: "from", read: func(r *reader, v value) { r.section.From = r.path(v) }},
		{key: "symbols", read: func(r *reader, v value) { r.section.Reading.Symbols, _ = r.scalar(v) }},
		{key: "form", read: func(r *reader, v value) { r.section.Reading.Form = r.word(v, "grid", "line") }},
	}, recipeFields...)
	pageFields = []field{
		{key: "size", read: (*reader).paperSize},
		{key: "margins", read: (*reader).margins, inner: marginFields},
		{key: "printer", kinds: Book, read: func(r *reader, v value) { r.Book.Paper.Printer = r.word(v, "home", "booklet", "kdp", "lulu") }},
		{key: "paper", kinds: Book, read: func(r *reader, v value) { r.Book.Paper.Cream = r.word(v, "white", "cream") == "cream" }},
		{key: "flip", kinds: Book, read: func(r *reader, v value) { r.Book.Paper.Flip = r.word(v, "short", "long", "manual") }},
	}
	styleFields = []field{
		{key: "symbols", read: (*reader).symbols},
		{key: "shade", read: func(r *reader, v value) { r.flag(v, &r.Book.Style.Shade) }},
		{key: "counts", read: func(r *reader, v value) { r.flag(v, &r.Book.Style.Counts) }},
		{key: "labels", read: func(r *reader, v value) { r.flag(v, &r.Book.Style.Labels) }},
		{key: "large-print", read: func(r *reader, v value) { r.flag(v, &r.Book.Style.LargePrint) }},
		{key: "font", read: (*reader).fonts, inner: fontFields},
	}
	answersFields = []field{{key: "per-page", read: func(r *reader, v value) { r.number(v, 1, 1000, &r.Book.AnswersPerPage) }}}
	coverFields = []field{
		{key: "color", read: (*reader).color},
		{key: "blurb", read: func(r *reader, v value) { r.Book.Cover.Blurb = r.text(v, mostBlurb) }},
	}
	topFields = slices.Concat(commonFields(), bookFields(), worksheetFields(), newspaperFields())
}

func commonFields() []field {
	return []field{
		{key: "kind", read: func(*reader, value) {}}, // Parse has read it
		{key: "title", read: func(r *reader, v value) { r.Book.Title = r.text(v, mostTitle) }},
		{key: "subtitle", kinds: paged, read: func(r *reader, v value) { r.Book.Subtitle = r.text(v, mostTitle) }},
		{key: "author", read: func(r *reader, v value) { r.Book.Author = r.text(v, mostTitle) }},
		{key: "language", read: (*reader).language},
		{key: "seed", read: (*reader).seed},
		{key: "distinct", read: func(r *reader, v value) { r.flag(v, &r.Book.Distinct) }},
		{key: "avoid", read: func(r *reader, v value) {
			for _, item := range r.list(v, 1000) {
				r.Avoid = append(r.Avoid, r.path(item))
			}
		}},
		{key: "page", inner: pageFields, read: func(r *reader, v value) { r.mapping(v, pageFields, "page: {size: a5}") }},
		{key: "style", inner: styleFields, read: func(r *reader, v value) { r.mapping(v, styleFields, "style: {symbols: digits}") }},
		{key: "text", read: (*reader).wording},
		{key: "dpi", read: func(r *reader, v value) { r.number(v, 36, 2400, &r.DPI) }},
		{key: "sections", kinds: paged, inner: sectionFields, read: func(r *reader, v value) {
			for _, item := range r.list(v, MostSections) {
				r.Sections = append(r.Sections, r.readSection(item, sectionFields, "sections: [{size: 10, count: 24}]"))
			}
		}},
	}
}

func bookFields() []field {
	return []field{
		{key: "copyright", kinds: Book, read: func(r *reader, v value) { r.Book.Copyright = r.text(v, mostCopyright) }},
		{key: "isbn", kinds: Book, read: (*reader).isbn},
		{key: "introduction", kinds: Book, read: func(r *reader, v value) { r.Book.Introduction = r.text(v, mostIntroduction) }},
		{key: "front", kinds: Book, read: func(r *reader, v value) { r.Book.Front = r.words(v, frontParts...) }},
		{key: "back", kinds: Book, read: func(r *reader, v value) { r.Book.Back = r.words(v, "hints", "answers") }},
		{key: "answers", kinds: Book, inner: answersFields, read: func(r *reader, v value) {
			r.mapping(v, answersFields, "answers: {per-page: 12}; to leave the answers out, write back: []")
		}},
		{key: "cover", kinds: Book, inner: coverFields, read: (*reader).cover},
	}
}

func worksheetFields() []field {
	return []field{
		{key: "pupils", kinds: Worksheet, read: (*reader).pupils},
		{key: "versions", kinds: Worksheet, read: func(r *reader, v value) { r.number(v, 1, MostPupils, &r.Versions) }},
		{key: "set", kinds: Worksheet, read: func(r *reader, v value) { r.Set = r.name(v, mostTitle) }},
	}
}

func newspaperFields() []field {
	return []field{
		{key: "width", kinds: Newspaper, read: func(r *reader, v value) { r.Width = r.length(v, 25, 600) }},
		{key: "from", kinds: Newspaper, read: func(r *reader, v value) { r.From = r.date(v) }},
		{key: "to", kinds: Newspaper, read: func(r *reader, v value) { r.To = r.date(v) }},
		{key: "skip", kinds: Newspaper, read: func(r *reader, v value) {
			for _, item := range r.list(v, MostDays) {
				r.Skip = append(r.Skip, r.date(item))
			}
		}},
		{key: "first-number", kinds: Newspaper, read: func(r *reader, v value) { r.number(v, 1, 900_000, &r.FirstNumber) }},
		{key: "week", kinds: Newspaper, inner: recipeFields, read: (*reader).week},
		{key: "formats", kinds: Newspaper, read: func(r *reader, v value) { r.Formats = r.words(v, "pdf", "svg", "png", "html") }},
	}
}
