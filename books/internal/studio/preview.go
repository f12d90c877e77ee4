package studio

import (
	"bytes"
	"context"
	"fmt"

	"binarybook/books/internal/diag"
	"binarybook/internal/screen"
)

func (s *Studio) preview(ctx context.Context, r request) (answer, error) {
	p, err := s.open(ctx, r)
	if err != nil {
		return answer{}, err
	}
	view, notes, err := p.View(ctx, p.options())
	a := answer{Kind: p.Spec().Kind, Problems: p.remarks(notes)}
	if err != nil {
		return a, err
	}
	for i, d := range view.Documents { // so that the page gets lists, and never null
		view.Documents[i].Marks, view.Documents[i].Puzzles = append([]screen.Mark{}, d.Marks...), append([]screen.Puzzle{}, d.Puzzles...)
	}
	a.Facts, a.Plan, a.Documents, s.shown = view.Facts, p.Describe(), view.Documents, view.Documents
	return a, nil
}

func (s *Studio) page(_ context.Context, r request) (answer, error) {
	if r.Document < 0 || r.Document >= len(s.shown) || r.Index < 0 || r.Index >= s.shown[r.Document].Pages {
		return answer{}, diag.At(diag.Place{}, fmt.Sprintf("the preview has no page %d in document %d", r.Index+1, r.Document+1), "")
	}
	var picture bytes.Buffer
	err := s.shown[r.Document].WriteSVG(&picture, r.Index)
	return answer{files: Files{"page.svg": picture.Bytes()}}, err
}
