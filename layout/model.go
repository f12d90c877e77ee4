package layout

import (
	"iter"

	"binarybook/engine"
	"binarybook/layout/internal/art"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/teach"
	"binarybook/layout/internal/theme"
	"binarybook/layout/internal/words"
)

// Style is how a publication looks and what language it speaks: its Theme and Color; its Language, replaced Text and Fonts;
// its symbols (OnePicture and ZeroPicture, or One and Zero, or Symbols) and their OneName and ZeroName;
// and the switches Shade, Counts, Labels, LargePrint, HideLevel, Dividers and TimeBox.
type Style = model.Style

// Paper is the page and the press that it is for: its Width and Height, Margins, Printer, Cream, Color, Premium,
// Hardcover, PDFX and Flip. The zero Paper is A4 for a home printer.
type Paper = model.Paper

// Margins are the blank edges of a page: Top, Bottom, Inner and Outer.
type Margins = model.Margins

// Section is a run of puzzles under a Title: either Count of one Width, Height and Level, or the user's Own.
// PerPage and Cell are 0 to suit the page. In a book, Before names the parts that stand before it.
type Section = model.Section

// Fault is something in a description that cannot be laid out or, as a Warning, is unwise.
// It has the spec's Key to change, the Problem and the Fix.
type Fault = model.Fault

// Document is finished pages, each drawn only while it is being written:
//
//	d.Pages()
//	d.WritePDF(ctx, w)        // all pages; the same document gives the same bytes
//	d.WriteSVG(w, index)      // one page, counted from 0
//	d.WritePNG(w, index, dpi)
type Document = model.Document

// ErrTooManyPixels is what WritePNG wraps when the picture would take too much memory.
var ErrTooManyPixels = model.ErrTooManyPixels

// Picture is one of the user's pictures, ready to print.
type Picture = model.Picture

// ReadPicture reads a PNG, JPEG or simple SVG file, whose name is for messages. It returns a fault without a Key if it cannot.
func ReadPicture(name string, data []byte) (*Picture, *Fault) { return model.ReadPicture(name, data) }

// Themes lists the names that Style.Theme takes.
func Themes() []string { return theme.Names() }

// Shades reports whether a theme's books have their givens shaded, unless the spec says otherwise.
func Shades(name string) bool { return !theme.Named(name).Unshaded }

// SymbolPairs lists the pairs of drawings that Style.Symbols takes.
func SymbolPairs() []string { return append(art.Pairs(), art.Crayons) }

// Languages lists the codes that Style.Language takes.
func Languages() []string { return model.Languages() }

// TextKeys lists the keys that Style.Text takes.
func TextKeys() []string { return model.TextKeys() }

// Printers lists the names that Paper.Printer takes.
func Printers() []string { return model.Printers() }

// PaperSizes yields the named sizes, smallest first, as upright papers.
func PaperSizes() iter.Seq2[string, Paper] { return model.PaperSizes() }

// Samples returns the puzzles whose answers are given away in rules, tips and examples, and on covers and title pages.
func Samples() []engine.Puzzle { return teach.Reserved() }

// Wordings returns a key's built-in wording in every language.
func Wordings(key string) (all []string) {
	for _, language := range Languages() {
		all = append(all, words.Table(language)[key])
	}
	return all
}
