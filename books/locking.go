package books

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/textfile"
	"binarybook/engine"
)

// lockState is the lock as one build has it.
type lockState struct {
	lock.Lock
	byPlace                    map[lock.Key]int // indexes of the entries that are in print
	existed, writable, changed bool
}

func (s *Spec) lockPath() string {
	return filepath.Join(filepath.Dir(s.spec.Path), s.spec.Name()+".lock")
}

func isLockName(path string) bool { return strings.EqualFold(filepath.Ext(path), ".lock") }

func sameFile(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || err1 == nil && err2 == nil && os.SameFile(first, second)
}

// readLock returns nil if there is no lock.
func (s *Spec) readLock() (*lock.Lock, error) {
	if _, err := os.Stat(s.lockPath()); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	text, err := textfile.Read(s.lockPath(), lock.MostMB)
	if err != nil {
		return nil, err
	}
	return lock.Parse(s.lockPath(), text)
}

// CheckLock returns the error that a build would give if the spec's lock is damaged or of a newer version.
func (s *Spec) CheckLock() error {
	_, err := s.readLock()
	return err
}

// openLock reads the lock, and keeps other builds from it until release is called.
func (b *build) openLock(ctx context.Context) (release func(), err error) {
	b.locked.byPlace, release = map[lock.Key]int{}, func() {}
	if b.NoLock {
		return release, nil
	}
	path := b.lockPath()
	if held, err := lock.Hold(ctx, path); err == nil {
		release, b.locked.writable = held, (&safefile.Batch{Inputs: b.inputs}).Probe(path) == nil
	} else if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	read, err := b.readLock()
	if err != nil {
		release()
		return nil, err
	}
	if read != nil {
		b.locked.Lock, b.locked.existed = *read, true
	}
	for i, e := range b.locked.Entries {
		if !e.Replaced && !e.Own {
			b.locked.byPlace[e.Place()] = i
		}
	}
	return release, nil
}

// banLocked keeps the locked puzzles that a test picks from being made again.
func (b *build) banLocked(pick func(lock.Entry) bool) {
	for _, e := range b.locked.Entries {
		if !e.Own && pick(e) {
			b.maker.Ban(e.Puzzle)
		}
	}
}

// find returns the locked entry for a key's place, or nil.
func (l *lockState) find(key lock.Key) *lock.Entry {
	if i, ok := l.byPlace[key.Place()]; ok {
		return &l.Entries[i]
	}
	return nil
}

func (l *lockState) add(e lock.Entry) {
	if !e.Own {
		l.byPlace[e.Place()] = len(l.Entries)
	}
	l.Entries, l.changed = append(l.Entries, e), true
}

// settleOwn records the user's own puzzles, so that a sequel can avoid them, and refuses
// a locked puzzle that has since turned up among those or in a file to avoid.
func (b *build) settleOwn(made []engine.Puzzle) error {
	recorded, own := map[engine.Grid]bool{}, map[uint64]string{}
	for _, e := range b.locked.Entries {
		recorded[e.Puzzle.Givens] = true
	}
	for _, section := range b.spec.Sections {
		for _, p := range b.own[section] {
			if own[p.Fingerprint()] = section.From; !recorded[p.Givens] {
				b.locked.add(lock.Entry{Own: true, Puzzle: p})
			}
		}
	}
	for i := 0; b.locked.existed && len(own)+len(b.avoided) > 0 && i < len(made); i++ {
		if fingerprint := made[i].Fingerprint(); b.avoided[fingerprint]+own[fingerprint] != "" {
			return diag.At(diag.Place{File: b.lockPath()}, "if this has not been printed yet, delete this lock or change the seed, and build again",
				"a puzzle that was locked earlier is also in %s", b.avoided[fingerprint]+own[fingerprint])
		}
	}
	return nil
}

func (b *build) saveLock() error {
	path := b.lockPath()
	switch {
	case b.NoLock || !b.locked.changed:
		return nil
	case !b.locked.writable:
		b.note("%s: warning: the lock cannot be written, so a later release may make other puzzles\nhint: copy the spec to a folder that you can write to", path)
		return nil
	}
	var file safefile.Batch
	defer file.Discard()
	if err := file.Write(path, b.locked.Write); errors.Is(err, lock.ErrFull) {
		return diag.At(diag.Place{File: path}, "give the new book a spec of its own, or build with --no-lock", "%v", err)
	} else if err != nil {
		return err
	}
	if !b.locked.existed {
		b.note("started a new lock, %s: keep it with the spec, and a reprint has the same puzzles", path)
		b.spotTwinLock()
	}
	return file.Commit()
}

// spotTwinLock warns when a new lock starts as another in its folder does, as when a sequel's spec
// is a copy of the first volume's, seed and all.
func (b *build) spotTwinLock() {
	const mostRead = 20
	made := map[string]bool{}
	for _, e := range b.locked.Entries {
		if e.Position == 1 && e.Pupil == "" {
			key, _ := json.Marshal(e.Key) // a Key always encodes
			made[strings.TrimSuffix(string(key), "}")+","] = true
		}
	}
	locks, _ := os.ReadDir(filepath.Dir(b.lockPath())) // without a listing there is nothing to compare
	locks = slices.DeleteFunc(locks, func(e fs.DirEntry) bool { return !isLockName(e.Name()) || !e.Type().IsRegular() })
	for _, other := range locks[:min(len(locks), mostRead)] {
		path := filepath.Join(filepath.Dir(b.lockPath()), other.Name())
		if len(made) == 0 || slices.ContainsFunc(b.spec.Avoid, func(avoided string) bool { return sameFile(avoided, path) }) {
			continue
		}
		data, _ := textfile.Bytes(path, lock.MostMB)
		for key := range made {
			if bytes.Contains(data, []byte(key)) {
				b.note("%s: warning: it has the same seed as %s, and so the same puzzles\nhint: for a sequel, change the seed and add avoid: [%[2]s]", b.spec.Path, other.Name())
				return
			}
		}
	}
}
