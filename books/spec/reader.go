package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"binarybook/books/files"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// mostProblems bounds the work on a spec that is wrong all through.
const mostProblems = 200

// reader walks the YAML nodes. It reads scalars from their text, since YAML's own types turn 010 into 8.
type reader struct {
	*Spec
	*typed
	system   files.System
	problems problem.List
	section  *Section // the one being read
	page     *Page    // likewise
	group    *Group   // likewise
	set      *Set     // likewise; nil at the top
	named    []namedPart
	editions []value
}

// typed is what is known of the text, which a spec shares with its editions.
type typed struct {
	lines    []string
	numbers  []int           // of the lines as an editor counts them, up to the last that holds anything
	unquoted map[int]bool    // lines whose curly quotes were taken for quoting
	aliased  map[string]bool // the anchors that are used
	merges   bool            // whether there is a <<
	values   int             // after aliases are followed
}

func newReader(system files.System, path, text string) *reader {
	lines, numbers := splitLines(text)
	known := &typed{lines: lines, numbers: numbers, unquoted: map[int]bool{}, aliased: map[string]bool{}}
	return &reader{Spec: blank(path), typed: known, system: system}
}

// value is a node and the key that leads to it.
type value struct {
	node, keyNode *yaml.Node
	key           string // the whole path, such as "sections.2.size"
}

// name is the last part of the field.
func (v value) name() string { return lastPart(v.field()) }

// word is the value's own key, as typed but in its normal form.
func (v value) word() string { return Normal(v.keyNode.Value) }

func lastPart(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }

func (r *reader) at(line, column int) problem.Place {
	if line > len(r.numbers) { // the parser puts the end of the file on a line of its own
		line, column = len(r.numbers), 0
	}
	if line < 1 {
		return problem.Place{File: r.Path}
	}
	return problem.Place{File: r.Path, Line: r.numbers[line-1], Column: column, Source: r.lines[line-1]}
}

func (r *reader) report(p *problem.Problem) {
	if len(r.problems) < mostProblems {
		r.problems = append(r.problems, p)
	}
}

func (r *reader) markFaulty(key string) {
	for ; key != ""; key = parent(key) {
		r.faulty[key] = true
	}
}

// failAt reports the first fault of a key.
func (r *reader) failAt(key string, fault *problem.Problem) {
	if !r.faulty[key] {
		r.report(fault.At(r.Place(key)))
	}
	r.markFaulty(key)
}

func (r *reader) fail(v value, fault *problem.Problem) { r.failAt(v.key, fault) }

// failKey points at a value's key, and not at the value.
func (r *reader) failKey(v value, fault *problem.Problem) {
	r.report(fault.At(r.at(v.keyNode.Line, v.keyNode.Column)).For(v.key))
	r.markFaulty(v.key)
}

func (r *reader) failUnknown(v value, advice *problem.Problem) {
	r.failKey(v, problem.Fault("unknown-key", "name", v.keyNode.Value).Advising(advice))
}

// warn leaves room for the faults.
func (r *reader) warn(key string, warning *problem.Problem) {
	if len(r.problems) < mostProblems/2 {
		r.report(warning.At(r.Place(key)))
	}
}

// child records a value's place.
func (r *reader) child(key string, keyNode, node *yaml.Node) value {
	r.places[key] = r.at(node.Line, node.Column)
	return value{node, keyNode, key}
}

func isWordGap(c rune) bool { return c == '_' || unicode.IsSpace(c) || unicode.Is(unicode.Pd, c) }

// Normal returns a name as it stands in the key of a problem: it ignores letter case, and takes _ or a space for a hyphen.
func Normal(word string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(strings.Trim(word, "“”„‘’\u200b")), isWordGap), "-")
}

// entries returns a mapping's values in order.
func (r *reader) entries(v value) (entries []value) {
	lines := map[string]int{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		keyNode, name := pair[0], Normal(pair[0].Value)
		key := strings.TrimPrefix(v.key+"."+name, ".")
		if line, repeated := lines[name]; repeated {
			r.failKey(value{keyNode: keyNode, key: key}, problem.Fault("key-repeated", "name", keyNode.Value, "line", line))
		} else {
			entries = append(entries, r.child(key, keyNode, pair[1]))
		}
		lines[name] = r.at(keyNode.Line, 0).Line
	}
	return entries
}

// mapping reads a set of keys. An example of it goes in the hint when the value is something else.
func (r *reader) mapping(v value, keys []Key, example *problem.Problem) {
	if r.isMapping(v, example) {
		r.readKeys(r.entries(v), keys)
	}
}

func (r *reader) isMapping(v value, example *problem.Problem) bool {
	switch {
	case v.node.Kind == yaml.MappingNode:
		return true
	case isNull(v.node):
	case v.node.Kind == yaml.ScalarNode && r.spotSlip(v.node.Line, v.node.Line): // such as size:10, which is a piece of text
		r.markFaulty(v.key)
	default:
		r.fail(v, problem.Fault("needs-keys", "name", v.name(), "example", example))
	}
	return false
}

func (r *reader) readKeys(entries []value, keys []Key) {
	for _, e := range entries {
		name := e.word()
		var kinds []string // two kinds may each have their own key of one name
		for _, k := range keys {
			if k.Name == name {
				kinds = append(kinds, k.Kinds...)
			}
		}
		switch at := slices.IndexFunc(keys, func(k Key) bool { return k.Name == name && k.IsFor(r.Kind) }); {
		case at >= 0:
			keys[at].Type.read(r, e)
		case kinds != nil:
			r.failKey(e, problem.Fault("key-of-other-kind", "name", name, "kinds", kinds, "first", kinds[0], "kind", r.Kind))
		default:
			r.failUnknown(e, r.unknownKeyAdvice(e, keys))
		}
	}
}

var afterComma = regexp.MustCompile(`^\d+-?(mm|cm|in|pt|%|$)`)

func (r *reader) unknownKeyAdvice(e value, keys []Key) *problem.Problem {
	name := e.word()
	switch {
	case afterComma.MatchString(name):
		return problem.Phrase("comma-in-number")
	case strings.Contains(name, ":"):
		return problem.Phrase("space-after-colon")
	}
	for _, key := range Keys() {
		if key == name {
			return problem.Phrase("belongs-at-top")
		} else if home := parent(key); key == home+"."+name && parent(home) == "" {
			return problem.Phrase("belongs-under", "home", home)
		}
	}
	var known []string
	for _, k := range keys {
		if k.IsFor(r.Kind) {
			known = append(known, k.Name)
		}
	}
	if isNull(e.node) && spelling.Guess(name, known) == nil && parent(e.key) != "" {
		return problem.Phrase("comma-in-text")
	}
	return spelling.Advice(name, known)
}

// list returns the items of a list. A single value counts as a list of one.
func (r *reader) list(v value, most int) (items []value) {
	nodes := []*yaml.Node{v.node}
	switch {
	case v.node.Kind == yaml.SequenceNode:
		nodes = v.node.Content
	case isNull(v.node):
		r.fail(v, problem.Fault("list-has-no-value", "key", v.field()))
		return nil
	}
	if len(nodes) > most {
		r.fail(v, problem.Fault("too-many-items", "key", v.field(), "count", len(nodes), "limit", most))
		return nil
	}
	for i, node := range nodes {
		items = append(items, r.child(v.key+"."+strconv.Itoa(i), v.keyNode, node))
	}
	return items
}

// field is the key without its index, if it is that of a list's item.
func (v value) field() string {
	if _, err := strconv.Atoi(lastPart(v.key)); err == nil {
		return parent(v.key)
	}
	return v.key
}
