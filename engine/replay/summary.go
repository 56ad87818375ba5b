package replay

import "tailpanic/engine/words"

// Summary is the error for JSON that tells of matches but holds none: the answer to
// POST /api/match, or a ranked result.
type Summary struct {
	What       words.Phrase
	Matches    []Pointer
	WinnerSide string // of a ranked match, as recorded
}

// IsRanked reports whether it points to both rounds of a ranked match.
func (s *Summary) IsRanked() bool { return len(s.Matches) == 2 }

// askOf has a match that is named by its id alone asked of the server that summed it up.
func (s *Summary) askOf(address string) {
	link, _ := parseLink(address)
	for i, m := range s.Matches {
		if isID(m.Ref) {
			s.Matches[i].Ref = link.base + "/api/match/" + m.Ref
		}
	}
}

// Pointer is a match that can be fetched.
type Pointer struct {
	Title words.Phrase
	Ref   string // a link or an id, for Open
}

func (s *Summary) Error() string { return s.Phrase().String() }

// Phrase is the error in any language.
func (s *Summary) Phrase() words.Phrase {
	var offers []words.Phrase
	for _, m := range s.Matches {
		offers = append(offers, words.Of("to fetch %s, open %s", m.Title, m.Ref))
	}
	return words.Of("it is %s, with no map or commands; %s", s.What, words.Join("%s ; %s", offers))
}

type summaryFields struct {
	ReplayURL     label `json:"replayUrl"`
	RankedMatchID label `json:"rankedMatchId"`
	WinnerSide    label `json:"winnerSide"`
	Rounds        optional[struct {
		MatchID   label `json:"matchId"`
		ReplayURL label `json:"replayUrl"`
	}] `json:"rounds"`
	Error label `json:"error"`
}

// whatItIsInstead explains a file that lacks a map or frames.
func (f *file) whatItIsInstead() error {
	summary := &Summary{What: words.Of("the summary of a ranked match"), WinnerSide: string(f.WinnerSide)}
	offer := func(title words.Phrase, link, id label) {
		// Only a link or an id is ever offered: a file must not get to name another file.
		if _, isLink := parseLink(string(link)); isLink {
			summary.Matches = append(summary.Matches, Pointer{title, string(link)})
		} else if isID(string(id)) {
			summary.Matches = append(summary.Matches, Pointer{title, string(id)})
		}
	}
	for i, round := range f.Rounds[:min(len(f.Rounds), 2)] {
		offer(words.Of("round %d", i+1), round.ReplayURL, round.MatchID)
	}
	if f.RankedMatchID == "" && f.Map == nil && f.Replay == nil && len(summary.Matches) == 0 {
		summary.What = words.Of("the site's answer to a practice request")
		offer(words.Of("the match"), f.ReplayURL, f.MatchID)
	}
	switch {
	case len(summary.Matches) > 0:
		return summary
	case f.Error != "":
		return words.Errorf("it is an error from the site, not a replay: %s", f.Error)
	case f.Map != nil:
		return words.Errorf("it has a map but no replay.frames, so there are no commands to play")
	case f.Replay != nil:
		return words.Errorf("it has frames but no map")
	}
	return words.Errorf("it is JSON, but not a Tail Panic replay: it has no map and no replay.frames")
}
