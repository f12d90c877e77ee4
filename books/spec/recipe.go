package spec

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/internal/problem"
)

var recipeKeys = []Key{
	{
		Name: "size", Label: "Grid size", Otherwise: "to suit the level", ChoosesPuzzles: true,
		Type: Type{Shape: Number, Or: []Shape{Code}, Least: engine.MinSide, Most: engine.MaxSide}.inRecipe(),
		Help: "The number of cells along a side; `10x14` is 10 wide and 14 high.",
		More: "Without a level it is 10.",
	},
	{
		Name: "level", Label: "Level", Otherwise: "to suit the size", ChoosesPuzzles: true,
		Type: Type{Shape: Word, Choices: namesOf(levels)}.inRecipe(),
		Help: "[Graded](levels.md) by the hardest reasoning that a puzzle takes; none calls for a guess.",
		More: "Left out, it is easy under 100 cells, medium under 196, and hard from there.",
	},
	{
		Name: "givens", Label: "Cells filled in", Otherwise: "as few as will do", ChoosesPuzzles: true,
		Type: Type{Shape: Number, Or: []Shape{Code}}.inRecipe(),
		Help: "At least this many cells come filled in, as in `14` or `40%`; more make a quicker puzzle.",
	},
	{
		Name: "symmetry", Label: "Symmetry", Otherwise: "`none`", ChoosesPuzzles: true,
		Type: Type{Shape: Word, Choices: namesOf(symmetries)}.labelled(labels{"rotate": "Half a turn", "mirror": "Left and right"}).inRecipe(),
		Help: "Sets the filled cells in a pattern, as in a crossword.",
		More: "`rotate` is half a turn, and `mirror` is left and right.",
	},
	{
		Name: "needs", Label: "Technique to practise", ChoosesPuzzles: true,
		Type: Type{Shape: Word, Choices: namesOf(engine.Techniques())}.labelled(labels{
			"sign": "Signs", "pair": "Pairs", "gap": "Gaps", "equal-pair": "Equal pairs", "count": "Counting", "last-one": "Last one of a kind",
			"two-left": "Two left", "twin": "No two lines alike", "twin-deep": "Distant twins", "what-if": "What if?",
		}).inRecipe(),
		Help: "Every puzzle then calls for this way of reasoning.",
		More: "It sets the default level.",
	},
	{
		Name: "signs", Label: "Signs between cells", Otherwise: "`false`", ChoosesPuzzles: true,
		Type: Type{Shape: Flag, Or: []Shape{Number}}.inRecipe(),
		Help: "Adds [clues](signs.md) between neighbouring cells: = for alike and × for unlike.",
		More: "A number gives exactly so many.",
	},
}

// inRecipe keeps a value as it was typed, since a recipe's words can only be understood together.
func (t Type) inRecipe() Type {
	t.read = func(r *reader, v value) {
		if text, ok := r.scalar(v); ok {
			r.section.recipe[v.name()] = text
		}
	}
	return t
}

var (
	sizePattern   = regexp.MustCompile(`^(\d{1,6})(?: *[x×*] *(\d{1,6}))?$`)
	givensPattern = regexp.MustCompile(`^(?:(\d{1,6})|(\d{1,3}(?:[.,]\d+)?) *%)$`)
)

// ParseRecipe reads the words that shape a puzzle, by their keys: size, level, givens, symmetry, needs and signs.
// Each fault has one of those as its Key.
func ParseRecipe(words map[string]string, distinct bool) (r engine.Recipe, faults problem.List) {
	r.Distinct = distinct
	r.Level = choose(words, "level", levels, &faults)
	r.Symmetry = choose(words, "symmetry", symmetries, &faults)
	r.Needs = choose(words, "needs", engine.Techniques(), &faults)
	if text, given := words["signs"]; given {
		on, isFlag := flagWords[Normal(text)]
		switch count, err := strconv.ParseUint(text, 10, 31); {
		case on:
			r.Signs = engine.AnySigns
		case err == nil:
			r.Signs = int(count)
		case !isFlag:
			faults = append(faults, problem.Fault("not-a-number-of-signs", "text", text).For("signs"))
		}
	}
	r.Width = usualSides[max(r.Level, r.Needs.Level())]
	r.Height = r.Width
	if text, given := words["size"]; given {
		m := sizePattern.FindStringSubmatch(strings.ToLower(hardSpaces.Replace(text)))
		if m == nil {
			return r, append(faults, problem.Fault("not-a-grid-size", "text", text).For("size"))
		}
		r.Width, r.Height = int(decimal(m[1])), int(decimal(cmp.Or(m[2], m[1])))
	}
	if text, given := words["givens"]; given {
		const rounding = 1e-9 // keeps an exact share from going up by one
		switch m := givensPattern.FindStringSubmatch(hardSpaces.Replace(text)); {
		case m == nil:
			faults = append(faults, problem.Fault("not-a-number-of-givens", "text", text).For("givens"))
		case m[1] != "":
			r.MinGivens = int(decimal(m[1]))
		default:
			r.MinGivens = int(math.Ceil(decimal(m[2])*float64(r.Width*r.Height)/100 - rounding))
		}
	}
	return r.WithDefaults(), faults
}

var (
	levels     = []engine.Level{engine.Beginner, engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Master}
	symmetries = []engine.Symmetry{engine.NoSymmetry, engine.Rotate, engine.Mirror}
	// usualSides are those of a grid whose size is not given, by its level; the first is for no level.
	usualSides = [...]int{10, engine.Beginner: 6, engine.Easy: 6, engine.Medium: 10, engine.Hard: 14, engine.Expert: 14, engine.Master: 10}
)

func namesOf[T fmt.Stringer](values []T) (names []string) {
	for _, v := range values {
		names = append(names, v.String())
	}
	return names
}

// choose returns the value that a word names, or zero.
func choose[T fmt.Stringer](words map[string]string, key string, values []T, faults *problem.List) (none T) {
	text, given := words[key]
	if !given {
		return none
	}
	known := namesOf(values)
	if at := slices.Index(known, Normal(text)); at >= 0 {
		return values[at]
	}
	*faults = append(*faults, unknownWord("sections."+key, text, known).For(key))
	return none
}

// WithSigns returns the phrase for a recipe's signs, or nil if it has none.
func WithSigns(r engine.Recipe) *problem.Problem {
	switch r.Signs {
	case 0:
		return nil
	case engine.AnySigns:
		return problem.Phrase("with-signs")
	}
	return problem.Phrase("with-so-many-signs", "count", r.Signs)
}

// KindOf returns the phrase for a recipe's size, level and signs.
func KindOf(r engine.Recipe) *problem.Problem {
	return problem.Phrase("kind-of-puzzle", "width", r.Width, "height", r.Height, "level", r.Level, "signs", WithSigns(r))
}

// SettleRule3 returns the spec, without rule 3 if it leaves that open and all its puzzles have signs.
// It needs to be told of the sections with from, since only their files can say.
func (s *Spec) SettleRule3(signedFile func(*Section) bool) *Spec {
	if s.Has("distinct") {
		return s
	}
	all := OfKind(Unmixed(s.Sections...), MadePuzzles, OwnPuzzles) // adding exercises must not change the puzzles
	// A set with its own sections settles it for itself, so that it changes no other set.
	hasUsual := slices.ContainsFunc(s.Sections, func(section *Section) bool { return SetKey(section.Key) == "" })
	scopeOf := func(section *Section) string {
		if set := SetKey(section.Key); !hasUsual || s.Has(set+".sections") {
			return set
		}
		return ""
	}
	signed, unsigned := map[string]bool{}, map[string]bool{}
	for _, section := range all {
		switch scope := scopeOf(section); {
		case scope != SetKey(section.Key): // it goes along with the usual sections
		case section.Recipe.Signs != 0 || section.Kind() == OwnPuzzles && signedFile(section):
			signed[scope] = true
		default:
			unsigned[scope] = true
		}
	}
	isOff := func(scope string) bool { return signed[scope] && !unsigned[scope] }
	settled := *s
	settled.Distinct, settled.Sections = s.Distinct && !isOff(""), slices.Clone(s.Sections)
	for i, section := range s.Sections {
		if isOff(scopeOf(section)) {
			settled.Sections[i] = section.withoutRule3()
		}
	}
	return &settled
}

func (s *Section) withoutRule3() *Section {
	section := *s
	section.Distinct, section.Recipe.Distinct = false, false
	section.Parts = nil
	for _, part := range s.Parts {
		section.Parts = append(section.Parts, part.withoutRule3())
	}
	return &section
}
