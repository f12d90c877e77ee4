// Command studio builds the two pages that run binarybook in a browser: studio.html and play.html.
// It needs Go and the source, and is run from the checkout: go run ./cmd/studio [-o FOLDER]
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/spf13/pflag"
)

var pages = []struct {
	name  string
	build func(context.Context) ([]byte, error)
}{
	{"studio.html", studioPage},
	{"play.html", playPage},
}

func main() {
	folder := pflag.StringP("output", "o", ".", "the `FOLDER` to write to")
	pflag.Parse()
	if pflag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/studio [-o FOLDER]")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := writePages(ctx, *folder)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "studio:", err)
		os.Exit(1)
	}
}

func writePages(ctx context.Context, folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, page := range pages {
		text, err := page.build(ctx)
		if err != nil {
			return err
		}
		path := filepath.Join(folder, page.name)
		if err := replaceFile(path, text); err != nil {
			return err
		}
		fmt.Printf("wrote %s: %.1f MB\n", path, float64(len(text))/1e6)
	}
	return nil
}

// replaceFile leaves an earlier file as it was unless the new one is whole.
func replaceFile(path string, text []byte) error {
	beside := path + ".part"
	defer func() { _ = os.Remove(beside) }() // it is gone already unless something has failed
	if err := os.WriteFile(beside, text, 0o666); err != nil {
		return err
	}
	return os.Rename(beside, path)
}
