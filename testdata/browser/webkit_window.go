package browser

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

type webKitWindow struct {
	*webKit
	handle string
}

// watching notes a page's faults and downloads, of which the driver tells nothing. The browser itself would ask where to save.
const watching = `if (!window.watched) {
	const blobs = new Map(), {createObjectURL} = URL, note = (event) => watched.push(event);
	window.watched = [];
	URL.createObjectURL = (blob) => { const address = createObjectURL(blob); blobs.set(address, blob); return address };
	const save = ({download, href}) => Object.assign(new FileReader(), {
		onload() { note({name: download, content: this.result.slice(this.result.lastIndexOf(",") + 1)}) },
	}).readAsDataURL(blobs.get(href));
	HTMLAnchorElement.prototype.click = function () { save(this) };
	addEventListener("error", (e) => note({fault: e.message}));
	addEventListener("unhandledrejection", (e) => note({fault: String(e.reason)}));
	addEventListener("securitypolicyviolation", (e) => note({fault: "the page's policy blocks " + e.blockedURI}));
	console.error = (...words) => note({fault: words.join(" ")});
}`

// command sends a command that is about this window.
func (w *webKitWindow) command(method, path string, params object, into any) error {
	if w.current != w.handle {
		w.current = w.handle
		if err := w.call("POST", "/window", object{"handle": w.handle}, nil); err != nil {
			return err
		}
	}
	return w.call(method, path, params, into)
}

func (w *webKitWindow) load(path string, params object) error {
	if err := w.command("POST", path, params, nil); err != nil {
		return err
	}
	return w.run("", watching, nil)
}

func (w *webKitWindow) open(address string) error { return w.load("/url", object{"url": address}) }
func (w *webKitWindow) reload() error             { return w.load("/refresh", object{}) }
func (w *webKitWindow) close() error              { return w.command("DELETE", "/window", nil, nil) }
func (w *webKitWindow) before(string) error       { return errors.ErrUnsupported }

func (w *webKitWindow) resize(width, height int) error {
	var trim []int
	if err := w.run("", `return [outerWidth - innerWidth, outerHeight - innerHeight]`, &trim); err != nil {
		return err
	}
	return w.command("POST", "/window/rect", object{"width": width + trim[0], "height": height + trim[1]}, nil)
}

func (w *webKitWindow) screenshot() (picture []byte, err error) {
	return picture, w.command("GET", "/screenshot", nil, &picture)
}

// run calls a function's body, in a frame that is named by its element.
func (w *webKitWindow) run(frame, body string, into any) error {
	if frame != "" {
		if err := w.command("POST", "/frame", object{"id": json.RawMessage(frame)}, nil); err != nil {
			return err
		}
		defer func() { _ = w.command("POST", "/frame", object{"id": nil}, nil) }() // or else the next command fails
	}
	return w.command("POST", "/execute/sync", object{"script": body, "args": []any{}}, into)
}

// valueOf returns the value of a block's last statement. The pages forbid eval, so each place after a semicolon or a brace is tried
// as the start of that statement, until the whole compiles. Then is what to make of the value.
func (w *webKitWindow) valueOf(frame, block, then string) (value json.RawMessage, err error) {
	var reply struct {
		Value  json.RawMessage
		Thrown string
	}
	code := strings.TrimRight(block[1:len(block)-1], "; \n")
	for start := len(code); start > 0; {
		start = strings.LastIndexAny(code[:start-1], ";}") + 1
		head, last := code[:start], code[start:]
		if start == 0 { // it ends in no expression
			head, last = code, "0"
		}
		body := watching + "return (async () => {" + head + "\nreturn (" + last + ")})()" +
			".then((value) => ({value: " + then + "}), (error) => ({thrown: String(error)}))"
		if err = w.run(frame, body, &reply); err == nil || !strings.Contains(err.Error(), "javascript error") {
			break
		}
	}
	if reply.Thrown != "" {
		err = errors.New(reply.Thrown)
	}
	return reply.Value, err
}

func (w *webKitWindow) evaluate(frame, code string) (json.RawMessage, error) {
	var reply struct {
		Result  string
		Watched []struct {
			Fault, Name string
			Content     []byte
		}
	}
	value, err := w.valueOf(frame, code, `{result: JSON.stringify(value) ?? "null", watched: watched.splice(0)}`)
	if err == nil {
		err = json.Unmarshal(value, &reply)
	}
	for _, event := range reply.Watched {
		if path := filepath.Join(w.browser.downloadFolder(), event.Name); event.Name != "" {
			err = errors.Join(err, os.WriteFile(path, event.Content, 0o600))
			w.browser.downloads <- path
		} else {
			w.browser.fault(event.Fault)
		}
	}
	return json.RawMessage(reply.Result), err
}

func (w *webKitWindow) frameOf(frame, element string) (string, error) {
	reference, err := w.valueOf(frame, element, "value")
	return string(reference), err
}

func (w *webKitWindow) setFiles(frame, element string, paths []string) error {
	var reference map[string]string
	value, err := w.valueOf(frame, element, "value")
	if err == nil {
		err = json.Unmarshal(value, &reference)
	}
	for _, id := range reference {
		err = w.command("POST", "/element/"+id+"/value", object{"text": strings.Join(paths, "\n")}, nil)
	}
	return err
}

func (w *webKitWindow) perform(device string, actions []object) error {
	return w.command("POST", "/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

// mouse holds Ctrl for the right button, as on a Mac, since the driver never lets go of that button.
func (w *webKitWindow) mouse(pressed button, clicks int, path []Point) error {
	if pressed == leftButton {
		return w.perform("pointer", mouseActions(pressed, clicks, path))
	}
	return errors.Join(w.perform("key", []object{{"type": "keyDown", "value": Ctrl}}), w.mouse(leftButton, clicks, path),
		w.perform("key", []object{{"type": "keyUp", "value": Ctrl}}))
}

func (w *webKitWindow) press(key rune, held []Modifier) error {
	return w.perform("key", keyActions(key, held))
}
