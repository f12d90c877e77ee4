package studio

import (
	"regexp"
	"slices"
	"sync"
)

// rewordings turn the command's advice into the page's. Each pattern is followed by what takes its place.
var rewordings = sync.OnceValue(func() []rewording {
	return compiled([][2]string{
		{`, or (build with --seed random|build with --no-lock|use --from and --to)|, and name the folder with -o`, ""},
		{`: binarybook init`, ""},
		{`build with --seed `, "set the seed to "},
		{`build with --replace (.*)`, "replace these in the preview: $1"},
		{`restore it from a backup; until then --no-lock.*`,
			"open a saved copy of the project; or choose “Start afresh” under “More…”, after which the puzzles may differ"},
		{`^update binarybook$`, "open the project in a later version of the studio"},
		{`(?:^|or, )to keep the other days' puzzles and number them afresh, add --renumber; `,
			"undo the change; or renumber the days, which keeps their puzzles; or, "},
		{`add (--from \S+ --to \S+ )?--redo-from ([\d-]+).*`, "make new puzzles from $2 on"},

		{`^check its name and folder$|^to give a puzzle itself, pipe it in.*`, "add the file to the project, or check its name"},
		{`^check its name; that folder has`, "add the file to the project, or check its name; the project has"},
	})
})

type rewording struct {
	pattern *regexp.Regexp
	wording string
}

func compiled(pairs [][2]string) (all []rewording) {
	for _, pair := range pairs {
		all = append(all, rewording{regexp.MustCompile(pair[0]), pair[1]})
	}
	return all
}

// rewritten leaves alone what starts inside quotes, which is the user's own text.
func rewritten(text string, all []rewording) string {
	for _, r := range all {
		var changed []byte
		from := 0
		for _, match := range r.pattern.FindAllStringSubmatchIndex(text, -1) {
			if !isInQuotes(text, match[0]) {
				changed, from = r.pattern.ExpandString(append(changed, text[from:match[0]]...), r.wording, text, match), match[1]
			}
		}
		text = string(changed) + text[from:]
	}
	return text
}

func isInQuotes(text string, at int) bool {
	return slices.ContainsFunc(quoted.FindAllStringIndex(text, -1), func(span []int) bool { return span[0] < at && at < span[1] })
}

// reword makes a problem fit for someone with no terminal.
func (p *remark) reword() { p.Hint = rewritten(p.Hint, rewordings()) }
