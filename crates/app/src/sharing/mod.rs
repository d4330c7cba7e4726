//! Lists on their way in and out.

commands! {}
