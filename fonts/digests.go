package fonts

import (
	"reflect"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
)

// newShaper works round a fault of go-text/typesetting v0.3.5 that skips kerning, marks or ligatures in some fonts.
//
// The library keeps a digest of three words to tell quickly which glyphs a rule may apply to, and stops adding
// glyphs once any one word is full. Such a digest is filled here altogether, so that the rule itself decides.
// The fields are private, so this goes by their names; the comparison with HarfBuzz fails if it stops working.
func newShaper(face *font.Face) *harfbuzz.Font {
	shaper := harfbuzz.NewFont(face)
	for _, name := range []string{"gsubAccels", "gposAccels"} {
		for _, lookup := range reflect.ValueOf(shaper).Elem().FieldByName(name).Seq2() {
			mendDigest(lookup)
			for _, subtable := range lookup.FieldByName("subtables").Seq2() {
				mendDigest(subtable)
			}
		}
	}
	return shaper
}

func mendDigest(holder reflect.Value) {
	field := holder.FieldByName("digest")
	words := reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
	full := ^uint64(0) >> (64 - words.Type().Elem().Bits())
	if words.Index(0).Uint() == full || words.Index(1).Uint() == full || words.Index(2).Uint() == full {
		for _, word := range words.Seq2() {
			word.SetUint(full)
		}
	}
}
