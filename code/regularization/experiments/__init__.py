"""What each lesson computes. Its figures, prose and tests all read from here."""
