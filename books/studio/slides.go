package studio

import (
	"context"
	"path/filepath"
	"slices"

	"binarybook/books/textfile"
	"binarybook/internal/problem"
	"binarybook/layout/preview"
)

// slides locks the preview's puzzles, so that a later download has the one on the slides. No sheet counts as handed out.
func (s *Studio) slides(ctx context.Context, r request) (answer, error) {
	p, err := s.open(ctx, r)
	if err != nil {
		return answer{}, err
	}
	view, err := p.View(ctx, p.options(), r.words)
	if err != nil {
		return answer{}, err
	}
	var document preview.Document
	if r.Document >= 0 && r.Document < len(view.Documents) {
		document = view.Documents[r.Document]
	}
	at := slices.IndexFunc(document.Puzzles, func(each preview.Puzzle) bool { return each.ID == r.Puzzle && each.Stem != "" })
	if at < 0 {
		return answer{}, problem.Fault("no-such-preview-puzzle")
	}
	before, after, err := p.choose(ctx, p.options())
	if err != nil {
		return answer{}, err
	}
	locked, err := withheld(before, after)
	if err != nil {
		return answer{}, err
	}
	name, pdf, err := p.slidesOf(ctx, document.Edition, document.Puzzles[at])
	return answer{Download: name, files: Files{name: pdf, r.lockName(): locked}}, err
}

func (p *project) slidesOf(ctx context.Context, edition string, puzzle preview.Puzzle) (name string, pdf []byte, err error) {
	slides := p.SlidesOf(edition, puzzle.Graded)
	slides.Ask, slides.Progress = p.Ask, p.progress
	ending := "-slides.pdf"
	if p.Ask {
		ending = "-questions.pdf"
	}
	name = p.Name + "-" + puzzle.Stem + ending
	path := filepath.Join(outputFolder, name)
	if err := p.folder.MakeFolder(outputFolder); err != nil {
		return "", nil, err
	}
	if _, err := slides.Save(ctx, p.folder, path); err != nil {
		return "", nil, err
	}
	pdf, err = textfile.Bytes(p.folder, path, mostDownloadMB)
	return name, pdf, err
}
