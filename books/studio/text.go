package studio

import (
	"context"

	"binarybook/books/yamledit"
)

func (s *Studio) read(_ context.Context, r request) (answer, error) {
	tree, err := yamledit.Read(r.Text)
	if err != nil {
		return answer{}, err
	}
	return answer{Value: tree}, nil
}

func (s *Studio) edit(ctx context.Context, r request) (a answer, err error) {
	for _, change := range r.Changes {
		followers, err := followersOf(change, r.Text)
		if err != nil {
			return a, err
		}
		r.Text, err = yamledit.Apply(r.Text, append([]yamledit.Change{change}, followers...))
		if err != nil {
			return a, err
		}
	}
	a, err = s.read(ctx, r)
	if err == nil {
		a.Text = &r.Text
	}
	return a, err
}
