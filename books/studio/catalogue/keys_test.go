package catalogue

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books/spec"
)

func walk(prefix string, keys []spec.Key, visit func(path string, k spec.Key, t spec.Type)) {
	for _, k := range keys {
		t := k.Type
		if t.Item != nil {
			t = *t.Item
		}
		visit(prefix+k.Name, k, t)
		walk(prefix+k.Name+".", t.Keys, visit)
	}
}

func TestEveryKeyIsThereInPlainWords(t *testing.T) {
	markup := regexp.MustCompile("[`\\[\\]*]|--|\\.md|\\b(spec|keys?|the lock|givens)\\b|in quotes")
	code := regexp.MustCompile(`^\pL\pL$|^\pL+-\pL+$`)
	var paths []string
	walk("", spec.Revised(spec.TopKeys(), forForm), func(path string, k spec.Key, inner spec.Type) {
		paths = append(paths, path)
		if n := len(strings.Fields(k.Label)); n < 1 || n > 4 {
			t.Errorf("%s has the label %q", path, k.Label)
		}
		if markup.MatchString(k.Label+k.Help+k.Otherwise) || !strings.HasSuffix(k.Help, ".") {
			t.Errorf("%s is not in plain words: %q, %q", path, k.Help, k.Otherwise)
		}
		if k.Type.Shape == "" || inner.Shape == "" || slices.Contains(k.Type.Or, "") {
			t.Errorf("%s has a shape without a name", path)
		}
		for _, choice := range inner.Choices {
			if label := cmp.Or(inner.Labels[choice], choice); inner.Shape != "wording" && (label == "" || code.MatchString(label)) {
				t.Errorf("%s: %s has the label %q", path, choice, label)
			}
		}
	})
	if !slices.Equal(paths, spec.Keys()) {
		t.Errorf("the catalogue has %v", paths)
	}
}
