package yamledit

import (
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"binarybook/books/textfile"
)

var (
	moreSpecs = flag.String("specs", "", "a pattern of further spec files to change at random")
	rounds    = flag.Int("rounds", 5, "random changes to each spec")
)

func filesOf(t testing.TB, pattern string) (texts []string) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if decoded, err := textfile.Decode(path, data); err == nil && !utf8.Valid(data) {
			data = []byte(decoded)
		}
		texts = append(texts, string(data))
	}
	return texts
}

// samples returns the examples, the manual's specs, and some that are written in every other way.
func samples(t testing.TB) []string {
	all := filesOf(t, "../*.yaml")
	for _, page := range filesOf(t, "../../docs/*.md") {
		for _, m := range regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllStringSubmatch(page, -1) {
			all = append(all, m[1])
		}
	}
	if len(all) < 20 {
		t.Fatalf("found only %d specs", len(all))
	}
	return append(all,
		"%YAML 1.2\n---\nTitle: “It's é”   # a\nsections:\n– Per page: 2\n\u00a0\u00a0size: 6 # b\n"+
			"-\n  # c\n  size: 8\nblurb: >-  # d\n  x\n\n  y\n...\n",
		"{\n  \"title\": \"a\",  # a\n  \"sections\": [\n    # b\n    {\"size\": 6},\n    {\"size\":8}  # c\n  ]\n}\n",
		"front: [title,  # a\n  rules, tips,\n  notes]\ntitle: 'a''\n  b'  # b\nauthor: c\n  d\nlogo:   # c\npage: {size: , ink: !!str x}\n",
	)
}

// retyped is the ways in which programs save one text.
var retyped = []func(string) string{
	func(s string) string { return s },
	func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	func(s string) string {
		return strings.TrimSpace(regexp.MustCompile(`(?m)^[^"\n]*$`).ReplaceAllStringFunc(s, strings.NewReplacer(": ", ":\u00a0").Replace))
	},
}

// plainTree reads a text into maps and lists.
func plainTree(text string) (tree any, err error) {
	value, err := Read(text)
	data, _ := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &tree)
	}
	return tree, err
}

// changed does to a plain tree what the change should do to the text. It knows nothing of the key table.
func changed(tree any, path Path, c Change, value any, above Path) any {
	if len(path) == 0 {
		return value
	}
	step, last := path[0], len(path) == 1
	if items, isList := tree.([]any); isList {
		i, _ := strconv.Atoi(step)
		switch items = slices.Clone(items); {
		case last && c.Op == "insert":
			return slices.Insert(items, i, value)
		case last && c.Op == "remove":
			return slices.Delete(items, i, i+1)
		case last && c.Op == "move":
			item := items[i]
			return slices.Insert(slices.Delete(items, i, i+1), c.To, item)
		}
		items[i] = changed(items[i], path[1:], c, value, append(above, step))
		return items
	}
	members := map[string]any{}
	old, _ := tree.(map[string]any)
	maps.Copy(members, old)
	switch {
	case last && c.Op == "rename":
		members[c.Name] = members[step]
		delete(members, step)
	case last && c.Op == "remove":
		delete(members, step)
	default:
		members[step] = changed(members[step], path[1:], c, value, append(above, step))
		holdsThings := len(above) > 0 && slices.Contains([]string{"week", "pages", "groups", "editions"}, above[len(above)-1]) &&
			(len(above) == 1 || len(above) == 3 && above[0] == "editions")
		if inner, isMap := members[step].(map[string]any); isMap && len(inner) == 0 && c.Op == "remove" && !holdsThings {
			if delete(members, step); step == "cover" {
				members[step] = "true"
			}
		}
	}
	return members
}

func randomValue(r *rand.Rand, depth int) (sent, read any) {
	switch n := r.IntN(10); {
	case n == 0 && depth < 2:
		a, b := randomValue(r, depth+1)
		return []any{a, 7}, []any{b, "7"}
	case n == 1 && depth < 2:
		a, b := randomValue(r, depth+1)
		return map[string]any{"title": a, "signs": true}, map[string]any{"title": b, "signs": "true"}
	case n == 2:
		return nil, nil
	}
	text := awkwardTexts[r.IntN(len(awkwardTexts))]
	return text, strings.TrimSpace(text)
}

// randomChange walks down the tree, and returns a change with the value that it should leave.
func randomChange(r *rand.Rand, tree any) (c Change, read any) {
	sent, read := randomValue(r, 0)
	c.Value, _ = json.Marshal(sent)
	for {
		items, isList := tree.([]any)
		members, _ := tree.(map[string]any)
		names := slices.Sorted(maps.Keys(members))
		switch fresh := r.IntN(6) == 0; {
		case isList && (fresh || len(items) == 0):
			c.Op, c.Path = "insert", append(c.Path, strconv.Itoa(r.IntN(len(items)+1)))
			return c, read
		case isList:
			i := r.IntN(len(items))
			c.Op, c.Path, c.To, tree = "move", append(c.Path, strconv.Itoa(i)), r.IntN(len(items)), items[i]
		case fresh || len(names) == 0:
			c.Op, c.Path = "set", append(c.Path, []string{"kind", "title", "author", "count", "color", "other"}[r.IntN(6)])
			return c, read
		default:
			name := names[r.IntN(len(names))]
			c.Op, c.Path, c.Name, tree = "rename", append(c.Path, name), "name-"+strconv.Itoa(r.Int()), members[name]
		}
		_, deeper := tree.(map[string]any)
		if _, isList := tree.([]any); (isList || deeper) && r.IntN(4) > 0 || r.IntN(12) == 0 {
			continue
		}
		if n := r.IntN(3); n < 2 || c.Op == "rename" && (deeper || r.IntN(2) == 0) { // another name may give a mapping's keys another spelling
			c.Op = []string{"set", "remove", "set"}[n]
		}
		return c, read
	}
}

var anyLineEnd = regexp.MustCompile("\r\n|\r|\n")

// commentsOf finds a comment without the scanner: it is a # from which a line can be cut without changing the tree.
func commentsOf(text string, tree any) (comments []string) {
	for _, m := range regexp.MustCompile(`#[^\r\n]*`).FindAllStringIndex(text, -1) {
		if cut, err := plainTree(text[:m[0]] + text[m[1]:]); err == nil && reflect.DeepEqual(cut, tree) {
			comments = append(comments, text[m[0]:m[1]])
		}
	}
	return comments
}

// linesOf returns the lines, counted from 0, that a change may touch: those of the value at its path or, failing that, of what holds it.
func linesOf(d *document, c Change) (first, last int) {
	at, rest := d.reach(c.Path)
	if c.Op == "move" || c.Op == "insert" && len(rest) == 0 {
		at = *at.parent
	}
	for c.Op == "remove" && at.parent.parent != nil && (len(at.parent.node.entries) == 1 || at.parent.node.isFlow()) {
		at = *at.parent
	}
	from, to := at.node.start, at.node.end
	if at.entry != nil {
		from, to = at.entry.start, d.below(at.entry)-1
	}
	if c.Op == "remove" && !d.startsLine(from) && at.parent.parent != nil {
		to = d.below(at.parent.entry) - 1
	}
	return strings.Count(string(d.shadow[:from]), "\n"), strings.Count(string(d.shadow[:max(from, to)]), "\n")
}

var wholeLine = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)|[^\r\n]+`)

// checkKept wants every line outside the changed value to be there still, in order and byte for byte, and no comment to be lost.
func checkKept(t *testing.T, text, edited string, c Change, tree any) {
	t.Helper()
	d, _ := parse(text)
	first, last := linesOf(d, c)
	if at, rest := d.reach(c.Path); (len(rest) > 0 || c.Op == "insert") && at.parent == nil && !at.node.isFlow() {
		first, last = -1, -1 // a new key at the top touches nothing
	}
	lines := wholeLine.FindAllString(strings.TrimPrefix(text, byteOrderMark), -1)
	left := wholeLine.FindAllString(strings.TrimPrefix(edited, byteOrderMark), -1)
	for i, line := range lines {
		if first <= i && i <= last || c.Op == "remove" && strings.TrimSpace(line) == "" {
			continue
		}
		found := slices.IndexFunc(left, func(other string) bool {
			unindented := strings.HasPrefix(strings.TrimSpace(line), "#") && strings.HasSuffix(line, other) && strings.Contains(text+edited, "|")
			return other == line || unindented && strings.Contains(other, "#") ||
				!anyLineEnd.MatchString(other) && strings.TrimRight(line, "\r\n") == other ||
				i == len(lines)-1 && strings.TrimRight(other, "\r\n") == line
		})
		if found < 0 {
			t.Fatalf("%s %v %s touched the line %q:\n%s\n→\n%s", c.Op, c.Path, c.Value, line, text, edited)
		}
		left = left[found+1:]
	}
	for _, comment := range commentsOf(text, tree) {
		if !strings.Contains(edited, strings.TrimSpace(comment)) {
			t.Fatalf("%s %v %s lost %q:\n%s\n→\n%s", c.Op, c.Path, c.Value, comment, text, edited)
		}
	}
}

func TestRandomChangesGiveTheirTreeAndKeepTheRest(t *testing.T) {
	texts := filesOf(t, *moreSpecs)
	for _, text := range samples(t) {
		for _, retype := range retyped {
			texts = append(texts, retype(text))
		}
	}
	made := 0
	for i, text := range texts {
		r := rand.New(rand.NewPCG(uint64(i), uint64(*rounds)))
		tree, err := plainTree(text)
		for round := 0; err == nil && round < *rounds; round++ {
			c, value := randomChange(r, tree)
			edited, err := Apply(text, []Change{c})
			got, _ := plainTree(edited)
			if want := changed(tree, c.Path, c, value, nil); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s %v %s to %d: %v\n%q\n→\n%q", c.Op, c.Path, c.Value, c.To, err, text, edited)
				break
			}
			checkKept(t, text, edited, c, tree)
			text, tree, made = edited, got, made+1
		}
	}
	if t.Logf("%d changes to %d specs", made, len(texts)); made < len(texts)**rounds*3/4 {
		t.Error("too many specs could not be read")
	}
}

func FuzzApply(f *testing.F) {
	for i, text := range samples(f) {
		f.Add(text, uint64(i), awkwardTexts[i%len(awkwardTexts)])
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64, typed string) {
		tree, err := plainTree(text)
		if err != nil {
			return
		}
		c, _ := randomChange(rand.New(rand.NewPCG(seed, 0)), tree)
		if seed%2 == 0 {
			c.Value, _ = json.Marshal(typed)
		}
		edited, err := Apply(text, []Change{c})
		if _, unreadable := Read(edited); unreadable != nil || err != nil && edited != text {
			t.Fatalf("%s %q %s gave %q, %v, %v", c.Op, c.Path, c.Value, edited, err, unreadable)
		}
	})
}
