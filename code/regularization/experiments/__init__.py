"""What each lesson computes, in NumPy alone. Its figures, prose and tests all read from here."""
