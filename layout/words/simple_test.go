package words

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestTheSimpleWordingIsWholeAndShort(t *testing.T) {
	keys := slices.Sorted(maps.Keys(Simple("en", nil)))
	for _, language := range Languages() {
		simple := Simple(language, nil)
		if got := slices.Sorted(maps.Keys(simple)); !slices.Equal(got, keys) || len(got) < 20 {
			t.Errorf("%s has %q", language, got)
		}
		for key, text := range simple {
			full, exists := Table(language)[key]
			if !exists || !slices.Equal(Placeholders(text), Placeholders(full)) || text == full {
				t.Errorf("%s: %s is %q, for %q", language, key, text, full)
			}
			for sentence := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || r == '?' }) {
				if len(strings.Fields(sentence)) > 12 {
					t.Errorf("%s: %q is too long for a child", language, sentence)
				}
			}
		}
	}
}
