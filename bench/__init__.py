"""The speed and weight goals, measured. Each module here has a `run()` that yields results."""
