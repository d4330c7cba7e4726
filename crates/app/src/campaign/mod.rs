//! Campaigns.

commands! {}
