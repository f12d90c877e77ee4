package words

import (
	"regexp"
	"strings"
)

// articles maps each article to the one that the sentences need, and the word that counts one.
var articles = map[string]map[string][2]string{
	"en": {"a": {"a", "one"}, "an": {"an", "one"}, "the": {"the", "one"}},
	"nl": {"een": {"een", "één"}, "de": {"een", "één"}, "het": {"een", "één"}},
	"de": {"ein": {"ein", "ein"}, "eine": {"eine", "eine"}, "der": {"ein", "ein"}, "die": {"eine", "eine"}, "das": {"ein", "ein"}},
	"fr": {"un": {"un", "un"}, "une": {"une", "une"}, "le": {"un", "un"}, "la": {"une", "une"}},
	"es": {"un": {"un", "un"}, "una": {"una", "una"}, "el": {"un", "un"}, "la": {"una", "una"}},
}

// These go by spelling, and so know only the common exceptions. A user who writes the article is never overruled.
var (
	takesAn       = regexp.MustCompile(`(?i)^([aeiouàâéè]|hour|heir|hono|honest|x-)`)
	takesA        = regexp.MustCompile(`(?i)^(uni[cfotv]|u[bfkrst][aeiou]|eu|ewe|one\b)`)
	frenchVowel   = regexp.MustCompile(`(?i)^([aeiouàâéèêîïôœ]|yeux|h(iron|ippo|élico|omme|erbe|uître|orloge|exagone|ameçon))`)
	spanishI      = regexp.MustCompile(`(?i)^h?[ií][^aeo]`)
	pluralArticle = map[string]*regexp.Regexp{
		"en": regexp.MustCompile(`^the `), "nl": regexp.MustCompile(`^de `), "de": regexp.MustCompile(`^die `),
		"fr": regexp.MustCompile(`^[dl]es `), "es": regexp.MustCompile(`^(l|un)[oa]s `),
	}
)

// completed derives the forms that the user's name leaves out. It also returns the key that it used, if any.
func (w *Words) completed(forms []string) (n name, key string) {
	if len(forms) > 2 {
		return name{forms[0], forms[1], forms[2]}, ""
	}
	first, noun, _ := strings.Cut(forms[0], " ")
	article, known := articles[w.Language][strings.ToLower(first)]
	if !known || noun == "" {
		noun = forms[0]
		article, known = w.articleFor(noun)
	}
	if w.Language == "fr" {
		noun = strings.TrimPrefix(strings.TrimPrefix(noun, "l’"), "l'")
	}
	if !known || len(forms) == 1 { // neither a gender nor a plural can be guessed
		n, key = w.filled("name-word", "", noun), "name-word"
	}
	if known {
		n.article, n.counted = article[0]+" "+noun, article[1]+" "+noun
	}
	if len(forms) == 2 {
		n.plural = pluralArticle[w.Language].ReplaceAllString(forms[1], "")
	}
	return n, key
}

// articleFor finds a noun's article in the languages where that needs no gender.
func (w *Words) articleFor(noun string) (article [2]string, known bool) {
	switch {
	case w.Language == "nl":
		return articles["nl"]["een"], true
	case w.Language != "en":
		return article, false
	case takesAn.MatchString(noun) && !takesA.MatchString(noun):
		return articles["en"]["an"], true
	}
	return articles["en"]["a"], true
}

// leadInto fits the word before a symbol's name to its first sound: "d’étoiles", "gatos e iguanas".
func (w *Words) leadInto(before, value string) string {
	if !w.worded || value != w.names[0].plural && value != w.names[1].plural {
		return before
	}
	switch {
	case w.Language == "fr" && strings.HasSuffix(before, " de ") && frenchVowel.MatchString(value):
		return strings.TrimSuffix(before, "e ") + "’"
	case w.Language == "es" && strings.HasSuffix(before, " y ") && spanishI.MatchString(value):
		return strings.TrimSuffix(before, "y ") + "e "
	}
	return before
}
