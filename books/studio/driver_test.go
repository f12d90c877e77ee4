package studio

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"
)

type fields = map[string]any

// driver calls a studio as the page does, for a project named x.
type driver struct {
	testing.TB
	studio     *Studio
	text, seed string
	progress   map[string]int // the last count of each thing
}

func newDriver(t testing.TB, text string) *driver {
	return &driver{t, New(), text, "first", map[string]int{}}
}

func example(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("../" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func (d *driver) call(call string, more fields, given Files) (a answer) {
	d.Helper()
	all := fields{"name": "x", "text": d.text, "seed": d.seed}
	maps.Copy(all, more)
	request, _ := json.Marshal(all)
	text, made := d.studio.Call(d.Context(), call, string(request), given, func(what string, done, _ int) { d.progress[what] = done })
	if err := json.Unmarshal([]byte(text), &a); err != nil {
		d.Fatal(err)
	}
	a.files = made
	return a
}

func (d *driver) good(call string, more fields) answer {
	d.Helper()
	a := d.call(call, more, nil)
	if slices.ContainsFunc(a.Problems, func(p remark) bool { return !p.Warning }) {
		d.Fatalf("%s: %+v", call, a.Problems)
	}
	return a
}

func (d *driver) add(more Files) {
	d.Helper()
	if a := d.call("files", fields{"keep": slices.Collect(maps.Keys(d.studio.files))}, more); a.Problems != nil {
		d.Fatalf("files: %+v", a.Problems)
	}
}

// storing makes a call, and stores the lock that it returns.
func (d *driver) storing(call string, more fields) answer {
	d.Helper()
	a := d.good(call, more)
	d.add(Files{"x.lock": a.files["x.lock"]})
	return a
}

func (d *driver) page(document, index int) string {
	d.Helper()
	return string(d.good("page", fields{"document": document, "index": index}).files["page.svg"])
}
