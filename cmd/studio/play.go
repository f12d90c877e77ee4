package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

const playerPackage = "binarybook/layout/export/web"

// playPage builds the endless game.
func playPage(ctx context.Context) ([]byte, error) {
	code, err := webAssembly(ctx, "binarybook/cmd/play-wasm")
	if err != nil {
		return nil, err
	}
	runtime, err := goRuntime(ctx)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "play")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // it is only a temporary folder
	runtimePath, codePath := filepath.Join(folder, "runtime"), filepath.Join(folder, "code")
	if err := errors.Join(os.WriteFile(runtimePath, []byte(runtime), 0o600), os.WriteFile(codePath, []byte(code), 0o600)); err != nil {
		return nil, err
	}
	return goCommand(ctx, nil, "run", playerPackage+"/playpage", runtimePath, codePath)
}
