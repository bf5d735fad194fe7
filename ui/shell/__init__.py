"""The main window, and what it shows around every screen."""
