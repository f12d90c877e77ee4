package spec

var editionKeys []Key
