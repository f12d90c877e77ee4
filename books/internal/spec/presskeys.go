package spec

import "binarybook/layout"

// pressKeys stand at the top of a spec, and say what the printer needs of the file.
var pressKeys = []Key{
	{
		Name: "pdf", Label: "PDF standard", Otherwise: "an ordinary PDF, unless the printer is `ingram`",
		Type: word([]string{"x-1a"}, func(r *reader, word string) { r.Paper.PDFX = word == "x-1a" }).labelled(formatLabels),
		Help: "Writes every PDF as [PDF/X-1a](printing.md#files-for-a-press), in grey and CMYK.",
	},
}

var pageKeys = []Key{
	{
		Name: "size", Label: "Paper size", Default: "a4",
		Type: Type{Shape: Code, Examples: append(paperNames(), "6x9in", "170x240mm"), read: (*reader).paperSize}.labelled(paperLabels),
		Help: "The size of the paper, by name or as width and height; add `landscape` to turn it.",
	},
	{
		Name: "margins", Label: "Margins", Otherwise: "8 to 16 mm by page size, more at the binding",
		Type: Type{Shape: Mapping, Or: []Shape{Length}, Keys: marginKeys, read: (*reader).margins},
		Help: "The blank edges: one length, or one for each side.",
	},
	{
		Name: "printer", Label: "Who prints it", Kinds: forBook, Default: "home",
		Type: word(layout.Printers(), func(r *reader, word string) { r.Paper.Printer = word }).labelled(printerLabels),
		Help: "Who prints the book; see [Printing](printing.md).",
	},
	{
		Name: "binding", Label: "Binding", Kinds: forBook, Default: "paperback",
		Type: word([]string{"paperback", "hardcover"}, func(r *reader, word string) { r.Paper.Hardcover = word == "hardcover" }),
		Help: "How the printer binds the book; a [hardcover](printing.md#a-hardcover) is for KDP only.",
	},
	{
		Name: "ink", Label: "Ink", Default: "black",
		Type: Type{Shape: Word, Choices: inks, read: (*reader).ink}.labelled(inkLabels),
		Help: "Whether the pages are printed in [colour](design.md#colour).",
		More: "`premium-color` is for KDP only.",
	},
	{
		Name: "paper", Label: "Paper colour", Kinds: forBook, Default: "white",
		Type: word([]string{"white", "cream"}, func(r *reader, word string) { r.Paper.Cream = word == "cream" }),
		Help: "The paper's colour, which decides the width of the spine.",
	},
	{
		Name: "flip", Label: "Two-sided printing", Kinds: forBook, Default: "short",
		Type: word([]string{"short", "long", "manual", "manual-reversed"},
			func(r *reader, word string) { r.Paper.Flip = word }).labelled(flipLabels),
		Help: "How your printer turns a booklet's sheets over.",
	},
}

var marginKeys = []Key{
	{
		Name: "top", Label: "Top margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["top"] = points }),
		Help: "The margin at the top.",
	},
	{
		Name: "bottom", Label: "Bottom margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["bottom"] = points }),
		Help: "The margin at the bottom.",
	},
	{
		Name: "inner", Label: "Inner margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["inner"] = points }),
		Help: "The margin at the binding.",
	},
	{
		Name: "outer", Label: "Outer margin", Otherwise: "automatic",
		Type: length(0, 300, func(r *reader, points float64) { r.Paper.Margins["outer"] = points }),
		Help: "The margin away from the binding.",
	},
}
