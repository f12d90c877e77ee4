// Package browser runs one test in Chromium, Firefox and WebKit.
// An uncaught error, a console error, or a request that is not file:, data: or blob: fails the test.
package browser

import (
	"context"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"binarybook/testdata/need"
)

// patience only bounds a test that has gone wrong.
const patience = 60 * time.Second

// program is a running browser.
type program interface {
	newWindow() (window, error)
	quit() error
	kill()
}

// Browser is one of the three, with a profile of its own.
type Browser struct {
	Name      string // "chromium", "firefox-esr" or WebKit
	t         testing.TB
	path      string
	home      string
	program   program
	downloads chan string // the paths of finished downloads
	mutex     sync.Mutex
	faults    []string
}

// Each runs a test or a benchmark once in each browser.
func Each[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, test func(T, *Browser)) {
	for _, name := range []string{"chromium", "firefox-esr", WebKit} {
		t.Run(name, func(t T) { test(t, Start(t, name)) })
	}
}

// Start starts a browser that lasts as long as the test.
func Start(t testing.TB, name string) *Browser {
	t.Helper()
	b := &Browser{Name: name, t: t, path: need.Program(t, name), home: t.TempDir(), downloads: make(chan string, 100)}
	t.Cleanup(func() {
		b.Kill()
		b.report(t)
	})
	b.Restart()
	return b
}

// Restart quits the browser as a user would, unless it was killed, and starts it with the same profile. Its tabs are gone.
func (b *Browser) Restart() {
	b.t.Helper()
	if b.program != nil {
		check(b.t, b.program.quit())
		b.Kill()
	}
	start := map[string]func(*Browser) (program, error){"chromium": startChromium, "firefox-esr": startFirefox, WebKit: startWebKit}[b.Name]
	var err error
	b.program, err = start(b)
	check(b.t, err)
}

// Kill ends the browser with no chance to save, as a crash does.
func (b *Browser) Kill() {
	if b.program != nil {
		b.program.kill()
		b.program = nil
	}
}

// Faults returns what has gone wrong since the last call, which then does not fail the test.
func (b *Browser) Faults() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	faults := b.faults
	b.faults = nil
	return faults
}

func (b *Browser) report(t testing.TB) {
	for _, fault := range b.Faults() {
		t.Error(fault)
	}
}

func (b *Browser) fault(text string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.faults = append(b.faults, text)
}

func (b *Browser) requested(address string) {
	if !slices.Contains([]string{"file", "data", "blob"}, schemeOf(address)) {
		b.fault("the page asked for " + address)
	}
}

func (b *Browser) profile() string        { return filepath.Join(b.home, "profile") }
func (b *Browser) downloadFolder() string { return filepath.Join(b.home, "downloads") }

// environment keeps the browser's caches and leftovers out of the user's home.
func (b *Browser) environment() []string {
	return []string{"HOME=" + b.home, "XDG_CONFIG_HOME=" + b.home, "XDG_CACHE_HOME=" + b.home}
}

// FileURL returns the address of a file, to which a #fragment can be added.
func FileURL(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

func schemeOf(address string) string {
	scheme, _, _ := strings.Cut(address, ":")
	return scheme
}

func bounded(parent context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(parent, patience)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
