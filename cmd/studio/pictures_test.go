//go:build !js

package main

import (
	"flag"
	"path/filepath"
	"testing"

	"binarybook/testdata/browser"
)

var picturesFolder = flag.String("pictures", "", "write the manual's pictures of the studio to this folder")

// TestPictures takes the walk of docs/studio.md.
func TestPictures(t *testing.T) {
	if *picturesFolder == "" {
		t.Skip(".ci/pictures runs it")
	}
	s := studioTab{browser.Start(t, "chromium").Tab(t), t}
	take := func(name string) {
		s.Run(`document.activeElement.blur(); Promise.allSettled($$("img[src]").map((picture) => picture.decode()))`)
		s.Screenshot(filepath.Join(*picturesFolder, "studio-"+name+".png"))
	}
	s.Resize(1280, 760)
	s.Open(studioFile(t))
	take("gallery")
	s.start("paperback")
	s.fill("title", "Sunday Puzzles", "title: Sunday Puzzles")
	s.fill("author", "Sunday Press", "author: Sunday Press")
	take("form")
	s.Run(`$$(".group").forEach((group) => group.open = group.querySelector("h2").textContent === "Look")`)
	s.Run(`const page = $$(".spreads figure")[71]; $("#pages").scrollTop += page.getBoundingClientRect().top - 165`)
	s.Await(`$$(".spreads figure").slice(71, 73).every((page) => page.querySelector(".swaps"))`)
	take("pages")
}
