### The sentences that this crate says. CONTRIBUTING.md says how to add a language.
### Keep the ids, the $names, and whatever stands in backquotes.

## An input that cannot be read

not-enough-memory = there is not enough memory for it
