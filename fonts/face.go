package fonts

import (
	"encoding/binary"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
)

// Face is one font at one weight. It is safe for concurrent use.
type Face struct {
	name    string
	perEm   float64
	bolder  func() *Face
	slanted func() *Face // nil unless its collection has an italic
	standIn map[rune]standIn

	mutex  sync.Mutex // the library's faces and buffers hold caches
	font   *font.Face
	shaper *harfbuzz.Font
	buffer *harfbuzz.Buffer

	glyphs, forms, inked sync.Map
}

// Form is what is drawn for a character, or for a few that join: a ligature, or a letter with its marks.
// Equal forms of one face are the same pointer. Callers must not change it.
type Form struct {
	Face    *Face
	Advance float64   // in ems, without kerning
	Outline []Segment // to be filled by the non-zero rule
}

// Name returns the face's family and style in letters and digits alone, as in Lato-Bold.
func (f *Face) Name() string { return f.name }

func cached[K comparable, V any](cache *sync.Map, key K, compute func() V) V {
	v, ok := cache.Load(key)
	if !ok {
		v, _ = cache.LoadOrStore(key, compute())
	}
	return v.(V)
}

// guarded makes a call into the library, which may panic on a damaged font, and reports whether it ended well.
func (f *Face) guarded(call func()) (ok bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	defer func() { ok = recover() == nil }()
	call()
	return true
}

// glyph is a character's own glyph. Its id is 0 if the face lacks the character, or cannot draw it.
type glyph struct {
	id    font.GID
	form  *Form
	inked bool
}

func (f *Face) glyph(r rune) glyph {
	return cached(&f.glyphs, r, func() glyph {
		var id font.GID
		f.guarded(func() { id, _ = f.font.NominalGlyph(r) })
		if like, ok := f.standIn[r]; ok {
			return like.glyphIn(f)
		} else if form := f.form([]placedGlyph{{id: id}}); id != 0 && form != nil {
			return glyph{id, form, form.inked()}
		}
		return glyph{form: &Form{Face: f}}
	})
}

// placedGlyph is a glyph of a form, and its place in the font's units.
type placedGlyph struct {
	id   font.GID
	x, y int32
}

// form returns nil if a glyph cannot be drawn.
func (f *Face) form(glyphs []placedGlyph) *Form {
	var key []byte
	for _, g := range glyphs {
		for _, n := range [...]uint32{uint32(g.id), uint32(g.x), uint32(g.y)} {
			key = binary.BigEndian.AppendUint32(key, n)
		}
	}
	return cached(&f.forms, string(key), func() *Form {
		form, whole := &Form{Face: f}, true
		ok := f.guarded(func() {
			for _, g := range glyphs {
				outline, found := f.font.GlyphDataOutline(g.id)
				form.Outline = appendOutline(form.Outline, outline.Segments, g, f.perEm)
				form.Advance += float64(f.font.HorizontalAdvance(g.id)) / f.perEm
				whole = whole && found
			}
		})
		if !ok || !whole {
			return nil
		}
		return form
	})
}
