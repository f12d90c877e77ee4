// Package source is where a build gets its puzzles: from the lock if it has them, and else new,
// never repeating one that is banned.
package source

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// Stock is the puzzles in the files that a spec names.
type Stock struct {
	Own              map[*spec.Section][]engine.Puzzle
	Avoided          map[uint64]string    // by fingerprint, the file that holds the puzzle
	AvoidedSolutions map[engine.Grid]bool // of the small puzzles among those
	AvoidedSeeds     map[string]string    // by seed, an avoided lock that was made from it
}

// Request is what the caller asks of one build, as typed. The zero value is a plain one.
type Request struct {
	// Output is the file to write, whose extension picks the format, or a newspaper's folder.
	// Empty, it is the spec's name in the current folder.
	Output string
	Seed   string // replaces the spec's; "random" draws one
	Jobs   int    // 0 for all cores; it never changes the result
	NoLock bool   // neither read nor write the lock

	// Edition names the only edition to write. Empty, the publication and all its editions are written.
	Edition string

	From, To, RedoFrom string // a newspaper's dates, as 2027-01-04

	// Renumber accepts a change in a newspaper's calendar: each day that stays keeps its puzzle, and the numbers close up.
	Renumber bool

	// OnlyChanged leaves out the days of a run that are in the lock and stay as they are.
	OnlyChanged bool

	// Replace names puzzles to swap for new ones: by printed number, or in a newspaper by date. All others stay.
	Replace []string
	// ReplaceOne names a puzzle on one pupil's sheet, by its ID in a preview.
	ReplaceOne string
	// Afresh replaces all of a book's puzzles, if its lock is a draft.
	Afresh bool

	// Pupils names those whose worksheets to print again, without the key and in a file apart from the class's.
	Pupils []string
	// LeftOut names a set that the spec does not list, to print alone as it was handed out.
	LeftOut string

	// Progress, if set, is told how many of the "puzzles", "pages" or "files" are done. Calls do not overlap.
	Progress supply.Progress

	FirstSeed     string // in place of a random one, if neither the spec nor the lock has a seed
	NoShopPicture bool   // leave out the picture of a cover's front, unless the book is for print on demand
}

// Source serves one build.
type Source struct {
	Lock     *lock.Lock   // empty, and never saved, under NoLock
	Seed     string       // the one in force
	Notes    problem.List // for the user
	Supplier *supply.Supplier

	system   files.System
	cache    *cache.Store
	spec     *spec.Spec
	stock    Stock
	options  Request
	writable bool            // the lock's file can be written
	release  func()          // lets go of that file, if it is held
	firstNew int             // the index of the first entry that this build has added
	shown    []engine.Puzzle // solved in print, beside the usual samples
	salt     string          // gives new puzzles other random streams than their keys alone would
}

// Open reads the spec's lock, and keeps other builds from it until Close.
func Open(ctx context.Context, system files.System, store *cache.Store, s *spec.Spec, stock Stock, o Request) (*Source, error) {
	src := &Source{Lock: new(lock.Lock), system: system, cache: store, spec: s, stock: stock, options: o, release: func() {}}
	if utf8.RuneCountInString(cmp.Or(o.Seed, o.FirstSeed)) > spec.MostSeed {
		return nil, problem.Misuse("seed-too-long", "limit", spec.MostSeed)
	}
	if !o.NoLock {
		if err := src.openLock(ctx); err != nil {
			return nil, err
		}
	}
	src.firstNew = len(src.Lock.Entries)
	src.pickSeed()
	src.ForgetBans()
	return src, nil
}

// ForgetBans lets the puzzles made so far be made again. Only what the spec itself rules out stays banned.
func (s *Source) ForgetBans() { s.Supplier = s.newSupplier() }

func (s *Source) newSupplier() *supply.Supplier {
	supplier := &supply.Supplier{Cache: s.cache, Jobs: s.options.Jobs}
	for solution := range s.stock.AvoidedSolutions {
		supplier.Spare(solution)
	}
	for fingerprint := range s.stock.Avoided {
		supplier.BanFingerprint(fingerprint)
	}
	for _, puzzles := range s.stock.Own {
		for _, p := range puzzles {
			supplier.Ban(p)
		}
	}
	for _, sample := range append(teach.Reserved(), s.shown...) {
		supplier.BanSolution(sample)
	}
	return supplier
}

// Variety returns the different puzzles of a recipe that has few, in print or not, apart from those that the spec rules out.
func (s *Source) Variety(ctx context.Context, r engine.Recipe) ([]engine.Puzzle, error) {
	return s.newSupplier().Variety(ctx, r)
}

// Warn adds a warning about a key of the spec, or about the whole spec for "".
func (s *Source) Warn(key string, p *problem.Problem) { s.Report(p.At(s.spec.Place(key))) }

// Report adds a note or a warning for the user.
func (s *Source) Report(p *problem.Problem) { s.Notes = append(s.Notes, p) }

// Own returns the puzzles of a section that takes them from a file.
func (s *Source) Own(section *spec.Section) []engine.Puzzle { return s.stock.Own[section] }

// ShowExamples keeps new puzzles from having the answers of these examples, from the next ForgetBans on.
// It reports whether they differ from the last ones.
func (s *Source) ShowExamples(examples []engine.Puzzle) (changed bool) {
	changed = !slices.Equal(s.shown, examples)
	s.shown = examples
	return changed
}

// BanLocked keeps the locked puzzles that a test picks, and all that were replaced, from being made again.
func (s *Source) BanLocked(pick func(lock.Entry) bool) {
	for _, e := range s.Lock.Entries {
		if e.Replaced || !e.Own && pick(e) {
			s.Supplier.Ban(e.Puzzle)
		}
	}
}

// Expect starts the count of progress towards so many new puzzles.
func (s *Source) Expect(total int) {
	s.Supplier.Progress = s.options.Progress.Counter("puzzles", total)
}

// EndProgress keeps further puzzles out of the count.
func (s *Source) EndProgress() { s.Supplier.Progress = nil }

// Order asks for the puzzle of one place.
type Order struct {
	Key    lock.Key
	Recipe engine.Recipe
	Suits  supply.Suits             // nil for any
	Shun   func(engine.Puzzle) bool // as in [supply.Order]
	Total  int                      // that of the letter which it must be able to carry; 0 for none
}

// Fits reports whether a puzzle can carry the order's letter.
func (o Order) Fits(p engine.Puzzle) bool {
	return o.Total == 0 || p.CanMark(engine.LetterMarks, o.Total)
}

func (o Order) shuns(p engine.Puzzle) bool { return !o.Fits(p) || o.Shun != nil && o.Shun(p) }

// NoneFits returns the fault of an order with a letter that no puzzle is left for.
func (s *Source) NoneFits(o Order) error {
	return problem.Fault("no-puzzle-for-letter", "recipe", lock.RecipeName(o.Recipe), "letter", parts.Letter(o.Total)).At(s.spec.Place(""))
}

// Stream hands over new puzzles in order, each as soon as it is made. It does not lock them.
func (s *Source) Stream(ctx context.Context, n int, order func(i int) Order, take func(i int, p engine.Puzzle) error) error {
	return s.Supplier.Make(ctx, n, func(i int) supply.Order {
		o := order(i)
		return supply.Order{Recipe: o.Recipe, Key: o.Key.String() + s.salt, Suits: o.Suits, Shun: o.shuns}
	}, take)
}

// Make is Stream for puzzles that are wanted all at once. With an error it returns those made so far.
func (s *Source) Make(ctx context.Context, orders []Order) (puzzles []engine.Puzzle, err error) {
	err = s.Stream(ctx, len(orders), func(i int) Order { return orders[i] }, func(_ int, p engine.Puzzle) error {
		puzzles = append(puzzles, p)
		return nil
	})
	return puzzles, err
}

// Shortage turns a failure to make a section's puzzles into a fault at the key to change. Had is how many were locked.
func (s *Source) Shortage(err error, section *spec.Section, had int) error {
	if made, short := supply.AsExhausted(err); short {
		r, found := section.Recipe, had+made
		fault := problem.Fault("too-few-left", "count", found, "width", r.Width, "height", r.Height, "level", r.Level, "signs", spec.WithSigns(r))
		if found == 0 {
			fault.Advice = problem.Phrase("try-larger-size")
		}
		holder, _, _ := strings.Cut(section.Key, ".puzzles.") // a part has no count of its own
		return fault.At(s.spec.Place(holder + ".count"))
	}
	if bad, ok := errors.AsType[*problem.Problem](err); ok && bad.File == "" && bad.Key != "" { // the engine's, about a part of the recipe
		return bad.At(s.spec.Place(section.Key + "." + bad.Key))
	}
	return err
}
