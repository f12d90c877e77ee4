//go:build js && wasm

// Command play-wasm is the engine of the endless game. It runs in a worker, and gives web/shared/worker.js one function.
package main

import (
	"context"
	"syscall/js"

	"binarybook/engine"
	"binarybook/layout/export/web/packed"
)

func main() {
	js.Global().Set("callGo", js.FuncOf(makeBoard))
	select {}
}

// makeBoard is the only call. Its request is a kind with a seed, and its answer a packed puzzle, or none.
func makeBoard(_ js.Value, args []js.Value) any {
	kind := args[1]
	recipe := packed.Recipe(kind.Get("size").Int(), engine.Level(kind.Get("level").Int()), kind.Get("signs").Bool())
	puzzle, err := engine.Generate(context.Background(), recipe, kind.Get("seed").String())
	if err != nil || puzzle.Verify() != nil {
		return map[string]any{}
	}
	p := packed.Of(puzzle)
	return map[string]any{"answer": map[string]any{"w": p.Width, "l": p.Level, "c": p.Cells, "s": p.Signs}}
}
