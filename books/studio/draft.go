package studio

// This file settles puzzles without a download, which alone may record sheets or days as handed out.

import (
	"bytes"
	"context"

	"binarybook/books"
	"binarybook/books/lock"
	"binarybook/books/source"
)

// choose locks the puzzles that each step asks for, and returns the lock as it was and as a download would leave it.
func (p *project) choose(ctx context.Context, steps ...books.Options) (before, after *lock.Lock, err error) {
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
