package fonts

import (
	"io/fs"
	"reflect"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
)

func TestABuiltInFaceIsTheSameAsItsFileReadWhole(t *testing.T) {
	names, _ := fs.Glob(files, "*/*.ttf")
	if len(names) == 0 {
		t.Fatal("no faces")
	}
	for _, name := range names {
		quick, whole := builtIn(name[:len(name)-len(".ttf")])(), load(t, name)
		id := font.GID(0)
		for want, found := whole.outline(id); found; want, found = whole.outline(id) {
			if got, found := quick.outline(id); !found || !slices.Equal(got.Segments, want.Segments) {
				t.Fatalf("%s: glyph %d differs", name, id)
			}
			id++
		}
		if id < 100 {
			t.Errorf("%s has only %d glyphs", name, id)
		}
		set := func(face *Face, s Setting) (clusters []any) {
			for c := range NewFamily(face, nil, nil).Shape("AVA To office 1907 “Ĳé” q\u0323\u0307 x\u0301 Ωж", s) {
				clusters = append(clusters, c.X, c.Width, c.Form.Outline)
			}
			return clusters
		}
		for _, s := range []Setting{{Size: 9}, {Size: 20}, {Size: 9, Fine: true, Lining: true}} {
			if !reflect.DeepEqual(set(quick, s), set(whole, s)) {
				t.Errorf("%s sets a line otherwise in %+v", name, s)
			}
		}
	}
}
