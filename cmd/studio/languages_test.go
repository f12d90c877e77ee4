//go:build !js

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"binarybook/books/studio/languages"
	"binarybook/testdata/browser"
)

func TestEveryLanguageHasEveryPhraseWithItsBlanks(t *testing.T) {
	english, err := phrases()
	if err != nil || len(languages.Codes()) < 4 {
		t.Fatal(languages.Codes(), err)
	}
	blanksOf := func(phrase string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{[a-z0-9-]+\}`).FindAllString(phrase, -1))))
	}
	for _, code := range languages.Codes() {
		t.Run(code, func(t *testing.T) {
			book := languages.PhrasebookOf(code)
			for _, phrase := range english {
				if book[phrase] == "" {
					t.Errorf("lacks %q", phrase)
				} else if !slices.Equal(blanksOf(phrase), blanksOf(book[phrase])) {
					t.Errorf("%q has other blanks than %q", book[phrase], phrase)
				}
				delete(book, phrase)
			}
			for phrase := range book {
				t.Errorf("the studio never says %q", phrase)
			}
		})
	}
}

// englishShown lists what the page shows of its English phrases, or of the commonest English words.
const englishShown = `const {english, others} = JSON.parse($("#phrasebooks").textContent);
	const ours = new Set(others[document.documentElement.lang]), foreign = new Set(english.filter((phrase) => !ours.has(phrase)));
	$$("body :not(script, noscript, #text, #line-numbers, .wording *, .language *)")
		.flatMap((e) => [...[...e.childNodes].map((node) => node.data), e.ariaLabel, e.placeholder, e.title, e.label, e.alt])
		.map((text) => text?.trim?.() ?? "")
		.filter((text) => foreign.has(text) || /(?<![\p{L}-])(the|and|your|with|this|for|puzzles? on)(?![\p{L}-])/iu.test(text))`

// cutOff lists the labels that are wider than their boxes, or reach out of the window.
const cutOff = `$$("button, label, summary, h1, h2, dt, dd, p, legend").filter((e) => e.checkVisibility() && !e.matches(".skip, #pages *"))
	.filter((e) => (e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1) || e.getBoundingClientRect().right > innerWidth + 1)
	.map((e) => e.textContent)`

// look checks the screen at two widths. With SCREENSHOTS=FOLDER, it also keeps its pictures.
func (s studioTab) look(name string) {
	s.t.Helper()
	if english := browser.Eval[[]string](s.Tab, englishShown); len(english) > 0 {
		s.t.Errorf("%s shows English: %q", name, english)
	}
	for _, width := range []int{360, 1280} {
		s.Resize(width, 800)
		if cut := browser.Eval[[]string](s.Tab, cutOff); len(cut) > 0 {
			s.t.Errorf("%s cuts off, at a width of %d: %q", name, width, cut)
		}
		if folder := os.Getenv("SCREENSHOTS"); folder != "" {
			s.Screenshot(filepath.Join(folder, fmt.Sprint(name, "-", width, ".png")))
		}
	}
}

func TestTheStudioInEveryLanguage(t *testing.T) {
	t.Parallel()
	page := browser.FileURL(studioFile(t))
	s := studioTab{browser.Start(t, "chromium").Tab(t), t}
	s.Before(`Object.defineProperty(navigator, "languages", {get: () => ["it", location.search.slice(1) + "-BE", "en"]})`)
	for _, code := range languages.Codes() {
		s.Open(page + "?" + code)
		s.Await(`document.documentElement.lang === %s && !$("#gallery").hidden`, code)
		s.look(code + "-gallery")
		for _, example := range []string{"paperback", "classroom", "weekend"} {
			s.Run(`location.hash = ""`)
			s.Await(`!$("#gallery").hidden`)
			s.Click(`[data-example="` + example + `"]`)
			s.Await(`$("#name").value === %s && $("#form .field") !== null`, languages.PhrasebookOf(code).Say(example))
			s.settle()
			s.textHas("language: " + code)
			s.look(code + "-" + example)
			s.Run(`$$("details").forEach((fold) => fold.open = true)`)
			s.look(code + "-" + example + "-unfolded")
			s.Click("#more")
			s.look(code + "-" + example + "-more")
			s.Keys(browser.Escape)
		}
		s.paste("language: " + code + "\nsections: [{size: 4, level: master}, {size: 20, cell: 30.5mm}]\ntitel: x")
		s.Await(`$("#preview").dataset.state === "faulty"`)
		s.Click("#download")
		s.Await(`$("dialog[open] .problem") !== null`)
		s.look(code + "-faults")
		s.Keys(browser.Escape)
		s.settle()
	}
	s.Run(`location.hash = ""`)
	s.Run(`const menu = $("select.language"); menu.value = "en"; setTimeout(() => menu.dispatchEvent(new Event("change")))`)
	time.Sleep(200 * time.Millisecond) // a page that is leaving cannot answer
	s.Open(page + "?de")
	s.Holds(`document.documentElement.lang === "en"`)

	s.Before(`delete window.DecompressionStream`)
	s.Open(page + "?old")
	s.Holds(`$("#notices").textContent.includes("Safari 16.4") && $("#gallery").hidden`)
}
