//go:build !js

package main

import (
	"slices"
	"strings"

	"binarybook/testdata/browser"
)

// keepingWork ends the tab, since it restarts the browser.
func keepingWork(s studioTab, b *browser.Browser, page string) {
	twoProjectsOfOneName(s)
	s.startSmall()
	s.drop("own.txt", []byte("....../.00.../..00.0/.....0/....../....1.\n"))
	s.changing(func() { s.answer("Puzzles to print") })
	printed := s.puzzles()
	address := browser.Eval[string](s.Tab, `location.href`)

	// A second tab follows the first. One that has missed a change goes on in a copy.
	other := studioTab{b.Tab(s.t), s.t}
	other.Before(`window.deaf = false; const listen = BroadcastChannel.prototype.addEventListener;
		BroadcastChannel.prototype.addEventListener = function (type, act) { listen.call(this, type, (event) => deaf || act(event)) }`)
	other.Open(address)
	other.Await(`$("#name").value === %s`, s.name())
	answeringAfterAnotherTabHasDownloaded(s, other)
	downloadingWhileAnotherTabSaves(s, other)
	other.Run(`$("#name").value = %s; $("#name").dispatchEvent(new Event("change"))`, strings.ToUpper(s.name()))
	other.Await(`$("#toast").textContent.startsWith("Another project has that name") && $("#name").value === %s`, s.name()+"-copy")
	other.Run(`$("#name").value = "aside"; $("#name").dispatchEvent(new Event("change"))`)
	other.Await(`document.title.startsWith("aside")`)
	other.settle()
	other.Run(`location.href = %s`, address)
	other.Await(`$("#name").value === %s`, s.name())
	s.fill("title", "Both", "title: Both")
	other.Await(`$(%s)?.value === "Both"`, at("title")+" input")
	other.Run(`deaf = true`)
	s.fill("title", "First", "title: First")
	other.fill("title", "Second", "title: Second")
	other.Holds(`$("#notices").textContent.includes("copy") && $("#name").value === %s`, s.name()+"-copy")

	other.Run(`IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") }`)
	other.fill("title", "Lost", "title: Lost")
	other.Holds(`$("#notices").textContent.includes("cannot keep your work") && $("#saved").textContent === "Not saved"`)

	b.Kill()
	b.Restart()
	s = studioTab{b.Tab(s.t), s.t}
	s.Open(page)
	s.Await(`$$("#projects a").length === 3`)
	s.Click("#show-all")
	s.Await(`$$("#projects strong").filter((e) => /^booklet(-3)?$/.test(e.textContent)).length === 2`)
	s.Await(`$$("#projects a").slice(0, 2).map((a) => a.querySelector("span span").textContent).join() === "Second,First"`)
	s.Click("#projects li:nth-child(2) a")
	s.Await(`$(%s)?.value === "First"`, at("title")+" input")
	s.settle()
	if again := s.puzzles(); len(printed) != 7 || !slices.Equal(again, printed) {
		s.t.Errorf("before the restart %q, and after it %q", printed, again)
	}
}

// downloadingWhileAnotherTabSaves must not put the download's older lock in the place of the other tab's.
func downloadingWhileAnotherTabSaves(s, other studioTab) {
	other.settle()
	other.Run(`const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (message.call === "build") window.release = () => post.call(this, message);
			else post.call(this, message);
		}`)
	other.Click("#download")
	other.Await(`window.release !== undefined`)
	s.fill("title", "Meanwhile", "title: Meanwhile")
	other.Download(func() { other.Run(`release()`) })
	other.Await(`$("#notices").textContent.includes("copy")`)
}

// answeringAfterAnotherTabHasDownloaded must not act on a lock that is out of date, whether the tab hears of the download or not.
func answeringAfterAnotherTabHasDownloaded(s, other studioTab) {
	const overtaken = `!$("dialog[open]") && $("#toast").textContent.startsWith("Another tab has changed")`
	other.settle()
	other.Click("#more")
	other.answer("Start afresh")
	other.Await(`$("dialog[open] h2")?.textContent === "Start afresh?"`)
	s.puzzles()
	other.Await(overtaken)

	other.Run(`deaf = true; $("#toast").textContent = "";
		window.addEventListener("visibilitychange", (e) => deaf && e.stopPropagation(), true)`)
	other.Click("#more")
	s.fill("title", "Unheard", "title: Unheard")
	other.answer("Download the puzzles as JSON")
	other.Await(overtaken + ` && $("#text").value.includes("title: Unheard")`)

	other.Click("#home")
	other.Await(`!$("#gallery").hidden && $("#projects span span")?.textContent === "Unheard"`)
	other.Click("#projects button")
	s.fill("title", "Small", "title: Small")
	other.answer("Delete it")
	other.Await(overtaken + ` && $("#projects span span").textContent === "Small"`)
	other.Click("#projects a")
	other.Await(`!$("#editor").hidden && $("#text").value.includes("title: Small")`)
	other.Run(`deaf = false`)
}

// twoProjectsOfOneName are in a database of the first release, which allowed that.
func twoProjectsOfOneName(s studioTab) {
	s.startSmall()
	name := s.name()
	s.Run(`indexedDB.open("binarybook-studio", 1).onsuccess = ({target}) => {
		const twin = {id: "twin", revision: 1, changed: 1, name: %s, text: "", title: "", seed: "a", example: ""};
		target.result.transaction("projects", "readwrite").objectStore("projects").put(twin).onsuccess = () => (window.hasTwin = true);
	}`, strings.ToUpper(name))
	s.Await(`window.hasTwin === true`)
	if got, _ := s.download("#download"); got != name+"-2.pdf" || s.name() != name+"-2" {
		s.t.Errorf("the namesake of %s is called %s, and gives %s", name, s.name(), got)
	}
}

// savedAndPlayed makes a book, saves it, opens it where it was never seen, and plays its web page. It leaves the studio.
func savedAndPlayed(s studioTab) {
	s.startSmall()
	s.Await(`$("#saved").textContent === "Saved in this browser only"`)
	printed := s.puzzles()
	name, project := s.download("#save-project")
	s.Await(`$("#saved").textContent === "Saved in this browser and in a file"`)
	s.fill("title", "Changed", "Changed")
	s.Reload()
	s.Await(`$("#text").value.includes("title: Changed")`)
	s.settle()
	s.Click("#home")
	s.Await(`$("#projects li")?.textContent.includes("in no saved file")`)
	s.Click("#projects li > button")
	s.answer("Delete it")
	s.Await(`!$("#projects").textContent.includes("Changed")`)

	s.Run(`$("#open-project").click()`)
	s.SetFiles("#file-input", fileWith(s.t, name, project))
	s.Await(`$("#toast").textContent.endsWith(".binarybook is open.")`)
	if s.settle(); !slices.Equal(s.puzzles(), printed) {
		s.t.Error("the reopened project has other puzzles")
	}
	s.Click("#more")
	name, page := s.Download(func() { s.answer("Download a web page") })
	s.settle()
	s.Open(fileWith(s.t, name, page))
	s.Click("#board .empty")
	s.Holds(`$$("#board .given").length === %s && $("#board .one:not(.given)") !== null`,
		strings.Count(printed[0], "0")+strings.Count(printed[0], "1"))
}
