package spec

import (
	"cmp"
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
	"binarybook/layout/model"
)

// pressKeys stand at the top of a spec, and say what the printer needs of the file.
var pressKeys = []Key{
	{
		Name: "pdf", Label: "PDF standard", Otherwise: "an ordinary PDF",
		Type: word([]string{"x-1a"}, func(r *reader, word string) { r.Paper.PDFX = word == "x-1a" }).labelled(labels{"x-1a": "PDF/X-1a"}),
		Help: "Choose [PDF/X-1a](printing.md#files-for-a-press) only if your printer asks for it; it is in grey and CMYK.",
		More: "The printer `ingram` always gets it.",
	},
}

var pageKeys = []Key{
	{
		Name: "size", Label: "Paper size", Default: "a4",
		Type: Type{
			Shape: Code, Examples: append(paperNames(), "6x9in", "7x10in", "8x10in", "170x240mm"),
			read: single(parsePaper, func(r *reader, size model.Paper) { r.Paper.Width, r.Paper.Height = size.Width, size.Height }),
		}.labelled(labels{
			"half-letter": "Half Letter", "letter": "US Letter, 8.5 × 11 in", "legal": "US Legal",
			"6x9in": "6 × 9 in", "7x10in": "7 × 10 in", "8x10in": "8 × 10 in", "170x240mm": "170 × 240 mm",
		}),
		Help: "A named size, or width and height as in `8x10in`; add `landscape` to turn it.",
	},
	{
		Name: "margins", Label: "Margins", Otherwise: "automatic",
		Type: Type{Shape: Mapping, Or: []Shape{Length}, Keys: marginKeys, read: (*reader).margins},
		Help: "The blank edge round each page, as in `15mm`.",
		More: "Give one length, or one for each side. The default is 8 to 16 mm by page size, and more at the binding.",
	},
	{
		Name: "printer", Label: "Who prints it", Kinds: forBook, Default: "home",
		Type: word(model.Printers(), func(r *reader, word string) { r.Paper.Printer = word }).labelled(labels{
			"home": "At home or at work", "booklet": "At home, as a folded booklet", "kdp": "Amazon KDP", "ingram": "IngramSpark",
		}),
		Help: "The margins, page count and cover are fitted to [that printer's rules](printing.md).",
	},
	{
		Name: "sides", Label: "Printed on", Kinds: withSections, Default: "2",
		Type: word([]string{"1", "2"}, func(r *reader, word string) { r.Paper.OneSided = word == "1" }).or(Number).labelled(labels{
			"1": "One side of the paper", "2": "Both sides",
		}),
		Help: "Printed on one side, a book has no blank pages and no mirrored margins.",
	},
	{
		Name: "binding", Label: "Binding", Kinds: forBook, Default: "paperback",
		Type: word([]string{"paperback", "hardcover"}, func(r *reader, word string) { r.Paper.Hardcover = word == "hardcover" }),
		Help: "A [hardcover](printing.md#a-hardcover) is for Amazon KDP only.",
	},
	{
		Name: "ink", Label: "Ink", Default: "black",
		Type: word([]string{"black", "color", "premium-color"}, func(r *reader, word string) {
			r.Paper.Color, r.Paper.Premium = strings.HasSuffix(word, "color"), word == "premium-color"
		}).labelled(labels{"color": "Colour", "premium-color": "Premium colour"}),
		Help: "[Colour](design.md#colour) costs more to print; with black, every colour on the pages becomes a grey.",
		More: "`premium-color` is for KDP only.",
	},
	{
		Name: "paper", Label: "Paper colour", Kinds: forBook, Default: "white",
		Type: word([]string{"white", "cream"}, func(r *reader, word string) { r.Paper.Cream = word == "cream" }),
		Help: "Match what you order from the printer, since it decides the width of the spine.",
	},
	{
		Name: "flip", Label: "Two-sided printing", Kinds: forBook, Default: "short",
		Type: word([]string{"short", "long", "manual", "manual-reversed"},
			func(r *reader, word string) { r.Paper.Flip = word }).labelled(labels{
			"short": "Flip on the short edge", "long": "Flip on the long edge",
			"manual": "By hand: fronts, then backs", "manual-reversed": "By hand: backs in reverse order",
		}),
		Help: "For a folded booklet: how your printer turns the paper. Try another if the backs come out upside down.",
	},
}

var marginKeys = []Key{
	marginKey("top", "Top margin", "The blank space above everything on the page, as in `15mm`."),
	marginKey("bottom", "Bottom margin", "The blank space below everything on the page, as in `15mm`."),
	marginKey("inner", "Inner margin", "On the side that is bound, stapled or punched."),
	marginKey("outer", "Outer margin", "On the side away from the binding, where the thumb rests."),
}

func marginKey(side, label, help string) Key {
	set := func(r *reader, points float64) { r.Paper.Margins[side] = points }
	return Key{Name: side, Label: label, Otherwise: "automatic", Type: length(0, 300, set), Help: help}
}

func paperNames() (names []string) {
	for _, size := range model.PaperSizes {
		names = append(names, size.Name)
	}
	return names
}

func parsePaper(_, text string) (none model.Paper, fault *problem.Problem) {
	lower := strings.ToLower(hardSpaces.Replace(text))
	size := strings.TrimSpace(turnPattern.ReplaceAllString(lower, " "))
	var w, h float64
	for _, paper := range model.PaperSizes {
		if paper.Name == strings.TrimPrefix(Normal(size), "us-") {
			w, h = paper.Width, paper.Height
		}
	}
	if m := paperPattern.FindStringSubmatch(size); m != nil {
		if m[4] == "" {
			return none, problem.Fault("paper-has-no-unit", "text", text)
		}
		w, h = toPoints(m[1], cmp.Or(m[2], m[4])), toPoints(m[3], m[4])
	} else if w == 0 {
		return none, problem.Fault("unknown-paper", "text", text, "names", paperNames()).Advising(spelling.Guess(Normal(size), paperNames()))
	}
	const leastWidth, leastHeight, mostSide = 100 * mm, 140 * mm, 1200 * mm // from a little under A6 to a poster
	if min(w, h) < leastWidth || max(w, h) < leastHeight || max(w, h) > mostSide {
		return none, problem.Fault("paper-out-of-range", "width", fmt.Sprintf("%.0f", w/mm), "height", fmt.Sprintf("%.0f", h/mm))
	}
	if strings.Contains(lower, "landscape") && w < h || strings.Contains(lower, "portrait") && w > h {
		w, h = h, w
	}
	return model.Paper{Width: w, Height: h}, nil
}

func (r *reader) margins(v value) {
	r.Paper.Margins = map[string]float64{}
	if v.node.Kind == yaml.MappingNode {
		r.readKeys(r.entries(v), marginKeys)
		return
	}
	for _, side := range marginKeys {
		side.Type.read(r, v)
	}
}
