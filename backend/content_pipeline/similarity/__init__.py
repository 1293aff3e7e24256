"""What a question is like, judged without a language model: its duplicates and its category."""
