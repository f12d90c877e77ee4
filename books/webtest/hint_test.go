//go:build !js

package webtest

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/testdata/naive"

	"binarybook/testdata/browser"
)

// hints checks the hint's words, the cells that it fills and those of its reason.
func (b *player) hints(text, fills, reason string) {
	b.Helper()
	b.shows("#status", strings.ReplaceAll(text, "~", "\u00a0"))
	b.marked(".target", fills)
	b.marked(".reason", reason)
}

const webFirstHint = "A2 and D2 are discs: B2 and C2 are two rings side by side, and a third may not join them."

func webHint(b *player) {
	b.play(b.book(""))
	b.place('0', "F5")
	b.Click("#hint")
	b.shows("#status", "F5 is wrong. Take it out and look again.")
	b.marked(".wrong", "F5")
	b.marked(".target")
	b.place('0', "A1")
	b.marked(".wrong", "F5")
	b.Keys("zz")
	b.marked(".wrong")
	b.shows("#status", "")

	b.Keys("h")
	b.hints(webFirstHint, "A2 D2", "B2 C2")
	b.boardIs(webPuzzle)

	// It outlasts other moves and a wrong piece in its own cell, but a pause hides it with the board.
	b.place('1', "F5")
	b.place('0', "A2")
	b.Keys("c")
	b.hints(webFirstHint, "A2 D2", "B2 C2")
	b.Keys("p")
	b.shows("#status", "")
	b.Keys("p1")
	b.hints("D2 is a disc"+webFirstHint[19:], "D2", "B2 C2")
	b.place('1', "D2")
	b.hints("", "", "")
	b.Keys("h")
	b.Click("#next")
	b.shows("#status", "")
}

// webHintFollowsTheLine changes the count that a hint rests on while the hint is shown.
func webHintFollowsTheLine(b *player) {
	const spec = "sections: [{size: 10, level: medium, count: 1}]"
	puzzle := b.records(b.build(spec, "book.json"))[0]
	stalled := naive.Parse(puzzle.Puzzle, true)
	stalled.Close(naive.Below("medium")...)
	b.play(b.build(spec, "book.html"))
	b.resume(puzzle.Puzzle, stalled.String())
	b.Keys("h")
	b.Holds(`/has room left for only one (disc|ring), and the marked stretch needs that many/.test($("#status").textContent)`)
	b.Holds(`const frame = $(".stretch").getBoundingClientRect(), cells = $$("#board .reason").map((c) => c.getBoundingClientRect());
		Math.hypot(frame.left - cells[0].left, frame.top - cells[0].top) < 3 &&
		Math.hypot(frame.right - cells.at(-1).right, frame.bottom - cells.at(-1).bottom) < 4`)
	answer := strings.ReplaceAll(*puzzle.Solution, "/", "")
	said := browser.Eval[string](b.Tab, `$("#status").textContent`)
	spoilt := browser.Eval[int](b.Tab, `$$("#board .cell").findIndex((cell) => cell.matches(".reason.empty"))`)
	b.place(answer[spoilt]^1, webCellName(spoilt/10, spoilt%10))
	b.Holds(`$("#status").textContent.includes(%s) && !/room/.test($("#status").textContent) && $("#board .wrong") !== null`,
		webCellName(spoilt/10, spoilt%10))
	b.Keys("z")
	b.Holds(`$("#status").textContent === %s`, said)
	for _, at := range browser.Eval[[]int](b.Tab, `$$("#board .cell").flatMap((cell, i) => cell.matches(".reason.empty") ? [i] : [])`) {
		b.place(answer[at], webCellName(at/10, at%10))
	}
	b.Holds(`$("#board .target.empty") !== null && !$(".stretch") && /already has its|side by side|between/.test($("#status").textContent)`)
}

var webRoomClaim = regexp.MustCompile(`(?:row|column) (\w+) (has room left for only|already has its) (one|\d+).(disc|ring)`)

// followHints solves the open puzzle with one piece for each hint, and checks each count that a hint claims against the board.
// It returns all the hints.
func (b *player) followHints(solution string) (all []string) {
	b.Helper()
	rnd, answer := rand.New(rand.NewPCG(1, 2)), strings.Split(solution, "/")
	for board := b.board(); board != solution; board = b.board() {
		// Every other time, the hint that stayed on the page is the one followed.
		if len(all)%2 == 0 || browser.Eval[bool](b.Tab, `!$(".target:not(aside *)")`) {
			b.Keys("h")
		}
		text := browser.Eval[string](b.Tab, `$("#status").textContent`)
		if all = append(all, text); len([]rune(text)) > 150 {
			b.Errorf("too long: %s", text)
		}
		if m := webRoomClaim.FindStringSubmatch(text); m != nil {
			index, err := strconv.Atoi(m[1])
			if err != nil {
				index = int(m[1][0]-'A') + 1
			}
			line := naive.Parse(board, false).Lines(err != nil)[index-1]
			count := strings.Count(line, map[string]string{"disc": "1", "ring": "0"}[m[4]])
			if strings.HasPrefix(m[2], "has room") {
				count = (len(line)+1)/2 - count
			}
			b.same(text+" in "+line, strings.Replace(m[3], "one", "1", 1), strconv.Itoa(count))
		}
		targets := browser.Eval[[]int](b.Tab, `$$("#board .cell").flatMap((cell, i) => cell.matches(".target.empty") ? [i] : [])`)
		if len(targets) == 0 {
			b.Fatalf("%s: %q marks no empty cell", board, text)
		}
		at := targets[rnd.IntN(len(targets))]
		row, col := at/len(answer[0]), at%len(answer[0])
		b.place(answer[row][col], webCellName(row, col))
	}
	return all
}

func webSolvingByHints(section, sentence string) func(*player) {
	return func(b *player) {
		spec := "sections: [{count: 1, " + section + "}]"
		puzzle := b.records(b.build(spec, "book.json"))[0]
		b.play(b.build(spec, "book.html"))
		hints := b.followHints(*puzzle.Solution)
		if !slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(hint, sentence) }) {
			b.Errorf("no hint says %q: %q", sentence, hints)
		}
	}
}
