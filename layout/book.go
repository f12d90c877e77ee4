package layout

import (
	"binarybook/layout/internal/book"
	"binarybook/layout/internal/cover"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/teach"
)

// Book describes a book: its Style and Paper; its Title, Subtitle, Author, Copyright, ISBN and Introduction;
// its Volume and Logo; the parts of its Front and Back, and its own Pages; its Sections; and its Cover, if it has one.
type Book = book.Book

// Page is one of the user's own pages: a Title, Text in Markdown with its Align and its Pictures, a Link, or one whole Picture.
type Page = book.Page

// PicturesIn lists the files that a page's text shows.
func PicturesIn(markdown string) []string { return parts.PicturesIn(markdown) }

// Cover describes a book's cover: its Design, Color, Accent and Picture, the Badge on its front, and the Blurb and Barcode on its back.
type Cover = cover.Cover

// CoverDesigns lists the names that Cover.Design takes.
func CoverDesigns() []string { return cover.Designs() }

// BookPlan is a book with every page settled, waiting for its puzzles. It has the count of Pages, their Width, Height
// and Margins, the Spine, the plans of its Sections, and the Places of its puzzles.
//
//	p.Gallery(seed, puzzles) // its art
//	p.Fill(puzzles, art)     // the interior; each answer is checked first
//	p.Covers(art)            // the whole cover and its front; also p.CoverSize()
//	p.SheetWidth()           // of a booklet
//	p.WriteWeb(w, puzzles)   // one page to play them on
type BookPlan = book.Plan

// Gallery is the grids that adorn a book's cover, title page and dividers.
type Gallery = teach.Gallery

// SectionPlan is how a section is set: its Title, Count, PerPage, First page and Pages, and its Cell and AnswerCell.
type SectionPlan = book.SectionPlan

// Place is where a puzzle is printed: its Page, and its AnswerPage, which is 0 in a book without answers.
type Place = book.Place

// PlanBook settles a book's pages. The plan is nil if any fault is more than a warning.
func PlanBook(b Book) (*BookPlan, []Fault) { return book.NewPlan(b) }
