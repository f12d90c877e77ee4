package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type chromiumWindow struct {
	browser  *Browser
	ctx      context.Context
	cancel   context.CancelFunc
	contexts sync.Map // where each frame's scripts run
}

func (w *chromiumWindow) listen(event any) {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		w.browser.fault(thrown(e.ExceptionDetails).Error())
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" || e.Type == "assert" {
			var words []string
			for _, arg := range e.Args {
				words = append(words, cmp.Or(arg.Description, string(arg.Value)))
			}
			w.browser.fault(strings.Join(words, " "))
		}
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			w.browser.fault(e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		w.browser.requested(e.Request.URL)
	case *runtime.EventExecutionContextCreated:
		var about struct {
			FrameID   string
			IsDefault bool
		}
		if json.Unmarshal(e.Context.AuxData, &about) == nil && about.IsDefault {
			w.contexts.Store(about.FrameID, e.Context.ID)
		}
	}
}

func thrown(details *runtime.ExceptionDetails) error {
	if details.Exception == nil {
		return errors.New(details.Text)
	}
	return errors.New(details.Text + " " + cmp.Or(details.Exception.Description, string(details.Exception.Value)))
}

func (w *chromiumWindow) do(action chromedp.Action[chromedp.Void]) error {
	ctx, cancel := bounded(w.ctx)
	defer cancel()
	return chromedp.Do(ctx, action)
}

func (w *chromiumWindow) call(method string, params object, result any) error {
	return w.do(chromedp.Func(func(ctx context.Context, t *chromedp.Target) error { return t.Call(ctx, method, params, result) }))
}

func (w *chromiumWindow) open(address string) error { return w.do(chromedp.Navigate(address)) }
func (w *chromiumWindow) reload() error             { return w.do(chromedp.Reload()) }

func (w *chromiumWindow) close() error {
	w.cancel()
	return nil
}

func (w *chromiumWindow) before(script string) error {
	return w.call("Page.addScriptToEvaluateOnNewDocument", object{"source": script}, nil)
}

func (w *chromiumWindow) resize(width, height int) error {
	return w.do(chromedp.EmulateViewport(int64(width), int64(height)))
}

func (w *chromiumWindow) screenshot() ([]byte, error) {
	var shot struct {
		Data []byte `json:"data"`
	}
	err := w.call("Page.captureScreenshot", object{}, &shot)
	return shot.Data, err
}

func (w *chromiumWindow) remote(frame, code string, byValue bool) (*runtime.RemoteObject, error) {
	params := object{"expression": code, "awaitPromise": true, "returnByValue": byValue}
	if id, ok := w.contexts.Load(frame); ok && frame != "" {
		params["contextId"] = id
	} else if frame != "" {
		return nil, errors.New("the frame has not loaded, or is in another process")
	}
	var reply runtime.EvaluateResult
	if err := w.call("Runtime.evaluate", params, &reply); err != nil {
		return nil, err
	} else if reply.ExceptionDetails != nil {
		return nil, thrown(reply.ExceptionDetails)
	}
	return reply.Result, nil
}

func (w *chromiumWindow) evaluate(frame, code string) (json.RawMessage, error) {
	result, err := w.remote(frame, code, true)
	if err != nil {
		return nil, err
	}
	return json.RawMessage(result.Value), nil
}

func (w *chromiumWindow) frameOf(frame, element string) (string, error) {
	iframe, err := w.remote(frame, element, false)
	if err != nil {
		return "", err
	}
	var reply dom.DescribeNodeResult
	if err := w.call("DOM.describeNode", object{"objectId": iframe.ObjectID}, &reply); err != nil {
		return "", err
	}
	return string(reply.Node.FrameID), nil
}

func (w *chromiumWindow) setFiles(frame, element string, paths []string) error {
	input, err := w.remote(frame, element, false)
	if err != nil {
		return err
	}
	return w.call("DOM.setFileInputFiles", object{"objectId": input.ObjectID, "files": paths}, nil)
}

func (w *chromiumWindow) mouse(pressed button, clicks int, path []Point) error {
	name := map[button]string{leftButton: "left", rightButton: "right"}[pressed]
	var err error
	nth := 1
	send := func(event, button string, at Point) {
		if err == nil {
			err = w.call("Input.dispatchMouseEvent", object{"type": event, "button": button, "x": at.X, "y": at.Y, "clickCount": nth}, nil)
		}
	}
	send("mouseMoved", "none", path[0])
	send("mousePressed", name, path[0])
	for _, at := range path[1:] {
		send("mouseMoved", name, at)
	}
	send("mouseReleased", name, path[len(path)-1])
	for nth = 2; nth <= clicks; nth++ {
		send("mousePressed", name, path[len(path)-1])
		send("mouseReleased", name, path[len(path)-1])
	}
	return err
}

var chromiumKeys = strings.NewReplacer(Backspace, kb.Backspace, TabKey, kb.Tab, Enter, kb.Enter, Escape, kb.Escape, End, kb.End,
	Home, kb.Home, Left, kb.ArrowLeft, Up, kb.ArrowUp, Right, kb.ArrowRight, Down, kb.ArrowDown, Delete, kb.Delete)

func (w *chromiumWindow) press(pressed rune, held []Modifier) error {
	key := cmp.Or(kb.Keys[[]rune(chromiumKeys.Replace(string(pressed)))[0]], &kb.Key{Key: string(pressed), Text: string(pressed)})
	var modifiers kb.Modifier
	for _, modifier := range held {
		modifiers |= map[Modifier]kb.Modifier{Shift: kb.ModifierShift, Ctrl: kb.ModifierCtrl, Alt: kb.ModifierAlt}[modifier]
	}
	event := object{"type": "keyDown", "key": key.Key, "code": key.Code, "windowsVirtualKeyCode": key.Windows, "modifiers": int(modifiers)}
	if modifiers&^kb.ModifierShift == 0 {
		event["text"] = key.Text
	}
	if err := w.call("Input.dispatchKeyEvent", event, nil); err != nil {
		return err
	}
	event["type"], event["text"] = "keyUp", ""
	return w.call("Input.dispatchKeyEvent", event, nil)
}
