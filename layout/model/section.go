package model

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"binarybook/engine"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// Section is a run of puzzles of one size and level, of the user's own puzzles, or of exercises.
type Section struct {
	Title         string
	Width, Height int
	Level         engine.Level
	Signs         bool // its puzzles have signs; a section of Own puzzles finds that out itself
	Count         int
	PerPage       int              // 0 for as many as stay comfortable
	Cell          float64          // the side of a cell; 0 to suit the page
	Before        []string         // in a book, the parts that stand before it
	Own           []engine.Puzzle  // if not nil, it decides the size, level and count
	Points        int              // what each puzzle or exercise is worth; 0 prints nothing
	Needs         engine.Technique // the technique that it practises, if any
	Secret        Secret           // its own, if any; of a list that is dealt round a class, the longest

	// A section of exercises has no puzzles, so its Count is 0. Height is the rows of each, and Level is that of Needs.
	Exercise  engine.ExerciseKind
	Exercises int // how many

	Parts     []Section // the puzzles that stand together on each page, which then decide the size and level
	FirstDate time.Time // that heads its first page; zero for pages without dates
	Prize     bool      // in a newspaper
}

// Unmixed returns a section's parts, or else the section itself.
func (s Section) Unmixed() []Section {
	if s.Parts != nil {
		return s.Parts
	}
	return []Section{s}
}

// StandIn returns an empty grid of the section's size and level, for planning.
func (s Section) StandIn() engine.Puzzle {
	blank := teach.Blank(s.Width, s.Height)
	standIn := engine.Puzzle{Givens: blank, Solution: blank, Level: s.Level}
	if s.Signs {
		standIn.Givens = blank.WithSigns(engine.Sign{})
	}
	return standIn
}

// Varies reports whether its puzzles may differ in size and level.
func (s Section) Varies() bool { return s.Own != nil || s.Parts != nil }

// Measured gives the sections that vary their count, greatest size, highest level and signs.
func Measured(sections []Section) []Section {
	sections = slices.Clone(sections)
	for i := range sections {
		s := &sections[i]
		s.Signs = s.Signs && s.Own == nil
		for _, p := range s.Own {
			s.Count = len(s.Own)
			s.Width = max(s.Width, p.Givens.Width())
			s.Height = max(s.Height, p.Givens.Height())
			s.Level = max(s.Level, p.Level)
			s.Signs = s.Signs || p.Givens.HasSigns()
		}
		s.Parts = Measured(s.Parts)
		for _, part := range s.Parts {
			s.Width, s.Height, s.Level = max(s.Width, part.Width), max(s.Height, part.Height), max(s.Level, part.Level)
			s.Signs = s.Signs || part.Signs
		}
	}
	return sections
}

// WithPuzzles returns the sections that are not exercises, or nil if there are none.
func WithPuzzles(sections []Section) (found []Section) {
	for _, s := range sections {
		if s.Exercise == "" {
			found = append(found, s)
		}
	}
	return found
}

// CountExercises returns how many exercises some sections have.
func CountExercises(sections []Section) (count int) {
	for _, s := range sections {
		count += s.Exercises
	}
	return count
}

// SectionKey returns the spec key of something in a section.
func SectionKey(index int, key string) string { return "sections." + strconv.Itoa(index) + "." + key }

// PartKey is SectionKey for one of those that [Section.Unmixed] returns.
func (s Section) PartKey(index, place int, key string) string {
	if s.Parts != nil {
		key = "puzzles." + strconv.Itoa(place) + "." + key
	}
	return SectionKey(index, key)
}

// SectionTitles returns the titles by their spec keys.
func SectionTitles(sections []Section) map[string]string {
	titles := map[string]string{}
	for i, s := range sections {
		titles[SectionKey(i, "title")] = s.Title
		for place, part := range s.Parts {
			titles[s.PartKey(i, place, "title")] = part.Title
		}
	}
	return titles
}

// SyllabusOf returns what some sections ask of the solver. Its samples give away none of their own puzzles.
func SyllabusOf(distinct bool, sections ...Section) teach.Syllabus {
	syllabus := teach.Syllabus{Distinct: distinct}
	var own []engine.Puzzle
	var unmixed []Section
	for _, s := range sections {
		unmixed = append(unmixed, s.Unmixed()...)
	}
	for _, s := range unmixed {
		own = append(own, s.Own...)
		if s.Exercise == engine.Lines || s.Exercise == engine.Mistakes { // they are rows of a square
			s.Height = s.Width
		}
		if s.Own == nil {
			syllabus.Add(s.Width, s.Height, s.Level, s.Signs)
		}
		for _, p := range s.Own {
			syllabus.Add(p.Givens.Width(), p.Givens.Height(), p.Level, p.Givens.HasSigns())
		}
	}
	syllabus.Avoid(own)
	return syllabus
}

// Verify checks each answer against the rules and its givens, and that there are as many as planned.
func Verify(puzzles []engine.Puzzle, planned int) error {
	if len(puzzles) != planned {
		return fmt.Errorf("%d puzzles were planned, but %d given", planned, len(puzzles))
	}
	for i, puzzle := range puzzles {
		if err := puzzle.Verify(); err != nil {
			return fmt.Errorf("puzzle %d cannot be printed: %w", i+1, err)
		}
	}
	return nil
}

// SectionTitle returns a section's own title, or else one made from its level, size and signs.
func SectionTitle(t *parts.Theme, s Section) string {
	if s.Title != "" {
		return s.Title
	}
	if s.Exercise != "" {
		return t.Words.ExerciseTitle(s.Exercise)
	}
	return t.Words.Titled(kindOf(t, s), SyllabusOf(true, s))
}

func kindOf(t *parts.Theme, s Section) string {
	switch {
	case !s.FirstDate.IsZero():
		return t.Words.Say("section-dated")
	case s.Parts != nil:
		return t.Words.Say("section-mixed")
	case s.Own != nil:
		return t.Words.Say("section-own")
	case t.Captions.HideLevel:
		return words.Size(s.Width, s.Height)
	}
	return t.Words.Say("section-title", "level", t.Words.Say(s.Level.String()), "size", words.Size(s.Width, s.Height))
}
