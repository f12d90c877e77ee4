package spec

import (
	"slices"
	"strings"
	"time"

	"binarybook/internal/problem"
)

// Key describes one key of a spec. The reader, the schema and the manual's tables all come from it.
type Key struct {
	Name  string   `json:"name"`
	Label string   `json:"label"` // a few plain words, for a form
	Kinds []string `json:"kinds"` // the kinds of spec that take it; nil for all
	Type  Type     `json:"type"`

	ChoosesPuzzles bool `json:"-"` // it has a say in which puzzles are printed, so no edition may change it

	Default   string `json:"default"`   // in YAML, read before the spec's own keys; not for a key inside a section or a cover
	Otherwise string `json:"otherwise"` // in words, where the default depends on other keys

	Help string `json:"help"` // one sentence, in Markdown
	More string `json:"-"`    // further facts, for the manual
}

// IsFor reports whether a kind of spec takes the key.
func (k Key) IsFor(kind string) bool { return k.Kinds == nil || slices.Contains(k.Kinds, kind) }

// Shape is what a value looks like.
type Shape string

// The shapes of a value.
const (
	Text     Shape = "text"   // of at most Most characters
	Code     Shape = "code"   // a short text in a form of its own, such as 6x9in
	Number   Shape = "number" // from Least to Most
	Length   Shape = "length" // from Least to Most millimetres
	Flag     Shape = "flag"
	Word     Shape = "word" // one of Choices
	Date     Shape = "date"
	Dates    Shape = "dates" // a date, a range of dates, or a yearly one
	Path     Shape = "path"
	Pair     Shape = "pair"     // two characters or pictures
	List     Shape = "list"     // of Least to Most of Item
	Mapping  Shape = "mapping"  // Keys
	Week     Shape = "week"     // the days in Choices, each with Keys
	Named    Shape = "named"    // names, each with Keys
	Editions Shape = "editions" // names, each with EditionKeys
	Wording  Shape = "wording"  // texts, under the names in Choices
	Nothing  Shape = "nothing"
)

// Type is the values that a key takes, and how one gets into the Spec.
type Type struct {
	Shape    Shape             `json:"shape"`
	Or       []Shape           `json:"or,omitempty"` // other ways to write it
	Least    int               `json:"least,omitempty"`
	Most     int               `json:"most,omitempty"` // 0 for no limit
	Choices  []string          `json:"choices,omitempty"`
	Labels   map[string]string `json:"labels,omitempty"` // for those of Choices or Examples that are not plain words already
	Open     bool              `json:"open,omitempty"`   // words other than Choices may name the user's own things
	Examples []string          `json:"examples,omitempty"`
	Item     *Type             `json:"item,omitempty"`
	Keys     []Key             `json:"keys,omitempty"`

	read func(r *reader, v value)
}

type labels = map[string]string

func text(most int, set func(r *reader, text string)) Type {
	return Type{Shape: Text, Most: most, read: func(r *reader, v value) { set(r, r.text(v, most)) }}
}

// single reads a value that a function makes sense of from its text alone. A faulty one leaves the default in place.
func single[T any](parse func(key, text string) (T, *problem.Problem), set func(*reader, T)) func(*reader, value) {
	return func(r *reader, v value) {
		text, ok := r.scalar(v)
		if !ok {
			return
		}
		if got, fault := parse(v.field(), text); fault != nil {
			r.fail(v, fault)
		} else {
			set(r, got)
		}
	}
}

func number(least, most int, set func(r *reader, n int)) Type {
	return Type{Shape: Number, Least: least, Most: most, read: single(limits{least, most}.parseNumber, set)}
}

func length(least, most int, set func(r *reader, points float64)) Type {
	return Type{Shape: Length, Least: least, Most: most, read: single(limits{least, most}.parseLength, set)}
}

func flag(set func(r *reader, on bool)) Type { return Type{Shape: Flag, read: single(parseFlag, set)} }

func color(set func(r *reader, rgb [3]uint8)) Type {
	return Type{Shape: Code, read: single(parseColor, set)}
}

func word(choices []string, set func(r *reader, word string)) Type {
	return Type{Shape: Word, Choices: choices, read: func(r *reader, v value) { set(r, r.word(v, choices...)) }}
}

// words is a list of choices, none of them twice.
func words(choices []string, set func(r *reader, names []string)) Type {
	return Type{Shape: List, Item: &Type{Shape: Word, Choices: choices}, read: func(r *reader, v value) {
		names := []string{}
		for _, item := range r.wordItems(v, mostWords) {
			if name := r.word(item, choices...); slices.Contains(names, name) {
				r.fail(item, problem.Fault("listed-twice", "name", name))
			} else if name != "" {
				names = append(names, name)
			}
		}
		set(r, names)
	}}
}

func date(set func(r *reader, day time.Time)) Type {
	parse := func(_, text string) (time.Time, *problem.Problem) { return ParseDate(text) }
	return Type{Shape: Date, read: single(parse, set)}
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
		if found.Type.Shape == Editions || found.Type.Shape == Named {
			i++ // the next step is a name of the user's
		}
	}
	return found
}
