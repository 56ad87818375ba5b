package replay

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// JSON values that come in more than one shape.

// maxListLength is far above any real list, and keeps a file of nothing but commas from taking
// a hundred times its size in memory.
const maxListLength = 50_000

// list is a JSON array of bounded length.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(text []byte) error {
	if bytes.Count(text, []byte(",")) >= maxListLength {
		var probe [maxListLength + 1]json.RawMessage // a Go array drops what does not fit
		if json.Unmarshal(text, &probe) == nil && probe[maxListLength] != nil {
			return words.Errorf("a list in it has over %d entries", maxListLength)
		}
	}
	return json.Unmarshal(text, (*[]T)(l))
}

// optional is a list that the match does not depend on. One that cannot be read is empty.
type optional[T any] []T

func (o *optional[T]) UnmarshalJSON(text []byte) error {
	if (*list[T])(o).UnmarshalJSON(text) != nil {
		*o = nil
	}
	return nil
}

// whole is a whole number, which some writers of JSON spell 1.0.
type whole int

func (w *whole) UnmarshalJSON(text []byte) error {
	number, err := strconv.ParseFloat(string(text), 64)
	if err != nil || number != float64(int32(number)) {
		return &json.UnmarshalTypeError{Value: "value " + string(text), Type: reflect.TypeFor[int]()}
	}
	*w = whole(number)
	return nil
}

// label is a string or a number as one safe line. Anything else is empty.
type label string

func (l *label) UnmarshalJSON(text []byte) error {
	var word string
	var number json.Number
	if json.Unmarshal(text, &word) != nil && json.Unmarshal(text, &number) == nil {
		word = number.String()
	}
	*l = label(textfile.OneLine(word, maxLabelRunes))
	return nil
}

func (l label) seed() (uint32, bool) {
	seed, err := strconv.ParseFloat(string(l), 64)
	return uint32(int64(seed)), err == nil
}

func (l label) time() time.Time {
	if millis, err := strconv.ParseFloat(string(l), 64); err == nil {
		return time.UnixMilli(int64(millis))
	}
	when, _ := time.Parse(time.RFC3339, string(l))
	return when
}

// inject is a command as a script may return it: a word, or an array whose first element counts.
type inject struct {
	command     chase.Command
	unreadable  bool   // an object, which no script could have meant, so the site may have
	unknownWord string // in quotes
}

func (i *inject) UnmarshalJSON(text []byte) error {
	var first [1]json.RawMessage
	if json.Unmarshal(text, &first) != nil {
		first[0] = text
	}
	var word string
	_ = json.Unmarshal(first[0], &word)
	*i = inject{command: chase.ParseCommand(word), unreadable: bytes.HasPrefix(first[0], []byte("{"))}
	if i.command == chase.Wait && word != "" {
		i.unknownWord = "'" + textfile.OneLine(word, 60) + "'"
	}
	return nil
}

// cell is {gx,gz} or [gx,gz].
type cell grid.Cell

func (c *cell) UnmarshalJSON(text []byte) error {
	var pair [2]*whole
	var err error
	if text[0] == '[' {
		err = json.Unmarshal(text, &pair)
	} else {
		var named struct{ GX, GZ *whole }
		err = json.Unmarshal(text, &named)
		pair = [2]*whole{named.GX, named.GZ}
	}
	if err != nil || pair[0] == nil || pair[1] == nil {
		return words.Errorf("%s is no cell: expected {gx,gz} or [gx,gz]", textfile.OneLine(string(text), 40))
	}
	*c = cell{int(*pair[0]), int(*pair[1])}
	return nil
}

// recordedStar tells a frame with no star (null) from one that does not say.
type recordedStar struct {
	chase.Star
	recorded bool
}

func (s *recordedStar) UnmarshalJSON(text []byte) error {
	s.recorded = true
	if string(text) == "null" {
		return nil
	}
	s.Present = true
	return (*cell)(&s.Cell).UnmarshalJSON(text)
}
