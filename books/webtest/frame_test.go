//go:build !js

package webtest

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// webFrame puts the manual's own frame into an article.
func webFrame(b *browser) {
	frame := regexp.MustCompile(`<iframe .*</iframe>`).Find(b.read("../../docs/web.md"))
	game := b.build("subtitle: Monday\nsections: [{size: 14, count: 2}, {size: 6, count: 1}]", "2027-01-04.html")
	// Files are strangers to each other, so the test reaches into a frame that holds the page's text.
	article := filepath.Join(filepath.Dir(game), "article.html")
	text := `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin: 0">` +
		strings.Replace(string(frame), "src=", "data-src=", 1) + `<p style="height: 200vh">`
	if err := os.WriteFile(article, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	b.before(webStillTime)
	const inside = `const page = $("iframe").contentWindow, one = (s) => page.document.querySelector(s);`
	middle := func(selector string) webPoint {
		return webEval[webPoint](b, inside+`const r = one(%s).getBoundingClientRect(); ({X: r.x + r.width / 2, Y: r.y + r.height / 2})`, selector)
	}
	for _, setUp := range []func(){func() { b.resize(1100, 800) }, func() { b.resize(640, 800) }, b.phone} {
		setUp()
		b.open(article)
		b.run(`localStorage.clear(); $("iframe").srcdoc = %s`, string(b.read(game)))
		b.await(inside + `one("#cover")?.textContent === "Play"`)
		b.run(inside+`page.elapse(%s)`, time.Minute.Milliseconds())
		b.holds(`document.activeElement === document.body`)
		b.mouse("mousePressed", "left", middle("#cover"))
		b.mouse("mouseReleased", "left", middle("#cover"))
		b.run(inside + `page.elapse(2000)`)
		b.await(inside + `one("#clock").textContent === "0:02"`)
		b.keys("ch")
		b.holds(inside + `["html", "#stage", "#table", "#play"].every((s) =>
			one(s).scrollHeight <= one(s).clientHeight && one(s).scrollWidth <= one(s).clientWidth) && one("#board .cell").offsetWidth >= 18`)
	}
	b.swipe(middle("#board"))
	b.await(`scrollY > 50`)
	b.holds(inside + `!one("#board .cell:is(.one, .zero):not(.given)")`)
}
