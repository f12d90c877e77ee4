package engine_test

import (
	"context"
	"fmt"
	"log"

	"binarybook/engine"
)

func ExampleGenerate() {
	recipe := engine.Recipe{Width: 10, Height: 10, Level: engine.Hard, Distinct: true}
	puzzle, err := engine.Generate(context.Background(), recipe, "any text")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Level, puzzle.Solution.Filled(), puzzle.Verify())
	// Output: hard 100 <nil>
}

func ExampleGrade() {
	grid, err := engine.ParseGrid("...1/.11./..0./0..1")
	if err != nil {
		log.Fatal(err)
	}
	puzzle := engine.Grade(grid, true)
	fmt.Println(puzzle.Level, puzzle.Solution)
	// Output: easy 1001/0110/1100/0011
}

func ExampleSteps() {
	grid, _ := engine.ParseGrid("...1/.11./..0./0..1")
	for step := range engine.Steps(grid, true) {
		fmt.Println(step.Technique, "in row", step.Line.Index+1, "fills", len(step.Fills))
		break
	}
	// Output: pair in row 2 fills 2
}

func ExampleRead() {
	for entry, err := range engine.Read("My puzzle\n- - - X\n- X X -\n- - O -\nO - - X\n", engine.ReadOptions{Distinct: true}) {
		fmt.Println(entry.Line, entry.Givens, err)
	}
	// Output: 2 ...1/.11./..0./0..1 <nil>
}
