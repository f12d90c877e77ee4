package studio

import (
	"strconv"
	"strings"
	"testing"

	"binarybook/books"
)

// BenchmarkEdit is a change of title, the preview and two of its pages. For the browser's speed, run it with
// GOOS=js GOARCH=wasm and $(go env GOROOT)/lib/wasm on the PATH.
func BenchmarkEdit(b *testing.B) {
	specs := map[string]string{
		"2000": "\ntitle: A\npage: {printer: kdp, size: 8.5x11in}\nstyle: {theme: modern}\nsections: [{size: 8, count: 2000, per-page: 6}]\n",
		"term": strings.NewReplacer("set: Week 1", "sets: 10", "versions: 4", "versions: 30").Replace(example(b, "classroom")),
		"year": strings.Replace(example(b, "daily"), "to: 2027-01-31", "to: 2027-12-31", 1),
	}
	for _, name := range books.Examples() {
		specs[name] = example(b, name)
	}
	for name, text := range specs {
		d := newDriver(b, text)
		b.Run(name, func(b *testing.B) {
			d.TB = b
			d.good("preview", nil)
			for i := 0; b.Loop(); i++ {
				d.text = strings.Replace(text, "\ntitle: ", "\ntitle: "+strconv.Itoa(i), 1)
				pages := d.good("preview", nil).Documents[0].Pages
				d.page(0, 0)
				d.page(0, pages-1)
			}
		})
	}
}
