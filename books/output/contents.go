// Package output is the file sink: it turns what a build has made into files of the format asked for.
package output

import (
	"io"

	"binarybook/layout/model"
)

// Contents is all that a build could write. The output's name decides which part of it is written.
type Contents struct {
	Puzzles, Pages int
	Main           Item    // for an output that is one file
	Folder         []Entry // for an output that is a folder, the main one first

	// Sets take the place of Main in every format but JSON. Each one's name is added to the output's.
	Sets []Entry
	// Aside, if it has pages, is written as a PDF beside any output that has pages. With only a suffix, an earlier one is removed.
	Aside Document
	// Extract marks Main as a part of the whole. It is added to the output's name where that could be the whole's.
	Extract string

	// Outdated names the folder's files that are wrong by now, if an earlier build has left them there.
	Outdated []string
}

// Item is one thing, in each of the forms that it can take.
type Item struct {
	Documents []Document
	Records   []Record
	Exercises []ExerciseRecord
	Web       func(io.Writer) error
}

// Document is pages to print.
type Document struct {
	Suffix  string // as in NAME-key.pdf; empty for the main one
	Pages   *model.Document
	OnlyPDF bool // it is written only when the output is a PDF

	PictureDPI int // if not 0, its one page is written as a PNG
}

// Entry is an item in a folder. Its name's extension picks the format.
type Entry struct {
	Name string
	Item Item

	CopiesMain bool // it has no item, and gets the bytes of the folder's first file
}
