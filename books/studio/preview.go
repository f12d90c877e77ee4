package studio

import (
	"bytes"
	"context"

	"binarybook/books/spec"
	"binarybook/books/worksheet"
	"binarybook/books/yamledit"
	"binarybook/internal/problem"
	"binarybook/layout/preview"
)

func (s *Studio) preview(ctx context.Context, r request) (answer, error) {
	p, err := s.open(ctx, r)
	if err != nil {
		list := s.listDespiteFaults(r)
		return answer{Groups: list.Groups, ClassList: list.Top}, err
	}
	view, err := p.View(ctx, p.options(), r.words)
	p.warnOfWholePicture(view)
	notes := append(view.Notes, wordlessPictures(p.Spec())...) // last, since they matter least
	a := answer{Kind: p.Spec().Kind, Problems: p.remarks(notes), Groups: p.list.Groups, ClassList: p.list.Top}
	if err != nil {
		return a, err
	}
	tree, _ := yamledit.Read(r.Text)   // it has been read as a spec
	for i, d := range view.Documents { // so that the page gets lists, and never null
		view.Documents[i].Path = follow(tree, d.Key)
		view.Documents[i].Marks = withPaths(tree, d.Marks)
		view.Documents[i].Puzzles = append([]preview.Puzzle{}, d.Puzzles...)
	}
	s.shown = view.Documents
	a.Facts, a.Plan, a.Documents, a.Curve = view.Facts, p.Describe(r.words), view.Documents, view.Curve
	a.Pupils, a.Sets, a.LeftOut = view.Pupils, view.Sets, view.LeftOut
	return a, nil
}

func withPaths(tree any, marks []preview.Mark) []preview.Mark {
	placed := []preview.Mark{}
	for _, mark := range marks {
		mark.Path = follow(tree, mark.Key)
		if mark.Label == "" && len(mark.Path) > 0 {
			mark.Label = mark.Path[len(mark.Path)-1]
		}
		placed = append(placed, mark)
	}
	return placed
}

// listDespiteFaults returns the class list, if enough of the spec can be read to find it.
func (s *Studio) listDespiteFaults(r request) worksheet.ClassList {
	folder, err := s.folderOf(r)
	if err != nil {
		return worksheet.ClassList{}
	}
	text, err := spec.Read(folder, r.specName())
	if err != nil {
		return worksheet.ClassList{}
	}
	if parsed, _ := spec.Parse(folder, r.specName(), text); parsed != nil {
		return worksheet.Listed(folder, parsed)
	}
	return worksheet.ClassList{}
}

func (s *Studio) page(_ context.Context, r request) (answer, error) {
	if r.Document < 0 || r.Document >= len(s.shown) || r.Index < 0 || r.Index >= s.shown[r.Document].Pages {
		return answer{}, problem.Fault("no-such-preview-page", "page", r.Index+1, "document", r.Document+1)
	}
	var picture bytes.Buffer
	err := s.shown[r.Document].WriteSVG(&picture, r.Index)
	return answer{files: Files{"page.svg": picture.Bytes()}}, err
}
