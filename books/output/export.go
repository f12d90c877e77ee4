package output

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"binarybook/books/safefile"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// Exported is one of a book's puzzles, for laying out elsewhere.
type Exported struct {
	Givens         engine.Grid
	Total          int    // of its marks; 0 for none
	Section, Level string // as printed
	Puzzle, Answer *model.Document
}

// Export is a folder for bare pictures and their index, that is known to be writable.
type Export struct {
	Sink
	format string
}

// ToExport returns an export. An empty folder is the spec's name, with an edition's added; an empty format is SVG.
func ToExport(group *safefile.Group, s *spec.Spec, folder, format string) (*Export, error) {
	format = strings.ToLower(cmp.Or(format, "svg"))
	if !IsPaged(format) {
		return nil, problem.Misuse("unknown-export-format", "format", format)
	}
	if _, isFile := FormatOf(folder); isFile {
		return nil, problem.Misuse("export-into-file", "path", folder)
	}
	folder, err := folderOr(group, folder, target{stem: s.Name()}.beside(s.Edition).path())
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(group.Folder(folder), group.Probe(filepath.Join(folder, indexName))); err != nil {
		return nil, err
	}
	return &Export{Sink: Sink{group: group, spec: s, path: folder}, format: format}, nil
}

func pictureName(what string, number int, format string) string {
	return fmt.Sprintf("%s-%03d.%s", what, number, format)
}

// Write writes the index and the pictures, which take their places when the group is committed.
func (e *Export) Write(ctx context.Context, all []Exported, jobs int, progress supply.Progress) (_ Result, err error) {
	result, made := Result{Puzzles: len(all)}, receipt{}
	var files []file
	add := func(name, puzzle string, write func(io.Writer) error) {
		path := filepath.Join(e.path, name)
		files = append(files, file{path, made.record(name, &receiptLine{Puzzle: puzzle, Spec: e.ownName()}, write)})
		result.Files = append(result.Files, path)
	}
	add(indexName, "", func(w io.Writer) error { return writeIndex(w, all, e.format) })
	for i, p := range all {
		add(pictureName("puzzle", i+1, e.format), p.Givens.String(), e.pageWriter(ctx, e.format, p.Puzzle, 0))
		add(pictureName("answer", i+1, e.format), p.Givens.String(), e.pageWriter(ctx, e.format, p.Answer, 0))
	}
	e.progress = progress
	if err := e.writeAll(ctx, files, jobs); err != nil {
		return Result{}, err
	}
	earlier := e.readReceipt()
	if err := e.spareUsersFiles(earlier, made); err != nil {
		return Result{}, err
	}
	result.Notes, err = e.findStale(earlier, made, all)
	if err != nil {
		return Result{}, err
	}
	return result, e.group.Write(filepath.Join(e.path, receiptName), made.write)
}
