package browser

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// window is what each protocol must do. A frame is named by the protocol's id, and the page itself by "".
type window interface {
	open(address string) error
	reload() error
	before(script string) error
	evaluate(frame, code string) (json.RawMessage, error)
	frameOf(frame, element string) (string, error)
	setFiles(frame, element string, paths []string) error
	mouse(button button, clicks int, path []Point) error
	press(key rune, held []Modifier) error
	resize(width, height int) error
	screenshot() ([]byte, error)
	close() error
}

// Tab is a page, or a frame in one. It has a window of its own, so it is never hidden.
type Tab struct {
	t       testing.TB
	browser *Browser
	window  window
	frame   string
	parent  *Tab   // of a frame
	iframe  string // the frame's selector in its parent
}

// Tab opens an empty tab, 800 by 720, that lasts as long as t. All of a browser's tabs share its storage.
func (b *Browser) Tab(t testing.TB) *Tab {
	t.Helper()
	window, err := b.program.newWindow()
	check(t, err)
	return b.tabIn(t, window)
}

// Is reports which browser the tab is in.
func (tab *Tab) Is(name string) bool { return tab.browser.Name == name }

// Another opens an empty tab that shares this one's storage.
func (tab *Tab) Another() *Tab {
	tab.t.Helper()
	return tab.browser.Tab(tab.t)
}

func (b *Browser) tabIn(t testing.TB, window window) *Tab {
	t.Helper()
	owner := b.program
	tab := &Tab{t: t, browser: b, window: window}
	t.Cleanup(func() {
		if b.program == owner {
			tab.Close()
		}
		b.report(t)
	})
	tab.Resize(800, 720)
	return tab
}

// Close closes the tab before its test ends.
func (tab *Tab) Close() {
	tab.t.Helper()
	if tab.window != nil {
		check(tab.t, tab.window.close())
		tab.window = nil
	}
}

// Open loads an absolute path or a URL.
func (tab *Tab) Open(address string) {
	tab.t.Helper()
	if filepath.IsAbs(address) {
		address = FileURL(address)
	}
	check(tab.t, tab.window.open(address))
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	check(tab.t, tab.window.reload())
}

// Back goes back to another address, which may differ only in its fragment.
func (tab *Tab) Back() {
	tab.t.Helper()
	from := Eval[string](tab, `setTimeout(() => history.back()); location.href`)
	// A page that comes out of the cache fires no load event, and one that is leaving cannot answer.
	arrived := tab.script(`location.href !== %s && document.readyState === "complete"`, from)
	tab.until("going back from "+from, func() bool {
		result, err := tab.window.evaluate("", arrived)
		return err == nil && string(result) == "true"
	})
}

// Before runs a script ahead of each later page's own.
func (tab *Tab) Before(script string) {
	tab.t.Helper()
	check(tab.t, tab.window.before(script))
}

// Resize sets the size of the viewport.
func (tab *Tab) Resize(width, height int) {
	tab.t.Helper()
	check(tab.t, tab.window.resize(width, height))
}

// Frame returns the page in an iframe, for scripts and input.
func (tab *Tab) Frame(selector string) *Tab {
	tab.t.Helper()
	frame, err := tab.window.frameOf(tab.frame, tab.script(`$(%s)`, selector))
	check(tab.t, err)
	return &Tab{t: tab.t, browser: tab.browser, window: tab.window, frame: frame, parent: tab, iframe: selector}
}

// Screenshot saves the viewport as a PNG.
func (tab *Tab) Screenshot(path string) {
	tab.t.Helper()
	picture, err := tab.window.screenshot()
	check(tab.t, err)
	check(tab.t, os.WriteFile(path, picture, 0o600))
}

// SetFiles chooses files in a file input.
func (tab *Tab) SetFiles(selector string, paths ...string) {
	tab.t.Helper()
	check(tab.t, tab.window.setFiles(tab.frame, tab.script(`$(%s)`, selector), paths))
}

// Download returns the file that an action makes the browser save.
func (tab *Tab) Download(action func()) (name string, content []byte) {
	tab.t.Helper()
	action()
	tab.until("a download", func() bool {
		tab.Run(`0`) // WebKit tells of it only when it is asked
		return len(tab.browser.downloads) > 0
	})
	path := <-tab.browser.downloads
	content, err := os.ReadFile(path)
	check(tab.t, err)
	check(tab.t, os.Remove(path)) // or the next of that name would be numbered
	return filepath.Base(path), content
}
