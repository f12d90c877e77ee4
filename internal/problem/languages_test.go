package problem

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// blanksOf lists the values and keys that a text shows. A library's own words for a cause may be left out, since they are English.
func blanksOf(text string) (blanks []string) {
	for _, parts := range placeholder.FindAllStringSubmatch(text, -1) {
		if name := parts[1] + parts[3]; name != "" && name != "cause" && !strings.HasPrefix(name, "@") {
			blanks = append(blanks, name)
		}
	}
	slices.Sort(blanks)
	return slices.Compact(blanks)
}

func checkTranslation(t *testing.T, key, english, text string, texts map[string]string) {
	if got, want := blanksOf(text), blanksOf(english); !slices.Equal(got, want) {
		t.Errorf("%q shows %v, and its English %v", key, got, want)
	}
	for _, parts := range placeholder.FindAllStringSubmatch(text, -1) {
		joint, _, _ := strings.Cut(parts[2], " ")
		if slices.Contains([]string{"a", "and", "or"}, joint) {
			t.Errorf("%q would say an English word for %s", key, parts[0])
		}
		if other, isCode := strings.CutPrefix(parts[1], "@"); isCode && texts[other] == "" {
			t.Errorf("%q takes in %q, which the language lacks", key, other)
		}
	}
}

func TestEveryLanguageHasEveryMessageWithItsValues(t *testing.T) {
	english, said := read("terminal", "studio"), saidInTheStudio(t)
	maps.DeleteFunc(english, func(key, _ string) bool { return !said[key] && !strings.HasPrefix(key, localPrefix) })
	paths, _ := filepath.Glob("../../books/studio/languages/*/messages.txt")
	if len(paths) < 4 {
		t.Fatal("found only", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			file, _ := os.ReadFile(path)
			texts := map[string]string{}
			for _, e := range entriesOf(string(file)) {
				if _, known := english[e.key]; !known || texts[e.key] != "" {
					t.Errorf("the studio never says %q, or it stands twice", e.key)
				}
				texts[e.key] = e.text
			}
			for _, key := range slices.Sorted(maps.Keys(english)) {
				if text, has := texts[key]; has {
					checkTranslation(t, key, english[key], text, texts)
				} else {
					t.Errorf("lacks %s = %s", key, english[key])
				}
			}
		})
	}
}
