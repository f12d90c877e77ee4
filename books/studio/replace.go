package studio

import (
	"context"
	"strings"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/engine"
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
	steps := []source.Request{p.change()}
	if steps[0].Replace != nil { // the preview's puzzles are locked first, so that the new one cannot change any of them
		steps = []source.Request{{}, p.change()}
	}
	before, after, err := p.choose(ctx, steps...)
	if err != nil {
		return answer{}, err
	}
	if dates := changedDays(before, after); dates != nil { // only a download may change those
		return answer{Changed: dates}, nil
	}
	data, err := withheld(before, after)
	return answer{files: Files{r.lockName(): data}}, err
}

// changedDays returns the dates whose panels differ from one lock to the next, or have gone.
func changedDays(was, now *lock.Lock) (dates []string) {
	// A panel shows its own entry and that of the day before.
	shown := func(l *lock.Lock, date string) (puzzles [2]engine.Grid, numbers [2]int) {
		for i := range puzzles {
			if e := l.Find(lock.Key{Date: date}); e != nil && date != "" {
				puzzles[i], numbers[i], date = e.Puzzle.Givens, e.Number, e.Previous
			}
		}
		return puzzles, numbers
	}
	for _, day := range was.Days() {
		oldPuzzles, oldNumbers := shown(was, day.Date)
		if puzzles, numbers := shown(now, day.Date); puzzles != oldPuzzles || numbers != oldNumbers {
			dates = append(dates, day.Date)
		}
	}
	return dates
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

// redoing asks for new puzzles from a date on, in a run that takes in that date, the spec's own and all that were made since.
func redoing(date string, n *spec.Newspaper) source.Request {
	return source.Request{RedoFrom: date, From: min(date, n.From.Format(time.DateOnly))}
}
