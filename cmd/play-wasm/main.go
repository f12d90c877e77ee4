//go:build js && wasm

// Command boardmaker is the engine of the endless game. It runs in a worker, and gives worker.js one function.
package main

import (
	"context"
	"syscall/js"

	"binarybook/engine"
	"binarybook/layout/export/web/packed"
)

func main() {
	js.Global().Set("makeBoard", js.FuncOf(makeBoard))
	select {}
}

// makeBoard takes a kind and a seed. It returns a packed puzzle, or null if it finds none.
func makeBoard(_ js.Value, args []js.Value) any {
	kind, seed := args[0], args[1].String()
	recipe := packed.Recipe(kind.Get("size").Int(), engine.Level(kind.Get("level").Int()), kind.Get("signs").Bool())
	puzzle, err := engine.Generate(context.Background(), recipe, seed)
	if err != nil || puzzle.Verify() != nil {
		return js.Null()
	}
	p := packed.Of(puzzle)
	return map[string]any{"w": p.Width, "l": p.Level, "c": p.Cells, "s": p.Signs}
}
