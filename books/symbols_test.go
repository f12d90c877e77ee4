package books_test

import (
	"fmt"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/layout/theme"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

func TestSymbolsMustBeSeenAndToldApart(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	for name, colour := range map[string]string{"red": "#f00", "copy": "#fe0101", "green": "#008000", "gold": "#fc0", "white": "#fff"} {
		d.Put(name+".svg", strings.Replace(desk.Drawing, "#d00", colour, 1))
	}
	d.Put("small.png", desk.Photograph(300, 300))
	d.Put("large.png", desk.Photograph(900, 900))
	load := func(around, symbols, look string) error {
		spec := fmt.Sprintf("%s\nstyle: {theme: %s, symbols: %s, symbol-names: [a | as, b | bs]}", around, look, symbols)
		_, err := books.Load(t.Context(), files.Disk, nil, d.Put("a.yaml", spec))
		return err
	}
	const book = "sections: [{size: 6, count: 1}]"
	for _, kind := range []string{book, "kind: worksheet\n" + book, "kind: newspaper\nfrom: 2027-01-04\nto: 2027-01-04"} {
		for symbols, want := range map[string]string{
			"[👍🏻, 👍🏿]": "print alike,", "[A, А]": "print alike,", "[o, ο]": "print alike,", `["❤", "❤️"]`: "print alike,",
			"[red.svg, copy.svg]": "print alike,", "[small.png, large.png]": "print alike,", "[red.svg, green.svg]": "same grey",
			"[red.svg, white.svg]": `"white.svg" prints nothing`, `["\u200d", A]`: "prints nothing", `[A, "\ufe0f"]`: "prints nothing",
		} {
			t.Run(symbols, func(t *testing.T) { desk.WantError(t, load(kind, symbols, "plain"), want) })
		}
	}
	if err := load(book+"\npage: {ink: color}", "[red.svg, green.svg]", "plain"); err != nil {
		t.Error(err)
	}
	for _, look := range theme.Names() {
		for _, symbols := range []string{
			"digits", "xo", "[b, d]", "[E, F]", "[O, Q]", "[6, 9]", "[+, ×]", "[🐱, 🐶]", "[🙂, 🙁]", "[★, ☆]", "[🔴, 🔵]", "[red.svg, gold.svg]",
		} {
			if err := load(book, symbols, look); err != nil {
				t.Errorf("%s: %v", look, err)
			}
		}
	}
}

func TestALinkOutsideASCIIScans(t *testing.T) {
	t.Parallel()
	const day = "kind: newspaper\nlanguage: es\nfrom: 2027-01-06\nto: 2027-01-06\nlink: año.example/el día/{weekday}"
	for _, c := range []struct{ spec, output, file, want string }{
		{desk.ReadText(t, faultFile("qr.yaml")), "a.pdf", "a.pdf", "https://example.com/r%C3%A4tsel"},
		{day, "out", "out/2027-01-06.pdf", "https://xn--ao-zja.example/el%20d%C3%ADa/mi%C3%A9rcoles"},
	} {
		d := desk.New(t)
		d.BuildWith(c.spec, c.output, source.Request{})
		need.Output(t, "pdftoppm", "-r", "200", "-gray", "-singlefile", d.Path(c.file), d.Path("code"))
		desk.WantText(t, need.Output(t, "zbarimg", "-q", d.Path("code.pgm")), "QR-Code:"+c.want+"\n")
	}
}
