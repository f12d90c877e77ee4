package diag

import (
	"errors"
	"fmt"
)

// ErrOption marks an error in what the caller asked for, rather than in a file.
var ErrOption = errors.New("wrong option")

type optionError string

func (e optionError) Error() string { return string(e) }

func (optionError) Is(target error) bool { return target == ErrOption }

// WrongOption returns an error that is ErrOption.
func WrongOption(problem, hint string) error {
	return optionError(problem + "\nhint: " + hint)
}

// Count words a number of things: "1 page", "2 pages".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
