// Bench times tailpanic beside the Node referee: the same scripts, maps and stars, on the same one core.
// Run it from the top of the repository, on Linux.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

var (
	shared = flag.String("shared", "../shared", "the folder with the referee and the sample bots")
	only   = flag.String("only", "", "time only the pairs whose name holds this")
	rounds = flag.Int("rounds", 3, "of each timing, whose median counts")
	first  = flag.Int("seed", 20001, "the first seed")
)

type pair struct {
	name, chaser, evader string
	matches, onGoja      int // goja plays the first few of a heavy pair's
}

func pairs() []pair {
	sample := func(name string) string { return filepath.Join(*shared, "samples", "bots", name+".js") }
	ours := func(name, pattern string, matches, onGoja int) pair {
		return pair{name, "scripts/" + strings.Replace(pattern, "*", "chaser", 1), "scripts/" + strings.Replace(pattern, "*", "evader", 1), matches, onGoja}
	}
	return []pair{
		{"the guide's pair", sample("chaser-guide"), sample("evader-guide"), 2000, 2000},
		{"careful evader", sample("chaser-guide"), sample("evader-careful"), 1000, 1000},
		ours("rookie", "rookie-*.js", 2000, 2000),
		ours("guide style (beginner)", "field/beginner/*.js", 1000, 1000),
		ours("probability map (tracker)", "field/tracker/*.js", 400, 8),
		ours("string keys (planner)", "field/planner/*.js", 120, 2),
		ours("lookahead", "field/lookahead/*.js", 60, 1),
		ours("regular", "regular-*.js", 200, 20),
		ours("champion", "champion-*.js", 8, 2),
	}
}

type timing struct {
	Frames  int
	Seconds float64
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	referee := filepath.Join(*shared, "referee", "referee.js")
	if _, err := os.Stat(referee); err != nil {
		log.Print("skipped: the referee is absent; name its folder with -shared")
		return
	}
	work, err := os.MkdirTemp("", "tailpanic-bench")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(work) }()
	program := filepath.Join(work, "tailpanic")
	output("go", "build", "-o", program, "./cmd/tailpanic")
	batch := func(p pair, matches int, more ...string) []string {
		return append([]string{program, "batch", "--json", "--chaser", p.chaser, "--evader", p.evader, "--seeds", fmt.Sprintf("%d-%d", *first, *first+matches-1)}, more...)
	}
	oneCore := func(command []string) []string { return append([]string{"taskset", "--cpu-list", "0"}, command...) }

	fmt.Println("| Bots | Matches | Referee, ms a frame | Referee, matches/s | goja | Node engine |\n| --- | --- | --- | --- | --- | --- |")
	for i, p := range pairs() {
		if !strings.Contains(p.name, *only) {
			continue
		}
		folder := filepath.Join(work, fmt.Sprint(i))
		output(batch(p, p.matches, "--engine", "node", "--replays", folder)...)
		replays, _ := filepath.Glob(filepath.Join(folder, "*.json"))
		t := race(oneCore(append([]string{"node", referee, "bench", p.chaser, p.evader}, replays...)),
			oneCore(batch(p, p.onGoja, "--jobs", "1")), oneCore(batch(p, p.matches, "--jobs", "1", "--engine", "node")))
		if t[0].Frames != t[2].Frames || p.onGoja == p.matches && t[0].Frames != t[1].Frames {
			log.Panicf("%s: the matches differ: %v", p.name, t)
		}
		pace := func(t timing) float64 { return float64(t.Frames) / t.Seconds }
		fmt.Printf("| %s | %d | %.3f | %.1f | %.2f× | %.2f× |\n", p.name, p.matches, 1000/pace(t[0]), float64(p.matches)/t[0].Seconds, pace(t[1])/pace(t[0]), pace(t[2])/pace(t[0]))
	}

	if guide := pairs()[0]; strings.Contains(guide.name, *only) {
		t := race(batch(guide, 5000, "--jobs", "1"), batch(guide, 5000, "--jobs", "2"))
		fmt.Printf("\n--jobs 2 is %.2f× --jobs 1, which plays %.0f matches/s when it is not pinned.\n", t[0].Seconds/t[1].Seconds, 5000/t[0].Seconds)
		var runs []time.Duration
		for seed := range 51 {
			began := time.Now()
			output(program, "run", "--chaser", guide.chaser, "--evader", guide.evader, "--seed", fmt.Sprint(*first+seed))
			runs = append(runs, time.Since(began).Round(time.Millisecond))
		}
		slices.Sort(runs)
		fmt.Printf("run takes %v from start to exit, and %v at worst of %d.\n", runs[len(runs)/2], slices.Max(runs), len(runs))
	}
}

// race runs commands in turn, several times over, and gives the median of each.
func race(commands ...[]string) (medians []timing) {
	all := make([][]timing, len(commands))
	for range *rounds {
		for i, command := range commands {
			var t timing
			if err := json.Unmarshal(output(command...), &t); err != nil {
				log.Panic(err)
			}
			all[i] = append(all[i], t)
		}
	}
	for _, timings := range all {
		slices.SortFunc(timings, func(a, b timing) int { return int(1e6 * (a.Seconds - b.Seconds)) })
		medians = append(medians, timings[len(timings)/2])
	}
	return medians
}

func output(command ...string) []byte {
	var complaints strings.Builder
	c := exec.Command(command[0], command[1:]...)
	c.Stderr = &complaints
	said, err := c.Output()
	if err != nil {
		log.Panicf("%.200s: %v\n%s", strings.Join(command, " "), err, &complaints)
	}
	return said
}
