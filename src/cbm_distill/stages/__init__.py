"""The stages of a run. Each says what it reads and writes, and calls the library."""
