//go:build !js

package main

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"binarybook/testdata/browser"
)

// drawn waits inside the page until the pages in view have been drawn anew, and gives the page's own clock.
const drawn = `const drawn = async (old) => {
	const isNew = () => $("#pages").ariaBusy === "false" && $$("#pages img[src]").some((picture) => !old.includes(picture.src));
	while (!isNew()) await new Promise((done) => setTimeout(done, 5));
	await Promise.allSettled($$("#pages img[src]").map((picture) => picture.decode()));
	await new Promise(requestAnimationFrame);
	return performance.now();
};`

// editTime returns the middle one of five times from a changed title to its preview, in milliseconds.
func (s studioTab) editTime() float64 {
	var times []float64
	for range 5 {
		time.Sleep(time.Second) // as a user pauses, and the pages just out of view are drawn
		times = append(times, browser.Eval[float64](s.Tab, drawn+`(async () => {
			const [box, old, start] = [$(%s), $$("#pages img[src]").map(({src}) => src), performance.now()];
			box.value += "!";
			box.dispatchEvent(new Event("input"));
			return await drawn(old) - start;
		})()`, at("title")+" input"))
	}
	slices.Sort(times)
	return times[len(times)/2]
}

func (s studioTab) downloadTime() (milliseconds float64, content []byte) {
	start := time.Now()
	_, content = s.Download(func() { s.Click("#download") })
	return float64(time.Since(start).Milliseconds()), content
}

// firstPreview opens the studio in a new tab and at once chooses an example. It returns the milliseconds until its pages are drawn.
func firstPreview(b *testing.B, in *browser.Browser, page, example string) (studioTab, float64) {
	s := studioTab{in.Tab(b), b}
	s.Resize(1280, 800)
	s.Before(`addEventListener("DOMContentLoaded", async () => {
		const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
		` + drawn + `
		$("[data-example=` + example + `]").click();
		window.firstPreview = await drawn([]);
	})`)
	time.Sleep(3 * time.Second) // the browser's own start is not the studio's
	s.Open(page)
	time.Sleep(2 * time.Second) // nor is being asked whether it is done
	s.Await(`window.firstPreview > 0`)
	return s, browser.Eval[float64](s.Tab, `firstPreview`)
}

// afterALook returns the milliseconds from choosing an example to its pages, for a user who has looked at the gallery for three seconds.
func afterALook(b *testing.B, in *browser.Browser, page string) float64 {
	s := studioTab{in.Tab(b), b}
	defer s.Close()
	s.Resize(1280, 800)
	s.Open(page)
	time.Sleep(3 * time.Second)
	return browser.Eval[float64](s.Tab, drawn+`const start = performance.now();
		$("[data-example=classic]").click();
		drawn([]).then((end) => end - start)`)
}

// BenchmarkStudio reports the waits of a user.
func BenchmarkStudio(b *testing.B) {
	browser.Each(b, func(b *testing.B, in *browser.Browser) {
		if in.Name == browser.WebKit {
			b.Skip("its driver cannot start a clock ahead of the page")
		}
		page := studioFile(b)
		for b.Loop() {
			b.ReportMetric(afterALook(b, in, page), "ms-to-classic-after-a-look")
			s, waited := firstPreview(b, in, page, "classic")
			b.ReportMetric(waited, "ms-to-first-classic")
			s.Close()
			s, waited = firstPreview(b, in, page, "paperback")
			b.ReportMetric(waited, "ms-to-first-paperback")
			b.ReportMetric(s.editTime(), "ms-to-cover-after-edit")
			s.Run(`$("#pages").scrollTop = 20 * innerHeight`)
			b.ReportMetric(s.editTime(), "ms-to-spread-after-edit")
			taken, _ := s.downloadTime()
			b.ReportMetric(taken, "ms-to-download")

			s.paste("title: Large\nsections: [{size: 14, level: hard, count: 2000}]")
			s.Await(`$("#facts").textContent.replace(",", "").includes("2000")`)
			b.ReportMetric(s.editTime(), "ms-to-2000-after-edit")
			taken, pdf := s.downloadTime()
			if b.ReportMetric(taken, "ms-to-download-2000"); !bytes.HasPrefix(pdf, []byte("%PDF-")) {
				b.Errorf("the large book starts with %.10q", pdf)
			}
			s.Close()
		}
	})
}
