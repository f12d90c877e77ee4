// Command playpage prints play.html for cmd/studio.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"binarybook/layout/export/web"
)

func main() {
	if err := printPage(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "playpage:", err)
		os.Exit(1)
	}
}

func printPage(paths []string) error {
	if len(paths) != 2 {
		return errors.New("name two files: wasm_exec.js, and the board maker gzipped and in base 64")
	}
	runtime, err := os.ReadFile(paths[0])
	if err != nil {
		return err
	}
	code, err := os.ReadFile(paths[1])
	if err != nil {
		return err
	}
	return web.WriteEndless(context.Background(), os.Stdout, web.Maker{Runtime: string(runtime), Code: string(code)})
}
