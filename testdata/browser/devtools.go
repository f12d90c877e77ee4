package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// PrivateTab opens a tab with storage and faults of its own, so that tests can share a browser in parallel. Chromium only.
func (b *Browser) PrivateTab(t testing.TB) *Tab {
	t.Helper()
	shared, ok := b.program.(*chromium)
	if !ok {
		t.Fatalf("%s has no private tabs", b.Name)
	}
	private := &Browser{Name: b.Name, t: t}
	window, err := openChromiumWindow(shared.ctx, private, chromedp.WithNewBrowserContext())
	check(t, err)
	private.program = &chromium{private, window.ctx, window.cancel}
	return private.tabIn(t, window)
}

// DevTools calls a method of Chromium's protocol, for what Firefox cannot simulate or report. The result may be nil.
func (tab *Tab) DevTools(method string, params map[string]any, result any) {
	tab.t.Helper()
	window, ok := tab.window.(*chromiumWindow)
	if !ok {
		tab.t.Fatalf("%s has no %s", tab.browser.Name, method)
	}
	check(tab.t, window.call(method, params, result))
}
