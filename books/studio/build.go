package studio

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"binarybook/books/output"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
	"binarybook/layout/words"
)

// outputFolder lies outside the project, so a download never meets one of the user's files.
var outputFolder = filepath.FromSlash("/download/")

const mostDownloadMB = 2000 // a browser gives out before that

var formats = []string{"pdf", "html", "json", "svg", "png"}

func (s *Studio) build(ctx context.Context, r request) (answer, error) {
	format := cmp.Or(r.Format, "pdf")
	if !slices.Contains(formats, format) {
		return answer{}, problem.Fault("unknown-format", "format", format).Advising(spelling.Advice(format, formats))
	}
	p, err := s.open(ctx, r)
	if err != nil {
		return answer{}, err
	}
	result, err := p.write(ctx, format)
	if err != nil {
		return answer{}, err
	}
	a, made := answer{Notes: p.remarks(result.Notes)}, Files{}
	for _, path := range result.Files {
		name, _ := filepath.Rel(outputFolder, path) // it was written there
		a.Download = filepath.ToSlash(name)
		made[a.Download], err = textfile.Bytes(p.folder, path, mostDownloadMB)
		if err != nil {
			return answer{}, err
		}
	}
	if r.Puzzle != "" && a.Notes != nil { // whoever gets the changed days must know which files they replace
		made[r.words.Message(problem.Phrase("list-to-send"))+".txt"] = listOf(a.Notes)
	}
	if len(made) > 1 {
		a.Download = r.Name + "-" + cmp.Or(datesOf(made), format) + ".zip"
		if r.LeftOut != "" || r.Pupil != "" { // a part must not be taken for the whole
			a.Download = stemOf(result.Files[0]) + ".zip"
		}
		archive, err := zipped(made)
		if err != nil {
			return answer{}, err
		}
		made = Files{a.Download: archive}
	}
	a.files = p.withLock(made)
	return a, nil
}

func listOf(notes []remark) (text []byte) {
	for _, note := range notes {
		text = fmt.Appendf(text, "%s\n\n", words.Capital(note.Message))
	}
	return text
}

// datesOf returns the dates of a newspaper's run as its proof has them, so that one month's download is not taken for another's.
func datesOf(made Files) string {
	for name := range made {
		if found := datedProof.FindStringSubmatch(name); found != nil {
			return found[1]
		}
	}
	return ""
}

var datedProof = regexp.MustCompile(`^proof-([\d-]{10}-to-[\d-]{10})\.pdf$`)

func (p *project) write(ctx context.Context, format string) (output.Result, error) {
	if err := p.folder.MakeFolder(outputFolder); err != nil {
		return output.Result{}, err
	}
	o := p.options()
	if p.Pupil != "" {
		o.Pupils = []string{p.Pupil}
	} else if p.Puzzle != "" && p.Spec().Newspaper != nil {
		o = p.correction()
	}
	o.Output, o.LeftOut = filepath.Join(outputFolder, p.Name+"."+format), p.LeftOut
	switch s := p.Spec(); {
	case s.Newspaper != nil && format != "json":
		o.Output = outputFolder
	case s.Book != nil && (format == "svg" || format == "png"):
		o.Output = outputFolder
		return p.Export(ctx, format, o)
	}
	return p.Build(ctx, o)
}
