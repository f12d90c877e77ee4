package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"binarybook/layout/art"
	"binarybook/layout/model"
)

// pairNames are the built-in pairs. None has three characters, so none can be taken for a file's symbols.
var pairNames = append([]string{"discs", "digits", "xo"}, art.Choices()...)

// symbolsFlag keeps a built-in pair's name for printing, and hands any other value on as the file's characters.
type symbolsFlag struct {
	pflag.Value
	pair, last string
}

func widenSymbols(flag *pflag.Flag) *symbolsFlag {
	symbols := &symbolsFlag{Value: flag.Value}
	flag.Value = symbols
	flag.Usage += "; or a pair to print: " + strings.Join(pairNames, ", ") + "; give it twice for both"
	return symbols
}

func (s *symbolsFlag) String() string { return s.last }

func (s *symbolsFlag) Set(text string) error {
	s.last = text
	if slices.Contains(pairNames, strings.ToLower(text)) {
		s.pair = strings.ToLower(text)
		return nil
	}
	return s.Value.Set(text)
}

func styleOf(language, pair string) model.Style {
	letters := map[string][2]string{"digits": {"1", "0"}, "xo": {"X", "O"}}[pair]
	return model.Style{Language: language, Symbols: pair, One: letters[0], Zero: letters[1]}
}
