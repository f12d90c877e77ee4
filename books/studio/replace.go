package studio

import (
	"bytes"
	"context"
	"strings"
	"time"

	"binarybook/books/lock"
	"binarybook/books/newspaper"
	"binarybook/books/source"
)

// Besides a puzzle's ID, replace takes these, which mend a newspaper's lock. A problem offers them as its actions.
const (
	renumberID = "renumber"
	redoFromID = "from " // and a date
)

// afreshID stands for all of a book's puzzles.
const afreshID = "afresh"

func (s *Studio) replace(ctx context.Context, r request) (answer, error) {
	p, err := s.open(ctx, r)
	if err != nil {
		return answer{}, err
	}
	steps := []source.Request{p.change()}
	if steps[0].Replace != nil || steps[0].ReplaceOne != "" { // the preview's puzzles are locked first, so that the new one changes none
		steps = []source.Request{p.options(), p.change()}
	}
	before, after, err := p.choose(ctx, steps...)
	if err != nil {
		return answer{}, err
	}
	if dates := newspaper.ChangedDays(before, after); dates != nil { // only a download may change those
		return answer{Changed: dates}, nil
	}
	data, err := withheld(before, after)
	return answer{files: Files{r.lockName(): data}}, err
}

// change returns what the request's Puzzle asks for.
func (p *project) change() source.Request {
	o, s := p.options(), p.Spec()
	switch date, isRedo := strings.CutPrefix(p.Puzzle, redoFromID); {
	case s.Newspaper != nil && isRedo: // the run takes in that date, the spec's own and all that were made since
		o.RedoFrom, o.From = date, min(date, s.Newspaper.From.Format(time.DateOnly))
	case s.Newspaper != nil && p.Puzzle == renumberID:
		o.Renumber = true
	case s.Book != nil && p.Puzzle == afreshID:
		o.Afresh = true
	case s.Worksheet != nil && p.Puzzle != "":
		o.ReplaceOne = p.Puzzle
	default:
		o.Replace = []string{p.Puzzle}
	}
	return o
}

// correction is change for a newspaper's download. It gives just the panels that change.
func (p *project) correction() source.Request {
	o := p.change()
	o.OnlyChanged = true
	if o.Replace != nil {
		o.From, _ = newspaper.SplitPart(p.Puzzle)
		o.To = o.From
	}
	return o
}

// choose locks the puzzles that each step asks for, and returns the lock as it was and as a download would leave it.
// Only a download may record sheets or days as handed out, so what is stored must be withheld.
func (p *project) choose(ctx context.Context, steps ...source.Request) (before, after *lock.Lock, err error) {
	before, err = source.ReadLock(p.folder, p.kept, p.Spec())
	if err != nil {
		return nil, nil, err
	}
	for _, asked := range steps {
		if err := p.Lock(ctx, asked); err != nil {
			return nil, nil, err
		}
	}
	after, err = source.ReadLock(p.folder, p.kept, p.Spec())
	return before, after, err
}

// withheld returns the file of a lock that has the later one's puzzles, and has handed out only what the earlier one had.
func withheld(before, after *lock.Lock) ([]byte, error) {
	var file bytes.Buffer
	after.Withhold(before)
	err := after.Write(&file)
	return file.Bytes(), err
}
