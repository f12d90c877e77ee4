//go:build !js

package webtest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"binarybook/testdata/need"
)

// webPatience only bounds a test that has gone wrong.
const webPatience = 30 * time.Second

// webChromium starts a browser that lasts as long as the test.
func webChromium(t *testing.T) context.Context {
	t.Helper()
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(need.Program(t, "chromium")), chromedp.Flag("no-sandbox", os.Getuid() == 0)}
	for _, flag := range strings.Fields("headless disable-gpu disable-quic no-first-run disable-background-networking " +
		"disable-component-update disable-sync disable-dev-shm-usage disable-smooth-scrolling") {
		options = append(options, chromedp.Flag(flag, true))
	}
	// Each new window would load the pages of its address bar, which costs more than most tests,
	// and each input would wait for a frame.
	options = append(options, chromedp.Flag("disable-features",
		"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,DeferRendererTasksAfterInput"))
	// Given no user-data-dir, the allocator makes a fresh one and removes it.
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// browser is one tab. A script error, a breach of the page's policy or a request for anything but the page fails its test.
type browser struct {
	*testing.T
	tab context.Context
}

// webTab opens a tab in a window of its own.
func webTab(t *testing.T, parent context.Context, options ...chromedp.ContextOption) *browser {
	t.Helper()
	var mutex sync.Mutex
	var faults []string
	listen := func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, fmt.Sprint("the script threw ", e.ExceptionDetails.Exception.Description))
		case *log.EventEntryAdded:
			if e.Entry.Level == "error" {
				faults = append(faults, e.Entry.Text)
			}
		case *network.EventRequestWillBeSent:
			isPage := e.Type == "Document" && strings.HasPrefix(e.Request.URL, "file:")
			if !isPage && !strings.HasPrefix(e.Request.URL, "data:") {
				faults = append(faults, "the page asked for "+e.Request.URL)
			}
		}
	}
	tab, cancel := chromedp.NewContext(parent, append(options, chromedp.WithListener(listen))...)
	t.Cleanup(func() {
		cancel()
		mutex.Lock()
		defer mutex.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	if err := chromedp.Do(tab); err != nil {
		t.Fatal(err)
	}
	b := &browser{t, tab}
	b.resize(480, 720) // small, because every frame is drawn in software
	return b
}

func webRun[T any](b *browser, action chromedp.Action[T]) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.tab, webPatience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func webCall[P, R any](b *browser, command cdp.Command[P, R], params P) R {
	b.Helper()
	return webRun(b, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// webEval evaluates JavaScript, in which $ and $$ select one and all. The arguments go in as JSON, at each %s.
func webEval[T any](b *browser, code string, args ...any) T {
	b.Helper()
	for _, arg := range args {
		text, err := json.Marshal(arg)
		if err != nil {
			b.Fatal(err)
		}
		code = strings.Replace(code, "%s", string(text), 1)
	}
	const prelude = `const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];`
	return webRun(b, chromedp.Evaluate[T]("{"+prelude+code+"}"))
}

func (b *browser) run(code string, args ...any) {
	b.Helper()
	webEval[chromedp.Void](b, code, args...)
}

// before runs a script ahead of each page's own.
func (b *browser) before(script string) page.ScriptIdentifier {
	b.Helper()
	return webCall(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}).Identifier
}

// webStillTime lets time pass only by elapse, so that a slow machine cannot turn a tap into a long press.
const webStillTime = `{
	let now = 0, last = 0;
	const timers = new Map();
	performance.now = () => now;
	window.setTimeout = (act, delay) => (timers.set(++last, {act, due: now + delay}), last);
	window.clearTimeout = (id) => timers.delete(id);
	window.elapse = (milliseconds) => {
		now += milliseconds;
		for (const [id, {act, due}] of timers) if (due <= now) timers.delete(id), act();
	};
}`

func (b *browser) elapse(d time.Duration) {
	b.Helper()
	b.run(`elapse(%s)`, d.Milliseconds())
}

func (b *browser) open(path string) {
	b.Helper()
	webRun(b, chromedp.Navigate((&url.URL{Scheme: "file", Path: path}).String()))
}

// play opens a page with time standing still.
func (b *browser) play(path string) {
	b.Helper()
	b.before(webStillTime)
	b.open(path)
}

func (b *browser) reload() {
	b.Helper()
	webRun(b, chromedp.Reload())
}

func (b *browser) resize(width, height int64) {
	b.Helper()
	webRun(b, chromedp.EmulateViewport(width, height))
}

func (b *browser) phone() {
	b.Helper()
	webRun(b, chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (b *browser) systemTheme(theme string) {
	b.Helper()
	webCall(b, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
}

// await polls until a JavaScript condition holds.
func (b *browser) await(condition string, args ...any) {
	b.Helper()
	for deadline := time.Now().Add(webPatience); !webEval[bool](b, condition, args...); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("never true: %s %v", condition, args)
		}
	}
}

func (b *browser) holds(condition string, args ...any) {
	b.Helper()
	if !webEval[bool](b, condition, args...) {
		b.Errorf("not true: %s %v", condition, args)
	}
}

func (b *browser) same(what, got, want string) {
	b.Helper()
	if got != want {
		b.Fatalf("%s:\n got %q\nwant %q", what, got, want)
	}
}

// shows checks the texts of the visible elements that match, joined by bars.
func (b *browser) shows(selector, want string) {
	b.Helper()
	b.same(selector, webEval[string](b,
		`$$(%s).filter((e) => (e.closest("select") ?? e).checkVisibility({visibilityProperty: true})).map((e) => e.textContent).join("|")`,
		selector), want)
}

// board returns the rows, joined by slashes.
func (b *browser) board() string {
	b.Helper()
	return webEval[string](b,
		`$$("#board [role=row]").map((row) => [...row.children]`+
			`.map((c) => c.matches(".one") ? 1 : c.matches(".zero") ? 0 : ".").join("")).join("/")`)
}

func (b *browser) boardIs(want string) {
	b.Helper()
	b.same("the board", b.board(), want)
}

func (b *browser) rowIs(number int, want string) {
	b.Helper()
	b.same(fmt.Sprint("row ", number), strings.Split(b.board(), "/")[number-1], want)
}

// marked checks which cells match a selector, by their names in any order.
func (b *browser) marked(selector string, want ...string) {
	b.Helper()
	got := webEval[[]string](b, `$$("#board " + %s).map((c) => c.ariaLabel.split(":")[0])`, selector)
	want = strings.Fields(strings.Join(want, " "))
	slices.Sort(got)
	slices.Sort(want)
	b.same("cells that are "+selector, strings.Join(got, " "), strings.Join(slices.Compact(want), " "))
}

// style returns a property of an element, or of its pseudo-element, as it is drawn.
func (b *browser) style(selector, pseudo, property string) string {
	b.Helper()
	return webEval[string](b, `getComputedStyle($(%s), %s).getPropertyValue(%s)`, selector, pseudo, property)
}
