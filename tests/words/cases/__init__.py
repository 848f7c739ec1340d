"""Each module has `CASES`, and may give the evaluator more words with `@evaluates`."""
