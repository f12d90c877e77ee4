package parts

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"binarybook/internal/problem"
)

// markdownParser reads Markdown as people write who do not know it: an indented paragraph is no code,
// a row of underscores or tildes is text, and there are no blocks of HTML.
var markdownParser = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(startedBy{parser.NewThematicBreakParser(), "-*"}, 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(startedBy{parser.NewFencedCodeBlockParser(), "`"}, 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(mayBeIndented{parser.NewParagraphParser()}, 1000)),
	parser.WithInlineParsers(append(parser.DefaultInlineParsers(),
		util.Prioritized(extension.NewTaskCheckBoxParser(), 0),
		util.Prioritized(notMarkup{}, 50),
		util.Prioritized(extension.NewStrikethroughParser(), 500))...),
	parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(),
		util.Prioritized(extension.NewTableParagraphTransformer(), 200))...),
)

type startedBy struct {
	parser.BlockParser
	characters string
}

func (s startedBy) Trigger() []byte { return []byte(s.characters) }

type mayBeIndented struct{ parser.BlockParser }

func (mayBeIndented) CanAcceptIndentedLine() bool { return true }

// notMarkup takes as text what would else be read as emphasis or code, and vanish.
type notMarkup struct{}

var (
	anywhere    = regexp.MustCompile(`^(?:___+|~~~+)`)
	afterLetter = regexp.MustCompile("^(?:\\*(?:innen|(?:in|e|r|n)\\b)|`\\pL)") // Schüler*innen, don`t
	afterDigit  = regexp.MustCompile(`^\*\d`)
	afterSlash  = regexp.MustCompile(`^_+`) // in a web address
)

func (notMarkup) Trigger() []byte { return []byte("_~*`") }

func (notMarkup) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	before, length := block.PrecendingCharacter(), len(anywhere.Find(line))
	switch {
	case before == '/' && line[0] == '_':
		length = len(afterSlash.Find(line))
	case line[0] == '~' && (len(line) == 1 || line[1] != '~'),
		unicode.IsLetter(before) && afterLetter.Match(line), unicode.IsDigit(before) && afterDigit.Match(line):
		length = 1
	}
	if length == 0 {
		return nil
	}
	block.Advance(length)
	return ast.NewTextSegment(segment.WithStop(segment.Start + length))
}

// remarkOrCode finds remarks, even with a word processor's dashes, and passes over those that are escaped or in code.
var remarkOrCode = regexp.MustCompile("(?s)\\\\.|```.*?```|\\B`[^`\n]*`|(<!(?:--|[–—]).*?(?:(?:--|[–—])>|$))")

// WithoutRemarks drops each <!-- remark -->, and its line if it has that to itself. One that is never closed stays.
func WithoutRemarks(markdown string) string {
	var kept []byte
	done := 0
	for _, at := range remarkOrCode.FindAllStringSubmatchIndex(markdown, -1) {
		if at[2] < 0 || !strings.HasSuffix(markdown[:at[1]], ">") {
			continue
		}
		kept, done = append(kept, markdown[done:at[0]]...), at[1]
		start, rest := len(kept), strings.TrimLeft(markdown[done:], " ")
		for start > 0 && kept[start-1] == ' ' {
			start--
		}
		switch alone := start == 0 || kept[start-1] == '\n'; {
		case alone && strings.HasPrefix(rest, "\n"):
			kept, done = kept[:start], len(markdown)-len(rest)+1
		case alone:
			done = len(markdown) - len(rest)
		case strings.IndexAny(markdown[done:min(done+1, len(markdown))], " \n.,") == 0:
			kept = kept[:start]
		}
	}
	return string(kept) + markdown[done:]
}

// beyondReason finds a table of over 30 columns, 50 links in one word, or lists and quotes 20 deep. The parser is slow on them.
var beyondReason = regexp.MustCompile(`(?m)((?:-[ :]*\|[ :-]*){31})|((?:\]\((?:<[^>\n]*?|\S*?)){50})|` +
	`^(?: *(?:>|[-+*] |\d+[.)] )){20}.*[^-*\s]`)

// parseMarkdown returns a text's tree, and the source that it points into.
func parseMarkdown(markdown string) (ast.Node, []byte, *problem.Problem) {
	source := []byte(WithoutRemarks(strings.ReplaceAll(markdown, "\t", "    "))) // tabs put the parser's positions out
	switch found := beyondReason.FindSubmatch(source); {
	case found == nil:
		return markdownParser.Parse(text.NewReader(source)), source, nil
	case found[1] != nil:
		return ast.NewDocument(), nil, problem.Fault("table-too-wide", "text", string(found[0]))
	case found[2] != nil:
		return ast.NewDocument(), nil, problem.Fault("markup-read-as-text", "text", string(found[0]))
	default:
		return ast.NewDocument(), nil, problem.Fault("list-too-deep", "text", string(found[0]), "limit", deepestList)
	}
}

// each calls a function for every node of a tree.
func each(tree ast.Node, visit func(ast.Node)) {
	visit(tree)
	for n := tree.FirstChild(); n != nil; n = n.NextSibling() {
		each(n, visit)
	}
}

// PicturesIn lists the files that a text shows with ![](file).
func PicturesIn(markdown string) (names []string) {
	tree, _, _ := parseMarkdown(markdown) // its faults are reported when it is set
	each(tree, func(n ast.Node) {
		if image, ok := n.(*ast.Image); ok {
			names = append(names, string(image.Destination))
		}
	})
	return names
}

var (
	escapeOrEntity = regexp.MustCompile(`\\[[:punct:]]|&#?\w{1,32};`)
	anyPunctuation = regexp.MustCompile(`[[:punct:]]`)
)

func unescaped(code string) string {
	if code[0] == '\\' {
		return code[1:]
	}
	return string(util.ResolveEntityNames(util.ResolveNumericReferences([]byte(code))))
}

// Characters returns a text with all the characters that it may print, for checking against the fonts.
func Characters(markdown string) string {
	return escapeOrEntity.ReplaceAllStringFunc(WithoutRemarks(markdown), unescaped)
}

// Escaped returns Markdown that prints a text as it is.
func Escaped(plain string) string { return anyPunctuation.ReplaceAllString(plain, `\$0`) }

// wordsFor returns a picture's alternative text.
func wordsFor(image *ast.Image, source []byte) (words string) {
	each(image, func(n ast.Node) {
		if text, ok := n.(*ast.Text); ok {
			words += string(text.Value(source))
			if text.SoftLineBreak() {
				words += " "
			}
		}
	})
	return strings.TrimSpace(escapeOrEntity.ReplaceAllStringFunc(words, unescaped))
}

// HasWordlessPicture reports whether a text shows a picture with no alternative text.
func HasWordlessPicture(markdown string) (has bool) {
	tree, r := read(markdown)
	each(tree, func(n ast.Node) {
		image, ok := n.(*ast.Image)
		has = has || ok && wordsFor(image, r.source) == ""
	})
	return has
}
