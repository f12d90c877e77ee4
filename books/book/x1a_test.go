package book_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

type dictionary = map[string]any

// checkX1a holds a file to PDF/X-1a as qpdf reads it, and returns its information and its first page.
func checkX1a(t *testing.T, path string) (info, first dictionary) {
	t.Helper()
	var file struct {
		Pages []struct{ Object string }
		QPDF  [2]dictionary
	}
	text := need.Output(t, "qpdf", "--json", path)
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	object := func(name string) dictionary { return file.QPDF[1][name].(dictionary)["value"].(dictionary) }
	follow := func(reference any) dictionary { return object(fmt.Sprint("obj:", reference)) }
	trailer := object("trailer")
	info = follow(trailer["/Info"])
	intents, _ := follow(trailer["/Root"])["/OutputIntents"].([]any)
	if id, _ := trailer["/ID"].([]any); len(id) != 2 || len(intents) != 1 || file.QPDF[0]["pdfversion"] != "1.3" {
		t.Fatalf("%s: the trailer is %v, the intents %v, the header %v", path, trailer, intents, file.QPDF[0])
	}
	want := func(in dictionary, key, pattern string) {
		if value, _ := in[key].(string); !regexp.MustCompile("^" + pattern + "$").MatchString(value) {
			t.Errorf("%s: %s is %q", path, key, value)
		}
	}
	want(info, "/GTS_PDFXVersion", "u:PDF/X-1:2001")
	want(info, "/GTS_PDFXConformance", "u:PDF/X-1a:2001")
	want(info, "/Trapped", "/False")
	want(info, "/Title", "u:.+")
	want(info, "/CreationDate", `u:D:\d{14}Z`)
	want(info, "/ModDate", `u:D:\d{14}Z`)
	want(follow(intents[0]), "/S", "/GTS_PDFX")
	want(follow(intents[0]), "/OutputConditionIdentifier", "u:CGATS TR 001")
	want(follow(intents[0]), "/RegistryName", "u:http://www.color.org")
	want(follow(intents[0]), "/Info", "u:.+")
	for _, page := range file.Pages {
		if follow(page.Object)["/TrimBox"] == nil {
			t.Errorf("%s: page %s has no trim", path, page.Object)
		}
	}
	desk.WantNoText(t, text, "RGB", "/ICCBased", "/SMask", "/Transparency", "/Annots", "/Outlines", "/OpenAction", "/EmbeddedFiles")
	if rgb := regexp.MustCompile(`(?m)^([\d.]+ ){3}(rg|RG)$`).FindString(paper.Expanded(t, path)); rgb != "" {
		t.Errorf("%s paints with %s", path, rgb)
	}
	return info, follow(file.Pages[0].Object)
}

func colourJPEG(t *testing.T) string {
	t.Helper()
	pixels := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 64 {
		pixels.Set(i%64, i/64, color.RGBA{R: uint8(i % 64 * 4), B: uint8(i / 64 * 4), A: 255})
	}
	var file strings.Builder
	if err := jpeg.Encode(&file, pixels, nil); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestEveryKindWritesX1aAndTheSameBytesAgain(t *testing.T) {
	t.Parallel()
	const dress = "seed: 1, title: Één (ü), author: Me, style: {theme: playful}"
	for name, spec := range map[string]string{
		"ingram": "page: {size: 6x9in, printer: ingram, ink: color}, cover: {spine: 0.1in}, logo: a.jpg, back: [answers, a, b], " +
			"pages: {a: {picture: a.png}, b: {picture: a.svg}}, sections: [{size: 6, count: 12, per-page: 1}]",
		"booklet":   "pdf: x-1a, page: {size: a5, printer: booklet}, sections: [{size: 6, count: 2}]",
		"worksheet": "pdf: x-1a, kind: worksheet, page: {ink: color}, logo: a.jpg, sections: [{size: 6}]",
		"newspaper": "pdf: X-1a, kind: newspaper, page: {ink: color}, from: 2027-01-04, to: 2027-01-04",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := desk.New(t)
			d.Put("a.jpg", colourJPEG(t))
			d.Put("a.png", desk.Photograph(40, 60))
			d.Put("a.svg", desk.Drawing)
			build := func() (paths, contents []string) {
				d.Build("{"+dress+", "+spec+"}", map[bool]string{false: "out.pdf", true: "out"}[name == "newspaper"])
				beside, _ := filepath.Glob(d.Path("*.pdf"))
				inFolder, _ := filepath.Glob(d.Path("out/*.pdf"))
				paths = append(beside, inFolder...)
				for _, path := range paths {
					contents = append(contents, desk.ReadText(t, path))
				}
				return paths, contents
			}
			paths, first := build()
			_, locked := build()
			if err := os.Remove(d.Path("spec.lock")); err != nil {
				t.Fatal(err)
			}
			if _, unlocked := build(); len(paths) == 0 || !slices.Equal(first, locked) || !slices.Equal(first, unlocked) {
				t.Errorf("%v differ from build to build", paths)
			}
			for _, path := range paths {
				if info, _ := checkX1a(t, path); info["/Title"] != "u:Één (ü)" || info["/Author"] != "u:Me" {
					t.Errorf("%s: %v", path, info)
				}
			}
		})
	}
}

func TestX1aForKDPRecordsTheTrimAndNoMoreThanItMust(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.BuildWith(strings.Replace(paperback("kdp", "6x9in", 24, ""), "cover: {}", "cover: {spine: 4.5pt}, pdf: x-1a", 1), "book.pdf",
		source.Request{})
	for name, want := range map[string]string{
		"book.pdf": "[0 0 432 648] in [0 0 432 648]", "book-cover.pdf": "[9 9 877.5 657] in [0 0 886.5 666]",
	} {
		info, first := checkX1a(t, d.Path(name))
		if got := fmt.Sprint(first["/TrimBox"], " in ", first["/BleedBox"]); got != want || len(info) != 6 {
			t.Errorf("%s: %s, %v", name, got, info)
		}
	}
}
