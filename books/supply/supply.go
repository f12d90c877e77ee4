// Package supply makes puzzles on all cores, free of repeats, and the same whatever the number of cores.
package supply

import (
	"context"
	"errors"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"

	"binarybook/books/cache"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// mostRedraws is how many repeats in a row show that a recipe has little more to give.
const mostRedraws = 1000

// insistence is how many draws in vain show that a recipe of small grids has no unused solution left.
const insistence = 200

// Order asks for one puzzle.
type Order struct {
	Recipe engine.Recipe
	Key    string                   // seeds its random stream
	Suits  Suits                    // nil for any
	Shun   func(engine.Puzzle) bool // puzzles that are repeats for this order alone; nil for none
}

// Suits may pass a puzzle over. It is told how many it has seen, so that it can ask for less, and must give in.
type Suits func(p engine.Puzzle, seen int) bool

// hopeless reports whether repeats come so fast that the number wanted is far out of reach. That spares
// listing every last puzzle of a level that is slow to make.
func (o Order) hopeless(wanted, found, redraws, known int) bool {
	if o.Recipe.Level < engine.Medium || o.Suits != nil {
		return false
	}
	// The more repeats there are for each puzzle known, the fewer are left: about known²/redraws, as measured. Twice that is allowed for.
	drying := redraws > 100+2*known && float64(wanted-found) > 100+2*float64(known)*float64(known)/float64(redraws)
	return drying || redraws > 100+found && wanted > 100+4*found
}

// Exhausted returns the problem of a recipe that gives nothing but repeats, after so many puzzles.
func Exhausted(found int) error { return problem.Fault("recipe-exhausted", "count", found) }

// AsExhausted reports whether an error comes from [Exhausted], and how many puzzles were found.
func AsExhausted(err error) (found int, ok bool) {
	fault, ok := errors.AsType[*problem.Problem](err)
	if !ok || fault.Code != "recipe-exhausted" {
		return 0, false
	}
	return fault.Values["count"].(int), true
}

// Supplier remembers the puzzles that must not recur.
type Supplier struct {
	Cache    *cache.Store
	Jobs     int    // 0 for all cores
	Progress func() // called for each puzzle, from any goroutine

	taken     map[uint64]struct{}
	givenAway map[uint64]struct{}        // solutions, in any turn or mirror
	solutions map[engine.Grid]struct{}   // of small grids, which get one of their own while there is one
	spent     map[engine.Recipe]struct{} // those that have none left
}

func put[K comparable](set *map[K]struct{}, key K) {
	if *set == nil {
		*set = map[K]struct{}{}
	}
	(*set)[key] = struct{}{}
}

// Ban keeps a puzzle and its repeats from being made.
func (s *Supplier) Ban(p engine.Puzzle) { s.ban(p, p.Fingerprint()) }

// BanFingerprint is Ban for a puzzle of which only the fingerprint is kept.
func (s *Supplier) BanFingerprint(fingerprint uint64) { put(&s.taken, fingerprint) }

func (s *Supplier) ban(p engine.Puzzle, fingerprint uint64) {
	s.BanFingerprint(fingerprint)
	if IsSmall(p) {
		s.Spare(p.Solution)
	}
}

// Spare keeps a small grid's solution from being used while there are others.
func (s *Supplier) Spare(solution engine.Grid) { put(&s.solutions, solution) }

// BanSolution bans every puzzle that has the solution of one whose answer is given away.
func (s *Supplier) BanSolution(p engine.Puzzle) { put(&s.givenAway, p.Solution.Fingerprint()) }

type draw struct {
	puzzle      engine.Puzzle
	fingerprint uint64
	givenAway   bool
	err         error
}

// generate is [engine.Generate], kept for the studio's next preview.
func (s *Supplier) generate(ctx context.Context, r engine.Recipe, stream string) (engine.Puzzle, error) {
	type key struct {
		recipe engine.Recipe
		stream string
	}
	return cache.Get(s.Cache, key{r, stream}, func() (engine.Puzzle, int, error) {
		p, err := engine.Generate(ctx, r, stream)
		return p, cache.SizeOf(p), err
	})
}

func (s *Supplier) draw(ctx context.Context, o Order, redraw int) (d draw) {
	for seen := 0; ; seen++ {
		d.puzzle, d.err = s.generate(ctx, o.Recipe, o.Key+"|"+strconv.Itoa(redraw)+"|"+strconv.Itoa(seen))
		if d.err != nil {
			return d
		}
		if o.Suits == nil || o.Suits(d.puzzle, seen+10*redraw) {
			break
		}
	}
	d.fingerprint = d.puzzle.Fingerprint()
	_, d.givenAway = s.givenAway[solutionOf(d.puzzle, d.fingerprint)]
	return d
}

// solutionOf returns the fingerprint of a puzzle's solution, which from 64 cells up is the puzzle's own.
func solutionOf(p engine.Puzzle, fingerprint uint64) uint64 {
	if IsSmall(p) {
		return p.Solution.Fingerprint()
	}
	return fingerprint
}

// IsSmall reports whether a size has so few puzzles that they can share a solution without being repeats.
func IsSmall(p engine.Puzzle) bool { return p.Solution.Width()*p.Solution.Height() < 64 }

// Make hands over the puzzles for n orders, in order. They are drawn side by side, a chunk at a time,
// and then repeats are settled one by one, which is why the number of cores cannot change the result.
func (s *Supplier) Make(ctx context.Context, n int, order func(i int) Order, take func(i int, p engine.Puzzle) error) error {
	jobs, repeats := Cores(s.Jobs), 0
	// Chunks start small, so that the first puzzles of a slow recipe come soon.
	for first, size := 0, 4*jobs; first < n; first, size = first+size, min(2*size, 1024*jobs) {
		draws := make([]draw, min(size, n-first))
		Each(jobs, len(draws), func(i int) {
			draws[i] = s.draw(ctx, order(first+i), 0)
			if s.Progress != nil && draws[i].err == nil {
				s.Progress()
			}
		})
		for i, d := range draws {
			o, used := order(first+i), 0
			for redraw := 1; d.err == nil; redraw++ {
				if s.repeats(d) || o.Shun != nil && o.Shun(d.puzzle) {
					repeats++
				} else if s.sharesSolution(d.puzzle, o.Recipe, redraw) {
					used++
				} else {
					break
				}
				if redraw-used > mostRedraws || o.hopeless(n, first+i, repeats, len(s.taken)) {
					return Exhausted(first + i)
				}
				d = s.draw(ctx, o, redraw)
			}
			if d.err != nil {
				return d.err
			}
			s.ban(d.puzzle, d.fingerprint)
			if err := take(first+i, d.puzzle); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Supplier) repeats(d draw) bool {
	_, taken := s.taken[d.fingerprint]
	return taken || d.givenAway
}

// sharesSolution reports whether a puzzle should give way to one with a solution of its own, after so many draws in vain.
func (s *Supplier) sharesSolution(p engine.Puzzle, r engine.Recipe, before int) bool {
	if before >= insistence {
		put(&s.spent, r)
	}
	_, shared := s.solutions[p.Solution]
	_, spent := s.spent[r]
	return shared && !spent
}

// Cores returns how many goroutines to use for so many jobs; 0 is one a core.
func Cores(jobs int) int {
	if jobs <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return min(jobs, 256)
}

// Each calls do for 0 to n-1 on so many goroutines, or on one a core for 0, and waits for them.
func Each(jobs, n int, do func(i int)) {
	if Cores(jobs) == 1 { // as in a browser, where the studio can then recover from a panic
		for i := range n {
			do(i)
		}
		return
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(Cores(jobs), n) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
