package words

import (
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
)

func letters(zero, one string) [2]Symbol { return [2]Symbol{{Letter: zero}, {Letter: one}} }

func TestSymbolsAreCalledByName(t *testing.T) {
	for _, c := range []struct {
		language string
		symbol   Symbol
		want     string
	}{
		{"en", Symbol{Drawing: "acorn"}, "an acorn | one acorn | acorns"},
		{"de", Symbol{Letter: "❄"}, "eine Schneeflocke | eine Schneeflocke | Schneeflocken"},
		{"en", Symbol{Letter: "☀\ufe0f"}, "a sun | one sun | suns"},
		{"en", Symbol{Letter: "🐻\u200d❄"}, "the symbol 🐻\u200d❄ | one 🐻\u200d❄ | 🐻\u200d❄ symbols"},
		{"en", Symbol{Letter: "A"}, "the letter A | one A | letters A"},
		{"en", Symbol{Letter: "7"}, "the digit 7 | a single 7 | digits 7"},
		{"en", Symbol{File: "cat"}, "the picture “cat” | one “cat” picture | “cat” pictures"},
		{"en", Symbol{Drawing: "sun", Name: "owl|owls"}, "an owl | one owl | owls"},
		{"en", Symbol{Name: "unicorn | unicorns"}, "a unicorn | one unicorn | unicorns"},
		{"en", Symbol{Name: "an MP | MPs"}, "an MP | one MP | MPs"},
		{"en", Symbol{Name: "mouse"}, "a mouse | one mouse | “mouse” symbols"},
		{"en", Symbol{Name: "x | y | z"}, "x | y | z"},
		{"en", Symbol{Name: " | "}, "a disc | one disc | discs"},
		{"nl", Symbol{Name: "het paard | paarden"}, "een paard | één paard | paarden"},
		{"fr", Symbol{Name: "un chat | des chats"}, "un chat | un chat | chats"},
		{"es", Symbol{Name: "la vaca | vacas"}, "una vaca | una vaca | vacas"},
		{"de", Symbol{Name: "Eule | Eulen"}, "das Zeichen „Eule“ | ein Zeichen „Eule“ | Eulen"},
	} {
		w := New(c.language, [2]Symbol{1: c.symbol}, nil)
		one, several := w.Name(engine.One)
		if got := one + " | " + w.Amount(1, engine.One) + " | " + several; got != c.want {
			t.Errorf("%s %+v: got %q, want %q", c.language, c.symbol, got, c.want)
		}
	}
}

func TestEveryEmojiHasItsName(t *testing.T) {
	for word, signs := range emoji {
		for _, sign := range signs {
			if key := emojiKey(string(sign)); key != "name-"+word || Table("en")[key] == "" {
				t.Errorf("%c has the key %q", sign, key)
			}
		}
	}
}

func TestTwoSymbolsNeverShareAName(t *testing.T) {
	for _, symbols := range [][2]Symbol{
		letters("★", "☆"), letters("🍎", "🍏"), {{Drawing: "sun"}, {Letter: "🌞"}}, {{File: "a"}, {File: "a"}},
		{{Letter: "A", Name: "cat | cats"}, {Letter: "B", Name: "cat | cats"}}, {{Drawing: "sun"}, {File: "a", Name: "sun | suns"}},
	} {
		for _, language := range Languages() {
			if w := New(language, symbols, nil); w.namesClash() {
				t.Errorf("%s %+v: the names are %v", language, symbols, w.names)
			}
		}
	}
}

func TestSentencesFitTheNames(t *testing.T) {
	stars, own := [2]Symbol{{Drawing: "heart"}, {Drawing: "star"}}, [2]Symbol{{Name: "una iguana | iguanas"}, {Letter: "🐱"}}
	for want, got := range map[string]string{
		"autant d’étoiles que de cœurs": New("fr", stars, nil).Say("rule-2"),
		"trop d’étoiles":                New("fr", stars, nil).About(engine.One, "breach-2"),
		"pas y en avoir trois":          New("fr", stars, nil).About(engine.One, "why-pair"),
		"à moi":                         New("fr", stars, map[string]string{"why-pair": "à moi"}).Say("why-pair"),
		"deux disques côte à côte":      New("fr", [2]Symbol{}, nil).About(engine.One, "why-pair"),
		"autant de X que de O":          New("fr", letters("O", "X"), nil).Say("rule-2"),
		"gatos e iguanas":               New("es", own, nil).Say("rules-brief"),
		"Stond dat symbool":             New("nl", stars, nil).Say("tip-twin-deep"),
		"with A-A and B-B":              New("en", letters("B", "A"), map[string]string{"name-letter": "{letter}-{letter}"}).Say("rules-brief"),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestUnusedNames(t *testing.T) {
	replaced := map[string]string{"name-disc": "a", "name-sun": "b", "name-moon": "c", "name": "d"}
	w := New("en", [2]Symbol{{Drawing: "moon", Name: "banana | bananas"}, {Drawing: "sun"}}, replaced)
	if got := w.UnusedNames(); !slices.Equal(got, []string{"name-disc", "name-moon"}) {
		t.Errorf("got %v", got)
	}
}
