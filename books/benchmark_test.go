package books_test

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/books"
	"binarybook/books/source"
	"binarybook/layout/theme"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

// reportMemory gives the most that the process has held so far, so run one benchmark at a time for it.
func reportMemory(b *testing.B) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.Sys)/1e6, "MB-held")
}

func BenchmarkBook(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var size int64
			for b.Loop() {
				d := desk.New(b)
				r := d.BuildWith(fmt.Sprintf("{seed: 1, sections: [{size: 14, level: hard, count: %d}]}", count), "book.pdf",
					source.Request{})
				info, err := os.Stat(r.Files[0])
				if err != nil || r.Puzzles != count {
					b.Fatal(r, err)
				}
				size = info.Size()
			}
			b.ReportMetric(float64(size)/1e6, "MB-of-PDF")
			reportMemory(b)
		})
	}
}

// BenchmarkPhotographs makes a book with thirty photographs of 24 million pixels, one to a page.
func BenchmarkPhotographs(b *testing.B) {
	d := desk.New(b)
	file := need.Output(b, "convert", "-size", "1500x1000", "-seed", "1", "plasma:fractal", "-resize", "400%", "-attenuate", "0.35",
		"+noise", "Gaussian", "-quality", "93", "-sampling-factor", "2x1", "jpg:-")
	var names, pages []string
	for i := range 30 {
		name := fmt.Sprint("p", i)
		d.Put(name+".jpg", file)
		names, pages = append(names, name), append(pages, fmt.Sprintf("%s: {picture: %[1]s.jpg}", name))
	}
	for b.Loop() {
		d.Build(fmt.Sprintf("{seed: 1, page: {ink: color}, sections: [{size: 6, count: 4}], back: [%s], pages: {%s}}",
			strings.Join(names, ", "), strings.Join(pages, ", ")), "book.pdf")
	}
	reportMemory(b)
}

// BenchmarkThemes sets the same 1,000 puzzles in each theme, with picture symbols in all but plain.
func BenchmarkThemes(b *testing.B) {
	for _, theme := range theme.Names() {
		b.Run(theme, func(b *testing.B) {
			symbols := map[bool]string{true: "discs", false: "sun-moon"}[theme == "plain"]
			spec := fmt.Sprintf("{seed: 1, style: {theme: %s, symbols: %s}, sections: [{size: 14, level: hard, count: 1000}]}", theme, symbols)
			for b.Loop() {
				b.ReportMetric(float64(len(desk.ReadText(b, desk.New(b).Build(spec, "book.pdf"))))/1e6, "MB-of-PDF")
			}
		})
	}
}

// BenchmarkAgainstBook holds a year of newspaper PDFs, and the web edition of 1,000 puzzles, against their book.
// The jobs take turns, so that a busy spell on the machine falls on all, and each counts with its best time.
func BenchmarkAgainstBook(b *testing.B) {
	const (
		thousand = "{seed: 1, sections: [{size: 14, level: hard, count: 1000}]}"
		year     = "{kind: newspaper, seed: 1, width: 85mm, from: 2027-01-01, to: 2027-12-31}"
	)
	took := func(spec, output string, files int) float64 {
		d, start := desk.New(b), time.Now()
		if r := d.BuildWith(spec, output, source.Request{}); len(r.Files) != files {
			b.Fatalf("%s has %d files", output, len(r.Files))
		}
		return time.Since(start).Seconds()
	}
	var book, panels, web []float64
	for b.Loop() {
		for range 3 {
			book = append(book, took(thousand, "book.pdf", 1))
			panels = append(panels, took(year, "year", 3*365+3))
			web = append(web, took(thousand, "book.html", 1))
		}
	}
	b.ReportMetric(1000*slices.Min(book), "ms-a-book")
	b.ReportMetric(slices.Min(panels)/slices.Min(book), "year/book")
	b.ReportMetric(slices.Min(web)/slices.Min(book), "web/book")
}

func BenchmarkStream100000(b *testing.B) {
	for b.Loop() {
		if _, err := (books.Batch{Size: "14", Distinct: true, Count: 100_000, Seed: "1"}).Write(b.Context(), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
	reportMemory(b)
}

// BenchmarkRisingBook builds a paperback of 300 puzzles from beginner to master, on one curve and with all their hints.
func BenchmarkRisingBook(b *testing.B) {
	const spec = `{title: Big, author: Us, seed: %d, page: {size: 6x9in, printer: kdp}, style: {theme: modern},
		front: [title, copyright, contents, rules, tips, example], back: [tracker, hints, answers], sections: [
		{size: 6, level: beginner, count: 24}, {size: 8, level: easy, count: 48}, {size: 10, level: medium, count: 72},
		{size: 10, level: hard, count: 48}, {size: 12, level: hard, count: 48}, {size: 14, level: expert, count: 40},
		{size: 14, level: master, count: 20}]}`
	for seed := 0; b.Loop(); seed++ {
		if r := desk.New(b).BuildWith(strings.ReplaceAll(fmt.Sprintf(spec, seed), "\t", " "), "book.pdf", source.Request{}); r.Puzzles != 300 {
			b.Fatal(r)
		}
	}
}

// BenchmarkTermOfLessons builds ten weeks of exercises and secret words, with their keys, for a class of 30.
func BenchmarkTermOfLessons(b *testing.B) {
	const spec = "{kind: worksheet, seed: %d, versions: 30, sets: 10, secret: [cat, dog, owl], style: {theme: playful}, sections: [" +
		"{exercise: lines, needs: pair, count: 6}, {exercise: mistakes, needs: pair, count: 3}, {size: 6, needs: pair, count: 3}]}"
	for seed := 0; b.Loop(); seed++ {
		if r := desk.New(b).BuildWith(fmt.Sprintf(spec, seed), "term.pdf", source.Request{}); r.Puzzles != 900 {
			b.Fatal(r)
		}
	}
}
