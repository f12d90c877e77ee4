package studio

import "sync"

// phrases are the command's messages and hints that need more than a word changed. ‹A key› stands for its label.
var phrases = sync.OnceValue(func() []rewording {
	return compiled([][2]string{
		// Any kind.
		{`^(the font has no character "[^"]+") \(U\+\w+\)`, "$1"},
		{`^the font has no character U\+\w+`, "the font lacks an accent or a mark in this text"},
		{`^the invisible or broken character (".+" \(U\+\w+\)|U\+\w+) cannot`, "an invisible or broken character cannot"},
		{`remove it, or name a font that has it under style: font: fallback`,
			"add a font file that has it (.ttf or .otf) under ‹style.font.fallback›, or spell the text without it"},
		{`^in a spec, ("random" is a seed)`, "$1"},
		{`^leave the seed out to have one drawn`, "leave ‹seed› empty to have one drawn"},
		{`set the seed to `, "set ‹seed› to "},
		{`^the spec has no sections$`, "there are no puzzles yet"},
		{`^add a line such as sections: .*|^give it some, as in sections: .*`, "add a section"},
		{`^write true, or the number of signs`, "turn it on, or give the number of signs"},
		{`^write true or false$`, "turn it on or off"},
		{`^write six hex digits in quotes, as in "(#\w+)"`, "pick a colour, or type six hex digits, as in $1"},
		{`is not a colour$`, "is not a colour that the studio knows by name"},
		{`^set shade to false`, "turn off ‹style.shade›"},
		{`^(to name these symbols, write|name them) under style.*`, "fill in ‹style.symbol-names›, as in cat | cats"},
		{`^use a cell (of|from) `, "use a ‹sections.cell› $1 "},
		{`^put (\d+) on a page, or fewer`, "set ‹sections.per-page› to $1 or fewer"},
		{`(add|set) distinct(:| to) true`, "turn on ‹distinct›"},
		{`(add |set )?distinct(:| to) false`, "turn off ‹distinct›"},
		{`rule 3 \(no two lines alike\)|rule 3\b`, "the rule ‹distinct›"},
		{`set (signs|symmetry) to`, "set ‹sections.$1› to"},
		{`(from a file has no) "([a-z]+)"`, "$1 ‹sections.$2›"},
		{`^in a section, "([a-z]+)" says how to read the file named by from`, "‹sections.$1› says how to read ‹sections.from›"},
		{`^write one and several of each, as in \[.*`, "write each name for one and for several, as in cat | cats"},
		{`^give the file's whole name, with its ending.*`, "add the file to the project, or check its name and ending"},
		{`^write them in quotes, as in symbols: "012"`, "type them as in 012"},
		{`are set under style:`, "are chosen under ‹style.symbols›"},
		{`^add avoid: \[(.*?)\] and build again,`, "add $1 to ‹avoid›,"},
		{`^what was locked earlier`, "what was made earlier"},
		{`give each its own title, build, and`, "give each its own heading, download, and"},
		{`^save it beside the spec`, "add it to the project's files"},
		{`^some keys are (.*); docs/.*`, "choose one from the list, such as $1"},
		{`^to print the word, put it in quotes`, "to print the word, put it in quotes in the YAML"},
		{`this binarybook knows`, "this studio knows"},

		// Books.
		{`since front does not list`, "since ‹front› does not list"},
		{`^add (\S+) to front$`, "add the $1 page to ‹front›"},
		{`^front lists an introduction, but the spec has none`, "‹front› lists an introduction, but it has no text"},
		{`^add introduction: with its text, or take it out of front`, "fill in ‹introduction›, or take it out of ‹front›"},
		{`^add \S+ to front, to back, or to a section's before`, "add it to ‹front›, ‹back› or a section's ‹sections.before›"},
		{`^give it a title, text, picture or link; .*`, "give it a heading, text, picture or web address; for an empty page, use “Blank page”"},
		{`describe a page of that name under "pages:"`, "add a page of that name under ‹pages›"},
		{`^flip has no effect`, "‹page.flip› has no effect"},
		{`^add printer: booklet, or remove it`, "set printer: booklet, or put this back as it was"},
		{`or remove binding$`, "or choose a paperback"},
		{`, as in cover: \{spine: ([\w.]+), spine-pages: (\d+)\}`, " into ‹cover.spine›, as in $1, and set ‹cover.spine-pages› to $2"},
		{`confirm it with spine-pages: `, "confirm it by setting ‹cover.spine-pages› to "},
		{`^add isbn: with its 13 digits, or remove barcode and price`, "fill in ‹isbn›, or turn off ‹cover.barcode› and empty ‹cover.price›"},
		{`^another size, binding or language needs`, "type the edition's own under ‹isbn›: another size, binding or language needs"},
		{`^set barcode to true`, "turn on ‹cover.barcode›"},
		{`^add picture: with the name.*`, "add a ‹cover.picture›, or choose another ‹cover.design›"},
		{`, or badge: false`, ""},
		{`^the picture is not the ` + wrongShape + `, so (.*)`, wholePicture + "; $1"},

		// Worksheets.
		{`^a worksheet has either pupils or versions`, "a worksheet has either ‹pupils› or ‹versions›"},
		{`^a worksheet has either set or sets`, "a worksheet has either ‹set› or ‹sets›"},
		{`^versions have no names, so they cannot`, "unnamed sheets cannot"},
		{`^list the pupils in place of versions`, "list the pupils, and leave ‹versions› empty"},
		{`or use versions instead`, "or fill in ‹versions› instead"},
		{`^write sets: 10, or.*`, "type a number, as in 10; for one name, use ‹set›"},
		{`, as in (sets: 10|pupils: \[Ana, Ben\])`, ""},
		{`^write them as in groups: .*`, "add a group"},
		{`^part the names with commas between brackets.*`, "put each name on a line of its own"},
		{`which the spec does not have`, "which is not among the ‹groups›"},
		{`^take the name out of one;`, "take the name out of one, or to move a pupil, change your class list and drop it on this page again;"},
		{`^add the name to the list, or`, "add the name to your class list and drop that on this page again, or"},
		{`^build fewer sets at a time, by listing their names`, "lower the ‹sets›, or ask for fewer puzzles"},

		// Newspapers.
		{`^give both dates, the earlier one as from`, "move ‹to› too, so that it is not before ‹from›"},
		{`^add lines such as from: .*`, "fill in ‹from› and ‹to›"},
		{`^put brackets round the list, as in \[2027.*`, "give each holiday an entry of its own, as in 2027-01-01"},
		{`leave it out of week$`, "take it out of ‹week›"},
		{`^write it as in week: .*`, "choose at least one day"},
		{`^check week, skip and the dates`, "check ‹week›, ‹skip› and the dates"},
		{`^there are no (formats|files)$`, "nothing is chosen under ‹$1›"},
		{`^list some of (pdf|panel), .*`, "choose at least one"},
		{`^week has changed`, "‹week› has changed"},
		{`^first-number is not used`, "‹first-number› is not used"},
		{`put their lock back as`, "open that project, or drop its record of puzzles on this page:"},
		{`\b(width|height): (\d)`, "‹$1› to $2"},
		{`(,? or )?with show: \[rules\]`, "${1}without the previous solution (under ‹show›)"},
		{`(,? or )?with show: \[solution\]`, "${1}without the rules (under ‹show›)"},
		{`(,? or )?with show: \[\]`, "${1}with nothing under ‹show›"},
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
