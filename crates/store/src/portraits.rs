//! Photos of miniatures.
