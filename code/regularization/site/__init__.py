"""Building the site, and the command line. No module outside this folder imports it."""
