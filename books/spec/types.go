package spec

import (
	"slices"
	"strings"
	"time"

	"binarybook/internal/problem"
)

// Key describes one key of a spec. The reader, the schema and the manual's tables all come from it.
type Key struct {
	Name  string
	Label string   // a few plain words, for a form
	Kinds []string // the kinds of spec that take it; nil for all
	Type  Type

	ChoosesPuzzles bool // it has a say in which puzzles are printed, so no edition may change it

	Default   string // in YAML, read before the spec's own keys; not for a key inside a section or a cover
	Otherwise string // in words, where the default depends on other keys

	Help string // one sentence, in Markdown
	More string // further facts, for the manual
}

// IsFor reports whether a kind of spec takes the key.
func (k Key) IsFor(kind string) bool { return k.Kinds == nil || slices.Contains(k.Kinds, kind) }

// Shape is what a value looks like.
type Shape string

// The shapes of a value.
const (
	Text    Shape = "text"     // of at most Most characters
	Code    Shape = "code"     // a short text in a form of its own, such as 6x9in
	Number  Shape = "a number" // from Least to Most
	Length  Shape = "a length" // from Least to Most millimetres
	Flag    Shape = "true or false"
	Word    Shape = "a word" // one of Choices
	Date    Shape = "a date"
	Dates   Shape = "a date, a range of dates, or a yearly one"
	Path    Shape = "a file"
	Pair    Shape = "two characters or pictures"
	List    Shape = "a list"                // of Least to Most of Item
	Mapping Shape = "keys"                  // Keys
	Week    Shape = "days"                  // each with Keys
	Named   Shape = "names, each with keys" // Keys
	Wording Shape = "texts"                 // under the names in Choices
	Nothing Shape = "nothing"

	Editions Shape = "names, each with keys of the spec" // EditionKeys
)

// Type is the values that a key takes, and how one gets into the Spec.
type Type struct {
	Shape       Shape
	Or          []Shape // other ways to write it
	Least, Most int     // Most is 0 for no limit
	Choices     []string
	Labels      map[string]string // for those of Choices, Examples or days that are not plain words already
	Open        bool              // words other than Choices may name the user's own things
	Examples    []string
	Item        *Type
	Keys        []Key

	read func(r *reader, v value)
}

type labels = map[string]string

// field finds where a value goes.
type field[T any] func(r *reader) *T

func text(most int, into field[string]) Type {
	return Type{Shape: Text, Most: most, read: func(r *reader, v value) { *into(r) = r.text(v, most) }}
}

func number(least, most int, into field[int]) Type {
	return Type{Shape: Number, Least: least, Most: most, read: func(r *reader, v value) { r.number(v, least, most, into(r)) }}
}

func length(least, most int, set func(r *reader, points float64)) Type {
	return Type{Shape: Length, Least: least, Most: most, read: func(r *reader, v value) { set(r, r.length(v, least, most)) }}
}

func flag(set func(r *reader, on bool)) Type {
	return Type{Shape: Flag, read: ifRead((*reader).flag, set)}
}

func color(set func(r *reader, rgb [3]uint8)) Type {
	return Type{Shape: Code, read: ifRead((*reader).color, set)}
}

// ifRead leaves the default in place of a faulty value.
func ifRead[T any](read func(*reader, value) (T, bool), set func(*reader, T)) func(*reader, value) {
	return func(r *reader, v value) {
		if got, ok := read(r, v); ok {
			set(r, got)
		}
	}
}

func word(choices []string, set func(r *reader, word string)) Type {
	return Type{Shape: Word, Choices: choices, read: func(r *reader, v value) { set(r, r.word(v, choices...)) }}
}

func words(choices []string, into field[[]string]) Type {
	read := func(r *reader, v value) { *into(r) = r.words(v, choices...) }
	return Type{Shape: List, Item: &Type{Shape: Word, Choices: choices}, read: read}
}

func date(set func(r *reader, day time.Time)) Type {
	return Type{Shape: Date, read: func(r *reader, v value) { set(r, r.date(v)) }}
}

func file(set func(r *reader, path string)) Type {
	return Type{Shape: Path, read: func(r *reader, v value) { set(r, r.path(v)) }}
}

func list(least, most int, item Type) Type {
	return Type{Shape: List, Least: least, Most: most, Item: &item, read: func(r *reader, v value) {
		for _, each := range r.list(v, most) {
			item.read(r, each)
		}
	}}
}

// mapping is a set of keys. The example goes in the hint when the value is something else.
func mapping(keys []Key, example *problem.Problem) Type {
	return Type{Shape: Mapping, Keys: keys, read: func(r *reader, v value) { r.mapping(v, keys, example) }}
}

func (t Type) or(shapes ...Shape) Type {
	t.Or = shapes
	return t
}

// labelled gives the choices, or those of a list's items, their names for a form.
func (t Type) labelled(names labels) Type {
	if t.Item != nil {
		t.Item = new(t.Item.labelled(names))
	} else {
		t.Labels = names
	}
	return t
}

// Inner returns the keys that a key's value, or each of its items, may hold.
func (k Key) Inner() []Key {
	if k.Type.Item != nil {
		return k.Type.Item.Keys
	}
	return k.Type.Keys
}

// Describe returns the description of a key such as "sections.2.size", or of the nearest thing that holds it.
func Describe(key string) (found Key) {
	keys, steps := topKeys, strings.Split(key, ".")
	for i := 0; i < len(steps); i++ {
		at := slices.IndexFunc(keys, func(k Key) bool { return k.Name == steps[i] })
		if at < 0 {
			continue
		}
		found = keys[at]
		if found.Type.Shape != Editions {
			keys = found.Inner()
		}
		if slices.Contains([]Shape{Editions, Named, Week}, found.Type.Shape) {
			i++ // the next step is a day, or a name of the user's
		}
	}
	return found
}
