package arena

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// plainText is what no spreadsheet takes for a formula, a number, a date or a truth value.
var (
	plainText    = regexp.MustCompile(`^\pL`)
	valueInWords = regexp.MustCompile(`(?i)^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d[\d ,./-]*)$|[;\t]\s*[=+@-]`)
)

// asText marks a name as text with an apostrophe, if a spreadsheet might take it for anything else.
func asText(name string) string {
	if !plainText.MatchString(name) || valueInWords.MatchString(name) {
		// Where cells are split at semicolons, what follows one must be text too.
		return "'" + strings.ReplaceAll(name, ";", ";'")
	}
	return name
}

// CheckCSVPath refuses a name under which the tables would replace something that they should not.
func CheckCSVPath(path string) error {
	if script.IsFile(path) || strings.EqualFold(filepath.Ext(path), ".json") {
		return words.Errorf("cannot write %s: that is the name of a script or a replay, not of a .csv file", path)
	}
	return textfile.CheckReplaceable(path)
}

// SaveCSV writes CSV to a file.
func (r *TournamentReport) SaveCSV(path string) error {
	if err := CheckCSVPath(path); err != nil {
		return err
	}
	return textfile.Write(path, r.CSV())
}

// CSV gives the standings, and beside them each team's wins as the challenger of each other.
func (r *TournamentReport) CSV() []byte {
	measure, format := r.Measure()
	rows := [][]string{{"rank", "team", measure, measure + " low", measure + " high", "wins", "losses"}}
	for i, row := range r.Standings {
		rows[0] = append(rows[0], asText(row.Name))
		line := []string{strconv.Itoa(row.Rank), asText(row.Name)}
		for _, number := range []float64{row.Measure().Value, row.Measure().Low, row.Measure().High} {
			line = append(line, fmt.Sprintf(format, number))
		}
		line = append(line, strconv.Itoa(row.Wins), strconv.Itoa(row.Losses))
		for j, meeting := range r.Cross[i] {
			if line = append(line, strconv.Itoa(meeting.Wins)); i == j {
				line[len(line)-1] = ""
			}
		}
		rows = append(rows, line)
	}
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // a buffer takes all
	// Excel reads UTF-8 only after a byte order mark.
	if bytes.ContainsFunc(text.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), text.Bytes()...)
	}
	return text.Bytes()
}
