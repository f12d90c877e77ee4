//go:build js && wasm

// Command studio-wasm is the studio's program in the browser. It sets the global function
//
//	callGo(call, requestJSON, files, progress) → {answer, files}
//
// where files are Uint8Arrays by name, and then waits for ever.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"syscall/js"

	"binarybook/books/studio"
	"binarybook/books/supply"
)

var (
	object     = js.Global().Get("Object")
	uint8Array = js.Global().Get("Uint8Array")
)

func main() {
	// There is one thread, so all the collector's work is waiting. It grows thrifty again as memory fills.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	s := studio.New()
	js.Global().Set("callGo", js.FuncOf(func(_ js.Value, args []js.Value) any { return call(s, args) }))
	select {}
}

func call(s *studio.Studio, args []js.Value) (result any) {
	defer func() {
		if cause := recover(); cause != nil { // an argument is not of its type
			answer, _ := json.Marshal(map[string]any{"problems": []any{map[string]any{"message": fmt.Sprint(cause), "path": []string{}}}})
			result = map[string]any{"answer": string(answer), "files": map[string]any{}}
		}
	}()
	args = append(args, make([]js.Value, 4)...) // those left out are undefined
	answer, made := s.Call(context.Background(), args[0].String(), args[1].String(), filesFrom(args[2]), progressTo(args[3]))
	files := object.Call("create", nil) // a file may be named __proto__
	for name, data := range made {
		array := uint8Array.New(len(data))
		js.CopyBytesToJS(array, data)
		files.Set(name, array)
	}
	return map[string]any{"answer": answer, "files": files}
}

func filesFrom(given js.Value) studio.Files {
	files := studio.Files{}
	if !given.Truthy() {
		return files
	}
	names := object.Call("keys", given)
	for i := range names.Length() {
		name := names.Index(i).String()
		files[name] = make([]byte, given.Get(name).Length())
		js.CopyBytesToGo(files[name], given.Get(name))
	}
	return files
}

// progressTo tells of each hundredth at most, since every call becomes a message to the page.
func progressTo(listener js.Value) supply.Progress {
	if listener.Type() != js.TypeFunction {
		return nil
	}
	return func(what string, done, total int) {
		if done == 1 || 100*done/total != 100*(done-1)/total {
			listener.Invoke(what, done, total)
		}
	}
}
