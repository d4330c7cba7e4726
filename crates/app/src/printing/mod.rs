//! Cards and sheets, for paper and for the screen.

commands! {}
