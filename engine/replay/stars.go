package replay

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"

	"golang.org/x/text/width"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// The site's log wording is not documented, so these are broad.
var (
	aboutStar   = regexp.MustCompile(`(?i)(^|[^a-z])star(s|spawn|spawned)?([^a-z]|$)|星|⭐|★|🌟`)
	aboutBirth  = regexp.MustCompile(`(?i)spawn|appear|\bnew\b|\bdrop|出现|出現|生成|刷新|刷出|降临`)
	aboutPlayer = regexp.MustCompile(`(?i)player|\bp[12]\b|chaser|evader|pick|collect|\beat|\bate\b|spen[dt]|blink|charge|forward|` +
		`玩家|追|逃|吃|拾|获得|消耗|前进|闪现|冲`)
	namedX = regexp.MustCompile(`(?i)\bg?x"?\s*[=: ]\s*(\d+)|第\s*(\d+)\s*列`)
	namedZ = regexp.MustCompile(`(?i)\bg?[zy]"?\s*[=: ]\s*(\d+)|第\s*(\d+)\s*行`)
	pair   = regexp.MustCompile(`(\d+)\s*[,、]\s*(\d+)`)
)

// findStars places each star from the frames, or else from the logs.
func (r *record) findStars(logs map[int][][]byte) {
	r.stars = chase.StarPlan{Seed: r.header.Seed, GivenOnly: true}
	for n := range r.result.EndFrame + 1 {
		slot, due := chase.StarSlot(n)
		if !due {
			continue
		}
		if star := r.frames[n].star; star.recorded {
			r.stars.Given[slot] = star.Star
			continue
		}
		var lines []string
		room := maxLogBytes
		for _, text := range logs[n] {
			if len(text) <= room {
				lines, room = append(lines, logTexts(text)...), room-len(text)
			}
		}
		r.stars.Given[slot] = starInLog(r.board, lines)
	}
}

// starInLog gives the empty cell named by the line that most looks like a star's arrival.
// Of equals it takes the last, since a star appears after the moves.
func starInLog(board *chase.Map, lines []string) chase.Star {
	var best chase.Star
	bestScore := 1
	for _, line := range lines {
		line = width.Fold.String(line)
		score := 1
		if aboutBirth.MatchString(line) {
			score += 2
		}
		if aboutPlayer.MatchString(line) {
			score--
		}
		word := aboutStar.FindStringIndex(line)
		if word == nil || score < bestScore {
			continue
		}
		// Numbers after the word come first: those before it may be a frame and a count.
		cells := slices.Concat(cellsIn(line[word[0]:]), cellsIn(line))
		if i := slices.IndexFunc(cells, func(c grid.Cell) bool { return board.Tile(c) == chase.Empty }); i >= 0 {
			best, bestScore = chase.StarAt(cells[i]), score
		}
	}
	return best
}

func cellsIn(line string) (cells []grid.Cell) {
	add := func(gx, gz string) {
		x, _ := strconv.Atoi(gx)
		z, _ := strconv.Atoi(gz)
		cells = append(cells, grid.Cell{X: x, Z: z})
	}
	if x, z := namedX.FindStringSubmatch(line), namedZ.FindStringSubmatch(line); x != nil && z != nil {
		add(x[1]+x[2], z[1]+z[2])
	}
	for _, found := range pair.FindAllStringSubmatch(line, 8) {
		add(found[1], found[2])
	}
	return cells
}

// maxLogBytes bounds one frame's log, as far as it is searched for a star.
const maxLogBytes = 128 << 10

// logTexts gives each of a list of log lines as a string. An object is left as its JSON, which
// holds the same words and numbers.
func logTexts(text []byte) []string {
	var lines []any
	if json.Unmarshal(text, &lines) != nil {
		return nil
	}
	texts := make([]string, len(lines))
	for i, line := range lines {
		var isText bool
		if texts[i], isText = line.(string); !isText {
			texts[i] = string(marshal(line))
		}
	}
	return texts
}
