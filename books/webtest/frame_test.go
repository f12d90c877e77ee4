//go:build !js

package webtest

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"binarybook/testdata/browser"
)

// webFrame puts the manual's own frame into an article.
func webFrame(b *player) {
	frame := regexp.MustCompile(`<iframe .*</iframe>`).Find(b.read("../../docs/web.md"))
	game := b.build("subtitle: Monday\nsections: [{size: 14, count: 2}, {size: 6, count: 1}]", "2027-01-04.html")
	// Files are strangers to each other, so the test reaches into a frame that holds the page's text.
	article := filepath.Join(filepath.Dir(game), "article.html")
	text := `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin: 0">` +
		strings.Replace(string(frame), "src=", "data-src=", 1) + `<p style="height: 200vh">`
	if err := os.WriteFile(article, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	b.Before(webStillTime)
	const inside = `const page = $("iframe").contentWindow, one = (s) => page.document.querySelector(s);`
	middle := func(selector string) browser.Point {
		return browser.Eval[browser.Point](b.Tab, inside+`const r = one(%s).getBoundingClientRect();
			({X: r.x + r.width / 2, Y: r.y + r.height / 2})`, selector)
	}
	for _, setUp := range []func(){func() { b.Resize(1100, 800) }, func() { b.Resize(640, 800) }, b.phone} {
		setUp()
		b.Open(article)
		b.Run(`localStorage.clear(); $("iframe").srcdoc = %s`, string(b.read(game)))
		b.Await(inside + `one("#cover")?.textContent === "Play"`)
		b.Run(inside + `one("#pause").click()`)
		b.Run(inside+`page.elapse(%s)`, time.Minute.Milliseconds())
		b.Holds(`document.activeElement === document.body`)
		b.mouse("mousePressed", "left", middle("#cover"))
		b.mouse("mouseReleased", "left", middle("#cover"))
		b.Run(inside + `page.elapse(2000)`)
		b.Await(inside + `one("#clock").textContent === "0:02"`)
		b.Keys("ch")
		b.Holds(inside + `["html", "#stage", "#table", "#play"].every((s) =>
			one(s).scrollHeight <= one(s).clientHeight && one(s).scrollWidth <= one(s).clientWidth) && one("#board .cell").offsetWidth >= 18`)
	}
	b.Run(inside + `one("#help").click()`)
	b.Keys("1")
	b.Run(inside + `one("#help").click()`)
	b.swipe(middle("#board"))
	b.Await(`scrollY > 50`)
	b.Holds(inside + `!one("#board .cell:is(.one, .zero):not(.given)")`)
}
