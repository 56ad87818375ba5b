package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// file is a replay as anyone may have written it. Fields whose type the guide does not give are
// loose, so that a surprise in one costs only that field.
type file struct {
	Assumed    assumed `json:"assumed"`
	Divergence *struct {
		Frame                    int
		Field, Recorded, Rebuilt label
	} `json:"divergence"`

	MatchID   label           `json:"matchId"`
	Seed      label           `json:"seed"`
	CreatedAt label           `json:"createdAt"`
	Winner    string          `json:"winner"`
	EndReason string          `json:"endReason"`
	EndFrame  *whole          `json:"endFrame"`
	Map       *fileMap        `json:"map"`
	Config    json.RawMessage `json:"config"`
	Replay    *struct {
		Frames *list[fileFrame] `json:"frames"`
	} `json:"replay"`
	Logs optional[frameLog] `json:"logs"`

	Chaser       label `json:"chaser"`
	Evader       label `json:"evader"`
	ChaserAnimal label `json:"chaserAnimal"`
	EvaderAnimal label `json:"evaderAnimal"`
	ChaserAvatar label `json:"chaserAvatar"`
	EvaderAvatar label `json:"evaderAvatar"`

	Faults      optional[match.Fault] `json:"faults"`
	Warnings    optional[label]       `json:"warnings"`
	Assumptions optional[label]       `json:"assumptions"`
	BranchFrame label                 `json:"branchFrame"`
	ThinkMillis json.RawMessage       `json:"thinkMs"`

	envelope
	summaryFields
}

// envelope is what every game's replays, and every later format, share.
type envelope struct {
	Format any   `json:"format"` // a number, in ours
	Game   label `json:"game"`
}

// Foreign is the error for a replay of another game.
type Foreign struct {
	Game string // as the file names it, or else its format
	Text []byte
}

func (f *Foreign) Error() string { return f.Phrase().String() }

// Phrase is the error in any language.
func (f *Foreign) Phrase() words.Phrase {
	return words.Of("it is a replay of the game %q, not of Tail Panic", textfile.OneLine(f.Game, 60))
}

type fileFrame struct {
	Frame    *whole          `json:"frame"`
	Star     recordedStar    `json:"star"`
	P1       fileSide        `json:"p1"`
	P2       fileSide        `json:"p2"`
	LogLines json.RawMessage `json:"logLines"`
}

type fileSide struct {
	Inject  inject                      `json:"inject"`
	GX      *whole                      `json:"gx"`
	GZ      *whole                      `json:"gz"`
	Facing  *float64                    `json:"facing"`
	Stars   *whole                      `json:"stars"`
	Seen    *bool                       `json:"seen"`
	Console optional[match.ConsoleLine] `json:"console"`

	Returned    label                   `json:"returned"`
	WouldInject *inject                 `json:"wouldInject"`
	Drawings    optional[match.Drawing] `json:"drawings"`
}

func decodeFile(text []byte) (*file, error) {
	var f file
	err := json.Unmarshal(text, &f)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, syntaxError(text, syntax)
	}
	if err != nil {
		// A newer or a foreign file may well fail to decode; that is then the cause to name.
		_ = json.Unmarshal(text, &f.envelope)
	}
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch format, isOurs := f.Format.(float64); {
	case f.Game != "" && f.Game != gameName:
		return nil, &Foreign{string(f.Game), text}
	case f.Format != nil && !isOurs:
		return nil, &Foreign{fmt.Sprint(f.Format), text}
	case format > Format:
		return nil, words.Errorf("it is in format %g, and this version reads up to format %d: upgrade tailpanic", format, Format)
	case isWrongType && wrongType.Field == "":
		return nil, words.Errorf("it is not a Tail Panic replay: it holds a JSON %s, not a match", wrongType.Value)
	case isWrongType:
		return nil, words.Errorf("it is not a sound Tail Panic replay: %s cannot be a JSON %s", wrongType.Field, textfile.OneLine(wrongType.Value, 40))
	case err != nil:
		return nil, words.Errorf("it is not a sound Tail Panic replay: %w", err)
	}
	return &f, nil
}

func syntaxError(text []byte, err *json.SyntaxError) error {
	trimmed := bytes.TrimSpace(text)
	switch {
	case len(trimmed) == 0:
		return words.Errorf("it is empty")
	case trimmed[0] == '<':
		return words.Errorf("it is a web page, not a replay's JSON")
	case strings.HasPrefix(err.Error(), "unexpected end") || (trimmed[0] == '{' && err.Offset > int64(len(bytes.TrimRight(text, " \r\n")))):
		return words.Errorf("its JSON is cut off after %d bytes", len(text))
	}
	line := 1 + bytes.Count(text[:min(int(err.Offset), len(text))], []byte("\n"))
	return words.Errorf("it is not valid JSON: %w, on line %d", err, line)
}
