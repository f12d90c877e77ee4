// Package books turns a YAML spec into finished files: a book, a class set of worksheets,
// or a run of newspaper panels.
//
// [Load] reads a spec and plans its pages, [Spec.Plan] describes them, and [Spec.Build] makes the
// puzzles and writes the files. A [Batch] makes puzzles without a spec.
//
// An error about a file names the place, the cause and the fix, and is meant to be shown as it is.
package books

import "binarybook/books/internal/diag"

// ErrOption marks an error in what the caller asked for, rather than in a file.
var ErrOption = diag.ErrOption
