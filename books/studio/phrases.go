package studio

import "sync"

// phrases are the command's messages and hints that need more than a word changed. ‹A key› stands for its label.
var phrases = sync.OnceValue(func() []rewording {
	return compiled([][2]string{
		// Any kind.

		{`set the seed to `, "set ‹seed› to "},
		{`(add|set) distinct(:| to) true`, "turn on ‹distinct›"},
		{`(add |set )?distinct(:| to) false`, "turn off ‹distinct›"},
		{`rule 3 \(no two lines alike\)|rule 3\b`, "the rule ‹distinct›"},
		{`set (signs|symmetry) to`, "set ‹sections.$1› to"},
		{`^give the file's whole name, with its ending.*`, "add the file to the project, or check its name and ending"},
		{`^add avoid: \[(.*?)\] and build again,`, "add $1 to ‹avoid›,"},
		{`^what was locked earlier`, "what was made earlier"},
		{`give each its own title, build, and`, "give each its own heading, download, and"},
		{`this binarybook knows`, "this studio knows"},

		// Books.
		{`confirm it with spine-pages: `, "confirm it by setting ‹cover.spine-pages› to "},

		// Worksheets.
		{`which the spec does not have`, "which is not among the ‹groups›"},
		{`^take the name out of one;`, "take the name out of one, or to move a pupil, change your class list and drop it on this page again;"},
		{`^add the name to the list, or`, "add the name to your class list and drop that on this page again, or"},
		{`^build fewer sets at a time, by listing their names`, "lower the ‹sets›, or ask for fewer puzzles"},

		// Newspapers.
		{`^give both dates, the earlier one as from`, "move ‹to› too, so that it is not before ‹from›"},
		{`^add lines such as from: .*`, "fill in ‹from› and ‹to›"},
		{`^check week, skip and the dates`, "check ‹week›, ‹skip› and the dates"},
		{`^week has changed`, "‹week› has changed"},
		{`^first-number is not used`, "‹first-number› is not used"},
		{`put their lock back as`, "open that project, or drop its record of puzzles on this page:"},
		{`\b(width|height): (\d)`, "‹$1› to $2"},
	})
})

// terms are the command's words for things, wherever they stand.
var terms = sync.OnceValue(func() []rewording {
	const end = `([ ,;:']|$)` // not the full stop of a file's name
	return compiled([][2]string{
		{`\b(the|this|a|no) spec` + end, "$1 project$2"},
		{`\b(the|The) lock` + end, "$1 record of puzzles$2"},
		{` is locked as `, " was made as "},
		{`\bis locked\b`, "has been made"},
		{`\blocked (days?|puzzle)\b`, "saved $1"},
		{`\bgivens` + end, "filled cells$1"},
		{`\bthe blurb` + end, "the text on the back$1"},
		{`\bthe last build` + end, "the last download$1"},
		{`\bbuild (them )?again\b`, "download ${1}again"},
		{`\bbinarybook (cannot|has|knows)`, "the studio $1"},
	})
})
