// Package link reads web addresses as people type them, and writes them as scanners need them.
package link

import (
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/idna"
)

var (
	scheme = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+-]*:|^[A-Za-z][A-Za-z0-9+.-]*://`)
	// A space may stand in a path or a query. Before them, or before a second address, it shows that this is other text.
	prose    = regexp.MustCompile(`^(?:[^/?]*//)?[^/?]*[\s\pZ]|\n|[\s\pZ](?:https?:|www\.)`)
	withHost = regexp.MustCompile(`^([^/?#]*//(?:[^/?#]*@)?)([^/?#:]*)(.*)$`)
	unsafe   = regexp.MustCompile(`[^!-~]+`)

	// As in browsers, ß stays ß, and a name may hold an underscore.
	hosts = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))
)

// Read returns an address with its scheme, without which a phone does not open it, and reports whether it is an address.
func Read(typed string) (address string, ok bool) {
	address = typed
	if !scheme.MatchString(typed) {
		address = "https://" + typed
	}
	_, err := Encode(address)
	return address, err == nil && strings.ContainsAny(typed, ".:") && !prose.MatchString(address)
}

// Encode returns an address in ASCII, since scanners only guess what other bytes mean. What is encoded already stays as it is.
func Encode(address string) (string, error) {
	if parts := withHost.FindStringSubmatch(address); parts != nil && unsafe.MatchString(parts[2]) {
		host, err := hosts.ToASCII(parts[2])
		if err != nil {
			return "", err
		}
		address = parts[1] + host + parts[3]
	}
	return unsafe.ReplaceAllStringFunc(address, url.PathEscape), nil
}
