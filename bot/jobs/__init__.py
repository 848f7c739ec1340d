"""Plain functions that run in worker processes: all that reads, solves or paints."""
