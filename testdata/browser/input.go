package browser

import (
	"cmp"
	"slices"
	"strings"
)

// Keys that type nothing, by WebDriver's codes. Join them with text: tab.Keys("12" + browser.Enter).
const (
	Backspace = "\ue003"
	TabKey    = "\ue004"
	Enter     = "\ue006"
	Escape    = "\ue00c"
	End       = "\ue010"
	Home      = "\ue011"
	Left      = "\ue012"
	Up        = "\ue013"
	Right     = "\ue014"
	Down      = "\ue015"
	Delete    = "\ue017"
)

// Modifier is a key that is held down.
type Modifier string

// The modifiers.
const (
	Shift Modifier = "\ue008"
	Ctrl  Modifier = "\ue009"
	Alt   Modifier = "\ue00a"
)

type button int

const (
	leftButton  button = 0
	rightButton button = 2
)

// Point is a place in the window.
type Point struct{ X, Y float64 }

// Keys presses each key in turn, wherever the focus is.
func (tab *Tab) Keys(keys string, held ...Modifier) {
	tab.t.Helper()
	for _, key := range keys {
		check(tab.t, tab.window.press(key, held))
	}
}

// Type clicks a field, and types over what it holds.
func (tab *Tab) Type(selector, text string) {
	tab.t.Helper()
	tab.Click(selector)
	tab.Keys("a", Ctrl)
	tab.Keys(cmp.Or(strings.ReplaceAll(text, "\n", Enter), Backspace))
}

// Click clicks the middle of an element.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Drag(selector)
}

// DoubleClick clicks twice where the middle of an element is at first. A busy Firefox may take it for two single clicks.
func (tab *Tab) DoubleClick(selector string) {
	tab.t.Helper()
	check(tab.t, tab.window.mouse(leftButton, 2, tab.middles(selector)))
}

// RightClick is Click with the other button.
func (tab *Tab) RightClick(selector string) {
	tab.t.Helper()
	check(tab.t, tab.window.mouse(rightButton, 1, tab.middles(selector)))
}

// Drag presses on the first element, moves through the others, and lets go. They must all be in view together.
func (tab *Tab) Drag(selectors ...string) {
	tab.t.Helper()
	check(tab.t, tab.window.mouse(leftButton, 1, tab.middles(selectors...)))
}

// Middle scrolls to an element, and returns where it is in the window.
func (tab *Tab) Middle(selector string) Point {
	tab.t.Helper()
	return tab.middles(selector)[0]
}

// middles scrolls to some elements, and returns where they are in the window.
func (tab *Tab) middles(selectors ...string) []Point {
	tab.t.Helper()
	points := Eval[[]Point](tab, `const elements = %s.map((selector) => {
			if (!$(selector)?.checkVisibility({visibilityProperty: true})) throw new Error(selector + " is not shown");
			$(selector).scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
			return $(selector);
		});
		elements.map((e) => e.getBoundingClientRect()).map((r) => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))`, selectors)
	for frame := tab; frame.parent != nil; frame = frame.parent {
		corner := Eval[Point](frame.parent,
			`const e = $(%s); e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect();
			({X: r.x + e.clientLeft, Y: r.y + e.clientTop})`, frame.iframe)
		for i, at := range points {
			points[i] = Point{at.X + corner.X, at.Y + corner.Y}
		}
	}
	return points
}

// mouseActions and keyActions are in WebDriver's form.
func mouseActions(pressed button, clicks int, path []Point) (actions []object) {
	for _, at := range path {
		actions = append(actions, object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)})
	}
	down, up := object{"type": "pointerDown", "button": pressed}, object{"type": "pointerUp", "button": pressed}
	actions = append(slices.Insert(actions, 1, down), up)
	return append(actions, slices.Repeat([]object{down, up}, clicks-1)...)
}

func keyActions(key rune, held []Modifier) []object {
	actions := []object{{"type": "keyDown", "value": string(key)}, {"type": "keyUp", "value": string(key)}}
	for _, modifier := range held {
		actions = slices.Concat([]object{{"type": "keyDown", "value": modifier}}, actions, []object{{"type": "keyUp", "value": modifier}})
	}
	return actions
}
