package words

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Symbol is what is printed for 0 or for 1. With every field empty, it is the ring or the disc.
type Symbol struct {
	Letter  string // a character or an emoji
	Drawing string // a built-in symbol, such as "sun"
	File    string // the stem of the user's picture
	Name    string // "cat | cats", "un chat | chats", or all three forms; it wins over the rest
}

// name is what a symbol is called: "a disc", "one disc", "discs".
type name struct{ article, counted, plural string }

// emoji lists the signs that each name stands for.
var emoji = map[string]string{
	"sun": "☀☼🌞", "moon": "🌙🌛🌜☽☾", "star": "★☆⭐🌟", "heart": "♥♡❤💙💚💛💜🧡🖤", "flower": "🌸🌼🌺🌷🌻✿❀",
	"butterfly": "🦋", "fish": "🐟🐠", "shell": "🐚", "leaf": "🍁🍂🍃", "pumpkin": "🎃", "ghost": "👻",
	"snowflake": "❄❅❆", "tree": "🌲🎄", "cat": "🐱🐈", "dog": "🐶🐕", "rabbit": "🐰🐇", "bear": "🐻🧸", "frog": "🐸",
	"bee": "🐝", "apple": "🍎🍏", "banana": "🍌", "strawberry": "🍓", "ball": "⚽🏀🏐", "car": "🚗🚙", "snowman": "⛄☃",
}

func emojiKey(letter string) string {
	sign := []rune(strings.TrimRight(letter, "\ufe0e\ufe0f"))
	for word, signs := range emoji {
		if len(sign) == 1 && strings.ContainsRune(signs, sign[0]) {
			return "name-" + word
		}
	}
	return ""
}

// UnusedNames lists, sorted, the replaced name- keys that these symbols do not use.
func (w *Words) UnusedNames() []string { return slices.Clone(w.unused) }

func (w *Words) nameSymbols(symbols [2]Symbol, replaced map[string]string) {
	_, ownLetters := replaced["name-letter"]
	var keys [2]string
	for i := range symbols {
		w.names[i], keys[i] = w.nameOf(symbols[i], w.nameKey(symbols, i, ownLetters))
	}
	if w.namesClash() { // as with ★ and ☆: show the signs themselves
		for i, s := range symbols {
			if keys[i] == emojiKey(s.Letter) {
				w.names[i], keys[i] = w.nameOf(s, literalKey(s))
			}
		}
	}
	if w.namesClash() {
		for i, number := range [...]string{"\u00a0(2)", "\u00a0(1)"} { // sentences name the one first
			n := w.names[i]
			w.names[i] = name{n.article + number, n.counted + number, n.plural + number}
		}
	}
	bare := []string{"name-disc", "name-ring", "name-one", "name-zero", "name-x", "name-o", "name-letter"}
	w.worded = !slices.Contains(bare, keys[0]) || !slices.Contains(bare, keys[1])
	for _, key := range slices.Sorted(maps.Keys(replaced)) {
		if strings.HasPrefix(key, "name-") && !slices.Contains(keys[:], key) {
			w.unused = append(w.unused, key)
		}
	}
}

func (w *Words) namesClash() bool {
	a, b := w.names[0], w.names[1]
	return a.article == b.article || a.counted == b.counted || a.plural == b.plural
}

// nameKey picks the wording that names a symbol. With ownLetters, the user has worded name-letter for all characters.
func (w *Words) nameKey(symbols [2]Symbol, i int, ownLetters bool) string {
	s := symbols[i]
	switch both := [2]string{symbols[0].Letter, symbols[1].Letter}; {
	case s.Drawing != "" && w.text["name-"+s.Drawing] != "":
		return "name-" + s.Drawing
	case s.Drawing != "" || s.File != "":
		return "name-picture"
	case s.Letter == "":
		return [...]string{"name-ring", "name-disc"}[i]
	case slices.Contains([][2]string{{"0", "1"}, {"1", "0"}, {"O", "X"}, {"X", "O"}}, both):
		return map[string]string{"0": "name-zero", "1": "name-one", "O": "name-o", "X": "name-x"}[s.Letter]
	case ownLetters:
		return "name-letter"
	}
	return cmp.Or(emojiKey(s.Letter), literalKey(s))
}

// literalKey picks the wording that shows the character itself.
func literalKey(s Symbol) string {
	switch first, _ := utf8.DecodeRuneInString(s.Letter); {
	case unicode.IsUpper(first) || unicode.IsLower(first):
		return "name-character"
	case unicode.IsDigit(first):
		return "name-digit"
	}
	return "name-sign"
}

// nameOf also returns the key that it used, if any.
func (w *Words) nameOf(s Symbol, key string) (name, string) {
	given := slices.DeleteFunc(splitForms(s.Name), func(form string) bool { return form == "" })
	if len(given) > 0 {
		return w.completed(given)
	}
	return w.filled(key, s.Letter, cmp.Or(s.File, s.Drawing)), key
}

func (w *Words) filled(key, letter, word string) name {
	forms, fill := splitForms(w.Raw(key)), strings.NewReplacer("{letter}", letter, "{name}", word)
	form := func(n int) string { return fill.Replace(forms[min(n, len(forms)-1)]) }
	return name{form(0), form(1), form(2)}
}

func splitForms(text string) []string {
	forms := strings.Split(text, "|")
	for i := range forms {
		forms[i] = strings.TrimSpace(forms[i])
	}
	return forms
}
