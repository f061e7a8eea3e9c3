"""Building the site, and the command line. Nothing else in the package imports this."""
