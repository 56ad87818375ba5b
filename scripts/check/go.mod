// Keeps the Go files inside node_modules out of ./... in the main module.
module tailpanic/scripts/check
