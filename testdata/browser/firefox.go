package browser

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

//go:embed firefox.prefs
var firefoxPrefs string

// Firefox tells its driver nothing of what a page's policy has blocked.
const reportBreaches = `() => addEventListener("securitypolicyviolation",
	(e) => console.error("the page's policy blocks", e.blockedURI, "by", e.effectiveDirective))`

type firefox struct {
	*bidi
	browser *Browser
	stop    context.CancelFunc
	ended   chan struct{}
}

func startFirefox(b *Browser) (program, error) {
	prefs := fmt.Appendf(nil, "%suser_pref(\"browser.download.dir\", %q);\n", firefoxPrefs, b.downloadFolder())
	err := errors.Join(os.MkdirAll(b.profile(), 0o700), os.MkdirAll(b.downloadFolder(), 0o700),
		os.WriteFile(filepath.Join(b.profile(), "user.js"), prefs, 0o600))
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	f := &firefox{browser: b, stop: stop, ended: make(chan struct{})}
	address, err := f.launch(ctx)
	if err != nil {
		return f, err
	}
	if f.bidi, err = dialBidi(address+"/session", f.listen); err != nil {
		return f, err
	}
	events := []string{"log.entryAdded", "network.beforeRequestSent", "browsingContext.downloadEnd"}
	return f, errors.Join(
		f.call("session.new", object{"capabilities": object{}}, nil),
		f.call("session.subscribe", object{"events": events}, nil),
		f.call("script.addPreloadScript", object{"functionDeclaration": reportBreaches}, nil))
}

// launch starts the program, and returns the address at which it says that it listens.
func (f *firefox) launch(ctx context.Context) (string, error) {
	b := f.browser
	cmd := exec.CommandContext(ctx, b.path, "--headless", "--no-remote", "--profile", b.profile(), "--remote-debugging-port", "0")
	cmd.Env = slices.Concat(os.Environ(), b.environment(), []string{"MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1"})
	tether(cmd)
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		close(f.ended)
		return "", err
	}
	defer time.AfterFunc(patience, f.stop).Stop()
	defer func() {
		go func() {
			_, _ = io.Copy(io.Discard, stderr)
			_ = cmd.Wait() // it may have been killed
			close(f.ended)
		}()
	}()
	var said []string
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			return address, nil
		}
		said = append(said, lines.Text())
	}
	return "", fmt.Errorf("%s did not start: %q", b.path, said)
}

func (f *firefox) listen(method string, params json.RawMessage) {
	var event struct {
		Level, Text, Status, Filepath string
		Request                       struct{ URL string }
	}
	switch err := json.Unmarshal(params, &event); {
	case err != nil:
		f.browser.fault(err.Error())
	case method == "log.entryAdded" && event.Level == "error":
		f.browser.fault(event.Text)
	case method == "network.beforeRequestSent":
		f.browser.requested(event.Request.URL)
	case method == "browsingContext.downloadEnd" && event.Status == "complete":
		f.browser.downloads <- event.Filepath
	}
}

func (f *firefox) quit() error {
	err := f.call("browser.close", object{}, nil) // it may hang up before it replies
	select {
	case <-f.ended:
		return nil
	case <-time.After(patience):
		return errors.Join(errors.New("the browser did not quit"), err)
	}
}

func (f *firefox) kill() {
	f.stop()
	<-f.ended
}

func (f *firefox) newWindow() (window, error) {
	var created struct{ Context string }
	err := f.call("browsingContext.create", object{"type": "window"}, &created)
	return &firefoxWindow{f.bidi, created.Context}, err
}
