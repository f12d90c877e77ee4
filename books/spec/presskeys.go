package spec

import (
	"strings"

	"binarybook/layout/model"
)

// pressKeys stand at the top of a spec, and say what the printer needs of the file.
var pressKeys = []Key{
	{
		Name: "pdf", Label: "PDF standard", Otherwise: "an ordinary PDF",
		Type: word([]string{"x-1a"}, func(r *reader, word string) { r.Paper.PDFX = word == "x-1a" }).labelled(formatLabels),
		Help: "Choose [PDF/X-1a](printing.md#files-for-a-press) only if your printer asks for it; it is in grey and CMYK.",
		More: "The printer `ingram` always gets it.",
	},
}

var pageKeys = []Key{
	{
		Name: "size", Label: "Paper size", Default: "a4",
		Type: Type{
			Shape: Code, Examples: append(paperNames(), "6x9in", "7x10in", "8x10in", "170x240mm"), read: (*reader).paperSize,
		}.labelled(paperLabels),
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
		Type: word(model.Printers(), func(r *reader, word string) { r.Paper.Printer = word }).labelled(printerLabels),
		Help: "The margins, page count and cover are fitted to [that printer's rules](printing.md).",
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
		}).labelled(inkLabels),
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
			func(r *reader, word string) { r.Paper.Flip = word }).labelled(flipLabels),
		Help: "For a folded booklet: how your printer turns the paper. Try another if the backs come out upside down.",
	},
}

var marginKeys = []Key{
	{
		Name: "top", Label: "Top margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["top"] = points }),
		Help: "The blank space above everything on the page, as in `15mm`.",
	},
	{
		Name: "bottom", Label: "Bottom margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["bottom"] = points }),
		Help: "The blank space below everything on the page, as in `15mm`.",
	},
	{
		Name: "inner", Label: "Inner margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["inner"] = points }),
		Help: "On the side that is bound, stapled or punched.",
	},
	{
		Name: "outer", Label: "Outer margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["outer"] = points }),
		Help: "On the side away from the binding, where the thumb rests.",
	},
}
