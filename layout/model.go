package layout

import (
	"iter"

	"binarybook/engine"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/teach"
)

// Style is how a publication looks and what language it speaks: its Language, replaced Text, Fonts,
// the symbols One and Zero, and the switches Shade, Counts, Labels and LargePrint.
type Style = model.Style

// Paper is the page and the press that it is for: its Width and Height, Margins, Printer, Cream and Flip.
// The zero Paper is A4 for a home printer.
type Paper = model.Paper

// Margins are the blank edges of a page: Top, Bottom, Inner and Outer.
type Margins = model.Margins

// Section is a run of puzzles under a Title: either Count of one Width, Height and Level, or the user's Own.
// PerPage is 0 for as many as stay comfortable.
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

// Languages lists the codes that Style.Language takes.
func Languages() []string { return model.Languages() }

// TextKeys lists the keys that Style.Text takes.
func TextKeys() []string { return model.TextKeys() }

// Printers lists the names that Paper.Printer takes.
func Printers() []string { return model.Printers() }

// PaperSizes yields the named sizes, smallest first, as upright papers.
func PaperSizes() iter.Seq2[string, Paper] { return model.PaperSizes() }

// Samples returns the puzzles whose answers are given away in rules, tips and examples.
func Samples() []engine.Puzzle { return teach.Samples() }
