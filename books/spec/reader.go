package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
	"binarybook/books/files"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

const (
	mostValues   = 100_000 // after aliases are followed
	mostMerges   = 8       // << within <<
	mostProblems = 200
)

// reader walks the YAML nodes. It reads scalars from their text, since YAML's own types turn 010 into 8.
type reader struct {
	*Spec
	system   files.System
	lines    []string
	numbers  []int        // of the lines as an editor counts them, up to the last that holds anything
	unquoted map[int]bool // lines whose curly quotes were taken for quoting
	aliases  map[string]bool
	budget   int
	problems problem.List
	section  *Section // the one being read
	page     *Page    // likewise
	group    *Group   // likewise
	named    []namedPart
	editions []value
}

// value is a node and the key that leads to it.
type value struct {
	node, keyNode *yaml.Node
	key           string // the whole path, such as "sections.2.size"
}

// name is the last part of the key that is not a number.
func (v value) name() string {
	key := strings.TrimRight(v.key, ".0123456789")
	if strings.HasPrefix(v.key, "text.") {
		key = v.key
	}
	return key[strings.LastIndexByte(key, '.')+1:]
}

func (r *reader) at(line, column int) problem.Place {
	if line > len(r.numbers) { // the parser puts the end of the file on a line of its own
		line, column = len(r.numbers), 0
	}
	if line < 1 {
		return problem.Place{File: r.Path}
	}
	return problem.Place{File: r.Path, Line: r.numbers[line-1], Column: column, Source: r.lines[line-1]}
}

func (r *reader) report(place problem.Place, trouble, hint string) {
	if len(r.problems) < mostProblems {
		r.problems = append(r.problems, diag.At(place, trouble, hint))
	}
}

func (r *reader) markFaulty(key string) {
	for ; key != ""; key = parent(key) {
		r.faulty[key] = true
	}
}

// failAt reports the first fault of a key.
func (r *reader) failAt(key, trouble, hint string) {
	if !r.faulty[key] {
		r.report(r.Place(key), trouble, hint)
	}
	r.markFaulty(key)
}

func (r *reader) fail(v value, trouble, hint string) {
	r.failAt(v.key, trouble, hint)
}

func (r *reader) failKey(v value, trouble, hint string) {
	place := r.at(v.keyNode.Line, v.keyNode.Column)
	place.Key = v.key
	r.report(place, trouble, hint)
	r.markFaulty(v.key)
}

func (r *reader) warn(key, trouble, hint string) {
	if len(r.problems) < mostProblems/2 {
		r.problems = append(r.problems, diag.Warning(r.Place(key), trouble, hint))
	}
}

// child follows an alias, records the value's place, and reports false once the spec has proved too large.
func (r *reader) child(key string, keyNode, node *yaml.Node) (value, bool) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if r.budget -= 1 + len(node.Value)/100; r.budget < 0 {
		if !r.cutShort {
			r.problems = append(r.problems,
				diag.At(r.at(node.Line, node.Column), fmt.Sprintf("the spec holds more than %d values once its aliases are followed",
					mostValues), "use fewer aliases, or split the spec"))
		}
		r.cutShort = true
		return value{}, false
	}
	r.places[key] = r.at(node.Line, node.Column)
	return value{node, keyNode, key}, true
}

func isWordGap(c rune) bool { return c == '_' || unicode.IsSpace(c) || unicode.Is(unicode.Pd, c) }

// normal makes keys and words ignore letter case, and take _ or a space for a hyphen.
func normal(word string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(strings.Trim(word, "“”„‘’\u200b")), isWordGap), "-")
}

// Normal returns a name as it stands in the key of a problem.
func Normal(name string) string { return normal(name) }

// entries returns a mapping's values in order, with those merged in by << last.
func (r *reader) entries(v value) []value { return r.merge(v, v.node, map[string]bool{}, 0) }

func (r *reader) merge(v value, mapping *yaml.Node, taken map[string]bool, depth int) (entries []value) {
	if mapping.Kind == yaml.AliasNode {
		mapping = mapping.Alias
	}
	if r.budget -= len(mapping.Content) / 2; mapping.Kind != yaml.MappingNode || depth > mostMerges || r.budget < -mostValues {
		r.fail(v, "the << here cannot be followed", "let << name one or more anchored mappings, none of which holds itself")
		return nil
	}
	lines := map[string]int{}
	var merged []*yaml.Node
	for pair := range slices.Chunk(mapping.Content, 2) {
		keyNode, name := pair[0], normal(pair[0].Value)
		key := strings.TrimPrefix(v.key+"."+name, ".")
		switch first, repeated := lines[name]; {
		case keyNode.Kind != yaml.ScalarNode:
			r.failKey(value{keyNode: keyNode, key: key}, "a key must be a plain word", "put text that holds braces or brackets in quotes")
		case repeated:
			r.failKey(value{keyNode: keyNode, key: key}, fmt.Sprintf("the key %q is repeated: it is also on line %d",
				diag.Clip(keyNode.Value), first), "keep one of the two; in a list, start each item with \"- \"")
		case name == "<<" && pair[1].Kind == yaml.SequenceNode:
			merged = append(merged, pair[1].Content...)
		case name == "<<":
			merged = append(merged, pair[1])
		case !taken[name]:
			entry, ok := r.child(key, keyNode, pair[1])
			if !ok {
				return entries
			}
			entries, taken[name] = append(entries, entry), true
		}
		lines[name] = r.at(keyNode.Line, 0).Line
	}
	for _, other := range merged {
		if r.budget--; r.faulty[v.key] && depth > 0 || r.budget < -mostValues-1 {
			break
		}
		entries = append(entries, r.merge(v, other, taken, depth+1)...)
	}
	return entries
}

// mapping reads a set of keys. An example of it goes in the hint when the value is something else.
func (r *reader) mapping(v value, keys []Key, example string) {
	if r.isMapping(v, example) {
		r.readKeys(r.entries(v), keys)
	}
}

func (r *reader) isMapping(v value, example string) bool {
	if v.node.Kind != yaml.MappingNode && !isNull(v.node) && !r.slipIn(v) {
		r.fail(v, fmt.Sprintf("%q needs keys with values here", v.name()), "write it as in "+example)
	}
	return v.node.Kind == yaml.MappingNode
}

// slipIn reports a usual mistake that has turned keys into a piece of text, such as size:10.
func (r *reader) slipIn(v value) bool {
	found := v.node.Kind == yaml.ScalarNode && r.spotSlip(v.node.Line, v.node.Line)
	if found {
		r.markFaulty(v.key)
	}
	return found
}

func (r *reader) readKeys(entries []value, keys []Key) {
	for _, e := range entries {
		name := normal(e.keyNode.Value)
		at := slices.IndexFunc(keys, func(k Key) bool { return k.Name == name })
		switch {
		case at < 0:
			r.failKey(e, fmt.Sprintf("unknown key %q", diag.Clip(e.keyNode.Value)), r.unknownHint(e, keys))
		case !keys[at].IsFor(r.Kind):
			kinds := keys[at].Kinds
			r.failKey(e, fmt.Sprintf("the key %q is for a %s, and this spec is a %s", name, strings.Join(kinds, " or "), r.Kind),
				"remove it, or set kind: "+kinds[0])
		default:
			keys[at].Type.read(r, e)
		}
	}
}

var afterComma = regexp.MustCompile(`^\d+-?(mm|cm|in|pt|%|$)`)

func (r *reader) unknownHint(e value, keys []Key) string {
	name := normal(e.keyNode.Value)
	switch {
	case afterComma.MatchString(name):
		return "between braces a comma ends a value: write a fraction with a point, as in 1.5cm, and a thousand as 1000"
	case strings.Contains(name, ":"):
		return "put a space after the colon"
	}
	var known []string
	for _, k := range keys {
		if k.IsFor(r.Kind) {
			known = append(known, k.Name)
		}
	}
	for _, key := range Keys() {
		if key == name {
			return "it belongs at the top of the spec, not indented"
		} else if home := parent(key); key == home+"."+name && parent(home) == "" && home != "text" {
			return fmt.Sprintf("it belongs under %q, indented", home+":")
		}
	}
	if isNull(e.node) && spelling.Nearest(name, known) == "" && parent(e.key) != "" {
		return "between braces a comma ends a value: put text that holds one in quotes"
	}
	return diag.Choices(name, known)
}

// list returns the items of a list. A single value counts as a list of one.
func (r *reader) list(v value, most int) (items []value) {
	nodes := []*yaml.Node{v.node}
	switch {
	case v.node.Kind == yaml.SequenceNode:
		nodes = v.node.Content
	case isNull(v.node):
		r.fail(v, fmt.Sprintf("%q has no value", v.name()), fmt.Sprintf("list what it holds, or write %s: [] for nothing", v.name()))
		return nil
	}
	if len(nodes) > most {
		r.fail(v, fmt.Sprintf("%q has %d items, and the limit is %d", v.name(), len(nodes), most), "split the spec in two")
		return nil
	}
	for i, node := range nodes {
		if item, ok := r.child(v.key+"."+strconv.Itoa(i), v.keyNode, node); ok {
			items = append(items, item)
		}
	}
	return items
}
