package source

import (
	"context"
	"errors"
	"io/fs"

	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/lock"
	"binarybook/books/safefile"
	"binarybook/books/spec"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// ReadLock returns a spec's lock, which is empty if it has no file yet.
func ReadLock(system files.System, store *cache.Store, s *spec.Spec) (*lock.Lock, error) {
	if _, err := system.Stat(s.LockPath()); errors.Is(err, fs.ErrNotExist) {
		return new(lock.Lock), nil
	}
	text, err := textfile.Read(system, s.LockPath(), lock.MostMB)
	if err != nil {
		return nil, err
	}
	return lock.Parse(store, s.LockPath(), text)
}

func (s *Source) openLock(ctx context.Context) (err error) {
	path := s.spec.LockPath()
	if release, err := s.system.Hold(ctx, path); err == nil {
		trial := safefile.Group{System: s.system, Inputs: []string{s.spec.Path}, Named: path}
		s.release = release
		s.writable = trial.Probe(path) == nil
	} else if ctx.Err() != nil {
		return ctx.Err()
	}
	s.Lock, err = ReadLock(s.system, s.cache, s.spec)
	if err != nil {
		s.Close()
	}
	return err
}

// NeedLock refuses an option whose work would be forgotten, since the lock will not be saved.
func (s *Source) NeedLock(option string) error {
	if s.options.NoLock {
		return problem.Misuse("option-needs-lock", "flag", option)
	} else if !s.writable {
		return problem.Fault("option-needs-writable-lock", "flag", option).In(s.spec.LockPath())
	}
	return nil
}

// Close lets other builds have the lock.
func (s *Source) Close() { s.release() }

// Save writes the lock, if it has changed, to take its place before the other files:
// a puzzle must never be in print without being in the lock.
func (s *Source) Save(others *safefile.Group) error {
	path := s.spec.LockPath()
	s.Lock.RememberSeed(s.Seed)
	s.Lock.EndDraft()
	switch {
	case s.options.NoLock || !s.Lock.Changed():
		return nil
	case !s.writable && len(s.Lock.Entries) == s.firstNew: // a plain reprint loses nothing
		return nil
	case !s.writable:
		s.Report(problem.Warning("lock-unwritable").In(path))
		return nil
	}
	if err := others.WriteFirst(path, s.Lock.Write); errors.Is(err, lock.ErrFull) {
		return lock.ErrFull.In(path)
	} else if err != nil {
		return err
	}
	if s.Lock.IsNew() {
		s.Report(problem.Note("new-lock", "file", path))
	}
	s.spotTwinLock()
	return nil
}
