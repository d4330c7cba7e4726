//! The catalogue screen: cards, packs, spreadsheets and the collection.

commands! {}
