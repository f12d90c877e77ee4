package browser

import (
	"cmp"
	"encoding/json"
	"errors"
)

type firefoxWindow struct {
	*bidi
	context string
}

// command sends a command that is about this window.
func (w *firefoxWindow) command(method string, params object) error {
	params["context"] = w.context
	return w.call(method, params, nil)
}

func (w *firefoxWindow) open(address string) error {
	return w.command("browsingContext.navigate", object{"url": address, "wait": "complete"})
}

func (w *firefoxWindow) reload() error {
	return w.command("browsingContext.reload", object{"wait": "complete"})
}

func (w *firefoxWindow) close() error { return w.command("browsingContext.close", object{}) }

func (w *firefoxWindow) before(script string) error {
	return w.call("script.addPreloadScript", object{"functionDeclaration": "() => {" + script + "\n}", "contexts": []string{w.context}}, nil)
}

func (w *firefoxWindow) resize(width, height int) error {
	return w.command("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}})
}

func (w *firefoxWindow) screenshot() ([]byte, error) {
	var shot struct{ Data []byte }
	err := w.call("browsingContext.captureScreenshot", object{"context": w.context}, &shot)
	return shot.Data, err
}

// remoteValue is a plain value, or a handle on an object.
type remoteValue struct {
	Handle, SharedID string
	Value            json.RawMessage
}

func (w *firefoxWindow) script(method, frame string, params object) (remoteValue, error) {
	params["target"], params["awaitPromise"], params["resultOwnership"] = object{"context": cmp.Or(frame, w.context)}, true, "root"
	params["serializationOptions"] = object{"maxObjectDepth": 0}
	var reply struct {
		Result           remoteValue
		ExceptionDetails *struct{ Text string }
	}
	err := w.call(method, params, &reply)
	if reply.ExceptionDetails != nil {
		err = errors.New(reply.ExceptionDetails.Text)
	}
	return reply.Result, err
}

// apply calls a function on the value of some code, if that is an object.
func (w *firefoxWindow) apply(frame, code, function string) (result remoteValue, applied bool, err error) {
	result, err = w.script("script.evaluate", frame, object{"expression": code})
	if err != nil || result.Handle == "" {
		return result, false, err
	}
	result, err = w.script("script.callFunction", frame,
		object{"functionDeclaration": function, "arguments": []object{{"handle": result.Handle}}})
	return result, true, err
}

func (w *firefoxWindow) evaluate(frame, code string) (json.RawMessage, error) {
	result, applied, err := w.apply(frame, code, `(value) => JSON.stringify(value) ?? "null"`)
	if err != nil || !applied {
		return result.Value, err
	}
	var text string
	err = json.Unmarshal(result.Value, &text)
	return json.RawMessage(text), err
}

func (w *firefoxWindow) frameOf(frame, element string) (string, error) {
	result, _, err := w.apply(frame, element, `(iframe) => iframe.contentWindow`)
	if err != nil {
		return "", err
	}
	var inner struct{ Context string }
	err = json.Unmarshal(result.Value, &inner)
	return inner.Context, err
}

func (w *firefoxWindow) setFiles(frame, element string, paths []string) error {
	input, err := w.script("script.evaluate", frame, object{"expression": element})
	if err != nil {
		return err
	}
	return w.call("input.setFiles",
		object{"context": cmp.Or(frame, w.context), "element": object{"sharedId": input.SharedID}, "files": paths}, nil)
}

func (w *firefoxWindow) perform(device string, actions []object) error {
	return w.command("input.performActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (w *firefoxWindow) mouse(pressed button, clicks int, path []Point) error {
	return w.perform("pointer", mouseActions(pressed, clicks, path))
}

func (w *firefoxWindow) press(key rune, held []Modifier) error {
	return w.perform("key", keyActions(key, held))
}
