package browser

import (
	"context"
	"os"
	"strings"

	chrome "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

const chromiumFlags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update " +
	"disable-sync disable-dev-shm-usage disable-smooth-scrolling disable-breakpad"

// Each new window would load the pages of its address bar, and each input would wait for a frame.
const chromiumSlowFeatures = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,DeferRendererTasksAfterInput"

type chromium struct {
	browser *Browser
	ctx     context.Context
	stop    context.CancelFunc
}

func startChromium(b *Browser) (program, error) {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(b.path), chromedp.UserDataDir(b.profile()), chromedp.Env(b.environment()...), chromedp.ModifyCmdFunc(tether),
		chromedp.Flag("no-sandbox", os.Getuid() == 0), chromedp.Flag("disable-features", chromiumSlowFeatures),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	}
	for flag := range strings.FieldsSeq(chromiumFlags) {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator) // it ends with its allocator
	c := &chromium{b, ctx, stop}
	err := chromedp.ListenBrowser(ctx, func(event any) {
		if e, ok := event.(*chrome.EventDownloadProgress); ok && e.State == "completed" {
			b.downloads <- e.FilePath
		}
	})
	if err != nil {
		return c, err
	}
	return c, chromedp.FromContext(ctx).Browser.Call(ctx, "Browser.setDownloadBehavior",
		object{"behavior": "allow", "downloadPath": b.downloadFolder(), "eventsEnabled": true}, nil)
}

func (c *chromium) quit() error {
	ctx, cancel := bounded(c.ctx)
	defer cancel()
	return chromedp.Cancel(ctx)
}

func (c *chromium) kill() { c.stop() }

func (c *chromium) newWindow() (window, error) { return openChromiumWindow(c.ctx, c.browser) }

func openChromiumWindow(parent context.Context, b *Browser, options ...chromedp.ContextOption) (*chromiumWindow, error) {
	w := &chromiumWindow{browser: b}
	w.ctx, w.cancel = chromedp.NewContext(parent, append(options, chromedp.WithListener(w.listen))...)
	return w, chromedp.Do(w.ctx)
}
