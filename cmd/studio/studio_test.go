//go:build !js

package main

import (
	"bytes"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/browser"
	"binarybook/testdata/need"
)

func TestStudioIsSmall(t *testing.T) {
	if page, err := builtStudio(); err != nil || len(page) >= 13_000_000 {
		t.Errorf("%d bytes, %v", len(page), err)
	}
}

// TestStudio does each job in one tab, one after the other, since a start takes seconds.
func TestStudio(t *testing.T) {
	t.Parallel()
	browser.Each(t, func(t *testing.T, b *browser.Browser) {
		page := studioFile(t)
		s := studioTab{b.Tab(t), t}
		s.Resize(1100, 720)
		s.Open(page)
		jobs := []func(studioTab){aFirstBook, formAndText, replacingAPuzzle, makingSlides, aClassList, aNewspaper, looseFiles}
		if b.Name == "chromium" { // these try our own form and engine, in which browsers do not differ
			jobs = append(jobs, aWeekendPage, smallComforts, aSeries, aLargePrintEdition, switchingOffAndOn, aBadgeOfNo, oneWeekApart,
				pointingAtColumns, everyKey)
		}
		if b.Name == browser.WebKit { // whose driver can do less
			jobs = append(jobs, savedAndPlayed)
		} else {
			jobs = append(jobs, studioTab.startSmall, losingNothing, sectionsAndPages, reordering, theCurve, cancelling, badFiles,
				seeThroughPictures, func(s studioTab) { keepingWork(s, b, page) })
		}
		for _, job := range jobs {
			job(s)
		}
	})
}

// sameAsCommand checks that the command makes the downloaded files from the saved project, and returns that.
func (s studioTab) sameAsCommand(downloaded map[string][]byte, name, output string) []byte {
	s.t.Helper()
	_, project := s.download("#save-project")
	built := builtByCommand(s.t, project, name, output)
	for file, content := range downloaded {
		if !bytes.Equal(built[path.Base(file)], content) {
			s.t.Errorf("the studio's %s has %d bytes, and the command's %d others", file, len(content), len(built[path.Base(file)]))
		}
	}
	if len(downloaded) == 0 {
		s.t.Error("nothing was downloaded")
	}
	return project
}

func aFirstBook(s studioTab) {
	s.start("classic")
	s.Holds(`$("#verdict").textContent === "All checks pass."`)
	s.Await(`$("#pages img[src]").naturalWidth > 0`)
	name, pdf := s.download("#download")
	if name != "classic.pdf" || !bytes.HasPrefix(pdf, []byte("%PDF-")) {
		s.t.Fatalf("got %s, which starts with %.10q", name, pdf)
	}
	s.sameAsCommand(map[string][]byte{name: pdf}, "classic", name)
}

const smallBook = `# My first book
title: Small   # for now
seed: one

Style: {Theme: modern}
sections:
  # the easy ones
  - {size: 6, count: 4}
  - size: 8
    count: 2   # two will do
`

func (s studioTab) startSmall() {
	s.t.Helper()
	s.start("booklet")
	s.paste(smallBook)
	s.Await(`$(%s).value === "Small"`, at("title")+" input")
	s.settle()
}

func (s studioTab) textIs(want string) {
	s.t.Helper()
	if got := s.text(); got != want {
		s.t.Fatalf("the text is\n%s\nand should be\n%s", got, want)
	}
}

func formAndText(s studioTab) {
	s.startSmall()
	const title = `<img src=x>: "Tom" & #1`
	s.fill("title", title, "#1")
	s.Holds(`$("#text").value.includes("# for now") && !$("img[src=x]")`)
	s.press("#undo")
	s.textIs(smallBook)
	s.Await(`$(%s).value === "Small"`, at("title")+" input")

	s.fill("sections.1.count", "7", "count: 7")
	s.press(at("style.theme") + " [value=literary]")
	edited := strings.NewReplacer("count: 2", "count: 7", "modern", "literary").Replace(smallBook)
	if s.textIs(edited); s.fact("Puzzles") != "11" {
		s.t.Errorf("the preview has %s puzzles", s.fact("Puzzles"))
	}

	s.fill("page.margins", "15", "margins: 15mm")
	s.fill("page.margins.top", "20", "top: 20mm")
	s.Holds(`$("#text").value.includes("outer: 15mm")`)
	s.paste(edited)

	// A fault shows at its field and its line, and the pages stay.
	s.fill("sections.1.count", "x", "count: x")
	s.Holds(`$(%s).ariaInvalid === "true" && $(%s).textContent.length > 20`,
		at("sections.1.count")+" input", at("sections.1.count")+" .problem")
	s.Holds(`$$("#line-numbers .faulty").map((e) => e.textContent).join() === "10" && $("#pages img[src]") !== null`)
	s.Click("#download")
	s.answer("Close")

	s.Click("#text-tab")
	s.paste(strings.Replace(edited, "count: 4}", "count: 4", 1))
	s.Await(`$("#form").inert && $("#text-problems .problem") !== null && !$("#text-problems").textContent.includes('"x"')`)
	s.paste(edited + "author: ")
	s.Click("#text")
	s.Keys(browser.End, browser.Ctrl)
	s.Keys("Ann")
	s.Await(`!$("#form").inert && $(%s).value === "Ann" && $("#preview").dataset.state !== "faulty"`, at("author")+" input")
	s.Click("#form-tab")
}

func losingNothing(s studioTab) {
	s.paste(smallBook + "cover: {blurb: Mine, show-count: false}\n")
	s.Await(`$(%s).value === "Mine"`, at("cover.blurb")+" textarea")
	s.press(at("cover") + " input")
	s.Holds(`!$("#text").value.includes("Mine")`)
	s.press(at("cover") + " input")
	s.Holds(`/blurb: Mine,?\s+show-count: false/.test($("#text").value)`)

	// A burst of typing is one edit, and the page is not left before it is saved.
	const leaving = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	s.Holds(`const box = $(%s), post = Worker.prototype.postMessage;
		window.edits = 0;
		Worker.prototype.postMessage = function (message) { edits += message.call === "edit"; post.call(this, message) };
		for (const letter of "er still") { box.value += letter; box.dispatchEvent(new Event("input")) }
		`+leaving, at("title")+" input")
	s.Await(`$("#text").value.includes("title: Smaller still")`)
	s.settle()
	s.Holds(`edits === 1 && !` + leaving)

	s.Run(`$(%s).focus()`, s.unfold(at("kind")+" select"))
	for _, kind := range []string{"worksheet", "newspaper", "book"} {
		s.pick("kind", kind)
		s.Holds(`document.activeElement === $(%s)`, at("kind")+" select")
		s.Holds(`$("#preview").dataset.state !== "faulty" && $("#pages").dataset.kind === %s`, kind)
	}
}

func sectionsAndPages(s studioTab) {
	s.startSmall()
	s.press(at("sections") + " > div > div > button")
	s.pick("sections.2.size", "10")
	s.press(at("sections.2.signs") + " [type=checkbox]")

	// By keys alone, a section goes up twice: the focus follows it.
	s.Run(`$('[aria-label="Move up: Section 3"]').focus()`)
	for _, next := range []string{"Move up: Section 2", "Move down: Section 1"} {
		s.changing(func() { s.Keys(browser.Enter) })
		s.Await(`document.activeElement.ariaLabel === %s`, next)
	}
	s.press(`[aria-label="Remove: Section 3"]`)
	s.Holds(`document.activeElement.textContent === "Add a section"`)
	s.press(`[aria-label="Remove: Tips"]`)
	s.Click(s.unfold(at("back") + " > div > div > button"))
	s.changing(func() { s.answer("A page of your own") })
	s.Keys("For Ann")
	s.Await(`/text: For Ann\W*$/m.test($("#text").value)`)

	// What is typed straight after a renaming goes to the renamed page.
	s.Type(at("pages.page-1")+" header input", "thanks")
	s.Click(at("pages.page-1.title") + " input")
	s.Keys("With all my thanks")
	s.Await(`document.activeElement === $(%s) && $("#text").value.includes("title: With all my thanks")`, at("pages.thanks.title")+" input")
	s.Holds(`!$("#text").value.includes("page-1")`)
	s.Holds(`/front: \[title, contents, rules\]/.test($("#text").value) && /back: \[answers, thanks\]/.test($("#text").value)`)
	s.Holds(`$("#text").value.includes("  # the easy ones\n  - {size: 6, count: 4}")`)
	if puzzles := s.puzzles(); len(puzzles) != 16 || strings.Index(puzzles[0], "/") != 10 || !strings.Contains(puzzles[0], "+") {
		s.t.Errorf("got %q", puzzles)
	}
}

func replacingAPuzzle(s studioTab) {
	s.startSmall()
	const picture = `$(%s).closest("figure").querySelector("img").src`
	const swap = `[aria-label="Replace puzzle 2"]`
	s.press(at("style.symbols") + " [value=digits]") // which turns to the puzzles
	s.Await(`$(%s) !== null`, swap)
	before := s.puzzles()
	shown := browser.Eval[string](s.Tab, picture, swap)
	replace := func() {
		s.Click(swap)
		s.Await(`$("#toast").textContent.startsWith("Puzzle 2 is replaced")`)
		s.Await(picture+` !== %s`, swap, shown)
		s.settle()
	}
	text := s.text()
	replace()
	s.Click("#undo")
	s.Await(`$("#redo").ariaDisabled === "false"`)
	if s.textIs(text); !slices.Equal(s.puzzles(), before) {
		s.t.Error("Undo did not bring the puzzle back")
	}
	replace()
	s.puzzles()
	s.press("#undo") // which takes back the symbols, since the replacement has been downloaded
	after := s.puzzles()
	if after[1] == before[1] || !slices.Equal(slices.Delete(after, 1, 2), slices.Delete(before, 1, 2)) {
		s.t.Errorf("from %q to %q", before, after)
	}
}

func makingSlides(s studioTab) {
	s.Await(`$("#pages .slides") !== null`)
	s.Click("#pages .slides")
	s.Run(`window.wanted = $("dialog[open] select").value`)
	name, pdf := s.download("dialog[open] .option")
	if !strings.HasSuffix(name, "-puzzle-"+browser.Eval[string](s.Tab, "wanted")+"-questions.pdf") || !bytes.HasPrefix(pdf, []byte("%PDF-")) {
		s.t.Errorf("got %s, which starts with %.10q", name, pdf)
	}
}

func aClassList(s studioTab) {
	s.start("classroom")
	list, err := os.ReadFile("../../books/roster/testdata/libreoffice.xlsx")
	if err != nil {
		s.t.Fatal(err)
	}
	s.changing(func() { s.drop("class.xlsx", list) }) // a name that a comment has
	s.Holds(`/^pupils: class.xlsx/m.test($("#text").value) && !/^versions/m.test($("#text").value) && $(%s).hidden`, at("versions"))
	s.Run(`$(%s).click()`, at("logo")+" button")
	logo := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>`
	s.changing(func() { s.SetFiles("#file-input", fileWith(s.t, "our logo.svg", []byte(logo))) })
	s.drop("our logo.svg", []byte(strings.Replace(logo, `r="4"`, `r="3"`, 1)))
	s.changing(func() { s.answer("Keep both") })
	s.Holds(`$("#text").value.includes("logo: our logo-2.svg") && $$(".file").some((e) => e.textContent === "our logo.svg")`)
	name, archive := s.download("#download")
	files := unzipped(s.t, archive)
	if name != "classroom-pdf.zip" || files["classroom-key.pdf"] == nil {
		s.t.Errorf("%s has %d files, and no key", name, len(files))
	}
	project := s.sameAsCommand(files, "classroom", "classroom.pdf")

	// The saved project opens with all that it had.
	text := s.text()
	s.fill("title", "Changed", "title: Changed")
	s.drop("classroom.zip", project) // as an earlier release called it
	s.answer("Replace it with the file")
	s.Await(`$("#toast").textContent === "classroom.zip is open."`)
	s.settle()
	s.textIs(text)
	if _, again := s.download("#download"); !bytes.Equal(again, archive) {
		s.t.Error("the reopened project makes other files")
	}
	s.Click("#more")
	s.answer("Download one pupil")
	if name, _ := s.Download(func() { s.Click("dialog[open] .option") }); !strings.HasPrefix(name, "classroom-for-") {
		s.t.Errorf("one pupil's sheet is called %s", name)
	}
	s.fill("sets", "3", "sets: 3")
	s.download("#download")
	s.Await(`$("#pages .swaps button") !== null`)
	s.Click("#pages .swaps button")
	s.Await(`$("#toast").textContent.includes("answer key again")`)
	s.download("#save-project")
	s.Await(`$("#verdict").textContent.includes("print the key again")`)
	_, archive = s.download("#download")
	s.Holds(`$("#notices").textContent.includes("print the key again")`)
	if unzipped(s.t, archive)["classroom-earlier-key.pdf"] == nil {
		s.t.Error("the download has no key to the sheet that was replaced")
	}
	s.Click("#more")
	s.answer("Leave out the weeks")
	s.changing(func() { s.answer("Week 2") })
	s.Holds(`/sets:\W+Week 2\W+Week 3/.test($("#text").value)`)
	s.Click("#more")
	s.answer("Download a week that was left out")
	name, archive = s.Download(func() { s.answer("Week 1") })
	if week := unzipped(s.t, archive); name != "classroom-week-1.zip" || week["classroom-week-1-key.pdf"] == nil {
		s.t.Errorf("the week that was left out comes as %s, with %q", name, slices.Sorted(maps.Keys(week)))
	}
	s.settle()
}

func aNewspaper(s studioTab) {
	s.start("daily")
	s.fill("height", "120", "height: 120mm")
	s.press(at("week.sat") + " header [type=checkbox]")
	s.changing(func() {
		s.Run(`const day = $(%s); day.value = "2027-01-09"; day.dispatchEvent(new Event("input"))`, at("to")+" input")
	})
	_, archive := s.download("#download")
	files := unzipped(s.t, archive)
	if files["2027-01-08.pdf"] == nil || files["2027-01-09.pdf"] != nil || files["2027-01-11.pdf"] != nil {
		s.t.Errorf("the run does not end on Friday: %q", slices.Sorted(maps.Keys(files)))
	}
	s.sameAsCommand(files, "daily", "daily")

	// A holiday on a day that is already made needs the editor's consent.
	s.fill("skip", "2027-01-06", "2027-01-06")
	s.Click(s.unfold("#problems .remedy"))
	s.Download(func() { s.answer("Yes, and download") })
	s.Await(`/send these files again:\s+2027-01-07.pdf/i.test($("dialog[open]")?.textContent)`)
	s.answer("Close")
	s.Await(`$("#preview").dataset.state !== "faulty"`)
	if s.settle(); s.fact("Days") != "4" {
		s.t.Errorf("there are %s days", s.fact("Days"))
	}

	// A day that has been sent is not replaced without a question.
	s.Click(`#pages .swaps button`)
	s.Await(`/the panels of January ., 2027 and January ., 2027\./.test($("dialog[open]")?.textContent)`)
	if name, _ := s.Download(func() { s.answer("Yes, and download") }); !strings.HasPrefix(name, "daily-2027-01-0") {
		s.t.Errorf("the correction is called %s", name)
	}
	s.Await(`/which shows its solution/.test($("dialog[open]")?.textContent)`)
	s.answer("Close")
	s.settle()

	// After a fresh start, the first panel shows no solution of a puzzle from the trial.
	s.Click("#more")
	s.changing(func() { s.answer("Go on to the next month") })
	s.Holds(`/^from: 2027-01-10.*\nto: 2027-02-28/m.test($("#text").value)`)
	s.Click("#more")
	s.answer("Start afresh")
	s.answer("Forget")
	s.Await(`$("#toast").textContent.includes("forgotten")`)
	s.settle()
	if _, project := s.download("#save-project"); bytes.Contains(unzipped(s.t, project)["daily.lock"], []byte("2027-01-08")) {
		s.t.Error("the trial is still in the lock")
	}
}

func aSeries(s studioTab) {
	s.startSmall()
	first, name := s.puzzles(), s.name()
	s.Click("#more")
	s.answer("Start the next volume")
	s.Await(`$("#name").value === %s`, name+"-2")
	s.settle()
	s.Holds(`$("#undo").ariaDisabled === "true"`)
	s.fill("seed", "one", "seed: one") // which would make the same puzzles, if they were not avoided
	s.Holds(`/volume: 2/.test($("#text").value)`)
	if second := s.puzzles(); len(second) != 6 || slices.ContainsFunc(second, func(p string) bool { return slices.Contains(first, p) }) {
		s.t.Errorf("volume 1 has %q, and volume 2 %q", first, second)
	}
	s.Run(`history.back()`)
	s.Await(`$("#name").value === %s`, name)
	s.Click("#more")
	s.answer("Start the next volume")
	s.answer("Open")
	s.Await(`$("#name").value === %s`, name+"-2")
	s.settle()
}

// looseFiles opens a spec and its lock as someone does who has unpacked the saved project.
func looseFiles(s studioTab) {
	spec := []byte("front: [mine]\npages: {mine: {text: '![A dot](<my art.svg>)'}}\nsections: [{size: 6, count: 3}]\n")
	s.drop("loose.yaml", spec)
	s.Await(`$("#notices").textContent.includes("without a record")`)
	s.drop("my art.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>`))
	s.Await(`$(".file + .help")?.textContent === "1 kB" && $("#preview").dataset.state === "good"`)
	printed := s.puzzles()
	_, project := s.download("#save-project")

	s.drop("loose.yaml", append(slices.Clone(spec), "title: Edited elsewhere"...))
	s.changing(func() { s.answer("Replace it with the file") })
	if !slices.Equal(s.puzzles(), printed) {
		s.t.Error("a spec alone has taken the recorded puzzles away")
	}

	s.drop("loose.yaml", bytes.Replace(spec, []byte("![A dot](<my art.svg>)"), []byte("Words"), 1))
	s.answer("Keep both")
	s.Await(`$("#name").value === "loose-copy"`)
	s.drop("loose.lock", unzipped(s.t, project)["loose.lock"])
	s.answer("This project’s own")
	s.Await(`$("#notices").textContent === ""`)
	if s.settle(); !slices.Equal(s.puzzles(), printed) {
		s.t.Error("the lock did not bring the puzzles back")
	}
}

func aLargePrintEdition(s studioTab) {
	s.paste("isbn: 978-0-306-40615-7\npage: {size: 6x9in, printer: kdp}\ncover: {barcode: true, price: 9}\nsections: [{size: 12, count: 30}]")
	s.Await(`$(%s).value === "30"`, at("sections.0.count")+" input")
	s.Click(s.unfold(at("editions") + " > div > div > button"))
	s.changing(func() { s.answer("Large print") })
	if facts := s.fact("Edition large-print"); !strings.Contains(facts, "8.5 × 11 in") {
		s.t.Errorf("the edition has %s", facts)
	}
	s.Holds(`$("#preview").dataset.state !== "faulty" && !$("#problems").textContent.includes("ISBN")`)
}

func cancelling(s studioTab) {
	s.startSmall()
	s.paste("sections: [{size: 20, level: master, count: 5000}]")
	s.Click("#download")
	s.Await(`/of 5000/.test($("dialog.job")?.textContent)`)
	s.answer("Cancel")
	s.paste(smallBook)
	s.Await(`$(%s).value === "Small"`, at("title")+" input")
	s.settle()
	if puzzles := s.puzzles(); len(puzzles) != 6 {
		s.t.Errorf("after cancelling, there are %d puzzles", len(puzzles))
	}
}

func badFiles(s studioTab) {
	_, project := s.download("#save-project")
	for name, content := range map[string][]byte{"cut.zip": project[:len(project)/2], "<b>notes.docx": []byte("words")} {
		s.drop(name, content)
		s.Await(`$("dialog[open] .problem")?.textContent.includes(%s)`, name)
		s.answer("Close")
	}
	s.textIs(smallBook)
}

func oneWeekApart(s studioTab) {
	s.paste("kind: worksheet\nsections: [{size: 4, count: 1}]\ngroups: {red: {pupils: [Ana]}, blue: {pupils: [Ben]}}\nsets: 3\n")
	s.settle()
	s.Click(s.unfold("#change-week"))
	s.changing(func() { s.answer("Week 2") })
	s.fill("sets.1.title", "Gaps", "title: Gaps")
	s.press(at("sets.1.sections") + " > .stack > div:last-child > button")
	s.Click(s.unfold(at("sets.1.groups") + " > .stack > div:last-child > button"))
	s.changing(func() { s.answer("blue") })
	s.fill("sets.1.groups.blue.pupils", "Ana", "Ana")
	s.Await(`$("#go-to [label='Week 2']").textContent === "Ana (blue)Ben (blue)"`)
	s.Holds(`$("#go-to [label='Week 3']").textContent === "Ana (red)Ben (blue)"`)
	s.press(at("sets.1.groups.blue") + " > header button")
	s.press(at("sets.1.sections.0") + " > header button:last-child")
	s.textHas("{name: Week 2, title: Gaps}")
	s.Click("#more")
	s.answer("Leave out the weeks")
	s.changing(func() { s.answer("Week 2") })
	s.Holds(`!$("#text").value.includes("Week 1") && $("#text").value.includes("title: Gaps")`)
	s.press(at("sets.0") + " > .fold > .stack > div:last-child > button")
	s.Holds(`/sets:\W+Week 2\W+Week 3\W*$/.test($("#text").value)`)
	s.settle()
}

func aWeekendPage(s studioTab) {
	s.start("weekend")
	s.paste("kind: newspaper\nseed: a\nfrom: 2027-01-08\nto: 2027-01-09\n" +
		"week:\n  fri: {size: 6}\n  sat: {size: 8, width: 200mm}\ntext: {prize: Write.}\n")
	s.Await(`$(%s)?.value.startsWith("200")`, at("week.sat.width")+" input")
	s.settle()
	s.press(at("week.sat.puzzles") + " > div > button")
	s.press(at("week.sat.puzzles.1.prize") + " input")
	s.textHas("puzzles: [{size: 8}, {size: 10, level: medium, prize: true}]")
	s.Await(`$("#pages .wide figcaption")?.textContent.match(/B Prize total: \d+/) && $("#pages .wide .swaps")?.textContent === "Replace2A2B"`)
	_, before := s.download("#download")
	s.sameAsCommand(unzipped(s.t, before), "weekend", "weekend")
	s.settle()
	s.Await(`$("#pages .wide .swaps button") !== null`)
	s.Click("#pages .wide .swaps button")
	_, after := s.Download(func() { s.answer("Yes, and download") })
	was, now := unzipped(s.t, before), unzipped(s.t, after)
	const a, b = "2027-01-09-A-puzzle.pdf", "2027-01-09-B-puzzle.pdf"
	if now[a] == nil || bytes.Equal(was[a], now[a]) || !bytes.Equal(was[b], now[b]) {
		s.t.Error("another part than A was replaced")
	}
	s.answer("Close")
	s.settle()
	s.press(at("week.sat.puzzles.0") + " > header button:last-child")
	s.textHas("sat: {size: 10, level: medium, width: 200mm, prize: true}")
}

// everyKey looks for each key of the catalogue in the form, and for a name on each control.
func everyKey(s studioTab) {
	for kind, more := range map[string]string{
		"book": "sections: [{puzzles: [{size: 4}], count: 1}]\npages: {a: {text: b}}\neditions: {a: {}}",
		"worksheet": "sections: [{size: 4, count: 1}]\ngroups: {a: {sections: [{size: 4}]}}\npages: {a: {text: b}}\n" +
			"sets: [{name: a, sections: [{size: 4}], groups: {a: {sections: [{size: 4}]}}}]",
		"newspaper": "from: 2027-01-04\nto: 2027-01-04\nweek: {mon: {puzzles: [{size: 6}]}}\neditions: {a: {}}",
	} {
		s.paste("kind: " + kind + "\n" + more)
		s.Await(`$(%s).value === %s && $(%s) !== null`, at("kind")+" select", kind, `[data-path*='"a"']`)
		missing := browser.Eval[[]string](s.Tab, `
			const shown = $$("#form [data-path]")
				.map((e) => JSON.parse(e.dataset.path).filter((step) => !["0", "a", "mon"].includes(step)).join("."));
			const paths = (keys, above) => (keys ?? []).filter((key) => !key.kinds || key.kinds.includes(%s)).flatMap(({name, type}) => {
				const inner = paths(type.keys ?? type.item?.keys, above + name + ".");
				return inner.length > 0 ? inner : [above + name];
			});
			const all = paths(JSON.parse($("#catalogue").textContent).keys, "");
			all.length < 30 ? ["most"] : all.filter((path) => !shown.includes(path))`, kind)
		nameless := browser.Eval[[]string](s.Tab, `$$("#editor :is(input, select, textarea, button)")
			.filter((e) => !e.ariaLabel && !e.labels[0]?.textContent.trim() && !(e.matches("button") && /\w/.test(e.textContent)))
			.map((e) => e.outerHTML)`)
		if len(missing)+len(nameless) > 0 {
			s.t.Errorf("a %s's form lacks %q, and has no name for %q", kind, missing, nameless)
		}
	}
}

func seeThroughPictures(s studioTab) {
	s.drop("veils.yaml", []byte("seed: 1\nlogo: a.webp\npage: {ink: color}\n"+
		"style: {symbols: [a.webp, b.gif]}\nsections: [{size: 6, count: 2}]\n"))
	s.Await(`$("#name").value === "veils"`)
	s.drop("a.webp", []byte(need.Output(s.t, "convert", "-size", "400x400", "radial-gradient:red-none", "webp:-")))
	s.drop("b.gif", []byte(need.Output(s.t, "convert", "-size", "90x90", "xc:none", "-draw", "polygon 45,0 90,90 0,90", "gif:-")))
	s.Await(`$("#preview").dataset.state === "warned" && $("#pages img[src]")?.naturalWidth > 0`) // of symbols without names
	s.settle()
	name, file := s.download("#download")
	s.sameAsCommand(map[string][]byte{name: file}, "veils", name)
}
