// Package cache keeps the results of slow work: within a build, and from one of the studio's previews to the next.
package cache

import (
	"maps"
	"sync"

	"binarybook/engine"
)

// Store holds results of about twice its Limit in bytes at most. Those that have not been used for longest go first.
// The zero Store is for one build, which makes no puzzle twice: it keeps only the results that have no size.
type Store struct {
	Limit int

	mutex         sync.Mutex
	recent, older map[any]result
	size          int // of the recent ones
}

type result struct {
	value any
	size  int
}

// File is the key of what is made of a file. Whoever changes the file must call [Store.ForgetFile].
type File struct{ Path, As string }

// Get returns what is kept under a key, which must hold all that the result depends on, or else computes it.
// Compute also gives the result's rough size in bytes. Errors are not kept.
func Get[K comparable, V any](s *Store, key K, compute func() (V, int, error)) (V, error) {
	if value, found := s.find(key); found {
		return value.(V), nil
	}
	value, size, err := compute()
	if err == nil && size <= s.Limit {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.keep(key, result{value, size})
	}
	return value, err
}

func (s *Store) find(key any) (any, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	r, found := s.recent[key]
	if !found {
		r, found = s.older[key]
		if found {
			s.keep(key, r)
		}
	}
	return r.value, found
}

func (s *Store) keep(key any, r result) {
	const overhead = 200 // of a key, and its place in the map
	s.size += r.size + overhead
	if s.recent == nil || s.Limit > 0 && s.size > s.Limit {
		s.recent, s.older, s.size = map[any]result{}, s.recent, r.size+overhead
	}
	s.recent[key] = r
}

// ForgetFile drops all that was made of a file.
func (s *Store) ForgetFile(path string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, results := range []map[any]result{s.recent, s.older} {
		maps.DeleteFunc(results, func(key any, _ result) bool {
			file, isFile := key.(File)
			return isFile && file.Path == path
		})
	}
}

// SizeOf returns a puzzle's rough size in bytes.
func SizeOf(p engine.Puzzle) int { return 200 + 4*p.Givens.Width()*p.Givens.Height() }

// Grade is [engine.Grade], kept.
func (s *Store) Grade(givens engine.Grid, distinct bool) engine.Puzzle {
	type key struct {
		givens   engine.Grid
		distinct bool
	}
	graded, _ := Get(s, key{givens, distinct}, func() (engine.Puzzle, int, error) {
		p := engine.Grade(givens, distinct)
		return p, SizeOf(p), nil
	})
	return graded
}
