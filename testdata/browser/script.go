package browser

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// Eval returns the value of the code's last statement, by way of JSON, and awaits it if it is a promise.
// In the code $ and $$ select one and all. The arguments go in as JSON, at each %s.
func Eval[T any](tab *Tab, code string, args ...any) (value T) {
	tab.t.Helper()
	result, err := tab.window.evaluate(tab.frame, tab.script(code, args...))
	if err == nil && len(result) > 0 {
		err = json.Unmarshal(result, &value)
	}
	if err != nil {
		tab.t.Fatalf("%s %v: %v", code, args, err)
	}
	return value
}

// Run is Eval for code whose value does not matter.
func (tab *Tab) Run(code string, args ...any) {
	tab.t.Helper()
	Eval[any](tab, code, args...)
}

// Holds checks a condition.
func (tab *Tab) Holds(condition string, args ...any) {
	tab.t.Helper()
	if !Eval[bool](tab, condition, args...) {
		tab.t.Errorf("not true: %s %v", condition, args)
	}
}

// Await polls until a condition holds.
func (tab *Tab) Await(condition string, args ...any) {
	tab.t.Helper()
	tab.until(fmt.Sprint(condition, " ", args), func() bool { return Eval[bool](tab, condition, args...) })
}

func (tab *Tab) until(what string, done func() bool) {
	tab.t.Helper()
	const brief, longest = 10 * time.Millisecond, 80 * time.Millisecond // asking takes time from the browser
	for start := time.Now(); !done(); time.Sleep(min(longest, brief+time.Since(start)/5)) {
		if time.Since(start) > patience {
			tab.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (tab *Tab) script(code string, args ...any) string {
	tab.t.Helper()
	script := `{const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];`
	for _, arg := range args {
		text, err := json.Marshal(arg)
		check(tab.t, err)
		head, rest, found := strings.Cut(code, "%s")
		if !found {
			tab.t.Fatalf("the code has no place for %s", text)
		}
		script, code = script+head+string(text), rest
	}
	return script + code + "\n}"
}
