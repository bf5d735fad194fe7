"""The screens for what is kept between duels: the roster, the library and house rules."""
