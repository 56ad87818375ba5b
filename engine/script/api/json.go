package api

import (
	"encoding/json"
	"strconv"
)

// AppendJSON writes what a script is given as JSON. Each part first goes through replace, if that
// is not nil. All its strings are our own words, and need no escapes.
func AppendJSON(to []byte, given any, replace func(any) any) []byte {
	if replace != nil {
		given = replace(given)
	}
	switch given := given.(type) {
	case nil:
		return append(to, "null"...)
	case bool:
		return strconv.AppendBool(to, given)
	case int:
		return strconv.AppendInt(to, int64(given), 10)
	case float64:
		return strconv.AppendFloat(to, given, 'f', -1, 64)
	case string:
		return append(append(append(to, '"'), given...), '"')
	case Record:
		to = append(to, '{')
		for i, name := range given.Names() {
			if i > 0 {
				to = append(to, ',')
			}
			to = AppendJSON(append(append(append(to, '"'), name...), '"', ':'), given.Field(name), replace)
		}
		return append(to, '}')
	case List:
		to = append(to, '[')
		for i := range given.Len() {
			if i > 0 {
				to = append(to, ',')
			}
			to = AppendJSON(to, given.Item(i), replace)
		}
		return append(to, ']')
	}
	text, _ := json.Marshal(given) // a Function, which always encodes
	return append(to, text...)
}
