//go:build !js

package main

import (
	"flag"
	"os"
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
	s.Click("#show-curve")
	s.Await(`$("#plot svg") !== null`)
	// The panel alone, at twice its size, since the manual shows it as a chart.
	s.Run(`$("#reading").hidden = true`)
	clip := browser.Eval[map[string]any](s.Tab, `const {x, y, width, height} = $("#curve").getBoundingClientRect();
		({x, y, width, height: height - 2, scale: 2})`)
	var shot struct {
		Data []byte `json:"data"`
	}
	s.DevTools("Page.captureScreenshot", map[string]any{"clip": clip}, &shot)
	if err := os.WriteFile(filepath.Join(*picturesFolder, "curve.png"), shot.Data, 0o600); err != nil {
		t.Fatal(err)
	}
}
