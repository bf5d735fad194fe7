"""The window, and the entry point of the command line."""
