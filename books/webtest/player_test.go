//go:build !js

package webtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/testdata/browser"
)

// player is the player in a tab, and what a reader does and sees there.
type player struct {
	*testing.T
	*browser.Tab
}

// object is the parameters of a call to DevTools.
type object = map[string]any

func playerIn(t *testing.T, tab *browser.Tab) *player {
	t.Helper()
	tab.Resize(480, 720) // small, because every frame is drawn in software
	return &player{t, tab}
}

// Run runs a script, not a subtest.
func (b *player) Run(code string, args ...any) {
	b.Helper()
	b.Tab.Run(code, args...)
}

func (b *player) phone() {
	b.Helper()
	b.DevTools("Emulation.setDeviceMetricsOverride", object{"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": true}, nil)
	b.DevTools("Emulation.setTouchEmulationEnabled", object{"enabled": true}, nil)
}

func (b *player) systemTheme(theme string) {
	b.Helper()
	b.DevTools("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": theme}}}, nil)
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

func (b *player) elapse(d time.Duration) {
	b.Helper()
	b.Run(`elapse(%s)`, d.Milliseconds())
}

// play opens a page with time standing still.
func (b *player) play(path string) {
	b.Helper()
	b.Before(webStillTime)
	b.Open(path)
}

func (b *player) same(what, got, want string) {
	b.Helper()
	if got != want {
		b.Fatalf("%s:\n got %q\nwant %q", what, got, want)
	}
}

// shows checks the texts of the visible elements that match, joined by bars.
func (b *player) shows(selector, want string) {
	b.Helper()
	b.same(selector, browser.Eval[string](b.Tab,
		`$$(%s).filter((e) => (e.closest("select") ?? e).checkVisibility({visibilityProperty: true})).map((e) => e.textContent).join("|")`,
		selector), want)
}

const readBoard = `$$("#board [role=row]").map((row) => [...row.children]
	.map((c) => c.matches(".one") ? 1 : c.matches(".zero") ? 0 : ".").join("")).join("/")`

// board returns the rows, joined by slashes.
func (b *player) board() string {
	b.Helper()
	return browser.Eval[string](b.Tab, readBoard)
}

func (b *player) boardIs(want string) {
	b.Helper()
	b.same("the board", b.board(), want)
}

func (b *player) rowIs(number int, want string) {
	b.Helper()
	b.same(fmt.Sprint("row ", number), strings.Split(b.board(), "/")[number-1], want)
}

// marked checks which cells match a selector, by their names in any order.
func (b *player) marked(selector string, want ...string) {
	b.Helper()
	got := browser.Eval[[]string](b.Tab, `$$("#board " + %s).map((c) => c.ariaLabel.split(":")[0])`, selector)
	want = strings.Fields(strings.Join(want, " "))
	slices.Sort(got)
	slices.Sort(want)
	b.same("cells that are "+selector, strings.Join(got, " "), strings.Join(slices.Compact(want), " "))
}

// style returns a property of an element, or of its pseudo-element, as it is drawn.
func (b *player) style(selector, pseudo, property string) string {
	b.Helper()
	return browser.Eval[string](b.Tab, `getComputedStyle($(%s), %s).getPropertyValue(%s)`, selector, pseudo, property)
}
