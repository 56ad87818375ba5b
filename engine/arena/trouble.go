package arena

import (
	"slices"

	"tailpanic/engine/match"
)

// listed is how many examples a report gives of anything.
const listed = 10

// Trouble counts faults, apart from wins and losses.
type Trouble struct {
	Faults   int       `json:"faults"`  // matches with any
	Stopped  int       `json:"stopped"` // matches in which a script was, and which no statistic counts
	Mistakes []Mistake `json:"mistakes"`
	Warnings []string  `json:"warnings"`
}

// Mistake is one fault that may recur, and the first match that had it.
type Mistake struct {
	match.Fault
	Matches int  `json:"matches"`
	First   Bout `json:"first"`
}

func (t *Trouble) add(b Bout, account match.Account) {
	m := account.Heading()
	if len(m.Faults) > 0 {
		t.Faults++
	}
	if b.Stopped {
		t.Stopped++
	}
	for _, warning := range m.Warnings {
		if !slices.Contains(t.Warnings, warning) && len(t.Warnings) < listed {
			t.Warnings = append(t.Warnings, warning)
		}
	}
	for n, fault := range m.Faults {
		i := slices.IndexFunc(t.Mistakes, func(known Mistake) bool { return known.File == fault.File && known.Repeats(fault) })
		switch {
		case slices.ContainsFunc(m.Faults[:n], fault.Repeats):
		case i >= 0:
			t.Mistakes[i].Matches++
		case len(t.Mistakes) < listed || fault.Stops() && len(t.Mistakes) < 2*listed:
			t.Mistakes = append(t.Mistakes, Mistake{fault, 1, b})
		}
	}
}

func (t Trouble) clone() Trouble {
	t.Mistakes, t.Warnings = append([]Mistake{}, t.Mistakes...), append([]string{}, t.Warnings...)
	return t
}

// keepTop puts an item in a short list that is sorted by falling weight. Of equals the earlier stays.
func keepTop[T any](list []T, item T, weight func(T) float64) []T {
	i := slices.IndexFunc(list, func(other T) bool { return weight(other) < weight(item) })
	if i < 0 {
		i = len(list)
	}
	list = slices.Insert(list, i, item)
	return list[:min(len(list), listed)]
}
