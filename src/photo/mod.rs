//! A puzzle from a photo or a screenshot.
