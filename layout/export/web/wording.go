package web

import (
	"fmt"
	"strings"

	"binarybook/engine"
	"binarybook/layout/parts"
)

// The keys that the script words its messages from. It knows them without the "web-".
const (
	plainKeys = `row column and or step with-signs web-start web-pause web-paused web-resume web-solved web-wrong web-empty web-given
		web-alike web-unlike web-sign web-three web-too-many web-twin web-needs web-room web-over web-counts-needed web-counts-room
		web-no-step web-no-code web-sheet-end secret-mark`
	// These name a symbol, and come once for each: "fill:0" and "fill:1".
	symbolKeys = `fill web-fill-marked why-alike why-unlike why-pair why-gap why-equal-pair why-count why-twin
		web-why-room web-why-pair-room web-why-pair-and-room web-why-every-way web-why-trial
		web-is-three web-is-sign web-is-too-many web-is-twin`
)

// scriptWords returns the wording with the symbols' names in it, and the other placeholders left for web/player/words.js.
func scriptWords(t *parts.Theme) map[string]string {
	say, table := t.Words, map[string]string{}
	table["one"], table["ones"] = say.Name(engine.One)
	table["zero"], table["zeros"] = say.Name(engine.Zero)
	for key := range strings.FieldsSeq(plainKeys) {
		table[strings.TrimPrefix(key, "web-")] = say.Say(key)
	}
	for _, symbol := range []engine.Symbol{engine.Zero, engine.One} {
		for key := range strings.FieldsSeq(symbolKeys) {
			table[strings.TrimPrefix(key, "web-")+":"+string(symbol)] = say.About(symbol, key)
		}
		table["amount:"+string(symbol)] = say.Amount(1, symbol) + " | " + strings.Replace(say.Amount(2, symbol), "2", "{n}", 1)
	}
	for level := engine.Beginner; level <= engine.Beyond && !t.Captions.HideLevel; level++ {
		table[fmt.Sprint("level-", int(level))] = say.Say(level.String())
	}
	return table
}
