package books

import (
	"context"

	"binarybook/books/internal/files"
	"binarybook/books/internal/publication"
)

// Spec is a spec that has been read, checked and planned.
type Spec struct{ publication *publication.Publication }

// Load reads a spec and the files that it names, and plans its pages. Its error lists all the faults found.
func Load(ctx context.Context, path string) (*Spec, error) { return load(ctx, files.Disk, path) }

// LoadWatched is Load, and also returns a function that reports whether the spec or a file that it names has changed since.
// That function works after an error too, and during a build. What the spec's own build writes is no change.
func LoadWatched(ctx context.Context, path string) (spec *Spec, changed func() bool, err error) {
	watched := new(files.Watched)
	defer watched.WatchNoMore()
	spec, err = load(ctx, watched, path)
	return spec, watched.Changed, err
}

func load(ctx context.Context, system files.System, path string) (*Spec, error) {
	loaded, err := publication.Load(ctx, system, path)
	if err != nil {
		return nil, err
	}
	return &Spec{loaded}, nil
}

// Warnings lists what is unwise in the spec, but does not stop a build.
func (s *Spec) Warnings() []string { return s.publication.Warnings().Texts() }

// Plan describes, for a person, what a build would make: pages, cell sizes, margins and the like, for each edition too.
func (s *Spec) Plan() string { return s.publication.Describe() }

// PlanRun is Plan for a newspaper's run between two dates, as 2027-01-04. An empty one stays the spec's.
func (s *Spec) PlanRun(from, to string) (string, error) { return s.publication.DescribeRun(from, to) }

// CheckLock returns the error that a build would give if the spec's lock is damaged or of a newer version, or a spine is out of date.
func (s *Spec) CheckLock() error { return s.publication.CheckLock() }
