package browser

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAbilities(t *testing.T) {
	page, err := filepath.Abs("page.html")
	check(t, err)
	Each(t, func(t *testing.T, b *Browser) {
		tab := b.Tab(t) // one for all, since Firefox is slow to open a window
		parts := []func(*testing.T, *Tab){scripts, history, keys, files, frame, faults}
		if b.Name != WebKit {
			parts = append(parts, before, mouse, screenshot, worker, twoTabs)
			defer restarts(t, b, page)
		}
		for _, part := range parts {
			tab.Open(page)
			part(t, tab)
		}
	})
}

func scripts(t *testing.T, tab *Tab) {
	got := Eval[map[string][]string](tab, `const ids = $$("b").map((b) => b.id); Promise.resolve({got: [%s, ...ids, %s]})`, `"%s`, "é")
	if strings.Join(got["got"], " ") != `"%s from to é` {
		t.Errorf("got %q", got)
	}
	_, err := tab.window.evaluate("", tab.script(`Promise.reject(new Error("refused"))`))
	if err == nil || !strings.Contains(err.Error(), "refused") {
		t.Errorf("a rejected promise gave %v", err)
	}
	tab.Run(`setTimeout(() => document.title = "Later", 50)`)
	tab.Await(`document.title === "Later"`)
}

func before(_ *testing.T, tab *Tab) {
	tab.Before(`window.early = 7`)
	tab.Reload()
	tab.Holds(`earlier === 7 && document.title === "Tiny"`)
}

func history(_ *testing.T, tab *Tab) {
	address := Eval[string](tab, `location.href`)
	tab.Open(address + "#47")
	tab.Open(address + "?other")
	tab.Back()
	tab.Holds(`location.href === %s`, address+"#47")
	tab.Back()
	tab.Holds(`location.href === %s`, address)
}

func mouse(_ *testing.T, tab *Tab) {
	tab.Click("#from")
	tab.RightClick("#to")
	tab.Drag("#from", "#to")
	tab.Holds(`seen.join() === "mousedown 0 from,mouseup 0 from,mousedown 2 to,mouseup 2 to,mousedown 0 from,mouseup 0 to"`)
}

func keys(_ *testing.T, tab *Tab) {
	tab.Type("#first", "Zoë: Я!")
	tab.Keys(Left + Backspace + Home + Delete + End + "?" + TabKey + "a" + Enter + "b" + Up + "c")
	tab.Holds(`$("#first").value === "oë: !?" && $("#second").value === "ac\nb"`)
	tab.Type("#second", "")
	tab.Keys(TabKey, Shift)
	tab.Holds(`$("#second").value === "" && document.activeElement.id === "first"`)
}

func screenshot(t *testing.T, tab *Tab) {
	tab.Resize(360, 500)
	tab.Run(`document.body.style.background = "#f00"`)
	path := filepath.Join(t.TempDir(), "shot.png")
	tab.Screenshot(path)
	content, err := os.ReadFile(path)
	check(t, err)
	picture, err := png.Decode(bytes.NewReader(content))
	check(t, err)
	if red, green, _, _ := picture.At(350, 490).RGBA(); picture.Bounds().Max != image.Pt(360, 500) || red != 0xffff || green != 0 {
		t.Errorf("the picture is %v, with a corner of %v", picture.Bounds(), picture.At(350, 490))
	}
}

func written(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func files(t *testing.T, tab *Tab) {
	tab.Run(`$("#files").onchange = async (e) => window.read = await Promise.all([...e.target.files].map((file) => file.text()))`)
	tab.SetFiles("#files", written(t, "a.txt", "one"), written(t, "b.txt", "two"))
	tab.Await(`window.read?.join() === "one,two"`)
	for range 2 {
		if name, content := tab.Download(func() { tab.Click("#save") }); name != "saved.pdf" || string(content) != "\x00\xff\n" {
			t.Errorf("downloaded %s: %q", name, content)
		}
	}
}

func frame(t *testing.T, tab *Tab) {
	address := Eval[string](tab, `location.href`)
	tab.Open(written(t, "outer.html", `<!doctype html><iframe style="margin: 900px 20px" src="`+address+`"></iframe>`))
	tab.Holds(`$("iframe").contentDocument === null`) // each file is an origin of its own, as it is for users
	inner := tab.Frame("iframe")
	inner.Type("#first", "inside")
	inner.Holds(`self !== top && $("#first").value === "inside"`)
}

func twoTabs(t *testing.T, tab *Tab) {
	tab.Run(`window.heard = {}; onstorage = (e) => heard.stored = e.newValue; localStorage.length;
		window.channel = new BroadcastChannel("c"); channel.onmessage = (e) => heard.posted = e.data;
		new Promise((held) => navigator.locks.request("lock", () => new Promise(() => held())))`)
	other := tab.browser.Tab(t)
	other.Open(Eval[string](tab, `location.href`))
	other.Run(`localStorage.shared = "s"; new BroadcastChannel("c").postMessage("p")`)
	tab.Await(`heard.stored === "s" && heard.posted === "p"`)
	other.Holds(`navigator.locks.request("lock", {ifAvailable: true}, (lock) => lock === null)`)
	tab.Close()
	other.Holds(`navigator.locks.request("lock", (lock) => lock !== null)`)
}

// worker unpacks and instantiates the smallest WebAssembly module.
func worker(_ *testing.T, tab *Tab) {
	tab.Holds(`const worker = new Worker(URL.createObjectURL(new Blob([%s]))); next(worker, "message").then((e) => e.data)`,
		`const packed = new Blob(["\0asm\x01\0\0\0"]).stream().pipeThrough(new CompressionStream("gzip"));
		new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().then(WebAssembly.instantiate)
			.then(({instance}) => postMessage(instance instanceof WebAssembly.Instance))`)
}

func faults(t *testing.T, tab *Tab) {
	tab.browser.report(t)
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer server.Close()
	for want, code := range map[string]string{
		"thrown":               `throw new Error("thrown")`,
		"rejected":             `Promise.reject(new Error("rejected"))`,
		"logged":               `console.error("logged")`,
		"in a worker":          `new Worker(URL.createObjectURL(new Blob(["throw new Error('in a worker')"])))`,
		"policy":               `new Image().src = "data:,"`,
		"asked for http://127": `fetch("` + server.URL + `", {mode: "no-cors"})`,
	} {
		if tab.Is(WebKit) && strings.HasPrefix(want, "asked") {
			continue // its driver shows no requests
		}
		tab.Run(`document.body.append(Object.assign(document.createElement("script"), {text: %s}))`, code)
		tab.until("the fault of "+code, func() bool {
			tab.Run(`0`) // WebKit tells of it only when it is asked
			return strings.Contains(strings.ToLower(strings.Join(tab.browser.Faults(), " ")), want)
		})
	}
	tab.Reload()
	tab.browser.Faults() // one cause may be told twice
}

func restarts(t *testing.T, b *Browser, page string) {
	reopen := func() *Tab {
		tab := b.Tab(t)
		tab.Open(page)
		return tab
	}
	reopen().Run(`localStorage.kept = "local"; inDatabase((things) => things.put("quit", 1))`)
	b.Restart()
	tab := reopen()
	tab.Holds(`inDatabase((things) => things.get(1)).then((thing) => thing === "quit" && localStorage.kept === "local")`)
	tab.Run(`onpagehide = () => localStorage.kept = "warned"; inDatabase((things) => things.put("killed", 1))`)
	b.Kill()
	b.Restart()
	reopen().Holds(`inDatabase((things) => things.get(1)).then((thing) => thing === "killed" && localStorage.kept === "local")`)
}
