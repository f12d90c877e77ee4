package main

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/ascii85"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// goCommand returns what the go command prints.
func goCommand(ctx context.Context, environment []string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), &complaints
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%shint: run this inside the checkout, with Go installed", strings.Join(args, " "), err, &complaints)
	}
	return out, nil
}

// notInlined lists packages whose speed hardly matters. Without inlining there, the studio is 0.7 MB smaller.
//
//go:embed notinlined.txt
var notInlined string

// webAssembly compiles a program for the browser, and returns it gzipped and as text.
func webAssembly(ctx context.Context, program string) (string, error) {
	folder, err := os.MkdirTemp("", "studio")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(folder) }() // it is only a temporary folder
	path := filepath.Join(folder, "program.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", path}
	for pattern := range strings.FieldsSeq(notInlined) {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand(ctx, []string{"GOOS=js", "GOARCH=wasm"}, append(args, program)...); err != nil {
		return "", err
	}
	code, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is a valid one
	_, _ = zipper.Write(code)                                       // writing to memory cannot fail
	_ = zipper.Close()
	text := make([]byte, ascii85.MaxEncodedLen(packed.Len()))
	return unescaped.Replace(string(text[:ascii85.Encode(text, packed.Bytes())])), nil
}

// unescaped turns Ascii85, which is 0.7 MB less than base 64, into characters that neither JSON nor HTML escapes.
// web/shared/worker.js undoes it.
var unescaped = strings.NewReplacer("z", "!!!!!", `"`, "v", "&", "w", "<", "x", ">", "y", `\`, "z")

// goRuntime returns the script that comes with Go to run its WebAssembly.
func goRuntime(ctx context.Context) (string, error) {
	root, err := goCommand(ctx, nil, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	script, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	return string(script), err
}
