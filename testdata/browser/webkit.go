package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"binarybook/testdata/need"
)

// WebKit names Safari's engine, as GTK has it. Its driver speaks plain WebDriver, which can do less than the others' protocols:
// storage does not outlast [Browser.Restart], there is no [Tab.Before], a window is at least 447 wide,
// and faults are seen only once a page has loaded.
const WebKit = "WebKitWebDriver"

type webKit struct {
	browser *Browser
	address string // of the driver, and then of its session
	current string // the window that commands go to
	stop    context.CancelFunc
	ended   chan struct{}
}

func startWebKit(b *Browser) (program, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0") // the driver cannot choose a port
	if err != nil {
		return nil, err
	}
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	ctx, stop := context.WithCancel(context.Background())
	w := &webKit{browser: b, address: "http://127.0.0.1:" + port, stop: stop, ended: make(chan struct{})}
	cmd := exec.CommandContext(ctx, need.Program(b.t, "xvfb-run"), "-a", "-s", "-screen 0 1600x1200x24", b.path, "--port="+port)
	cmd.Env = slices.Concat(os.Environ(), b.environment(), []string{"TMPDIR=" + b.home, "WEBKIT_DISABLE_COMPOSITING_MODE=1"})
	tether(cmd)
	err = errors.Join(free.Close(), os.MkdirAll(b.downloadFolder(), 0o700), cmd.Start())
	go func() {
		_ = cmd.Wait() // it is always killed
		close(w.ended)
	}()
	for deadline := time.Now().Add(patience); err == nil && w.call("GET", "/status", nil, nil) != nil; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			err = errors.New("the driver did not start")
		}
	}
	if err != nil {
		return w, err
	}
	var session struct{ SessionID string }
	err = w.call("POST", "/session", object{"capabilities": object{}}, &session)
	w.address += "/session/" + session.SessionID
	return w, errors.Join(err, w.call("POST", "/timeouts", object{"script": patience.Milliseconds()}, nil))
}

func (w *webKit) call(method, path string, params object, into any) error {
	body, _ := json.Marshal(params) // plain values always encode
	ctx, cancel := bounded(context.Background())
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, method, w.address+path, bytes.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&reply); {
	case err != nil || response.StatusCode != http.StatusOK:
		return errors.Join(fmt.Errorf("%s: %s", path, reply.Value), err)
	case into == nil:
		return nil
	}
	return json.Unmarshal(reply.Value, into)
}

func (w *webKit) quit() error { return w.call("DELETE", "", nil, nil) }

func (w *webKit) kill() {
	w.stop()
	<-w.ended
}

// newWindow leaves the first window open, since the session would end with its last.
func (w *webKit) newWindow() (window, error) {
	var handles []string
	var created struct{ Handle string }
	if err := w.call("GET", "/window/handles", nil, &handles); err != nil {
		return nil, err
	}
	w.current = handles[0]
	err := errors.Join(w.call("POST", "/window", object{"handle": w.current}, nil),
		w.call("POST", "/window/new", object{"type": "window"}, &created))
	return &webKitWindow{webKit: w, handle: created.Handle}, err
}
