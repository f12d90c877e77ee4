package studio

import (
	"context"
	"strings"
	"time"

	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
)

// Besides a puzzle's ID, replace takes these, which mend a newspaper's lock. A problem offers them as its actions.
const (
	renumberID = "renumber"
	redoFromID = "from " // and a date
)

func (s *Studio) replace(ctx context.Context, r request) (answer, error) {
	p, err := s.open(ctx, r)
	if err != nil {
		return answer{}, err
	}
	asked := p.change()
	if asked.Replace != nil { // the preview's puzzles are locked first, so that the new one cannot change any of them
		if err := p.Lock(ctx, p.options(), source.Request{}); err != nil {
			return answer{}, err
		}
	}
	err = p.Lock(ctx, p.options(), asked)
	return answer{files: p.withLock(Files{})}, err
}

// change returns what the request's Puzzle asks for.
func (p *project) change() source.Request {
	switch date, isRedo := strings.CutPrefix(p.Puzzle, redoFromID); {
	case p.Spec().Newspaper != nil && isRedo:
		return redoing(date, p.Spec().Newspaper)
	case p.Spec().Newspaper != nil && p.Puzzle == renumberID:
		return source.Request{Renumber: true}
	}
	return source.Request{Replace: []string{p.Puzzle}}
}

// correction is change for a newspaper's download. One replaced day gives just the panels that it changes.
func (p *project) correction() source.Request {
	asked := p.change()
	if asked.Replace != nil {
		asked.From, asked.To = p.Puzzle, p.Puzzle
	}
	return asked
}

// redoing asks for new puzzles from a date on, in a run that takes in both that date and the spec's own.
func redoing(date string, n *spec.Newspaper) source.Request {
	return source.Request{RedoFrom: date, From: min(date, n.From.Format(time.DateOnly)), To: max(date, n.To.Format(time.DateOnly))}
}
