//go:build !js

package main

import (
	"slices"

	"binarybook/testdata/browser"
)

// keepingWork ends the tab, since it restarts the browser.
func keepingWork(s studioTab, b *browser.Browser, page string) {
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
	downloadingWhileAnotherTabSaves(s, other)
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
