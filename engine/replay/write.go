package replay

import (
	"encoding/json"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/story"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// The full form. Reading has looser types of its own, since it takes the site's files too.
type (
	fullFile struct {
		Format       int                  `json:"format"`
		Game         string               `json:"game"`
		MatchID      string               `json:"matchId"`
		Seed         uint32               `json:"seed"`
		CreatedAt    int64                `json:"createdAt,omitempty"`
		Winner       string               `json:"winner"`
		EndReason    string               `json:"endReason"`
		EndFrame     int                  `json:"endFrame"`
		Chaser       string               `json:"chaser"`
		Evader       string               `json:"evader"`
		ChaserAnimal *string              `json:"chaserAnimal"`
		EvaderAnimal *string              `json:"evaderAnimal"`
		ChaserAvatar *string              `json:"chaserAvatar"`
		EvaderAvatar *string              `json:"evaderAvatar"`
		Map          fullMap              `json:"map"`
		Config       fullConfig           `json:"config"`
		Assumed      assumed              `json:"assumed,omitzero"`
		Divergence   *Divergence          `json:"divergence,omitempty"`
		Faults       []match.Fault        `json:"faults,omitempty"`
		Warnings     []string             `json:"warnings,omitempty"`
		Assumptions  []string             `json:"assumptions,omitempty"`
		BranchFrame  *int                 `json:"branchFrame,omitempty"`
		ThinkMillis  map[string][]float64 `json:"thinkMs,omitempty"`
		Replay       struct {
			Frames []fullFrame `json:"frames"`
		} `json:"replay"`
		Logs []frameLog `json:"logs"`
	}
	fullMap struct {
		WorldSize int         `json:"worldSize"`
		Seed      uint32      `json:"seed"`
		Grid      [][]int     `json:"grid"`
		Grass     []grid.Cell `json:"grass"`
		Portals   []grid.Cell `json:"portals"`
		Obstacles []grid.Cell `json:"obstacles"`
		Player    grid.Cell   `json:"player"`
		NPC       grid.Cell   `json:"npc"`
		Trees     []grid.Cell `json:"trees"`
		Cubes     []grid.Cell `json:"cubes"`
		Rocks     []grid.Cell `json:"rocks"`
	}
	fullConfig struct {
		Skills map[string][]string `json:"skills"`
	}
	fullFrame struct {
		Frame    int        `json:"frame"`
		Star     *grid.Cell `json:"star"`
		P1       fullSide   `json:"p1"`
		P2       fullSide   `json:"p2"`
		LogLines []logLine  `json:"logLines"`
	}
	fullSide struct {
		Inject *string `json:"inject"`
		grid.Cell
		Facing  float64             `json:"facing"`
		Stars   int                 `json:"stars"`
		Seen    bool                `json:"seen"`
		Console []match.ConsoleLine `json:"console,omitempty"`

		Returned    string          `json:"returned,omitempty"`
		WouldInject *string         `json:"wouldInject,omitempty"`
		Drawings    []match.Drawing `json:"drawings,omitempty"`
	}
	logLine struct {
		Kind story.Kind `json:"kind"`
		Text string     `json:"text"`
	}
	frameLog struct {
		Frame whole           `json:"frame"`
		Lines json.RawMessage `json:"lines"`
	}
)

var sideKeys = [2]string{"p1", "p2"}

// CheckSavePath refuses a name under which a replay would replace something that it should not.
func CheckSavePath(path string) error {
	if script.IsFile(path) {
		return words.Errorf("cannot write %s: that is a script's name, and a replay is a .json file", path)
	}
	return textfile.CheckReplaceable(path)
}

// Encode gives a finished match in the full form.
func (r *Replay) Encode() []byte {
	result := r.Result()
	chaser, evader := r.Players[chase.Chaser], r.Players[chase.Evader]
	file := fullFile{
		Format: Format, Game: gameName, MatchID: r.ID, Seed: r.Seed,
		Winner: result.Winner().ID(), EndReason: result.Reason(), EndFrame: result.EndFrame,
		Chaser: chaser.Name, ChaserAnimal: nullIfEmpty(chaser.Animal), ChaserAvatar: nullIfEmpty(chaser.Avatar),
		Evader: evader.Name, EvaderAnimal: nullIfEmpty(evader.Animal), EvaderAvatar: nullIfEmpty(evader.Avatar),
		Map: encodeMap(r.Setup.Map), Config: fullConfig{Skills: map[string][]string{}},
		Assumed: r.assumed, Divergence: r.Divergence, Faults: r.Faults, Warnings: r.Warnings,
		Assumptions: r.Assumptions, BranchFrame: r.BranchFrame, ThinkMillis: r.thinkMillis(),
	}
	if !r.CreatedAt.IsZero() {
		file.CreatedAt = r.CreatedAt.UnixMilli()
	}
	for role, key := range sideKeys {
		file.Config.Skills[key] = r.Setup.Skills[role].Names()
	}
	for n := range r.Frames {
		file.Replay.Frames = append(file.Replay.Frames, r.encodeFrame(n))
	}
	file.Logs = logsOf(file.Replay.Frames)
	if len(r.logs) > 0 {
		file.Logs = r.logs
	}
	return append(marshal(file), '\n')
}

// Logs gives the `logs` of the full form.
func (r *Replay) Logs() json.RawMessage {
	frames := make([]fullFrame, len(r.Frames))
	for n := range frames {
		frames[n] = r.encodeFrame(n)
	}
	return marshal(logsOf(frames))
}

func logsOf(frames []fullFrame) (logs []frameLog) {
	for n, frame := range frames {
		var lines []string
		for _, line := range frame.LogLines {
			lines = append(lines, line.Text)
		}
		if lines != nil {
			logs = append(logs, frameLog{whole(n), marshal(lines)})
		}
	}
	return logs
}

func marshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // the types above hold nothing that JSON cannot
	}
	return text
}

func (r *Replay) encodeFrame(n int) fullFrame {
	before, now := r.View(max(n-1, 0), chase.AllSeeing), r.View(n, chase.AllSeeing)
	side := func(role chase.Role) fullSide {
		f, thought := now.Figures[role], &r.Frames[n].Thoughts[role]
		full := fullSide{
			Inject: nullIfEmpty(r.Frames[n].Commands[role].String()),
			Cell:   f.Cell, Facing: f.Dir.Facing(), Stars: f.Stars, Seen: !f.Unseen,
			Console: thought.Console, Returned: thought.Returned, Drawings: thought.Drawings,
		}
		if thought.Answer != r.Frames[n].Commands[role] {
			full.WouldInject = new(thought.Answer.String())
		}
		return full
	}
	frame := fullFrame{Frame: n, P1: side(chase.Chaser), P2: side(chase.Evader), LogLines: []logLine{}}
	if now.Star.Present {
		frame.Star = &now.Star.Cell
	}
	for _, event := range story.Between(r.Setup.Map, &before, &now) {
		frame.LogLines = append(frame.LogLines, logLine{event.Kind, event.Text.String()})
	}
	return frame
}

func encodeMap(m *chase.Map) fullMap {
	list := func(cells []grid.Cell) []grid.Cell { return append([]grid.Cell{}, cells...) }
	props := map[chase.Prop][]grid.Cell{}
	for _, c := range m.Obstacles {
		props[m.Prop(c)] = append(props[m.Prop(c)], c)
	}
	return fullMap{
		WorldSize: int(m.Size), Seed: m.Seed, Grid: m.Rows(),
		Grass: list(m.Grass), Portals: list(m.Portals), Obstacles: list(m.Obstacles),
		Player: m.Spawns[chase.Chaser], NPC: m.Spawns[chase.Evader],
		Trees: list(props[chase.Tree]), Cubes: list(props[chase.Crate]), Rocks: list(props[chase.Rock]),
	}
}

func nullIfEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
