package books_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"binarybook/books"
	"binarybook/engine"
)

func ExampleLoad() {
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()

	spec, err := books.Load(context.Background(), "classic.yaml")
	if err != nil {
		log.Fatal(err)
	}
	result, err := spec.Build(context.Background(), books.Options{Output: filepath.Join(folder, "classic.pdf"), NoLock: true})
	fmt.Println(result.Puzzles, "puzzles in", filepath.Base(result.Files[0]), err)
	// Output: 72 puzzles in classic.pdf <nil>
}

func ExampleBatch_Write() {
	var text strings.Builder
	batch := books.Batch{Size: "8", Level: "medium", Distinct: true, Count: 2, Format: "line"}
	if _, err := batch.Write(context.Background(), &text); err != nil {
		log.Fatal(err)
	}
	for entry := range books.ReadPuzzles("batch", strings.NewReader(text.String()), engine.ReadOptions{Distinct: true}) {
		fmt.Println(engine.Grade(entry.Givens, entry.Distinct).Level)
	}
	// Output:
	// medium
	// medium
}
