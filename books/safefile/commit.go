package safefile

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"slices"

	"binarybook/internal/problem"
)

// replaced is a name that a commit fills or clears, and where the file that stood there waits in case it fails: nowhere if none did.
type replaced struct {
	target, backup string
	kept           bool // the backup is the user's
}

// Commit puts all the files in place, in the order of their writing, or else none.
func (g *Group) Commit() error {
	var done []replaced
	for _, c := range g.cleared {
		if err := g.System.Rename(c.target, c.backup); err != nil {
			return errors.Join(Failure(c.target, err), g.undo(done))
		}
		done = append(done, c)
	}
	for i, s := range g.staged {
		step := replaced{target: s.target}
		var err error
		if i < len(g.staged)-1 { // nothing can fail after the last
			step.backup, err = g.backUp(s.target)
		}
		if err == nil {
			err = g.System.Rename(s.temp, s.target)
		}
		if err != nil {
			g.forget(step)
			return errors.Join(Failure(s.name, err), g.undo(done))
		}
		done = append(done, step)
	}
	for _, step := range done {
		g.forget(step)
	}
	g.staged, g.folders = nil, nil
	return nil
}

func (g *Group) forget(r replaced) {
	if r.backup != "" && !r.kept {
		_ = g.System.Remove(r.backup) // one that stays is hidden, and does no harm
	}
}

func (g *Group) undo(done []replaced) (failed error) {
	for _, step := range slices.Backward(done) {
		if step.backup == "" && g.System.Remove(step.target) != nil {
			failed = errors.Join(failed, problem.Fault("not-taken-back").In(step.target))
		} else if step.backup != "" && g.System.Rename(step.backup, step.target) != nil {
			failed = errors.Join(failed, problem.Fault("not-put-back", "backup", step.backup).In(step.target))
		}
	}
	return failed
}

// backUp leaves the file where it is, so that a build that is killed never leaves its name empty.
func (g *Group) backUp(path string) (backup string, err error) {
	backup = hiddenBeside(path)
	if g.System.Link(path, backup) == nil {
		return backup, nil
	}
	from, err := g.System.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer func() { _ = from.Close() }() // it was only read
	to, err := g.System.Create(backup)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(to, from)
	return backup, cmp.Or(err, to.Close())
}
