package replay

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// The site's log wording is not documented, so these are broad.
var (
	aboutStar   = regexp.MustCompile(`(?i)(^|[^a-z])star(s|spawn|spawned)?([^a-z]|$)|星|⭐|★|🌟`)
	aboutBirth  = regexp.MustCompile(`(?i)spawn|appear|new|drop|出现|出現|生成|刷新|刷出|降临`)
	aboutPlayer = regexp.MustCompile(`(?i)player|\bp[12]\b|chaser|evader|pick|collect|\beat|\bate\b|玩家|追|逃|吃|拾|获得`)
	coordinates = regexp.MustCompile(`(?i)g?x"?\s*[=:]\s*(\d+)[\s,;]*"?g?[zy]"?\s*[=:]\s*(\d+)|(\d+)\s*[,、]\s*(\d+)`)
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
		for _, text := range logs[n] {
			lines = append(lines, logTexts(text)...)
		}
		r.stars.Given[slot] = starInLog(r.board, lines)
	}
}

// starInLog gives the empty cell named by the line that most looks like a star's arrival.
func starInLog(board *chase.Map, lines []string) chase.Star {
	var best chase.Star
	bestScore := 0
	for _, line := range lines {
		line = width.Fold.String(line)
		score := 1
		if aboutBirth.MatchString(line) {
			score += 2
		}
		if aboutPlayer.MatchString(line) {
			score--
		}
		if score <= bestScore || !aboutStar.MatchString(line) {
			continue
		}
		// Numbers after the word come first: those before it may be a frame and a count.
		after := line[aboutStar.FindStringIndex(line)[0]:]
		pairs := append(coordinates.FindAllStringSubmatch(after, 8), coordinates.FindAllStringSubmatch(line, 8)...)
		for _, pair := range pairs {
			x, _ := strconv.Atoi(pair[1] + pair[3])
			z, _ := strconv.Atoi(pair[2] + pair[4])
			if c := (grid.Cell{X: x, Z: z}); board.Tile(c) == chase.Empty {
				best, bestScore = chase.StarAt(c), score
				break
			}
		}
	}
	return best
}

// maxLogBytes bounds one frame's log, as far as it is searched for a star.
const maxLogBytes = 1 << 20

// logTexts flattens a list of log lines, each a string or an object, to a string each.
func logTexts(text []byte) []string {
	var lines []any
	if len(text) > maxLogBytes || json.Unmarshal(text, &lines) != nil {
		return nil
	}
	var texts []string
	for _, line := range lines {
		switch line := line.(type) {
		case string:
			texts = append(texts, line)
		case map[string]any:
			var parts []string
			for _, key := range slices.Sorted(maps.Keys(line)) {
				if value, ok := line[key].(string); ok {
					parts = append(parts, value)
				} else if value, ok := line[key].(float64); ok {
					parts = append(parts, key+"="+strconv.Itoa(int(value)))
				}
			}
			texts = append(texts, strings.Join(parts, " "))
		}
	}
	return texts
}
