package catalogue

// This file draws the themes, cover designs and symbols to choose from, without words, so that they serve every language.

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"

	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/books/spec"
)

const (
	pageWidth, pageHeight = 200, 280
	samplePaper           = "page: {size: 150x210mm, ink: color}\nseed: sample\nfront: []\n"

	sampleName = "sample.txt"
	sample     = ".010\n0101\n1001\n0110\n" // with a one and a zero in the middle of its second row

	standInName = "stand-in.svg"
	standIn     = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 210">
<rect width="150" height="210" fill="#cfe6f2"/><circle cx="106" cy="62" r="20" fill="#ffc93c"/>
<path d="M0 150 48 84 92 142 116 114 150 152V210H0Z" fill="#6f9fb5"/><path d="M0 176Q44 140 88 170T150 166V210H0Z" fill="#2f6b5a"/></svg>`
)

// drawers is by the path of the key whose choices they draw.
var drawers = map[string]func(ctx context.Context, choice string) (string, error){
	"style.theme": themePicture, "cover.design": coverPicture, "style.symbols": symbolsPicture,
}

func choicePictures(ctx context.Context) (all map[string]map[string]string, err error) {
	all = map[string]map[string]string{}
	for path, drawer := range drawers {
		all[path] = map[string]string{}
		for _, choice := range spec.Describe(path).Type.Choices {
			if all[path][choice], err = drawer(ctx, choice); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", path, choice, err)
			}
		}
	}
	return all, nil
}

func pagePicture(ctx context.Context, text string, s shot) (string, error) {
	m, err := makePages(ctx, samplePaper+text)
	if err != nil {
		return "", err
	}
	picture, err := m.draw(s, fine*pageHeight)
	if err != nil {
		return "", err
	}
	return dataURI(picture, pageWidth, pageHeight)
}

func themePicture(ctx context.Context, theme string) (string, error) {
	return pagePicture(ctx, "style: {theme: "+theme+", dividers: false, show-level: false, time-box: false}\n"+
		"back: []\ntext: {puzzle-title: '{number}', number: '{number}'}\n"+
		"sections: [{title: 8×8, size: 8, level: easy, givens: 40%, count: 1, per-page: 1}]", pageOf(1))
}

func coverPicture(ctx context.Context, design string) (string, error) {
	cover := "design: " + design
	if design == "picture" {
		cover += ", picture: " + standInName
	}
	theme := cmp.Or(map[string]string{"pattern": "literary", "playful": "playful", "clear": "clear", "plain": "plain"}[design], "modern")
	return pagePicture(ctx, "title: Binary\nsubtitle: 6×6\nstyle: {theme: "+theme+"}\ncover: {show-level: false, "+cover+"}\n"+
		"text: {puzzle-count: '{n}', cover-puzzles: '', cover-large-print: A A A}\n"+
		"sections: [{size: 6, level: easy, count: 100}]", beside("front"))
}

// symbolsPicture cuts a one and a zero out of the sample grid, without the lines round them.
func symbolsPicture(ctx context.Context, symbols string) (string, error) {
	const side, cell, inset = 4, 64, 0.06
	memory := new(files.Memory)
	loaded, err := load(ctx, memory, samplePaper+"style: {theme: modern, shade: false, symbols: "+symbols+"}\n"+
		"dpi: 200\nsections: [{from: "+sampleName+", cell: 25mm}]")
	if err != nil {
		return "", err
	}
	exported, err := loaded.Export(ctx, "png", source.Request{NoLock: true})
	if err != nil {
		return "", err
	}
	file, err := memory.Open(exported.Files[1]) // after the index
	if err != nil {
		return "", err
	}
	grid, err := png.Decode(file)
	if err != nil {
		return "", err
	}
	pair := filled(2*cell, cell, color.White)
	edge := func(cells float64) int { return int(cells * float64(grid.Bounds().Dx()) / side) }
	for i, x := range []float64{1, 2} {
		from := image.Rect(edge(x+inset), edge(1+inset), edge(x+1-inset), edge(2-inset))
		draw.CatmullRom.Scale(pair, image.Rect(i*fine*cell, 0, (i+1)*fine*cell, fine*cell), grid, from, draw.Over, nil)
	}
	return dataURI(pair, 2*cell, cell)
}
